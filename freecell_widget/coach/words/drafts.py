"""The running verdict on a position that is being set up."""

from ...engine.draft import Draft, is_finished_by_autoplay
from ...language.sentences import paragraph, say, say_count
from ..drafts import DraftVerdict
from .hints import LOST, SEARCHING, UNKNOWN, lost_text
from .losses import obstacle_text
from .moves import cards_listed

NO_CARDS = say("Drag cards from the tray to any column or cell. Those that you leave go home.")
NO_FILLING = say(
    "I found no way to fill in the rest so that the game can be won. "
    "Try emptying a cell or a column, or uncovering a low card."
)


def verdict_text(draft: Draft, verdict: DraftVerdict) -> str:
    if not draft.placed:
        return NO_CARDS
    if draft.left_over:
        return paragraph(left_over_text(draft), _on_filling(verdict))
    return paragraph(_on_winning(verdict), _on_autoplay(draft))


def left_over_text(draft: Draft) -> str:
    return say_count(
        "{count} unused card cannot go home before {cards}.",
        "{count} unused cards cannot go home before {cards}.",
        len(draft.left_over),
        cards=cards_listed(draft.in_the_way),
    )


def _on_filling(verdict: DraftVerdict) -> str:
    if verdict.outlook == "winnable":
        return say("Press Fill in the rest, and the game can be won.")
    return SEARCHING if verdict.outlook == "searching" else NO_FILLING


def _on_winning(verdict: DraftVerdict) -> str:
    if verdict.obstacle:
        return lost_text(obstacle_text(verdict.obstacle))
    return {
        "winnable": say("This game can be won."),
        "unwinnable": LOST,
        "unknown": UNKNOWN,
        "searching": SEARCHING,
    }[verdict.outlook]


def _on_autoplay(draft: Draft) -> str:
    if draft.rules != draft.wanted_rules:
        return say("Autoplay is off, because it could finish the game after one move.")
    if draft.position and is_finished_by_autoplay(draft.position):
        return say("Autoplay can finish it after one move.")
    return ""
