"""Lessons, and the ways to make one."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from ..base.checks import check_count
from ..base.errors import NotationError
from ..base.files import FilePath, full_path, json_kind, marked_kind, read_file, replace_own
from ..base.values import hiding_private_fields
from ..base.words import counted, quoted
from ..coach.reviews.review import Review
from ..language.catalogues import ENGLISH, check_language, translated
from ..language.sentences import say
from ..progress.examining import finish_with_a_bar
from ..progress.journal import Journal, contents_of
from ..solver.slices import Search, finish
from ..study.study import Study, is_a_study, study_in
from .checks import check_parts, is_text, naming, with_its_way_clear
from .classroom.worksheet import steps_html, worksheet_page
from .files.reading import read_lesson
from .files.writing import FORMAT, MAX_MEGABYTES, write_lesson
from .mistakes import mistake_steps, mistakes_name
from .past_mistakes import AT_A_SITTING, practice_on, unsolved_in
from .questions.steps import questions_name, study_steps
from .step import Step

_FILE = json_kind("a lesson file", FORMAT)
_PAGE = marked_kind("a worksheet", rb'<!DOCTYPE html>.*?<main><h1[ >].*?</h1><div class="name">')


@hiding_private_fields
@dataclass(frozen=True, slots=True, init=False, repr=False)
class Lesson:
    """Steps to play in order. A malformed lesson raises a ValueError with the step and cause."""

    name: str
    title: str
    steps: tuple[Step, ...]
    _language: str = field(default=ENGLISH, init=False, compare=False)
    _is_practice: bool = field(default=False, init=False, compare=False)  # on one's own mistakes

    def __init__(self, name: str, title: str, steps: Iterable[Step]) -> None:
        for part, value in (("name", name), ("title", title)):
            if not is_text(value):
                raise ValueError(f"A lesson's {part} must be some text, not {quoted(value)}.")
        if isinstance(steps, str) or not isinstance(steps, Iterable):
            raise ValueError(f"Lesson {quoted(name)} needs a list of steps, not {quoted(steps)}.")
        steps = tuple(steps)
        if not steps:
            raise ValueError(f"Lesson {quoted(name)} has no steps.")
        for number, step in enumerate(steps, 1):
            with naming(f"Lesson {quoted(name)}, step {number}", ValueError):
                check_parts(step)
        object.__setattr__(self, "name", name)
        object.__setattr__(self, "title", title)
        object.__setattr__(self, "steps", steps)
        object.__setattr__(self, "_language", ENGLISH)
        object.__setattr__(self, "_is_practice", False)

    @staticmethod
    def from_review(review: Review) -> Lesson:
        """The mistakes of a reviewed game, as steps to solve. A ValueError if there are none."""
        if not isinstance(review, Review):
            raise TypeError(f"Give a Review, such as game.review(), not {quoted(review)}.")
        if not (steps := mistake_steps(review)):
            raise ValueError("The review found no mistake that has better moves to practise.")
        lesson = practice(mistakes_name(review), say("Your own mistakes"), steps)
        return translated(lesson, review._language)

    @staticmethod
    def from_study(study: Study, *, pages: bool = False) -> Lesson:
        """A step for each [%ask] in the study's chapters.

        With `pages`, each other comment on a main line is a page to read. A ValueError if there
        is no step, or if a question has no answer.
        """
        if not isinstance(study, Study):
            raise TypeError(f"Give a Study, such as Study.load(path), not {quoted(study)}.")
        if pages not in (True, False):
            raise TypeError(f"pages must be True or False, not {quoted(pages)}.")
        return finish(lesson_of(study, pages=pages))

    @staticmethod
    def from_journal(journal: Journal | FilePath, *, count: int = AT_A_SITTING) -> Lesson:
        """The player's own mistakes that are not yet solved, with their weakness first.

        One is solved by a first try with no hint. A ValueError if none is left.
        """
        journal = journal if isinstance(journal, Journal) else Journal(journal)
        contents, wanted = contents_of(journal), check_count("count", count)
        if not (mistakes := finish_with_a_bar(unsolved_in(contents.results, contents, wanted))):
            raise ValueError("The journal's games have no mistake that is left to practise.")
        return practice(*practice_on(mistakes))

    def save(self, path: FilePath) -> None:
        """Write the lesson as JSON. A step whose goal is your own function raises a ValueError."""
        replace_own(full_path(path), _FILE, write_lesson(self.name, self.title, self.steps))

    def save_page(
        self, path: FilePath, *, answers: bool = False, language: str | None = None
    ) -> None:
        """Write a worksheet to print, as one HTML file. Answers go on pages of their own.

        The page's own words are in `language`, or else in that of the lesson.
        """
        if (file := full_path(path)).suffix.lower() not in ("", ".html", ".htm"):
            raise ValueError(f"A worksheet is a web page, so {file.name!r} should end in .html.")
        language = self._language if language is None else check_language(language)
        page = worksheet_page(self.title, self.steps, answers=answers, language=language)
        replace_own(file, _PAGE, page.encode())

    @staticmethod
    def load(path: FilePath) -> Lesson:
        """Read a lesson file, which runs no code. A NotationError names the step and the cause."""
        return read_file(full_path(path), MAX_MEGABYTES, _lesson_in)

    def _repr_html_(self) -> str:
        return steps_html(self.title, self.steps, self._language)

    def __repr__(self) -> str:
        return f"<Lesson {self.name!r}: {self.title}, {counted(len(self.steps), 'step')}>"


def practice(name: str, title: str, steps: Iterable[Step]) -> Lesson:
    """A lesson on the player's own mistakes."""
    lesson = Lesson(name, title, steps)
    object.__setattr__(lesson, "_is_practice", True)
    return lesson


def lesson_of(study: Study, *, pages: bool) -> Search[Lesson]:
    """`Lesson.from_study`, in slices."""
    steps = yield from study_steps(study, pages=pages)
    title = study.title or study.chapters[0].title or say("Questions")
    return translated(Lesson(questions_name(steps, title), title, steps), study._language)


def load_lesson_or_study(path: FilePath) -> Lesson:
    return read_file(full_path(path), MAX_MEGABYTES, lesson_or_study_in)


def lesson_or_study_in(data: bytes) -> Lesson:
    """From the bytes of a lesson file, or of a study, with its pages. Raises a NotationError."""
    if not is_a_study(data):
        return _lesson_in(data)
    try:
        return Lesson.from_study(study_in(data), pages=True)
    except ValueError as error:
        raise NotationError(*error.args) from None


def _lesson_in(data: bytes) -> Lesson:
    try:
        name, title, steps = read_lesson(data)
        return Lesson(name, title, map(with_its_way_clear, steps))
    except ValueError as error:
        raise NotationError(str(error)) from None
