"""One click, a double-click, and Find a card."""

import re

import pytest
from hypothesis import given

from freecell_widget import Card, IllegalMoveError, NotationError, Position, Rules
from freecell_widget.engine.cards import DECK, label
from freecell_widget.engine.display.clicks import natural_moves, send_off_move, send_off_moves
from freecell_widget.engine.display.related import related_cards
from tests.support import arranged, positions


def notation(moves):
    return {str(card): str(move) for card, move in moves.items()}


def test_one_click_prefers_a_safe_home_then_a_card_then_a_column_then_a_cell():
    columns = ["KS JH", "QS", "KH JS", "KD QH", "QC", "KC QD"]
    position = Position.from_piles(columns, "TC JC JD", rules=Rules(autoplay="off"))
    moves = notation(natural_moves(position))
    assert moves["JS"] == "3h"
    assert moves["JH"] == "12"  # home would take it, but 10♣ may need it
    assert moves["QH"] == "47"
    assert moves["QS"] == "2d"  # it is a whole column already
    assert "KS" not in moves


def test_one_click_takes_a_run_along_and_never_changes_cells():
    position = arranged("KS 9H 8S", "TC", free_cells=1, empty_columns=0)
    moves = notation(natural_moves(position))
    assert (moves["9H"], moves["8S"]) == ("12", "1a")
    parked = arranged("KD KS", "KH", free_cells=2, empty_columns=0).after("1a")
    assert "KS" not in notation(natural_moves(parked))


@given(positions())
def test_clicks_make_legal_moves_and_never_take_back(position):
    for moves in (natural_moves(position), send_off_moves(position)):
        for card, move in moves.items():
            assert move in position.legal_moves()
            assert move.cards[0] == card
            assert move.source != "h"


@given(positions())
def test_a_double_click_on_one_card_agrees_with_what_the_page_is_told(position):
    told = send_off_moves(position)
    for card in DECK:
        if card in told or card in position.pile("h"):
            assert send_off_move(position, card) == told.get(card)
        else:
            with pytest.raises(IllegalMoveError):
                send_off_move(position, card)


def test_a_double_click_goes_home_even_if_that_is_not_safe():
    position = Position.from_piles(["KS JH", "QH KH", "TC JC QC KC"], rules=Rules(autoplay="off"))
    assert notation(send_off_moves(position)) == {"JH": "1h", "KH": "2a", "KC": "3a"}


def test_find_a_card_says_where_its_relatives_are():
    position = Position.from_piles(["KS JH", "QH KH", "TC JC QC KC"], "QS")
    cards, text = related_cards(position, "JH")
    assert cards == tuple(map(Card.parse, ["QC", "QS", "TC"]))
    assert text == (
        "J♥ goes on Q♣ (in column 3, under 1 card) or Q♠ (in cell a). "
        "It takes 10♣ (in column 3, under 3 cards) or 10♠ (already home)."
    )
    assert related_cards(position, "KS").text.startswith("K♠ goes on no other card.")
    needed = ((Card.parse("JH"),), "The foundation of hearts needs J♥ (on top of column 1).")
    assert related_cards(position, "hh") == related_cards(position, "TH") == needed
    assert related_cards(position, "hd") == ((), "All the diamonds are home.")
    with pytest.raises(NotationError, match="neither a card nor a foundation"):
        related_cards(position, "3")


@given(positions())
def test_every_place_that_find_a_card_names_is_true(position):
    by_label = {label(card): card for card in DECK}
    for card in DECK:
        cards, text = related_cards(position, card)
        places = re.findall(r"(\S+) \((?:in|on top of) \w+ (\w)(?:, under (\d+))?", text)
        assert tuple(by_label[name] for name, _, _ in places) == cards
        for name, pile, under in places:
            assert position.pile(pile)[-1 - int(under or 0)] == by_label[name]
