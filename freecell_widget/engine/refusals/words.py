"""A refusal in a player's words."""

from ...language.sentences import paragraph, say, say_count
from ..cards import DECK, SUIT_NAMES, Card, builds_on, label, labels
from ..moves import COLUMNS, FOUNDATIONS, HOME
from . import facts


def words_for(refusal: facts.Refusal) -> str:
    match refusal:
        case facts.GameWon():
            return say("The game is won: every card is home.")
        case facts.NoSuchCell(cell, 0):
            return say("There is no cell {cell}: this game has no free cell.", cell=cell)
        case facts.NoSuchCell(cell, cells):
            return say_count(
                "There is no cell {cell}: this game has {count} free cell.",
                "There is no cell {cell}: this game has {count} free cells.",
                cells,
                cell=cell,
            )
        case facts.EmptySource(pile):
            if pile in FOUNDATIONS:
                return say("The foundation is empty.")
            if pile in COLUMNS:
                return say("Column {column} is empty.", column=pile)
            return say("Cell {cell} is empty.", cell=pile)
        case facts.AlreadyThere(card):
            return say("{card} is already there.", card=label(card))
        case facts.TooFewCards(pile, held):
            if pile not in COLUMNS:
                return say("Cell {cell} holds only 1 card.", cell=pile)
            return say_count(
                "Column {column} holds only {count} card.",
                "Column {column} holds only {count} cards.",
                held,
                column=pile,
            )
        case facts.NotOnTop(cards, pile):
            return _not_on_top(labels(cards), pile)
        case facts.OtherCount(card, carried, asked):
            return say_count(
                "Moving {card} moves {count} card, not {asked}.",
                "Moving {card} moves {count} cards, not {asked}.",
                carried,
                card=label(card),
                asked=asked,
            )
        case facts.TakeBackOff():
            return say("Cards stay on the foundations in this game.")
        case facts.CoveredAtHome(top):
            return say("Only a foundation's top card, here {card}, can come back.", card=label(top))
        case facts.Covered(card, covering, target):
            names = {"card": label(card), "covering": labels(covering)}
            if target == HOME:
                return say(
                    "Cards go home one at a time, and {card} lies under {covering}.", **names
                )
            return say("A free cell holds one card, and {card} lies under {covering}.", **names)
        case facts.TargetCovered(card, covering):
            names = {"card": label(card), "covering": labels(covering)}
            return say("Nothing can go on {card}: it lies under {covering}.", **names)
        case facts.CellFull(cell, card):
            names = {"cell": cell, "card": label(card)}
            return say("A free cell holds one card, and cell {cell} has {card}.", **names)
        case facts.NoEmptyCell(cells):
            return say("Every free cell is full.") if cells else say("This game has no free cells.")
        case facts.NotNextHome(card, needed):
            return say(
                "{card} cannot go home yet. A foundation builds up from the ace, "
                "and this one needs {needed} next.",
                card=label(card),
                needed=label(needed),
            )
        case facts.WrongSuit(card):
            names = {"card": label(card), "suit": SUIT_NAMES[card.suit]}
            return say("{card} belongs on the foundation of {suit}.", **names)
        case facts.NotARun(card, misfit, under_misfit):
            return say(
                "{card} is covered. Cards move together only if they go down in "
                "alternating colours, and {upper} does not follow {lower}.",
                card=label(card),
                upper=label(misfit),
                lower=label(under_misfit),
            )
        case facts.WrongRank(card, base) | facts.WrongColor(card, base):
            return paragraph(
                say("{card} cannot go on {base}.", card=label(card), base=label(base)),
                _what_it_takes(base, is_about_color=isinstance(refusal, facts.WrongColor)),
            )
        case facts.NoSupermoves(cards):
            names = {"run": labels(cards), "length": str(len(cards))}
            return say("{run} is {length} cards, but these rules move only 1 at a time.", **names)
        case facts.RunTooLong():
            return _too_long(refusal)


def space_in_words(space: facts.FreeSpace, *, to_empty: bool = False) -> str:
    """For example "1 empty cell and no empty column"."""
    cells, columns = say("no empty cell"), say("no empty column")
    if space.cells:
        cells = say_count("{count} empty cell", "{count} empty cells", space.cells)
    if to_empty and space.columns:
        columns = say_count(
            "{count} other empty column", "{count} other empty columns", space.columns
        )
    elif to_empty:
        columns = say("no other empty column")
    elif space.columns:
        columns = say_count("{count} empty column", "{count} empty columns", space.columns)
    return say("{cells} and {columns}", cells=cells, columns=columns)


def _not_on_top(cards: str, pile: str) -> str:
    if pile in FOUNDATIONS:
        return say("{cards} is not on top of the foundation.", cards=cards)
    if pile in COLUMNS:
        return say("{cards} is not on top of column {column}.", cards=cards, column=pile)
    return say("{cards} is not in cell {cell}.", cards=cards, cell=pile)


def _what_it_takes(base: Card, *, is_about_color: bool) -> str:
    if base.rank == 1:
        return say("Columns build down, so an ace takes none.")
    one, other = (label(card) for card in DECK if builds_on(card, base))
    names = {"base": label(base), "one": one, "other": other}
    if not is_about_color:
        return say("Columns build down one rank at a time: {base} takes {one} or {other}.", **names)
    if base.color == "red":
        return say(
            "Both are red, and colours must alternate: {base} takes {one} or {other}.", **names
        )
    return say(
        "Both are black, and colours must alternate: {base} takes {one} or {other}.", **names
    )


def _too_long(refusal: facts.RunTooLong) -> str:
    cards, limit, space, to_empty = refusal
    places = {
        "run": labels(cards),
        "length": len(cards),
        "space": space_in_words(space, to_empty=to_empty),
        "limit": limit,
    }
    if to_empty:
        return say(
            "{run} is {length} cards, but with {space} you can move only {limit} "
            "onto an empty column.",
            **places,
        )
    return say("{run} is {length} cards, but with {space} you can move only {limit}.", **places)
