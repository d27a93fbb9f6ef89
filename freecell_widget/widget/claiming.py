"""On a shared computer, a learner says which work is theirs, and the rest is set aside."""

from collections.abc import Collection, Sequence
from hashlib import sha256
from typing import TypedDict

from ..base.errors import GameStateError
from ..language.sentences import say
from ..play.results import Advice, ResultEntry
from ..play.round import new_id
from ..records.journal.board_entries import DraftEntry
from ..records.journal.lesson_entries import AttemptEntry, LessonEntry
from ..records.journal.lines import HandoverEntry, JournalLine, SettingsEntry, write_line
from ..records.journal.logbook import JournalWriter
from ..records.journal.set_aside import set_aside
from ..records.journal.signatures import (
    divided,
    entry_of,
    id_of,
    is_work,
    open_to,
    pieces_of,
    signatures_in,
)
from ..records.journal.text import Written, entries_in
from .settings import Settings, values_of
from .stack import Stack

# Older pieces are offered as one.
MOST_PIECES = 100


class Piece(TypedDict):
    id: str
    what: str
    outcome: str | None
    when: str


class WhoseWork(TypedDict):
    name: str | None
    pieces: list[Piece]
    receipt: str


class BoardWork:
    """All the work at a board: its journal's entries, and the game under way as if it were left."""

    def __init__(self, stack: Stack, journal: JournalWriter) -> None:
        self._stack, self._journal = stack, journal
        self._written = entries_in(journal.text().encode())
        self._under_way: list[Written] = []
        if (current := stack.session.round).in_progress:
            when = journal.next_time()
            self._under_way = entries_in(
                write_line(JournalLine(when, current.result_as("abandoned")))
            )
        self.entries = self._written + self._under_way

    @property
    def signed(self) -> list[Written]:
        signed = {it.text for each in signatures_in(self.entries)[0] for it in each.signed}
        return [it for it in self._written if it.text in signed]

    def question(self, brought: Sequence[Written]) -> WhoseWork:
        """What the page asks of a newcomer, who may have brought a journal."""
        pieces = self._pieces(brought)
        titles = {it.name: it.title for it in self._stack.tutor.lessons}
        described = [_describe(piece, titles) for piece in pieces]
        if len(pieces) > MOST_PIECES:
            described[0]["what"] = say("All earlier work")
        return {"name": self._journal.last_read.name, "pieces": described, "receipt": self._receipt}

    def keep_only(self, brought: Sequence[Written], claimed: Collection[str], receipt: str) -> None:
        """Leave the newcomer with their own work and journal. Nothing goes before it is kept."""
        if receipt != self._receipt:
            raise GameStateError(
                say("The work on this board has changed. Close this panel, and open it again.")
            )
        own = [it for piece in self._pieces(brought) if id_of(piece[0]) in claimed for it in piece]
        own += open_to(self.entries, brought)[0]
        own, others = divided(self.entries, {it.text for it in own})
        if not (is_shared := any(map(is_work, others))):
            own += signatures_in(others)[1]
            own += (it for it in others if isinstance(entry_of(it), HandoverEntry))
        kept = [it for it in own if it not in self._under_way]
        kept += (it for it in brought if not isinstance(entry_of(it), HandoverEntry))
        if is_shared:
            line = JournalLine(self._journal.next_time(), HandoverEntry(new_id()))
            kept += entries_in(write_line(line))
        try:
            if is_shared:
                set_aside(self._journal.path, others)
            self._journal.replace(self._written, kept)
        except OSError as error:
            raise GameStateError(
                say("The work cannot be kept apart: {cause}.", cause=error.strerror or str(error))
            ) from None
        if is_shared:
            self._clear_board(set(map(id_of, own)))
        self._stack.forget_lessons()

    @property
    def _receipt(self) -> str:
        signatures, _ = signatures_in(self.entries)
        counted = [*filter(is_work, self.entries), *(it.written for it in signatures)]
        return sha256(" ".join(map(id_of, counted)).encode()).hexdigest()

    def _pieces(self, brought: Sequence[Written]) -> list[list[Written]]:
        pieces = pieces_of(open_to(self.entries, brought)[1])
        earlier = [it for piece in pieces[:-MOST_PIECES] for it in piece]
        return [earlier] * bool(earlier) + pieces[-MOST_PIECES:]

    def _clear_board(self, own: Collection[str]) -> None:
        """The board must forget the others' games, or it would write them to the journal again."""
        self._stack.keeper.forget()
        session = self._stack.session
        past = tuple(it for it in session.saved.past if it.game in own)
        if (session.round.id if session.round.move_count else session.round.origin) not in own:
            self._stack.start_afresh()
        session.adopt(session.saved._replace(past=past, replaced=None))

    def note_settings(self, settings: Settings) -> None:
        """The board goes on looking as it does, though the lines that said so were set aside."""
        changed = {
            name: it for name, it in values_of(settings).items() if it != settings._given[name]
        }
        if changed:
            self._journal.add(SettingsEntry(changed))


def _describe(piece: Sequence[Written], titles: dict[str, str]) -> Piece:
    work = [it for it in piece if is_work(it)]
    last = ([it for it in work if isinstance(entry_of(it), ResultEntry)] or work)[-1]
    when = last.line.when.isoformat() if last.line else ""
    match entry := entry_of(last):
        case LessonEntry(task):
            lesson = titles.get(task.lesson, say("Puzzles") if task.puzzle else task.lesson)
            what = say("{lesson}, step {step}", lesson=lesson, step=task.step)
        case ResultEntry(result=result):
            what = say("Deal #{deal}", deal=result.deal) if result.deal else say("A game")
        case Advice(int(deal)):
            what = say("Deal #{deal}", deal=deal)
        case Advice():
            what = say("A game")
        case DraftEntry():
            what = say("A position that was set up")
        case _:
            what = say("A game with comments")
    outcome = entry.outcome if isinstance(entry, AttemptEntry) else None
    return {"id": id_of(piece[0]), "what": what, "outcome": outcome, "when": when}
