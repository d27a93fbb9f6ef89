"""A winning line, cut into stages that each end when an aim is achieved."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import inf
from typing import NamedTuple

from ..engine.cards import Card, run_length
from ..engine.legality import home_ranks, legal_moves
from ..engine.moves import COLUMNS, HOME, Move
from ..engine.position import Position, Turn
from ..engine.values import pickled_by_name
from .aims import Aim, aim_text, serves
from .lines import Line, positions_of

MOST_STAGES = 12
LONGEST_STAGE = 10  # moves, unless the line is very long
# An uncovered card counts as dug out, or as a place for another, if it is used this soon.
SOON = 3
SHORTEST_RUN = 4

# The cut with the highest score is chosen. A stage scores its milestone's worth, less its cost,
# a charge for its length, and one for each move that works elsewhere, most of all its first.
STAGE_COST = 5.0
ELSEWHERE, STARTS_ELSEWHERE = 0.6, 1.0
DAWDLES = 2.5  # more, if a single move could uncover the stage's card instead
PER_LENGTH_SQUARED = 0.1
ONE_MOVE = 1.5  # the aim of a stage that short would give its move away
PER_CELL_ALREADY_FREE = 1.5  # for a stage that gets cells back
WORTH = {
    "dig": 5.0,
    "column": 4.5,
    "cells": 6.0,
    "base": 3.5,
    "run": 3.0,
    "cell": 5.0,
    "home": 2.0,
    "uncover": 1.5,
    "prepare": 0.0,
}


@pickled_by_name()
@dataclass(frozen=True, slots=True)
class Stage:
    """A part of a plan: its aim, and the moves that achieve it."""

    text: str
    moves: tuple[Move, ...]

    def __str__(self) -> str:
        return self.text


class Milestone(NamedTuple):
    """An aim that one turn achieves."""

    aim: Aim
    column: str | None
    is_open: Callable[[Position], bool]  # whether the aim is still to be achieved in a position


def stages_of(start: Position, line: Line, aims: Sequence[Aim]) -> tuple[Stage, ...]:
    steps = zip(aims, positions_of(start, line), line, strict=False)
    stages = []
    for aim, group in groupby(steps, key=lambda step: step[0]):
        _, positions, turns = zip(*group, strict=True)
        stages.append(Stage(aim_text(aim, positions[0]), tuple(turn.move for turn in turns)))
    return tuple(stages)


def aims_along(start: Position, line: Line) -> tuple[Aim, ...]:
    """The aim that each turn of a win serves. The winning move is a stage of its own."""
    positions = positions_of(start, line)
    choices = [list(_stages_ending(positions, line, end)) for end in range(1, len(line))]
    cost = STAGE_COST
    while len(set(aims := _without_repeats(_best_cut(choices, cost)))) >= MOST_STAGES:
        cost *= 1.2
    return (*aims, _last_aim(positions[-2], line[-1]))


def _best_cut(choices: list[list[tuple[int, float, Aim]]], cost: float) -> list[Aim]:
    best: list[tuple[float, list[Aim]]] = [(0.0, [])]
    for end, stages in enumerate(choices, 1):
        if stages:
            begin, score, aim = max(stages, key=lambda stage: best[stage[0]][0] + stage[1])
            best.append((best[begin][0] + score - cost, best[begin][1] + [aim] * (end - begin)))
        else:
            best.append((-inf, []))
    return best[-1][1]


def _without_repeats(aims: list[Aim]) -> list[Aim]:
    """Neighbouring stages that would read the same become one, with the later aim."""
    merged: list[Aim] = []
    for _, group in groupby(aims, key=lambda aim: aim._replace(turns_after=0)):
        same = list(group)
        merged += same[-1:] * len(same)
    return merged


def _one_move_uncovers(position: Position, aim: Aim, column: str | None) -> bool:
    if not (aim.card and column) or aim.kind == "run":
        return False
    cards = position.pile(column)
    cover = cards[cards.index(aim.card) + 1 :]
    # Most covers are no run, which is far quicker to see than the legal moves are.
    is_run = 0 < len(cover) <= run_length(cards)
    return is_run and any(move.cards == cover for move in legal_moves(position))


def _stages_ending(
    positions: list[Position], line: Line, end: int
) -> Iterator[tuple[int, float, Aim]]:
    """Each stage that could end after `end` turns: where it begins, its score and its aim."""
    for aim, column, is_open in _milestones(positions[end - 1], line[end - 1 :]):
        score = WORTH[aim.kind]
        if aim.kind == "dig" and aim.card:
            score += 2 / aim.card.rank
        # One kind of stage may be of any length, so that some cut always has few enough.
        longest = end if aim.kind == "prepare" else max(LONGEST_STAGE, len(line) // 6)
        for begin in reversed(range(end)[-longest:]):
            if not is_open(positions[begin]):
                break
            is_direct = serves(aim, column, line[begin].move)
            if not is_direct:
                score -= ELSEWHERE + DAWDLES * _one_move_uncovers(positions[begin], aim, column)
            charge = PER_LENGTH_SQUARED * (end - begin) ** 2 + ONE_MOVE * (end - begin == 1)
            if aim.kind in ("cell", "cells"):
                charge += PER_CELL_ALREADY_FREE * _room(positions[begin])
            yield begin, score - charge - (0 if is_direct else STARTS_ELSEWHERE), aim


def _milestones(before: Position, line: Line) -> Iterator[Milestone]:
    """What the first turn of a line achieves."""
    (move, automatic, after), left = line[0], len(line) - 1
    if move.source in COLUMNS:
        yield from _in_column(before, line, move.source)
    if (room := _room(after)) > _room(before):
        aim = Aim("cell" if any(after.cells) or len(after.cells) == 1 else "cells", left)
        yield Milestone(aim, None, lambda it: _room(it) < room)
    if move.target == HOME or automatic:
        home = sum(home_ranks(after))
        yield Milestone(Aim("home", left), None, lambda it: sum(home_ranks(it)) < home)
    if move.target in COLUMNS:
        yield from _run_built(after, move.target, left)
    if left == 1:
        yield Milestone(Aim("prepare", left), None, lambda it: True)


def _in_column(before: Position, line: Line, column: str) -> Iterator[Milestone]:
    turn, left, index = line[0], len(line) - 1, COLUMNS.index(column)
    was, now = before.columns[index], turn.position.columns[index]

    def covers(card: Card) -> Callable[[Position], bool]:
        depth = was.index(card) + 1
        return lambda it: (
            len(it.columns[index]) > depth and it.columns[index][:depth] == was[:depth]
        )

    if was and not now:
        yield Milestone(
            Aim("column", left, was[0]), column, lambda it: it.columns[index][:1] == was[:1]
        )
    for step in turn.automatic:
        if step.source == column and step.cards[0] in was[:-1]:
            yield Milestone(Aim("dig", left, step.cards[0]), column, covers(step.cards[0]))
    if now and now[-1] in was[:-1]:
        yield Milestone(_use_of(now[-1], column, line), column, covers(now[-1]))


def _use_of(card: Card, column: str, line: Line) -> Aim:
    """Why the line's first turn uncovers a card."""
    for turn in line[1 : SOON + 1]:
        for move in (turn.move, *turn.automatic):
            if move.target == column:
                return Aim("base", len(line) - 1, card, move.cards[0])
            if move.source == column:
                return Aim("dig" if move.target == HOME else "uncover", len(line) - 1, card)
    return Aim("uncover", len(line) - 1, card)


def _run_built(after: Position, column: str, left: int) -> Iterator[Milestone]:
    index = COLUMNS.index(column)
    cards = after.columns[index]
    if (length := run_length(cards)) >= SHORTEST_RUN:
        foot = cards[: len(cards) - length + 1]

        def is_shorter(position: Position) -> bool:
            now = position.columns[index]
            return len(foot) <= len(now) < len(cards) and now == cards[: len(now)]

        yield Milestone(Aim("run", left, foot[-1]), column, is_shorter)


def _last_aim(before: Position, turn: Turn) -> Aim:
    move = turn.move
    under = before.pile(move.source)[: -len(move.cards)] if move.source in COLUMNS else ()
    return Aim("release", 0, under[-1]) if under else Aim("win", 0)


def _room(position: Position) -> int:
    return position.cells.count(None)
