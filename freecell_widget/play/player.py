"""A user's player, asked for moves until its game ends. Surveys and `play_with` both come here."""

import sys
import traceback
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from types import NoneType
from typing import Any, NamedTuple

from ..base.errors import FreeCellError, GameStateError, IllegalMoveError
from ..base.words import listed, quoted
from ..engine.legality import find_move, legal_moves
from ..engine.moves import Move
from ..engine.position import Position, Turn, checked_move, take_turn
from ..engine.replay import Moves, read_line, replay
from ..engine.text.notation import Notation
from .play import Play
from .results import Outcome

Player = Callable[[Position], Moves | None]

# More than one visit, because a player that chooses at random may come back and then go on.
MAX_VISITS = 10
MAX_MOVES = 1000


class Ending(NamedTuple):
    outcome: Outcome
    fault: str | None = None  # what the player did wrong
    traceback: str = ""

    @property
    def report(self) -> str:
        return f"{self.fault}\n{self.traceback}".rstrip()


class _Fault(Exception):
    def __init__(self, ending: Ending) -> None:
        self.ending = ending


def check_player(player: object) -> None:
    if not callable(player):
        raise TypeError(f"player must be a function from Position to Move, not {quoted(player)}.")


def play_out(player: Player, position: Position, make: Callable[[Turn], Position]) -> Ending:
    """`make` is given each turn, and returns the position that the game is in afterwards."""
    visits: Counter[Position] = Counter()
    planned: list[Notation | Move] = []  # the next one last
    try:
        for _ in range(MAX_MOVES):
            if position.is_won:
                break
            if not planned:
                if not legal_moves(position):
                    return Ending("stuck")
                visits[position] += 1
                if visits[position] == MAX_VISITS:
                    return Ending("looped")
                if not (planned := _ask(player, position)[::-1]):
                    return Ending("abandoned")
            turn = take_turn(position, _checked(position, planned.pop()))
            position = make(turn)
            if position is not turn.position and position != turn.position:
                planned = []  # an observer has moved the cards
    except _Fault as fault:
        return fault.ending
    return Ending("won" if position.is_won else "too_long")


def play_on(play: Play, player: Player) -> Outcome:
    """Each move is a change of its own, so a board shows it and it can be undone."""
    check_player(player)

    def make(turn: Turn) -> Position:
        play.move(turn.move)
        return play.round.position

    position = play.require("playing").position
    try:
        ending = play_out(player, position, make)
    except GameStateError:
        if play.round.status != "timed_out":
            raise
        return "timed_out"
    if ending.fault:
        print(
            f"At move {play.round.history.played + 1}, the player {ending.report}", file=sys.stderr
        )
    return ending.outcome


def _ask(player: Player, position: Position) -> list[Notation | Move]:
    try:
        answer: object = player(position)
        kind = type(answer)
        if isinstance(answer, Iterable) and not isinstance(answer, str | bytes | Mapping):
            answer = list(islice(answer, MAX_MOVES))  # a generator runs the player's code
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raise _Fault(_raised(error)) from None
    if isinstance(answer, Move):
        return [answer]
    if answer is None:
        return []
    items: list[Any] = answer if isinstance(answer, list) else [answer]
    if not all(isinstance(item, Move | str) for item in items):
        raise _Fault(_wrong_kind(kind, answer))
    return _read(items, position) if items else []


def _wrong_kind(kind: type, answer: object) -> Ending:
    """It names kinds, because the values may be a whole line of Moves, or a position."""
    shown = quoted(answer) if kind in (bool, int, float) else _named(kind)
    if isinstance(answer, list):
        held = list(dict.fromkeys(_named(type(item)) for item in answer))
        shown += f" that holds {listed(held[:3])}"
    expected = "a Move, its notation, a list of those, or None"
    return Ending("illegal_move", f"returned {shown}, but must return {expected}.")


def _named(kind: type) -> str:
    name = kind.__name__
    return "None" if kind is NoneType else f"{'an' if name[0] in 'aeiouAEIOU' else 'a'} {name}"


def _raised(error: BaseException) -> Ending:
    name = type(error).__name__
    own_frames = error.__traceback__ and error.__traceback__.tb_next
    return Ending(
        "error",
        _printed(lambda: f"raised {name}: {error}", f"raised {name}, which cannot be printed."),
        _printed(lambda: "".join(traceback.format_exception(type(error), error, own_frames)), ""),
    )


def _printed(text: Callable[[], str], otherwise: str) -> str:
    """To print what a player made is to run more of its code."""
    try:
        return text()
    except KeyboardInterrupt:
        raise
    except BaseException:
        return otherwise


def _read(items: list[Move | str], position: Position) -> list[Notation | Move]:
    try:
        line = read_line(items, position)
    except FreeCellError as error:
        chosen = quoted(" ".join(map(str, items)))
        raise _Fault(Ending("illegal_move", f"chose {chosen}: {error}")) from None
    return _with_counts(position, line)


def _with_counts(position: Position, line: Sequence[Notation | Move]) -> list[Notation | Move]:
    """Several moves are read as `play` reads them. If that fails, they go as far as they can."""
    if len(line) > 1 and any(isinstance(move, Notation) for move in line):
        with suppress(IllegalMoveError):
            return [turn.move for turn in replay(position, line[:MAX_MOVES]).turns]
    return list(line)


def _checked(position: Position, move: Notation | Move) -> Move:
    try:
        if isinstance(move, Move):
            return checked_move(position, move)
        return find_move(position, *move)
    except FreeCellError as error:
        raise _Fault(Ending("illegal_move", f"chose {quoted(str(move))}: {error}")) from None
