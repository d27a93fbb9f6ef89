"""A winning line, cut into stages that each end when an aim is achieved."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from ..engine.cards import run_length
from ..engine.legality import legal_moves
from ..engine.moves import Move
from ..engine.position import Position
from .aims import Aim, column_of
from .lines import Line, positions_of
from .main_aims import main_aims_of
from .milestones import IN_SIGHT, SOON, last_aim, milestones, room
from .words.aims import aim_text, main_aim_text

LONGEST_STAGE = 6

# The cut with the highest score is chosen. A stage scores its milestone's worth, less its cost,
# a charge for its length, and one for each move that works elsewhere. Its first move never does.
STAGE_COST = 5.0
ELSEWHERE = 1.5
DAWDLES = 2.5  # more, if a single move could uncover the stage's card instead
PER_LENGTH_SQUARED = 0.1
ONE_MOVE = 1.5  # the aim of a stage that short all but gives its move away
PER_CELL_ALREADY_FREE = 1.0  # for a stage that gets cells back
PER_MOVE_UNUSED = 0.5  # while an uncovered card waits for its use, beyond SOON
PURPOSE = 1.0  # for an aim that says which card the line is after
WORTH = {
    "dig": 5.0,
    "column": 4.5,
    "cells": 5.5,
    "place": 5.0,
    "base": 4.0,
    "cell": 5.0,
    "home": 1.0,
    "uncover": 1.5,
    "back": 0.0,
}


@dataclass(frozen=True, slots=True)
class Stage:
    """A part of a plan: its aim, and the moves that achieve it."""

    text: str
    moves: tuple[Move, ...]

    def __str__(self) -> str:
        return self.text


class Part(NamedTuple):
    """The stages that serve one main aim."""

    heading: str
    stages: tuple[Stage, ...]


def stages_of(start: Position, line: Line, aims: Sequence[Aim]) -> tuple[Stage, ...]:
    steps = zip(aims, positions_of(start, line), line, strict=False)
    stages = []
    for aim, group in groupby(steps, key=lambda step: step[0]):
        _, positions, turns = zip(*group, strict=True)
        stages.append(Stage(aim_text(aim, positions[0]), tuple(turn.move for turn in turns)))
    return tuple(stages)


def parts_of(start: Position, line: Line, aims: Sequence[Aim]) -> tuple[Part, ...]:
    """A short plan is one part, with no heading."""
    stages = stages_of(start, line, aims)
    return tuple(
        Part(main_aim_text(it, stages[it.end - 1].text), stages[it.begin : it.end])
        for it in main_aims_of(start, line, aims)
    ) or (Part("", stages),)


def aims_along(start: Position, line: Line) -> tuple[Aim, ...]:
    """The aim that each turn of a win serves. The winning move is a stage of its own."""
    positions = positions_of(start, line)
    best: list[tuple[float, list[Aim]]] = [(0.0, [])]
    for end in range(1, len(line)):
        stages = _stages_ending(positions, line, end)
        begin, score, aim = max(stages, key=lambda stage: best[stage[0]][0] + stage[1])
        best.append((best[begin][0] + score, best[begin][1] + [aim] * (end - begin)))
    return (*best[-1][1], last_aim(positions[-2], line[-1]))


def _stages_ending(
    positions: list[Position], line: Line, end: int
) -> Iterator[tuple[int, float, Aim]]:
    """Each stage that could end after `end` turns: where it begins, its score and its aim."""
    for aim, is_open, is_served_by, wait in milestones(positions[end - 1], line[end - 1 :]):
        score = WORTH[aim.kind] + PURPOSE * bool(aim.wanted) - STAGE_COST
        score -= PER_MOVE_UNUSED * min(max(wait - SOON, 0), IN_SIGHT)
        if aim.kind == "dig" and aim.card:
            score += 2 / aim.card.rank
        for begin in reversed(range(end)[-LONGEST_STAGE:]):
            if not is_open(positions[begin]):
                break
            if not is_served_by(line[begin].move):
                if aim.kind == "home":
                    break  # it names no card, so it is no guide to other moves
                score -= ELSEWHERE + DAWDLES * _one_move_uncovers(positions[begin], aim)
                continue
            charge = PER_LENGTH_SQUARED * (end - begin) ** 2 + ONE_MOVE * (end - begin == 1)
            if aim.kind in ("cell", "cells"):
                charge += PER_CELL_ALREADY_FREE * room(positions[begin])
            yield begin, score - charge, aim


def _one_move_uncovers(position: Position, aim: Aim) -> bool:
    if not (aim.card and (column := column_of(aim, position))):
        return False
    cards = position.pile(column)
    cover = cards[cards.index(aim.card) + 1 :]
    # Most covers are no run, which is far quicker to see than the legal moves are.
    is_run = 0 < len(cover) <= run_length(cards)
    return is_run and any(move.cards == cover for move in legal_moves(position))
