"""A comparison as HTML, which needs no script."""

from collections.abc import Iterable, Sequence

from ...base.words import counted
from ...pictures.chart import BLUE
from ...pictures.markup import Content, Markup, cell_output, h
from ...play.results import Result
from ..batch import Deal
from .standings import PlayerRow, Surveys, gaps_of, won_by_only_some
from .words import (
    HEADINGS,
    cells_of,
    deal_name,
    deals_text,
    gap_text,
    key_text,
    remarks,
    replay_code,
)

MOST_GAPS_IN_SIGHT = 6
MOST_REPLAYS = 20

# The class is named twice to outweigh a notebook's own rules for tables.
_STYLE = f"""
.fc-compare.fc-compare table{{border-collapse:collapse;table-layout:auto;margin:0;font-size:13px}}
.fc-compare.fc-compare :is(th,td){{padding:4px 8px;max-width:none;text-align:right;
white-space:nowrap;vertical-align:top}}
.fc-compare.fc-compare :is(th:first-child,details th,details td){{text-align:left}}
.fc-compare.fc-compare :is(p,ul,.fc-wide){{margin:0 0 .6em;text-align:left}}
.fc-compare .fc-wide{{overflow-x:auto}}
.fc-compare summary{{cursor:pointer;display:list-item}}
.fc-compare.fc-compare pre{{margin:4px 0;width:30em;max-height:24em;overflow:auto;
white-space:pre-wrap;word-break:normal;user-select:all;-webkit-user-select:all}}
.fc-interval{{position:relative;display:inline-block;width:120px;height:10px;margin-left:8px;
background:#8883;print-color-adjust:exact}}
.fc-interval span{{position:absolute;height:100%;background:{BLUE}}}
.fc-interval span+span{{top:-2px;height:14px;width:2px;margin-left:-1px;background:currentColor}}
"""


def comparison_html(rows: Sequence[PlayerRow], surveys: Surveys, deals: Sequence[Deal]) -> Markup:
    parts = [
        _table(HEADINGS, map(_row, rows)),
        h("p", h("small", key_text(surveys))),
        [h("p", remark) for remark in remarks(surveys, deals)],
        _gaps(surveys),
        _differences(surveys, deals),
    ]
    return cell_output("div.fc-compare", parts, sheet=_STYLE)


def _table(headings: Iterable[str], rows: Iterable[Sequence[Content]]) -> Markup:
    head = h("tr", (h("th", heading, scope="col") for heading in headings))
    body = (
        h("tr", h("th", name, scope="row"), (h("td", cell) for cell in cells))
        for name, *cells in rows
    )
    return h("div.fc-wide", h("table", h("thead", head), h("tbody", body)), tabindex=0)


def _row(row: PlayerRow) -> list[Content]:
    name, won, rate, interval, *rest = cells_of(row)
    span = h("span", style=f"left:{row.low:.1%};width:{row.high - row.low:.1%}")
    tick = h("span", style=f"left:{row.won / row.played:.1%}") if row.played else None
    bar = h("span.fc-interval", span, tick, aria_hidden="true")
    return [h("bdi", name), won, rate, (interval, bar), *rest]


def _gaps(surveys: Surveys) -> Content:
    gaps = gaps_of(surveys)
    items = h("ul", (h("li", gap_text(gap)) for gap in gaps)) if gaps else None
    if len(gaps) <= MOST_GAPS_IN_SIGHT:
        return items
    real = sum(gap.is_more_than_chance for gap in gaps)
    summary = f"Of the {len(gaps)} pairs, the gap is more than chance in {real or 'none'}"
    return h("details", h("summary", summary), items)


def _differences(surveys: Surveys, deals: Sequence[Deal]) -> Content:
    if not (differing := won_by_only_some(surveys)):
        return None
    rows = (
        [deal_name(deals, index), *(_game(deals[index], it[index]) for it in surveys.values())]
        for index in differing[:MOST_REPLAYS]
    )
    rest = differing[MOST_REPLAYS:]
    return h(
        "details",
        h("summary", f"The {counted(len(differing), 'deal')} on which they differ"),
        h("p", "Open a game, and copy its code into a cell to replay it."),
        _table(["Deal", *surveys], rows),
        h("p", f"They differ on another {deals_text(deals, rest)}.") if rest else None,
    )


def _game(deal: Deal, result: Result) -> Markup:
    outcome = h("b", "won") if result.won else result.outcome.replace("_", " ")
    moves = f", {counted(result.move_count, 'move')}" if result.move_count else ""
    return h("details", h("summary", outcome, moves), h("pre", replay_code(deal, result)))
