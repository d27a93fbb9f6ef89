"""A game move by move, as SVG: whether it could be won, and the room that the player had."""

from collections.abc import Collection, Sequence
from html import escape
from itertools import groupby
from typing import NamedTuple

from ..language.catalogues import ENGLISH, translated
from ..language.sentences import paragraph, say, say_as
from .text import width_in_letters

WIDTH, HEIGHT = 480, 164
LEFT, OUTLOOK_ROW, TOP, BOTTOM = 20, 32, 60, 134
# Mid-tones, with a contrast of 3 to 1 against both white and near-black.
BLUE, AMBER, RED, GREY = "#2f86d6", "#c47a00", "#e5484d", "#858b92"
# Near the end nearly every column is empty, which would dwarf the part of the game that matters.
MOST_ROOM = 8

_OUTLOOKS = {
    "winnable": say_as("a position", "can be won"),
    "unwinnable": say_as("a position", "lost"),
    "unknown": say_as("a position", "not known"),
}


class Point(NamedTuple):
    """The position after move `number`."""

    number: int
    outlook: str
    # Points that the first release pickled have no room, and another count in place of `home`.
    home: int | None = None  # cards
    room: tuple[int, int] | None = None  # empty cells and empty columns


def chart_svg(
    points: Sequence[Point],
    noted: Collection[int] = (),
    width: int = WIDTH,
    language: str = ENGLISH,
) -> str:
    """Points in order from move 0. The moves in `noted` are marked out and numbered."""
    last, edge = points[-1].number, width - 8
    step = (edge - LEFT) / (last + 1)

    def x(number: float) -> float:
        return round(LEFT + step * (number + 0.5), 1)

    shapes = [
        _outlook_legend({point.outlook for point in points}, language),
        _room_legend(language),
    ]
    for tick in range(0, MOST_ROOM + 1, 2):
        shapes += [
            f'<path d="M{LEFT} {_y(tick)}H{edge}" stroke="currentColor" '
            f'opacity="{0.15 if tick else 0.6}"/>',
            _text(LEFT - 4, _y(tick) + 3.5, f"{tick}{'+' * (tick == MOST_ROOM)}", "end"),
        ]
    x_ticks = range(0, last + 1, _tick_step(last, width // 50))
    shapes += [_text(x(tick), BOTTOM + 13, str(tick), "middle") for tick in x_ticks]
    shapes.append(_text(edge, HEIGHT - 3, translated(say("Moves played"), language), "end"))
    for outlook, group in groupby(points, key=lambda point: point.outlook):
        if outlook == "winnable":
            numbers = [point.number for point in group]
            span = f"M{x(numbers[0])} {OUTLOOK_ROW}H{x(numbers[-1])}"
            shapes.append(f'<path d="{span}" stroke="{BLUE}" stroke-width="2"/>')
    numbers = [-1, *(point.number for point in points), last + 1]
    size = 2.5 if width / len(points) >= 7 else 1.5
    labelled = -LEFT
    for before, point, after in zip(numbers, points, numbers[2:], strict=False):
        left = x((before + point.number) / 2)
        breadth = max(round(x((point.number + after) / 2) - left, 1), 1)
        at, is_noted = x(point.number), point.number in noted
        mark = _sign(at, OUTLOOK_ROW, point.outlook, 4 if is_noted else size, is_noted)
        if is_noted and at - labelled >= 6 * len(str(point.number)) + 2:
            mark += _text(at, OUTLOOK_ROW - 7, str(point.number), "middle")
            labelled = round(at)
        title = escape(translated(_caption(point), language))
        shapes.append(
            f'<g data-number="{point.number}"><title>{title}</title>'
            f'<rect x="{left}" y="{OUTLOOK_ROW - 8}" width="{breadth}" '
            f'height="{BOTTOM - OUTLOOK_ROW + 12}" fill="transparent"/>'
            f'<g pointer-events="none">{_bars(left, breadth, point)}{mark}</g></g>'
        )
    ends = map(_caption, dict.fromkeys((points[0], points[-1])))
    name = paragraph(say("The outlook and the free room after each move."), *ends)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {HEIGHT}" width="100%" '
        f'role="img" aria-label="{escape(translated(name, language))}" '
        f'font-family="sans-serif" font-size="10">{"".join(shapes)}</svg>'
    )


def _y(room: int) -> float:
    return round(BOTTOM - (BOTTOM - TOP) * min(room, MOST_ROOM) / MOST_ROOM, 1)


def _tick_step(span: int, most_ticks: int) -> int:
    steps = (digit * int(10**power) for power in range(12) for digit in (1, 2, 5))
    return next(step for step in steps if span <= step * most_ticks)


def _text(x: float, y: float, text: str, anchor: str) -> str:
    place = f'x="{x:g}" y="{y:g}" text-anchor="{anchor}"'
    return f'<text {place} fill="currentColor">{escape(text)}</text>'


def _caption(point: Point) -> str:
    outlook = (
        say_as("a game", "won") if point.room and point.home == 52 else _OUTLOOKS[point.outlook]
    )
    if point.number:
        verdict = say("After move {number}: {outlook}.", number=point.number, outlook=outlook)
    else:
        verdict = say("At the start: {outlook}.", outlook=outlook)
    if point.room is None or point.home == 52:
        return verdict
    cells, columns = point.room
    room = say(
        "Empty cells: {cells}. Empty columns: {columns}. Cards home: {home}.",
        cells=cells,
        columns=columns,
        home=point.home,
    )
    return paragraph(verdict, room)


def _bars(left: float, breadth: float, point: Point) -> str:
    cells, columns = point.room or (0, 0)
    gap = min(breadth / 8, 4)
    return "".join(
        _bar(left + gap, _y(high), breadth - 2 * gap, _y(low) - _y(high), is_column)
        for low, high, is_column in ((0, cells, False), (cells, cells + columns, True))
        if high > low
    )


def _bar(x: float, y: float, width: float, height: float, is_column: bool) -> str:
    """Cells are pale and columns solid, so that colour is not needed to tell them apart."""
    paint = f'fill="{BLUE}"' if is_column else f'fill="{GREY}" fill-opacity="0.55"'
    return f'<path d="M{x:g} {y:g}h{width:g}v{height:g}h-{width:g}z" {paint}/>'


def _sign(x: float, y: float, outlook: str, size: float, is_noted: bool = False) -> str:
    """Each outlook has its own shape, so that colour is not needed to tell them apart."""
    if outlook == "winnable":
        return f'<circle cx="{x}" cy="{y}" r="{size}" fill="{AMBER if is_noted else BLUE}"/>'
    if outlook == "unknown":
        return f'<circle cx="{x}" cy="{y}" r="{size}" fill="none" stroke="{GREY}"/>'
    side = 2 * size
    return (
        f'<path d="M{x - size:g} {y - size:g}l{side} {side}m0 -{side}l-{side} {side}" '
        f'stroke="{RED}" stroke-width="1.5"/>'
    )


def _outlook_legend(outlooks: Collection[str], language: str) -> str:
    shapes, x = [], LEFT
    for outlook, meaning in translated(_OUTLOOKS, language).items():
        if outlook in outlooks:
            shapes += [_sign(x + 3, 7, outlook, 3), _text(x + 10, 10, meaning, "start")]
            x += _legend_width(meaning)
    return "".join(shapes)


def _room_legend(language: str) -> str:
    cells, columns = translated((say("empty cells"), say("empty columns")), language)
    return "".join(
        _bar(x, TOP - 14, 7, 7, is_column) + _text(x + 10, TOP - 7, meaning, "start")
        for x, is_column, meaning in (
            (LEFT, False, cells),
            (LEFT + _legend_width(cells), True, columns),
        )
    )


def _legend_width(meaning: str) -> int:
    return round(23 + 5 * width_in_letters(meaning))
