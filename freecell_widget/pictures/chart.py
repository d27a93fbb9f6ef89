"""The distance to a win after each move, as SVG."""

from collections.abc import Collection, Sequence
from itertools import groupby
from typing import NamedTuple

WIDTH, HEIGHT = 480, 150
LEFT, TOP, BOTTOM = 30, 26, 120
# Mid-tones, with a contrast of 3 to 1 against both white and near-black.
BLUE, AMBER, RED, GREY = "#2f86d6", "#c47a00", "#e5484d", "#858b92"


class Point(NamedTuple):
    """The position after move `number`. It has a distance only if it is "winnable"."""

    number: int
    outlook: str
    distance: int | None


def chart_svg(points: Sequence[Point], noted: Collection[int] = (), width: int = WIDTH) -> str:
    """Points in order from move 0. The moves in `noted` are marked out and numbered."""
    last, edge = max(points[-1].number, 1), width - 12
    highest = max(point.distance or 0 for point in points)
    y_step = _tick_step(highest, 4)
    # Room above the curve for the row of positions that have no distance.
    ceiling = highest + highest // 4 + 1

    def x(number: float) -> float:
        return round(LEFT + (edge - LEFT) * number / last, 1)

    def y(distance: int | None) -> float:
        return TOP if distance is None else round(BOTTOM - (BOTTOM - TOP) * distance / ceiling, 1)

    shapes = [_text(2, 11, "Moves to a win", "start"), _text(edge, 147, "Moves played", "end")]
    for tick in range(0, ceiling, y_step):
        shapes += [
            f'<path d="M{LEFT} {y(tick)}H{edge}" stroke="currentColor" '
            f'opacity="{0.15 if tick else 0.6}"/>',
            _text(LEFT - 6, y(tick) + 3.5, str(tick), "end"),
        ]
    x_ticks = range(0, points[-1].number + 1, _tick_step(last, width // 50))
    shapes += [_text(x(tick), BOTTOM + 14, str(tick), "middle") for tick in x_ticks]
    for outlook, stretch in groupby(points, key=lambda point: point.outlook):
        path = " ".join(f"{x(point.number)},{y(point.distance)}" for point in stretch)
        if outlook == "winnable":
            shapes.append(
                f'<polyline points="{path}" fill="none" stroke="{BLUE}" stroke-width="2" '
                'stroke-linejoin="round"/>'
            )
    shapes.append(_legend({point.outlook for point in points}))
    radius = 2.5 if len(points) <= 60 else 1.5
    for index, point in enumerate(points):
        left = x((points[max(index - 1, 0)].number + point.number) / 2)
        right = x((points[min(index + 1, len(points) - 1)].number + point.number) / 2)
        mark = _mark(x(point.number), y(point.distance), point, radius, point.number in noted)
        shapes.append(
            f'<g data-number="{point.number}"><title>{_caption(point)}</title>'
            f'<rect x="{left}" y="{TOP - 8}" width="{max(round(right - left, 1), 1)}" '
            f'height="{BOTTOM - TOP + 12}" fill="transparent"/>{mark}</g>'
        )
    summary = f"Moves to a win after each move. {_caption(points[0])}."
    if len(points) > 1:
        summary += f" {_caption(points[-1])}."
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {HEIGHT}" width="100%" '
        f'role="img" aria-label="{summary}" font-family="sans-serif" font-size="10">'
        f"{''.join(shapes)}</svg>"
    )


def _tick_step(span: int, most_ticks: int) -> int:
    steps = (digit * int(10**power) for power in range(12) for digit in (1, 2, 5))
    return next(step for step in steps if span <= step * most_ticks)


def _text(x: float, y: float, text: str, anchor: str) -> str:
    return f'<text x="{x:g}" y="{y:g}" text-anchor="{anchor}" fill="currentColor">{text}</text>'


def _caption(point: Point) -> str:
    when = f"After move {point.number}" if point.number else "At the start"
    if point.distance is None:
        return f"{when}: {'cannot be won' if point.outlook == 'unwinnable' else 'not known'}"
    return f"{when}: {point.distance} to go" if point.distance else f"{when}: won"


def _mark(x: float, y: float, point: Point, radius: float, noted: bool) -> str:
    mark = _sign(x, y, point.outlook, 4 if noted else radius, AMBER if noted else BLUE)
    if not noted:
        return mark
    label_y = y + 15 if point.distance is None else y - 7
    return f'{mark}<g pointer-events="none">{_text(x, label_y, str(point.number), "middle")}</g>'


def _sign(x: float, y: float, outlook: str, size: float, color: str) -> str:
    """Each outlook has its own shape, so that colour is not needed to tell them apart."""
    if outlook == "winnable":
        return f'<circle cx="{x}" cy="{y}" r="{size}" fill="{color}"/>'
    if outlook == "unknown":
        return f'<circle cx="{x}" cy="{y}" r="{size}" fill="none" stroke="{GREY}"/>'
    side = 2 * size
    return (
        f'<path d="M{x - size:g} {y - size:g}l{side} {side}m0 -{side}l-{side} {side}" '
        f'stroke="{RED}" stroke-width="1.5"/>'
    )


def _legend(outlooks: Collection[str]) -> str:
    entries = [("unwinnable", "cannot be won"), ("unknown", "not known")]
    shown = [entry for entry in entries if entry[0] in outlooks]
    return "".join(
        _sign(5 + 88 * index, 144, outlook, 3, BLUE) + _text(12 + 88 * index, 147, meaning, "start")
        for index, (outlook, meaning) in enumerate(shown)
    )
