"""The article of a card in Spanish, which depends on the card that fills a place.

A template writes "el {card}", "del {card}" or "al {card}". A jack and a queen are feminine.
"""

import re
from collections.abc import Mapping

_PLACE = re.compile(r"(?:\b([Ee]l|[Dd]el|[Aa]l) )?\{(\w+)\}|\{\{|\}\}")
_CARD = r"(?:10|[2-9AJQK])[♣♦♥♠]"
_CARDS_IN_A_ROW = re.compile(rf"{_CARD}( {_CARD})*")
_PREPOSITIONS = {"el": "", "del": "de ", "al": "a "}


def filled_in_spanish(template: str, places: Mapping[str, str]) -> str:
    """Like `format_map`, but an article before a place goes to each card that the place names."""

    def filled(match: re.Match[str]) -> str:
        article, name = match.groups()
        if not name:
            return match[0][0]
        return _after(article, places[name]) if article else places[name]

    return _PLACE.sub(filled, template)


def _after(article: str, text: str) -> str:
    """For example "del 9♥ y la Q♠", or "de cinco cartas"."""
    text = _PREPOSITIONS[article.lower()] + _CARDS_IN_A_ROW.sub(_with_article, text)
    text = re.sub(r"^(de|a) el ", lambda it: "del " if it[1] == "de" else "al ", text)
    return text[:1].upper() + text[1:] if article.istitle() else text


def _with_article(cards: re.Match[str]) -> str:
    if cards[1]:
        return f"el grupo {cards[0]}"
    return f"la {cards[0]}" if cards[0][0] in "JQ" else f"el {cards[0]}"
