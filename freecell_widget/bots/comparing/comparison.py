"""Several players on the same deals."""

from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass, field
from typing import Any

from ...base.values import hiding_private_fields
from ...base.warnings import warn
from ...base.words import quoted
from ...engine.position import Position
from ...engine.rules import Rules
from ...play.player import Player
from ...play.results import Result
from ..batch import Deal
from ..survey import checked_terms, deals_bar, play_all
from .page import comparison_html
from .standings import PlayerRow, rows_of
from .words import comparison_text


@hiding_private_fields
@dataclass(frozen=True, slots=True)
class Comparison:
    """How several players did on the same deals. A notebook draws it, and `print` gives its text.

    `rows` has one row for each player, in order, and is ready for `pandas.DataFrame`.
    """

    rows: tuple[PlayerRow, ...]
    _results: tuple[tuple[Result, ...], ...] = field(repr=False)
    _deals: tuple[Deal, ...] = field(repr=False)

    @property
    def results(self) -> dict[str, list[Result]]:
        """For each player's name, what `survey` gives."""
        return {row.player: list(it) for row, it in zip(self.rows, self._results, strict=True)}

    def __str__(self) -> str:
        return comparison_text(self.rows, self.results, self._deals)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str:
        return comparison_html(self.rows, self.results, self._deals)


def compare(
    players: Mapping[str, Player],
    deals: Iterable[int | Position],
    *,
    rules: Rules | None = None,
    executor: Executor | None = None,
    time_limit: float | None = None,
    seed: int | None = None,
    max_positions: int | None = None,
) -> Comparison:
    """Survey each of `players`, a dict from names to players, on the same deals.

    The other arguments are those of `survey`.
    """
    _check_players(players)
    terms = checked_terms(deals, rules, executor, time_limit, seed, max_positions)
    with deals_bar(len(players) * len(terms.deals)) as progress:
        played = {name: play_all(player, terms, progress) for name, player in players.items()}
    for name, (_, faults) in played.items():
        if faults:
            warn(f"{name}: {faults}", RuntimeWarning)
    surveys = {name: tuple(results) for name, (results, _) in played.items()}
    return Comparison(rows_of(surveys), (*surveys.values(),), tuple(it for _, it in terms.deals))


def _check_players(players: object) -> None:
    if not isinstance(players, Mapping):
        raise TypeError(
            'players must be a dict from names to players, such as {"mine": my_player}, '
            f"not {quoted(players)}."
        )
    if not players:
        raise ValueError("players is empty, so there is nobody to compare.")
    for name, player in players.items():
        if not isinstance(name, str):
            raise TypeError(f"A player's name must be text, not {quoted(name)}.")
        if not callable(player):
            raise TypeError(
                f"The player {quoted(name)} must be a function from Position to Move, "
                f"not {quoted(player)}."
            )
