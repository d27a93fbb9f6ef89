"""The board on the site's front page. This runs in the browser, and the page shows its prints."""

import json
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, unquote

from IPython.display import display

from ..base.errors import FreeCellError
from ..course.lesson import Lesson, load_lesson_or_study
from ..course.puzzles.worksheet import puzzles_named
from ..course.running.trainer_run import TRAINER
from ..language.catalogues import ENGLISH, translated
from ..language.sentences import say
from ..widget.freecell import FreeCell, give_default_language, start_trainer
from ..widget.fronts.opening import offer_link

# As in play.ipynb, so that the notebooks share them.
JOURNAL, AUTOSAVE = "journal.jsonl", "game.json"
# Where JupyterLite puts the files that outlast a reload.
KEPT_FOLDER = Path("/drive")


def show(options: str, link: str, left_at: str, fragment: str = "") -> FreeCell:
    """Each is percent-encoded: the build's keywords for the board as JSON, the query of the page's
    address, such a query for the step that was in hand when the page was last open, and what
    follows the "#" of the address."""
    keywords = json.loads(unquote(options))
    problems: list[str] = []
    own = list(_readable(keywords.pop("lessons"), problems))
    language = keywords.pop("language", ENGLISH)
    board = _board(problems, lessons=own, **keywords)
    give_default_language(board, language)
    wanted, left = (dict(parse_qsl(unquote(query))) for query in (link, left_at))
    if board._session.changes.make(partial(offer_link, board._screen.stack, unquote(fragment))):
        wanted = left = {}
    if "lesson" in wanted:
        if not _open_lesson(board, wanted):
            problems.append(say("The link names a lesson that this site does not have."))
    elif "deal" in wanted:
        if not _open_deal(board, wanted["deal"]):
            problems.append(say("The link names a deal that does not exist."))
    elif "lesson" in left:
        _open_lesson(board, left)
    for problem in translated(problems, board.language):
        print(problem)
    display(board)  # type: ignore[no-untyped-call]
    return board


def _readable(paths: list[str], problems: list[str]) -> Iterator[Lesson]:
    for path in paths:
        try:
            yield load_lesson_or_study(path)
        except (FreeCellError, OSError):
            problems.append(say("The lesson in {file} cannot be opened.", file=path))


def _board(problems: list[str], **keywords: Any) -> FreeCell:
    """A file that cannot be opened is left as it is, and the board does without it."""
    if Path.cwd() != KEPT_FOLDER:
        problems.append(
            say("This browser cannot keep your work here. Use Hand in before you leave.")
        )
    with suppress(FreeCellError, OSError):
        return FreeCell(journal=JOURNAL, autosave=AUTOSAVE, **keywords)
    try:
        board, unread = FreeCell(journal=JOURNAL, **keywords), AUTOSAVE
    except (FreeCellError, OSError):
        board, unread = FreeCell(**keywords), JOURNAL
    problems.append(
        say(
            "The file {file} cannot be opened, so some of your work is not being kept. "
            "Rename that file under Notebooks.",
            file=unread,
        )
    )
    return board


def _open_lesson(board: FreeCell, wanted: dict[str, str]) -> bool:
    """Returns whether there is such a lesson. A step that it lacks is passed over."""
    name = wanted["lesson"]
    if name == TRAINER:
        start_trainer(board)
        return True
    named = (lesson for lesson in board._screen.tutor.lessons if lesson.name == name)
    if not (lesson := next(named, None) or puzzles_named(name)):
        return False
    steps = {str(number): number for number in range(1, len(lesson.steps) + 1)}
    board.start_lesson(lesson, step=steps.get(wanted.get("step", "")))
    return True


def _open_deal(board: FreeCell, number: str) -> bool:
    """Returns whether there is such a deal. A game of it that is under way goes on."""
    try:
        is_under_way = board.move_count and board.status in ("playing", "paused")
        if not (board.deal == int(number) and is_under_way):
            board.new_game(int(number))
    except ValueError:
        return False
    return True
