"""The manual builds as a site with search, and a broken link stops the build."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def build(root, site):
    command = [sys.executable, "-m", "mkdocs", "build", "--site-dir", site]
    return subprocess.run(command, cwd=root, capture_output=True, text=True, check=False)


def test_every_link_holds_and_every_page_can_be_searched(tmp_path):
    built = build(ROOT, tmp_path)
    assert built.returncode == 0, built.stderr
    index = json.loads((tmp_path / "search/search_index.json").read_text(encoding="utf-8"))
    pages = {f"docs/{page.stem}.html" for page in ROOT.glob("docs/*.md")}
    assert pages | {"index.html"} <= {entry["location"] for entry in index["docs"]}
    assert (tmp_path / "examples/classroom.ipynb").is_file()


def test_broken_links_are_named_also_where_they_leave_the_docs(tmp_path):
    root = tmp_path / "project"
    for folder in ("docs", "scripts"):
        (root / folder).mkdir(parents=True)
    shutil.copy(ROOT / "scripts/manual.py", root / "scripts")
    settings = (ROOT / "mkdocs.yml").read_text(encoding="utf-8").partition("nav:")[0]
    (root / "mkdocs.yml").write_text(settings, encoding="utf-8")
    (root / "README.md").write_text("# Home")
    (root / "docs/page.md").write_text("[good](../README.md#home)")
    assert build(root, tmp_path / "site").returncode == 0

    broken = ["gone.md", "../README.md#gone", "../tests/gone.json"]
    (root / "docs/page.md").write_text(" ".join(f"[bad]({target})" for target in broken))
    built = build(root, tmp_path / "site")
    assert built.returncode != 0
    assert all(target in built.stderr for target in broken)
