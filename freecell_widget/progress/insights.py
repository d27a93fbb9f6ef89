"""Insights: what `Journal.insights` gives."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from ..base.values import hiding_private_fields
from ..coach.losses.blame import Cause
from ..language.sentences import paragraph
from .examining import Examined, PastGame
from .page import page_html, page_of
from .weakness import Weakness, causes_in, weakness_in


@dataclass(frozen=True, slots=True)
class GameRow:
    """One game. `causes` has one for each losing move of the player's own, undone or not.

    The habits are None where the game has nothing to measure them on, or its moves were not kept.
    """

    when: datetime | None
    deal: int | None
    won: bool
    move_count: int
    hints: int
    causes: tuple[Cause, ...]
    full_cells: float | None = None  # the share of own moves that left every cell full
    cell_wait: float | None = None  # for how many moves a parked card stayed, on average
    first_column: int | None = None  # the move that first emptied a column
    detours: float | None = None  # the share of own moves that proven shortcuts save
    over_par: int | None = None  # for a win; below 0 if it beat par


@hiding_private_fields
@dataclass(frozen=True, slots=True, repr=False)
class Insights:
    """What has cost a player most. `games` is ready for `pandas.DataFrame`, oldest first."""

    games: tuple[GameRow, ...]
    weakness: Weakness | None
    text: str
    _html: str = field(default="", compare=False)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Insights: {self.text}>"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(self.text)

    def _repr_html_(self) -> str:
        return self._html


def insights_from(examined: Examined) -> Insights:
    games, page = examined.games, page_of(examined)
    text = paragraph(page.headline, *page.paragraphs)
    return Insights(tuple(map(_row, games)), weakness_in(games), text, page_html(page))


def _row(game: PastGame) -> GameRow:
    it, findings = game.result, game.findings
    outcome = it.when, it.deal, it.won, it.move_count, it.hints, causes_in(game)
    if findings is None:
        return GameRow(*outcome)
    return GameRow(*outcome, *findings.habits, findings.shortcut_share, findings.over_par)
