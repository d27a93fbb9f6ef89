"""A student's breadth-first search, beside python-chess making and unmaking moves.

    python -m benchmarks.search

The two take turns in one process, and each figure is the median of its rounds, in CPU time.
The memory includes each position's key and the move that led to it.
"""

import statistics
import time
import tracemalloc
from collections import deque
from itertools import cycle, islice

import chess

from freecell_widget import Position, Rules

ROUNDS = 15
KEPT = 20_000
PERFT_DEPTH = 3
CHESS_POSITIONS = (
    chess.STARTING_FEN,
    "r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/2N2N2/PPPP1PPP/R1BQK2R w KQkq - 6 5",
)


def without_low_cards(deal: int, home: int, rules: Rules) -> Position:
    columns = Position.from_deal(deal).columns
    return Position.from_piles(
        [[c for c in cards if c.rank > home] for cards in columns], rules=rules
    )


STARTS = {
    "Openings": [Position.from_deal(deal) for deal in (1, 2, 3)],
    "Endings of 28 cards": [without_low_cards(deal, 6, Rules()) for deal in (1, 2, 3)],
    "The same, without autoplay": [
        without_low_cards(deal, 6, Rules(autoplay="off")) for deal in (1, 2, 3)
    ],
}


def breadth_first(start: Position) -> tuple[int, dict[object, object]]:
    """How many children were made, and the positions kept, each with how it was reached."""
    reached: dict[object, object] = {start.key: None}
    queue, children = deque([start]), 0
    while queue and len(reached) < KEPT:
        position = queue.popleft()
        for move, child in position.successors():
            children += 1
            if child.key not in reached:
                reached[child.key] = (child, move, position)
                queue.append(child)
    return children, reached


def perft(board: chess.Board, depth: int) -> int:
    if depth == 0:
        return 1
    leaves = 0
    for move in board.legal_moves:
        board.push(move)
        leaves += perft(board, depth - 1)
        board.pop()
    return leaves


def children_a_second(start: Position) -> float:
    began = time.process_time()
    return breadth_first(start)[0] / (time.process_time() - began)


def leaves_a_second() -> float:
    began = time.process_time()
    leaves = sum(perft(chess.Board(fen), PERFT_DEPTH) for fen in CHESS_POSITIONS)
    return leaves / (time.process_time() - began)


def bytes_a_position(start: Position) -> float:
    tracemalloc.start()
    _, reached = breadth_first(start)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / len(reached)


def main() -> None:
    print(
        "| Start | Children a second | python-chess's leaves a second | Ratio | Bytes a position |"
    )
    print("|---|---|---|---|---|")
    for name, starts in STARTS.items():
        turns = islice(cycle(starts), ROUNDS)
        rounds = [(children_a_second(start), leaves_a_second()) for start in turns]
        ours, theirs = map(statistics.median, zip(*rounds, strict=True))
        ratio = statistics.median(children / leaves for children, leaves in rounds)
        size = bytes_a_position(starts[0])
        print(f"| {name} | {ours:,.0f} | {theirs:,.0f} | {ratio:.2f} | {size:.0f} |", flush=True)


if __name__ == "__main__":
    main()
