from xml.etree import ElementTree

from hypothesis import given
from hypothesis import strategies as st

from freecell_widget.pictures.chart import HEIGHT, WIDTH, Point, chart_svg

SVG = "{http://www.w3.org/2000/svg}"


@st.composite
def games(draw):
    distances = draw(st.lists(st.integers(0, 10_000), max_size=30))
    outlooks = draw(st.lists(st.sampled_from(["unknown", "unwinnable"]), min_size=1, max_size=5))
    stride = draw(st.sampled_from([1, 50]))
    states = [("winnable", distance) for distance in distances] + [(it, None) for it in outlooks]
    return [Point(number * stride, *state) for number, state in enumerate(states)]


def marks_of(svg):
    groups = ElementTree.fromstring(svg).iter(f"{SVG}g")
    return {int(g.get("data-number")): g for g in groups if g.get("data-number")}


@given(games(), st.sampled_from([240, WIDTH]))
def test_every_point_has_a_hit_area_inside_the_picture(points, width):
    marks = marks_of(chart_svg(points, width=width))
    assert list(marks) == [point.number for point in points]
    for mark in marks.values():
        area = {name: float(mark.find(f"{SVG}rect").get(name)) for name in ("x", "width")}
        assert 0 <= area["x"] < area["x"] + area["width"] <= width
        assert all(0 < float(dot.get("cy")) < HEIGHT for dot in mark.iter(f"{SVG}circle"))


def test_it_scales_and_has_a_name_and_takes_the_colour_of_its_page():
    root = ElementTree.fromstring(chart_svg([Point(0, "winnable", 30), Point(1, "unknown", None)]))
    assert (root.get("viewBox"), root.get("width")) == (f"0 0 {WIDTH} {HEIGHT}", "100%")
    assert root.get("role") == "img"
    assert "At the start: 30 to go. After move 1: not known." in root.get("aria-label")
    assert {text.get("fill") for text in root.iter(f"{SVG}text")} == {"currentColor"}


def test_a_longer_way_is_drawn_higher_and_a_noted_move_is_numbered():
    points = [Point(0, "winnable", 2), Point(1, "winnable", 5), Point(2, "winnable", 0)]
    marks = marks_of(chart_svg(points, noted={1}))
    heights = [-float(mark.find(f"{SVG}circle").get("cy")) for mark in marks.values()]
    assert heights[2] < heights[0] < heights[1]
    labels = [[text.text for text in mark.iter(f"{SVG}text")] for mark in marks.values()]
    assert labels == [[], ["1"], []]
