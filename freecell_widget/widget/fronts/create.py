"""The Create page with My studies, and the editor that a study opens in. js/create/ draws them."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, TypedDict

from ...engine.deals import check_deal
from ...engine.position import Position
from ...language.sentences import say
from ...play.authoring.chapters import chapters_added
from ...records.editor import Editor
from ...records.kept_studies import StudyText
from ...records.my_studies import MyStudies
from ...records.results import Results
from ...study.study import Study, stored_study, study_of
from ...study.text.tags import Tags
from ...study.tree import Node
from ..contract import command, front
from ..stack import Cover, Menu, Stack
from .setup import Use, open_setup, present_position


@dataclass(eq=False)
class Create(Cover):
    """A page of the menu. What is chosen there becomes a study, or a chapter of the open one."""

    is_for_a_chapter: bool


class StudyListed(NamedTuple):
    version: str
    title: str
    when: str


class CreateShown(TypedDict):
    isForAChapter: bool
    studies: list[StudyListed]  # the newest first
    deleted: list[tuple[str, str]]  # the version and the title of each that can be brought back
    hasPastGames: bool


def write_study(stack: Stack, studies: MyStudies, study: Study) -> None:
    """Add it to My studies, unless it is there, and open it in the editor. Inside a change."""
    _edit(stack, studies.add(study), study)


def add_chapters(stack: Stack, study: Study) -> None:
    """To the end of the study that is on the board. Inside a change."""
    stack.writable.change_chapters(partial(chapters_added, study=study))
    stack.uncover()


def take_study(stack: Stack, studies: MyStudies, study: Study) -> None:
    """As a study, or as chapters if the Create page was opened for that. Inside a change."""
    if _is_for_a_chapter(stack):
        add_chapters(stack, study)
    else:
        write_study(stack, studies, study)


@front("editor", Editor)
def is_writing() -> bool:
    return True


@front("create", Create)
def describe_create(create: Create, studies: MyStudies, results: Results) -> CreateShown:
    return {
        "isForAChapter": create.is_for_a_chapter,
        "studies": [
            StudyListed(it.version, it.title, it.when.isoformat()) for it in studies.listed
        ],
        "deleted": studies.deleted,
        "hasPastGames": bool(results.entries),
    }


@command(fresh=False)
def open_create(stack: Stack, *, chapter: bool | None) -> None:
    """The list can change any study, so none stays open behind it."""
    if not chapter and any(isinstance(it, Editor) for it in stack.all):
        stack.tutor.leave()
        stack.close(Editor)
    stack.open(Menu())
    stack.open(Create(bool(chapter)))


@command(fresh=False)
def close_create(stack: Stack) -> None:
    if _is_for_a_chapter(stack):
        stack.uncover()
    else:
        stack.close(Create)


@command(fresh=False)
def begin_from_deal(_: Create, stack: Stack, studies: MyStudies, *, deal: int) -> None:
    start = Position.from_deal(check_deal(deal), rules=stack.session.saved.preferences.rules)
    take_study(stack, studies, study_of(Node(start), Tags(deal)))


@command(fresh=False)
def begin_from_past_game(
    _: Create, stack: Stack, studies: MyStudies, results: Results, *, game: str
) -> None:
    take_study(stack, studies, results.revisit(game).round.study)


@command(fresh=False)
def begin_from_text(_: Create, stack: Stack, studies: MyStudies, *, text: str) -> None:
    take_study(stack, studies, Study.parse(text))


@command(fresh=False)
def set_up(stack: Stack, studies: MyStudies) -> None:
    """It starts from the cards on the board, except for a new study that is begun on the menu."""
    is_on_menu = bool(stack.covers)
    if _is_for_a_chapter(stack) or (isinstance(stack.play, Editor) and not is_on_menu):
        use = Use(say("Add as a chapter"), partial(add_chapters, stack))
        open_setup(stack, present_position(stack), use)
    else:
        use = Use(say("Write a study"), partial(write_study, stack, studies))
        open_setup(stack, None if is_on_menu else present_position(stack), use)


@command(fresh=False)
def open_study(create: Create, stack: Stack, studies: MyStudies, *, version: str) -> None:
    kept = studies.find(version)
    if create.is_for_a_chapter:
        add_chapters(stack, stored_study(kept.text))
    else:
        _edit(stack, kept)


@command(fresh=False)
def rename_study(_: Create, studies: MyStudies, *, version: str, title: str) -> None:
    studies.rename(version, title)


@command(fresh=False)
def copy_study(_: Create, studies: MyStudies, *, version: str) -> None:
    studies.copy(version)


@command(fresh=False)
def delete_study(_: Create, studies: MyStudies, *, version: str) -> None:
    studies.delete(version)


@command(fresh=False)
def bring_back_study(studies: MyStudies, *, version: str) -> None:
    studies.bring_back(version)


def _edit(stack: Stack, kept: StudyText, known: Study | None = None) -> None:
    """`known` spares reading the text, if it is that study."""
    study = known if known and str(known) == kept.text else stored_study(kept.text)
    editor = Editor(stack.session.changes, stack.session.coach, study, kept.game)
    stack.keeper.studies.open(editor.round, kept)
    stack.open(editor)


def _is_for_a_chapter(stack: Stack) -> bool:
    return any(isinstance(it, Create) and it.is_for_a_chapter for it in stack.covers)
