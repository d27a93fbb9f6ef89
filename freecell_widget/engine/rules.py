"""The rule options."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..base.checks import check_choice
from ..base.words import quoted
from ..language.sentences import say
from .cards import Card

MAX_CELLS = 7

# Each option's values, with what they allow in a player's words.
SUPERMOVES = {
    "standard": say("One card, plus one for each empty cell, doubled for each empty column."),
    "double": say(
        "One card, plus one for each empty cell; "
        "doubled once, onto a card only, if any column is empty."
    ),
    "additive": say("One card, plus one for each empty cell and each empty column."),
    "single": say("One card at a time."),
}
AUTOPLAYS = {
    "safe": say("A card goes home by itself once no other card could need it."),
    "all": say("Every card that can go home does. This can lose a winnable game."),
    "off": say("No card goes home by itself."),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The options that a game is played under."""

    cells: int = 4
    supermove: str = "standard"
    autoplay: str = "safe"
    take_back: bool = False

    def __post_init__(self) -> None:
        if _is_boolean(self.cells) or self.cells not in range(MAX_CELLS + 1):
            raise ValueError(
                f"cells must be a whole number from 0 to {MAX_CELLS}, not {quoted(self.cells)}."
            )
        check_choice("supermove", self.supermove, tuple(SUPERMOVES))
        check_choice("autoplay", self.autoplay, tuple(AUTOPLAYS))
        if not _is_boolean(self.take_back):
            raise ValueError(f"take_back must be True or False, not {quoted(self.take_back)}.")
        for name, kind in (
            ("cells", int),
            ("supermove", str),
            ("autoplay", str),
            ("take_back", bool),
        ):
            object.__setattr__(self, name, kind(getattr(self, name)))  # NumPy's are not JSON


def _is_boolean(value: object) -> bool:
    """NumPy's booleans are no subclass of bool, and are known by their dtype."""
    is_numpy_boolean = getattr(value, "dtype", None) == "bool" and getattr(value, "ndim", 1) == 0
    return isinstance(value, bool) or is_numpy_boolean


def rules_or(rules: Rules | None, fallback: Rules = Rules()) -> Rules:
    """Check a caller's `rules` argument."""
    if rules is not None and not isinstance(rules, Rules):
        raise TypeError(f"rules must be a Rules, such as Rules(cells=2), not {quoted(rules)}.")
    return rules or fallback


def run_limit(supermove: str, empty_cells: int, spare_columns: int, to_empty: bool) -> int:
    """How many cards may move at once. Spare columns are the empty ones other than the target."""
    if supermove == "standard":
        return (empty_cells + 1) << spare_columns
    if supermove == "double":
        return (empty_cells + 1) * (2 if spare_columns and not to_empty else 1)
    if supermove == "additive":
        return empty_cells + spare_columns + 1
    return 1


def goes_home_by_itself(autoplay: str, card: Card, home_ranks: Sequence[int]) -> bool:
    """Whether autoplay takes a card that its foundation would accept. Ranks are for C, D, H, S."""
    if autoplay != "safe":
        return autoplay == "all"
    clubs, diamonds, hearts, spades = home_ranks
    other_color = min(clubs, spades) if card.color == "red" else min(diamonds, hearts)
    return card.rank <= max(2, other_color + 1)
