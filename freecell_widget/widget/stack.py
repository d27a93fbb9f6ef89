"""What is in front on a board, and what waits behind it."""

from collections.abc import Callable, Hashable, Sequence
from itertools import takewhile

from ..base.errors import GameStateError
from ..course.lesson import Lesson
from ..course.running.tutor import Tutor
from ..language.sentences import say
from ..play.authoring.chapters import written_in_chapter
from ..play.dealing import Preferences, deal_round
from ..play.history import History
from ..play.play import Play
from ..play.round import Round
from ..play.session import Saved, Session
from ..records.keeper import Keeper


class Cover:
    """Something that hides the game behind it, until it is closed or a cell plays on."""


class Menu(Cover):
    pass


Front = Play | Cover


class Stack:
    """From the back: the player's own game, plays opened over it, a lesson's step, and covers.

    Change it only inside a change.
    """

    def __init__(self, session: Session, keeper: Keeper, given: Sequence[Lesson]) -> None:
        self.session, self.keeper = session, keeper
        self.given = given  # the lessons at the top of the menu
        self.tutor = Tutor(session, keeper.journal, given)
        self.covers: tuple[Cover, ...] = () if session.saved.is_wanted else (Menu(),)
        self._opened: tuple[str, tuple[Play, ...]] = ("", ())  # after the id of the game behind
        self._doings = _doings(session.round)
        self._unseen_game = session.round.id if self.covers else None

    @property
    def front(self) -> Front:
        return self.covers[-1] if self.covers else self.play

    @property
    def play(self) -> Play:
        """What moves, hints and undo act on, from the page and from a cell."""
        return self.tutor.run or (self._plays or (self.session,))[-1]

    @property
    def writable(self) -> Play:
        """The play, for a change that only a study can take."""
        if self.tutor.run:
            raise GameStateError(say("Leave the lesson before you write a study."))
        return self.play

    @property
    def all(self) -> list[Front]:
        """From the front to the back."""
        step = [self.tutor.run] if self.tutor.run else []
        return [*self.covers[::-1], *step, *self._plays[::-1], self.session]

    @property
    def has_own_game(self) -> bool:
        """False for the deal behind the menu that a board opens on, until someone plays it."""
        return self.session.round.id != self._unseen_game

    @property
    def has_game(self) -> bool:
        """Whether there is anything to go back to from the menu."""
        return self.has_own_game or self.play is not self.session

    def open(self, front: Front) -> None:
        """Bring it to the front, in place of any other of its kind."""
        self._remove(type(front))
        if isinstance(front, Cover):
            self.covers += (front,)
        else:
            self._opened = self.session.round.id, (*self._plays, front)
            self.tutor.leave()
            self.uncover()

    def close(self, kind: type[Front]) -> None:
        """Go back to what is behind it, or else to the menu. The tutor closes a lesson."""
        self._remove(kind)
        if not (self.covers or self.has_game):
            self.open(Menu())

    def set_menu(self, is_open: bool) -> None:
        """Its pages, which lie over it, close either way."""
        self.covers = tuple(takewhile(lambda it: not isinstance(it, Menu), self.covers))
        self._remove(Menu)
        if is_open:
            self.open(Menu())

    def uncover(self) -> None:
        self._remove(Cover)

    def write_on(self, game: str, change: Callable[[History], History]) -> None:
        """Words reach the game that they were typed for, even if it has left the board since."""
        session = self.session
        for play in (it for it in self.all if isinstance(it, Play)):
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
        self._unseen_game = saved.round.id
        self.forget_lessons()
        if autosave := self.keeper.autosave:
            autosave.try_to_write(self.keeper.save_of(saved), claims=True)

    def forget_lessons(self) -> None:
        """Go to the menu with no lesson in hand, since the journal is no longer the same."""
        self._opened = ("", ())  # or an open study would be kept in the next learner's journal
        self.tutor = Tutor(self.session, self.keeper.journal, self.given)
        self.tutor.note_newcomer()
        self.set_menu(True)

    def arrange(self) -> None:
        """The end of each change: bring what was played to the front, and set the rest aside."""
        self.tutor.follow_session()
        self._opened = self.session.round.id, self._plays
        if (doings := _doings(self.play.round)) != self._doings:
            self.covers, self._doings = (), doings
        for place, each in enumerate(self.all):
            if not isinstance(each, Cover):
                each.set_aside(place > 0)
        if not self.session.round.set_aside:
            self._unseen_game = None

    @property
    def _plays(self) -> tuple[Play, ...]:
        """A new game of the player's own closes them."""
        game_behind, plays = self._opened
        return plays if plays and game_behind == self.session.round.id else ()

    def _remove(self, kind: type[Front]) -> None:
        self.tutor.follow_session()
        kept = tuple(it for it in self._plays if not isinstance(it, kind))
        self._opened = self.session.round.id, kept
        self.covers = tuple(it for it in self.covers if not isinstance(it, kind))
        self._doings = _doings(self.play.round)
        self.session.changes.touch()


def _doings(current: Round) -> Hashable:
    """What changes when someone plays, so that the game is worth showing in place of a cover."""
    return current.history, current.paused, current.time_limit, current.hints
