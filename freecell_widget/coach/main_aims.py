"""The three to five main aims of a plan, each of which several stages serve."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal, NamedTuple

from ..engine.cards import Card, run_length
from ..engine.legality import home_ranks
from ..engine.moves import COLUMNS, HOME
from ..engine.naming import locate
from ..engine.position import Position
from .aims import Aim
from .lines import Line, positions_of

FEWEST, MOST = 3, 5
FEWEST_STAGES = 2
MOST_NAMED = 3
LONG_RUN, GROWTH = 6, 3

MainKind = Literal[
    "level",  # every foundation reaches `number`
    "dig",  # `cards` lay covered, and go home
    "columns",  # `columns` are emptied
    "run",  # the run on `cards` grows to `number`
    "cells",  # they are all emptied
    "stage",  # nothing is larger than the aim of the last stage
    "win",  # after `cards` are dug out, if there are any to name
]

# The cut with the highest score is chosen. A part scores its aim's worth, less its cost, and less
# a charge for differing in length from a quarter of the plan.
WORTH = {
    "level": 4.0,
    "dig": 3.0,
    "columns": 4.5,
    "run": 3.0,
    "cells": 2.0,
    "stage": -3.0,
    "win": 0,
}
PART_COST, UNEVEN = 3.0, 6.0


class MainAim(NamedTuple):
    """It is achieved by the last of the plan's stages from `begin` to before `end`."""

    kind: MainKind
    begin: int
    end: int
    cards: tuple[Card, ...] = ()
    columns: tuple[str, ...] = ()
    number: int = 0


def main_aims_of(start: Position, line: Line, aims: Sequence[Aim]) -> tuple[MainAim, ...]:
    """Empty for a plan that is short enough to take in as it is."""
    cuts = [0, *(n for n in range(1, len(aims)) if aims[n] != aims[n - 1]), len(aims)]
    if (count := len(cuts) - 1) < FEWEST * FEWEST_STAGES:
        return ()
    positions = positions_of(start, line)
    stops, stages = [positions[cut] for cut in cuts], [aims[cut] for cut in cuts[:-1]]

    @cache
    def part(begin: int, end: int) -> tuple[float, MainAim]:
        aim = max(_achieved(stops, stages, begin, end), key=lambda it: WORTH[it.kind])
        quarters = 4 * (cuts[end] - cuts[begin]) / len(line)
        return WORTH[aim.kind] - PART_COST - UNEVEN * (quarters - 1) ** 2, aim

    @cache
    def best(end: int, parts: int) -> tuple[float, tuple[MainAim, ...]]:
        if not parts:
            return 0, ()
        begins = range((parts - 1) * FEWEST_STAGES, end - FEWEST_STAGES + 1) if parts > 1 else [0]
        begin = max(begins, key=lambda it: best(it, parts - 1)[0] + part(it, end)[0])
        (before, earlier), (score, aim) = best(begin, parts - 1), part(begin, end)
        return before + score, (*earlier, aim)

    possible = range(FEWEST, min(MOST, count // FEWEST_STAGES) + 1)
    return max((best(count, parts) for parts in possible), key=lambda it: it[0])[1]


def _achieved(
    stops: Sequence[Position], stages: Sequence[Aim], begin: int, end: int
) -> Iterator[MainAim]:
    """`stops` has the position before each stage, and then the last."""
    first, nearly, last = stops[begin], stops[end - 1], stops[end]
    digs = (it.card for it in stages[begin:end] if it.card and it.kind in ("dig", "release"))
    dug = [it for it in dict.fromkeys(digs) if it in last.pile(HOME) and locate(first, it)[1]]
    if last.is_won:
        yield MainAim("win", begin, end, tuple(sorted(dug)[:MOST_NAMED]))
        return
    yield MainAim("stage", begin, end)
    if (level := min(home_ranks(last))) > min(home_ranks(nearly)):
        yield MainAim("level", begin, end, number=level)
    if dug and dug[-1] not in nearly.pile(HOME):
        yield MainAim(
            "dig", begin, end, tuple(sorted([*sorted(dug[:-1])[: MOST_NAMED - 1], dug[-1]]))
        )
    emptied = tuple(name for name in COLUMNS if first.pile(name) and not last.pile(name))
    if _empty(last) > max(_empty(first), _empty(nearly)) and any(map(nearly.pile, emptied)):
        yield MainAim("columns", begin, end, columns=emptied)
    if any(nearly.cells) and not any(last.cells) and len(list(filter(None, first.cells))) > 1:
        yield MainAim("cells", begin, end)
    for column in last.columns:
        if (length := run_length(column)) >= LONG_RUN:
            head = column[-length]
            if _run_on(head, nearly) < length and _run_on(head, first) <= length - GROWTH:
                yield MainAim("run", begin, end, (head,), number=length)


def _run_on(head: Card, position: Position) -> int:
    """How many cards of a run begin with this one, wherever it lies."""
    pile, cover = locate(position, head)
    cards = position.pile(pile)[-cover - 1 :]
    return max(n for n in range(1, len(cards) + 1) if run_length(cards[:n]) == n)


def _empty(position: Position) -> int:
    return position.columns.count(())
