"""A plan's stages achieve what they say, and a nudge gives the aim without the move."""

import re
from dataclasses import replace
from itertools import groupby, pairwise

import pytest
from hypothesis import assume, given, settings

from freecell_widget import Card, Position, Rules
from freecell_widget.coach.coach import Coach
from freecell_widget.coach.stages import stages_of
from freecell_widget.engine.cards import run_length
from freecell_widget.solver.slices import finish
from freecell_widget.solver.solve import search
from tests.coach.obstacles import cards, cover, tops
from tests.coach.play import WON, follow_hints, replayed
from tests.coach.wording import CARD, NUMBERS
from tests.support import positions


def plan_of(position, coach):
    plan = finish(coach.find(position))
    return stages_of(position, plan.line, plan.aims)


def achieves(text, first, last, later):
    """Whether a stage from `first` to `last` does what it says. `later` are the next moves."""
    words = re.sub(r"\d$", "N", re.sub(r"column \d", "column N", re.sub(CARD, "X", text)))
    named, column = cards(text), re.search(r"column (\d)", text)
    if named and column:
        assert named[0] in first.pile(column[1])[:-1]
        assert not cover(last, named[0])
    match words:
        case "Dig out X in column N":
            return named[0] in replayed(last, later[:3])[-1].pile("h")
        case "Uncover X in column N, as a place for X":
            return any(cover(it, named[0])[:1] == (named[1],) for it in replayed(last, later[:3]))
        case "Uncover X in column N":
            return named[0] in tops(last)
        case "Empty column N":
            return first.pile(column[1]) and not last.pile(column[1])
        case "Build a run on X":
            run = (named[0], *cover(last, named[0]))
            return run_length(run) == len(run) > len(cover(first, named[0])) + 1
        case "Get a cell back":
            return last.cells.count(None) > first.cells.count(None)
        case "Get the cells back":
            return any(first.cells) and not any(last.cells)
        case "Build up the foundations":
            return len(last.pile("h")) > len(first.pile("h"))
        case "Get ready for the winning move":
            return len(later) == 1
    assert words in ("Uncover X in column N, and the rest go home", "Finish the game")
    return last.is_won


def check_plan(start, coach):
    plan = plan_of(start, coach)
    moves = [move for stage in plan for move in stage.moves]
    assert min(2, len(moves)) <= len(plan) <= 12
    for stage in plan:
        end, moves = replayed(start, stage.moves)[-1], moves[len(stage.moves) :]
        assert achieves(stage.text, start, end, moves), f"{stage.text}\n{start}"
        start = end
    assert start.is_won
    return plan


@pytest.mark.parametrize("deal", [*range(1, 13), 617])
def test_hints_follow_the_plan_and_keep_its_aims_from_move_to_move(deal):
    start, coach = Position.from_deal(deal), Coach()
    plan = check_plan(start, coach)
    seen, hints = follow_hints(start, coach)
    assert [(hint.aim, hint.move) for hint in hints] == [
        (stage.text, move) for stage in plan for move in stage.moves
    ]
    for position in seen[1:-1]:
        check_plan(position, coach)


@settings(max_examples=30)
@given(positions())
def test_plans_hold_under_any_rules(start):
    assume(not start.is_won and finish(search(start, "quick", 1000)).outlook == "winnable")
    check_plan(start, Coach())


def test_a_long_win_still_has_twelve_stages_at_most():
    start = Position.from_deal(3, rules=Rules(supermove="single", autoplay="off"))
    assert sum(len(stage.moves) for stage in check_plan(start, Coach())) > 80


def test_an_aim_names_the_column_where_its_card_lies_now():
    start, coach = Position.from_deal(1), Coach()
    assert finish(coach.hint(start)).aim == "Dig out A♣ in column 6"
    mirrored = replace(start, columns=start.columns[::-1])
    assert finish(coach.hint(mirrored)).aim == "Dig out A♣ in column 3"


@pytest.mark.parametrize("deal", [1, 2, 617])
def test_a_nudge_gives_the_aim_and_its_length_but_not_the_move(deal):
    coach = Coach()
    seen, hints = follow_hints(Position.from_deal(deal), coach)
    left = [n for _, same in groupby(hints, lambda it: it.aim) for n in range(len([*same]), 0, -1)]
    for position, hint, moves in zip(seen, hints, left, strict=False):
        nudge = finish(coach.nudge(position))
        aim, effort = nudge.text.split(". ")
        assert (aim, nudge.outlook) == (hint.aim, "winnable")
        assert f"{NUMBERS[moves] if moves < 11 else moves} move" in effort.lower()
        assert not cards(effort)
        assert set(cards(aim)) <= set(nudge.marks)
        assert nudge.marks or aim in ("Get ready for the winning move", "Finish the game")
        assert all(
            isinstance(mark, Card) or position.pile(mark) is not None for mark in nudge.marks
        )
        if "another place" in effort and (column := re.search(r"column (\d)", aim)):
            assert hint.move.source != column[1]


def test_a_won_game_has_no_plan():
    assert finish(Coach().analyze(WON)).plan == ()
    assert finish(Coach().nudge(WON))[1:] == ((), "winnable")


@pytest.mark.parametrize(("deal", "autoplay"), [(23, "safe"), (24, "off")])
def test_no_stage_reads_as_the_one_before_it(deal, autoplay):
    plan = check_plan(Position.from_deal(deal, rules=Rules(autoplay=autoplay)), Coach())
    assert all(first.text != second.text for first, second in pairwise(plan))


def test_a_dig_is_seldom_the_aim_while_the_plan_passes_up_the_move_that_does_it():
    digs = passed_up = 0
    for deal in [*range(1, 7), 8215]:
        seen, hints = follow_hints(Position.from_deal(deal), Coach())
        for position, hint in zip(seen, hints, strict=False):
            if hint.aim.startswith("Dig out"):
                (card,), column = cards(hint.aim), hint.aim[-1]
                can = any(move.cards == cover(position, card) for move in position.legal_moves())
                digs, passed_up = digs + 1, passed_up + (can and hint.move.source != column)
    assert passed_up <= digs * 0.05
