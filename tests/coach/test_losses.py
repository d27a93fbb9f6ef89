"""Every claim about a lost position holds in a separate, plain search."""

from collections import Counter
from dataclasses import replace
from typing import get_args

import pytest

from benchmarks.players import beginner_game
from freecell_widget import Card, Position, Rules
from freecell_widget.coach.coach import Coach
from freecell_widget.coach.knowledge.wins import Prover
from freecell_widget.coach.losses import facts
from freecell_widget.coach.losses.blame import CAUSES, blame
from freecell_widget.coach.losses.explain import explain_loss
from freecell_widget.coach.losses.reach import explore
from freecell_widget.coach.reviews.reviewing import review
from freecell_widget.coach.words.losses import loss_text, obstacle_text
from freecell_widget.engine.cards import DECK, label
from freecell_widget.engine.position import successor_turns
from freecell_widget.solver.slices import finish
from freecell_widget.solver.solve import search
from tests.coach.obstacles import PlainSearch, cover
from tests.coach.play import KNIFE_EDGE, SLOW_LOSS, replayed, tight_position, turns_of

MOST_REACHED = 150
# The one cell can free any two or any three, but never both of a suit. Chance seldom deals that.
TWO_OR_THREE = Position.from_piles(
    [" ".join(rank + suit for rank in ranks) for ranks in ("QJT52K", "874639") for suit in "CDHS"],
    rules=Rules(cells=1),
)


def is_cramped(position):
    return position.max_run() <= 2


def is_small_loss(position):
    is_lost = finish(search(position, "quick", MOST_REACHED)).outlook == "unwinnable"
    return is_lost and finish(explore(position, MOST_REACHED)).is_complete


@pytest.fixture(scope="module")
def losses():
    """Lost positions, each with its explanation and a plain search of it."""
    lost = [TWO_OR_THREE, *filter(is_small_loss, map(tight_position, [*range(200), 2509]))]
    return [(it, finish(explain_loss(it)), PlainSearch(it)) for it in lost]


@pytest.fixture(scope="module")
def blunders():
    """Moves that lose a winnable position, each with its blame and obstacle, which were checked."""
    found = []
    from_games = [turn.position for deal in range(1, 25) for turn in beginner_game(deal)[4:14]]
    # Few moves trap a card while a cell is still free, but one of these does.
    rare = [child for _, child in tight_position(964).successors()]
    for position in [*map(tight_position, range(250)), *rare, *filter(is_cramped, from_games)]:
        if finish(search(position, "quick", MOST_REACHED)).outlook != "winnable":
            continue
        coach = Coach()
        for turn in successor_turns(position):
            if is_small_loss(turn.position):
                win, loss = finish(coach.find(position)).line, finish(explain_loss(turn.position))
                fault, plain = blame(position, turn, loss, win), PlainSearch(turn.position)
                assert plain.shows(loss.obstacle)
                assert plain.bears_out(fault, position, [it.move for it in win])
                option = finish(coach.explain(position, turn.move))
                assert option.text.endswith(loss_text(fault, loss.obstacle))
                found.append((turn.move, fault, coach.culprits(position, turn.move)))
    return found


def test_every_kind_of_obstacle_is_met_and_true(losses):
    assert all(plain.shows(loss.obstacle) for _, loss, plain in losses)
    kinds = Counter(type(loss.obstacle) for _, loss, _ in losses)
    assert set(get_args(facts.Obstacle)) - set(kinds) <= {facts.Burial, facts.Searched}
    assert kinds[facts.Searched] < len(losses) / 20
    fates = {fate for _, loss, _ in losses for _, fate in getattr(loss.obstacle, "bases", ())}
    assert fates == set(get_args(facts.Fate))


def test_every_cause_is_met_and_true(blunders):
    assert {fault.cause for _, fault, _ in blunders} == set(CAUSES)


def test_most_explanations_point_at_a_card_besides_those_moved(blunders):
    others = [set(culprits) - set(move.cards) for move, _, culprits in blunders]
    assert sum(map(bool, others)) >= 0.7 * len(others) > 50


def test_the_cards_that_an_obstacle_names_are_marked(losses):
    for _, loss, _ in losses:
        text = obstacle_text(loss.obstacle)
        assert {card for card in DECK if label(card) in text} <= set(facts.cards_in(loss.obstacle))


def test_a_natural_try_replays_and_digs_where_it_can(losses):
    for position, loss, _ in losses:
        end = replayed(position, loss.line)[-1]
        assert len(loss.line) <= 12
        assert bool(loss.line) == bool(position.successors())
        if isinstance(loss.obstacle, facts.Blocked) and loss.burial.loose:
            card = loss.burial.card
            assert len(cover(end, card)) < len(cover(position, card))


def test_the_plain_search_rejects_an_obstacle_with_one_card_changed(losses):
    def other(card):
        return Card(card.rank, "C" if card.color == "red" else "D")

    tried = set()
    for _, loss, plain in losses:
        match obstacle := loss.obstacle:
            case facts.FewMoves((first, *rest)):
                wrong = replace(obstacle, movers=(other(first), *rest))
            case facts.CellsHeld((first, *rest)):
                wrong = replace(obstacle, cards=(other(first), *rest))
            case facts.Blocked(bases=((base, fate), *rest)):
                wrong = replace(obstacle, bases=((other(base), fate), *rest))
            case facts.Stuck(facts.Burial() as burial):
                wrong = replace(burial, card=other(burial.card))
            case _:
                continue
        tried.add(type(wrong))
        assert not plain.shows(wrong)
    assert len(tried) == 4


def test_no_obstacle_is_named_if_the_search_for_it_is_cut_short():
    loss = finish(explain_loss(SLOW_LOSS.after("bh"), max_positions=1))
    assert (loss.obstacle, loss.burial, loss.fixed) == (facts.Searched(), None, frozenset())


@pytest.mark.parametrize(("start", "move"), [(SLOW_LOSS, "bh"), (KNIFE_EDGE, "3h")])
def test_every_part_of_the_coach_gives_the_same_explanation(start, move):
    lost = start.after(move)
    why = finish(Coach().loss(lost))
    assert finish(Coach().nudge(lost)).marks
    assert why in finish(Coach().hint(lost)).text
    assert why in finish(Coach().nudge(lost)).text
    assert why in str(finish(Coach().analyze(lost)))
    assert why in finish(Coach().explain(start, move)).text
    assert why in finish(review(start, turns_of(start, move))).notes[-1].text
    assert finish(Coach().loss(start)) is None


def test_a_card_that_went_home_too_early_is_named_with_the_card_that_needed_it():
    assert finish(Coach().explain(KNIFE_EDGE, "3h")).text.startswith(
        "Sending 10♥ home loses the game. "
        "10♥ goes home too early: you could have won by keeping it as a place for 9♠."
    )


def test_a_proof_meets_no_more_positions_than_can_be_reached(losses):
    met = []
    for position, _, _ in losses:
        prover = Prover()
        finish(prover.outlook(position))
        met.append(prover.leads_to_at_least(position))
        assert 0 < met[-1] <= finish(explore(position, MOST_REACHED)).count
    assert max(met) > 20
