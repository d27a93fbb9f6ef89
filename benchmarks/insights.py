"""Insights on 50 games, beside their reviews: python -m benchmarks.insights [games]

Times are CPU seconds. Each measure runs in a process of its own, so that none gains from what
another has found. For the reviews of another release, name its folder in REVIEWS_FROM.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from freecell_widget import Game, solve

FIRST_DEAL = 7001

REVIEWS = """
for deal, notation in games:
    game = f.Game(deal)
    game.play(notation)
    game.review()
"""
INSIGHTS = "f.Journal(path).insights(last=len(games))"
BOARD = """
from tests.widget.page import Page
page = Page(f.FreeCell(journal=path))
began = time.process_time()
number = page.send("progress")
while not page.heard(number):
    page.go_on()
times.append(time.process_time() - began)
page.settle()
"""


def play_like_a_learner(game: Game, chance: random.Random) -> None:
    """Follow a win but for a few cards parked at random, and give up when no win is found."""
    for _ in range(4):
        if not (win := solve(game.position, effort="quick", max_positions=2000).moves):
            return
        game.play(win[: chance.randint(3, 12)])
        for _ in range(2):
            if moves := [it for it in game.position.legal_moves() if it.target in "abcd"]:
                game.move(chance.choice(moves))
    if game.status == "playing":
        game.play(solve(game.position, effort="quick", max_positions=2000).moves)


def seconds(code: str, path: Path, games: list, source: str | None = None) -> list[float]:
    """Any times that the code adds, and then its own."""
    script = (
        "import json, sys, time\nsys.modules['numba'] = None\nimport freecell_widget as f\n"
        f"path, games, times, began = {str(path)!r}, {games!r}, [], time.process_time()\n"
        f"{code}\nprint(json.dumps([*times, time.process_time() - began]))"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=source, capture_output=True, check=True
    )
    return json.loads(done.stdout.splitlines()[-1])


def main() -> None:
    count, chance = int(sys.argv[1]) if sys.argv[1:] else 50, random.Random(1)
    with tempfile.TemporaryDirectory() as folder:
        game, games = Game(FIRST_DEAL, journal=(path := Path(folder, "learner.jsonl"))), []
        for deal in range(FIRST_DEAL, FIRST_DEAL + count):
            play_like_a_learner(game, chance)
            games.append((deal, game.notation))
            game.new_game(deal + 1)
        print(f"{count} games, {sum(it.won for it in game.results)} won, in pure Python")
        [reviews] = seconds(REVIEWS, path, games, os.environ.get("REVIEWS_FROM"))
        [insights] = seconds(INSIGHTS, path, games)
        print(f"reviews {reviews:.1f} s; insights {insights:.1f} s, {insights / reviews:.2f}x")
        for look in ("first look", "second look, in a new kernel"):
            first, whole = seconds(BOARD, path, games)
            print(f"Progress, {look}: shows after {first:.2f} s, whole after {whole:.2f} s")


if __name__ == "__main__":
    main()
