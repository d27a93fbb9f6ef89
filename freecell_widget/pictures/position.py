"""A position as HTML, and the look that its SVG shares.

A card is its name, such as "TH", and None is an empty place.
"""

from collections.abc import Sequence
from functools import cache

from .markup import Markup, h

Places = Sequence[str | None]
ColumnCodes = Sequence[Sequence[str]]

SUIT_SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
FELT, SLOT, SLOT_INK, EDGE = "#17663d", "#0f4d2d", "#9fd0b3", "#8a948d"
WIDTH, HEIGHT, FAN, GAP = 56, 74, 25, 8


def card_label(name: str) -> str:
    """A card as players write it: "10♥" for "TH"."""
    return name[0].replace("T", "10") + SUIT_SIGNS[name[1]]


def position_html(columns: ColumnCodes, cells: Places, foundations: Places) -> Markup:
    """Only tags and styles that Jupyter keeps when it cleans an untrusted notebook."""
    names = iter("abcdefg"[: len(cells)] + "h" * len(foundations))
    row = top_row(cells, foundations)
    top = [_pile(next(names), [it[0]], it[1]) if it else _pile("", []) for it in row]
    fans = [_pile(str(number), column or [None]) for number, column in enumerate(columns, 1)]
    rows = (h("div", piles, style="white-space:nowrap") for piles in (top, fans))
    style = (
        f"display:inline-block;background-color:{FELT};padding:4px;border-radius:10px;"
        "font-family:sans-serif;font-size:17px;font-weight:bold;line-height:23px;text-align:center"
    )
    return h("div.freecell-picture", rows, dir="ltr", style=style)


def top_row(cells: Places, foundations: Places) -> list[tuple[str | None, str] | None]:
    """Each place's card and its sign when empty; None is a space between the two groups."""
    spaces = [None] * max(4 - len(cells), 1)
    homes = zip(foundations, SUIT_SIGNS.values(), strict=True)
    return [*((card, "") for card in cells), *spaces, *homes]


def look(card: str | None, sign: str) -> tuple[str, str, str]:
    """A place's text, ink and paper."""
    if card is None:
        return sign, SLOT_INK, SLOT
    return card_label(card), "#c2182b" if card[1] in "DH" else "#1b1f24", "#ffffff"


def _pile(name: str, cards: Places, sign: str = "") -> Markup:
    label = name and h("div", name, style=f"color:{SLOT_INK};font-size:12px;line-height:16px")
    places = (_place(card, sign, HEIGHT if card == cards[-1] else FAN) for card in cards)
    style = f"display:inline-block;vertical-align:top;width:{WIDTH}px;margin:4px"
    return h("div", label, places, style=style)


@cache
def _place(card: str | None, sign: str, height: int) -> Markup:
    text, ink, paper = look(card, sign)
    style = f"height:{height - 2}px;color:{ink};background-color:{paper};border:1px solid {EDGE}"
    return h("div", text, style=f"{style};border-radius:5px")
