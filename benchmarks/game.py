"""Moves, saves and pasted games without a browser: python -m benchmarks.game"""

import os
import random
import statistics
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path

from traitlets import HasTraits, Int

from freecell_widget import Game, Rules

RULES = Rules(autoplay="off")


def median_ms(action: Callable[[], object], repeats: int) -> float:
    times = []
    for _ in range(repeats):
        began = time.perf_counter()
        action()
        times.append(time.perf_counter() - began)
    return statistics.median(times) * 1000


def peak_megabytes(action: Callable[[], object]) -> float:
    tracemalloc.start()
    action()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def long_game(length: int, autosave: Path | None = None) -> Game:
    """One card wanders among the free cells, so the game never ends."""
    game, chance, cell = Game(617, rules=RULES, autosave=autosave), random.Random(1), "a"
    moves = ["1a"]
    while len(moves) < length:
        moves.append(cell + (cell := chance.choice("abcd".replace(cell, ""))))
    game.play(moves)
    return game


def one_more_move(game: Game) -> None:
    game.move("JD", "cell")


def write_and_sync(path: Path, data: bytes) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def paste(text: str) -> None:
    Game(617, rules=RULES).play(text)


class Counter(HasTraits):
    value = Int()


def main() -> None:
    counter = Counter()
    counter.observe(lambda change: None, "value")
    bare = median_ms(lambda: setattr(counter, "value", counter.value + 1), 2000)
    for length in (10, 10_000):
        runs = (median_ms(partial(one_more_move, long_game(length)), 20) for _ in range(15))
        move = statistics.median(runs)
        print(f"move at {length:>6,}: {move:.3f} ms, {move / bare:.0f}x a bare trait write")

    with tempfile.TemporaryDirectory() as folder:
        path, peer = Path(folder, "game.json"), Path(folder, "peer.json")
        for length in (1000, 10_000):
            game = long_game(length)
            game.save(path)
            data = path.read_bytes()
            write = median_ms(partial(write_and_sync, peer, data), 21)
            print(
                f"{length:,} moves, {len(data) / 1000:.1f} KB; a bare synced write: {write:.2f} ms"
            )
            for name, action in {
                "save": partial(game.save, path),
                "load": partial(Game.load, path),
                "paste": partial(paste, game.notation),
            }.items():
                took, peak = median_ms(action, 11), peak_megabytes(action)
                print(f"  {name:<5} {took:7.2f} ms {took / write:6.1f}x {peak:6.2f} MB")
        saving = long_game(1000, Path(folder, "auto.json"))
        move = median_ms(partial(one_more_move, saving), 51)
        write = median_ms(partial(write_and_sync, peer, Path(folder, "auto.json").read_bytes()), 51)
        print(
            f"move at 1,000 with autosave: {move:.2f} ms, {move / write:.1f}x a bare synced write"
        )


if __name__ == "__main__":
    main()
