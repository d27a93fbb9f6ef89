"""The reasons for a move."""

from collections.abc import Iterable, Sequence

from ...engine.cards import Card, label
from ...engine.position import Position, Turn
from ...language.sentences import paragraph, say, say_count
from ..reasons import facts
from ..reasons.facts import Event, Reason
from ..reasons.reading import reasons_for
from .moves import MOST_NAMED, cards_listed, cards_named, few_or_count, in_words, later


def why(position: Position, line: Sequence[Turn]) -> str:
    """A few sentences on what `line[0]` achieves, or "" if it has no gain to name."""
    return reasons_text(reasons_for(position, line))


def reasons_text(reasons: Iterable[Reason]) -> str:
    return paragraph(*map(_sentence, reasons))


def _sentence(reason: Reason) -> str:
    match reason:
        case facts.Wins(is_by_autoplay=True):
            return say("That wins the game: the rest go home by themselves.")
        case facts.Wins():
            return say("That wins the game.")
        case facts.WinsIn(moves):
            return say_count(
                "From there the plan wins in {count} move.",
                "From there the plan wins in {count} moves.",
                moves,
            )
        case facts.GoHome((card,)):
            return say("After this move, {card} goes home by itself.", card=label(card))
        case facts.GoHome(cards):
            return say("After this move, {cards} go home by themselves.", cards=few_or_count(cards))
        case facts.UncoversHome():
            return _uncovers_home(reason)
        case facts.Reaches():
            return _uncovers(reason) if reason.is_uncovered else _digs_towards(reason)
        case facts.HelpsToEmpty(column, int(wait)):
            return say(
                "That helps to clear column {column}, which is empty {when}.",
                column=column,
                when=later(wait),
            )
        case facts.HelpsToEmpty(column):
            return say("That helps to clear column {column}.", column=column)
        case facts.EmptiesColumn():
            return _empties_column(reason)
        case facts.FreesCell():
            return _frees_cell(reason)
        case facts.WayOut(event):
            return _way_out(event)
        case facts.TakesLastCell(release):
            return paragraph(say("It takes the last cell."), _cell_back(release) if release else "")
        case facts.Follows(card, event):
            return say("{cards} follows {card} home {when}.", card=label(card), **_places(event))
        case facts.NotNeeded(card):
            return say("No card left in play could go on {card}.", card=label(card))
        case facts.Takes(card, event):
            return say("{card} can then take {cards} {when}.", card=label(card), **_places(event))
        case facts.BuildsRun(length):
            return say("The move builds a run of {number} cards.", number=in_words(length))
        case facts.MovesBack():
            return say("You can move back on the next move.")
        case facts.FillsLastColumn():
            return say("It fills the last empty column.")
        case facts.Covers(card):
            return say(
                "It puts more on top of {card}, which its foundation needs next.", card=label(card)
            )


def _places(event: Event) -> dict[str, str]:
    """What a template may name of an event: {cards}, {when}, and {base} if they go onto one."""
    base = {"base": label(event.to)} if isinstance(event.to, Card) else {}
    return {"cards": cards_named(event.cards), "when": later(event.wait), **base}


def _uncovers_home(reason: facts.UncoversHome) -> str:
    card, others = label(reason.card), reason.others
    if not others:
        goes = say("That uncovers {card}, which goes home.", card=card)
    elif len(others) <= MOST_NAMED:
        goes = say(
            "That uncovers {card}, which goes home with {others}.",
            card=card,
            others=cards_listed(others),
        )
    else:
        goes = say(
            "That uncovers {card}, which goes home with {number} more cards.",
            card=card,
            number=in_words(len(others)),
        )
    emptied = reason.emptied and say("Column {column} is then empty.", column=reason.emptied)
    return paragraph(goes, emptied)


def _uncovers(reason: facts.Reaches) -> str:
    use, card = reason.use, label(reason.card)
    if reason.is_needed:
        return say("That uncovers {card}, the next card for its foundation.", card=card)
    if not use:
        return say("That uncovers {card}.", card=card)
    places = {"card": card, **_places(use)}
    if use.to == reason.card:
        return say("That uncovers {card}, which takes {cards} {when}.", **places)
    if use.to == "home":
        return say("That uncovers {card}, which goes home {when}.", **places)
    if use.to == "column":
        return say("That uncovers {card}, which moves to an empty column {when}.", **places)
    return say("That uncovers {card}, which moves onto {base} {when}.", **places)


def _digs_towards(reason: facts.Reaches) -> str:
    use, card = reason.use, label(reason.card)
    if reason.is_needed:
        return say("That digs towards {card}, the next card for its foundation.", card=card)
    if not use:
        return say("That digs towards {card}.", card=card)
    places = {"card": card, **_places(use)}
    if use.to == reason.card:
        return say("That digs towards {card}, which takes {cards} {when}.", **places)
    if use.to == "home":
        return say("That digs towards {card}, which goes home {when}.", **places)
    if use.to == "column":
        return say("That digs towards {card}, which moves to an empty column {when}.", **places)
    return say("That digs towards {card}, which moves onto {base} {when}.", **places)


def _empties_column(reason: facts.EmptiesColumn) -> str:
    if reason.filler:
        return say(
            "That empties column {column}, ready for {cards} {when}.",
            column=reason.column,
            **_places(reason.filler),
        )
    if reason.long_run:
        return say(
            "That empties column {column}, which makes room to move the run from {head} "
            "in one piece.",
            column=reason.column,
            head=label(reason.long_run.cards[0]),
        )
    return say("That empties column {column}.", column=reason.column)


def _frees_cell(reason: facts.FreesCell) -> str:
    if reason.filler:
        return say("That frees a cell, and {cards} needs one {when}.", **_places(reason.filler))
    if reason.long_run:
        return say(
            "That frees a cell, which makes room to move the run from {head} in one piece.",
            head=label(reason.long_run.cards[0]),
        )
    return say("That frees a cell.")


def _way_out(event: Event) -> str:
    if event.to == "home":
        return say("{cards} goes home {when}.", **_places(event))
    if event.to == "column":
        return say("{cards} comes out to an empty column {when}.", **_places(event))
    return say("{cards} comes out onto {base} {when}.", **_places(event))


def _cell_back(event: Event) -> str:
    places = _places(event)
    if event.to == "home":
        return say("You get one back {when}, when {cards} goes home.", **places)
    if event.to == "column":
        return say("You get one back {when}, when {cards} moves to an empty column.", **places)
    return say("You get one back {when}, when {cards} moves onto {base}.", **places)
