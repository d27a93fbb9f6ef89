"""What the coach has told the player on this board: the outlook, a loss, and the last review."""

from collections.abc import Hashable
from typing import Literal, NamedTuple

from ..coach.reviews.review import Review
from ..coach.words.hints import lost_text
from ..play.round import Round
from ..solver.efforts import Outlook
from ..solver.slices import Search
from .settings import Settings
from .stack import Stack


class ShownOutlook(NamedTuple):
    outlook: Outlook | Literal["searching"] = "searching"
    loss: str | None = None  # why the game is lost


class Coaching:
    def __init__(self, stack: Stack, settings: Settings) -> None:
        self._stack, self._settings = stack, settings
        self._review: tuple[str, Review] | None = None
        self._outlook: tuple[Hashable, ShownOutlook] = (None, ShownOutlook())
        self._lost: object = None  # the visit

    @property
    def outlook(self) -> ShownOutlook:
        situation, outlook = self._outlook
        return outlook if situation == self._stack.play.round.situation else ShownOutlook()

    @property
    def is_known_lost(self) -> bool:
        """Whether a hint, the outlook or any other word of the coach's has said so."""
        current = self._stack.play.round
        shown = self.outlook.outlook if self._settings.show_outlook else None
        told = (shown, current.hint and current.hint.outlook)
        return "unwinnable" in told or current.history.visit is self._lost

    @property
    def review(self) -> Review | None:
        """The last that a view asked for. It ends with its game."""
        game, review = self._review or (None, None)
        return review if game == self._stack.play.round.id else None

    @review.setter
    def review(self, review: Review) -> None:
        self._review = self._stack.play.round.id, review

    def note_outlook(self, outlook: Outlook) -> None:
        """The coach is telling the player this about the cards as they lie."""

        def note() -> None:
            self._lost = self._stack.play.round.history.visit
            self._stack.session.changes.touch()

        if outlook == "unwinnable" and not self.is_known_lost:
            self._stack.session.changes.make(note)

    def find_outlook(self) -> Search[None]:
        """The verdict shows as soon as it is known, and the explanation of a loss follows."""
        play = self._stack.play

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
