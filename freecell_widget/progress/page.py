"""All that Progress shows, as plain data for the board, and as HTML for a notebook."""

from html import escape
from typing import NamedTuple

from ..language.sentences import say
from .charts import Chart, chart_groups
from .examining import Examined
from .weakness import Case, cases_in, kind_of, weakness_in
from .words import advice_text, case_title, findings_text, headline, mistake_text, record_text

MOST_EXAMPLES = 3


class Example(NamedTuple):
    game: str  # its id
    title: str
    text: str
    svg: str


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
    texts = [findings_text(games, weakness), advice_text(weakness), record_text(games)]
    shown = [
        case
        for case in cases_in(games, weakness)
        if (kind_of(case.mistake) == weakness if weakness else case.mistake.blame)
    ]
    return Page(
        headline(examined, weakness),
        [] if examined.waiting else list(filter(None, texts)),
        [] if examined.waiting else [_example(case) for case in shown[:MOST_EXAMPLES]],
        chart_groups(games),
        say("Each bar is one game, and the latest is on the right."),
    )


def page_html(page: Page) -> str:
    paragraphs = "".join(f"<p>{escape(text)}</p>" for text in page.paragraphs)
    examples = "".join(
        f'<figure style="margin:0;width:290px">{_fitted(it.svg)}'
        f"<figcaption><b>{escape(it.title)}</b><br>{escape(it.text)}</figcaption></figure>"
        for it in page.examples
    )
    charts = "".join(
        f"<p><b>{escape(heading)}</b></p>{''.join(map(_chart_html, rows))}"
        for heading, rows in page.charts
    )
    legend = f"<p><small>{escape(page.legend)}</small></p>" if charts else ""
    return (
        f'<div style="max-width:920px"><h3>{escape(page.headline)}</h3>{paragraphs}'
        f'<div style="display:flex;flex-wrap:wrap;gap:14px;margin-bottom:1em">{examples}</div>'
        f'<div style="max-width:560px">{legend}{charts}</div></div>'
    )


def _example(case: Case) -> Example:
    mistake = case.mistake
    picture = mistake.position.picture(arrows=[mistake.played[0].move])
    return Example(case.game.id, case_title(case), mistake_text(mistake), picture.svg)


def _fitted(svg: str) -> str:
    return svg.replace("<svg ", '<svg style="width:100%;height:auto" ', 1)


def _chart_html(chart: Chart) -> str:
    return (
        '<div style="display:flex;justify-content:space-between;gap:1em">'
        f"<span>{escape(chart.title)}</span><span>{escape(chart.figure)}</span></div>"
        f'<div style="margin-bottom:6px">{chart.svg}</div>'
    )
