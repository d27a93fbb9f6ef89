"""All the parts of a board. A command gets those that it asks for."""

from collections.abc import Iterable, Sequence

from ..base.errors import GameStateError
from ..course.lesson import Lesson
from ..course.running.run import LessonRun
from ..course.running.tutor import Tutor
from ..engine.display.drawing import Arrow, Drawing, read_drawing
from ..engine.naming import Place
from ..language.sentences import say
from ..play.play import Play
from ..play.session import Session
from ..records.journal.logbook import JournalWriter
from ..records.keeper import Keeper
from ..records.my_studies import MyStudies
from ..records.results import Results
from .coaching import Coaching
from .jobs import Jobs
from .settings import Settings
from .stack import Stack
from .travels import Travels

_MISSING: dict[type, str] = {
    JournalWriter: say("This board keeps no journal."),
    LessonRun: "No lesson is under way.",
}
OVERTAKEN = say("A cell or another view changed the game first, so that was not done.")


class Screen:
    """It follows the game, which knows nothing of it. Change it only inside a change."""

    def __init__(
        self, session: Session, settings: Settings, keeper: Keeper, given: Sequence[Lesson]
    ) -> None:
        self.session, self.settings = session, settings
        self.keeper, self.journal = keeper, keeper.journal
        self.stack = Stack(session, keeper, given)
        self.jobs, self.travels = Jobs(session.changes.lock), Travels(session.round)
        self.results = Results(session, keeper)
        self.coaching = Coaching(self.stack, settings)
        self._drawn: tuple[int, Drawing | None] = (0, None)

    @property
    def play(self) -> Play:
        return self.stack.play

    @property
    def tutor(self) -> Tutor:
        return self.stack.tutor

    def part(self, kind: type) -> object:
        """The foremost of that type that is open, or else the board's own."""
        keeper, studies = self.keeper, MyStudies(self.keeper.studies, self.settings.language)
        own = self.stack, self.tutor, self.travels, self.coaching, self.jobs, self.settings
        records = keeper, self.journal, self.results, studies, keeper.drafts
        for each in (*self.stack.all, *own, *records):
            if isinstance(each, kind):
                return each
        raise GameStateError(_MISSING.get(kind, OVERTAKEN))

    @property
    def drawing(self) -> Drawing | None:
        """What a cell has drawn on these cards, or else what their author has."""
        version, drawn = self._drawn
        if self.play.round.paused:
            return None
        return drawn if drawn and version == self.travels.version else self.play.drawing

    def draw(self, arrows: Iterable[Arrow], marks: Iterable[Place], caption: str | None) -> None:
        drawing = read_drawing(self.play.round.position, arrows, marks, caption)
        self.stack.uncover()
        self._drawn = self.travels.version, drawing
