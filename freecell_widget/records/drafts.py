"""The positions that were set up on a board. They outlast the set-up, and the latest the board."""

from ..base.errors import GameStateError
from ..coach.drafts import DraftVerdict, judge_draft
from ..engine.deals import dealt_columns
from ..engine.draft import Draft
from ..engine.rules import Rules
from ..language.sentences import say
from ..play.changes import Changes
from ..solver.slices import Search, with_news
from .journal.board_entries import DraftEntry
from .journal.logbook import Logbook


class Drafts:
    """Change it only inside a change."""

    def __init__(self, logbook: Logbook) -> None:
        self._logbook = logbook
        self.past: list[Draft] = []
        self.present = Draft.empty(Rules())
        self.undone: list[Draft] = []
        self.deals: set[int] = set()  # those that a draft began from
        self.is_unused = False  # the author has edited the present one, and made nothing of it yet
        self._unnoted: DraftEntry | None = None
        self._judged: tuple[Draft | None, DraftVerdict] = (None, DraftVerdict())
        self._is_final = False  # no search has more to say about that draft

    @property
    def verdict(self) -> DraftVerdict:
        draft, verdict = self._judged
        return verdict if draft == self.present else DraftVerdict()

    @property
    def awaits_verdict(self) -> bool:
        return bool(self.present.placed) and not (
            self._is_final and self._judged[0] == self.present
        )

    def judge(self, changes: Changes) -> Search[None]:
        """What is known so far shows at once."""
        draft = self.present

        def show(verdict: object, is_final: bool = False) -> None:
            if isinstance(verdict, DraftVerdict):
                self.note_verdict(draft, verdict, is_final=is_final)
                changes.make(changes.touch)

        show((yield from with_news(judge_draft(draft), show)), is_final=True)

    def note_verdict(self, draft: Draft, verdict: DraftVerdict, *, is_final: bool) -> None:
        self._judged, self._is_final = (draft, verdict), is_final

    @property
    def deal(self) -> int | None:
        """The deal whose opening the cards still are."""
        return next((it for it in self.deals if dealt_columns(it) == self.present.columns), None)

    def begin(self, draft: Draft) -> None:
        """Undo leads back only to work that would otherwise be lost."""
        if not self.is_unused:
            kept, deal = self._logbook.contents.draft or (None, None)
            self.past, self.present, self.is_unused = [], kept or draft, kept is not None
            self.deals.update(filter(None, [deal]))
        self._put(draft)

    def keep(self, draft: Draft) -> None:
        if draft != self.present:
            self._put(draft)
            self._edited()

    def use_up(self) -> None:
        self.is_unused, kept = False, self._unnoted or self._logbook.contents.draft
        if kept and kept.draft == self.present:
            self._unnoted = DraftEntry(None)

    def note(self) -> None:
        """Once the change is known to be no earlier learner's."""
        if self._unnoted:
            self._logbook.add(self._unnoted)
        self._unnoted = None

    def undo(self) -> None:
        if not self.past:
            raise GameStateError(say("There is nothing to undo."))
        self.undone.append(self.present)
        self.present = self.past.pop()
        self._edited()

    def redo(self) -> None:
        if not self.undone:
            raise GameStateError(say("There is nothing to redo."))
        self.past.append(self.present)
        self.present = self.undone.pop()
        self._edited()

    def _put(self, draft: Draft) -> None:
        if draft != self.present:
            self.past.append(self.present)
        self.present, self.undone = draft, []

    def _edited(self) -> None:
        self.is_unused = True
        self._unnoted = DraftEntry(self.present, self.deal)
