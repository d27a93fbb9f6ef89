import re
from xml.etree import ElementTree

from hypothesis import given
from hypothesis import strategies as st

from freecell_widget.pictures.chart import HEIGHT, WIDTH, Point, chart_svg

SVG = "{http://www.w3.org/2000/svg}"


@st.composite
def games(draw):
    outlooks = st.sampled_from(["winnable", "unknown", "unwinnable"])
    rooms = st.tuples(st.integers(0, 7), st.integers(0, 8))
    states = draw(st.lists(st.tuples(outlooks, st.integers(0, 52), rooms), min_size=1, max_size=30))
    stride = draw(st.sampled_from([1, 50]))
    return [Point(number * stride, *state) for number, state in enumerate(states)]


def marks_of(svg):
    groups = ElementTree.fromstring(svg).iter(f"{SVG}g")
    return {int(g.get("data-number")): g for g in groups if g.get("data-number")}


@given(games(), st.sampled_from([240, WIDTH]))
def test_every_point_has_a_hit_area_inside_the_picture(points, width):
    marks = marks_of(chart_svg(points, {}, width=width))
    assert list(marks) == [point.number for point in points]
    for mark in marks.values():
        area = {name: float(mark.find(f"{SVG}rect").get(name)) for name in ("x", "width")}
        assert 0 <= area["x"] < area["x"] + area["width"] <= width
        assert all(0 < float(dot.get("cy")) < HEIGHT for dot in mark.iter(f"{SVG}circle"))


def test_it_scales_and_has_a_name_and_takes_the_colour_of_its_page():
    points = [Point(0, "winnable", 0, (4, 0)), Point(1, "unknown", 2, (3, 1))]
    root = ElementTree.fromstring(chart_svg(points, {}))
    assert (root.get("viewBox"), root.get("width")) == (f"0 0 {WIDTH} {HEIGHT}", "100%")
    assert root.get("role") == "img"
    assert root.get("aria-label").endswith(
        "After move 1: not known. Empty cells: 3. Empty columns: 1. Cards home: 2."
    )
    assert {text.get("fill") for text in root.iter(f"{SVG}text")} == {"currentColor"}


def test_more_room_is_drawn_higher_and_a_noted_move_is_numbered():
    rooms = [(2, 0), (1, 0), (2, 1)]
    points = [Point(number, "winnable", 0, room) for number, room in enumerate(rooms)]
    marks = marks_of(chart_svg(points, {1: 1})).values()
    bars = [[re.search(r"v([\d.]+)", it.get("d")) for it in m.iter(f"{SVG}path")] for m in marks]
    heights = [[round(float(bar[1]) / float(bars[1][0][1])) for bar in stack] for stack in bars]
    assert heights == [[2], [1], [2, 1]]
    labels = [[text.text for text in mark.iter(f"{SVG}text")] for mark in marks]
    assert labels == [[], ["1"], []]


def test_the_line_of_totals_rises_with_each_cost_and_ends_where_no_win_is_known():
    totals = [30, 30, 33, 34, None]
    points = [Point(n, "winnable", 0, (4, 0), total) for n, total in enumerate(totals)]
    root = ElementTree.fromstring(chart_svg(points, {2: 3}, par=31))

    def heights(name):
        (path,) = (it for it in root.iter(f"{SVG}path") if name in it.attrib)
        return [-float(y) for y in re.findall(r" ([\d.]+)", path.get("d"))]

    line = heights("data-totals")
    assert [round((y - line[0]) / (line[3] - line[2])) for y in line] == [0, 0, 3, 4]
    assert heights("data-noted") == line[1:]
    assert "Best win found: 33 in all." in "".join(root.itertext())
