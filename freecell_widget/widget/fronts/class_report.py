"""Class report: the files that a class handed in, and how it did. js/files/report.js draws it."""

from itertools import count
from typing import Literal, TypedDict

from ...base.errors import GameStateError, NotationError, plain_cause
from ...course.classroom.journals import ClassJournals, read_class
from ...course.classroom.marking import as_lesson, has_a_question, likeliest
from ...course.classroom.report import content_of, report_of
from ...course.classroom.report_html import report_html, report_page
from ...course.classroom.report_table import report_table
from ...course.classroom.rows import ReportContent
from ...course.classroom.sources import MAX_UNPACKED_MEGABYTES
from ...course.files.writing import MAX_MEGABYTES
from ...course.lesson import Lesson, lesson_or_study_in
from ...course.running.tutor import Tutor
from ...language.catalogues import translated
from ...language.sentences import say
from ...records.keeper import Keeper
from ...solver.slices import Search
from ...study.study import Study, stored_study
from ..contract import command, front, silent
from ..downloads import Download, WrittenFile, download, uploaded, write_beside_the_notebook
from ..file_kinds import kind_of
from ..screen import OVERTAKEN
from ..settings import Settings
from ..stack import Cover, Stack

_VERSIONS = count()


class Marking(Cover):
    """The files stay in memory, and go when it is closed."""

    def __init__(self, studies: list[str], lessons: list[Lesson]) -> None:
        """The studies are texts, oldest first."""
        self.files: list[tuple[str, bytes]] = []
        self.arriving: dict[str, bytearray] = {}
        self.chosen: int | None = None  # by the teacher, among the sources
        self.version = next(_VERSIONS)  # rises when the report would change
        self.shown: ReportContent | None = None
        self._studies, self._lessons = studies, lessons
        self._sources: list[Lesson | Study] = []
        self._uploaded: dict[str, Lesson] = {}
        self._faults: dict[str, str] = {}
        self._read: tuple[int, ClassJournals] | None = None

    def add(self, name: str, data: bytes) -> None:
        """A lesson among the files may be what they are to be marked on."""
        if len(data) > MAX_MEGABYTES * 10**6 or kind_of(data) not in ("lesson", "study"):
            self.files += [(name, data)] * ((name, data) not in self.files)
            return
        try:
            self._uploaded[name], self.chosen = lesson_or_study_in(data), None
            self._faults.pop(name, None)
        except NotationError as error:
            self._faults[name] = plain_cause(error)

    def report_on(self, lesson: Lesson) -> ReportContent:
        """Any other lesson is named among the unused files, since a learner may have sent it."""
        why = say("It is a lesson, and not a journal.")
        others = {name: why for name, it in self._uploaded.items() if it is not lesson}
        unread = self.handed_in.unread | others | self._faults
        return content_of(report_of(self.handed_in._replace(unread=unread), lesson))

    @property
    def has_files(self) -> bool:
        return bool(self.files or self._uploaded or self._faults)

    @property
    def handed_in(self) -> ClassJournals:
        if not (self._read and self._read[0] == len(self.files)):
            self._read = len(self.files), read_class(self.files)
        return self._read[1]

    def sources(self) -> Search[dict[int, Lesson | Study]]:
        """By numbers that stay as they are when more files come."""
        while self._studies:
            if has_a_question(study := stored_study(self._studies.pop())):
                self._sources.append(study)
            yield None
        files = {-number: it for number, it in enumerate(self._uploaded.values(), 1)}
        return files | dict(enumerate([*self._sources, *self._lessons]))


class MarkingShown(TypedDict):
    hasFiles: bool
    version: int
    maxMegabytes: int


class ReportShown(TypedDict):
    lessons: list[tuple[int, str]]
    chosen: int | None
    html: str | None
    remark: str | None


@front("classReport", Marking)
def describe_marking(marking: Marking) -> MarkingShown:
    has_files, version = marking.has_files, marking.version
    return {"hasFiles": has_files, "version": version, "maxMegabytes": MAX_UNPACKED_MEGABYTES}


@command(fresh=False)
def open_class_report(stack: Stack, tutor: Tutor, keeper: Keeper) -> None:
    stack.open(Marking([it.text for _, it in keeper.studies.all()], tutor.lessons))


@command(fresh=False)
def close_class_report(stack: Stack) -> None:
    stack.close(Marking)


@command(fresh=False)
def add_class_file(marking: Marking, *, name: str, size: int, start: int, data: str) -> None:
    """A file comes in parts, each of which says where in it it starts."""
    if size + sum(len(it) for _, it in marking.files) > MAX_UNPACKED_MEGABYTES * 10**6:
        raise GameStateError(
            say("Those files are too large: the limit is {count} MB.", count=MAX_UNPACKED_MEGABYTES)
        )
    held = marking.arriving.pop(name, bytearray()) if start else bytearray()
    if len(held) != start:
        raise GameStateError(OVERTAKEN)
    held += uploaded(data)
    if len(held) < size:
        marking.arriving[name] = held
    else:
        marking.add(name, bytes(held))


@command(fresh=False)
def renew_class_report(marking: Marking, *, lesson: int | None) -> None:
    """Once all the files have come, or for another lesson."""
    marking.chosen = marking.chosen if lesson is None else lesson
    marking.version = next(_VERSIONS)


@command(fresh=False)
def class_report(marking: Marking, settings: Settings) -> Search[ReportShown]:
    marking.shown = None
    sources = yield from marking.sources()
    handed_in, chosen = marking.handed_in, marking.chosen
    if chosen not in sources and marking.has_files:
        chosen = [*sources][(yield from silent(likeliest(handed_in, [*sources.values()])))]
    titles = [(number, _title_of(it)) for number, it in sources.items()]
    shown: ReportShown = {"lessons": titles, "chosen": chosen, "html": None, "remark": None}
    if chosen is None:
        return shown
    try:
        lesson = yield from silent(as_lesson(sources[chosen]))
    except ValueError as error:  # a question with no answer
        return {**shown, "remark": error.args[0]}
    marking.shown = marking.report_on(lesson)
    return {**shown, "html": report_html(marking.shown, settings.language)}


@command(fresh=False)
def download_report(
    marking: Marking, settings: Settings, *, form: Literal["page", "table"]
) -> Download:
    if (report := marking.shown) is None:
        raise GameStateError(OVERTAKEN)
    stem = translated(say("{title} - class report", title=report.title), settings.language)
    if form == "table":
        return download(stem, ".csv", report_table(report, settings.language))
    return download(stem, ".html", report_page(report, settings.language))


@command(fresh=False)
def write_report(
    marking: Marking, settings: Settings, *, form: Literal["page", "table"]
) -> WrittenFile:
    return write_beside_the_notebook(download_report(marking, settings, form=form))


def _title_of(source: Lesson | Study) -> str:
    if isinstance(source, Lesson):
        return source.title
    return source.title or source.chapters[0].title or say("Questions")
