"""Plans, outlooks and the way back to a winnable position."""

import pickle
import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import FrozenInstanceError, replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from freecell_widget import Position, Rules
from freecell_widget.coach.coach import Coach, Hint
from freecell_widget.coach.knowledge.memory import Plans
from freecell_widget.coach.lines import carried_over, played, positions_of
from freecell_widget.coach.turning_point import turning_point
from freecell_widget.engine.position import take_turn
from freecell_widget.solver.slices import at_once, finish
from freecell_widget.solver.solve import search
from tests.coach.play import (
    KNIFE_EDGE,
    SLOW_LOSS,
    STUCK,
    WON,
    careless_turns,
    follow_hints,
    news_of,
    replayed,
    short_of_search,
)
from tests.support import no_search, positions, wander


def recalled(search):
    with no_search():
        return finish(search)


def last_winnable(line):
    coach = Coach()
    return finish(turning_point(len(line), lambda n: coach.outlook(line[n]))).last_winnable


def test_later_hints_on_a_line_need_no_search():
    coach, position = Coach(), Position.from_deal(617)
    hint = finish(coach.hint(position))
    while hint.move:
        position = position.after(hint.move)
        assert recalled(coach.outlook(position)) == "winnable"
        hint = recalled(coach.hint(position))
        assert hint.outlook == "winnable"
    assert position.is_won


def test_the_plan_survives_other_searches():
    start, coach = Position.from_deal(3), Coach()
    position = start
    for number, expected in enumerate(follow_hints(start)[1]):
        assert finish(coach.hint(position)) == expected
        finish(coach.outlook(wander(position, 1, seed=number)))
        position = position.after(expected.move)


def test_the_plan_survives_another_choice_of_cell_or_column():
    coach = Coach()
    seen, hints = follow_hints(Position.from_deal(617), coach)
    position = seen[8]
    mirrored = replace(position, columns=position.columns[::-1], cells=position.cells[::-1])
    assert recalled(coach.outlook(mirrored)) == "winnable"
    again = follow_hints(mirrored, coach)[1]
    assert [hint.move.cards for hint in again] == [hint.move.cards for hint in hints[8:]]


@given(positions(), st.integers(0, 1000))
def test_any_line_carries_over_to_a_mirrored_position(start, seed):
    chance, line = random.Random(seed), []
    while len(line) < 12 and (moves := positions_of(start, line)[-1].legal_moves()):
        line.append(take_turn(positions_of(start, line)[-1], chance.choice(moves)))
    mirrored = replace(start, columns=start.columns[::-1], cells=start.cells[::-1])
    carried = carried_over(start, line, mirrored)
    assert [turn.position.key for turn in carried] == [turn.position.key for turn in line]


def test_threads_share_a_coach():
    coach, start = Coach(), Position.from_deal(9)
    starts = [start, *(start.after(move) for move in start.legal_moves()[:5]), start]
    with ThreadPoolExecutor(4) as pool:
        games = list(pool.map(lambda position: follow_hints(position, coach), starts))
    assert games[0] == games[-1]
    assert all(seen[-1].is_won and len(set(seen)) == len(seen) for seen, _ in games)


def test_memory_is_bounded_and_keeps_the_latest_plan():
    memory = Plans(capacity=100)
    for deal in range(1, 7):
        start = Position.from_deal(deal)
        line = played(start, finish(search(start, "normal")).moves)
        memory.keep(start, line)
    assert len(memory) == 100
    assert memory.recall(Position.from_deal(1)) is None
    lengths = [len(memory.recall(p).line) for p in positions_of(start, line)[:-1]]
    assert lengths == list(range(len(line), 0, -1))


def test_a_search_that_runs_out_is_unknown():
    coach, start = Coach(), Position.from_deal(1)
    with short_of_search():
        news, hint = news_of(coach.hint(start))
        assert last_winnable([start]) is finish(coach.loss(start)) is None
        assert finish(coach.nudge(start))[1:] == ((), "unknown", None, None)
    assert (hint.outlook, hint.aim) == ("unknown", None)
    assert "not known" in hint.text
    assert hint.move in start.legal_moves()
    assert [(it.move, it.outlook) for it in news] == [(hint.move, "unknown")]
    assert "not yet known" in news[0].text


def test_a_guess_that_takes_the_last_cell_says_so():
    start = Position.from_deal(1, rules=Rules(cells=1))
    with short_of_search():
        hint = finish(Coach().hint(start))
    assert hint.move.target == "a"
    assert "That takes the last cell, and there is no plan to get" in hint.text


def test_hints_regain_a_reserve_after_the_player_fills_the_cells():
    start = replayed(Position.from_deal(1), ["6a", "6b", "4b", "4c", "2d"])[-1]
    assert all(start.cells)
    seen, _ = follow_hints(start)
    assert not any(all(position.cells) for position in seen[-25:])


def test_a_dropped_search_is_not_remembered():
    coach, start = Coach(), Position.from_deal(1)
    next(coach.hint(start))
    assert finish(coach.outlook(start)) == "winnable"


def test_deal_11982_cannot_be_won_and_is_proven_only_once():
    coach, position = Coach(), Position.from_deal(11982)
    assert finish(coach.outlook(position)) == "unwinnable"
    for seed in range(5):
        position = wander(position, 1, seed)
        assert recalled(coach.outlook(position)) == "unwinnable"


def test_hints_in_a_lost_game_need_no_second_proof():
    coach, position = Coach(), SLOW_LOSS.after("bh")
    hint = finish(coach.hint(position))
    for _ in range(2):
        assert (hint.outlook, hint.aim) == ("unwinnable", None)
        assert "cannot be won" in hint.text
        position = position.after(hint.move)
        hint = recalled(coach.hint(position))


def test_a_lost_position_still_gets_a_legal_move():
    lost = SLOW_LOSS.after("bh")
    hint = finish(Coach().hint(lost))
    assert hint.outlook == "unwinnable"
    assert hint.move in lost.legal_moves()


def test_there_is_no_move_when_stuck_or_won():
    assert not STUCK.legal_moves()
    assert (finish(Coach().hint(STUCK)).move, finish(Coach().hint(STUCK)).outlook) == (
        None,
        "unwinnable",
    )
    assert (finish(Coach().hint(WON)).move, finish(Coach().hint(WON)).outlook) == (None, "winnable")


def test_a_hint_is_a_value_that_shows_its_text_as_text():
    hint = finish(Coach().hint(KNIFE_EDGE))
    assert {pickle.loads(pickle.dumps(hint))} == {hint}
    assert str(hint) == hint.text
    with pytest.raises(FrozenInstanceError):
        hint.text = ""
    assert "&lt;b&gt;" in Hint(None, "<b>", "unknown")._repr_html_()


@pytest.mark.parametrize("seed", range(6))
def test_last_winnable_agrees_with_solving_every_position(seed):
    start = Position.from_deal(seed + 1)
    line = positions_of(start, careless_turns(start, seed, slips=0.8, most=15))
    winnable = [n for n, p in enumerate(line) if finish(search(p, "quick")).outlook == "winnable"]
    assert last_winnable(line) == winnable[-1]


def test_last_winnable_is_none_if_no_position_is():
    assert last_winnable([KNIFE_EDGE.after("3h")]) is None
    assert last_winnable([]) is None


@given(st.integers(0, 5000), st.integers(0, 3), st.integers(0, 5000))
def test_bisection_finds_both_edges_of_a_short_unknown_stretch(wins, unknown, losses):
    outlooks = ["winnable"] * wins + ["unknown"] * unknown + ["unwinnable"] * losses
    asked = []
    point = finish(turning_point(len(outlooks), lambda n: asked.append(n) or at_once(outlooks[n])))
    assert point == (wins - 1 if wins else None, wins + unknown if losses else None)
    assert len(asked) == len(set(asked)) < 45


@given(st.integers(0, 300), st.integers(4, 5000))
def test_bisection_asks_little_of_a_long_unknown_stretch(wins, unknown):
    outlooks = ["winnable"] * wins + ["unknown"] * unknown
    asked = []
    point = finish(turning_point(len(outlooks), lambda n: asked.append(n) or at_once(outlooks[n])))
    assert point == (wins - 1 if wins else None, None)
    assert len(asked) < 30
