"""Fill in the rest gives a game that can be won, and leaves the author's cards as they were."""

from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from freecell_widget import Card, Position, Rules, solve
from freecell_widget.coach.filling import TIDY_HEIGHT, fill_in
from freecell_widget.engine.cards import DECK
from freecell_widget.engine.draft import Draft
from freecell_widget.engine.rules import AUTOPLAYS, SUPERMOVES
from freecell_widget.solver.slices import finish


@st.composite
def drafts(draw, cells=(0, 7), most=52):
    rules = Rules(
        cells=draw(st.integers(*cells)),
        supermove=draw(st.sampled_from(list(SUPERMOVES))),
        autoplay=draw(st.sampled_from(list(AUTOPLAYS))),
        take_back=draw(st.booleans()),
    )
    draft = replace(Draft.empty(rules), wanted_rules=rules, is_autoplay_chosen=draw(st.booleans()))
    for card in draw(st.permutations(DECK))[: draw(st.integers(1, most))]:
        draft = draft.put(card, draw(st.sampled_from("12345678" + "abcdefg"[: rules.cells])))
    return draft


def laid(*columns, cells=4):
    draft = Draft.empty(Rules(cells=cells))
    for name, column in zip("12345678", columns, strict=False):
        for card in column.split():
            draft = draft.put(Card.parse(card), name)
    return draft


def check(draft, filled):
    position = filled.draft.position
    assert (
        Position.parse(str(position), rules=position.rules) == position
    )  # each card is there once
    assert position.cells == draft.cells
    assert replace(position.rules, autoplay="off") == replace(draft.rules, autoplay="off")
    for own, column in zip(draft.columns, position.columns, strict=True):
        assert column[len(column) - len(own) :] == own
    assert filled.draft.filled == set(draft.left_over)
    for move in filled.win:
        position = position.after(move)
    assert position.is_won


@settings(max_examples=25)
@given(drafts())
def test_what_is_filled_in_wins_and_keeps_the_authors_cards(draft):
    if filled := finish(fill_in(draft)):
        check(draft, filled)


@given(drafts(cells=(3, 7), most=6))
def test_a_small_example_is_always_filled_in(draft):
    check(draft, finish(fill_in(draft)))


def test_the_tops_of_deals_that_can_be_won_are_filled_in():
    for deal in range(1, 13):
        position = Position.from_deal(deal, rules=Rules(cells=3))
        assert solve(position, effort="quick").moves
        hidden = (card for column in position.columns for card in column[: deal % 4 + 1])
        draft = Draft.of(position).without(*hidden)
        check(draft, finish(fill_in(draft)))


def test_empty_columns_stay_empty_while_there_is_room_elsewhere():
    columns = finish(fill_in(laid("AS KH", "QH"))).draft.columns
    assert columns[2:] == ((),) * 6
    columns = finish(fill_in(laid("AS AH AD AC 9H"))).draft.columns
    assert max(map(len, columns)) == TIDY_HEIGHT and columns[1:3] == ((), ())


def test_filling_in_again_lays_only_the_filled_cards_afresh():
    first = finish(fill_in(laid("AS KH", "QH"))).draft
    edited = first.put(Card.parse("5S"), "2").put(Card.parse("3D"), "1")
    again = finish(fill_in(edited))
    check(laid("AS KH 3D", "QH 5S"), again)


def test_no_way_is_found_where_no_card_can_move():
    stuck = laid("AS KS", "AH KH", "AD KD", "AC KC", "9S", "9H", "9D", "9C", cells=0)
    assert finish(fill_in(stuck)) is None
