"""Every example notebook runs from top to bottom."""

import re
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from freecell_widget import lessons

EXAMPLES = Path(__file__).parents[1] / "examples"
NOTEBOOKS = sorted(EXAMPLES.glob("*.ipynb"))
WIDGET = "application/vnd.jupyter.widget-view+json"

every_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.name)


def read(path):
    return nbformat.read(path, as_version=4)


@every_notebook
def test_it_runs_without_errors_or_warnings_and_shows_a_board(path, tmp_path):
    notebook = read(path)
    NotebookClient(
        notebook,
        timeout=300,
        resources={"metadata": {"path": tmp_path}},
        skip_cells_with_tag="needs-pytorch",  # tests/hosts/test_training.py runs those
    ).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []
    assert any(WIDGET in output.get("data", {}) for output in outputs)
    if path.stem == "learning":
        table = "".join(output.get("data", {}).get("text/plain", "") for output in outputs)
        assert int(re.search(r"Imitator +(\d+) of 100", table)[1]) >= 35


@every_notebook
def test_it_is_saved_without_outputs_and_its_links_lead_somewhere(path):
    cells = read(path).cells
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in cells)
    links = [link for cell in cells for link in re.findall(r"\]\((\w+\.ipynb)\)", cell.source)]
    assert all((EXAMPLES / link).exists() for link in links)


def test_the_two_course_notebooks_hold_every_lesson_in_order():
    cells = read(EXAMPLES / "rules.ipynb").cells + read(EXAMPLES / "strategy.ipynb").cells
    names = [
        name
        for cell in cells
        for name in re.findall(r'lesson\("(.+?)", journal="journal.jsonl"', cell.source)
    ]
    assert names == [lesson.name for lesson in lessons()]
