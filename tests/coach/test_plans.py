"""A plan's stages achieve their aims, for the purposes that they give."""

from dataclasses import replace
from itertools import groupby, pairwise
from typing import get_args

import pytest
from hypothesis import assume, given, settings

from freecell_widget import Position, Rules
from freecell_widget.coach.aims import AimKind, column_of, is_reached
from freecell_widget.coach.coach import Coach
from freecell_widget.coach.lines import positions_of
from freecell_widget.coach.main_aims import main_aims_of
from freecell_widget.coach.stages import aims_along, parts_of, stages_of
from freecell_widget.engine.cards import builds_on
from freecell_widget.solver.slices import finish
from freecell_widget.solver.solve import search
from tests.coach.obstacles import cover, tops
from tests.coach.play import WON, follow_hints, replayed, turns_of
from tests.support import positions


def lies_on(position, card, base):
    return card in cover(position, base)


def achieves(aim, first, last, later):
    """Whether a stage from `first` to `last` does it. `later` has the turns that follow."""
    kind, _, card, other, wanted = aim
    column, ends = column_of(aim, first), positions_of(last, later)

    def builds(top, base):
        steps = zip(ends, later, strict=False)
        return any(
            it.move.cards[0] == top and base in at.pile(it.move.target)[-1:] for at, it in steps
        )

    if wanted and not lies_on(last, other if kind in ("base", "place") else card, wanted):
        return False
    if kind in ("dig", "base", "uncover", "release") and (
        not cover(first, card) or cover(last, card)
    ):
        return False
    match kind:
        case "dig":
            return card in next(it for it in ends if card not in tops(it)).pile("h")
        case "base":
            return builds(other, card)
        case "uncover":
            return (
                builds(card, other) if other else wanted or any(not it.pile(column) for it in ends)
            )
        case "column":
            fills = any(it.move.cards[0] == other and it.move.target == column for it in later[:3])
            return first.pile(column) and not last.pile(column) and (not other or fills)
        case "place":
            (base,) = (it for it in tops(last) if builds_on(other, it))
            return not any(builds_on(other, it) for it in tops(first)) and builds(other, base)
        case "cell":
            parks = any(
                it.move.cards == (other,) and it.move.target in "abcdefg" for it in later[:3]
            )
            return last.cells.count(None) > first.cells.count(None) and (not other or parks)
        case "cells":
            return any(first.cells) and not any(last.cells)
        case "home":
            return len(last.pile("h")) > len(first.pile("h"))
        case "back":
            return card in first.pile("h") and card not in last.pile("h")
    return last.is_won


def check_stages(start, line, aims):
    """Each stage as its aim, its positions and its moves."""
    seen, stages = positions_of(start, line), []
    for aim, group in groupby(range(len(line)), aims.__getitem__):
        begin, *_, end = [*(numbers := list(group)), numbers[-1] + 1]
        first, last = seen[begin], seen[end]
        assert achieves(aim, first, last, line[end:]), f"{aim}\n{first}"
        reached = [is_reached(aim, first, last, it) for it in seen[begin : end + 1]]
        assert reached == [False] * (end - begin) + [True], f"{aim}\n{first}"
        assert end - begin <= 6
        stages.append((aim, seen[begin:end], [turn.move for turn in line[begin:end]]))
    return stages


def check_plan(start, coach):
    plan = finish(coach.find(start))
    assert plan.line[-1].position.is_won
    return check_stages(start, plan.line, plan.aims)


@pytest.fixture(scope="module")
def stages():
    starts = [Position.from_deal(deal) for deal in (*range(1, 21), 8215)]
    return [stage for start in starts for stage in check_plan(start, Coach())]


@pytest.mark.parametrize("deal", [*range(1, 13), 617])
def test_hints_follow_the_plan_and_keep_its_aims_from_move_to_move(deal):
    start, coach = Position.from_deal(deal), Coach()
    plan = finish(coach.find(start))
    seen, hints = follow_hints(start, coach)
    assert [(hint.aim, hint.move) for hint in hints] == [
        (stage.text, move)
        for stage in stages_of(start, plan.line, plan.aims)
        for move in stage.moves
    ]
    for position in seen[:-1]:
        check_plan(position, coach)


@settings(max_examples=60)
@given(positions())
def test_plans_hold_under_any_rules(start):
    assume(not start.is_won and finish(search(start, "quick", 1000)).outlook == "winnable")
    check_plan(start, Coach())


def test_a_stage_that_names_a_column_begins_there(stages):
    begins = [(column_of(aim, seen[0]), moves[0].source) for aim, seen, moves in stages]
    assert sum(bool(column) for column, _ in begins) > len(stages) / 2
    assert all(column in (None, source) for column, source in begins)


def test_every_kind_of_aim_is_met(stages):
    start = Position.from_piles(["KS", "KH QH"], rules=Rules(take_back=True, autoplay="off"))
    line = tuple(turns_of(start, "hs3 3h 2h 2h 1h"))
    with_take_back = check_stages(start, line, aims_along(start, line))
    assert {aim.kind for aim, _, _ in stages + with_take_back} == set(get_args(AimKind))


def test_a_long_win_has_short_stages_too():
    start = Position.from_deal(3, rules=Rules(supermove="single", autoplay="off"))
    assert sum(len(moves) for _, _, moves in check_plan(start, Coach())) > 80


def test_an_aim_names_the_column_where_its_card_lies_now():
    start, coach = Position.from_deal(25), Coach()
    assert finish(coach.hint(start)).aim == "Dig out A♥ in column 4"
    mirrored = replace(start, columns=start.columns[::-1])
    assert finish(coach.hint(mirrored)).aim == "Dig out A♥ in column 5"


def test_a_won_game_has_no_plan():
    assert finish(Coach().analyze(WON)).plan == ()
    assert finish(Coach().nudge(WON))[1:] == ((), "winnable", None, None)


def test_a_dig_is_seldom_the_aim_while_the_plan_passes_up_the_move_that_does_it(stages):
    digs = [
        (position, move, cover(position, aim.card), column_of(aim, position))
        for aim, seen, moves in stages
        for position, move in zip(seen, moves, strict=True)
        if aim.kind == "dig"
    ]
    passed_up = sum(
        move.source != column and any(it.cards == cards for it in position.legal_moves())
        for position, move, cards, column in digs
    )
    assert passed_up <= len(digs) * 0.05


def achieves_main_aim(aim, first, last):
    match aim.kind:
        case "level":
            lowest = [min(len(it.pile(f"h{suit}")) for suit in "cdhs") for it in (first, last)]
            return lowest[0] < lowest[1] == aim.number
        case "columns":
            return aim.columns and all(first.pile(it) and not last.pile(it) for it in aim.columns)
        case "run":
            run = (*aim.cards, *cover(last, aim.cards[0]))
            return len(run) == aim.number and all(builds_on(b, a) for a, b in pairwise(run))
        case "cells":
            return any(first.cells) and not any(last.cells)
    are_dug = all(cover(first, card) and card in last.pile("h") for card in aim.cards)
    return are_dug and last.is_won == (aim.kind == "win")


def test_three_to_five_main_aims_head_the_stages_and_each_is_achieved():
    kinds = set()
    for deal in range(2001, 2013):
        start = Position.from_deal(deal)
        _, _, line, aims = finish(Coach().find(start))
        parts, stops = parts_of(start, line, aims), [start]
        assert 3 <= len(parts) <= 5
        assert tuple(it for part in parts for it in part.stages) == stages_of(start, line, aims)
        for aim, part in zip(main_aims_of(start, line, aims), parts, strict=True):
            stops.append(replayed(stops[-1], [m for it in part.stages for m in it.moves])[-1])
            assert achieves_main_aim(aim, *stops[-2:]), part.heading
            assert len(part.stages) > 1
            kinds.add(aim.kind)
    assert kinds >= {"level", "dig", "columns", "run", "win"}


def test_a_short_plan_has_no_headings():
    start = follow_hints(Position.from_deal(1))[0][-4]
    _, _, line, aims = finish(Coach().find(start))
    assert parts_of(start, line, aims) == (("", stages_of(start, line, aims)),)
