"""The Gymnasium environment, held to the engine and to Gymnasium's own tools."""

import copy
import pickle
import random
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers import RecordEpisodeStatistics

from freecell_widget import IllegalMoveError, Position, Rules, solve
from freecell_widget.gym.actions import action_for, action_mask, move_for
from freecell_widget.gym.feature_rows import features
from freecell_widget.gym.observations import observation
from tests.gym.positions import CARDS, EVERY_RULE_SET, NAME, wander

pytestmark = pytest.mark.filterwarnings("error")


def documented_action(position, move):
    card = move.cards[0]
    if move.target == "h":
        place = 0
    elif move.target.isalpha():
        place = 1
    elif there := position.pile(move.target):
        bases = [base for base in CARDS if base.rank == card.rank + 1 and base.color != card.color]
        place = 3 + bases.index(there[-1])
    else:
        place = 2
    return 5 * CARDS.index(card) + place


def documented_observation(position):
    rows = np.zeros((52, 55))
    lies_on = dict.fromkeys(position.pile("h"), 54) | dict.fromkeys(
        filter(None, position.cells), 53
    )
    for column in position.columns:
        lies_on.update(zip(column, [52, *map(CARDS.index, column)], strict=False))
    for card, support in lies_on.items():
        rows[CARDS.index(card), support] = 1
    return rows


def test_actions_masks_and_observations_agree_with_the_engine_under_every_rule_set():
    chance, kinds = random.Random(0), set()
    for rules in EVERY_RULE_SET:
        env, seen = gymnasium.make(NAME, rules=rules).unwrapped, set()
        for position in wander(rules, chance):
            reached = {}
            for move in position.legal_moves():
                action, child = action_for(position, move), position.after(move)
                assert action == documented_action(position, move)
                seen.add((child.key, observation(child).tobytes()))
                if child.key != position.key:
                    assert reached.setdefault(action, child.key) == child.key
                reorders = move.source.isalpha() and move.source != "h" and action % 5 == 1
                kinds.add((action % 5, reorders, child.key == position.key))
            assert set(reached.values()) == {child.key for _, child in position.successors()}
            assert set(np.flatnonzero(action_mask(position))) == set(reached)
            assert {a: position.after(move_for(position, a)).key for a in reached} == reached
            env.reset(options={"position": position})
            action = chance.choice([*reached, chance.randrange(260)])
            rows, reward, terminated, _, info = env.step(action)
            assert env.position.key == reached.get(action, position.key)
            assert info["illegal"] == (action not in reached)
            assert np.array_equal(rows, documented_observation(env.position))
            assert np.array_equal(info["action_mask"], action_mask(env.position))
            assert reward == (len(env.position.pile("h")) - len(position.pile("h"))) / 52
            assert terminated == (not env.position.successors())
        assert len(seen) == len(dict(seen)) == len({rows for _, rows in seen})
    assert {place for place, _, _ in kinds} == set(range(5))
    assert {(1, True, True), (1, True, False), (2, False, True)} <= kinds


@pytest.mark.parametrize("reward", ["cards", "win"])
def test_a_win_ends_the_episode_and_earns_one_in_all(reward):
    env = RecordEpisodeStatistics(gymnasium.make(NAME, reward=reward))
    env.reset(options={"deal": 617})
    steps = []
    for planned in solve(617).moves:
        steps.append(env.step(action_for(env.unwrapped.position, planned)))
    _, rewards, ends, _, infos = zip(*steps, strict=True)
    assert ends.index(True) == len(steps) - 1 == infos[-1]["episode"]["l"] - 1
    assert infos[-1]["episode"]["r"] == pytest.approx(1)
    assert any(rewards[:-1]) == (reward == "cards")
    assert env.step(0)[1:3] == (0, True)


def test_masked_actions_change_nothing_until_the_episode_is_truncated():
    env = gymnasium.make(NAME)
    first, _ = env.reset(options={"deal": 617})
    steps = [env.step(0) for _ in range(300)]
    assert [step[1:4] for step in steps] == [(0, False, False)] * 299 + [(0, False, True)]
    assert steps[-1][4]["illegal"]
    assert np.array_equal(steps[-1][0], first)


def test_gymnasiums_own_check():
    check_env(gymnasium.make(NAME).unwrapped)


def test_the_seed_picks_among_the_deals():
    ending = Position.from_piles(["QH KS", "QS KH"], rules=Rules(cells=1))

    def starts(**keywords):
        env = gymnasium.make(NAME, **keywords)
        return [env.reset(seed=seed) and env.unwrapped.position for seed in range(12)]

    assert set(starts(deals=[np.int64(5), ending])) == {Position.from_deal(5), ending}
    assert {it.rules for it in starts(deals=[5, ending], rules=Rules(cells=2))} == {Rules(cells=2)}
    assert starts() == starts()
    assert len(set(starts(deals=range(1, 2**33)))) == 12


@pytest.mark.parametrize("mode", ["sync", "async"])
@pytest.mark.filterwarnings("ignore:.*fork")
def test_vectors(mode):
    envs, alone = gymnasium.make_vec(NAME, 2, mode, max_episode_steps=5), gymnasium.make(NAME)
    rows, info = envs.reset(seed=1)
    assert np.array_equal(rows[1], alone.reset(seed=2)[0])
    truncations = 0
    for _ in range(12):
        assert np.array_equal(envs.call("action_masks"), info["action_mask"])
        _, _, _, truncated, info = envs.step(info["action_mask"].argmax(axis=1))
        assert not info["illegal"].any()
        truncations += truncated.sum()
    envs.close()
    assert truncations


def test_a_pickle_goes_on_where_it_was():
    env = gymnasium.make(NAME, rules=Rules(cells=3), render_mode="ansi")
    _, info = env.reset(seed=1)
    action = env.step(info["action_mask"].argmax())[4]["action_mask"].argmax()
    twin = pickle.loads(pickle.dumps(env))
    assert np.array_equal(twin.step(action)[0], env.step(action)[0])
    assert np.array_equal(twin.reset()[0], env.reset()[0])
    assert twin.render() == str(env.unwrapped.position)


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy])
def test_a_copy_plays_on_without_touching_the_original(duplicate):
    env = gymnasium.make(NAME).unwrapped
    first, *_, last = env.reset(seed=1)[1]["action_mask"].nonzero()[0]
    twin = duplicate(env)
    assert np.array_equal(twin.step(first)[0], documented_observation(twin.position))
    assert np.array_equal(env.step(last)[0], documented_observation(env.position))
    assert twin.position != env.position
    assert np.array_equal(twin.reset()[0], env.reset()[0])


def test_frames_have_one_size_and_tell_every_card_apart():
    env = gymnasium.make(NAME, render_mode="rgb_array")
    frames = []
    for card in CARDS:
        others = [other for other in CARDS if other != card]
        env.reset(options={"position": Position.from_piles([others], [card])})
        frames.append(env.render())
    env.reset(options={"position": Position.from_piles([])})
    assert {(it.shape, it.dtype.name) for it in [*frames, env.render()]} == {
        ((512, 584, 3), "uint8")
    }
    assert len({frame[:32, :64].tobytes() for frame in frames}) == 52


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda _: gymnasium.make(NAME, reward="score"), ValueError, "'cards' or 'win'"),
        (lambda _: gymnasium.make(NAME, observe="pixels"), ValueError, "'cards' or 'features'"),
        (lambda _: gymnasium.make(NAME).step(0), gymnasium.error.ResetNeeded, "Call reset"),
        (lambda _: features(617), TypeError, "Give a Position"),
        (lambda _: gymnasium.make(NAME, deals=617), TypeError, "such as range"),
        (lambda _: gymnasium.make(NAME, deals=range(9)), ValueError, "no deal 0"),
        (lambda _: gymnasium.make(NAME, deals=[]), ValueError, "empty"),
        (lambda _: gymnasium.make(NAME, rules=2), TypeError, "Rules"),
        (lambda env: env.reset(options={"deals": 1}), ValueError, "'deal' or 'position'"),
        (lambda env: env.reset(options={"position": "AS"}), TypeError, "Give a Position"),
        (lambda env: env.step(-1), ValueError, "0 to 259"),
        (lambda env: env.step("83"), TypeError, "whole number"),
        (lambda env: move_for(env.position, 9), ValueError, "moves 2C onto 3H, is masked"),
        (lambda env: action_for(env.position, "1h"), IllegalMoveError, "home"),
        (lambda env: action_mask(observation(env.position)), TypeError, "Give a Position"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(call, error, words):
    env = gymnasium.make(NAME).unwrapped
    env.reset(options={"deal": 617})
    with pytest.raises(error, match=words):
        call(env)
    assert env.position == Position.from_deal(617)


def test_the_package_does_not_need_gymnasium_and_says_what_does():
    code = (
        "import sys, freecell_widget; assert not {'gymnasium', 'numpy'} & set(sys.modules);"
        "sys.modules['gymnasium'] = None; import freecell_widget.gym"
    )
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "needs the extra gym" in run.stderr.splitlines()[-1]
