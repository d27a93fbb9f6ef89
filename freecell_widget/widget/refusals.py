"""Why a command was refused, in words for a player who has no cell to type in."""

from traitlets import TraitError

from ..engine.errors import FreeCellError, RuleChange, plain_cause, rule_changes
from ..engine.words import counted, listed
from .snapshot import Json


def describe_refusal(error: Exception) -> Json:
    if isinstance(error, FreeCellError):
        ways = [way for change in rule_changes(error) if (way := _on_the_board(change))]
        advice = f" It would work with {listed(ways, 'or')}." if ways else ""
        return {"error": plain_cause(error) + advice, "reason": getattr(error, "reason", None)}
    is_expected = isinstance(error, ValueError | TraitError)
    return {"error": str(error) if is_expected else f"{type(error).__name__}: {error}"}


def _on_the_board(change: RuleChange) -> str:
    """Take-backs are left out, because the page offers a button for them."""
    settings = []
    if autoplay := change.get("autoplay"):
        settings.append(f"Autoplay set to {str(autoplay).capitalize()}")
    if isinstance(cells := change.get("cells"), int):
        settings.append(f"{counted(cells, 'free cell')}, which the menu's Rule options can set")
    return " and ".join(settings)
