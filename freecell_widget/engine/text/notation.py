"""One word of move notation."""

import re
from typing import NamedTuple

MOVE = re.compile(r"([1-8a-g]|h[cdhs])([1-8a-h])(?:v([1-9a-d]))?")


class Notation(NamedTuple):
    """A move as written, which may leave the count open."""

    source: str
    target: str
    cards: int | None

    def __str__(self) -> str:
        return self.source + self.target + (f"v{self.cards:x}" if self.cards else "")


def read_word(word: str) -> list[Notation]:
    """The moves that a word consists of, or none if any of it is left over."""
    word = word.lower()
    if MOVE.sub("", word):
        return []
    return [
        Notation(source, target, int(count, 16) if count else None)
        for source, target, count in MOVE.findall(word)
    ]
