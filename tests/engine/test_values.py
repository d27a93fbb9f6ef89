import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pysol_cards.cards import CardRenderer
from pysol_cards.deal_game import Game as PysolGame
from pysol_cards.random_base import RandomBase

import freecell_widget
from freecell_widget import Card, IllegalMoveError, Move, NotationError, Position, Rules
from tests.support import positions


def dealt_by_pysol(number):
    text = PysolGame("freecell", number, RandomBase.DEALS_MS).calc_layout_string(CardRenderer(True))
    return [line.split() for line in text.splitlines()]


def dealt_by_us(number):
    return [list(map(str, column)) for column in Position.from_deal(number).columns]


@pytest.mark.parametrize("edge", [2, 32_000, 10**6, 2**31, 2**32, 2**33 - 2])
def test_deals_match_pysol_at_the_edges(edge):
    for number in (edge - 1, edge, edge + 1):
        assert dealt_by_us(number) == dealt_by_pysol(number)


@given(st.integers(1, 2**33 - 1))
def test_deals_match_pysol(number):
    assert dealt_by_us(number) == dealt_by_pysol(number)


@pytest.mark.parametrize("number", [0, -1, 2**33])
def test_a_deal_out_of_range_is_refused(number):
    with pytest.raises(ValueError, match="from 1 to 8,589,934,591"):
        Position.from_deal(number)


@pytest.mark.parametrize("number", ["617", 1.0, True, None])
def test_a_deal_is_a_whole_number(number):
    with pytest.raises(TypeError, match="whole number"):
        Position.from_deal(number)


@pytest.mark.parametrize("text", ["TH", "th", "10h", " 10♥ ", "T♡", "10♥\ufe0f", "10❤\ufe0f"])
def test_card_spellings(text):
    card = Card.parse(text)
    assert (card.rank, card.suit, card.color, str(card)) == (10, "H", "red", "TH")


@pytest.mark.parametrize("text", ["", "1H", "11H", "HT", "7X", "7H 8C", 7, None])
def test_an_unknown_card_is_refused(text):
    with pytest.raises(NotationError, match="is not a card"):
        Card.parse(text)


@pytest.mark.parametrize(
    "option",
    [{"cells": 8}, {"cells": -1}, {"cells": True}, {"cells": 2.5}, {"supermove": "triple"},
     {"autoplay": True}, {"take_back": "yes"}],
)  # fmt: skip
def test_bad_rules_name_the_option(option):
    with pytest.raises(ValueError, match=next(iter(option))):
        Rules(**option)


@given(positions())
def test_values_pickle_hash_and_evaluate(position):
    for value in (position, position.rules, *position.legal_moves()[:2], position.foundations):
        assert {pickle.loads(pickle.dumps(value))} == {value}
        assert eval(repr(value), vars(freecell_widget)) == value


def test_values_are_immutable():
    position = Position.from_deal(1)
    move = position.legal_moves()[0]
    fields = [
        (position, "cells"),
        (position.rules, "cells"),
        (move, "source"),
        (move.cards[0], "rank"),
    ]
    for value, name in fields:
        with pytest.raises(AttributeError):
            setattr(value, name, 1)


def test_an_error_keeps_its_reason_between_processes():
    error = pickle.loads(pickle.dumps(IllegalMoveError("No.", "covered")))
    assert (str(error), error.reason) == ("No.", "covered")


def test_a_move_needs_cards_and_piles():
    for arguments in [((), "1", "2"), (("7H",), "1", "2"), ((Card(7, "H"),), "9", "2")]:
        with pytest.raises(NotationError):
            Move(*arguments)


def test_piles_by_name():
    position = Position.from_piles(["KS QH", [], ["KH"]], [None, "KD"])
    assert position.pile(1) == position.pile("1") == (Card(13, "S"), Card(12, "H"))
    assert (position.pile("a"), position.pile("B")) == ((), (Card(13, "D"),))
    assert list(map(str, position.foundations)) == ["KC", "QD", "JH", "QS"]
    assert len(position.pile("h")) == 48
    for name in (0, 9, "z", "e", True):
        with pytest.raises(NotationError):
            position.pile(name)


@pytest.mark.parametrize(
    ("columns", "cells", "cause"),
    [
        (["KS", "KS"], (), "KS .* twice: in column 1 and column 2"),
        (["QS"], (), "KS .* is missing"),
        ([[]] * 9, (), "8 columns, not 9"),
        ([], "KS KH KD KC QS", "5 cards, but the rules have 4 cells"),
    ],
)
def test_impossible_piles_are_refused(columns, cells, cause):
    with pytest.raises(NotationError, match=cause):
        Position.from_piles(columns, cells)


def test_numpy_values_become_plain_ones():
    card = Card(np.int8(12), np.str_("H"))
    assert (card, type(card.rank), type(card.suit)) == (Card.parse("QH"), int, str)
    rules = Rules(cells=np.uint8(2), autoplay=np.str_("off"), take_back=np.True_)
    assert repr(rules) == repr(Rules(cells=2, autoplay="off", take_back=True))
    with pytest.raises(NotationError, match="no card of rank"):
        Card(np.True_, "H")
    with pytest.raises(ValueError, match="cells must be"):
        Rules(cells=np.True_)
