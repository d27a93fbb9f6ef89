"""Why a command was refused, in words for a player who has no cell to type in."""

from traitlets import TraitError

from ...base.errors import FreeCellError, RuleChange, plain_cause, rule_changes
from ...language.sentences import all_of, one_of, paragraph, say, say_count
from ...study.text.faults import fault_span
from .channel import Answer

_AUTOPLAYS = {
    "safe": say("Autoplay set to Safe"),
    "all": say("Autoplay set to All"),
    "off": say("Autoplay set to Off"),
}


def describe_refusal(error: Exception) -> Answer:
    if isinstance(error, FreeCellError):
        ways = [way for change in rule_changes(error) if (way := _on_the_board(change))]
        advice = say("It would work with {settings}.", settings=one_of(ways)) if ways else ""
        return {
            "error": paragraph(plain_cause(error), advice),
            "reason": getattr(error, "reason", None),
            "span": fault_span(error),
        }
    if isinstance(error, PermissionError) and error.filename:
        return {
            "error": say(
                "{path} cannot be used. If another program has it open, close that and try again.",
                path=str(error.filename),
            )
        }
    is_expected = isinstance(error, ValueError | TraitError)
    return {"error": str(error) if is_expected else f"{type(error).__name__}: {error}"}


def _on_the_board(change: RuleChange) -> str:
    """Take-backs are left out, because the page offers a button for them."""
    settings = []
    if autoplay := change.get("autoplay"):
        settings.append(_AUTOPLAYS[str(autoplay)])
    if isinstance(cells := change.get("cells"), int):
        settings.append(
            say_count(
                "{count} free cell, which the menu's Game options can set",
                "{count} free cells, which the menu's Game options can set",
                cells,
            )
        )
    return all_of(settings) if settings else ""
