"""Moves, read as they are typed and published."""

import re
from contextlib import suppress
from typing import NamedTuple, Protocol

from ...base.errors import NotationError, advised
from ...base.words import quoted
from ...language.sentences import say
from .fc_solve import moves_only
from .headings import Heading, is_in_doubt, name_length, name_lengths, possible_moves, readings_of
from .notation import MOVE, read_word
from .notation import Notation as Notation
from .plain import plain_lines

MAX_KILOBYTES = 1000

_CARD_NAME = re.compile(r"(?:[A2-9TJQK]|10)[CDHS]")
_FENCE = re.compile(r"(?:```+|~~~+)\s*([a-z][-+a-z]*)?", re.IGNORECASE)


class MoveText(NamedTuple):
    deals: list[int]  # those that its headings name
    moves: list[Notation]


class Evidence(Protocol):
    """What the cards can show about a heading that has more than one reading."""

    def is_in_play(self, deal: int) -> bool: ...

    def is_won_by(self, deal: int, moves: list[Notation]) -> bool: ...


def read_moves(text: str, evidence: Evidence | None = None) -> MoveText:
    plain = [_unfenced(it.strip()) for it in plain_lines(text, say("Move text"), MAX_KILOBYTES)]
    lines = dict(enumerate(moves_only(plain), 1))
    readings = {number: found for number, line in lines.items() if (found := readings_of(line))}
    words = {number: line.split() for number, line in lines.items()}
    if not readings:
        _refuse_card_names([word for line in words.values() for word in line])
    if evidence and len(readings) == 1:
        [(number, found)] = readings.items()
        if win := _as_a_win(words, number, found, evidence):
            return win
    headings = {
        number: next((it for it in found if evidence and evidence.is_in_play(it.deal)), found[0])
        for number, found in readings.items()
    }
    names = {number: name_length(heading) for number, heading in headings.items()}
    moves = _moves_in(words | {at: it.words[names[at] :] for at, it in headings.items()})
    for number, heading in headings.items():
        _refuse_doubts(number, possible_moves(heading, heading.words[: names[number]], bool(moves)))
    return MoveText([heading.deal for heading in headings.values()], moves)


def _as_a_win(
    words: dict[int, list[str]], number: int, readings: list[Heading], evidence: Evidence
) -> MoveText | None:
    """Moves that win the deal lack none, so whatever stands before them is a name."""
    for heading in readings if is_in_doubt(readings) else ():
        for length in name_lengths(heading):
            with suppress(NotationError):
                moves = _moves_in(words | {number: heading.words[length:]})
                if evidence.is_won_by(heading.deal, moves):
                    return MoveText([heading.deal], moves)
    return None


def _moves_in(lines: dict[int, list[str]]) -> list[Notation]:
    moves: list[Notation] = []
    for number, words in lines.items():
        for word in words:
            if not (found := read_word(word)):
                raise NotationError(
                    say(
                        "{word} (line {line}, move {number}) is not a move. Write a source and "
                        "then a target, such as '3a': columns are 1 to 8, free cells are a to g, "
                        "and h is home.",
                        word=quoted(word),
                        line=number,
                        number=len(moves) + 1,
                    )
                )
            moves += found
    return moves


def _refuse_doubts(line: int, words: list[str]) -> None:
    if words:
        raise NotationError(
            say(
                "{word} (line {line}) could be a move or part of the heading. "
                "Put it on the next line if it is a move, or else leave it out.",
                word=quoted(words[0]),
                line=line,
            )
        )


def read_one_move(text: str) -> Notation:
    is_plain = isinstance(text, str) and MOVE.fullmatch(text)
    moves = read_word(text) if is_plain else read_moves(text).moves
    if len(moves) != 1:
        raise NotationError(f"{quoted(text)} is {len(moves)} moves, not one. play takes several.")
    return moves[0]


def _unfenced(line: str) -> str:
    """Without Markdown's marks for code, or the name of a language after them."""
    fence = _FENCE.fullmatch(line)
    return "" if fence and not read_word(fence[1] or "") else line.replace("`", " ").strip()


def _refuse_card_names(words: list[str]) -> None:
    if not words or any(_CARD_NAME.sub("", word) for word in words):
        return
    cards = _CARD_NAME.findall(" ".join(words[:2]))[:2]
    to = cards[1] if len(cards) > 1 else "foundation"
    as_notation = " ".join(cards).lower()
    example = as_notation if all(map(read_word, cards)) else "3a 7h"
    raise advised(
        NotationError(
            say(
                "{words} looks like cards, but moves are expected here, in lower case.",
                words=quoted(" ".join(words)),
            )
        ),
        f'To move a card, write move("{cards[0]}", "{to}"). As notation, write "{example}".',
    )
