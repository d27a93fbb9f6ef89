"""A learner's way through one lesson."""

from dataclasses import dataclass

from ..engine.errors import GameStateError
from ..engine.values import pickled_by_name
from ..game.table import Table
from ..solver.slices import finish
from .advice import advise
from .judge import Verdict, judge
from .lesson import Lesson
from .step import Step

_TRYING = Verdict("trying", "")


@pickled_by_name("lesson step steps state completed finished wrong_tries hints")
@dataclass(frozen=True, slots=True)
class Progress:
    """How far a learner has come. `step` counts from 1; `state` is that step's."""

    lesson: str
    step: int
    steps: int
    state: str
    completed: int
    finished: bool
    wrong_tries: int
    hints: int


class LessonRun:
    """Create and step inside `table.change()`."""

    def __init__(self, table: Table, lesson: Lesson) -> None:
        self.lesson, self.index = lesson, 0
        self._table = table
        self._completed = self._wrong_tries = self._earlier_hints = 0
        self._verdict, self._judged_version = _TRYING, -1
        self._lay_out()
        self._round = table.round

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.index]

    @property
    def verdict(self) -> Verdict:
        return self._verdict

    @property
    def progress(self) -> Progress:
        steps = len(self.lesson.steps)
        return Progress(
            lesson=self.lesson.name,
            step=self.index + 1,
            steps=steps,
            state=self._verdict.state,
            completed=self._completed,
            finished=self._completed == steps,
            wrong_tries=self._wrong_tries,
            hints=self._earlier_hints + self._round.hints,
        )

    def next_step(self) -> None:
        if self._completed <= self.index:
            raise GameStateError("This step's goal has not been reached yet.")
        if self.index + 1 == len(self.lesson.steps):
            raise GameStateError("That was the lesson's last step.")
        self.index += 1
        self._lay_out()

    def follow_table(self) -> None:
        """After each commit. A teacher's goal is any code, so it is judged without the lock."""
        if self._table.round is not self._round:
            self._earlier_hints += self._round.hints
            self._round, self._verdict = self._table.round, _TRYING
        if self._judged_version != self._table.version:
            self._table.later(self.judge_now)

    def judge_now(self) -> None:
        table = self._table
        with table.lock:
            version, step, line = table.version, self.step, table.round.line
            if version == self._judged_version or table.round is not self._round:
                return
        verdict = finish(judge(step, line))
        with table.change():
            if version == table.version != self._judged_version:
                self._wrong_tries += verdict.state == "failed" != self._verdict.state
                if verdict.state == "done":
                    self._completed = self.index + 1
                self._verdict, self._judged_version = verdict, version
                table.touch()

    def _lay_out(self) -> None:
        table, step = self._table, self.step
        table.adviser = lambda line: advise(step, line, table.coach)
        table.begin_practice(step.position)
