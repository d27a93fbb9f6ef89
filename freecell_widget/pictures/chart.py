"""A game move by move, as SVG: whether it could be won, in how many moves, and the room left."""

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from ..language.catalogues import ENGLISH, translated
from ..language.sentences import paragraph, say, say_as
from .markup import XMLNS, Markup, h
from .text import width_in_letters

WIDTH, HEIGHT = 480, 240
LEFT, OUTLOOK_ROW = 20, 32
# The two plots: of the totals, and below it of the room.
TOTALS_TOP, TOTALS_BOTTOM, TOP, BOTTOM = 64, 144, 174, 210
# A game that is a move or two over its best must not look like a steep climb.
LEAST_RISE = 6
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
    home: int  # cards
    room: tuple[int, int]  # empty cells and empty columns
    total: int | None = None  # the shortest whole win found that begins with the moves so far


def chart_svg(
    points: Sequence[Point],
    noted: Mapping[int, int],
    par: int | None = None,
    width: int = WIDTH,
    language: str = ENGLISH,
) -> Markup:
    """Points in order from move 0. `noted` has the first and the last move of each note."""
    last, edge = points[-1].number, width - 8
    step = (edge - LEFT) / (last + 1)

    def x(number: float) -> float:
        return round(LEFT + step * (number + 0.5), 1)

    shapes = _legends({point.outlook for point in points}, language)
    shapes += _totals(points, noted, par, x, language)
    for tick in range(0, MOST_ROOM + 1, 4):
        label = f"{tick}{'+' * (tick == MOST_ROOM)}"
        shapes += _grid_line(_y(tick), edge, label, 0.15 if tick else 0.6)
    x_ticks = range(0, last + 1, _tick_step(last, width // 50))
    shapes += [_text(x(tick), BOTTOM + 13, str(tick), "middle") for tick in x_ticks]
    shapes.append(_text(edge, HEIGHT - 3, translated(say("Moves played"), language), "end"))
    for outlook, group in groupby(points, key=lambda point: point.outlook):
        if outlook == "winnable":
            numbers = [point.number for point in group]
            span = f"M{x(numbers[0])} {OUTLOOK_ROW}H{x(numbers[-1])}"
            shapes.append(h("path", d=span, stroke=BLUE, stroke_width=2))
    numbers = [-1, *(point.number for point in points), last + 1]
    size = 2.5 if width / len(points) >= 7 else 1.5
    labelled = -LEFT
    for before, point, after in zip(numbers, points, numbers[2:], strict=False):
        left = x((before + point.number) / 2)
        breadth = max(round(x((point.number + after) / 2) - left, 1), 1)
        at, is_noted = x(point.number), point.number in noted
        mark = [_sign(at, OUTLOOK_ROW, point.outlook, 4 if is_noted else size, is_noted)]
        if is_noted and at - labelled >= 6 * len(str(point.number)) + 2:
            mark.append(_text(at, OUTLOOK_ROW - 7, str(point.number), "middle"))
            labelled = round(at)
        title = h("title", translated(_caption(point), language))
        top, height = OUTLOOK_ROW - 8, BOTTOM - OUTLOOK_ROW + 12
        target = h("rect", x=left, y=top, width=breadth, height=height, fill="transparent")
        drawn = h("g", _bars(left, breadth, point), mark, pointer_events="none")
        shapes.append(h("g", title, target, drawn, data_number=str(point.number)))
    ends = map(_caption, dict.fromkeys((points[0], points[-1])))
    name = paragraph(
        say("The outlook, the best win found and the free room after each move."), *ends
    )
    box = {"xmlns": XMLNS, "viewBox": f"0 0 {width} {HEIGHT}", "width": "100%", "role": "img"}
    name = translated(name, language)
    return h("svg", shapes, **box, aria_label=name, font_family="sans-serif", font_size=10)


def _totals(
    points: Sequence[Point],
    noted: Mapping[int, int],
    par: int | None,
    x: Callable[[float], float],
    language: str,
) -> list[Markup]:
    """A line that rises at each move with a cost, more boldly where there is a note."""
    known = [(point.number, point.total) for point in points if point.total is not None]
    if not known:
        return []
    low = min(known[0][1], par or known[0][1])
    high, edge = max(known[-1][1], par or 0, low + LEAST_RISE), x(points[-1].number + 0.5)

    def y(total: int) -> float:
        return round(TOTALS_BOTTOM - (TOTALS_BOTTOM - TOTALS_TOP) * (total - low) / (high - low), 1)

    def line(first: int, last: int, **paint: str) -> Markup:
        way = "L".join(f"{x(n)} {y(total)}" for n, total in known if first <= n <= last)
        return h("path", d=f"M{way}", fill="none", stroke_linecap="round", **paint)

    step, end = _tick_step(high - low, 5), known[-1][0]
    ticks = range(low + -low % step, high + 1, step)
    best, at_par = translated((say("best win found"), say("par")), language)
    blue, dashed = (
        {"stroke": BLUE, "stroke_width": "2"},
        {"stroke": GREY, "stroke_dasharray": "4 3"},
    )
    shapes = [shape for tick in ticks for shape in _grid_line(y(tick), edge, str(tick), 0.15)]
    shapes += _line_legend(LEFT, best, blue)
    if par:
        shapes.append(h("path", d=f"M{LEFT} {y(par)}H{edge}", **dashed))
        shapes += _line_legend(LEFT + 5 + _legend_width(best), at_par, dashed)
    shapes.append(line(0, end, **blue, data_totals=""))
    bold = {"stroke": AMBER, "stroke_width": "4", "data_noted": ""}
    return shapes + [line(first - 1, last, **bold) for first, last in noted.items() if last <= end]


def _grid_line(y: float, edge: float, label: str, opacity: float) -> list[Markup]:
    line = h("path", d=f"M{LEFT} {y}H{edge}", stroke="currentColor", opacity=opacity)
    return [line, _text(LEFT - 4, y + 3.5, label, "end")]


def _line_legend(x: float, meaning: str, paint: Mapping[str, str]) -> list[Markup]:
    sample = h("path", d=f"M{x} {TOTALS_TOP - 13}h11", **paint)
    return [sample, _text(x + 15, TOTALS_TOP - 10, meaning)]


def _y(room: int) -> float:
    return round(BOTTOM - (BOTTOM - TOP) * min(room, MOST_ROOM) / MOST_ROOM, 1)


def _tick_step(span: int, most_ticks: int) -> int:
    steps = (digit * int(10**power) for power in range(12) for digit in (1, 2, 5))
    return next(step for step in steps if span <= step * most_ticks)


def _text(x: float, y: float, text: str, anchor: str = "start") -> Markup:
    return h("text", text, x=x, y=y, text_anchor=anchor, fill="currentColor")


def _caption(point: Point) -> str:
    outlook = say_as("a game", "won") if point.home == 52 else _OUTLOOKS[point.outlook]
    if point.number:
        verdict = say("After move {number}: {outlook}.", number=point.number, outlook=outlook)
    else:
        verdict = say("At the start: {outlook}.", outlook=outlook)
    if point.home == 52:
        return verdict
    best = point.total and say("Best win found: {moves} in all.", moves=point.total)
    cells, columns = point.room
    room = say(
        "Empty cells: {cells}. Empty columns: {columns}. Cards home: {home}.",
        cells=cells,
        columns=columns,
        home=point.home,
    )
    return paragraph(verdict, best or None, room)


def _bars(left: float, breadth: float, point: Point) -> list[Markup]:
    cells, columns = point.room
    gap = min(breadth / 8, 4)
    return [
        _bar(left + gap, _y(high), breadth - 2 * gap, _y(low) - _y(high), is_column)
        for low, high, is_column in ((0, cells, False), (cells, cells + columns, True))
        if high > low
    ]


def _bar(x: float, y: float, width: float, height: float, is_column: bool) -> Markup:
    """Cells are pale and columns solid, so that colour is not needed to tell them apart."""
    paint = {"fill": BLUE} if is_column else {"fill": GREY, "fill_opacity": "0.55"}
    return h("path", d=f"M{x:g} {y:g}h{width:g}v{height:g}h-{width:g}z", **paint)


def _sign(x: float, y: float, outlook: str, size: float, is_noted: bool = False) -> Markup:
    """Each outlook has its own shape, so that colour is not needed to tell them apart."""
    if outlook == "winnable":
        return h("circle", cx=x, cy=y, r=size, fill=AMBER if is_noted else BLUE)
    if outlook == "unknown":
        return h("circle", cx=x, cy=y, r=size, fill="none", stroke=GREY)
    side = 2 * size
    cross = f"M{x - size:g} {y - size:g}l{side} {side}m0 -{side}l-{side} {side}"
    return h("path", d=cross, stroke=RED, stroke_width=1.5)


def _legends(outlooks: Collection[str], language: str) -> list[Markup]:
    shapes, x = [], LEFT
    for outlook, meaning in translated(_OUTLOOKS, language).items():
        if outlook in outlooks:
            shapes += [_sign(x + 3, 7, outlook, 3), _text(x + 10, 10, meaning)]
            x += _legend_width(meaning)
    cells, columns = translated((say("empty cells"), say("empty columns")), language)
    for x, meaning in ((LEFT, cells), (LEFT + _legend_width(cells), columns)):
        shapes += [_bar(x, TOP - 14, 7, 7, meaning == columns), _text(x + 10, TOP - 7, meaning)]
    return shapes


def _legend_width(meaning: str) -> int:
    return round(23 + 5 * width_in_letters(meaning))
