"""The positions that were set up on a board. They outlast the set-up, so that none is lost."""

from ..base.errors import GameStateError
from ..coach.drafts import DraftVerdict
from ..engine.deals import dealt_columns
from ..engine.draft import Draft
from ..engine.rules import Rules
from ..language.sentences import say


class Drafts:
    """Change it only inside a change."""

    def __init__(self) -> None:
        self.past: list[Draft] = []
        self.present = Draft.empty(Rules())
        self.undone: list[Draft] = []
        self.deals: set[int] = set()  # those that a draft began from
        self.is_unused = False  # the author has edited the present one, and made nothing of it yet
        self.judged: tuple[Draft | None, DraftVerdict] = (None, DraftVerdict())

    @property
    def verdict(self) -> DraftVerdict:
        draft, verdict = self.judged
        return verdict if draft == self.present else DraftVerdict()

    @property
    def deal(self) -> int | None:
        """The deal whose opening the cards still are."""
        return next((it for it in self.deals if dealt_columns(it) == self.present.columns), None)

    def begin(self, draft: Draft) -> None:
        """Undo leads back only to work that would otherwise be lost."""
        if self.is_unused:
            self.keep(draft)
        else:
            self.past, self.present, self.undone = [], draft, []

    def keep(self, draft: Draft) -> None:
        if draft != self.present:
            self.past.append(self.present)
            self.present, self.undone, self.is_unused = draft, [], True

    def undo(self) -> None:
        if not self.past:
            raise GameStateError(say("There is nothing to undo."))
        self.undone.append(self.present)
        self.present = self.past.pop()

    def redo(self) -> None:
        if not self.undone:
            raise GameStateError(say("There is nothing to redo."))
        self.past.append(self.present)
        self.present = self.undone.pop()
