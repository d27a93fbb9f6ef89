"""The docs, the notebook and the script each show the policy. tests/hosts trains it."""

import ast

import nbformat

from tests.gym.examples import ROOT, example_in_the_docs

SHARED = {"SUITS_UNDER", "TARGETS", "CardNetwork", "CardPolicy", "player_of"}
SETTINGS = {"n_steps", "batch_size", "n_epochs", "gae_lambda", "ent_coef", "max_episode_steps"}


def shared_parts(source):
    parts = {}
    for node in ast.walk(ast.parse(source)):
        name = ast.unparse(node.targets[0]) if isinstance(node, ast.Assign) else None
        name = name or getattr(node, "name", None) or getattr(node, "arg", None)
        if name in SHARED | SETTINGS:
            parts[name] = ast.unparse(node)
    return parts


def test_what_readers_copy_is_what_was_measured():
    measured = shared_parts((ROOT / "scripts/train_ppo.py").read_text(encoding="utf-8"))
    cells = nbformat.read(ROOT / "examples/learning.ipynb", as_version=4).cells
    notebook = "\n".join(cell.source for cell in cells if cell.cell_type == "code")
    assert set(measured) == SHARED | SETTINGS
    assert shared_parts(example_in_the_docs()) == measured
    assert shared_parts(notebook) == measured
