"""A learner's way through one lesson. Its steps are played apart from the player's own games."""

from dataclasses import dataclass
from typing import Literal

from ...base.errors import GameStateError
from ...coach.coach import Coach
from ...engine.display.drawing import Drawing, read_drawing
from ...engine.moves import notation_of
from ...language.sentences import say
from ...play.changes import Changes
from ...play.clock import Clock
from ...play.history import History
from ...play.play import Play, atomic
from ...play.round import Round, new_round
from ...records.journal.lesson_entries import AttemptOutcome, Task
from ...solver.slices import Search
from ..judging.advice import coach_for
from ..judging.judge import judge
from ..judging.verdicts import Solved, StepState, Thinking, Verdict
from ..known_lesson import KnownLesson
from ..lesson import Lesson
from ..puzzles.trainer import Choice
from ..step import Step, is_to_read
from ..work import LessonWork
from .recorder import Recorder

RunKind = Literal["lesson", "practice", "trainer", "preview"]

# In seconds. Less is not worth a line in a journal.
LEAST_NOTED = 1.0
# No more counts of the time between two actions, since a board may just lie open.
LONGEST_IDLE = 300.0


@dataclass(frozen=True, slots=True)
class Progress:
    """How far a learner has come. `step` counts from 1; `state` is that step's."""

    lesson: str
    step: int
    steps: int
    state: StepState
    completed: int
    finished: bool
    wrong_tries: int
    hints: int


class LessonRun(Play):
    """Create it inside a change. Its round counts the hints of the whole lesson."""

    choice: Choice | None = None  # the puzzles that a trainer keeps to
    _round: Round
    _task: Task
    _hints_recorded: int

    def __init__(
        self,
        changes: Changes,
        coach: Coach,
        known: KnownLesson,
        number: int,
        record: Recorder,
    ) -> None:
        super().__init__(changes, coach)
        self.known, self._record = known, record
        self._helped: set[int] = set()  # the steps that have had a wrong try or a hint
        self._thinking = Clock()  # the time on this step that is not in the record yet
        self.is_replay = self.is_finished
        self._begin_step(number, self.work.hints)

    @property
    def lesson(self) -> Lesson:
        return self.known.lesson

    @property
    def work(self) -> LessonWork:
        return self._record.work_on(self.known)

    @property
    def round(self) -> Round:
        return self._round

    @property
    def records_its_hints(self) -> bool:
        return True

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.number - 1]

    @property
    def is_passed(self) -> bool:
        return self.work.steps[self.number - 1].is_passed

    @property
    def kind(self) -> RunKind:
        return "practice" if self.lesson._is_practice else "lesson"

    @property
    def outcomes(self) -> list[str]:
        """How each step has gone so far."""
        return ["open" if it.outcome == "not tried" else it.outcome for it in self.work.steps]

    @property
    def preface(self) -> str:
        """What the learner should know before the step's text."""
        return ""

    @property
    def news(self) -> str:
        """What the last attempt has changed, besides its verdict."""
        return ""

    @property
    def has_next_step(self) -> bool:
        return self.number < len(self.lesson.steps)

    @property
    def is_finished(self) -> bool:
        return self.work.is_finished

    @property
    def awaits_verdict(self) -> bool:
        return self._judged.visit is not self.round.history.visit

    @property
    def verdict(self) -> Verdict:
        """The last one stands only while it is true, as a solved step's is after more moves."""
        if not self.awaits_verdict:
            return self._verdict
        undone, _ = self.round.history.way_from(self._judged)
        if self._verdict.state == "done" and not undone:
            return self._verdict
        return Thinking() if self.round.history.played and not is_to_read(self.step) else Verdict()

    @property
    def subject(self) -> str:
        title, steps = self.lesson.title, len(self.lesson.steps)
        return say("{title}, step {step} of {steps}", title=title, step=self.number, steps=steps)

    @property
    def task(self) -> str:
        return self.step.text

    @property
    def state(self) -> str:
        status, judged = super().state, self.verdict.state
        return status if status == "paused" or judged == "trying" else judged

    @property
    def can_finish(self) -> bool:
        return False

    @property
    def drawing(self) -> Drawing | None:
        if (commented := super().drawing) or self.round.history.played:
            return commented
        return read_drawing(self.step.position, self.step.arrows, self.step.marks)

    @property
    def progress(self) -> Progress:
        return Progress(
            lesson=self.lesson.name,
            step=self.number,
            steps=len(self.lesson.steps),
            state=self.verdict.state,
            completed=self.work.completed,
            finished=self.is_finished,
            wrong_tries=self.work.wrong_tries,
            hints=self.work.hints,
        )

    def coach_at(self, history: History) -> Coach:
        return self._step_coach.after(history.line)

    def put(self, current: Round) -> None:
        self.changes.touch()
        is_moved = current.move_count > self._round.move_count
        self._note_time(has_acted=is_moved or current.hints > self._hints_recorded)
        if current.hints > self._hints_recorded:
            if "done" not in self._recorded:
                self._record.hinted(self._task)
            self._hints_recorded = current.hints
        self._round = current.settled()
        # Unlike a game's clock, this one also counts the thought before the first move.
        self._thinking = self._thinking.run(not (current.paused or current.set_aside))

    @atomic
    def note_absence(self) -> None:
        """The learner may be gone. No later time counts, unless they play on."""
        if self._record.since_acting_elsewhere() >= self._thinking.elapsed:
            self._note_time()
        self._is_away = True

    @atomic
    def restart(self) -> None:
        self._lay_out(self.round.hints)

    def allow_take_backs(self) -> None:
        raise GameStateError(say("A lesson's rules cannot be changed."))

    def check_takes_a_solution(self) -> None:
        raise GameStateError(say("Leave the lesson before you load a solution."))

    def keep_to(self, choice: Choice) -> None:
        raise GameStateError(say("Only the puzzle trainer has a choice of puzzles."))

    @atomic
    def go_to(self, number: int) -> None:
        self._is_away = False
        self._note_time()
        self._begin_step(number, self.round.hints)

    @atomic
    def turn_to(self, number: int) -> None:
        """As a learner does, who is done with a page to read on going to any later step."""
        if is_to_read(self.step) and number > self.number:
            self._accept(Solved())
        self.go_to(number)

    @atomic
    def next_step(self) -> None:
        """A page to read is done by this, also when it is the last step and so stays."""
        is_read_now = is_to_read(self.step) and self._verdict.state != "done"
        if is_read_now:
            self._accept(Solved())
        if not self.is_passed:
            raise GameStateError(say("This step's goal has not been reached yet."))
        if self.has_next_step:
            self._go_on()
        elif not is_read_now:
            raise GameStateError(say("That was the lesson's last step."))

    @atomic
    def skip_step(self) -> None:
        """The last step stays on the board, since there is none to go on to."""
        self._attempt_ended("skipped")
        if self.has_next_step:
            self._go_on()

    def judge(self) -> Search[Verdict]:
        """A teacher's goal is any code, so it is judged without the lock, as a search is."""
        return self.search_then(
            lambda current: judge(self.step, current.history.line), self._accept
        )

    def _go_on(self) -> None:
        self.go_to(self.number + 1)

    def _begin_step(self, number: int, hints: int) -> None:
        self.number, self._thinking, self._hints_recorded = number, Clock(), hints
        self._step_coach = coach_for(self.step, self.coach)
        self._recorded: set[AttemptOutcome] = set()
        self._task, self._is_away = self.known.tasks[number - 1], False
        self._round = new_round(self.step.position)
        self._lay_out(hints)
        self._record.came_to(self.known, number)

    def _note_time(self, *, has_acted: bool = False) -> None:
        """At each action, since a page can be reloaded at any moment.

        Only looking at a step that is done is no work on it.
        """
        self._is_away &= not has_acted
        if not self._is_away and (elapsed := self._unnoted_time) >= LEAST_NOTED:
            is_done = self.outcomes[self.number - 1] == "done"
            if not is_done or (has_acted and "done" not in self._recorded):
                self.changes.touch()
                self._thinking = Clock().run(self._thinking.running)
                self._record.spent(self._task, elapsed)
        if has_acted:
            self._thinking = Clock(self._unnoted_time).run(self._thinking.running)
            self._record.acted()

    @property
    def _unnoted_time(self) -> float:
        return min(self._thinking.elapsed, self._record.since_acting_elsewhere(), LONGEST_IDLE)

    def _lay_out(self, hints: int) -> None:
        self.put(new_round(self.step.position)._replace(hints=hints))
        self._verdict, self._judged = Verdict(), self.round.history

    def _accept(self, verdict: Verdict) -> None:
        self.changes.touch()
        before, self._verdict, self._judged = self._verdict, verdict, self.round.history
        if verdict.state not in ("trying", before.state):
            self._attempt_ended("done" if verdict.state == "done" else "failed")

    def _attempt_ended(self, outcome: AttemptOutcome) -> None:
        """Playing with a step after it is done is no further attempt, nor is a second skip."""
        if "done" in self._recorded or (outcome == "skipped" and outcome in self._recorded):
            return
        self.changes.touch()
        is_retry, elapsed = self.number in self._helped, self._unnoted_time
        moves = notation_of(turn.move for turn in self.round.history.line)
        attempt = self._record.attempted(self.known, self.number, outcome, moves, elapsed, is_retry)
        self._recorded.add(outcome)
        self._thinking = Clock().run(self._thinking.running)
        if outcome == "failed" or attempt.hints:
            self._helped.add(self.number)
        if outcome == "done":
            self._note_where_to_resume()

    def _note_where_to_resume(self) -> None:
        """A learner who leaves a step that is just solved comes back to the one after it."""
        onward = self.number + 1 if self.has_next_step else self.work.first_open
        self._record.came_to(self.known, onward)
