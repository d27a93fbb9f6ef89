"""A win is called shortest only if it is: the bound against the engine's own moves."""

import pickle
import random
from collections import defaultdict
from functools import reduce
from itertools import count, product

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from freecell_widget import Position, Rules, solve
from freecell_widget.engine.cards import DECK
from freecell_widget.engine.rules import AUTOPLAYS, SUPERMOVES
from freecell_widget.solver import efforts, shortest
from freecell_widget.solver.moves import moves_of
from freecell_widget.solver.python.bound import Bound
from freecell_widget.solver.python.choices import Chooser
from freecell_widget.solver.python.state import Stacker, first_state, start_of
from freecell_widget.solver.shortest import moves_needed
from freecell_widget.solver.slices import finish
from freecell_widget.solver.solve import EFFORTS, shortest_win
from freecell_widget.solver.tables import MOVE_MASK, rule_tables
from freecell_widget.solver.weights import WEIGHTS
from tests.support import any_rules, positions


def wins(position, moves):
    return reduce(Position.after, moves, position).is_won


def breadth_first(start, longest):
    """The fewest moves that win, if `longest` are enough. It tries every legal move."""
    seen, layer = {start.key}, [start]
    for length in range(1, longest + 1):
        parents, layer = layer, []
        for parent in parents:
            for _, child in parent.successors():
                if child.is_won:
                    return length
                if child.key not in seen and length + moves_home(child) <= longest:
                    seen.add(child.key)
                    layer.append(child)
    return None


def moves_home(position):
    """Without autoplay, each card in play takes a move."""
    at_home = sum(card.rank for card in position.foundations if card)
    return 52 - at_home if position.rules.autoplay == "off" else 0


def bound_of(position):
    return moves_needed(start_of(position), position.rules)


def in_the_kernel(position):
    tables, w = rule_tables(position.rules, position.rules.take_back), WEIGHTS["short"]
    return tables, w, first_state(start_of(position), Stacker(tables, w))


def ending(deal, rules, moves_left):
    start = Position.from_deal(deal, rules=rules)
    return reduce(Position.after, solve(start, effort="quick").moves[:-moves_left], start)


def small_position(seed, rules):
    """The highest cards, shuffled into columns. Without autoplay, fewer make as long a game."""
    chance = random.Random(seed)
    if rules.autoplay == "off":
        size, width = 7, chance.randint(2, 3)
    else:
        size, width = chance.randint(12, 20), chance.choice([5, 8, 8])
    cards = chance.sample(DECK[-size:], size)
    return Position.from_piles([cards[n::width] for n in range(width)], rules=rules)


@pytest.mark.parametrize("take_back", [False, True])
@pytest.mark.parametrize("autoplay", AUTOPLAYS)
def test_the_proven_length_is_that_of_breadth_first_search(autoplay, take_back):
    longest = 9 if autoplay == "off" else 5 - take_back
    # Under each supermove: a win that just meets the bound, and one that has to waste moves.
    for case, (supermove, wasteful) in enumerate(product(SUPERMOVES, [False, True])):
        rules = Rules(cells=case % 3, supermove=supermove, autoplay=autoplay, take_back=take_back)
        for start in (small_position(seed, rules) for seed in count(1000 * case)):
            if bound_of(start) + wasteful <= longest:
                solution = finish(shortest_win(start))
                waste = len(solution.moves) - bound_of(start)
                if 2 < len(solution.moves) <= longest and bool(waste) == wasteful:
                    break
        assert solution.proven_shortest
        assert wins(start, solution.moves)
        assert len(solution.moves) == breadth_first(start, longest=len(solution.moves)), start
        public = solve(start, effort="shortest")
        assert (len(public.moves), public.proven_shortest) == (len(solution.moves), True)
        tables, _, state = in_the_kernel(start)
        assert Bound(tables).deadlocks(state)[0] <= waste


@given(positions())
def test_a_move_lowers_the_bound_by_one_less_its_waste(position):
    tables, w, state = in_the_kernel(position)
    steps = [] if position.is_won else Chooser(tables, w).choices(state, 0, 0)
    for step, waste in zip(steps, Bound(tables).wastes(state, steps), strict=True):
        moves = moves_of(position, [step & MOVE_MASK], tables)
        child = reduce(Position.after, moves, position)
        assert 0 <= waste == len(moves) + bound_of(child) - bound_of(position)


@pytest.mark.parametrize(
    ("columns", "deadlocks"),
    [
        (["QH KS", "KH QS"], 0),
        (["QH KS", "QS KH"], 1),
        (["QH KS", "QS KD", "QD KH"], 1),
        (["QH KS", "QS KH", "QC KD", "QD KC"], 2),
    ],
)
def test_each_deadlock_costs_a_move(columns, deadlocks):
    start = Position.from_piles(columns, rules=Rules(autoplay="off"))
    tables, _, state = in_the_kernel(start)
    found, _ = Bound(tables).deadlocks(state)
    assert found == deadlocks == breadth_first(start, bound_of(start) + deadlocks) - bound_of(start)


def distances(start):
    """For each key that can be reached and won, a position and the fewest moves that win it."""
    found, parents, waiting = {start.key: start}, defaultdict(list), [start]
    for parent in waiting:
        for _, child in parent.successors():
            parents[child.key].append(parent.key)
            if found.setdefault(child.key, child) is child:
                waiting.append(child)
    fewest = {key: 0 for key, position in found.items() if position.is_won}
    for key in (order := list(fewest)):
        for parent in parents[key]:
            if parent not in fewest:
                fewest[parent] = fewest[key] + 1
                order.append(parent)
    return {key: (found[key], moves) for key, moves in fewest.items()}


@pytest.mark.parametrize("autoplay", AUTOPLAYS)
def test_no_win_wastes_less_than_the_deadlocks_that_its_first_move_leaves(autoplay):
    rules, exact = Rules(cells=1, autoplay=autoplay), 0
    columns = ["QH KD", "QD KH", "QC KS", "QS KC"]
    if autoplay != "off":
        columns = ["JS QH KD", "QD KH", "JH QC KS", "QS KC"]
    known = distances(Position.from_piles(columns, rules=rules))
    for position, fewest in random.Random(0).sample(list(known.values()), min(len(known), 400)):
        tables, w, state = in_the_kernel(position)
        deadlocks, locked = Bound(tables).deadlocks(state)
        steps = Chooser(tables, w).choices(state, 0, 0) if fewest else []
        for step, cost in zip(steps, Bound(tables).wastes(state, steps, locked), strict=True):
            moves = moves_of(position, [step & MOVE_MASK], tables)
            _, onward = known[reduce(Position.after, moves, position).key]
            waste = len(moves) + onward - bound_of(position)
            assert deadlocks + cost <= waste, (position, moves)
            exact += deadlocks > 0 and deadlocks + cost == waste
    assert exact > 20


@pytest.mark.parametrize("autoplay", ["safe", "all"])
def test_endings_of_eight_moves_are_proven(autoplay):
    starts = [ending(deal, Rules(autoplay=autoplay), 8) for deal in range(1, 11)]
    for start in starts:
        solution = finish(shortest_win(start))
        assert solution.proven_shortest
        assert wins(start, solution.moves)


@pytest.mark.parametrize("budget", [1, 100, 700, 1500])
def test_a_budget_that_runs_out_proves_nothing(budget):
    solution = finish(shortest_win(Position.from_deal(1), budget))
    assert (solution.searched, solution.proven_shortest) == (budget, False)
    assert solution.moves == solve(1, max_positions=budget).moves


def test_a_lost_position_has_no_shortest_win():
    solution = finish(shortest_win(Position.from_deal(1, rules=Rules(cells=0))))
    assert (solution.outlook, solution.proven_shortest) == ("unwinnable", False)


@pytest.mark.parametrize("take_back", [False, True])
@pytest.mark.parametrize("autoplay", AUTOPLAYS)
def test_beams_prove_the_length_that_the_complete_search_does(
    monkeypatch, sped_up, autoplay, take_back
):
    monkeypatch.setattr(shortest, "FIRST_PROOF", 0)
    monkeypatch.setattr(shortest, "WIDE_BEAMS", [("short", 1), ("short", 3), ("shortest", 500)])
    # A long first win leaves the work to the beams.
    monkeypatch.setattr(efforts, "BEAM_WIDTHS", {})
    rules, proofs = Rules(autoplay=autoplay, take_back=take_back), 0
    for start in (ending(deal, rules, 13 if autoplay == "all" else 20) for deal in range(1, 13)):
        complete = finish(shortest_win(start))
        solution = solve(start, effort="shortest", max_positions=20_000)
        assert wins(start, solution.moves)
        if complete.proven_shortest and solution.proven_shortest:
            assert len(solution.moves) == len(complete.moves)
            proofs += 1
    assert proofs >= 4


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(positions(any_rules), st.sampled_from([150, 2_000, 20_000]))
def test_more_effort_never_gives_a_longer_win(sped_up, position, budget):
    solutions = [solve(position, effort=effort, max_positions=budget) for effort in EFFORTS]
    lengths = [len(solution.moves) for solution in solutions]
    assert lengths == sorted(lengths, reverse=True)
    assert len({solution.outlook for solution in solutions}) == 1
    assert solutions[-1].searched <= budget
    assert wins(position, solutions[-1].moves) == (solutions[-1].outlook == "winnable")


def test_a_whole_deal_can_be_proven_but_not_on_a_small_budget():
    start = Position.from_deal(1_000_003, rules=Rules(autoplay="all"))
    solution = solve(start, effort="shortest")
    assert solution.proven_shortest
    assert wins(start, solution.moves)
    assert pickle.loads(pickle.dumps(solution)).proven_shortest
    assert not solve(start, effort="shortest", max_positions=10_000).proven_shortest
