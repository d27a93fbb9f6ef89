"""How a class did in a lesson, from the journals that it handed in."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from ...base.errors import FreeCellError
from ...base.files import FilePath, full_path, marked_kind, replace_own
from ...base.values import hiding_private_fields
from ...base.words import counted
from ...engine.position import Position
from ...language.catalogues import ENGLISH, check_language
from ...study.study import Study
from ..catalog import find_lesson
from ..known_lesson import KnownLesson
from ..lesson import Lesson
from ..lines import line_of
from ..step import Step, is_to_read
from ..work import LessonWork
from .journals import ClassJournals, read_class
from .report_html import in_words, report_html, report_page
from .rows import ReportContent, StepFacts, StepRow, WorkRow, WrongTry
from .sources import File, files_at
from .submissions import submission_in

_PAGE = marked_kind("a class's report", rb'<!DOCTYPE html>.*?<main><div class="fc-report"')


@hiding_private_fields
@dataclass(frozen=True, slots=True, repr=False)
class ClassReport:
    """A notebook draws it. Each of its three tables is ready for `pandas.DataFrame`.

    `work` has a row for each learner and step. `steps` has one for each step that someone tried,
    hardest first. `unread` has the name of each file that gave no row, and the reason.
    """

    work: tuple[WorkRow, ...]
    steps: tuple[StepRow, ...]
    unread: tuple[tuple[str, str], ...]
    _title: str = field(default="", compare=False)
    _facts: tuple[StepFacts, ...] = field(default=(), compare=False)
    _doubts: tuple[str, ...] = ()
    _language: str = field(default=ENGLISH, compare=False)

    def save_page(self, path: FilePath, *, language: str | None = None) -> None:
        """Write the report as one HTML file, in `language` or else in that of the lesson."""
        if (file := full_path(path)).suffix.lower() not in ("", ".html", ".htm"):
            raise ValueError(f"A report is a web page, so {file.name!r} should end in .html.")
        language = self._language if language is None else check_language(language)
        replace_own(file, _PAGE, report_page(content_of(self), language).encode())

    def __repr__(self) -> str:
        learners = counted(len({row.learner for row in self.work}), "learner")
        unread = counted(len(self.unread), "unread file")
        return "\n".join([f"<ClassReport on {self._title}: {learners}, {unread}>", *self._doubts])

    def _repr_html_(self) -> str:
        return report_html(content_of(self), self._language)


def content_of(report: ClassReport) -> ReportContent:
    return ReportContent(
        report._title, report.work, report.steps, report.unread, report._facts, report._doubts
    )


def class_report(folder: FilePath, lesson: Lesson | Study | FilePath) -> ClassReport:
    """Read every journal in a folder or a zip. An attempt counts once, for its own learner.

    `lesson` is a Lesson, a Study, the path of either, or the name of a built-in lesson.
    """
    lesson = find_lesson(lesson)
    return report_on(files_at(full_path(folder)), lesson)


def report_on(files: Iterable[File], lesson: Lesson) -> ClassReport:
    return report_of(read_class(files), lesson)


def report_of(handed_in: ClassJournals, lesson: Lesson) -> ClassReport:
    journals, unread = handed_in.learners, dict(handed_in.unread)
    known, submissions = KnownLesson(lesson), {}
    for learner, journal in journals.items():
        if isinstance(found := submission_in(journal.record, known), str):
            unread[journal.file] = found
        else:
            submissions[learner] = found
    for learner in submissions:  # an old file may hold the work of two learners
        unread.pop(journals[learner].file, None)
    work = [row for learner, it in submissions.items() for row in _work(learner, it)]
    wrong: defaultdict[int, list[tuple[str, str]]] = defaultdict(list)
    for learner, submission in submissions.items():
        for number, on_step in enumerate(submission.steps, 1):
            wrong[number] += ((learner, notation) for notation in on_step.wrong_tries)
    columns = [work[index :: len(lesson.steps)] for index in range(len(lesson.steps))]
    facts = [
        _facts(step, column, wrong[number])
        for number, (step, column) in enumerate(zip(lesson.steps, columns, strict=True), 1)
    ]
    rows = [row for row in map(_step_row, columns, facts) if row]
    rows.sort(key=lambda row: _ease(row, facts[row.step - 1]))
    reasons = tuple(sorted(unread.items()))
    return ClassReport(
        tuple(work),
        tuple(rows),
        reasons,
        lesson.title,
        tuple(facts),
        tuple(handed_in.doubts),
        lesson._language,
    )


def _work(learner: str, submission: LessonWork) -> Iterator[WorkRow]:
    for step, it in enumerate(submission.steps, 1):
        yield WorkRow(learner, step, it.outcome, len(it.wrong_tries), it.hints, it.elapsed)


def _facts(step: Step, work: list[WorkRow], wrong: list[tuple[str, str]]) -> StepFacts:
    hints, wrong_try = sum(row.hints for row in work), _most_shared(step.position, wrong)
    return StepFacts(step.position, step.text, step.max_moves, is_to_read(step), hints, wrong_try)


def _most_shared(start: Position, wrong: list[tuple[str, str]]) -> WrongTry | None:
    """Of pairs of a learner and moves. Tries are the same if they leave the cards the same."""
    ends: dict[str, Hashable] = {}
    for notation in sorted({notation for _, notation in wrong}, key=lambda it: (len(it), it)):
        with suppress(FreeCellError):  # an old line knows its step only by a number
            ends[notation] = line_of(start, notation)[-1].position.key
    learners: defaultdict[Hashable, set[str]] = defaultdict(set)
    for learner, notation in wrong:
        if notation in ends:
            learners[ends[notation]].add(learner)
    tries = (WrongTry(notation, len(learners[end])) for notation, end in ends.items())
    return max(tries, key=lambda it: it.learners, default=None)


def _step_row(work: list[WorkRow], facts: StepFacts) -> StepRow | None:
    if not (tried := [row for row in work if row.outcome != "not tried"]):
        return None
    wrong = facts.wrong_try
    return StepRow(
        step=tried[0].step,
        tried=len(tried),
        done=sum(row.outcome == "done" for row in tried),
        wrong_tries=sum(row.wrong_tries for row in tried),
        commonest_wrong=str(in_words(facts.position, wrong))
        if wrong and wrong.learners > 1
        else None,
    )


def _ease(row: StepRow, facts: StepFacts) -> tuple[float, ...]:
    """As shares of those who tried, so that a step is not hard only because few reached it."""
    shares = (count / row.tried for count in (row.done, -row.wrong_tries, -facts.hints))
    return facts.is_to_read, *shares, -row.tried
