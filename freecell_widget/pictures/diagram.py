"""A position in as few bytes as HTML allows, for a page that holds many. It needs DIAGRAM_STYLE.

It is laid out as the SVG is, so that the same arrows and marks fit over it.
"""

from collections.abc import Sequence
from functools import cache
from itertools import zip_longest

from .markup import Markup, h, joined
from .position import EDGE, FAN, GAP, HEIGHT, WIDTH, ColumnCodes, Places, card_label, look, top_row
from .position_svg import NAME_HEIGHT, drawing_svg

# A red card is an <i>, a black one a <b>, and a pile a <p>.
DIAGRAM_STYLE = f"""
.fc-diagram{{container-type:inline-size;position:relative;max-width:390px;background:#fff;
border-radius:8px;color:#444;break-inside:avoid;direction:ltr;
--unit:calc(100cqw / (var(--across)*{WIDTH + GAP} + {GAP}))}}
.fc-diagram>div{{display:flex;justify-content:center;align-items:start;counter-reset:pile;
gap:calc(var(--unit)*{GAP});padding-bottom:calc(var(--unit)*{GAP});
font:bold calc(var(--unit)*18)/calc(var(--unit)*{FAN - 1}) sans-serif}}
.fc-diagram>div:first-child{{padding-top:calc(var(--unit)*{GAP // 2})}}
.fc-diagram>div>p{{width:calc(var(--unit)*{WIDTH});margin:0;counter-increment:pile}}
.fc-diagram p::before{{content:counter(pile);display:block;text-align:center;
font:calc(var(--unit)*12)/calc(var(--unit)*{NAME_HEIGHT}) sans-serif}}
.fc-diagram>:first-child p::before{{content:counter(pile,lower-alpha)}}
.fc-diagram>:first-child :is(p:empty,p:nth-last-child(-n+4))::before{{visibility:hidden}}
.fc-diagram p>*{{display:block;box-sizing:border-box;height:calc(var(--unit)*{FAN});
padding-left:7%;border:1px solid {EDGE};border-bottom-width:0;border-radius:4px 4px 0 0;
font:inherit;text-align:left;color:{look("AS", "")[1]}}}
.fc-diagram p>i{{color:{look("AH", "")[1]}}}
.fc-diagram p>span{{border-style:dashed;color:#666}}
.fc-diagram p>:last-child{{height:calc(var(--unit)*{HEIGHT});border-width:1px;border-radius:4px}}
.fc-diagram>svg{{position:absolute;top:0;left:0;width:100%;height:auto}}
.fc-output:has(>style) .fc-diagram{{display:block!important}}
.fc-output:has(>style) .fc-diagram+pre{{display:none}}
"""


def diagram_html(
    columns: ColumnCodes,
    cells: Places,
    foundations: Places,
    arrows: Sequence[tuple[str, str]] = (),
    marks: Sequence[str] = (),
    *,
    in_a_cell: bool,
) -> Markup:
    """A cell's output may lose its style sheet. It then shows the cards as text."""
    row = top_row(cells, foundations)
    top = h("div", (h("p", place and _place(*place)) for place in row))
    fans = h("div", (h("p", map(_place, column) if column else _place(None)) for column in columns))
    drawn = drawing_svg(columns, cells, foundations, arrows, marks) if arrows or marks else None
    style = f"--across:{len(row)}" + ";display:none" * in_a_cell
    diagram = h("div.fc-diagram", top, fans, drawn, style=style)
    return joined([diagram, in_a_cell and _as_text(columns, cells, foundations)])


def _as_text(columns: ColumnCodes, cells: Places, foundations: Places) -> Markup:
    top = [joined(it and ["[", _word(it[0]), "]"]) for it in top_row(cells, foundations)]
    names = [joined(str(number)) for number, _ in enumerate(columns, 1)]
    rows = zip_longest(*(map(_word, column) for column in columns), fillvalue="")
    text = "\n".join("\t".join(row).rstrip() for row in (top, (), names, *rows))
    return h("pre", Markup(text), style="margin:1em 0")


@cache
def _word(card: str | None) -> Markup:
    label = card_label(card) if card else " "
    return h("span", label, style="color:#d33") if card and card[1] in "DH" else joined(label)


@cache
def _place(card: str | None, sign: str = "") -> Markup:
    return h("i" if card[1] in "DH" else "b", card_label(card)) if card else h("span", sign)
