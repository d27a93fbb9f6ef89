"""A game with a screen, and the line to its views. It knows nothing of the host that shows it."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from pathlib import Path

from traitlets import Bunch, TraitError, observe

from ..base.json_objects import Json
from ..base.warnings import warn
from ..base.words import quoted
from ..course.lesson import Lesson
from ..game.game import Game
from ..play.play import Play
from ..records.journal.lines import SettingsEntry
from ..records.journal.logbook import JournalWriter
from . import commands, fronts  # noqa: F401
from .link.channel import Channel, Stills
from .link.dispatch import Dispatcher
from .link.views import Views
from .screen import Screen
from .searches import start_searches
from .settings import DEFAULTS, Settings, values_of

STATIC = Path(__file__).parent / "static"


class Board(Game, Settings):
    """A host opens its files, and then calls `_make_screen` and `_connect`."""

    def _make_screen(self, lessons: Sequence[Lesson], named: Collection[str] = ()) -> None:
        """The settings that are `named` win over the journal's."""
        self._given = values_of(self)
        if self._keeper.journal:
            self._recall_settings(self._keeper.journal, named)
        self._screen = Screen(self._session, self, self._keeper, lessons)

    def _connect(
        self,
        send_state: Callable[[str], None],
        send: Callable[[Json], None],
        stills: Callable[[], Stills | None] = lambda: None,
    ) -> None:
        """`send_state` is called with "_snapshot" or "_catalogue", whenever that has changed."""
        screen, views = self._screen, Views()
        self._send_state = send_state
        self._channel = Channel(screen, views, stills, partial(send_state, "_snapshot"), send)
        self._dispatcher = Dispatcher(screen, views, self._channel)
        self._session.changes.finish = screen.stack.arrange
        self._start(
            lambda: screen.travels.follow(screen.play.round),
            partial(start_searches, screen),
            self._channel.publish,
        )

    @property
    def _play(self) -> Play:
        return self._screen.play

    def _keep_files(self) -> None:
        stack = self._screen.stack
        rounds = (it.round for it in stack.all if isinstance(it, Play))
        self._keeper.keep_up(self._session.saved, *rounds, is_own_game=stack.has_own_game)

    def _recall_settings(self, journal: JournalWriter, named: Collection[str]) -> None:
        kept, given = journal.contents.settings, values_of(self)
        named = given.keys() & named
        for name in given.keys() & kept.keys() - named:
            try:
                setattr(self, name, kept[name])
            except TraitError:
                warn(f"{journal.path.name} gives {name} as {quoted(kept[name])}, which is ignored.")
        if new := {it: given[it] for it in named if given[it] != kept.get(it, DEFAULTS[it])}:
            journal.add(SettingsEntry(new))

    @observe(*DEFAULTS)
    def _setting_changed(self, change: Bunch) -> None:
        def keep() -> None:
            self._session.changes.touch()
            if journal := self._keeper.journal:
                journal.add(SettingsEntry({change.name: change.new}))
            if change.name == "language":
                self._session.changes.later(self._send_catalogue)  # once the journal is written

        if hasattr(self, "_channel"):
            self._session.changes.make(keep)

    def _send_catalogue(self) -> None:
        self._channel.publish(at_once=True)  # a view is drawn afresh from it
        self._send_state("_catalogue")
