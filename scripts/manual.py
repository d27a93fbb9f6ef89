"""A hook for MkDocs that lays the site out like the repository, so that a link works in both."""

import posixpath
import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

ROOT = Path(__file__).parents[1]
LINK_TARGET = re.compile(r"\]\(([^)#\s]+)")


def on_files(files: Files, config: MkDocsConfig) -> Files:
    """The pages, what they link to, and the theme. MkDocs reports a target that is missing."""
    pages = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
    names = {page.relative_to(ROOT).as_posix() for page in pages}
    for page in sorted(names):
        for target in LINK_TARGET.findall((ROOT / page).read_text(encoding="utf-8")):
            names.add(posixpath.normpath(posixpath.join(posixpath.dirname(page), target)))
    ours = [
        File(name, str(ROOT), config.site_dir, config.use_directory_urls)
        for name in sorted(names)
        if not name.startswith(("/", "../")) and (ROOT / name).is_file()
    ]
    return Files([*(file for file in files if file.src_dir != config.docs_dir), *ours])
