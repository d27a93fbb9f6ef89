"""Every claim of every hint is true of the game that follows it."""

import re
from collections import Counter

import pytest
from hypothesis import assume, given, settings

from freecell_widget import Position, Rules
from freecell_widget.coach.coach import Coach
from freecell_widget.coach.phrases import instruction
from freecell_widget.coach.reasons import reason
from freecell_widget.engine.cards import label
from freecell_widget.solver.slices import finish
from freecell_widget.solver.solve import search
from tests.coach.claims import CLAUSES, Reader
from tests.coach.play import follow_hints, turns_of
from tests.support import positions, wander


def checked_hints(start, coach=None):
    """Each hint of a game, with the position after it and the checks that it passed."""
    seen, hints = follow_hints(start, coach)
    moves = [hint.move for hint in hints]
    game = []
    for n, hint in enumerate(hints):
        passed, after = Reader(seen[n:], moves[n:]).check(hint.text), seen[n + 1]
        if hint.move.cards[0] in after.cells:
            way_out = f"{label(hint.move.cards[0])} (comes out|goes home)"
            assert re.search(way_out, hint.text), hint.text
        takes_last_cell = all(after.cells) and not all(seen[n].cells)
        assert ("takes_the_last_cell" in passed) == takes_last_cell, hint.text
        game.append((hint, after, passed))
    return game


@pytest.fixture(scope="module")
def games():
    return [checked_hints(Position.from_deal(deal)) for deal in (*range(1, 150), 24006)]


def test_following_hints_wins_in_forty_moves_or_fewer_on_average(games):
    assert sum(map(len, games)) / len(games) <= 40


def test_hints_keep_a_cell_in_reserve_in_nineteen_games_of_twenty(games):
    assert sum(any(all(after.cells) for _, after, _ in game) for game in games) <= len(games) / 20


def test_fewer_than_one_hint_in_ten_is_generic(games):
    kinds = [set(passed.values()) for game in games for _, _, passed in game]
    assert all("action" in kind and len(kind) > 1 for kind in kinds)
    assert sum("reason" not in kind for kind in kinds) < len(kinds) / 10


def test_a_reason_is_one_or_two_sentences_unless_it_parks_a_card(games):
    hints = [hint for game in games for hint, _, _ in game if hint.move.target not in "abcd"]
    assert {hint.text.count(".") - 1 for hint in hints} == {1, 2}


def test_every_kind_of_reason_is_given_and_checked(games):
    by_hand = [Position.from_deal(deal, rules=Rules(autoplay="off")) for deal in range(1, 11)]
    # Deal 617 is one of the few on which hints take the last cell.
    others = list(map(checked_hints, [*by_hand, Position.from_deal(617)]))
    used = Counter(name for game in games + others for _, _, passed in game for name in passed)
    of_options_only = {"fills_the_last_column", "buries", "moves_back"}
    assert {check.__name__ for _, check, kind in CLAUSES if kind != "generic"} <= {
        *used,
        *of_options_only,
    }


@pytest.mark.parametrize("deal", range(1, 31))
def test_claims_hold_after_careless_play(deal):
    start, coach = wander(Position.from_deal(deal), 3, seed=deal), Coach()
    if finish(coach.outlook(start)) == "winnable":
        assert checked_hints(start, coach)
    else:
        assert finish(coach.hint(start)).move in (start.legal_moves() or (None,))


@settings(max_examples=100)
@given(positions())
def test_claims_hold_under_any_rules(start):
    assume(not start.is_won and finish(search(start, "quick", 1000)).outlook == "winnable")
    assert checked_hints(start)


def test_the_reader_rejects_a_hint_with_one_word_changed():
    seen, hints = follow_hints(Position.from_deal(617))
    moves = [hint.move for hint in hints]
    changes = {
        "home on the next move": "home two moves later",
        "uncovers": "digs towards",
        "one comes back on the next move": "one comes back two moves later",
        "♥": "♦",
    }
    tried = Counter()
    for n, hint in enumerate(hints[:-3]):
        for old, new in changes.items():
            if (text := re.sub(old, new, hint.text, count=1)) != hint.text:
                tried[old] += 1
                with pytest.raises((AssertionError, IndexError)):
                    Reader(seen[n:], moves[n:]).check(text)
    assert set(tried) == set(changes)


def test_the_reader_rejects_a_hint_that_says_one_thing_twice():
    start = Position.from_deal(745)
    seen = [start, start.after("4a"), start.after("4a").after("a4")]
    moves = [turn.move for turn in turns_of(start, "4a a4")]
    way_out = "4♥ comes out onto 5♠ on the next move."
    assert Reader(seen, moves).check(way_out)
    with pytest.raises(AssertionError, match="twice"):
        Reader(seen, moves).check(f"{way_out} {way_out}")


def test_a_parked_card_is_given_its_way_out():
    start = Position.from_deal(745)
    assert reason(start, turns_of(start, "4a a4")) == (
        "That uncovers A♠, which goes home. 4♥ comes out onto 5♠ on the next move."
    )


def test_a_take_back_is_explained_by_the_card_that_it_takes():
    start = Position.from_piles(
        ["KS QS TS 9S", "JS", "KH QH JH"], rules=Rules(take_back=True, autoplay="off")
    )
    line = turns_of(start, "hh2 12")
    assert instruction(start, line[0].move) == "Take 10♥ back onto J♠."
    assert reason(start, line) == "10♥ can then take 9♠ on the next move."
