"""A move with autosave, after few games and after many: python -m benchmarks.autosave"""

import statistics
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.game import median_ms, write_and_sync
from freecell_widget import Game

EARLIER_GAMES = 3000


def saving_game(path: Path, earlier: int) -> Game:
    game = Game(617)
    for _ in range(earlier):
        game.play("83 53 6a 6b")
        game.restart()
    game.move("1a")
    game.save(path)
    return Game(autosave=path)


def move(game: Game) -> None:
    game.move("JD", "cell")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        new, old = Path(folder, "new.json"), Path(folder, "old.json")
        actions = [
            partial(move, saving_game(new, 0)),
            partial(move, saving_game(old, EARLIER_GAMES)),
            partial(write_and_sync, Path(folder, "peer"), old.read_bytes()),
        ]
        # In turns, so that a busy moment falls on all alike.
        rounds = [[median_ms(action, 5) for action in actions] for _ in range(21)]
        first, later, bare = map(statistics.median, zip(*rounds, strict=True))
        print(f"a move with no earlier games: {first:.2f} ms")
        print(
            f"with {EARLIER_GAMES:,}, {old.stat().st_size / 1000:.0f} KB: {later:.2f} ms, "
            f"{later / first:.1f}x that, {later / bare:.1f}x a bare synced write of the file"
        )


if __name__ == "__main__":
    main()
