"""For each step on judgement, what the sentences of its hint, explanation and traps claim."""

from tests.course.answers import distinct_moves
from tests.course.claims import (
    LOSES,
    MAXIM,
    after_trap,
    at_end,
    at_start,
    can,
    depths,
    each,
    is_lost,
    only_places,
    opens_with,
    plays,
    reached,
    room,
    sends,
    spends,
    trap_plays,
    under,
)


def only_move(position):
    (played,) = distinct_moves(position)
    return played


def sends_in_all(count):
    return each(lambda answer: len(answer.sent_home()) == count)


CLAIMS = {
    "level-foundations-1": {
        "10♦ and K♣ cover 3♣": at_start(under("3C", "KC TD")),
        "Nine more cards followed 3♣ home": sends_in_all(10),
        "Dig for the suit that is behind": at_start(lambda it: str(min(it.foundations)) == "2C"),
        "diamonds were ahead already, and no card followed 8♦": (
            at_start(lambda it: str(max(it.foundations)) == "7D"),
            lambda case: case.trap.sent_home() == {"8D"},
        ),
    },
    "level-foundations-2": {
        "8♠ lies on 5♣, and needs a red nine": (at_start(under("5C", "8S JH")), plays("8S>9D")),
        "9♦ stayed, and took 8♠": at_end(under("9D", "8S")),
        "While the black suits are low": at_start(reached("4C 5S 8D 7H")),
        "8♠ needed 9♦, because the other red nine is covered": (
            plays("8S>9D"),
            after_trap(depths(_9H=1)),
        ),
        "loses the game": LOSES,
    },
    "level-foundations-3": {
        "diamonds stand at 4♦, and the spades at 7♠": at_start(reached("4D 7S")),
        "The diamonds gained two cards": (sends("5D 6D"), sends_in_all(2)),
        "Spend your room": MAXIM,
        "the last cell on a suit that is ahead, and 7♣ needed 8♦": (
            after_trap(room(0, 0)),
            after_trap(can("8S>home")),
            plays("7C>8D"),
        ),
        "loses the game": LOSES,
    },
    "kings-1": {
        "what each king is lying on": at_start(under("2H", "KH")),
        "One king was holding up eight cards": (plays("KH>column"), sends_in_all(8)),
        "Move first the king": MAXIM,
        "K♣ was in no card's way, and K♥ still lies on 2♥": (
            lambda case: case.trap[0].move.source == "b",
            after_trap(under("2H", "KH")),
        ),
    },
    "kings-2": {
        "7♥ is alone in its column, and needs a black eight": (
            at_start(lambda it: list(map(str, it.pile(1))) == ["7H"]),
            plays("7H>8C"),
        ),
        "K♠ starts a column of its own": at_end(lambda it: list(map(str, it.pile(1))) == ["KS"]),
        "uncovers 3♠, but it gives your last cell to a king": (
            trap_plays("KS>cell"),
            after_trap(room(0, 0)),
            after_trap(under("3S", "")),
        ),
    },
    "kings-3": {
        "K♠ covers 6♥, and will need the last cell": (
            at_start(under("6H", "KS")),
            plays("KS>cell"),
        ),
        "Q♥ went onto K♣, so one cell was enough": (plays("QH>KC"), spends(1)),
        "a second card on 6♥, and you have only one cell": (
            after_trap(depths(_6H=2)),
            after_trap(room(1, 0)),
        ),
    },
    "twins-1": {
        "9♣ lies on 8♣, and 8♣ needs a red nine": (at_start(under("8C", "9C")), plays("8C>9H")),
        "Twins are alike": MAXIM,
        "What lies under them": MAXIM,
        "9♠ covered only two queens, and it has taken the place that 9♣ needed": (
            after_trap(lambda it: [card.rank for card in it.pile(8)] == [12, 12]),
            plays("9C>TD"),
            trap_plays("9S>TD"),
        ),
        "loses the game": LOSES,
    },
    "twins-2": {
        "7♦ covers 6♣, and needs a black eight": (at_start(under("6C", "7D")), plays("7D>8S")),
        "Q♣ was hiding 8♠, the place for 7♦": (at_start(under("8S", "QC")), plays("7D>8S")),
        "Ask what you need": MAXIM,
        "uncovers 9♠, but 7♦ needed the 8♠ under Q♣": (after_trap(under("9S", "")), plays("7D>8S")),
        "loses the game": LOSES,
    },
    "twins-3": {
        "8♦ covers 6♦, and needs the 9♠ under 7♠": (at_start(under("9S", "7S")), plays("8D>9S")),
        "7♠ went onto 8♥": plays("7S>8H", "8D>9S"),
        "8♦ cannot move while 7♠ is on it": after_trap(only_places("8D", "")),
    },
    "long-runs-1": {
        "10♦ 9♣ can wait on the other black jack": opens_with("TD>JC"),
        "J♣ held 10♦ 9♣ for a moment": plays("TD>JC", "TD>JS"),
    },
    "long-runs-2": {
        "J♠ 10♦ can wait on the other red queen": opens_with("JS>QD"),
        "Look for the twins": MAXIM,
        "Each is a place": MAXIM,
        "gives the column to J♠, and K♠ needs it": (trap_plays("JS>column"), plays("KS>column")),
    },
    "long-runs-3": {
        "8♥ 7♠ can wait on the other black nine": opens_with("8H>9S"),
        "The part that left first came back last": each(
            lambda it: it[0].move.cards == it[-1].move.cards
        ),
        "Six cards crossed, and your cell is still empty": (at_end(depths(KS=6)), spends(0)),
    },
    "lost-games-1": {
        "6♠ needs a red seven": plays("6S>7H"),
        "None of those moves freed a cell or sent a card home": (
            sends_in_all(0),
            each(lambda it: all(all(position.cells) for position in it.positions)),
            each(lambda it: all(only_move(played.before) for played in it)),
        ),
        "When the cells are full": MAXIM,
    },
    "lost-games-2": {
        "9♥ can take the cell, because the two cards under it have places": opens_with("9H>cell"),
        "At the start, 9♥ was a good card for the cell: 7♠ and Q♦ could then leave": at_start(
            can("9H>cell", "7S>8D", "QD>KC", "KS>column")
        ),
        "Rewind finds": MAXIM,
        "You have seen where that ends": trap_plays("QC>cell"),
        "loses the game": LOSES,
    },
    "lost-games-3": {
        "4♦ can go home": opens_with("4D>home"),
        "the only move is 5♣ back onto 6♦, and then forth again": at_end(
            lambda it: only_move(it).words == "5C>6D" and only_move(only_move(it).after).after == it
        ),
        "go round in a circle, the game is lost": at_end(is_lost),
    },
    "lost-games-4": {
        "4♠ can take the cell": opens_with("4S>cell"),
        "Ask where the two cards under it can go": at_start(under("5D", "3S 7C 4S")),
        "At the start, 4♠ was a good card for the cell: 7♣ and 3♠ could then leave": at_start(
            can("4S>cell", "7C>8H", "3S>4D", "4S>5D")
        ),
        "The move to undo is often": MAXIM,
        "You have seen where that ends": trap_plays("8H>cell"),
        "loses the game": LOSES,
    },
}
