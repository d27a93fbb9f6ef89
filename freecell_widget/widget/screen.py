"""All the parts of a board. A command gets those that it asks for."""

from collections.abc import Callable, Iterable, Sequence

from ..base.errors import GameStateError
from ..course.lesson import Lesson
from ..course.running.run import LessonRun
from ..course.running.tutor import Tutor
from ..engine.display.drawing import Arrow, Drawing, read_drawing
from ..engine.naming import Place
from ..language.sentences import say
from ..play.authoring.chapters import written_in_chapter
from ..play.dealing import Preferences, deal_round
from ..play.history import History
from ..play.play import Play
from ..play.results import ResultEntry
from ..play.session import Saved, Session
from ..records.journal.logbook import JournalWriter
from ..records.keeper import Keeper
from .coaching import Coaching
from .drafts import Drafts
from .jobs import Jobs
from .settings import Settings
from .stack import Stack
from .travels import Travels
from .wins import Streak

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
        self.stack = Stack(session, keeper.journal, given)
        self.jobs, self.travels = Jobs(session.changes.lock), Travels(session.round)
        self.streak = Streak(session, keeper.journal)
        self.coaching = Coaching(self.stack, settings)
        self.drafts = Drafts()
        self._drawn: tuple[int, Drawing | None] = (0, None)

    @property
    def play(self) -> Play:
        return self.stack.play

    @property
    def tutor(self) -> Tutor:
        return self.stack.tutor

    @property
    def writable(self) -> Play:
        """The play, for a change that only a study can take."""
        if self.tutor.run:
            raise GameStateError(say("Leave the lesson before you write a study."))
        return self.play

    def part(self, kind: type) -> object:
        """The foremost of that type that is open, or else the board's own."""
        own = self.stack, self.tutor, self.travels, self.coaching, self.jobs, self.settings
        for each in (*self.stack.all, *own, self.keeper, self.journal, self):
            if isinstance(each, kind):
                return each
        raise GameStateError(_MISSING.get(kind, OVERTAKEN))

    @property
    def results(self) -> Sequence[ResultEntry]:
        """The journal's, or this board's if there is no journal."""
        return self.journal.contents.results if self.journal else self.session.saved.entries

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

    def write_on(self, game: str, change: Callable[[History], History]) -> None:
        """Words reach the game that they were typed for, even if it has left the board since."""
        session = self.session
        for play in (it for it in self.stack.all if isinstance(it, Play)):
            if play.round.id == game:
                play.edit(change)
                return
            if edited := written_in_chapter(play.round.history, game, change):
                play.put(play.round._replace(history=edited))
                return
        if session.replaced and session.replaced.round.id == game:
            session.edit_replaced(change)
        elif not self.keeper.studies.rewrite(game, change):
            raise GameStateError(say("That move is no longer in the game."))

    def start_afresh(self) -> None:
        """As a board is when it opens with no files. The game under way leaves no result."""
        saved = Saved(*deal_round(Preferences(), None, None, None, None), is_chosen=False)
        self.session.adopt(saved)
        self.keeper.forget()
        self.drafts = Drafts()
        self.stack.forget_lessons(and_game=True)
        if autosave := self.keeper.autosave:
            autosave.try_to_write(self.keeper.save_of(saved), claims=True)
