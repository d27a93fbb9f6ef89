"""A study as HTML that needs no kernel: the viewer, and the paper form that stands in for it."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from ...base.files import marked_kind
from ...base.warnings import warn
from ...base.words import listed
from ...language.catalogues import ENGLISH, for_the_page, translated
from ...language.sentences import say
from ...pictures.diagram import DIAGRAM_STYLE
from ...pictures.markup import Content, Markup, cell_output, h, json_html, text_html, whole_page
from ..chapter import Chapter
from ..tree import reading_order
from .paper import paper_html
from .questions import unanswered
from .viewer import describe_chapter

_STATIC = Path(__file__).parents[2] / "widget" / "static"
PAGE = marked_kind("a study's page", rb'<!DOCTYPE html>.*?<main><div class="freecell-study ')
# The scripts in a notebook's older outputs take any plain JSON for a study of their own kind.
_DATA = "application/vnd.freecell-chapters+json"


def page_html(title: str, chapters: Sequence[Chapter], language: str = ENGLISH) -> str:
    content = _study_html(title, chapters, language, in_a_cell=False)
    return whole_page(_headings(title, chapters)[0], language, content)


def output_html(title: str, chapters: Sequence[Chapter], language: str = ENGLISH) -> str:
    """For a cell's output. A page may hold several, and may strip their scripts and styles."""
    return _study_html(title, chapters, language, in_a_cell=True)


def warn_of_unanswered(chapters: Sequence[Chapter]) -> None:
    places = [
        (f"after move {it.played}" if it.played else "at the start")
        + (f" of chapter {number}" if chapters[1:] else "")
        for number, chapter in enumerate(chapters, 1)
        for it in unanswered(reading_order(chapter.root))
    ]
    if places:
        warn(
            f"The page shows a plain comment {listed(places)}, because the study has no answer "
            "to the question there. Mark the right move with !, or play on to the goal."
        )


def _study_html(title: str, chapters: Sequence[Chapter], language: str, in_a_cell: bool) -> Markup:
    names = [_name(it, number) for number, it in enumerate(chapters, 1)]
    has_several, described = len(chapters) > 1, []
    paper: list[Content] = [
        has_several and h("ol", (text_html("li", it, language) for it in names))
    ]
    for name, chapter in zip(names, chapters, strict=True):
        entries = reading_order(chapter.root)
        described.append(translated({"name": name, **describe_chapter(entries)}, language))
        paper.append(has_several and text_html("h2", name, language))
        paper.append(paper_html(entries, language, in_a_cell))
    first, *second = _headings(title, chapters)
    words = (
        text_html("b", first, language),
        [(" ", text_html("small", it, language)) for it in second],
    )
    data = {"chapters": described, "catalogue": for_the_page(language)}
    return cell_output(
        "div.freecell-study",
        h("div.fc-study-head", h("p.fc-study-title" if in_a_cell else "h1.fc-study-title", words)),
        h("div.fc-paper", paper),
        h("script", json_html(data), type=_DATA),
        h("script", Markup(_built("viewer.js"))),
        sheet=_built("viewer.css") + DIAGRAM_STYLE,
    )


def _headings(title: str, chapters: Sequence[Chapter]) -> list[str]:
    """The first is the page's title. An only chapter adds its own, and its deal."""
    tags = chapters[0].tags
    own = (
        []
        if chapters[1:]
        else [tags.title, say("Deal {deal}", deal=tags.deal) if tags.deal else ""]
    )
    return list(filter(None, [title, *own])) or [say("A FreeCell study")]


def _name(chapter: Chapter, number: int) -> str:
    return chapter.tags.title or say("Chapter {number}", number=number)


@cache
def _built(name: str) -> str:
    return (_STATIC / name).read_text(encoding="utf-8")
