"""What a review says about a game."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from ..engine.moves import Move
from ..engine.position import Turn
from ..engine.values import pickled_by_name
from ..engine.words import counted
from .distances import LEAST_COST, Study, cost_of
from .phrases import instruction, move_named
from .reasons import reason

MAX_DETOURS = 3


@pickled_by_name("number text _better")
@dataclass(frozen=True, slots=True)
class Note:
    """A remark on the move with that `number`, from 1, or on the whole game if it is 0."""

    number: int
    text: str
    _better: Move | None = field(default=None, repr=False)

    def __str__(self) -> str:
        return self.text


class Detour(NamedTuple):
    cost: int
    before: int  # moves played before it
    after: int  # moves played at its end
    is_round_trip: bool


def losing_move(study: Study) -> int | None:
    """The move that turned a game with a known win into one that is proven lost."""
    winnable, lost = study.turning_point
    return lost if winnable is not None and lost == winnable + 1 else None


def notes_on(study: Study, turns: Sequence[Turn]) -> tuple[Note, ...]:
    notes = [Note(0, _summary(study, len(turns)))]
    notes += [_detour_note(study, turns, detour) for detour in _costliest_detours(study)]
    last = study.turning_point.last_winnable
    if last is not None and last < len(turns):
        notes.append(_turning_note(study, turns, last))
    return tuple(notes)


def _summary(study: Study, moves: int) -> str:
    winnable, lost = study.turning_point
    if winnable is None:
        if lost == 0:
            return "This game could not be won from the start, so no move is to blame."
        now = " It cannot be won now." if lost else ""
        return f"It is not known whether this game could be won from the start.{now}"
    shortest = len(study.wins[0])
    solver = f"From the start, the solver wins in {counted(shortest, 'move')}."
    if study.positions[-1].is_won:
        beside = solver if shortest < moves else "The solver found no shorter win."
        return f"You won in {counted(moves, 'move')}. {beside}" if moves else "Every card is home."
    if not moves:
        return f"No move has been played yet. {solver}"
    so_far = f"You have played {counted(moves, 'move')}"
    if winnable == moves:
        left = len(study.wins[moves])
        return f"{so_far} and can win in {left} more, {moves + left} in all. {solver}"
    state = "the game cannot be won now" if lost else "it is not known whether you can still win"
    return f"{so_far}, and {state}. {solver}"


def _turning_note(study: Study, turns: Sequence[Turn], last: int) -> Note:
    lost = study.turning_point.first_lost
    move = _move_in_words(study, turns, last)
    if losing_move(study):
        what = f"{move} lost the game."
    elif lost:
        what = (
            f"One of moves {last + 1} to {lost} lost the game. "
            "Which one is not known: the search ran out."
        )
    else:
        what = f"After {move[0].lower()}{move[1:]} the outlook is not known: the search ran out."
    win = study.wins[last]
    notation = " ".join(str(turn.move) for turn in win)
    text = f"{what} {_alternative(study, last)} The whole win from there: {notation}"
    return Note(last + 1, text, win[0].move)


def _costliest_detours(study: Study) -> list[Detour]:
    chosen: list[Detour] = []
    detours = [*_round_trips(study), *_costly_moves(study)]
    for detour in sorted(detours, key=lambda detour: (-detour.cost, detour.is_round_trip)):
        apart = all(detour.after <= it.before or it.after <= detour.before for it in chosen)
        if apart and detour.cost >= LEAST_COST and len(chosen) < MAX_DETOURS:
            chosen.append(detour)
    return sorted(chosen, key=lambda detour: detour.before)


def _round_trips(study: Study) -> Iterator[Detour]:
    first_seen: dict[Hashable, int] = {}
    for number, position in enumerate(study.positions[: max(study.wins, default=0) + 1]):
        before = first_seen.setdefault(position.key, number)
        if before < number:
            yield Detour(number - before, before, number, is_round_trip=True)


def _costly_moves(study: Study) -> Iterator[Detour]:
    for before, after in pairwise(study.wins):
        yield Detour(cost_of(study.wins, before, after), before, after, is_round_trip=False)


def _detour_note(study: Study, turns: Sequence[Turn], detour: Detour) -> Note:
    cost, before, after, is_round_trip = detour
    moves = f"Moves {before + 1} {'and' if after == before + 2 else 'to'} {after}"
    if is_round_trip:
        text = f"{moves} came back to where they began, so they cost {cost} moves."
    else:
        subject = _move_in_words(study, turns, before) if after == before + 1 else moves
        lengths = f"{len(study.wins[before])} to win before, and {len(study.wins[after])} after"
        if after in study.cut_short:
            text = (
                f"{subject} may have been a detour: the solver needs {lengths}. "
                "The true cost is not known, as the search ran out."
            )
        else:
            text = f"{subject} cost about {cost} moves: the solver needs {lengths}."
    win = study.wins.get(before)
    if not win or win[0].move == turns[before].move:
        return Note(before + 1, text)
    return Note(before + 1, f"{text} {_alternative(study, before)}", win[0].move)


def _move_in_words(study: Study, turns: Sequence[Turn], played: int) -> str:
    return f"Move {played + 1} ({move_named(study.positions[played], turns[played].move)})"


def _alternative(study: Study, played: int) -> str:
    position, win = study.positions[played], study.wins[played]
    order = instruction(position, win[0].move)
    return f"Instead, {order[0].lower()}{order[1:]} {reason(position, win)}".strip()
