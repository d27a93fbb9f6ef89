"""For each step on strategy, what the sentences of its hint, explanation and traps claim."""

from tests.course.claims import (
    LOSES,
    MAXIM,
    after_trap,
    at_end,
    at_start,
    can,
    column,
    depths,
    each,
    is_lost,
    may_play,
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

CLAIMS = {
    "read-the-deal-1": {
        "A♣ is under only one card, in column 1": at_start(column(1, "AC 5C")),
        "A♣ was under 1 card": at_start(depths(AC=1)),
        "A♦ is under 4, and A♥ and A♠ are under 5": at_end(depths(AD=4, AH=5, AS=5)),
    },
    "read-the-deal-2": {
        "a black queen for J♥, and a black jack for 10♥": plays("JH>QS", "TH>JC"),
        "A♦ cost nothing": (sends("AD"), spends(0)),
        "A♠ would have cost two of your four cells": at_start(under("AS", "4S 7H")),
        "No column takes 7♥ or 4♠": (
            at_start(only_places("7H", "cell")),
            after_trap(only_places("4S", "cell")),
        ),
    },
    "read-the-deal-3": {
        "9♠ needs a red ten": plays("9S>TH"),
        "10♥ is under 10♠, which needs a red jack": (at_start(under("TH", "TS")), plays("TS>JH")),
        "The first move was in another column": each(lambda it: it[0].move.source != "2"),
        "only by planning": MAXIM,
        "That uses a cell": trap_plays("9S>cell"),
        "Make a place for 9♠ on a column first": plays("TS>JH", "9S>TH"),
    },
    "low-cards-1": {
        "2♠ lies directly under A♠, in column 4": at_start(column(4, "2S AS TS 8D")),
        "Two cells bought two cards, and 3♠ and 4♠ are ready": (
            spends(2),
            each(lambda it: len(it.sent_home()) == 2),
            at_end(can("3S>home", "4S>home")),
        ),
        "A♥ was nearest, but 2♥ is under five cards": (
            at_start(depths(AH=1, AS=2, AD=4, AC=4)),
            after_trap(depths(_2H=5)),
        ),
    },
    "low-cards-2": {
        "under each of the red nines": at_start(under("AC", "9D")),
        "When two columns take a card": MAXIM,
        "a second card on A♣": after_trap(depths(AC=2)),
        "The other red nine hides no ace": at_start(lambda it: min(it.pile(4)).rank > 1),
    },
    "low-cards-3": {
        "One move uncovers both aces in column 8, and 2♦ needs no move": (
            at_start(column(8, "AH AC 6S")),
            sends("2D"),
            each(lambda it: not any(move.startswith("2D") for move in it.moves)),
        ),
        "All four foundations are open": at_end(lambda it: all(it.foundations)),
        "empty those cells": at_end(lambda it: any(it.cells)),
    },
    "cell-loans-1": {
        "the card under A♠": at_start(under("5S", "AS 4H")),
        "What does it take?": may_play("4H>5S"),
        "4♥ had a black five to go to": (plays("4H>5S|4H>5C"), spends(0)),
    },
    "cell-loans-2": {
        "Start with the highest card in the cells": opens_with("JH>"),
        "Cards of neighbouring ranks": MAXIM,
    },
    "cell-loans-3": {
        "Which six lets the cards in your cells go home": sends("6D 7D 8D"),
        "Spend the last cell only": MAXIM,
        "6♠ went home, but it lets no card out": (
            after_trap(reached("6S")),
            after_trap(lambda it: all(move.source.isdigit() for move in it.legal_moves())),
        ),
        "loses the game": LOSES,
    },
    "win-a-column-1": {
        "A column with a king in it": MAXIM,
        "short, and that has no king": at_end(lambda it: not it.pile(5)),
        "No column takes Q♣ or K♥": (
            at_start(only_places("QC", "cell")),
            after_trap(only_places("KH", "cell")),
        ),
    },
    "win-a-column-2": {
        "Try column 8": at_end(lambda it: not it.pile(8)),
        "Its ace will leave by itself": (sends("AC"), each(lambda it: "AC>home" not in it.moves)),
        "you can now move 10 cards": (at_end(room(4, 1)), at_end(lambda it: it.max_run() == 10)),
    },
    "win-a-column-3": {
        "make one run": at_end(under("KS", "QH JC TD")),
        "gave you back four cells": spends(-4),
        "K♠ now has nowhere to go": after_trap(only_places("KS", "")),
    },
    "win-a-column-4": {
        "9♠ can wait in the empty column until 10♥": may_play("9S>column", "TH>JC", "9S>TH"),
        "7♥ is home, and you have an empty column again": (
            sends("7H"),
            at_end(lambda it: () in it.columns),
        ),
        "trades the column for a cell": after_trap(room(1, 0)),
    },
    "holding-back-1": {
        "9♠ covers 8♣, and only one red ten": (
            at_start(under("8C", "9S")),
            at_start(only_places("9S", "TH")),
        ),
        "10♥ was worth more in its column": plays("9S>TH"),
        "9♠ needed 10♥, and now it has nowhere": (
            plays("9S>TH"),
            after_trap(only_places("9S", "")),
        ),
        "loses the game": LOSES,
    },
    "holding-back-2": {
        "On a black jack, 10♥ frees its cell and also takes 9♣": plays("TH>JS|TH>JC", "9C>TH"),
        "At home, 10♥ makes room for one card": at_start(lambda it: room(1, 0)(it.after("bh"))),
        "it makes room for two": plays("9C>TH", "KC>cell"),
        "two cards cover 6♦, and 9♣ has no red ten": (
            after_trap(depths(_6D=2)),
            after_trap(only_places("9C", "cell")),
        ),
        "loses the game": LOSES,
    },
    "holding-back-3": {
        "9♥ is in the way of 8♠, but 9♣ needs 10♥": (at_start(under("8S", "9H")), plays("9C>TH")),
        "When in doubt": MAXIM,
        "9♥ was right, but 9♣ needed 10♥": (
            opens_with("9H>home"),
            plays("9C>TH"),
            after_trap(only_places("9C", "")),
        ),
    },
    "reversible-moves-1": {
        "9♦ fits on either black ten": plays("9D>TC"),
        "You could play that move straight back": at_end(can("9D>TS")),
        "it fills a cell when 10♣ would do": (after_trap(room(3, 0)), after_trap(under("TS", ""))),
    },
    "reversible-moves-2": {
        "9♥ 8♣ lies on 10♠": at_start(under("TS", "9H 8C")),
        "the other black ten": plays("9H>TC"),
        "The reversible move cost nothing": (
            each(lambda it: can("9H>TS")(it.positions[1])),
            at_start(only_places("JD", "")),
        ),
    },
    "reversible-moves-3": {
        "9♦ lies on the twin of 10♣": at_start(under("TS", "9D")),
        "9♥ lies on a king": at_start(under("KC", "9H")),
        "Games are lost only": MAXIM,
        "Check those twice": MAXIM,
        "9♥ cannot go back onto K♣": (plays("9D>TC"), after_trap(only_places("9H", ""))),
        "loses the game": LOSES,
    },
    "whole-game-1": {
        "opens a column with two aces": at_start(under("AC", "9H QS AH KC")),
        "Two aces are home, for one cell": (at_end(lambda it: len(it.pile("h")) == 2), spends(1)),
    },
    "whole-game-2": {
        "Q♠ needs a red king, and 9♥ a black ten": plays("QS>KD", "9H>TS"),
        "That cost nothing, and 2♣ followed": (spends(0), sends("AC 2C")),
    },
    "whole-game-3": {
        "it can take 5♥, and that uncovers 7♦ for them both": plays("5H>6C", "6C>7D"),
        "Every ace is home": at_end(lambda it: all(it.foundations)),
        "One cell is left": at_end(room(1, 0)),
    },
    "whole-game-4": {
        "4♦ covers 2♦ and needs a black five": (at_start(under("2D", "4D")), plays("4D>5C")),
        "That took no cell, and 9♥ is now a place for 8♣": (spends(0), at_end(under("9H", ""))),
    },
    "whole-game-5": {
        "4♣ and 8♣ have places on columns, so only 6♠ needs the cell": (
            may_play("4C>5D", "8C>9H"),
            plays("6S>cell"),
            spends(1),
        ),
        "The cells are full, but you know how to get one back": (
            at_end(room(0, 0)),
            at_end(can("4S>home", "5S>home", "6S>home")),
        ),
    },
    "whole-game-6": {
        "Sending 4♠ home uncovers a red queen for J♣, which is on 4♥": (
            at_start(under("4H", "JC")),
            may_play("4S>home", "JC>QH"),
        ),
        "With room to move": at_end(lambda it: it.max_run() >= 4 and not is_lost(it)),
    },
    "whole-game-7": {
        "6♥ is under Q♦ and a long run": at_start(under("6H", "QD KD QS JH TS 9H 8C")),
        "Empty a cell": opens_with("TH>JC"),
        "That wins the deal": at_end(lambda it: it.is_won),
        "Try an easy one": MAXIM,
    },
}
