"""Reading studies, and moves in a large tree: python -m benchmarks.study

The peer is python-chess's `read_game`, on a game with the same lines, comments and glyphs.
Times are CPU times, the least of a few runs.
"""

import io
import random
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

import chess
import chess.pgn

from freecell_widget import FreeCell, Game, Position, Study
from freecell_widget.play.limit import MAX_SIDE_MOVES

State = TypeVar("State")
COMMENT = "{This keeps a cell free for later.}"
MAIN_LINE, SIDE_LINE = 40, 8
RUNS = 5


def least_time(action: Callable[[], object], runs: int = RUNS) -> float:
    times = []
    for _ in range(runs):
        began = time.process_time()
        action()
        times.append(time.process_time() - began)
    return min(times)


def random_lines(
    start: State,
    steps: Callable[[State], list[Any]],
    take: Callable[..., tuple[str, State]],
    size: int,
) -> str:
    """A main line whose moves have side lines of one length. Every tenth move has a comment."""
    chance, written = random.Random(1), 0

    def line(state: State, length: int) -> list[tuple[State, str]]:
        while True:
            made, here = [], state
            while len(made) < length and (choices := steps(here)):
                word, after = take(here, chance.choice(choices))
                made.append((here, word))
                here = after
            if len(made) == length and steps(here):
                return made

    def annotated(word: str) -> str:
        nonlocal written
        written += 1
        return word if written % 10 else f"{word}! {COMMENT}"

    words, side_lines = [], (size - MAIN_LINE) // SIDE_LINE
    for number, (before, word) in enumerate(line(start, MAIN_LINE)):
        words.append(annotated(word))
        for _ in range(number, side_lines, MAIN_LINE):
            words.append(f"({' '.join(annotated(it) for _, it in line(before, SIDE_LINE))})")
    assert written == size
    return "\n".join(words)


def study_text(size: int) -> str:
    def take(position: Position, move: Any) -> tuple[str, Position]:
        return str(move), position.after(move)

    def steps(position: Position) -> list[Any]:
        """A free cell is kept, so that no line runs out of moves."""
        moves = position.legal_moves()
        may_park = position.cells.count(None) > 1
        return [
            it for it in moves if may_park or not it.source.isdigit() or not it.target.isalpha()
        ]

    return '[Deal "617"]\n\n' + random_lines(Position.from_deal(617), steps, take, size)


def pgn_text(size: int) -> str:
    def take(board: chess.Board, move: chess.Move) -> tuple[str, chess.Board]:
        after = board.copy(stack=False)
        return after.san_and_push(move), after

    lines = random_lines(chess.Board(), lambda board: list(board.legal_moves), take, size)
    return f'[Event "?"]\n\n{lines} *'


def read_pgn(text: str) -> None:
    game = chess.pgn.read_game(io.StringIO(text))
    assert game and not game.errors


def nested_text(size: int) -> str:
    return '[Deal "617"] 1a ' + "ab (ac ca " * (size // 3) + ")" * (size // 3)


def wander(game: Game, moves: int, chance: random.Random) -> None:
    """One card goes from cell to cell, in lines of 20 moves that soon part from each other."""
    for _ in range(moves // 20):
        cell = "a"
        for _ in range(20):
            game.move(cell + (cell := chance.choice("abcd".replace(cell, ""))))
        game.undo(20)


def game_with(moves: int) -> Game:
    game = Game(617)
    game.move("1a")
    chance = random.Random(2)
    while len(str(game.study).split()) < moves:
        wander(game, max(moves // 20, 20), chance)
    return game


def time_of_a_move(game: Game, moves: int, runs: int) -> float:
    """In microseconds, with its undo. Each run begins with the same tree."""
    twins = [game.__copy__() for _ in range(runs)]
    return least_time(lambda: wander(twins.pop(), moves, random.Random(3)), runs) / moves * 1e6


def times_in_the_editor(chapters: int, files: tuple[str, ...]) -> list[float]:
    """Of a comment, and of a move or its deletion, in microseconds, in the last chapter.

    Each chapter has 104 moves. After each command, the panel fetches what it does on a page.
    """
    chapter = Study.parse(study_text(MAIN_LINE + 8 * SIDE_LINE))
    with tempfile.TemporaryDirectory() as folder:
        paths: dict[str, Any] = {name: Path(folder, name) for name in files}
        board, numbers = FreeCell(**paths), count()

        def send(command: str, **fields: object) -> None:
            for name in (command, "moves", "unanswered"):
                envelope = {"view": "", "id": next(numbers), "seen": 10**9, "reply": True}
                board._receive({"type": name, **envelope, **fields})

        def comment() -> None:
            for _ in range(20):
                was = board._play.round.history.node.comment.text
                send("annotate", was=was, text=f"Draft {next(numbers)}")

        def move() -> None:
            for _ in range(10):
                send("move", source="1", to="d")
                send(
                    "delete_move", game=board._play.round.id, move=board._play.round.history.newest
                )

        send("open_create")
        send("begin_from_text", text=str(Study.join([chapter] * chapters, title="A term")))
        send("open_chapter", index=chapters - 1)
        times = [least_time(it) / 20 * 1e6 for it in (comment, move)]
        assert "Draft" in str(board.study.chapters[-1])
        assert len(board._play.removed) == 10 * RUNS
        board.close()
        return times


def time_of_comments(size: int) -> float:
    study = Study.parse('[Deal "617"] 1a' + " ab {On.} ba {Back.}" * (size // 2))
    return least_time(lambda: study.comments)


def report_on_chapters() -> None:
    print("An edit on the board, in a study of 30 chapters and 3,120 moves, in microseconds")
    for files in (("journal", "autosave"), ("journal",), ("autosave",), ()):
        print(f"  with {' and '.join(files) or 'no file'}")
        small, large = (times_in_the_editor(it, files) for it in (1, 30))
        for edit, one, all_30 in zip(("a comment", "a move"), small, large, strict=True):
            print(f"    {edit}: {all_30:.0f}, in one chapter {one:.0f}, ratio {all_30 / one:.2f}")
    few, many = time_of_comments(800), time_of_comments(8000)
    print(f"Study.comments, for 8,000 in one line: {many * 1000:.0f} ms")
    print(f"  {many / few:.0f} times as long as for 800, and its answer is 100 times as long")


def main() -> None:
    print("Reading, in microseconds a move")
    took = {}
    for size in (1000, 10_000):
        took[size] = least_time(partial(Study.parse, study_text(size)))
        peer = least_time(partial(read_pgn, pgn_text(size)))
        print(
            f"  {size:>6,} moves: {took[size] / size * 1e6:.1f}, python-chess "
            f"{peer / size * 1e6:.1f}, ratio {took[size] / peer:.2f}"
        )
    print(f"  ten times the moves take {took[10_000] / took[1000]:.1f} times as long")
    small, large = (least_time(partial(Study.parse, nested_text(n)), 2) for n in (9000, 90_000))
    print(f"  and brackets 30,000 deep, {large / small:.1f} times as long as 3,000 deep")

    print("A new move and its undo, in microseconds")
    few, many = Game(617), game_with(10_000)
    few.play("1a" + " ab ba" * 4)
    few.undo(8)
    few_time, many_time = (time_of_a_move(game, 200, 15) for game in (few, many))
    print(f"  with 10 moves in the tree: {few_time:.0f}")
    print(f"  with 10,000: {many_time:.0f}, ratio {many_time / few_time:.2f}")
    endless = time_of_a_move(game_with(MAX_SIDE_MOVES * 9 // 10), MAX_SIDE_MOVES, 2)
    print(f"  while old moves are dropped: {endless:.0f}, ratio {endless / few_time:.2f}")
    report_on_chapters()


if __name__ == "__main__":
    main()
