"""No wrong outlook: the solver against known facts, fc-solve, and the engine's own moves."""

import random
from dataclasses import replace
from functools import reduce
from itertools import product

import pytest
from hypothesis import given

from freecell_widget import Position, Rules, solve
from freecell_widget.engine.cards import DECK, SUITS
from freecell_widget.engine.rules import AUTOPLAYS, SUPERMOVES, goes_home_by_itself
from freecell_widget.solver.moves import moves_of
from freecell_widget.solver.python.choices import Chooser
from freecell_widget.solver.python.state import Stacker, after, first_state, start_of
from freecell_widget.solver.solve import EFFORTS
from freecell_widget.solver.tables import MOVE_MASK, rule_tables
from freecell_widget.solver.weights import WEIGHTS
from tests.support import any_rules, fc_solve, needs_fc_solve, positions, wander

UNWINNABLE = (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)

pytestmark = pytest.mark.usefixtures("sped_up")


@pytest.mark.parametrize("deal", UNWINNABLE)
def test_the_default_budget_proves_the_known_unwinnable_deals(deal):
    assert solve(deal, effort="quick").outlook == "unwinnable"


def test_a_proof_is_the_same_at_every_effort():
    (solution,) = {solve(11982, effort=effort) for effort in EFFORTS}
    assert solution.outlook == "unwinnable"


@pytest.mark.parametrize(
    ("deal", "cells"), [(164, 0), (892, 0), (210, 1), (282, 1), (457, 1), (333, 2), (11982, 5)]
)
def test_narrow_wins_are_found(deal, cells):
    assert solve(deal, rules=Rules(cells=cells)).outlook == "winnable"


@needs_fc_solve
@pytest.mark.parametrize("cells", range(5))
def test_outlooks_match_the_complete_search_of_fc_solve(cells):
    outlooks = set()
    for deal, steps in product([*range(1, 21), 164], (0, 12, 30)):
        position = wander(Position.from_deal(deal, rules=Rules(cells=cells)), steps, deal)
        # Its quick search settles most wins. Only the complete one can prove a loss.
        said = fc_solve(position, "-l", "lg", "-mi", "3000")
        if "This game is solveable" not in said:
            said = fc_solve(position, "-to", "01ABCDE", "-sp", "r:tf")
        assert ("This game is solveable" in said) != ("I could not solve" in said), said
        expected = "winnable" if "This game is solveable" in said else "unwinnable"
        assert solve(position, effort="quick").outlook == expected, position
        outlooks.add(expected)
    assert len(outlooks) == 2


@pytest.mark.parametrize("autoplay", ["safe", "all"])
def test_the_autoplay_table_is_the_engines_rule(autoplay):
    waits_for = rule_tables(Rules(autoplay=autoplay)).waits_for
    for ranks in product(range(14), repeat=4):
        in_play = sum(1 << 4 * n + suit for suit in range(4) for n in range(ranks[suit], 13))
        for due in (4 * rank + suit for suit, rank in enumerate(ranks) if rank < 13):
            automatic = not waits_for[due] & in_play
            assert automatic == goes_home_by_itself(autoplay, DECK[due], ranks)


@given(positions(any_rules.filter(lambda rules: rules.autoplay != "off")))
def test_the_kernel_reaches_the_positions_that_the_engine_does(position):
    tables, w = rule_tables(position.rules, position.rules.take_back), WEIGHTS["first"]
    stacker = Stacker(tables, w)
    state = first_state(start_of(position), stacker)
    steps = [] if position.is_won else Chooser(tables, w).choices(state, 0, 0)
    reached = {after(state, step & MOVE_MASK, stacker)[4] for step in steps}
    in_play = [*filter(None, position.cells), *(c for column in position.columns for c in column)]
    lowest = min((card.rank for card in in_play), default=0)
    expected = {
        first_state(start_of(position.after(move)), stacker)[4]
        for move in position.legal_moves()
        if move.source != "h" or move.cards[0].rank > lowest
    }
    assert reached - {state[4]} == expected - {state[4]}


def engine_can_win(start):
    """Every legal move, with no pruning at all."""
    seen, waiting = {start.key}, [start]
    while waiting:
        position = waiting.pop()
        if position.is_won:
            return True
        for _, child in reversed(position.successors()):
            if child.key not in seen:
                seen.add(child.key)
                waiting.append(child)
        if len(seen) > 1500:
            return None
    return False


def cramped_ending(seed, rules):
    """Uneven foundations and no empty column, where autoplay and take-backs matter most."""
    chance = random.Random(seed)
    home = {suit: chance.randint(1, 7) for suit in SUITS}
    cards = [card for card in DECK if card.rank > home[card.suit]]
    chance.shuffle(cards)
    return Position.from_piles([cards[n::8] for n in range(8)], rules=rules)


@pytest.mark.parametrize("autoplay", AUTOPLAYS)
@pytest.mark.parametrize("take_back", [False, True])
def test_no_pruning_loses_a_win(autoplay, take_back):
    proofs = 0
    for seed, supermove in zip(range(60), [*SUPERMOVES] * 15, strict=True):
        rules = Rules(cells=0, supermove=supermove, autoplay=autoplay, take_back=take_back)
        start = cramped_ending(seed, rules)
        solution = solve(start, effort="quick", max_positions=5000)
        if solution.outlook == "winnable":
            assert reduce(Position.after, solution.moves, start).is_won
        elif solution.outlook == "unwinnable":
            can_win = engine_can_win(start)
            assert not can_win, start
            proofs += can_win is False
    assert proofs >= 10


@pytest.mark.parametrize("autoplay", ["safe", "all"])
def test_all_that_can_follow_a_pruned_move_to_the_last_cell_is_reached_as_soon_without_it(autoplay):
    pruned, w = 0, WEIGHTS["last"]
    for seed, supermove in zip(range(120), [*SUPERMOVES] * 30, strict=True):
        rules = Rules(cells=1 + seed % 3, supermove=supermove, autoplay=autoplay)
        position, tables = (
            wander(cramped_ending(seed, rules), 1 + seed % 5, seed),
            rule_tables(rules),
        )
        state = first_state(start_of(position), Stacker(tables, w))
        steps = [] if position.is_won else Chooser(tables, w).choices(state, 1, 0)
        kept = [position.after(*moves_of(position, [step & MOVE_MASK], tables)) for step in steps]
        soon = {it.key for child in kept for _, it in child.successors()}
        soon |= {it.key for it in (position, *kept)}
        for _, child in position.successors():
            if child.key not in {it.key for it in kept}:
                pruned += 1
                assert {it.key for _, it in child.successors()} <= soon, (position, child)
    assert pruned > 50


@pytest.mark.parametrize("autoplay", AUTOPLAYS)
def test_take_backs_are_tried_before_a_position_is_called_lost(autoplay):
    rules = Rules(cells=0, autoplay=autoplay, take_back=True)
    rescued = 0
    for start in (cramped_ending(seed, rules) for seed in range(60)):
        solution = solve(start, max_positions=5000)
        without = solve(start, rules=replace(rules, take_back=False), effort="quick")
        if solution.moves and without.outlook == "unwinnable":
            assert any(move.source == "h" for move in solution.moves)
            assert reduce(Position.after, solution.moves, start).is_won
            rescued += 1
    assert rescued


def test_a_win_beside_a_huge_dead_end_is_found():
    position = reduce(Position.after, ["83", "53", "6a", "6b"], Position.from_deal(617))
    assert solve(position, max_positions=30_000).outlook == "winnable"
