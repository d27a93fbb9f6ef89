"""A position as SVG and as HTML. A card is its name, such as "TH"; None is an empty place."""

from collections.abc import Sequence

Places = Sequence[str | None]
Columns = Sequence[Sequence[str]]

SUIT_SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
FELT, SLOT, SLOT_INK, EDGE = "#17663d", "#0f4d2d", "#9fd0b3", "#8a948d"
WIDTH, HEIGHT, FAN, GAP = 56, 74, 25, 8


def card_label(name: str) -> str:
    """A card as players write it: "10♥" for "TH"."""
    return name[0].replace("T", "10") + SUIT_SIGNS[name[1]]


def position_svg(columns: Columns, cells: Places, foundations: Places) -> str:
    top_row = _top_row(cells, foundations)
    width = len(top_row) * (WIDTH + GAP) + GAP
    columns_top = HEIGHT + 3 * GAP
    height = columns_top + FAN * max(max(map(len, columns)) - 1, 0) + HEIGHT + GAP
    shapes = [
        _svg_place(GAP + index * (WIDTH + GAP), GAP, *place)
        for index, place in enumerate(top_row)
        if place
    ]
    indent = GAP + (len(top_row) - len(columns)) * (WIDTH + GAP) // 2
    for index, column in enumerate(columns):
        x = indent + index * (WIDTH + GAP)
        shapes.append(_svg_place(x, columns_top, None, ""))
        shapes += [_svg_place(x, columns_top + FAN * n, card, "") for n, card in enumerate(column)]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" role="img" '
        'aria-label="A FreeCell board" font-family="sans-serif" font-size="18" font-weight="bold">'
        f'<rect width="100%" height="100%" rx="10" fill="{FELT}"/>{"".join(shapes)}</svg>'
    )


def position_html(columns: Columns, cells: Places, foundations: Places) -> str:
    """Only tags and styles that Jupyter keeps when it cleans an untrusted notebook."""
    top = [_html_place(*place, HEIGHT) if place else "" for place in _top_row(cells, foundations)]
    fans = [
        "".join(_html_place(card, "", HEIGHT if card == column[-1] else FAN) for card in column)
        or _html_place(None, "", HEIGHT)
        for column in columns
    ]
    return (
        f'<div class="freecell-picture" style="display:inline-block;background-color:{FELT};'
        "padding:4px;border-radius:10px;font-family:sans-serif;font-size:17px;font-weight:bold;"
        f'line-height:23px;text-align:center">{_html_row(top)}{_html_row(fans)}</div>'
    )


def _top_row(cells: Places, foundations: Places) -> list[tuple[str | None, str] | None]:
    """Each place's card and its sign when empty; None is a space between the two groups."""
    spaces = [None] * max(4 - len(cells), 1)
    homes = zip(foundations, SUIT_SIGNS.values(), strict=True)
    return [*((card, "") for card in cells), *spaces, *homes]


def _look(card: str | None, sign: str) -> tuple[str, str, str]:
    """A place's text, ink and paper."""
    if card is None:
        return sign, SLOT_INK, SLOT
    return card_label(card), "#c2182b" if card[1] in "DH" else "#1b1f24", "#ffffff"


def _svg_place(x: int, y: int, card: str | None, sign: str) -> str:
    text, ink, paper = _look(card, sign)
    return (
        f'<rect x="{x}" y="{y}" width="{WIDTH}" height="{HEIGHT}" rx="5" fill="{paper}" '
        f'stroke="{EDGE}"/><text x="{x + 5}" y="{y + 19}" fill="{ink}">{text}</text>'
    )


def _html_place(card: str | None, sign: str, height: int) -> str:
    text, ink, paper = _look(card, sign)
    return (
        f'<div style="height:{height - 2}px;color:{ink};background-color:{paper};'
        f'border:1px solid {EDGE};border-radius:5px">{text}</div>'
    )


def _html_row(places: Sequence[str]) -> str:
    style = f"display:inline-block;vertical-align:top;width:{WIDTH}px;margin:4px"
    boxes = "".join(f'<div style="{style}">{place}</div>' for place in places)
    return f'<div style="white-space:nowrap">{boxes}</div>'
