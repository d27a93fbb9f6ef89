"""`features`, held to the table in docs/environment.md, which is restated here the slow way."""

import random
from itertools import pairwise

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from freecell_widget import Card, Position, Rules, solve
from freecell_widget.gym.actions import action_for, action_mask
from freecell_widget.gym.feature_rows import features
from freecell_widget.gym.observations import observation
from tests.gym.positions import CARDS, EVERY_RULE_SET, NAME, wander

pytestmark = pytest.mark.filterwarnings("error")


def fits(card, base):
    return card.rank + 1 == base.rank and card.color != base.color


def nearness(distances):
    return max(6 - min(distances, default=6), 0) / 6


def documented_features(position):
    held, home = [card for card in position.cells if card], position.pile("h")
    piles = [*position.columns, *([card] for card in held)]
    under = {card: pile[:n] for pile in piles for n, card in enumerate(pile)}
    over = {card: pile[n + 1 :] for pile in piles for n, card in enumerate(pile)}
    wait = {card: sum(it.suit == card.suit and it < card for it in under) for card in under}
    lower = {card: [it for it in under[card] if it.rank < card.rank] for card in under}
    fitting = {card for pile in piles for base, card in pairwise(pile) if fits(card, base)}
    runs_over = {card: len(set(over[card]) - fitting) for card in over}
    in_columns = set(under) - set(held)
    on_top = {card for card in in_columns if not over[card]}
    top_runs = {card for card in over if not runs_over[card]}
    mask = action_mask(position).reshape(52, 5)
    cells, columns = position.cells.count(None), position.columns.count(())
    whole = [
        *(cells / 4, cells == 0, cells == 1, columns / 3, columns > 0, len(home) / 52),
        mask[:, [0, 3, 4]].sum() / 5,
        sum(map(bool, lower.values())) / 32,
        sum(len(over[card]) for card in over if not wait[card]) / 24,
    ]

    def own(card):
        needed = [n for n, it in enumerate(reversed(under[card])) if not wait[it]]
        return [
            *(1, card.rank / 13, card in held, card in on_top),
            card in in_columns and not under[card],
            *(card in fitting, card in top_runs, card in top_runs - fitting),
            *(len(over[card]) / 8, len(under[card]) / 8),
            *(runs_over[card] / 5, len(set(under[card]) - fitting) / 5),
            *(len(lower[card]) / 4, bool(lower[card])),
            any(it.suit == card.suit for it in lower[card]),
            *(wait[card] / 8, not wait[card], len(needed) / 2),
            *(nearness(needed), nearness(wait[it] for it in under[card])),
        ]

    def others(card):
        bases = {it for it in under if fits(card, it)}
        riders = {it for it in under if fits(it, card)}
        suit = {it.rank - card.rank: it for it in under if it.suit == card.suit}
        return [
            nearness(len(over[it]) for it in bases & in_columns),
            *(bool(bases & on_top), bool(bases - in_columns)),
            nearness(2 * runs_over[it] for it in riders),
            *(bool(riders & top_runs - fitting), bool(riders - in_columns)),
            nearness([2 * runs_over[suit[-1]]] if -1 in suit else []),
            suit.get(1) in top_runs,
            any((it.rank, it.color) == (card.rank, card.color) for it in on_top - {card}),
        ]

    lies_on = observation(position).argmax(axis=1) / 64
    rows = [
        [*mask[n], *([0] * 20 if card in home else own(card)), *others(card), *whole, lies_on[n]]
        for n, card in enumerate(CARDS)
    ]
    return np.minimum(rows, 1)


def along_a_win(deal):
    position = Position.from_deal(deal)
    for move in solve(deal, effort="quick").moves:
        yield position, move
        position = position.after(move)


def test_every_column_is_as_documented():
    chance = random.Random(0)
    positions = [it for rules in chance.sample(EVERY_RULE_SET, 12) for it in wander(rules, chance)]
    positions += [position for position, _ in along_a_win(617)]
    positions += [Position.from_piles([]), Position.from_piles([chance.sample(CARDS, 52)])]
    rows = np.array([features(position) for position in positions])
    np.testing.assert_allclose(rows, list(map(documented_features, positions)), atol=1e-6)
    assert (rows.dtype, rows.shape[1:]) == (np.float32, (52, 44))
    assert (rows.std(axis=(0, 1)) > 0).all()


def test_the_order_of_the_piles_and_the_names_of_the_suits_do_not_matter():
    other = dict(zip("CDHS", "DCSH", strict=True))

    def swapped(card):
        return card and Card(card.rank, other[card.suit])

    order = [CARDS.index(swapped(card)) for card in CARDS]
    for position, _ in along_a_win(1):
        columns, cells = position.columns[::-1], position.cells[::-1]
        rows = features(position)
        assert np.array_equal(features(Position.from_piles(columns, cells)), rows)
        mirror = Position.from_piles([map(swapped, it) for it in columns], map(swapped, cells))
        assert np.array_equal(features(mirror)[order, :-1], rows[:, :-1])


def test_the_environment_observes_them_to_the_end_of_a_game():
    env = gymnasium.make(NAME, observe="features")
    seen, expected = [env.reset(options={"deal": 617})[0]], []
    for position, move in along_a_win(617):
        expected.append(features(position))
        seen.append(env.step(action_for(position, move))[0])
    assert np.array_equal(seen, [*expected, features(Position.from_piles([]))])
    assert all(rows in env.observation_space for rows in seen)


def test_gymnasiums_own_check():
    rules = Rules(cells=7, take_back=True)
    check_env(gymnasium.make(NAME, observe="features", rules=rules).unwrapped)
