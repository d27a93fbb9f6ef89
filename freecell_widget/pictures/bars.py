"""A row of bars as SVG. It has no words, and stretches to the size that it is given."""

from collections.abc import Sequence

from .chart import GREY
from .markup import XMLNS, Markup, h

# However few the bars are, none is wider than this share of the row.
FEWEST_PLACES = 12
STUB = 7  # of 100


def bars_svg(values: Sequence[float | None], top: float, colour: str) -> Markup:
    """A value of `top` fills the height. A zero is a grey stub, and None leaves a gap."""
    shapes = []
    for index, value in enumerate(values):
        if value is not None:
            height = round(max(100 * min(value / top, 1), 2 * STUB)) if value else STUB
            paint = {"fill": colour} if value else {"fill": GREY, "opacity": "0.6"}
            shapes.append(h("rect", x=10 * index, y=100 - height, width=8, height=height, **paint))
    box = {"viewBox": f"0 0 {10 * max(len(values), FEWEST_PLACES)} 100", "xmlns": XMLNS}
    style = "display:block;width:100%;height:26px"
    return h("svg", shapes, aria_hidden="true", preserveAspectRatio="none", style=style, **box)
