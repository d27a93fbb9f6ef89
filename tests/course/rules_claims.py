"""For each step on the rules, what the sentences of its hint, explanation and traps claim."""

from freecell_widget import Position, Rules
from freecell_widget.engine.supermove import single_moves
from tests.course.claims import (
    MAXIM,
    after_trap,
    at_end,
    at_start,
    can,
    column,
    each,
    may_play,
    plays,
    reached,
    room,
    sends,
    spends,
    trap_plays,
    under,
)


def sent_in_order(*cards):
    def test(answer):
        sent = [move[:2] for move in answer.moves if move.endswith("home")]
        return [card for card in sent if card in cards] == list(cards)

    return each(test)


def carried_singly(test):
    return each(lambda answer: test(list(single_moves(answer.start, answer[0].move))))


CLAIMS = {
    "foundations-1": {
        "spades are on the last foundation": at_start(lambda it: it.foundations[-1].suit == "S"),
        "That is a win": at_end(reached("KC KD KH KS")),
    },
    "foundations-2": {
        "hearts have reached 10♥": at_start(reached("TH")),
        "The hearts went in order, and K♣ had to wait": (
            sent_in_order("JH", "QH", "KH"),
            at_start(under("KC", "QH")),
        ),
    },
    "foundations-3": {
        "A♠ is at the end of column 5": at_start(column(5, "AS")),
        "Most aces start out covered": MAXIM,
        "The next lessons": MAXIM,
    },
    "columns-1": {
        "A red nine needs a black ten": plays("9H>TS|9H>TC"),
        "Columns build down": MAXIM,
        "The suit does not matter": MAXIM,
    },
    "columns-2": {
        "10♥ needs a black jack, and then 9♠ needs a red ten": plays("TH>JC", "9S>TH"),
        "J♣ 10♥ 9♠ is called a run": at_end(under("JC", "TH 9S")),
    },
    "columns-3": {
        "Only Q♥ covers 10♦, and a red queen goes on a black king": (
            at_start(under("TD", "QH")),
            plays("QH>KS"),
        ),
        "Most of FreeCell is this": MAXIM,
    },
    "free-cells-1": {
        "Any empty cell will do": plays("KS>cell"),
        "A free cell takes a card": MAXIM,
    },
    "free-cells-2": {
        "clubs have reached 9♣, and 9♦ needs a black ten": (
            at_start(reached("9C")),
            plays("9D>TS|9D>TC"),
        ),
        "Going into a cell": MAXIM,
        "Coming out needs": MAXIM,
    },
    "free-cells-3": {
        "One of the cards in the cells fits on a column": plays("TS>JH|TS>JD"),
        "With four full cells": at_end(lambda it: all(it.cells)),
        "Try to keep one empty": MAXIM,
    },
    "empty-columns-1": {
        "Column 4 is empty": at_start(lambda it: not it.pile(4)),
        "An empty column is better": MAXIM,
    },
    "empty-columns-2": {
        "J♥ needs a black queen, and 10♣ can follow it": (plays("JH>QS|JH>QC"), may_play("TC>JH")),
        "four cells and a column": at_end(room(4, 1)),
    },
    "empty-columns-3": {
        "Column 5 holds only one card": at_start(lambda it: len(it.pile(5)) == 1),
        "an empty column is a good place for it": plays("KS>column"),
    },
    "supermoves-1": {
        "J♠ waits in a cell while Q♥ moves": plays("JS>cell", "QH>KC"),
        "One empty cell carried two cards, and it is empty again": (plays("JS>QH"), spends(0)),
    },
    "supermoves-2": {
        "by its highest card": plays("QH>KS"),
        "stood for seven single moves": carried_singly(lambda moves: len(moves) == 7),
    },
    "supermoves-3": {
        "First empty a third cell": each(lambda it: room(3, 0)(it.positions[1])),
        "Each card in a cell": MAXIM,
    },
    "supermoves-4": {
        "Take hold of Q♥": plays("QH>KC"),
        "Three cards waited in the empty column": carried_singly(
            lambda moves: sum(move.target == "5" for move in moves) == 3
        ),
    },
    "supermoves-5": {
        "1 + 2 = 3 cards": (at_start(room(2, 1)), each(lambda it: len(it[0].move.cards) == 3)),
        "6 cards onto a card, but only 3": at_start(
            lambda it: (it.max_run(), it.max_run(to_empty=True)) == (6, 3)
        ),
        "That moved 1 card": trap_plays("7S>column"),
        "That moved 2 cards": trap_plays("8H>column"),
    },
    "supermoves-6": {
        "J♠ needs a red queen": plays("JS>QD"),
        "With no empty column the rules agree: three empty cells move 4": lambda case: all(
            Position.from_deal(1, rules=Rules(cells=3, supermove=rule)).max_run() == 4
            for rule in ("standard", "additive")
        ),
    },
    "autoplay-1": {
        "Q♦ covers the ace in column 3": at_start(column(3, "AS QD")),
        "A♠ and 2♠ cost you no moves": (sends("AS 2S"), each(lambda it: it.moves == ["QD>cell"])),
        "Aces and twos go": MAXIM,
    },
    "autoplay-2": {
        "Only K♦ covers 9♣": at_start(under("9C", "KD")),
        "Once both black nines were home": (at_start(reached("9S")), sends("9C TH")),
        "You may send 10♥ home yourself, but 9♣ is still covered": (
            at_start(can("TH>home")),
            after_trap(under("9C", "KD")),
        ),
    },
    "autoplay-3": {
        "hearts have reached 10♥": at_start(reached("TH")),
        "You sent J♥ yourself, and autoplay took 9♦": (
            each(lambda it: it.moves == ["JH>home"]),
            sends("9D"),
        ),
    },
    "autoplay-4": {
        "K♥ covers 10♠": at_start(under("TS", "KH")),
        "Those are all the rules": MAXIM,
        "The next lessons": MAXIM,
    },
}
