"""Time the coach on one core, and measure its advice."""

import argparse
import resource
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import count, islice
from statistics import mean, median
from time import process_time
from typing import TypeVar

from benchmarks.players import (
    beginner_game,
    careless_game,
    meandering_game,
    position_from_play,
)
from freecell_widget import Position, Rules, lessons
from freecell_widget.coach.coach import Coach
from freecell_widget.coach.reasons import facts
from freecell_widget.coach.reasons.reading import reasons_to_play
from freecell_widget.coach.reviews.reviewing import review
from freecell_widget.course.judging.judge import judge
from freecell_widget.engine.position import Turn, take_turn
from freecell_widget.solver.slices import Search, finish
from freecell_widget.solver.solve import search

T = TypeVar("T")
REVIEW_MOVES = 100


class Timer:
    """The CPU time of whole searches, of their longest slice, and until their first news."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.times: list[float] = []
        self.longest_slice = self.longest_silence = 0.0

    def run(self, under_way: Search[T]) -> T:
        began = last = process_time()
        has_spoken = False
        while True:
            try:
                news, answer = next(under_way), None
            except StopIteration as end:
                news, answer = None, end
            now = process_time()
            self.longest_slice, last = max(self.longest_slice, now - last), now
            if not has_spoken:
                self.longest_silence = max(self.longest_silence, now - began)
                has_spoken = news is not None
            if answer:
                self.times.append(now - began)
                return answer.value

    def report(self) -> None:
        ms = sorted(1000 * time for time in self.times)
        print(
            f"{self.name} ({len(ms)} timed): median {median(ms):.1f} ms, "
            f"99th percentile {ms[int(0.99 * len(ms))]:.1f} ms, slowest {ms[-1]:.1f} ms; "
            f"longest slice {1000 * self.longest_slice:.0f} ms, "
            f"first news within {1000 * self.longest_silence:.0f} ms"
        )


def share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({part / max(whole, 1):.1%})"


def measure_hints(deals: range) -> None:
    peer = Timer("Peer: a normal solve of the deal")
    first, later = Timer("First hint, fresh deal"), Timer("Next hint on the line")
    lengths, seen = [], Counter[str]()
    for deal in deals:
        coach, position, moves, has_filled = Coach(), Position.from_deal(deal), 0, False
        peer.run(search(position, "normal"))
        while not position.is_won:
            hint = (later if moves else first).run(coach.hint(position))
            if hint.move is None or hint.outlook != "winnable":
                raise SystemExit(f"Deal {deal}: {hint.text}")
            reasons = reasons_to_play(position, finish(coach.find(position)).line)
            kinds = set(map(type, reasons))
            position, moves = position.after(hint.move), moves + 1
            seen["generic"] += facts.WinsIn in kinds
            if hint.move.cards[0] in position.cells:
                ways_out = [it.event for it in reasons if isinstance(it, facts.WayOut)]
                ways_out += [it.release for it in reasons if isinstance(it, facts.TakesLastCell)]
                seen.update(parks=1, way_out=any(it.cards == hint.move.cards for it in ways_out))
                seen.update(last=all(position.cells), said=facts.TakesLastCell in kinds)
            has_filled |= all(position.cells)
        lengths.append(moves)
        seen["reserve"] += not has_filled
    for timer in (peer, first, later):
        timer.report()
    print(
        f"First hint over its peer, at the median: {median(first.times) / median(peer.times):.2f}"
    )
    print(f"Moves to win by hints: mean {mean(lengths):.1f}, most {max(lengths)}")
    print(f"Games with a cell in reserve throughout: {share(seen['reserve'], len(deals))}")
    print(f"Parking hints that give the way out: {share(seen['way_out'], seen['parks'])}")
    print(f"Hints that take the last cell and say so: {share(seen['said'], seen['last'])}")
    print(f"Hints with a generic reason: {share(seen['generic'], sum(lengths))}")


def measure_positions(deals: range) -> None:
    hints, analyses = Timer("First hint, position from play"), Timer("Analysis, position from play")
    outlooks, named = Counter[str](), Counter[bool]()
    for position in map(position_from_play, deals):
        hints.run(Coach().hint(position))
        coach = Coach()
        analysis = analyses.run(coach.analyze(position))
        outlooks.update(option.outlook for option in analysis.options)
        lost = (option for option in analysis.options if option.outlook == "unwinnable")
        named.update(
            bool(set(coach.culprits(position, it.move)) - set(it.move.cards))
            for it in lost
            if analysis.outlook == "winnable"
        )
    hints.report()
    analyses.report()
    print(f"Options: {dict(outlooks)}")
    print(
        f"Losing options that name a card besides those moved: {share(named[True], named.total())}"
    )


def games(
    play: Callable[[int], list[Turn]], wanted: Callable[[list[Turn]], bool], most: int
) -> Iterator[tuple[int, list[Turn]]]:
    return islice(((deal, turns) for deal in count(1) if wanted(turns := play(deal))), most)


def is_lost(turns: list[Turn]) -> bool:
    return finish(search(turns[-1].position, "quick")).outlook == "unwinnable"


def measure_reviews(name: str, played: Iterable[tuple[int, list[Turn]]]) -> None:
    timer, kinds = Timer(f"Review, {name}"), Counter[str]()
    for deal, turns in played:
        kinds.update(
            {note.kind for note in timer.run(review(Position.from_deal(deal), turns)).notes}
        )
    timer.report()
    print(f"  games with each kind of note: {dict(kinds)}")


def measure_verdicts() -> None:
    timer = Timer("Verdict on a lesson's first move")
    for step in (step for lesson in lessons() for step in lesson.steps):
        for move in step.position.legal_moves():
            timer.run(judge(step, [take_turn(step.position, move)]))
    timer.report()


def measure_hardest() -> None:
    """The one deal of the first 32,000 that cannot be won, which takes a long proof."""
    for name, rules in ("deal 11982", Rules()), ("11982 with take-backs", Rules(take_back=True)):
        timer = Timer(f"Hint, {name}")
        timer.run(Coach().hint(Position.from_deal(11982, rules=rules)))
        timer.report()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100, help="how many deals, from 1")
    parser.add_argument("--reviews", type=int, default=8, help="how many games of each kind")
    options = parser.parse_args()
    if min(options.deals, options.reviews) < 1:
        parser.error("--deals and --reviews must be 1 or more")
    deals, most = range(1, options.deals + 1), options.reviews
    measure_hints(deals)
    measure_positions(deals)
    long_games = games(meandering_game, lambda turns: len(turns) == REVIEW_MOVES, most)
    measure_reviews(f"{REVIEW_MOVES} moves", long_games)
    measure_reviews("beginner's lost game", games(beginner_game, is_lost, most))
    measure_reviews("careless lost game", games(careless_game, is_lost, most))
    measure_verdicts()
    measure_hardest()
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
