"""A position as SVG, with arrows, marks and a caption.

A place is a card ("QH"), a column ("3"), a cell ("a") or a foundation ("hs").
"""

import re
from cmath import phase, rect
from collections.abc import Sequence
from functools import cache
from textwrap import wrap
from typing import NamedTuple

from .markup import XMLNS, Markup, h
from .position import (
    EDGE,
    FAN,
    FELT,
    GAP,
    HEIGHT,
    SLOT_INK,
    SUIT_SIGNS,
    WIDTH,
    ColumnCodes,
    Places,
    look,
    top_row,
)
from .text import runs_leftwards, width_in_letters, with_whole_cards

NAME_HEIGHT, LINE_HEIGHT, LETTER_WIDTH = 16, 20, 8.5
ARROW, MARK, OUTLINE = "#ff9d1c", "#ffd83d", "#3b2500"
HEAD_LENGTH = 16

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class _Box(NamedTuple):
    """The part of a card or pile that shows."""

    x: int
    y: int
    height: int

    @property
    def anchor(self) -> complex:
        """Where an arrow starts or ends, clear of the card's name."""
        if self.height == FAN:
            return complex(self.x + WIDTH - 9, self.y + FAN / 2)
        return complex(self.x + WIDTH / 2, self.y + self.height - HEIGHT / 3)


def position_svg(
    columns: ColumnCodes,
    cells: Places,
    foundations: Places,
    arrows: Sequence[tuple[str, str]] = (),
    marks: Sequence[str] = (),
    caption: str | None = None,
) -> Markup:
    shapes, names, boxes = _piles(columns, cells, foundations)
    width, height = _size(boxes)
    shapes += _drawing(boxes, arrows, marks)
    shapes += names  # last, so that no arrow hides which card it crosses
    words = _NOT_XML.sub(" ", caption or "")
    if lines := _wrapped(with_whole_cards(words), width - 2 * GAP):
        shapes.append(_caption(lines, height, width, runs_leftwards(words)))
        height += len(lines) * LINE_HEIGHT + GAP
    felt = h("rect", width="100%", height="100%", rx=10, fill=FELT)
    box = {"width": str(width), "height": str(height), "viewBox": f"0 0 {width} {height}"}
    font = {"font_family": "sans-serif", "font_size": "18", "font_weight": "bold"}
    name = words.strip() or "A FreeCell position"
    return h("svg", felt, shapes, xmlns=XMLNS, **box, role="img", aria_label=name, **font)


def drawing_svg(
    columns: ColumnCodes,
    cells: Places,
    foundations: Places,
    arrows: Sequence[tuple[str, str]],
    marks: Sequence[str],
) -> Markup:
    """The arrows and marks alone, to lay over cards that are drawn in another way."""
    _, _, boxes = _piles(columns, cells, foundations)
    width, height = _size(boxes)
    shapes = _drawing(boxes, arrows, marks)
    return h("svg", shapes, viewBox=f"0 0 {width} {height}", aria_hidden="true")


def _size(boxes: dict[str, _Box]) -> tuple[int, int]:
    right = max(box.x for box in boxes.values()) + WIDTH
    return right + GAP, max(box.y + box.height for box in boxes.values()) + GAP


def _drawing(
    boxes: dict[str, _Box], arrows: Sequence[tuple[str, str]], marks: Sequence[str]
) -> list[Markup]:
    def box_of(place: str) -> _Box:
        return boxes.get(place) or boxes["h" + place[1].lower()]  # a card under others at home

    return [
        *(_mark(place, box_of(place)) for place in marks),
        *(_arrow(f"{start} {end}", box_of(start), box_of(end)) for start, end in arrows),
    ]


def _piles(
    columns: ColumnCodes, cells: Places, foundations: Places
) -> tuple[list[Markup], list[Markup], dict[str, _Box]]:
    """The shapes of the cards, the names of the cards and piles, and where each place is."""
    cards: list[tuple[Markup, Markup]] = []
    pile_names: list[Markup] = []
    boxes: dict[str, _Box] = {}
    row = top_row(cells, foundations)
    names = iter([*"abcdefg"[: len(cells)], *("h" + suit.lower() for suit in SUIT_SIGNS)])
    top = NAME_HEIGHT + GAP // 2
    for index, place in enumerate(row):
        if place:
            name, x = next(names), GAP + index * (WIDTH + GAP)
            boxes[name] = boxes[place[0] or name] = _Box(x, top, HEIGHT)
            pile_names.append(_name(x, top, name[0]))
            cards.append(_card(x, top, *place))
    indent = GAP + (len(row) - len(columns)) * (WIDTH + GAP) // 2
    top += HEIGHT + GAP + NAME_HEIGHT
    for index, column in enumerate(columns):
        name, x = str(index + 1), indent + index * (WIDTH + GAP)
        boxes[name] = _Box(x, top, FAN * max(len(column) - 1, 0) + HEIGHT)
        pile_names.append(_name(x, top, name))
        cards.append(_card(x, top, None, ""))
        for depth, card in enumerate(column):
            boxes[card] = _Box(x, top + FAN * depth, HEIGHT if card == column[-1] else FAN)
            cards.append(_card(x, top + FAN * depth, card, ""))
    return [shape for shape, _ in cards], [name for _, name in cards] + pile_names, boxes


@cache
def _card(x: int, y: int, card: str | None, sign: str) -> tuple[Markup, Markup]:
    text, ink, paper = look(card, sign)
    shape = h("rect", x=x, y=y, width=WIDTH, height=HEIGHT, rx=5, fill=paper, stroke=EDGE)
    return shape, h("text", text, x=x + 5, y=y + 19, fill=ink)


@cache
def _name(x: int, top: int, name: str) -> Markup:
    middle = x + WIDTH // 2
    return h("text", name, x=middle, y=top - 5, fill=SLOT_INK, font_size=12, text_anchor="middle")


def _mark(place: str, box: _Box) -> Markup:
    """Outlined in dark too, so that it shows in a grey print."""
    frame = {"x": box.x - 1, "y": box.y - 1, "width": WIDTH + 2, "height": box.height + 2, "rx": 5}
    dark = h("rect", **frame, fill=MARK, fill_opacity=0.2, stroke=OUTLINE, stroke_width=5)
    bright = h("rect", **frame, fill="none", stroke=MARK, stroke_width=3)
    return h("g", dark, bright, data_mark=place)


def _arrow(name: str, source: _Box, target: _Box) -> Markup:
    """It bends, so that arrows there and back, or along one column, stay apart."""
    start, tip = source.anchor, target.anchor
    bend = (start + tip) / 2 + rect(min(abs(tip - start) / 5, 30), phase(tip - start)) * 1j
    head = rect(HEAD_LENGTH, phase(tip - bend))
    neck = tip - head

    def points(*spots: complex) -> str:
        return " ".join(f"{spot.real:.1f},{spot.imag:.1f}" for spot in spots)

    curve = f"M{points(start)} Q{points(bend, neck)}"
    dark, bright = (
        h("path", d=curve, fill="none", stroke_linecap="round", stroke=ink, stroke_width=width)
        for ink, width in ((OUTLINE, 6), (ARROW, 4))
    )
    corners = points(tip, neck + head * 0.5j, neck - head * 0.5j)
    point = h("polygon", points=corners, fill=ARROW, stroke=OUTLINE)
    return h("g", dark, point, bright, data_arrow=name, opacity=0.85)


def _wrapped(caption: str, width: int) -> list[str]:
    """SVG does not wrap text."""
    letters = int(width / LETTER_WIDTH * len(caption) / width_in_letters(caption)) if caption else 1
    return [line for paragraph in caption.splitlines() for line in wrap(paragraph, letters)]


def _caption(lines: list[str], top: int, width: int, is_leftwards: bool) -> Markup:
    x, direction = (width - GAP, "rtl") if is_leftwards else (GAP, None)
    spans = (
        (number > 1 and " ", h("tspan", line, x=x, y=top + LINE_HEIGHT * number - 4))
        for number, line in enumerate(lines, 1)
    )
    return h("text", spans, fill="#ffffff", font_size=15, font_weight="normal", direction=direction)
