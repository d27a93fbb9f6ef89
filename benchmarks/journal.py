"""Appending to a journal and opening it, beside plain JSON Lines: python -m benchmarks.journal

Opening includes reading `results`. Appending includes the move and the restart that end a game,
the lock, and syncing to disk.
"""

import json
import os
import statistics
import tempfile
import threading
import time
from functools import partial
from pathlib import Path

from benchmarks.game import median_ms, peak_megabytes
from freecell_widget import FreeCell, Game, Journal, solve
from freecell_widget.records.journal.file import JournalFile

HELD_MS = 30


def sample_lines(path: Path) -> list[dict]:
    """A won game with a side line, as a board writes it. No other entry takes as long to read."""
    game = Game(1, journal=path)
    game.play("6a 6b 4b 4c")
    game.undo(4)
    game.play(solve(1, effort="quick").moves)
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def write_journal(path: Path, samples: list[dict], entries: int) -> None:
    with path.open("w") as file:
        for number in range(entries):
            entry = samples[number % len(samples)]
            print(
                json.dumps(entry | ({"game": f"{number:016}"} if "game" in entry else {})),
                file=file,
            )


def open_journal(path: Path) -> None:
    assert Journal(path).results


def parse_lines(path: Path) -> list[object]:
    with path.open("rb") as file:
        return [json.loads(line) for line in file]


def end_a_game(game: Game) -> None:
    game.move("1a")
    game.restart()


def append_and_sync(path: Path, line: bytes) -> None:
    with path.open("ab", buffering=0) as file:
        file.write(line)
        os.fsync(file.fileno())


def collision_ms(game: Game, path: Path) -> float:
    """How long a game takes to end while another writer keeps the journal's lock."""

    def slowly():
        has_lock.set()
        time.sleep(HELD_MS / 1000)
        yield b""

    has_lock = threading.Event()
    other = threading.Thread(target=JournalFile(path, print).append, args=[slowly()])
    other.start()
    has_lock.wait()
    start = time.perf_counter()
    end_a_game(game)
    waited = time.perf_counter() - start
    other.join()
    return waited * 1000


def collisions(path: Path) -> None:
    game = Game(1, journal=path)
    waited = statistics.median(collision_ms(game, path) for _ in range(11))
    print(f"Behind a lock held for {HELD_MS} ms: {waited:.0f} ms ({waited / HELD_MS:.1f}x)")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        collisions(Path(folder, "shared.jsonl"))
        samples = sample_lines(Path(folder, "sample.jsonl"))
        line = json.dumps(samples[0]).encode()
        for entries in (100, 10_000):
            write_journal(path := Path(folder, f"{entries}.jsonl"), samples, entries)
            repeats = 5
            opening = median_ms(partial(open_journal, path), repeats)
            parsing = median_ms(partial(parse_lines, path), repeats)
            board = median_ms(lambda path=path: FreeCell(journal=path).close(), repeats)
            peak = peak_megabytes(partial(open_journal, path))
            append = median_ms(partial(end_a_game, Game(1, journal=path)), 51)
            bare = median_ms(partial(append_and_sync, Path(folder, "peer"), line), 51)
            print(
                f"{entries:>6,} games, {path.stat().st_size / 1e6:4.1f} MB: "
                f"open {opening:.1f} ms ({opening / parsing:.1f}x json.loads), {peak:.1f} MB; "
                f"a new board {board:.0f} ms; "
                f"append {append:.2f} ms ({append / bare:.1f}x a bare synced append)"
            )


if __name__ == "__main__":
    main()
