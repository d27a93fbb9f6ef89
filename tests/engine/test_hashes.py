"""A search that goes through a set finds the same in every process."""

import subprocess
import sys

from freecell_widget import Position

HASHES = """from freecell_widget import Position
start = Position.from_deal(617).after("1a")
print([hash((move, it, it.key)) for move, it in start.successors()])"""


def test_positions_and_moves_hash_alike_in_another_process(monkeypatch):
    monkeypatch.delenv("PYTHONHASHSEED", raising=False)
    start = Position.from_deal(617).after("1a")
    here = [hash((move, it, it.key)) for move, it in start.successors()]
    assert subprocess.check_output([sys.executable, "-c", HASHES], text=True).strip() == str(here)
