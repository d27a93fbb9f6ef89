"""The board on the site's front page. It runs in the browser, where web/python.js calls it.

It is no widget, so the page starts without Jupyter and IPython.
"""

import json
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from urllib.parse import parse_qsl

from ..base.errors import FreeCellError
from ..base.json_objects import Json
from ..course.lesson import Lesson, load_lesson_or_study
from ..course.puzzles.worksheet import puzzles_named
from ..course.running.trainer_run import TRAINER
from ..game.opening import opening
from ..language.catalogues import LANGUAGES, for_the_page, translated
from ..language.sentences import say
from ..widget.board import Board
from ..widget.fronts.opening import offer_link

# As in play.ipynb, so that the notebooks share them.
JOURNAL, AUTOSAVE = Path("journal.jsonl"), Path("game.json")


class FrontBoard(Board):
    """What it has for the page waits until `news` is called, so that the files are stored first."""

    def __init__(
        self, lessons: Sequence[Lesson], language: str, autosave: Path | None, journal: Path | None
    ) -> None:
        self.language = language
        self.problems: list[str] = []
        self._unsent: list[Json] = []
        self._open(*opening(None, None, None, None, autosave, journal))
        self._make_screen(lessons)
        self._connect(self._note_state, lambda message: self._unsent.append({"message": message}))

    def receive(self, command: str) -> None:
        self._dispatcher.receive(json.loads(command))

    def news(self) -> str:
        unsent, self._unsent = self._unsent, []
        return json.dumps(unsent)

    def _note_state(self, name: str) -> None:
        value = self._channel.snapshot() if name == "_snapshot" else for_the_page(self.language)
        self._unsent.append({"name": name, "value": value})

    def introduce(self) -> None:
        """Make the next news all that a page needs to begin with."""
        self._unsent = [{"problems": {it: translated(self.problems, it) for it in LANGUAGES}}]
        self._send_catalogue()

    def follow(self, link: str, left_at: str, fragment: str) -> None:
        """`link` is the query of the page's address, and `fragment` is what follows its "#".

        `left_at` is such a query for the step that was in hand when the page was last open.
        """
        wanted, left = dict(parse_qsl(link)), dict(parse_qsl(left_at))
        if self._session.changes.make(partial(offer_link, self._screen.stack, fragment)):
            return
        if "lesson" in wanted:
            if not self._open_lesson(wanted):
                self.problems.append(say("The link names a lesson that this site does not have."))
        elif "deal" in wanted:
            if not self._open_deal(wanted["deal"]):
                self.problems.append(say("The link names a deal that does not exist."))
        elif "lesson" in left:
            self._open_lesson(left)

    def _open_lesson(self, wanted: dict[str, str]) -> bool:
        """Returns whether there is such a lesson. A step that it lacks is passed over."""
        name, tutor = wanted["lesson"], self._screen.tutor
        if name == TRAINER:
            self._session.changes.make(tutor.train)
            return True
        named = (lesson for lesson in tutor.lessons if lesson.name == name)
        if not (lesson := next(named, None) or puzzles_named(name)):
            return False
        steps = {str(number): number for number in range(1, len(lesson.steps) + 1)}
        self._session.changes.make(partial(tutor.start, lesson, steps.get(wanted.get("step", ""))))
        return True

    def _open_deal(self, number: str) -> bool:
        """Returns whether there is such a deal. A game of it that is under way goes on."""
        try:
            is_under_way = self.move_count and self.status in ("playing", "paused")
            if not (self.deal == int(number) and is_under_way):
                self.new_game(int(number))
        except ValueError:
            return False
        return True


def open_board(lessons: str, language: str, link: str, left_at: str, fragment: str) -> FrontBoard:
    """`lessons` is a folder of the teacher's. `language` holds until a learner chooses another."""
    paths = sorted(filter(Path.is_file, Path(lessons).rglob("*")))
    board = _with_readable_files([load_lesson_or_study(path) for path in paths], language)
    board.follow(link, left_at, fragment)
    board.introduce()
    return board


def _with_readable_files(lessons: Sequence[Lesson], language: str) -> FrontBoard:
    """A file that cannot be opened is left as it is, and the board does without it."""
    try:
        return FrontBoard(lessons, language, AUTOSAVE, JOURNAL)
    except (FreeCellError, OSError):
        try:
            board, unread = FrontBoard(lessons, language, None, JOURNAL), AUTOSAVE
        except (FreeCellError, OSError):
            board, unread = FrontBoard(lessons, language, None, None), JOURNAL
    board.problems.append(
        say(
            "The file {file} cannot be opened, so some of your work is not being kept. "
            "Rename that file under Notebooks.",
            file=unread.name,
        )
    )
    return board
