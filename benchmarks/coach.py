"""Time the coach on one core, and measure its hints. The figures are in docs/coach.md."""

import argparse
import random
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import count, islice
from statistics import mean, median
from time import process_time
from typing import TypeVar

from freecell_widget import Position, lessons
from freecell_widget.coach.coach import GENERIC_REASON, Coach
from freecell_widget.coach.lines import played
from freecell_widget.coach.review import review
from freecell_widget.course.judge import judge
from freecell_widget.engine.position import Turn, take_turn
from freecell_widget.solver.slices import finish
from freecell_widget.solver.solve import search

T = TypeVar("T")
REVIEW_MOVES = 100


def timed(call: Callable[[], T], times: list[float]) -> T:
    began = process_time()
    answer = call()
    times.append(1000 * (process_time() - began))
    return answer


def report(name: str, times: Sequence[float]) -> None:
    ordered = sorted(times)
    print(
        f"{name}: median {median(ordered):.1f} ms, "
        f"99th percentile {ordered[int(0.99 * len(ordered))]:.1f} ms, "
        f"slowest {ordered[-1]:.1f} ms ({len(ordered)} timed)"
    )


def measure_hinted_games(deals: range) -> list[float]:
    first: list[float] = []
    later: list[float] = []
    lengths, generic = [], 0
    for deal in deals:
        coach, position, moves = Coach(), Position.from_deal(deal), 0
        while not position.is_won:
            hint = timed(partial(finish, coach.hint(position)), later if moves else first)
            if hint.move is None or hint.outlook != "winnable":
                raise SystemExit(f"Deal {deal}: {hint.text}")
            generic += GENERIC_REASON in hint.text
            position, moves = position.after(hint.move), moves + 1
        lengths.append(moves)
    report("First hint, fresh deal", first)
    report("Next hint on the line", later)
    print(f"Moves to win by hints: mean {mean(lengths):.1f}, most {max(lengths)}")
    print(f"Hints with a generic reason: {generic / sum(lengths):.2%}")
    return first


def careless_game(deal: int) -> list[Turn]:
    """Up to 20 moves along a winning line, then 1 to 10 legal moves chosen at random."""
    chance, start = random.Random(deal), Position.from_deal(deal)
    turns = list(played(start, finish(search(start, "quick")).moves[: chance.randint(0, 20)]))
    for _ in range(chance.randint(1, 10)):
        position = turns[-1].position if turns else start
        if moves := position.legal_moves():
            turns.append(take_turn(position, chance.choice(moves)))
    return turns


def measure_careless_positions(deals: range) -> list[float]:
    times: list[float] = []
    positions = (careless_game(deal)[-1].position for deal in deals)
    outlooks = Counter(timed(partial(finish, Coach().hint(it)), times).outlook for it in positions)
    report("First hint, after careless play", times)
    print(f"  outlooks: {dict(outlooks)}")
    return times


def meandering_game(deal: int) -> list[Turn]:
    """A game that stays winnable, so that a review has to search from every position."""
    chance, position = random.Random(deal), Position.from_deal(deal)
    turns: list[Turn] = []
    plan = finish(search(position, "quick")).moves
    while plan and len(turns) < REVIEW_MOVES:
        slip = take_turn(position, chance.choice(position.legal_moves()))
        if chance.random() < 0.6 and (way_on := finish(search(slip.position, "quick", 2000)).moves):
            turn, plan = slip, way_on
        else:
            turn, plan = take_turn(position, plan[0]), plan[1:]
        turns.append(turn)
        position = turn.position
    return turns


def is_long(turns: list[Turn]) -> bool:
    return len(turns) == REVIEW_MOVES


def is_lost(turns: list[Turn]) -> bool:
    return finish(search(turns[-1].position, "quick")).outlook == "unwinnable"


def measure_reviews(
    name: str, play: Callable[[int], list[Turn]], wanted: Callable[[list[Turn]], bool], most: int
) -> None:
    times: list[float] = []
    games = ((deal, turns) for deal in count(1) if wanted(turns := play(deal)))
    for deal, turns in islice(games, most):
        timed(partial(finish, review(Position.from_deal(deal), turns)), times)
    report(name, times)


def measure_verdicts() -> None:
    times: list[float] = []
    for step in (step for lesson in lessons() for step in lesson.steps):
        for move in step.position.legal_moves():
            timed(partial(finish, judge(step, [take_turn(step.position, move)])), times)
    report("Verdict on a lesson's first move", times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000, help="how many deals, from 1")
    parser.add_argument("--reviews", type=int, default=30, help="how many games to review")
    options = parser.parse_args()
    if min(options.deals, options.reviews) < 1:
        parser.error("--deals and --reviews must be 1 or more")
    deals = range(1, options.deals + 1)
    first_hints = measure_hinted_games(deals) + measure_careless_positions(deals)
    report("First hint, both kinds", first_hints)
    measure_reviews(f"Review of {REVIEW_MOVES} moves", meandering_game, is_long, options.reviews)
    measure_reviews("Review of a lost game", careless_game, is_lost, options.reviews)
    measure_verdicts()


if __name__ == "__main__":
    main()
