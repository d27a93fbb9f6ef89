"""A position as HTML, and the look that its SVG shares.

A card is its name, such as "TH", and None is an empty place.
"""

from collections.abc import Sequence

Places = Sequence[str | None]
Columns = Sequence[Sequence[str]]

SUIT_SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
FELT, SLOT, SLOT_INK, EDGE = "#17663d", "#0f4d2d", "#9fd0b3", "#8a948d"
WIDTH, HEIGHT, FAN, GAP = 56, 74, 25, 8


def card_label(name: str) -> str:
    """A card as players write it: "10♥" for "TH"."""
    return name[0].replace("T", "10") + SUIT_SIGNS[name[1]]


def position_html(columns: Columns, cells: Places, foundations: Places) -> str:
    """Only tags and styles that Jupyter keeps when it cleans an untrusted notebook."""
    names = map(_html_name, "abcdefg"[: len(cells)] + "h" * len(foundations))
    top = [
        next(names) + _html_place(*place, HEIGHT) if place else ""
        for place in top_row(cells, foundations)
    ]
    fans = [
        "".join(_html_place(card, "", HEIGHT if card == column[-1] else FAN) for card in column)
        or _html_place(None, "", HEIGHT)
        for column in columns
    ]
    fans = [_html_name(str(number)) + fan for number, fan in enumerate(fans, 1)]
    return (
        f'<div class="freecell-picture" dir="ltr" '
        f'style="display:inline-block;background-color:{FELT};'
        "padding:4px;border-radius:10px;font-family:sans-serif;font-size:17px;font-weight:bold;"
        f'line-height:23px;text-align:center">{_html_row(top)}{_html_row(fans)}</div>'
    )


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


def _html_name(name: str) -> str:
    return f'<div style="color:{SLOT_INK};font-size:12px;line-height:16px">{name}</div>'


def _html_place(card: str | None, sign: str, height: int) -> str:
    text, ink, paper = look(card, sign)
    return (
        f'<div style="height:{height - 2}px;color:{ink};background-color:{paper};'
        f'border:1px solid {EDGE};border-radius:5px">{text}</div>'
    )


def _html_row(places: Sequence[str]) -> str:
    style = f"display:inline-block;vertical-align:top;width:{WIDTH}px;margin:4px"
    boxes = "".join(f'<div style="{style}">{place}</div>' for place in places)
    return f'<div style="white-space:nowrap">{boxes}</div>'
