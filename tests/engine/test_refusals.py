"""Each refusal is true of its position, and its words say what it holds."""

from functools import partial
from itertools import product
from typing import get_args

import pytest
from hypothesis import given, settings

from freecell_widget import Card, IllegalMoveError
from freecell_widget.base.errors import ReasonCode
from freecell_widget.engine import naming, refusals
from freecell_widget.engine.cards import DECK, builds_on, label, run_length
from tests.support import positions


def covers(position, card, covering):
    return any(column[-len(covering) - 1 :] == (card, *covering) for column in position.columns)


def is_true(fact, position):
    match fact:
        case ["game_won"]:
            return position.is_won
        case ["no_such_cell", cell, cells]:
            return cells == len(position.cells) <= "abcdefg".index(cell)
        case ["empty_source", pile]:
            return not position.pile(pile)
        case ["take_back_off"]:
            return not position.rules.take_back
        case ["covered_at_home", top]:
            return top in position.foundations
        case ["covered", card, covering, _] | ["target_covered", card, covering]:
            return covering and covers(position, card, covering)
        case ["cell_full", cell, card]:
            return position.pile(cell) == (card,)
        case ["no_empty_cell", cells]:
            return None not in position.cells and cells == len(position.cells)
        case ["not_next_home", card, needed]:
            home = position.pile("h" + card.suit.lower())
            return card != needed == Card(len(home) + 1, card.suit)
        case ["not_a_run", card, upper, lower]:
            column = next(column for column in position.columns if card in column)
            at = column.index(upper)
            return column[at - 1] == lower and card in column[:at] and not builds_on(upper, lower)
        case ["wrong_suit", card]:
            return card not in position.pile("h")
        case ["wrong_rank", card, base]:
            return card.rank + 1 != base.rank
        case ["wrong_color", card, base]:
            return card.rank + 1 == base.rank and card.color == base.color
        case ["no_supermoves", cards]:
            return position.rules.supermove == "single" and len(cards) > 1
        case ["run_too_long", cards, limit, (cells, columns), to_empty]:
            space = position.cells.count(None), position.columns.count(()) - to_empty
            is_long = run_length(cards) == len(cards) > limit == position.max_run(to_empty)
            return is_long and space == (cells, columns)
        case ["already_there", card]:
            return card in (*position.cells, *position.foundations) or covers(position, card, ())


def noted(seen, refusal, *facts):
    seen.append((refusal.__name__, *facts))
    return refusal(*facts)


@settings(max_examples=25)
@given(positions())
def test_every_refusal_is_true(position):
    seen = []
    with pytest.MonkeyPatch.context() as patch:
        for refusal in EXAMPLES:
            patch.setattr(refusals, refusal.__name__, partial(noted, seen, refusal))
        targets = [*"12345678ag", "cell", "home", DECK[30]]
        for source, to in product([*DECK, *"18ag"], targets):
            try:
                naming.named_move(position, source, to, None)
            except IllegalMoveError:
                assert is_true(seen[-1], position), seen[-1]
    assert seen


NINE, EIGHT, TEN = (Card.parse(name) for name in ("9H", "8S", "TD"))
EXAMPLES = {
    refusals.game_won: ((), "won"),
    refusals.no_such_cell: (("e", 4), "no cell e: this game has 4 free cells"),
    refusals.empty_source: (("3",), "Column 3 is empty"),
    refusals.already_there: ((NINE,), "9♥ is already there"),
    refusals.too_few_cards: (("3", 2), "Column 3 holds only 2 cards"),
    refusals.not_on_top: (((NINE, EIGHT), "3"), "9♥ 8♠ is not on top of column 3"),
    refusals.other_count: ((NINE, 2, 1), "moves 2 cards, not 1"),
    refusals.take_back_off: ((), "stay on the foundations"),
    refusals.covered_at_home: ((NINE,), "top card, here 9♥"),
    refusals.covered: ((NINE, (EIGHT,), "h"), "home one at a time, and 9♥ lies under 8♠"),
    refusals.target_covered: ((NINE, (EIGHT,)), "Nothing can go on 9♥: it lies under 8♠"),
    refusals.cell_full: (("b", NINE), "cell b has 9♥"),
    refusals.no_empty_cell: ((4,), "Every free cell is full"),
    refusals.not_next_home: ((NINE, Card.parse("2H")), "needs 2♥ next"),
    refusals.wrong_suit: ((NINE,), "9♥ belongs on the foundation of hearts"),
    refusals.not_a_run: ((EIGHT, NINE, TEN), "9♥ does not follow 10♦"),
    refusals.wrong_rank: ((EIGHT, TEN), "one rank at a time: 10♦ takes 9♣ or 9♠"),
    refusals.wrong_color: ((NINE, TEN), "Both are red"),
    refusals.no_supermoves: (((NINE, EIGHT),), "2 cards, but these rules move only 1"),
    refusals.run_too_long: (
        ((NINE, EIGHT), 1, refusals.FreeSpace(0, 0), True),
        "no empty cell and no other empty column you can move only 1 onto an empty column",
    ),
}


@pytest.mark.parametrize("refusal", EXAMPLES)
def test_the_words_say_what_the_facts_hold(refusal):
    facts, meaning = EXAMPLES[refusal]
    words = str(refusal(*facts))
    assert meaning in words
    assert all(label(fact) in words for fact in facts if isinstance(fact, Card))


def test_every_public_reason_has_a_refusal():
    reasons = {refusal(*facts).reason for refusal, (facts, _) in EXAMPLES.items()}
    assert reasons == set(get_args(ReasonCode))
