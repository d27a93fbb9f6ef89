import itertools

import pytest
from hypothesis import given, settings

from freecell_widget import Card, IllegalMoveError, Position, Rules
from freecell_widget.engine.position import shift
from freecell_widget.engine.supermove import explain_limit, single_moves
from tests.support import arranged, positions

LONG_RUN = ["QH", "JS", "TH", "9S", "8H", "7S", "6H", "5S", "4H", "3S"]
BASES = ["KC", "QD", "JC", "TD", "9C", "8D", "7C", "6D", "5C", "4D"]


def run_of(length, cells, columns, supermove="standard"):
    return arranged(
        " ".join(LONG_RUN[-length:]),
        BASES[-length],
        free_cells=cells,
        empty_columns=columns,
        supermove=supermove,
    )


def refusal(position, move):
    with pytest.raises(IllegalMoveError) as caught:
        position.after(move)
    return caught.value


@pytest.mark.parametrize(
    ("supermove", "cells", "columns", "onto_card", "onto_empty"),
    [
        ("standard", 3, 0, 4, None),
        ("standard", 2, 1, 6, 3),
        ("standard", 1, 2, 8, 4),
        ("standard", 0, 0, 1, None),
        ("double", 3, 0, 4, None),
        ("double", 2, 1, 6, 3),
        ("double", 1, 2, 4, 2),
        ("additive", 1, 1, 3, 2),
        ("additive", 3, 0, 4, None),
        ("single", 4, 2, 1, 1),
    ],
)
def test_supermove_limits(supermove, cells, columns, onto_card, onto_empty):
    fits, too_long = (run_of(n, cells, columns, supermove) for n in (onto_card, onto_card + 1))
    assert fits.max_run() == onto_card
    assert len(fits.after("12").pile(2)) == onto_card + 1
    assert refusal(too_long, "12").reason == "run_too_long"
    if onto_empty:
        assert too_long.max_run(to_empty=True) == onto_empty
        assert len(too_long.after("18").pile(8)) == onto_empty
        assert refusal(too_long, f"18v{onto_empty + 1}").reason == "run_too_long"


def test_a_long_run_is_refused_with_the_arithmetic():
    position = arranged("9H 8S 7D", "TC", free_cells=1, empty_columns=0)
    assert str(refusal(position, "12")) == (
        "9♥ 8♠ 7♦ is 3 cards, but with 1 empty cell and no empty column you can move only 2."
    )


def test_the_limit_is_explained():
    assert explain_limit(run_of(3, 1, 2)) == (
        "With 1 empty cell and 2 empty columns, (1 + 1) \u00d7 2 \u00d7 2 = 8 cards can move "
        "onto a card, and 4 onto an empty column."
    )
    assert explain_limit(Position.from_piles(["KS"])).endswith("any run can move at once.")
    assert "1 + 1 + 2 = 4 cards" in explain_limit(run_of(3, 1, 2, "additive"))


@pytest.mark.parametrize(
    ("move", "reason", "words"),
    [
        ("12", "wrong_color", "K♥ takes Q♣ or Q♠"),
        ("21", "wrong_rank", "K♥ cannot go on Q♦"),
        ("1a", "cell_full", "cell a has K♠"),
        ("2h", "not_next_home", "needs Q♥ next"),
        ("81", "empty_source", "Column 8 is empty"),
        ("11", "same_pile", "already there"),
        ("1e", "no_such_cell", "4 free cells"),
        ("38v2", "not_a_run", "K♦ does not follow Q♥"),
        ("3bv2", "covered", "Q♥ lies under K♦"),
        ("18v2", "too_few_cards", "only 1 card"),
        ("hc8", "take_back_off", "take_back=True"),
    ],
)
def test_a_refusal_says_why(move, reason, words):
    error = refusal(Position.from_piles(["QD", "KH", "QH KD"], ["KS"]), move)
    assert error.reason == reason
    assert words in str(error)


def test_safe_autoplay_leaves_a_card_that_may_be_needed():
    home = {"H": 4, "S": 4, "C": 3, "D": 0}
    placed = [Card(5, "H"), Card(4, "C"), Card(13, "S")]
    rest = [
        Card(r, s) for r in range(1, 14) for s in home if r > home[s] and Card(r, s) not in placed
    ]
    columns = [placed[:1], placed[1:2], placed[2:], rest]
    waiting = Position.from_piles(columns).after("3a")
    assert waiting.pile(1) == (Card(5, "H"),)
    assert waiting.after("2h").pile(1) == ()
    assert Position.from_piles(columns, rules=Rules(autoplay="all")).after("3a").pile(1) == ()


@pytest.mark.parametrize(("autoplay", "is_home"), [("safe", True), ("all", True), ("off", False)])
def test_autoplay_can_be_switched_off(autoplay, is_home):
    position = Position.from_deal(5, rules=Rules(autoplay=autoplay))
    assert position.pile("h") == ()
    assert (Card(1, "D") in position.after("53").pile("h")) == is_home


def test_a_card_taken_back_stays_out_until_the_next_move():
    back = Position.from_piles(["KH"], rules=Rules(take_back=True)).after("hsa")
    assert back.cells[0] == Card(13, "S")
    assert back.after("12").is_won


def test_a_move_made_for_another_position_is_refused():
    move = Position.from_deal(1).legal_moves()[0]
    assert refusal(Position.from_deal(2), move).reason == "wrong_cards"


@given(positions())
def test_every_move_keeps_52_cards_and_reads_back(position):
    for move in position.legal_moves():
        after = position.after(move)
        cards = [*after.pile("h"), *filter(None, after.cells), *itertools.chain(*after.columns)]
        assert len(cards) == len(set(cards)) == 52
        assert position.after(str(move)) == after


@settings(max_examples=25)
@given(positions())
def test_legal_moves_are_exactly_those_accepted(position):
    accepted = set()
    sources = [*"12345678abcdefg", "hc", "hd", "hh", "hs"]
    for source, target, count in itertools.product(sources, "12345678abcdefgh", range(1, 14)):
        try:
            position.after(f"{source}{target}v{count:x}")
        except IllegalMoveError:
            continue
        accepted.add((position.pile(source)[-count:], source[0], target))
    listed = [(move.cards, move.source, move.target) for move in position.legal_moves()]
    assert len(listed) == len(accepted)
    assert set(listed) == accepted


@given(positions())
def test_an_empty_cell_always_leaves_a_move(position):
    if None in position.cells:
        assert bool(position.legal_moves()) != position.is_won


@pytest.mark.parametrize(("cells", "columns"), list(itertools.product(range(4), range(4))))
def test_a_supermove_is_legal_card_by_card(cells, columns):
    start = run_of(min((cells + 1) * 2**columns, 10), cells, columns)
    for move in (move for move in start.legal_moves() if move.source == "1"):
        position = start
        for step in single_moves(start, move):
            assert len(step.cards) == 1
            position = position.after(step)
        assert position == shift(start, move)
