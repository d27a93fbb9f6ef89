"""How a goal is spelt, in a study's question and in a lesson file. The course judges goals."""

import re
from typing import NamedTuple

from ..base.errors import NotationError
from ..base.words import quoted
from ..engine.cards import Card
from ..engine.text.plain import plain
from ..language.sentences import say

ESCAPE = "escape"
EXAMPLES = (
    '"win", "home AC", "free JS", "empty column", "9H on TS", "KS starts a column", '
    '"5D in a cell", "2 empty cells", "no move"'
)
_WITH_ESCAPE = f'{EXAMPLES}, "{ESCAPE}"'
_BETWEEN_CONDITIONS = re.compile(r"[,;\uff0c\uff1b\u3001]|\band\b", re.IGNORECASE)


class Condition(NamedTuple):
    form: str  # its words, with {} for each of its parts
    parts: tuple[Card | int, ...] = ()

    def __str__(self) -> str:
        return self.form.format(*self.parts).replace("1 empty cells", "1 empty cell")


def read_condition(text: str) -> Condition | None:
    """None for words that name no goal. A card that does not exist is a NotationError."""
    match words := text.lower().replace("_", " ").split():
        case ["win"] | ["escape"] | ["empty", "column"] | ["no", "move"]:
            return Condition(" ".join(words))
        case ["home" | "free" as verb, card]:
            return Condition(verb + " {}", (Card.parse(card),))
        case [card, "on", base]:
            return Condition("{} on {}", (Card.parse(card), Card.parse(base)))
        case [card, "starts", "a", "column"] | [card, "in", "a", "cell"]:
            return Condition(" ".join(["{}", *words[1:]]), (Card.parse(card),))
        case [count, "empty", "cell" | "cells"] if count in list("1234567"):
            return Condition("{} empty cells", (int(count),))
    return None


def conditions_in(text: str) -> list[Condition]:
    """Those of a question's goal, which has commas between them. All must hold."""
    found = []
    for part in _BETWEEN_CONDITIONS.split(text):
        if not (words := plain(part).strip().strip("\"'“”")):
            continue
        if (condition := read_condition(words)) is None:
            cause = say(
                "{words} is not a goal. Write one of these, or several with commas: {examples}.",
                words=quoted(words),
                examples=_WITH_ESCAPE,
            )
            raise NotationError(cause)
        found.append(condition)
    found = list(dict.fromkeys(found))
    if len(found) > 1 and Condition(ESCAPE) in found:
        raise NotationError(say('The goal "escape" cannot be one of a list.'))
    return found


def tidy_goal(text: str) -> str:
    return ", ".join(map(str, conditions_in(text)))
