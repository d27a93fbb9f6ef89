import heapq
import random
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from freecell_widget import Card, Position, Rules
from freecell_widget.engine.cards import DECK
from freecell_widget.engine.position import successor_turns, take_turn
from tests.support import positions


def in_any_order(position):
    """What a key stands for, worked out plainly."""
    columns = sorted(" ".join(map(str, column)) for column in position.columns)
    return tuple(columns), tuple(sorted(map(str, position.cells))), position.rules


@settings(max_examples=150)
@given(positions())
def test_successors_are_the_first_legal_move_to_each_other_arrangement(position):
    expected = {}
    for move in position.legal_moves():
        after = position.after(move)
        expected.setdefault(in_any_order(after), (move, after))
    expected.pop(in_any_order(position), None)
    found = position.successors()
    assert found == tuple(expected.values())
    assert [str(move) for move, _ in found] == [str(move) for move, _ in expected.values()]
    assert successor_turns(position) == [take_turn(position, move) for move, _ in found]


@settings(max_examples=40)
@given(positions(), st.randoms(use_true_random=False))
def test_keys_are_equal_exactly_for_the_same_arrangement(position, chance):
    shuffled = replace(
        position,
        columns=tuple(chance.sample(position.columns, 8)),
        cells=tuple(chance.sample(position.cells, len(position.cells))),
    )
    other_rules = replace(position.rules, take_back=not position.rules.take_back)
    family = [position, shuffled, replace(position, rules=other_rules)]
    family += map(position.after, position.legal_moves())
    family += [child for _, child in shuffled.successors()]
    pairs = {(member.key, in_any_order(member)) for member in family}
    assert len(pairs) == len({key for key, _ in pairs}) == len({plain for _, plain in pairs})


def test_a_move_that_reaches_an_earlier_key_is_left_out():
    def children(autoplay):
        rules = Rules(cells=0, autoplay=autoplay)
        position = Position.from_piles(["KS", "KD", "QH KH"], rules=rules)
        return {str(move): len(child.pile("h")) for move, child in position.successors()}

    assert children("off") == {"1h": 49, "2h": 49, "34": 48}
    assert children("safe") == {"1h": 50, "2h": 49, "34": 52}


def test_cards_and_positions_sort():
    cards = random.Random(1).sample(DECK, 52)
    assert sorted(cards) == list(DECK)
    assert Card(1, "S") < Card(2, "C") <= Card(2, "C")
    start = Position.from_deal(1)
    family = [start, *map(start.after, start.legal_moves())]
    family += [
        Position.from_deal(1, rules=rules) for rules in (Rules(cells=2), Rules(autoplay="off"))
    ]
    for one in family:
        for other in family:
            assert [one < other, one == other, one > other].count(True) == 1
            assert (one <= other) == (other >= one) != (one > other)
    heap = [(0, position) for position in reversed(family)]
    heapq.heapify(heap)
    assert [heapq.heappop(heap)[1] for _ in family] == sorted(family)
