"""Why a move is refused. Each function takes the facts, and gives the error that words them."""

from typing import NamedTuple

from ..base.errors import IllegalMoveError, advised
from ..language.sentences import paragraph, say, say_count
from .cards import DECK, SUIT_NAMES, Card, builds_on, label, labels
from .moves import COLUMNS, FOUNDATIONS, HOME

Cards = tuple[Card, ...]


class FreeSpace(NamedTuple):
    """The empty cells and columns that a run can pass through on its way."""

    cells: int
    columns: int


def game_won() -> IllegalMoveError:
    return IllegalMoveError(say("The game is won: every card is home."), "game_won")


def no_such_cell(cell: str, cells: int) -> IllegalMoveError:
    if cells:
        words = say_count(
            "There is no cell {cell}: this game has {count} free cell.",
            "There is no cell {cell}: this game has {count} free cells.",
            cells,
            cell=cell,
        )
    else:
        words = say("There is no cell {cell}: this game has no free cell.", cell=cell)
    return IllegalMoveError(words, "no_such_cell")


def empty_source(pile: str) -> IllegalMoveError:
    if pile in FOUNDATIONS:
        words = say("The foundation is empty.")
    elif pile in COLUMNS:
        words = say("Column {column} is empty.", column=pile)
    else:
        words = say("Cell {cell} is empty.", cell=pile)
    return IllegalMoveError(words, "empty_source")


def already_there(card: Card) -> IllegalMoveError:
    return IllegalMoveError(say("{card} is already there.", card=label(card)), "same_pile")


def too_few_cards(pile: str, held: int) -> IllegalMoveError:
    if pile in COLUMNS:
        words = say_count(
            "Column {column} holds only {count} card.",
            "Column {column} holds only {count} cards.",
            held,
            column=pile,
        )
    else:
        words = say("Cell {cell} holds only 1 card.", cell=pile)
    return IllegalMoveError(words, "too_few_cards")


def not_on_top(cards: Cards, pile: str) -> IllegalMoveError:
    if pile in FOUNDATIONS:
        words = say("{cards} is not on top of the foundation.", cards=labels(cards))
    elif pile in COLUMNS:
        words = say("{cards} is not on top of column {column}.", cards=labels(cards), column=pile)
    else:
        words = say("{cards} is not in cell {cell}.", cards=labels(cards), cell=pile)
    return IllegalMoveError(words, "wrong_cards")


def other_count(card: Card, carried: int, asked: int) -> IllegalMoveError:
    words = say_count(
        "Moving {card} moves {count} card, not {asked}.",
        "Moving {card} moves {count} cards, not {asked}.",
        carried,
        card=label(card),
        asked=asked,
    )
    return IllegalMoveError(words, "wrong_cards")


def take_back_off() -> IllegalMoveError:
    error = IllegalMoveError(say("Cards stay on the foundations in this game."), "take_back_off")
    advice = "To allow taking them back, play with Rules(take_back=True)."
    return advised(error, advice, {"take_back": True})


def covered_at_home(top: Card) -> IllegalMoveError:
    words = say("Only a foundation's top card, here {card}, can come back.", card=label(top))
    return IllegalMoveError(words, "covered")


def covered(card: Card, covering: Cards, target: str) -> IllegalMoveError:
    """The card would have to go alone, to a cell or home."""
    names = {"card": label(card), "covering": labels(covering)}
    if target == HOME:
        words = say("Cards go home one at a time, and {card} lies under {covering}.", **names)
    else:
        words = say("A free cell holds one card, and {card} lies under {covering}.", **names)
    return IllegalMoveError(words, "covered")


def target_covered(card: Card, covering: Cards) -> IllegalMoveError:
    names = {"card": label(card), "covering": labels(covering)}
    words = say("Nothing can go on {card}: it lies under {covering}.", **names)
    return IllegalMoveError(words, "target_covered")


def cell_full(cell: str, card: Card) -> IllegalMoveError:
    names = {"cell": cell, "card": label(card)}
    words = say("A free cell holds one card, and cell {cell} has {card}.", **names)
    return IllegalMoveError(words, "cell_full")


def no_empty_cell(cells: int) -> IllegalMoveError:
    words = say("Every free cell is full.") if cells else say("This game has no free cells.")
    return IllegalMoveError(words, "no_empty_cell")


def not_next_home(card: Card, needed: Card) -> IllegalMoveError:
    words = say(
        "{card} cannot go home yet. A foundation builds up from the ace, "
        "and this one needs {needed} next.",
        card=label(card),
        needed=label(needed),
    )
    return IllegalMoveError(words, "not_next_home")


def wrong_suit(card: Card) -> IllegalMoveError:
    names = {"card": label(card), "suit": SUIT_NAMES[card.suit]}
    words = say("{card} belongs on the foundation of {suit}.", **names)
    return IllegalMoveError(words, "wrong_suit")


def not_a_run(card: Card, misfit: Card, under_misfit: Card) -> IllegalMoveError:
    words = say(
        "{card} is covered. Cards move together only if they go down in "
        "alternating colours, and {upper} does not follow {lower}.",
        card=label(card),
        upper=label(misfit),
        lower=label(under_misfit),
    )
    return IllegalMoveError(words, "not_a_run")


def wrong_rank(card: Card, base: Card) -> IllegalMoveError:
    if base.rank == 1:
        rule = say("Columns build down, so an ace takes none.")
    else:
        names = _what_it_takes(base)
        rule = say("Columns build down one rank at a time: {base} takes {one} or {other}.", **names)
    return IllegalMoveError(_cannot_go_on(card, base, rule), "wrong_rank")


def wrong_color(card: Card, base: Card) -> IllegalMoveError:
    names = _what_it_takes(base)
    rule = (
        say("Both are red, and colours must alternate: {base} takes {one} or {other}.", **names)
        if base.color == "red"
        else say(
            "Both are black, and colours must alternate: {base} takes {one} or {other}.", **names
        )
    )
    return IllegalMoveError(_cannot_go_on(card, base, rule), "wrong_color")


def no_supermoves(cards: Cards) -> IllegalMoveError:
    names = {"run": labels(cards), "length": len(cards)}
    words = say("{run} is {length} cards, but these rules move only 1 at a time.", **names)
    return IllegalMoveError(words, "run_too_long")


def run_too_long(cards: Cards, limit: int, space: FreeSpace, to_empty: bool) -> IllegalMoveError:
    names = {
        "run": labels(cards),
        "length": len(cards),
        "space": space_in_words(space, to_empty=to_empty),
        "limit": limit,
    }
    if to_empty:
        words = say(
            "{run} is {length} cards, but with {space} you can move only {limit} "
            "onto an empty column.",
            **names,
        )
    else:
        words = say("{run} is {length} cards, but with {space} you can move only {limit}.", **names)
    return IllegalMoveError(words, "run_too_long")


def space_in_words(space: FreeSpace, *, to_empty: bool = False) -> str:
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


def _cannot_go_on(card: Card, base: Card, rule: str) -> str:
    return paragraph(say("{card} cannot go on {base}.", card=label(card), base=label(base)), rule)


def _what_it_takes(base: Card) -> dict[str, str]:
    one, other = (label(card) for card in DECK if builds_on(card, base))
    return {"base": label(base), "one": one, "other": other}
