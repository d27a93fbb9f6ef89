"""Simulated players. scripts/plant_faults.py found their games."""

from pathlib import Path
from typing import NamedTuple

from freecell_widget import Game, Position, Rules, solve
from scripts.plant_faults import opening


class Planted(NamedTuple):
    """A game whose last move loses it."""

    start: int | Position
    rules: Rules
    moves: list[str]

    @property
    def end(self):
        game = Game(self.start, rules=self.rules)
        game.play(self.moves)
        return game.position


PLANTED = {}
for row in Path(__file__).with_name("planted-faults.txt").read_text().splitlines()[1:]:
    fault, deal, cells, home, *moves = row.split()
    start = opening(int(deal), int(cells), int(home)) if int(home) else int(deal)
    PLANTED.setdefault(fault, []).append(Planted(start, Rules(cells=int(cells)), moves))


def record(path, games, *, undoes=False):
    """Play them into a journal. A player who undoes the losing move goes on to win."""
    game = Game(1, journal=path)
    for start, rules, moves in games:
        game.new_game(start, rules=rules)
        game.play(moves)
        if undoes:
            game.undo()
            game.play(solve(game.position).moves)
    game.new_game(1)
