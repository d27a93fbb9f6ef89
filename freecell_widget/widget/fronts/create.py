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
from ...study.study import Study, stored_study, study_of
from ...study.text.tags import Tags
from ...study.tree import Node
from ..contract import command, front
from ..screen import Screen
from ..stack import Cover, Menu, Stack
from .games import past_game_named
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
    isKept: bool  # whether a file holds the studies


def my_studies(screen: Screen) -> MyStudies:
    return MyStudies(screen.keeper.studies, screen.settings.language)


def write_study(screen: Screen, study: Study) -> None:
    """Add it to My studies, unless it is there, and open it in the editor. Inside a change."""
    _edit(screen, my_studies(screen).add(study), study)


def add_chapters(screen: Screen, study: Study) -> None:
    """To the end of the study that is on the board. Inside a change."""
    screen.writable.change_chapters(partial(chapters_added, study=study))
    screen.stack.uncover()


def take_study(screen: Screen, study: Study) -> None:
    """As a study, or as chapters if the Create page was opened for that. Inside a change."""
    (add_chapters if _is_for_a_chapter(screen) else write_study)(screen, study)


@front("editor", Editor)
def is_writing() -> bool:
    return True


@front("create", Create)
def describe_create(create: Create, screen: Screen) -> CreateShown:
    studies = my_studies(screen)
    return {
        "isForAChapter": create.is_for_a_chapter,
        "studies": [
            StudyListed(it.version, it.title, it.when.isoformat()) for it in studies.listed
        ],
        "deleted": studies.deleted,
        "hasPastGames": bool(screen.results),
        "isKept": bool(screen.keeper.autosave or screen.journal),
    }


@command(fresh=False)
def open_create(stack: Stack, screen: Screen, *, chapter: bool | None) -> None:
    """The list can change any study, so none stays open behind it."""
    if not chapter and any(isinstance(it, Editor) for it in stack.all):
        screen.tutor.leave()
        stack.close(Editor)
    stack.open(Menu())
    stack.open(Create(bool(chapter)))


@command(fresh=False)
def close_create(stack: Stack, screen: Screen) -> None:
    if _is_for_a_chapter(screen):
        stack.uncover()
    else:
        stack.close(Create)


@command(fresh=False)
def begin_from_deal(_: Create, screen: Screen, *, deal: int) -> None:
    start = Position.from_deal(check_deal(deal), rules=screen.session.saved.preferences.rules)
    take_study(screen, study_of(Node(start), Tags(deal)))


@command(fresh=False)
def begin_from_past_game(_: Create, screen: Screen, *, game: str) -> None:
    past = past_game_named(screen, game)
    take_study(screen, past.round.study)


@command(fresh=False)
def begin_from_text(_: Create, screen: Screen, *, text: str) -> None:
    take_study(screen, Study.parse(text))


@command(fresh=False)
def set_up(screen: Screen) -> None:
    """It starts from the cards on the board, except for a new study that is begun on the menu."""
    is_on_menu = bool(screen.stack.covers)
    if _is_for_a_chapter(screen) or (isinstance(screen.play, Editor) and not is_on_menu):
        use = Use(say("Add as a chapter"), partial(add_chapters, screen))
        open_setup(screen, present_position(screen), use)
    else:
        use = Use(say("Write a study"), partial(write_study, screen))
        open_setup(screen, None if is_on_menu else present_position(screen), use)


@command(fresh=False)
def open_study(create: Create, screen: Screen, *, version: str) -> None:
    kept = my_studies(screen).find(version)
    if create.is_for_a_chapter:
        add_chapters(screen, stored_study(kept.text))
    else:
        _edit(screen, kept)


@command(fresh=False)
def rename_study(_: Create, screen: Screen, *, version: str, title: str) -> None:
    my_studies(screen).rename(version, title)


@command(fresh=False)
def copy_study(_: Create, screen: Screen, *, version: str) -> None:
    my_studies(screen).copy(version)


@command(fresh=False)
def delete_study(_: Create, screen: Screen, *, version: str) -> None:
    my_studies(screen).delete(version)


@command(fresh=False)
def bring_back_study(screen: Screen, *, version: str) -> None:
    my_studies(screen).bring_back(version)


def _edit(screen: Screen, kept: StudyText, known: Study | None = None) -> None:
    """`known` spares reading the text, if it is that study."""
    study = known if known and str(known) == kept.text else stored_study(kept.text)
    editor = Editor(screen.session.changes, screen.session.coach, study, kept.game)
    screen.keeper.studies.open(editor.round, kept)
    screen.stack.open(editor)


def _is_for_a_chapter(screen: Screen) -> bool:
    return any(isinstance(it, Create) and it.is_for_a_chapter for it in screen.stack.covers)
