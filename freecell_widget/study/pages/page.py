"""A study as HTML that needs no kernel: the viewer, and the paper form that stands in for it."""

import json
from functools import cache
from html import escape
from pathlib import Path

from ...base.files import marked_kind
from ...engine.position import Position, card_names
from ...language.catalogues import ENGLISH, for_the_page, translated
from ...language.sentences import say
from ...pictures.diagram import DIAGRAM_STYLE, diagram_html
from ...pictures.position import position_html
from ...pictures.text import text_html
from ..comments import Comment
from ..text.tags import Tags
from ..tree import Node, reading_order
from .paper import Draw, paper_html
from .viewer import describe_study

_STATIC = Path(__file__).parents[2] / "widget" / "static"
PAGE = marked_kind("a study's page", rb'<!DOCTYPE html>.*?<main><div class="freecell-study ')


def page_html(root: Node, tags: Tags, language: str = ENGLISH) -> str:
    """A whole document."""
    title = escape(translated(_title(tags), language))
    return (
        f'<!DOCTYPE html><html lang="{language}"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<title>{title}</title><link rel="icon" href="data:,"></head><body class="fc-page">'
        f"<main>{_study_html(root, tags, language, 'h1', _diagram)}</main></body></html>\n"
    )


def output_html(root: Node, tags: Tags, language: str = ENGLISH) -> str:
    """For a cell's output. A page may hold several, and may strip their scripts and styles."""
    return _study_html(root, tags, language, "p", _diagram_and_plain_picture)


def _study_html(root: Node, tags: Tags, language: str, heading: str, draw: Draw) -> str:
    entries = reading_order(root)
    study = translated(describe_study(entries), language) | {"catalogue": for_the_page(language)}
    data = json.dumps(study, ensure_ascii=False, separators=(",", ":"))
    data = data.replace("<", "\\u003c")  # so that no text can end the script
    title = text_html(translated(_title(tags), language), "b")
    if tags.title and tags.deal:
        title += " " + text_html(translated(_deal(tags), language), "small")
    return (
        '<div class="freecell-study tex2jax_ignore mathjax_ignore">'
        f"<style>{_built('viewer.css')}{DIAGRAM_STYLE}</style>"
        f'<{heading} class="fc-study-title">{title}</{heading}>'
        f'<div class="fc-paper">{paper_html(entries, draw, language)}</div>'
        f'<script type="application/json">{data}</script>'
        f"<script>{_built('viewer.js')}</script></div>"
    )


def _title(tags: Tags) -> str:
    return tags.title or (_deal(tags) if tags.deal else say("A FreeCell study"))


def _deal(tags: Tags) -> str:
    return say("Deal {deal}", deal=tags.deal)


def _diagram(position: Position, comment: Comment) -> str:
    return diagram_html(*card_names(position), comment.arrows, comment.marks)


def _diagram_and_plain_picture(position: Position, comment: Comment) -> str:
    """An untrusted notebook drops the style sheet, which would swap the two."""
    return (
        f'<div class="fc-styled" style="display:none">{_diagram(position, comment)}</div>'
        + position_html(*card_names(position))
    )


@cache
def _built(name: str) -> str:
    return (_STATIC / name).read_text(encoding="utf-8")
