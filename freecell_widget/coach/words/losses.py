"""Obstacles, and what a losing move gave up."""

from ...engine.cards import Card, label
from ...language.sentences import one_of, paragraph, say
from ..losses import facts
from ..losses.blame import Blame
from ..losses.facts import Bases, Burial, Fate, Obstacle
from .moves import MOST_NAMED, cards_listed, few_or_count, in_words


def loss_text(blame: Blame, obstacle: Obstacle) -> str:
    """What a move gave up, and then the obstacle that it left."""
    # These say in their own way that the card stays in its cell.
    if blame.cause == "last-cell" and not isinstance(obstacle, facts.Blocked | facts.Either):
        blame = Blame("last-cell")
    return paragraph(blame_text(blame), obstacle_text(obstacle))


def blame_text(blame: Blame) -> str:
    """It is empty for the cause "other"."""
    cards = {"card": blame.card, "rival": blame.rival}
    places = {name: label(card) for name, card in cards.items() if card}
    match blame.cause:
        case "last-cell" if blame.card:
            return say("That takes the last cell, and {card} can never leave it.", **places)
        case "last-cell":
            return say("That takes the last cell.")
        case "last-column":
            return say("That fills the last empty column.")
        case "trapped-card":
            return say("{card} can never come out of the cells again.", **places)
        case "used-place":
            return say(
                "That uses up {card}: you could have won by keeping it as a place for {rival}.",
                **places,
            )
        case "buried-card":
            return say("That puts more on top of {card}.", **places)
        case "early-home" if blame.is_by_autoplay:
            return say(
                "Autoplay then takes {card} too early: "
                "you could have won by keeping it as a place for {rival}.",
                **places,
            )
        case "early-home":
            return say(
                "{card} goes home too early: "
                "you could have won by keeping it as a place for {rival}.",
                **places,
            )
        case "other":
            return ""


def obstacle_text(obstacle: Obstacle) -> str:
    """It leaves the verdict to its caller."""
    match obstacle:
        case Burial():
            return say("{card} stays under {cover}.", **_buried(obstacle))
        case facts.Stuck(Burial() as burial):
            return say("No card can move, and {card} stays under {cover}.", **_buried(burial))
        case facts.Stuck():
            return say("No card can move.")
        case facts.FewMoves():
            return _few_moves(obstacle)
        case facts.CellsHeld():
            return _cells_held(obstacle)
        case facts.Blocked(burial, _, bases):
            return paragraph(_blocked(obstacle), _no_base(burial.held[-1], bases))
        case facts.Either(before, card):
            return say(
                "You can get {before} home, or have {card} free to follow it, "
                "but never both at once. So {card} never gets home.",
                before=label(before),
                card=label(card),
            )
        case facts.Searched():
            return say("Every line was searched, and none of them wins.")


def _buried(burial: Burial) -> dict[str, str]:
    return {"card": label(burial.card), "cover": few_or_count(burial.held)}


def _few_moves(obstacle: facts.FewMoves) -> str:
    places = {"movers": cards_listed(obstacle.movers), **_buried(obstacle.burial)}
    if obstacle.is_reversible:
        return say(
            "All you can ever do is move {movers} back and forth, and {card} stays under {cover}.",
            **places,
        )
    return say("You can only ever move {movers}, and {card} stays under {cover}.", **places)


def _cells_held(obstacle: facts.CellsHeld) -> str:
    cards = obstacle.cards
    if len(cards) > 1:
        held: str = say(
            "No cell can ever be emptied, because {cards} never get a place to go.",
            cards=cards_listed(cards),
        )
    else:
        trapped = say(
            "{card} can never leave its cell, as no column can be emptied for it.",
            card=label(cards[0]),
        )
        held = paragraph(trapped, _no_base(cards[0], obstacle.bases))
    return paragraph(held, obstacle_text(obstacle.burial))


def _blocked(obstacle: facts.Blocked) -> str:
    burial = obstacle.burial
    places = {"card": label(burial.card), "blocker": label(burial.held[-1])}
    if not burial.loose and obstacle.has_cells:
        return say(
            "{card} can never be uncovered. "
            "{blocker} lies over it, and never gets a free cell or an empty column.",
            **places,
        )
    if not burial.loose:
        return say(
            "{card} can never be uncovered. "
            "{blocker} lies over it, and never gets an empty column.",
            **places,
        )
    places["loose"] = (
        cards_listed(reversed(burial.loose))
        if len(burial.loose) <= MOST_NAMED
        else say("the top {number} cards", number=in_words(len(burial.loose)))
    )
    if obstacle.has_cells:
        return say(
            "{card} can never be dug out. You can move {loose} off it, "
            "but then no cell or column is free for {blocker}.",
            **places,
        )
    return say(
        "{card} can never be dug out. You can move {loose} off it, "
        "but then no column is free for {blocker}.",
        **places,
    )


def _no_base(card: Card, bases: Bases) -> str:
    if not bases:
        return say("A king goes on no other card.")
    places = {"card": label(card), "bases": one_of(label(base) for base, _ in bases)}
    match [fate for _, fate in bases]:
        case ["home", "home"]:
            return say("{card} would fit on {bases}, but both are already home.", **places)
        case ["cell", "cell"]:
            return say("{card} would fit on {bases}, but both are stuck in cells.", **places)
        case ["buried", "buried"]:
            return say("{card} would fit on {bases}, but both stay buried.", **places)
        case ["unready", "unready"]:
            return say(
                "{card} would fit on {bases}, but you can never get either "
                "on top of a column while {card} is uncovered.",
                **places,
            )
    return paragraph(*(_one_base(card, base, fate) for base, fate in bases))


def _one_base(card: Card, base: Card, fate: Fate) -> str:
    places = {"card": label(card), "base": label(base)}
    match fate:
        case "home":
            return say("{base} would take {card}, but is already home.", **places)
        case "cell":
            return say("{base} would take {card}, but is stuck in a cell.", **places)
        case "buried":
            return say("{base} would take {card}, but stays buried.", **places)
        case "unready":
            return say(
                "{base} would take {card}, but you can never get it "
                "on top of a column while {card} is uncovered.",
                **places,
            )
