"""What each move cost: the totals, the notes on slow moves, and their reasons."""

from itertools import pairwise
from typing import get_args

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from benchmarks.players import casual_game
from freecell_widget import Position, solve
from freecell_widget.coach.knowledge.knowledge import Knowledge
from freecell_widget.coach.knowledge.short_wins import ShortWins
from freecell_widget.coach.lines import played, positions_of
from freecell_widget.coach.reviews.costs import Slow, quick_costs
from freecell_widget.coach.reviews.review import Review, remark_of
from freecell_widget.coach.reviews.reviewed import Reviewed
from freecell_widget.coach.reviews.reviewing import review
from freecell_widget.coach.slips import SlipKind, slip_in
from freecell_widget.coach.words.slips import instead_text, slip_text
from freecell_widget.engine.position import successor_turns
from freecell_widget.solver.slices import finish
from freecell_widget.solver.solve import search
from tests.coach.play import careless_turns, news_of, replayed, tight_position, turns_of
from tests.coach.slips import check_slip

# Moving K♠ Q♥ together ("13v2") wins at once.
ENDING = Position.from_piles(["JS KS QH", "KH QS"])


@pytest.fixture(scope="module")
def wins():
    games = [(Position.from_deal(deal), casual_game(deal)) for deal in (1, 2, 3, 4)]
    return [(start, turns, finish(review(start, turns))) for start, turns in games]


def covered(notes):
    return [number for note in notes[1:] for number in range(note.number, note.last + 1)]


def check_review(start, turns, reviewed):
    seen, totals = positions_of(start, turns), reviewed.totals
    known = [total for total in totals if total is not None]
    assert len(totals) == len(seen)
    assert totals[: len(known)] == tuple(sorted(known))
    assert len(known) == (reviewed.losing_move or len(seen))
    assert not seen[-1].is_won or totals[-1] == len(turns)
    assert totals[0] <= reviewed.par
    assert len(set(numbers := covered(reviewed.notes))) == len(numbers)
    for note in reviewed.notes[1:]:
        before, after = totals[note.number - 1], totals[note.last]
        if note.kind == "shortcut":
            assert after - before >= note.last - note.number + 1 - len(note.line)
        if note.kind == "slow":
            assert replayed(seen[note.number - 1], note.line)[-1].is_won
            assert before == note.number - 1 + len(note.line) < after
            assert note.last - note.number < 3
            assert f" {after - before} move" in note.text.split(":")[0]


def test_totals_never_fall_and_a_slow_note_has_the_win_that_it_counts(wins):
    for game in wins:
        check_review(*game)
        assert 1 <= sum(note.kind == "slow" for note in game[2].notes) <= 3


@settings(max_examples=10)
@given(st.integers(0, 10**6))
def test_the_same_holds_under_any_rules(seed):
    start = tight_position(seed)
    assume(finish(search(start, "quick", 200)).outlook == "winnable")
    turns = careless_turns(start, seed, slips=0.2, most=30)
    assume(finish(search(turns[-1].position, "quick", 2000)).outlook != "unknown")
    check_review(start, turns, finish(review(start, turns)))


def test_no_dearer_stretch_is_left_without_a_note(wins):
    for _, turns, reviewed in wins:
        totals, taken = reviewed.totals, set(covered(reviewed.notes))
        slow = [it for it in reviewed.notes if it.kind == "slow"]
        least = min(totals[it.last] - totals[it.number - 1] for it in slow)
        for begin in range(len(turns) - 2):
            if taken.isdisjoint(range(begin + 1, begin + 4)):
                assert totals[begin + 3] - totals[begin] <= least


def test_a_shortcut_is_preferred_where_it_explains_the_cost():
    start = Position.from_deal(1)
    turns = turns_of(start, "1a ab")
    turns += played(turns[-1].position, solve(turns[-1].position).moves)
    on_move_two = [it for it in finish(review(start, turns, {1})).notes if it.number == 2]
    assert [(it.kind, it.last) for it in on_move_two] == [("shortcut", 2)]


def test_a_given_move_is_never_slow(wins):
    start, turns, reviewed = wins[0]
    hinted = set(covered(reviewed.notes))
    again = finish(review(start, turns, hinted))
    assert "slow" in [note.kind for note in again.notes]
    assert hinted.isdisjoint(covered(again.notes))


def test_every_total_is_a_win_that_replays():
    start, turns = Position.from_deal(5), casual_game(5)
    reviewed = Reviewed(start, turns)
    costs = finish(quick_costs(reviewed, len(turns), (), Knowledge()))
    quick = costs.totals()
    finish(costs.fair_pass())
    finish(costs.deep_pass(()))
    for number, total in enumerate(costs.totals()):
        win = [turn.move for turn in costs._wins.win(reviewed.positions[number])]
        assert replayed(reviewed.positions[number], win)[-1].is_won
        assert number + len(win) == total <= quick[number]
    assert sum(costs.totals()) < sum(quick)


def fewest_moves(position):
    """By a plain breadth-first search."""
    layer, moves = [position], 0
    while not any(it.is_won for it in layer):
        layer = {child.key: child for it in layer for _, child in it.successors()}.values()
        moves += 1
    return moves


def test_a_move_is_slower_for_certain_only_with_a_proof(wins):
    proven = 0
    for _, turns, _ in wins:
        for left in (4, 5, 6):
            reviewed = Reviewed(turns[-left - 1].position, turns[-left:])
            costs = finish(quick_costs(reviewed, left, (), Knowledge()))
            assert not any(it.is_proven for it in costs.detours() if it.rest)
            finish(costs.deep_pass(()))
            for slow in costs.detours():
                if slow.is_proven and 0 < len(slow.rest) <= 3:
                    assert fewest_moves(reviewed.positions[slow.end]) == len(slow.rest)
                    proven += 1
    assert proven >= 2
    early = [it for *_, r in wins for it in r.notes if it.kind == "slow" and len(it.line) > 28]
    assert early and all("may have cost" in it.text for it in early)


def test_every_kind_of_reason_is_true_of_the_cards():
    """Each legal move is set against the best of its position."""
    kinds = set()
    for deal in (1, 2, 3):
        wins, start = ShortWins(), Position.from_deal(deal)
        wins.keep(start, played(start, solve(start).moves))
        for position in positions_of(start, wins.win(start))[1:-3:2]:
            for turn in successor_turns(position):
                finish(wins.search(turn.position, "quick"))
                quicker, slower = wins.win(position), (turn, *wins.win(turn.position))
                if len(slower) > len(quicker) and (
                    slip := slip_in(position, slower, [0], quicker, slower)
                ):
                    kinds.add(check_slip(slip, position, slower, 1, quicker))
                    assert "{" not in slip_text(slip) + instead_text(slip, position)
            if len(kinds) == len(get_args(SlipKind)):
                return
    assert kinds == set(get_args(SlipKind))


def test_the_reasons_in_whole_games_are_true_and_their_cards_are_marked(wins):
    for start, turns, written in wins:
        reviewed = Reviewed(start, turns)
        for slow in finish(quick_costs(reviewed, len(turns), (), Knowledge())).detours():
            if isinstance(slow, Slow) and (slip := slow.slip(reviewed)):
                before = reviewed.positions[slow.begin]
                check_slip(slip, before, turns[slow.begin :], slow.end - slow.begin, slow.win)
        assert any(remark_of(written, it).marks for it in written.notes if it.kind == "slow")


def test_the_chart_comes_early_and_then_only_improves(wins):
    start, turns, reviewed = wins[0]
    news, again = news_of(review(start, turns))
    charts = [it for it in news if isinstance(it, Review) and it.totals[0]]
    assert (again, again.totals) == (reviewed, reviewed.totals)
    assert news[news.index(charts[0]) + 1] < 0.2
    assert all("may change" in it.notes[0].text for it in charts)
    assert "may change" not in str(reviewed)
    for earlier, later in pairwise([*charts, reviewed]):
        assert all(new <= old for old, new in zip(earlier.totals, later.totals, strict=True))


@pytest.mark.usefixtures("full_depth")
def test_at_full_depth_par_is_a_thorough_win_and_a_slow_first_move_is_found():
    start = Position.from_deal(7851)
    reviewed = finish(review(start, turns_of(start, "1a")))
    check_review(start, turns_of(start, "1a"), reviewed)
    assert reviewed.par <= len(solve(start, effort="thorough").moves) < len(solve(start).moves)
    assert [(note.kind, note.number) for note in reviewed.notes] == [("summary", 0), ("slow", 1)]


def test_a_gain_reaches_every_position_that_leads_to_it():
    wins, slow = ShortWins(), turns_of(ENDING, "2a 1b 1c")
    assert (wins.length(ENDING), wins.win(ENDING)) == (None, ())
    assert not wins.keep(ENDING, slow[:1])
    assert wins.keep(ENDING, slow) and wins.length(ENDING) == 3
    wins.keep(slow[0].position, turns_of(slow[0].position, "13v2"))
    assert [str(turn.move) for turn in wins.win(ENDING)] == ["2a", "13v2"]
    assert not wins.keep(ENDING, slow)


def test_no_move_is_slow_whose_notes_own_line_goes_on_as_well_after_it(wins):
    for start, turns, reviewed in wins:
        seen, known = positions_of(start, turns), ShortWins()
        for note in (it for it in reviewed.notes if it.kind == "slow"):
            before, turn = seen[note.number - 1], turns[note.number - 1]
            known.keep(before, played(before, note.line))
            known.carry_over(before, turn)
            assert (known.length(turn.position) or len(note.line)) >= len(note.line)
