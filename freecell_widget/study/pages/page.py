"""A study as HTML that needs no kernel: the viewer, and the paper form that stands in for it."""

from functools import cache
from pathlib import Path

from ...base.files import marked_kind
from ...language.catalogues import ENGLISH, for_the_page, translated
from ...language.sentences import say
from ...pictures.diagram import DIAGRAM_STYLE
from ...pictures.markup import Markup, cell_output, h, json_html, text_html, whole_page
from ..text.tags import Tags
from ..tree import Node, reading_order
from .paper import paper_html
from .viewer import describe_study

_STATIC = Path(__file__).parents[2] / "widget" / "static"
PAGE = marked_kind("a study's page", rb'<!DOCTYPE html>.*?<main><div class="freecell-study ')


def page_html(root: Node, tags: Tags, language: str = ENGLISH) -> str:
    return whole_page(_title(tags), language, _study_html(root, tags, language, in_a_cell=False))


def output_html(root: Node, tags: Tags, language: str = ENGLISH) -> str:
    """For a cell's output. A page may hold several, and may strip their scripts and styles."""
    return _study_html(root, tags, language, in_a_cell=True)


def _study_html(root: Node, tags: Tags, language: str, *, in_a_cell: bool) -> Markup:
    entries = reading_order(root)
    study = translated(describe_study(entries), language) | {"catalogue": for_the_page(language)}
    deal = tags.title and tags.deal and [" ", text_html("small", _deal(tags), language)]
    heading = "p" if in_a_cell else "h1"
    return cell_output(
        "div.freecell-study",
        h(f"{heading}.fc-study-title", text_html("b", _title(tags), language), deal or None),
        h("div.fc-paper", paper_html(entries, language, in_a_cell)),
        h("script", json_html(study), type="application/json"),
        h("script", Markup(_built("viewer.js"))),
        sheet=_built("viewer.css") + DIAGRAM_STYLE,
    )


def _title(tags: Tags) -> str:
    return tags.title or (_deal(tags) if tags.deal else say("A FreeCell study"))


def _deal(tags: Tags) -> str:
    return say("Deal {deal}", deal=tags.deal)


@cache
def _built(name: str) -> str:
    return (_STATIC / name).read_text(encoding="utf-8")
