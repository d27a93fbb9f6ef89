"""What needs the extra `train`: the docs' example, the end of learning.ipynb and the scripts."""

import subprocess
import sys
from importlib.util import find_spec
from itertools import accumulate
from statistics import median

import nbformat
import pytest
from nbclient import NotebookClient

from freecell_widget import Position
from tests.gym.examples import ROOT, example_in_the_docs

pytestmark = pytest.mark.skipif(not find_spec("sb3_contrib"), reason="needs the extra train")


def changed(text, *changes):
    for old, new in changes:
        assert old in text, old
        text = text.replace(old, new)
    return text


def last_line_of(code):
    run = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return run.stdout.splitlines()[-1]


def test_the_docs_example_learns_to_win():
    code = changed(example_in_the_docs(), ("750_000", "100_000"), ("(1, 101)", "(1, 41)"))
    # Random play wins about one deal in 200.
    assert int(last_line_of(code).removesuffix(" wins")) >= 8


def test_the_notebook_runs_to_its_end(tmp_path):
    text = changed(
        (ROOT / "examples/learning.ipynb").read_text(encoding="utf-8"),
        ("STEPS = 300_000", "STEPS = 4_000"),
        ("range(1001, 1061), range(2001, 2021), range(1, 101)", "[1001, 1002], [2001], [1, 2]"),
    )
    notebook = nbformat.reads(text, as_version=4)
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []
    assert sum("image/png" in output.get("data", {}) for output in outputs) == 2
    assert "PPO" in outputs[-1].data["text/html"]


@pytest.mark.parametrize("script", ["train_ppo", "train_imitation"])
def test_a_script_trains_saves_and_reports(script, tmp_path):
    weights = tmp_path / "weights.pt"
    report = last_line_of(
        "import sys, scripts.win_rates; scripts.win_rates.UNSEEN = range(1, 4);"
        f"sys.argv[1:] = {['--save', str(weights), '--seconds', '1']!r};"
        f"from scripts.{script} import main; main()"
    )
    assert " of 3 unseen deals" in report
    assert weights.stat().st_size > 10_000


def test_the_wins_to_imitate_keep_cells_in_hand():
    from scripts.train_imitation import CompiledKernel, careful_win

    kernel, fewest_empty = CompiledKernel(), []
    for deal in range(1_000_001, 1_000_021):
        start = Position.from_deal(deal)
        line = list(accumulate(careful_win(kernel, start), Position.after, initial=start))
        assert line[-1].is_won
        fewest_empty.append(min(position.cells.count(None) for position in line))
    assert median(fewest_empty) >= 2
