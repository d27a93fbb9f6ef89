"""Every claim about a lost position holds in a separate, plain search."""

from collections import Counter

import pytest

from benchmarks.players import beginner_game
from freecell_widget import Position, Rules
from freecell_widget.coach.coach import Coach
from freecell_widget.coach.losses import explain_loss
from freecell_widget.coach.losses.reach import explore
from freecell_widget.coach.reviews.review import review
from freecell_widget.engine.cards import DECK, label
from freecell_widget.solver.slices import finish
from freecell_widget.solver.solve import search
from tests.coach.obstacles import CLAIMS, PlainSearch, cards, cover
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
    """Lost positions, each with its explanation and the claims that this was checked for."""
    lost = [TWO_OR_THREE, *filter(is_small_loss, map(tight_position, range(200)))]
    explained = [(position, finish(explain_loss(position))) for position in lost]
    return [(it, loss, PlainSearch(it).check(loss.text)) for it, loss in explained]


@pytest.fixture(scope="module")
def blunders():
    """Options that lose a winnable position, each with the claims that it was checked for."""
    found = []
    from_games = [turn.position for deal in range(1, 25) for turn in beginner_game(deal)[4:14]]
    for position in [*map(tight_position, range(250)), *filter(is_cramped, from_games)]:
        if finish(search(position, "quick", MOST_REACHED)).outlook != "winnable":
            continue
        coach = Coach()
        for move, after in position.successors():
            if is_small_loss(after):
                option = finish(coach.explain(position, move))
                win = [turn.move for turn in finish(coach.find(position)).line]
                why = option.text.partition(" loses the game. ")[2]
                found.append((after, option, why, PlainSearch(after, position, win).check(why)))
    return found


def test_every_kind_of_obstacle_and_of_claim_is_met_and_checked(losses, blunders):
    kinds = Counter(loss.kind for _, loss, _ in losses)
    assert {"stuck", "few_moves", "cell", "nowhere", "buried", "either"} <= set(kinds)
    assert kinds["searched"] < len(losses) / 20
    made = {name for *_, names in losses + blunders for name in names}
    assert made | {"searched"} == {check.__name__ for _, check in CLAIMS}


def test_most_explanations_name_a_card_besides_those_moved(blunders):
    named = [set(cards(why)) - set(option.move.cards) for _, option, why, _ in blunders]
    assert sum(map(bool, named)) >= 0.7 * len(named) > 50


def test_a_natural_try_replays_and_digs_where_it_can(losses):
    for position, loss, _ in losses:
        end = replayed(position, loss.line)[-1]
        assert len(loss.line) <= 12
        assert bool(loss.line) == bool(position.successors())
        assert list(loss.cards) == list(dict.fromkeys(cards(loss.text)))
        if loss.kind == "buried":
            card = loss.burial.card
            assert len(cover(end, card)) < len(cover(position, card))


def test_the_plain_search_rejects_an_explanation_with_one_card_changed(losses):
    for position, loss, _ in losses[:60]:
        if loss.kind in ("few_moves", "cell", "nowhere", "buried"):
            # The buried card is left alone, as the same may well be true of another.
            card = next(card for card in loss.cards if card != loss.burial.card)
            other = next(it for it in DECK if it.rank == card.rank and it.color != card.color)
            with pytest.raises(AssertionError):
                PlainSearch(position).check(loss.text.replace(label(card), label(other), 1))


def test_no_obstacle_is_named_if_the_search_for_it_is_cut_short():
    lost = SLOW_LOSS.after("bh")
    loss = finish(explain_loss(lost, max_positions=1))
    assert (loss.kind, loss.cards, loss.burial) == ("searched", (), None)
    assert PlainSearch(lost).check(loss.text) == {"searched"}


@pytest.mark.parametrize(("start", "move"), [(SLOW_LOSS, "bh"), (KNIFE_EDGE, "3h")])
def test_every_part_of_the_coach_gives_the_same_explanation(start, move):
    lost = start.after(move)
    why = finish(Coach().loss(lost))
    assert cards(why)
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
