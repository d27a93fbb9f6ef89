"""All that Progress shows, as plain data for the board, and as HTML for a notebook."""

from typing import NamedTuple

from ..engine.moves import notation_of
from ..language.sentences import say
from ..pictures.markup import Markup, cell_output, h
from .charts import Chart, chart_groups
from .examining import Examined
from .weakness import Case, cases_in, kind_of, weakness_in
from .words import advice_text, case_title, findings_text, headline, mistake_text, record_text

MOST_EXAMPLES = 3
_EXAMPLES_STYLE = "display:flex;flex-wrap:wrap;gap:14px;margin-bottom:1em"


class Example(NamedTuple):
    game: str  # its id
    title: str
    text: str
    svg: str
    before: str  # the moves that lead to it
    move: str


class Page(NamedTuple):
    headline: str
    paragraphs: list[str]
    examples: list[Example]
    charts: list[tuple[str, list[Chart]]]
    legend: str


def page_of(examined: Examined) -> Page:
    """While games are waiting, it names no weakness, since they may change it."""
    games = examined.games
    weakness = None if examined.waiting else weakness_in(games)
    texts = [findings_text(games, weakness), advice_text(games, weakness), record_text(games)]
    shown = [it for it in cases_in(games, weakness) if weakness in (None, kind_of(it.mistake))]
    return Page(
        headline(examined, weakness),
        [] if examined.waiting else list(filter(None, texts)),
        [] if examined.waiting else [_example(case) for case in shown[:MOST_EXAMPLES]],
        chart_groups(games),
        say("Each bar is one game, and the latest is on the right."),
    )


def page_html(page: Page) -> str:
    examples = h("div", map(_example_html, page.examples), style=_EXAMPLES_STYLE)
    legend = h("p", h("small", page.legend)) if page.charts else None
    groups = ((h("p", h("b", heading)), map(_chart_html, rows)) for heading, rows in page.charts)
    charts = h("div", legend, groups, style="max-width:560px")
    words = h("h3", page.headline), (h("p", text) for text in page.paragraphs)
    return cell_output("div", words, examples, charts, style="max-width:920px")


def _example(case: Case) -> Example:
    mistake = case.mistake
    picture = mistake.position.picture(arrows=[mistake.played[0].move])
    before, move = notation_of(turn.move for turn in mistake.before), str(mistake.played[0].move)
    return Example(case.game.id, case_title(case), mistake_text(mistake), picture.svg, before, move)


def _example_html(it: Example) -> Markup:
    fitted = Markup(it.svg.replace("<svg ", '<svg style="width:100%;height:auto" ', 1))
    caption = h("figcaption", h("b", it.title), h("br"), it.text)
    return h("figure", fitted, caption, style="margin:0;width:290px")


def _chart_html(chart: Chart) -> tuple[Markup, Markup]:
    apart = "display:flex;justify-content:space-between;gap:1em"
    words = h("div", h("span", chart.title), h("span", chart.figure), style=apart)
    return words, h("div", chart.svg, style="margin-bottom:6px")
