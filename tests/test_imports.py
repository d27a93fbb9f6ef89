"""The shape of the package's imports, beyond the layers that import-linter holds."""

import subprocess
import sys
from graphlib import TopologicalSorter

import grimp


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
