"""Each refusal is true of its position, and its words say what it holds."""

from itertools import product
from typing import get_args

import pytest
from hypothesis import given, settings

from freecell_widget import Card, IllegalMoveError
from freecell_widget.base.errors import Reason
from freecell_widget.engine import legality, naming
from freecell_widget.engine.cards import DECK, builds_on, label, run_length
from freecell_widget.engine.refusals import facts
from freecell_widget.engine.refusals.refuse import REASONS, refused
from freecell_widget.engine.refusals.words import words_for
from tests.support import positions


def covers(position, card, covering):
    return any(column[-len(covering) - 1 :] == (card, *covering) for column in position.columns)


def is_true(fact, position):
    match fact:
        case facts.GameWon():
            return position.is_won
        case facts.NoSuchCell(cell, cells):
            return cells == len(position.cells) <= "abcdefg".index(cell)
        case facts.EmptySource(pile):
            return not position.pile(pile)
        case facts.TakeBackOff():
            return not position.rules.take_back
        case facts.CoveredAtHome(top):
            return top in position.foundations
        case facts.Covered(card, covering) | facts.TargetCovered(card, covering):
            return covering and covers(position, card, covering)
        case facts.CellFull(cell, card):
            return position.pile(cell) == (card,)
        case facts.NoEmptyCell(cells):
            return None not in position.cells and cells == len(position.cells)
        case facts.NotNextHome(card, needed):
            home = position.pile("h" + card.suit.lower())
            return card != needed == Card(len(home) + 1, card.suit)
        case facts.NotARun(card, upper, lower):
            column = next(column for column in position.columns if card in column)
            at = column.index(upper)
            return column[at - 1] == lower and card in column[:at] and not builds_on(upper, lower)
        case facts.WrongSuit(card):
            return card not in position.pile("h")
        case facts.WrongRank(card, base):
            return card.rank + 1 != base.rank
        case facts.WrongColor(card, base):
            return card.rank + 1 == base.rank and card.color == base.color
        case facts.NoSupermoves(cards):
            return position.rules.supermove == "single" and len(cards) > 1
        case facts.RunTooLong(cards, limit, (cells, columns), to_empty):
            space = position.cells.count(None), position.columns.count(()) - to_empty
            is_long = run_length(cards) == len(cards) > limit == position.max_run(to_empty)
            return is_long and space == (cells, columns)
        case facts.AlreadyThere(card):
            return card in (*position.cells, *position.foundations) or covers(position, card, ())


@settings(max_examples=25)
@given(positions())
def test_every_refusal_is_true(position):
    seen = []
    with pytest.MonkeyPatch.context() as patch:
        for module in (legality, naming):
            patch.setattr(module, "refused", lambda fact: seen.append(fact) or refused(fact))
        targets = [*"12345678ag", "cell", "home", DECK[30]]
        for source, to in product([*DECK, *"18ag"], targets):
            try:
                naming.named_move(position, source, to, None)
            except IllegalMoveError:
                assert is_true(seen[-1], position), seen[-1]
    assert seen


NINE, EIGHT, TEN = (Card.parse(name) for name in ("9H", "8S", "TD"))
EXAMPLES = {
    facts.GameWon: ((), "won"),
    facts.NoSuchCell: (("e", 4), "no cell e: this game has 4 free cells"),
    facts.EmptySource: (("3",), "Column 3 is empty"),
    facts.AlreadyThere: ((NINE,), "9♥ is already there"),
    facts.TooFewCards: (("3", 2), "Column 3 holds only 2 cards"),
    facts.NotOnTop: (((NINE, EIGHT), "3"), "9♥ 8♠ is not on top of column 3"),
    facts.OtherCount: ((NINE, 2, 1), "moves 2 cards, not 1"),
    facts.TakeBackOff: ((), "stay on the foundations"),
    facts.CoveredAtHome: ((NINE,), "top card, here 9♥"),
    facts.Covered: ((NINE, (EIGHT,), "h"), "home one at a time, and 9♥ lies under 8♠"),
    facts.TargetCovered: ((NINE, (EIGHT,)), "Nothing can go on 9♥: it lies under 8♠"),
    facts.CellFull: (("b", NINE), "cell b has 9♥"),
    facts.NoEmptyCell: ((4,), "Every free cell is full"),
    facts.NotNextHome: ((NINE, Card.parse("2H")), "needs 2♥ next"),
    facts.WrongSuit: ((NINE,), "9♥ belongs on the foundation of hearts"),
    facts.NotARun: ((EIGHT, NINE, TEN), "9♥ does not follow 10♦"),
    facts.WrongRank: ((EIGHT, TEN), "one rank at a time: 10♦ takes 9♣ or 9♠"),
    facts.WrongColor: ((NINE, TEN), "Both are red"),
    facts.NoSupermoves: (((NINE, EIGHT),), "2 cards, but these rules move only 1"),
    facts.RunTooLong: (
        ((NINE, EIGHT), 1, facts.FreeSpace(0, 0), True),
        "no empty cell and no other empty column you can move only 1 onto an empty column",
    ),
}


@pytest.mark.parametrize("kind", get_args(facts.Refusal))
def test_the_words_say_what_the_fact_holds(kind):
    fields, meaning = EXAMPLES[kind]
    words = words_for(kind(*fields))
    assert meaning in words
    assert all(label(field) in words for field in fields if isinstance(field, Card))


def test_every_public_reason_has_a_fact():
    assert set(REASONS.values()) == set(get_args(Reason))
