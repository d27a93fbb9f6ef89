"""What the views of a board show besides the game: the menu, the cards' travels, the outlook."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Literal, NamedTuple

from ..base.errors import GameStateError
from ..coach.reviews.review import Review
from ..coach.words.hints import lost_text
from ..course.lesson import Lesson
from ..course.running.tutor import Tutor
from ..engine.display.drawing import Arrow, Drawing, read_drawing
from ..engine.display.packing import Transfer, transfers_of
from ..engine.naming import Place
from ..language.sentences import say
from ..play.dealing import Preferences, deal_round
from ..play.history import History
from ..play.play import Play
from ..play.results import ResultEntry
from ..play.round import Round
from ..play.session import Saved, Session
from ..records.keeper import Keeper
from ..records.revisit import Revisit
from ..records.saves.save import Save
from ..solver.efforts import Outlook
from ..solver.slices import Search
from .jobs import Jobs
from .settings import Settings

# Enough for a whole solution with its autoplay.
TRANSFER_TAIL = 150


class ShownOutlook(NamedTuple):
    outlook: Outlook | Literal["searching"] = "searching"
    loss: str | None = None  # why the game is lost


class Screen:
    """It follows the game, which knows nothing of it. Change it only inside a change."""

    def __init__(
        self,
        session: Session,
        settings: Settings,
        keeper: Keeper,
        *,
        given: Sequence[Lesson],
        opens_on_menu: bool,
    ) -> None:
        self.session, self.settings = session, settings
        self.keeper, self.journal = keeper, keeper.journal
        self.given = given  # the lessons at the top of the menu
        self.tutor, self.jobs = Tutor(session, keeper.journal, given), Jobs(session.changes.lock)
        self.in_menu = opens_on_menu
        self._revisit: tuple[str, Revisit] | None = None  # with the id of the game behind it
        self.version = 0  # rises whenever the cards change
        self.tree_version = 0  # and this also when a line or a comment does
        self.round_number = 0
        self.transfers: deque[Transfer] = deque(maxlen=TRANSFER_TAIL)
        self.transfer_count = 0
        self._review: tuple[str, Review] | None = None
        self._outlook: tuple[Hashable, ShownOutlook] = (None, ShownOutlook())
        self._lost: object = None  # the visit
        self._drawn: tuple[int, Drawing | None] = (0, None)
        self._shown, self._doings = session.round, _doings(session.round)
        self._unseen_game = session.round.id if opens_on_menu else None

    @property
    def play(self) -> Play:
        """What is on the board: a lesson's step, a past game, or else the player's own game."""
        return self.tutor.run or self.revisit or self.session

    @property
    def revisit(self) -> Revisit | None:
        """The past game that is open. A new game of the player's own closes it."""
        game_behind, revisit = self._revisit or (None, None)
        return revisit if game_behind == self.session.round.id else None

    @property
    def results(self) -> Sequence[ResultEntry]:
        """The journal's, or this board's if there is no journal."""
        return self.journal.contents.results if self.journal else self.session.saved.entries

    @property
    def has_own_game(self) -> bool:
        """False for the deal behind the menu that a board opens on, until someone plays it."""
        return self.session.round.id != self._unseen_game

    @property
    def outlook(self) -> ShownOutlook:
        situation, outlook = self._outlook
        return outlook if situation == self.play.round.situation else ShownOutlook()

    @property
    def is_known_lost(self) -> bool:
        """Whether a hint, the outlook or any other word of the coach's has said so."""
        current = self.play.round
        shown = self.outlook.outlook if self.settings.show_outlook else None
        told = (shown, current.hint and current.hint.outlook)
        return "unwinnable" in told or current.history.visit is self._lost

    @property
    def review(self) -> Review | None:
        """The last that a view asked for. It ends with its game."""
        game, review = self._review or (None, None)
        return review if game == self.play.round.id else None

    @review.setter
    def review(self, review: Review) -> None:
        self._review = self.play.round.id, review

    @property
    def drawing(self) -> Drawing | None:
        """What a cell has drawn on these cards, or else what their author has."""
        version, drawn = self._drawn
        if self.play.round.paused:
            return None
        return drawn if drawn and version == self.version else self.play.drawing

    def draw(self, arrows: Iterable[Arrow], marks: Iterable[Place], caption: str | None) -> None:
        drawing = read_drawing(self.play.round.position, arrows, marks, caption)
        self.set_menu(False)
        self._drawn = self.version, drawing

    def write_on(self, game: str, change: Callable[[History], History]) -> None:
        """Words reach the game that they were typed for, even if it has left the board since."""
        session = self.session
        if play := next((it for it in (self.play, session) if it.round.id == game), None):
            play.edit(change)
        elif session.replaced and session.replaced.round.id == game:
            session.edit_replaced(change)
        elif not self.keeper.studies.rewrite(game, change):
            raise GameStateError(say("That move is no longer in the game."))

    def note_outlook(self, outlook: Outlook) -> None:
        """The coach is telling the player this about the cards as they lie."""

        def note() -> None:
            self._lost = self.play.round.history.visit
            self.session.changes.touch()

        if outlook == "unwinnable" and not self.is_known_lost:
            self.session.changes.make(note)

    def find_outlook(self) -> Search[None]:
        """The verdict shows as soon as it is known, and the explanation of a loss follows."""
        play = self.play

        def show(outlook: ShownOutlook) -> None:
            self._outlook = play.round.situation, outlook
            play.changes.touch()

        def verdict(current: Round) -> Search[ShownOutlook]:
            return ShownOutlook(
                (yield from play.coach_at(current.history).outlook(current.position))
            )

        def with_loss(current: Round) -> Search[ShownOutlook]:
            loss = yield from play.coach.loss(current.position)
            return ShownOutlook("unwinnable", loss and lost_text(loss))

        if (yield from play.search_then(verdict, show)).outlook == "unwinnable":
            yield from play.search_then(with_loss, show)

    def open_past_game(self, entry: ResultEntry) -> None:
        session = self.session
        self.keeper.studies.note()
        self._revisit = (
            session.round.id,
            Revisit(session.changes, session.coach, entry, self.keeper.logbook.last_read.studies),
        )
        self.tutor.leave()
        self.set_menu(False)

    def close_past_game(self) -> None:
        self._revisit = None
        self.set_menu(not self.has_own_game)

    def set_menu(self, is_open: bool) -> None:
        self.tutor.follow_session()
        self.in_menu, self._doings = is_open, _doings(self.play.round)
        self.session.changes.touch()

    def forget_lessons(self) -> None:
        """Go to the menu with no lesson in hand, since the journal is no longer the same."""
        self.tutor = Tutor(self.session, self.journal, self.given)
        self.set_menu(True)

    def start_afresh(self) -> None:
        """As a board is when it opens with no files. The game under way leaves no result."""
        saved = Saved(*deal_round(Preferences(), None, None, None, None), is_chosen=False)
        self.session.adopt(saved)
        self.keeper.forget()
        self._doings, self._unseen_game = _doings(saved.round), saved.round.id
        self.forget_lessons()
        if autosave := self.keeper.autosave:
            autosave.write(Save(saved))

    def arrange(self) -> None:
        """The end of each change: bring what was played to the front, and set the rest aside."""
        self.tutor.follow_session()
        if not self.revisit:
            self._revisit = None
        if (doings := _doings(self.play.round)) != self._doings:
            self.in_menu, self._doings = False, doings
        for play in filter(None, (self.tutor.run, self.revisit, self.session)):
            play.set_aside(self.in_menu or play is not self.play)
        if not self.session.round.set_aside:
            self._unseen_game = None

    def follow(self) -> None:
        """After each change, note how the cards have travelled."""
        current = self.play.round
        if current.history.visit is not self._shown.history.visit:
            self._cards_changed(current)
        self.tree_version += current.history is not self._shown.history
        self._shown = current

    def _cards_changed(self, current: Round) -> None:
        self.version += 1
        if current.id != self._shown.id:
            self.round_number += 1
            self.transfers.clear()
        elif current.start is self._shown.start:  # new rules leave the cards where they are
            undone, made = current.history.way_from(self._shown.history)
            backwards = [(*turn.automatic[::-1], turn.move) for turn in undone]
            transfers = [Transfer("undo", move) for moves in backwards for move in moves]
            transfers += (transfer for turn in made for transfer in transfers_of(turn))
            self.transfers += transfers
            self.transfer_count += len(transfers)


def _doings(current: Round) -> Hashable:
    """What changes when someone plays, so that the game is worth showing in place of the menu."""
    return current.history, current.paused, current.time_limit, current.hints
