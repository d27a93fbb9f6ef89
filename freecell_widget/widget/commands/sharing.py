"""Share: what is on the board as a file, a link or a text to paste."""

import textwrap
from typing import Literal, TypedDict

from ...base.errors import GameStateError
from ...course.classroom.worksheet import worksheet_page
from ...course.files.writing import write_lesson
from ...course.lesson import lesson_of
from ...engine.moves import notation_of
from ...engine.rules import Rules
from ...language.catalogues import translated
from ...language.sentences import say
from ...play.play import Play
from ...play.round import Round
from ...solver.slices import Search
from ...study.link import link_to
from ...study.pages.page import page_html
from ...study.study import MAX_MEGABYTES, Study, chapters_of
from ..contract import command, silent
from ..downloads import Download, WrittenFile, download, write_beside_the_notebook
from ..settings import Settings
from ..travels import Travels

ShareForm = Literal["study", "page", "lesson", "worksheet", "answers"]


class Copied(TypedDict):
    text: str
    treeVersion: int


@command(fresh=False)
def share(play: Play, settings: Settings, *, form: ShareForm) -> Search[Download]:
    return (yield from silent(_as_file(play.round.study, form, settings.language)))


@command(fresh=False)
def write_shared(play: Play, settings: Settings, *, form: ShareForm) -> Search[WrittenFile]:
    return write_beside_the_notebook((yield from share(play, settings, form=form)))


def _as_file(study: Study, form: ShareForm, language: str) -> Search[Download]:
    untitled = say("Deal {deal}", deal=study.deal) if study.deal else say("A FreeCell study")
    title = study.title or study.chapters[0].title or untitled

    def named(stem: str, ending: str, text: str) -> Download:
        return download(translated(stem, language), ending, text)

    if form == "study":
        if len(str(study).encode()) > MAX_MEGABYTES * 10**6:
            raise GameStateError(
                say("The study is too large: the limit is {size} MB.", size=MAX_MEGABYTES)
            )
        return named(title, ".txt", str(study))
    if form == "page":
        return named(title, ".html", page_html(study.title, chapters_of(study), language))
    lesson = yield from lesson_of(study, pages=True)
    if form == "lesson":
        return named(title, ".json", write_lesson(lesson.name, lesson.title, lesson.steps).decode())
    page = worksheet_page(lesson.title, lesson.steps, answers=form == "answers", language=language)
    if form == "answers":
        return named(say("{title} - with answers", title=title), ".html", page)
    return named(say("{title} - worksheet", title=title), ".html", page)


@command(fresh=False)
def copy(
    play: Play, travels: Travels, *, form: Literal["position", "game", "python", "study", "link"]
) -> Copied:
    return {"text": _as_text(play.round, form), "treeVersion": travels.tree_version}


def _as_text(current: Round, form: str) -> str:
    """The "position", the "game" as a solution, the game as "python", or its "study" or "link"."""
    if form == "link":
        return link_to(current.study)
    if form == "study":
        return str(current.study)
    if form == "position":
        return str(current.position)
    rows = textwrap.wrap(notation_of(turn.move for turn in current.history.line), 72)
    if form == "game":
        return "\n".join([f"#{current.deal}", *rows] if current.deal else rows) + "\n"
    rules = current.start.rules
    names = ["FreeCell", *["Position"] * (not current.deal), *["Rules"] * (rules != Rules())]
    start = repr(current.start)
    if current.deal:
        start = str(current.deal) if rules == Rules() else f"{current.deal}, rules={rules!r}"
    play = ['game.play("""', *rows, '""")'] if rows else []
    lines = [f"from freecell_widget import {', '.join(names)}", "", f"game = FreeCell({start})"]
    return "\n".join([*lines, *play, "game", ""])
