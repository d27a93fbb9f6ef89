"""Text in a picture or a page: how wide it is, and which way it runs."""

import re
from unicodedata import bidirectional, east_asian_width

_CARD_NAME = re.compile(r"(?:10|[2-9TJQKA])[♣♦♥♠]\ufe0f?|\b(?:10|[2-9TJQKA])[CDHS]\b", re.ASCII)
_RIGHT_TO_LEFT = {"R", "AL"}


def width_in_letters(text: str) -> float:
    """Capitals and East Asian scripts take more room than the rest."""
    return sum(2 if east_asian_width(c) in "WF" else 1.4 if c.isupper() else 1 for c in text)


def runs_leftwards(text: str) -> bool:
    """Whether its first letter, apart from cards' names, is of a script such as Hebrew."""
    kinds = map(bidirectional, _CARD_NAME.sub("", text))
    return next((kind for kind in kinds if kind in {"L", *_RIGHT_TO_LEFT}), "L") != "L"


def with_whole_cards(text: str, start: str = "\u2066", end: str = "\u2069") -> str:
    """Among Hebrew or Arabic letters, "9♥" would be shown as "♥9" unless it is set apart."""
    if _RIGHT_TO_LEFT.isdisjoint(map(bidirectional, text)):
        return text
    return _CARD_NAME.sub(lambda name: start + name[0] + end, text)
