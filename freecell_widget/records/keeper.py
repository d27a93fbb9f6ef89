"""Keeps a game's files in line with it, also when the game is left unfinished."""

import atexit
import weakref
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from functools import partial
from itertools import filterfalse
from pathlib import Path

from ..base.errors import NotationError
from ..base.files import check_replaceable, is_there, replace_own
from ..base.warnings import warn
from ..language.sentences import say
from ..play.changes import Changes
from ..play.clock import now, stamper
from ..play.dealing import Preferences, deal_round
from ..play.results import Advice
from ..play.round import Round
from ..play.session import Saved
from .drafts import Drafts
from .handover import earlier_games, has_changed_hands, set_games_aside, without, words_in
from .journal.lines import WithdrawalEntry
from .journal.logbook import JournalWriter, Logbook
from .saves.autosave import Autosave
from .saves.save import KIND, Save, save_in_parts
from .stored_results import PastWriter, lines_of
from .study_keeper import StudyKeeper

# In seconds. Nobody takes over between two such moves, which spares asking the disk.
_QUICK_MOVE = 10

SET_ASIDE = say(
    "Another learner has taken over the journal, so the earlier games on this board were set "
    "aside. Open my journal, under More, brings them back."
)

# The keepers that would still have something to write if their game were left now.
_unfinished: dict["Keeper", None] = {}


class Keeper:
    """It does not hold its game, and outlives one that is dropped. Garbage collection never writes.

    A game is left when its board is closed, a newer game opens one of its files, or Python exits.
    """

    def __init__(
        self,
        game: object,
        changes: Changes,
        autosave: Autosave | None,
        journal: JournalWriter | None,
    ) -> None:
        self.autosave, self.journal, self._changes = autosave, journal, changes
        self._noted: set[Advice] = set()  # a round outlasts a handover, and its advice must not
        self.forget()
        if autosave and autosave.found:
            self.take(autosave.found)
        self._saved: Saved | None = None
        self._others: tuple[Round, ...] = ()
        self._told_at: Hashable = None  # where the player was when their games were set aside
        self._looked_at = now()
        self._for_others: list[Callable[[], None]] = []  # each sets games aside, once the disk can
        self._dropped_at: list[float] = []
        self._hidden: tuple[object, float] | None = None
        self._is_closed = False
        if autosave or journal:
            self._watch = weakref.ref(game, stamper(self._dropped_at))
        if journal:
            journal.report = self._warn_later

    @property
    def problems(self) -> list[str]:
        is_news = self._saved and self._told_at == _doings(self._saved.round)
        files = (it.problem for it in (self.autosave, self.journal) if it and it.problem)
        return [SET_ASIDE, *files] if is_news else list(files)

    @property
    def has_file(self) -> bool:
        return bool(self.autosave or self.journal)

    @property
    def is_keeping(self) -> bool:
        """Whether a file holds what is written on this board."""
        return self.has_file and not self.is_behind

    def follow_handover(self, saved: Saved, in_front: Round) -> Saved | None:
        """Before a change is kept. If the journal has gone to another learner on another board,
        this one's games are set aside, and it returns what is left to go on with."""
        journal, kept, current = self.journal, self._saved, saved.round
        if not (journal and kept):
            return None
        plays_on = in_front.id == kept.round.id and kept.round.in_progress and current.in_progress
        if not (plays_on and current.history.is_blank and now() - self._looked_at < _QUICK_MOVE):
            journal.read()
        self._looked_at = now()
        if not has_changed_hands(journal, self._handover):
            return None
        games = earlier_games(journal, kept, *self._others)
        words = words_in(games, [*saved.rounds, in_front])
        self._for_others.append(
            partial(set_games_aside, journal, self._handover, games, saved, words)
        )
        self.forget()
        is_theirs = {current.origin, in_front.origin} & games or (
            kept.round.origin in games and current.history.is_annotated  # it was restarted
        )
        saved = without(games, saved, deal_round(saved.preferences) if is_theirs else None)
        self._saved = saved._replace(round=kept.round) if saved.round.id == kept.round.id else None
        if games:
            self.tell_of_handover(saved.round)
        return saved

    def tell_of_handover(self, current: Round) -> None:
        """The board says it until someone plays."""
        self._told_at = _doings(current)
        self._warn_later(SET_ASIDE)

    def take(self, save: Save) -> None:
        """What a save holds besides its games."""
        self.studies.take(save.studies, save.outdated)
        self._note_advice(save.advice)
        if save.draft and not self.logbook.last_read.draft:
            self.logbook.add(save.draft)

    def keep_up(self, saved: Saved, *others: Round, is_own_game: bool = True) -> None:
        """After each change. A deal that lies behind a menu is saved only beside other work."""
        for ended in (*saved.past[-1:], saved.round.result):
            if ended:
                lines_of(ended.result)  # or a script's many games would fill the memory
        self.studies.follow([*saved.rounds, *others])
        self.drafts.note()
        for current in (saved.round, *others):
            if current.advice:
                self._note_advice(current.advice)
        if not self.has_file:
            return
        _unfinished[self] = None
        self._set_aside()
        self.studies.note()
        if self.journal:
            self.journal.write()
        known = self.logbook.last_read
        has_more = self.studies.has_changed or (not self.journal and (known.draft or known.advice))
        if is_own_game or has_more or (self.autosave and self.autosave.failure):
            self._autosave(saved)
        if self.journal:
            self._note_results(self.journal, saved)  # once the autosave has seen any takeover
            self.journal.write()
        self._saved, self._others = saved, others
        if not (saved.round.clock.running or saved.round.in_progress or self.is_behind):
            del _unfinished[self]

    def save(self, saved: Saved, path: Path) -> None:
        if self.autosave and self.autosave.path == path:
            check_replaceable(path, KIND)
            self.autosave.write(self.save_of(saved))
        else:
            replace_own(path, KIND, *save_in_parts(self.save_of(saved), PastWriter()))

    def forget(self) -> None:
        """The board goes to another person, who must get none of its studies or drafts."""
        self.logbook = self.journal or Logbook()
        self.studies, self.drafts = StudyKeeper(self.logbook), Drafts(self.logbook)
        self._handover = self.logbook.last_read.handover

    def out_of_sight(self) -> None:
        """A view is hidden or closed. Unless the game goes on, no later time is added to it."""
        if self._saved:
            self._hidden = _doings(self._saved.round), now()
            if self.autosave:
                self.autosave.keep_clock(self._as_last_seen(self._saved.round))

    def leave(self, *, starts_a_journal: bool = False) -> None:
        """Whoever deletes a journal and runs its cell again wants the new one to be empty."""
        self._changes.make(partial(self._leave, starts_a_journal))

    def close(self, *, starts_a_journal: bool = True) -> None:
        """Leave, and put what a file still refuses beside it.

        Only once, since collecting a widget closes it again.
        """
        if self._is_closed:
            return
        self._is_closed = True
        self.leave(starts_a_journal=starts_a_journal)
        _unfinished.pop(self, None)
        if self.autosave and self.autosave.failure and self._saved:
            left = self._saved._replace(round=self._as_last_seen(self._saved.round))
            write = partial(self.autosave.write_beside, self.save_of(left))
            _rescue("The latest changes were", self.autosave.path, write)
        if self._for_others:
            warn("An earlier learner's game was lost, because it could not be set aside.")
        if self.journal and (count := self.journal.waiting):
            entries = f"{count} entries were" if count > 1 else "1 entry was"
            _rescue(entries, self.journal.path, self.journal.write_beside)

    def uses(self, path: Path) -> bool:
        paths = self.autosave and self.autosave.named_path, self.journal and self.journal.path
        return path in paths

    @property
    def is_behind(self) -> bool:
        """Whether a write has failed, and is to be tried again."""
        has_failed = self.autosave and self.autosave.failure
        return bool(has_failed or self._for_others or (self.journal and self.journal.waiting))

    def save_of(self, saved: Saved) -> Save:
        if self.journal and not self.journal.waiting:
            return Save(saved, self._handover)
        studies, known = self.studies.besides(saved.rounds), self.logbook.last_read
        others = self.studies.outdated(), tuple(known.advice), known.draft
        return Save(saved, self._handover, studies, *others)

    def _note_advice(self, advice: Iterable[Advice]) -> None:
        for it in filterfalse(self._noted.__contains__, advice):
            if it not in self.logbook.last_read.advice:
                self.logbook.add(it)
            self._noted.add(it)

    def _set_aside(self) -> None:
        with suppress(OSError, NotationError):
            while self._for_others:
                self._for_others[0]()
                del self._for_others[0]

    def _autosave(self, saved: Saved) -> None:
        if self.autosave and (problem := self.autosave.keep_up(self.save_of(saved))):
            self._warn_later(problem)

    def _leave(self, starts_a_journal: bool) -> None:
        if self not in _unfinished or self._saved is None:
            return
        current = self._as_last_seen(self._saved.round)
        if self.autosave and self.autosave.failure:
            self._autosave(self._saved._replace(round=current))
        elif self.autosave:
            self.autosave.keep_clock(current)
        if self.journal:
            can_be_resumed = self.autosave and self.autosave.game == current.id
            if self._saved.round.in_progress and not can_be_resumed:
                self._note_unfinished(self.journal, current, starts_a_journal)
            self.journal.write()
            self._set_aside()
        if not self.is_behind:
            del _unfinished[self]

    def _note_unfinished(self, journal: JournalWriter, left: Round, starts_a_journal: bool) -> None:
        journal.read()
        if has_changed_hands(journal, self._handover):
            theirs = Saved(left, Preferences())
            games = earlier_games(journal, theirs)
            self._for_others.append(
                partial(set_games_aside, journal, self._handover, games, theirs)
            )
        elif starts_a_journal or is_there(journal.path):
            journal.add(left.result or left.result_as("abandoned"))
        elif is_there(journal.path.parent):  # a temporary folder goes with all that was in it
            self._warn_later(
                f"The journal {journal.path} was deleted or moved, "
                "so the game that was left unfinished is not recorded."
            )

    def _as_last_seen(self, current: Round) -> Round:
        ends = [now(), *self._dropped_at]
        if self._hidden and self._hidden[0] == _doings(current):
            ends.append(self._hidden[1])
        return current._replace(clock=current.clock.stopped_at(min(ends))).settled()

    def _note_results(self, journal: JournalWriter, saved: Saved) -> None:
        """A save can be resumed twice, so one id may go on in two places.

        A win stands whatever the other does. Short of that, a game that goes on in another board is
        for that board to record.
        """
        kept, current = self._saved, saved.round
        handed_over = self.autosave and self.autosave.handed_over
        if kept is None:
            for copy in filter(journal.contents.lacks, saved.entries):
                journal.add(copy)
        elif not (kept.past is saved.past and kept.round.result is current.result):
            results = {entry.game: entry for entry in saved.entries}
            noted = {entry.game: entry for entry in kept.entries}
            changed = [game for game in noted | results if noted.get(game) is not results.get(game)]
            contents = journal.contents if changed else journal.last_read
            for game in changed:
                entry, recorded = results.get(game), contents.result_of(game)
                is_elsewhere = game == handed_over and not (entry and entry.result.won)
                if not (is_elsewhere or (recorded and recorded.result.won)) and entry != recorded:
                    journal.add(entry or WithdrawalEntry(game))
        goes_on = kept and current.in_progress and _doings(current) != _doings(kept.round)
        if goes_on and current.id != handed_over:
            recorded = journal.last_read.result_of(current.id)
            if recorded and not recorded.result.won:
                journal.add(WithdrawalEntry(current.id))

    def _warn_later(self, problem: str) -> None:
        """A warning may be turned into an error, which must not cut a change short."""
        self._changes.later(partial(warn, problem))


def leave_games_in(path: Path) -> None:
    """A newer game is about to open this file, as when a cell is run again."""
    for keeper in list(_unfinished):
        if keeper.uses(path):
            keeper.leave()


@atexit.register
def _leave_all() -> None:
    for keeper in list(_unfinished):
        keeper.close(starts_a_journal=False)


def _rescue(what: str, path: Path, write_beside: Callable[[], Path]) -> None:
    try:
        fate = f"saved in {write_beside().name}"
    except (OSError, ValueError):
        fate = "lost"
    warn(f"{what} {fate}, because {path} cannot be written.")


def _doings(current: Round) -> Hashable:
    return current.id, current.move_count, current.hints, current.paused
