"""A game with a comment or a title is a study, and this notes each new version in the logbook."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from ..play.history import History
from ..play.round import Round
from .journal.logbook import Logbook
from .kept_studies import StudyEntry, StudyText, shortened, version_of

# Words may still be on their way to a game that a cell has replaced.
_GAMES_AFTER_THEY_LEFT = 20


@dataclass
class _Followed:
    round: Round
    noted: History  # as last noted, or as it came to the board
    text: str | None = None  # of that history, once it is noted; empty while it has no words
    is_own: bool = True  # whether the next version may replace that one
    is_a_study: bool = False  # it stays one even with no words, since it is in the editor


class StudyKeeper:
    def __init__(self, logbook: Logbook) -> None:
        self._logbook = logbook
        self._games: dict[str, _Followed] = {}
        self._in_play: set[str] = set()
        self._seen: set[str] = set()
        self._edited: set[str] = set()
        self._outdated: set[str] = set()  # versions that were replaced before a save was opened
        self.deleted: list[StudyText] = []  # which can be brought back
        self.has_changed = False  # whether any study was written or deleted on this board

    def follow(self, rounds: Iterable[Round]) -> None:
        """After each change. A text takes time, so it is made only when a game comes or goes."""
        in_play = {it.id: it for it in rounds}
        if in_play.keys() != self._in_play:
            self._follow_into_chapters(in_play.values())
            self.note()
            self._in_play = set(in_play)
            for game in [it for it in self._games if it not in in_play][:-_GAMES_AFTER_THEY_LEFT]:
                del self._games[game]
        for game, current in in_play.items():
            if followed := self._games.get(game):
                followed.round = current
            else:
                self._games[game] = _Followed(current, current.history)

    def open(self, current: Round, kept: StudyText) -> None:
        """A kept study comes to the editor in that round."""
        self.take([kept])
        self._games[current.id] = _Followed(current, current.history, kept.text, is_a_study=True)

    def read(self, current: Round) -> None:
        """Someone else's words come to the board. They are kept only once they are added to."""
        text = _text_of(current.history, current)
        self._games[current.id] = _Followed(current, current.history, text, is_own=False)

    def all(self) -> list[tuple[datetime, StudyText]]:
        """Oldest first, with those of the journal's other boards."""
        self.note()
        return self._logbook.contents.all_studies

    def replace(self, old: StudyText | None, new: StudyText | None) -> None:
        """Add, change or delete a study that is not in the editor."""
        self.take([old] if old else [])
        game, before = (new or old or StudyText("", "")).game, old and version_of(old.text)
        self._add(StudyEntry(game, new and version_of(new.text), before, new.text if new else ""))

    def rewrite(self, game: str, change: Callable[[History], History]) -> bool:
        """Edit a game that has just left the board. Returns whether it is still known."""
        if followed := self._games.get(game):
            followed.round = followed.round._replace(history=change(followed.round.history))
        return followed is not None

    def note(self) -> None:
        for it in self._games.values():
            if it.text is None:
                it.text = _text_of(it.noted, it.round)
                self.take([StudyText(it.round.origin, it.text)] if it.text else [])
            if it.noted is not it.round.history:
                text = (
                    str(it.round.study) if it.is_a_study else _text_of(it.round.history, it.round)
                )
                if text != it.text:
                    self._note_edit(it, text)
                it.noted = it.round.history

    def take(self, studies: Sequence[StudyText], outdated: Iterable[str] = ()) -> None:
        """Studies from elsewhere. A version that the record knows keeps its place there."""
        self._outdated.update(outdated)
        known = self._logbook.contents.studies if studies else ()
        for game, text in studies:
            self._seen.add(version := version_of(text))
            if version not in known and version not in self._outdated:
                self._logbook.add(StudyEntry(game, version, text=text))

    def edited(self) -> tuple[str, ...]:
        """The latest text of each study that was changed on this board."""
        self.note()
        return tuple(it.text for _, it in self._logbook.last_read.studies.standing(self._edited))

    def besides(self, rounds: Iterable[Round]) -> tuple[StudyText, ...]:
        """The studies that were on this board, apart from those that these games hold."""
        self.note()
        held = {self._games[it.id].text for it in rounds if it.id in self._games}
        standing = self._logbook.last_read.studies.standing(self._seen | self._edited)
        return tuple(it for _, it in standing if it.text not in held)

    def outdated(self) -> tuple[str, ...]:
        """The versions that came to this board and no longer stand, which a game may still hold."""
        kept = self._logbook.last_read.studies
        return tuple(sorted(it for it in self._seen | self._outdated if not kept.stands(it)))

    def _follow_into_chapters(self, rounds: Iterable[Round]) -> None:
        """Another chapter is another round of the same study."""
        for current in rounds:
            for game, it in list(self._games.items()):
                if current.first_round == (it.round.first_round or game) and game != current.id:
                    self._games[current.id] = self._games.pop(game)

    def _note_edit(self, it: _Followed, text: str) -> None:
        kept = self._logbook.contents.studies
        before = version_of(it.text) if it.text and it.is_own else None
        version = version_of(text) if text else None
        entry = StudyEntry(it.round.origin, version, before, text)
        if text and it.text and before and kept.text_of(before) == it.text:
            entry = shortened(entry, it.text)
        # Another study may happen to read the same, and later edits must leave that one alone.
        is_own = not (version and kept.stands(version))
        self._add(entry)
        it.text, it.is_own = text, is_own

    def _add(self, entry: StudyEntry) -> None:
        self._logbook.add(entry)
        self._edited.discard(entry.replaces or "")
        self._edited.update(filter(None, [entry.study]))
        self.has_changed = True


def _text_of(history: History, of: Round) -> str:
    return str(history.study(of.deal)) if history.is_annotated else ""
