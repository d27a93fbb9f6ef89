"""A user's player, asked for moves until its game ends. Surveys and `play_with` both come here."""

import sys
import traceback
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from ..base.errors import FreeCellError, GameStateError, IllegalMoveError
from ..base.words import quoted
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
        if isinstance(answer, Iterable) and not isinstance(answer, str | bytes | Mapping):
            answer = list(islice(answer, MAX_MOVES))  # a generator runs the player's code
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raise _Fault(_raised(error)) from None
    if isinstance(answer, Move):
        return [answer]
    return [] if answer is None else _read(answer, position)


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


def _read(answer: object, position: Position) -> list[Notation | Move]:
    items: list[Any] = answer if isinstance(answer, list) else [answer]
    if not all(isinstance(item, Move | str) for item in items):
        shown = _printed(lambda: quoted(answer), "something that cannot be printed")
        fault = f"returned {shown}, which is not a Move, its notation or a list of those."
        raise _Fault(Ending("illegal_move", fault))
    try:
        line = read_line(items, position)
    except FreeCellError as error:
        raise _Fault(Ending("illegal_move", f"chose {quoted(answer)}: {error}")) from None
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
