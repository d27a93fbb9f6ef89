"""The shape of the package's imports, beyond the layers that import-linter holds."""

import re
import subprocess
import sys
from collections import Counter
from graphlib import TopologicalSorter
from itertools import combinations
from pathlib import Path

import grimp

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "freecell_widget"


def test_no_folder_has_more_than_15_modules():
    modules = Counter(it.parent for it in PACKAGE.rglob("*.py") if it.name != "__init__.py")
    assert modules[PACKAGE / "engine"]
    assert {folder: count for folder, count in modules.items() if count > 15} == {}


def test_each_package_imports_only_those_above_it_in_the_guide():
    guide = (ROOT / "docs/developing.md").read_text(encoding="utf-8")
    table = guide.partition("## Layers")[2].partition("\n## ")[0]
    layers = re.findall(r"^\| `(\w+)` \|", table, re.MULTILINE)
    assert sorted(layers) == sorted(it.parent.name for it in PACKAGE.glob("*/__init__.py"))
    graph = grimp.build_graph("freecell_widget", cache_dir=None)
    for upper, lower in combinations((f"freecell_widget.{it}" for it in layers), 2):
        assert not graph.direct_import_exists(importer=upper, imported=lower, as_packages=True)


def test_no_modules_import_each_other_even_for_types():
    graph = grimp.build_graph("freecell_widget", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert "freecell_widget.engine.legality" in imports["freecell_widget.engine.position"]
    TopologicalSorter(imports).prepare()  # its CycleError lists the modules


def test_a_script_without_a_board_does_not_wait_for_jupyter_to_load():
    code = (
        "import sys, freecell_widget as f; f.survey([1]); f.Game(1).hint();"
        "assert not {'anywidget', 'IPython', 'joblib'} & set(sys.modules);"
        "assert 'FreeCell' in dir(f) and not hasattr(f, 'Freecell');"
        "from freecell_widget import *; FreeCell(1)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
