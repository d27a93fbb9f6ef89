"""A line of moves played out, with bare moves to an empty column settled by search."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from ..base.errors import IllegalMoveError, NotationError, advised, plain_cause, reworded
from ..base.words import listed, quoted
from ..language.sentences import paragraph, say
from .deals import LAST_DEAL, dealt_columns
from .legality import confirm, find_move
from .moves import Move
from .position import Position, Turn, take_turn, with_rules
from .rules import AUTOPLAYS
from .text.move_text import MoveText, read_moves
from .text.notation import Notation

Moves = str | Move | Iterable[str | Move]

# How many turns may be spent on readings that fail.
MAX_WASTED_TURNS = 20_000


class Replay(NamedTuple):
    turns: list[Turn]
    left_over: int  # moves written after the win


def read_line(moves: Moves, start: Position) -> list[Notation | Move]:
    """The moves that a caller gave, for the game that opened with `start`."""
    if not isinstance(moves, Move | Iterable) or isinstance(moves, bytes):
        raise TypeError(f"Moves must be notation, a Move or a list of those, not {quoted(moves)}.")
    items = [moves] if isinstance(moves, str | Move) else moves
    line: list[Notation | Move] = []
    for is_text, group in groupby(items, key=lambda item: isinstance(item, str)):
        if is_text:
            lines = "\n".join(str(item).removesuffix("\n") for item in group)
            text = read_solution(lines, start)
            for deal in set(text.deals):
                if not _Cards(start).is_in_play(deal):
                    raise NotationError(
                        say("These moves are for deal {deal}, which is not this game.", deal=deal)
                    )
            line += text.moves
            continue
        for item in group:
            if not isinstance(item, Move):
                raise TypeError(f"{quoted(item)} is neither notation nor a Move.")
            line.append(item)
    return line


def read_solution(text: str, start: Position) -> MoveText:
    """Moves as they are published, for a player whose game opened with `start`."""
    return read_moves(text, _Cards(start))


class _Cards(NamedTuple):
    start: Position

    def is_in_play(self, deal: int) -> bool:
        return 1 <= deal <= LAST_DEAL and dealt_columns(deal) == self.start.columns

    def is_won_by(self, deal: int, moves: list[Notation]) -> bool:
        for autoplay in AUTOPLAYS if moves and 1 <= deal <= LAST_DEAL else ():
            opening = Position.from_deal(deal, rules=replace(self.start.rules, autoplay=autoplay))
            with suppress(IllegalMoveError):
                if _first_reading(opening, moves)[-1].position.is_won:
                    return True
        return False


def replay(position: Position, line: Sequence[Notation | Move]) -> Replay:
    """The first reading under which every move is legal, trying longer runs first."""
    try:
        turns = _first_reading(position, line)
    except IllegalMoveError as error:
        if not (working := _autoplays_that_work(position, line)):
            raise
        rules = listed((f'Rules(autoplay="{autoplay}")' for autoplay in working), "or")
        changes = ({"autoplay": autoplay} for autoplay in working)
        raise advised(error, f"These moves would work with {rules}.", *changes) from None
    return Replay(turns, len(line) - len(turns))


def _first_reading(start: Position, line: Sequence[Notation | Move]) -> list[Turn]:
    turns: list[Turn] = []
    untried: list[Iterator[Move]] = []  # for each turn, its shorter readings
    dead_ends: set[tuple[int, Position]] = set()
    furthest, refusal, wasted = -1, IllegalMoveError("", "wrong_cards"), 0
    position = start
    while len(turns) < len(line) and not position.is_won:
        index = len(turns)
        untried.append(iter(()))
        if not (dead_ends and (index, position) in dead_ends):
            try:
                untried[-1] = _readings(position, line[index])
            except IllegalMoveError as error:
                if index > furthest:
                    furthest, refusal = index, error
        while (move := next(untried[-1], None)) is None:
            wasted += 1
            if not turns or wasted > MAX_WASTED_TURNS:
                failure = _failure(furthest + 1, str(line[furthest]), refusal)
                if turns and _has_open_counts(line):
                    advice = say("Give each move to an empty column its count, as in 38v2.")
                    failure = paragraph(failure, advice)
                raise reworded(refusal, failure)
            dead_ends.add((len(turns), position))
            untried.pop()
            turns.pop()
            position = turns[-1].position if turns else start
        turns.append(take_turn(position, move))
        position = turns[-1].position
    return turns


def _failure(number: int, move: str, error: IllegalMoveError) -> str:
    return say(
        "Move {number} ({move}) fails: {cause}", number=number, move=move, cause=plain_cause(error)
    )


def _has_open_counts(line: Sequence[Notation | Move]) -> bool:
    return any(isinstance(move, Notation) and move.cards is None for move in line)


def _readings(position: Position, written: Notation | Move) -> Iterator[Move]:
    if isinstance(written, Move):
        return iter([confirm(position, written)])
    longest = find_move(position, *written)
    count = len(longest.cards)
    if count == 1 or written.cards or position.pile(written.target):
        return iter([longest])
    return (replace(longest, cards=longest.cards[skipped:]) for skipped in range(count))


def _autoplays_that_work(position: Position, line: Sequence[Notation | Move]) -> list[str]:
    working = []
    for autoplay in AUTOPLAYS:
        rules = replace(position.rules, autoplay=autoplay)
        if rules != position.rules:
            with suppress(IllegalMoveError):
                _first_reading(with_rules(position, rules), line)
                working.append(autoplay)
    return working
