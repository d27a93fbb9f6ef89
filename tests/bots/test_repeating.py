"""Where a survey runs does not change its results, and a fault ends only its own deal."""

import asyncio
import os
import random
import subprocess
import sys
import threading
import time
import warnings
from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple, replace

import joblib
import numpy as np
import pytest
from joblib.externals.loky import ProcessPoolExecutor

from freecell_widget import Game, Position, solve, survey
from freecell_widget.bots import sharing

DEALS = [617] * 12


def games(deals=DEALS, **keywords):
    """Every field but the time, and the warnings."""
    with warnings.catch_warnings(record=True) as said:
        warnings.simplefilter("always")
        results = survey(deals, **keywords)
    return [astuple(replace(result, elapsed=0)) for result in results], [
        str(w.message) for w in said
    ]


def wandering(pick):
    """It makes four moves that `pick` chooses, and gives up."""

    def player(position):
        for _ in range(0 if any(position.cells) else 4):
            moves = [move for move in position.legal_moves() if move.target in "abcd"]
            yield (move := moves[pick(len(moves))])
            position = position.after(move)

    return player


def global_states():
    return random.getstate(), repr(np.random.get_state())


@pytest.fixture
def shared(monkeypatch):
    """`games`, by a survey that leaves for all cores after its first deal."""

    def run(*deals, **keywords):
        with monkeypatch.context() as patch:
            patch.setattr(sharing, "WORTH_SHARING", 0)
            patch.setattr(sharing, "TRIAL_SECONDS", 0)
            return games(*deals, **keywords)

    if joblib.cpu_count() == 1:
        pytest.skip("It needs two cores.")
    return run


@pytest.fixture(scope="module")
def processes():
    with ProcessPoolExecutor(1) as pool:
        yield pool


@pytest.mark.parametrize(
    "pick",
    [
        lambda n: random.randrange(n),
        lambda n: np.random.randint(n),
        random.randrange,
        np.random.randint,
    ],
    ids=["random", "numpy", "from random import", "from numpy.random import"],
)
def test_a_seed_gives_the_same_games_everywhere_and_leaves_no_trace(pick, shared, processes):
    before, player = global_states(), wandering(pick)
    here, said = games(player=player, seed=7)
    assert (len(set(here)), said) == (len(DEALS), [])
    assert shared(player=player, seed=np.int64(7)) == (here, [])
    assert games(player=player, seed=7, executor=processes) == (here, [])
    with ThreadPoolExecutor(1) as thread:
        assert games(player=player, seed=7, executor=thread, time_limit=60) == (here, [])
    assert games([1, 617], player=player, seed=7)[0][1] == here[1]
    assert not set(games(player=player, seed=0)[0]) & set(here)
    assert global_states() == before


def test_an_interrupt_puts_the_generators_back():
    def interrupted(position):
        raise KeyboardInterrupt

    before = global_states()
    with pytest.raises(KeyboardInterrupt):
        survey([1], player=interrupted, seed=1)
    assert global_states() == before


def test_threads_that_share_the_seeded_generators_get_a_warning():
    both, before = threading.Barrier(2), global_states()
    with ThreadPoolExecutor(2) as pool:
        _, said = games([1, 2], player=lambda _: [][: both.wait(30)], seed=1, executor=pool)
    assert len(said) == 1
    assert "one thread in each process" in said[0]
    assert global_states() == before


def seeded_by_hand(module):
    module.seed(7)
    return wandering(lambda n: int(module.random() * n))


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: wandering(random.Random(7).randrange), "changes as it plays"),
        (lambda: wandering(np.random.default_rng(7).integers), "changes as it plays"),
        (lambda: seeded_by_hand(random), "has no seed"),
        (lambda: seeded_by_hand(np.random), "has no seed"),
    ],
)
def test_a_player_with_state_stays_here_unless_there_is_an_executor(make, words, shared, processes):
    here, said = games(player=make())
    assert (len(set(here)), said) == (len(DEALS), [])
    stayed, (warning,) = shared(player=make())
    assert stayed == here
    assert words in warning
    assert "To use all cores" in warning
    with ThreadPoolExecutor(1) as thread:
        for executor in (thread, processes):
            _, (warning,) = games(player=make(), executor=executor)
            assert words in warning


def test_state_that_first_changes_in_a_worker_brings_the_survey_back(shared):
    def make():
        player, late = wandering(random.Random(7).randrange), Position.from_deal(617)
        return lambda position: player(position) if position == late else None

    results, said = shared([1, 2, 3, *DEALS], player=make())
    assert (results, len(said)) == (games([1, 2, 3, *DEALS], player=make())[0], 1)


def test_a_player_that_only_this_process_can_unpickle_stays_here(shared):
    home = os.getpid()

    class Player:
        def __call__(self, position):
            return None

        def __reduce__(self):
            return lambda: Player() if os.getpid() == home else 1 / 0, ()

    results, (warning,) = shared(player=Player())
    assert results == games(player=Player())[0]
    assert "cannot be pickled for other processes (ZeroDivisionError" in warning


def test_a_notebooks_cached_function_goes_to_the_workers(shared):
    cell = {"__name__": "__main__"}
    exec(
        "import functools, os\n"
        "@functools.cache\n"
        "def depth(n): return n and depth(n - 1) + 1\n"
        f"def player(position): return None if os.getpid() == {os.getpid()} else '1a' * depth(1)",
        cell,
    )
    results, (warning,) = shared([617, 617], player=cell["player"])
    assert [result[4] for result in results] == [0, 1]
    assert "cell a has" in warning


def test_a_player_that_kills_its_worker_ends_only_that_deal(shared, monkeypatch):
    monkeypatch.setattr(sys.modules[survey.__module__], "BATCHES", 3)
    fatal = Position.from_deal(4)

    def player(position):
        return os._exit(1) if position == fatal else None if any(position.cells) else "1a"

    results, (warning,) = shared(range(1, 7), player=player)
    assert [result[:3:2] for result in results] == [
        (deal, "error" if deal == 4 else "abandoned") for deal in range(1, 7)
    ]
    assert "1 of 6 deals. In deal 4, at move 1, the player ended the process" in warning


class Unprintable(Exception):
    def __str__(self):
        raise SystemExit

    __repr__ = __str__


@pytest.mark.parametrize("time_limit", [None, 60])
def test_each_result_has_its_own_error_and_its_cards_home(time_limit):
    def raising(error):
        raise error

    lasts = [
        (lambda: raising(asyncio.CancelledError("no")), "raised CancelledError: no"),
        (lambda: raising(GeneratorExit("no")), "raised GeneratorExit: no"),
        (lambda: raising(Unprintable()), "raised Unprintable, which cannot be printed."),
        (Unprintable, "returned something that cannot be printed, which is not a Move"),
        (lambda: "1z", "chose '1z'"),
    ]
    game, win = Game(617), solve(617).moves
    game.play(win[:-3])
    answers = iter([*(it for last, _ in lasts for it in (lambda: win[:-3], last)), lambda: win])
    with pytest.warns(RuntimeWarning, match="5 of 6 deals"):
        *lost, won = survey([617] * 6, player=lambda _: next(answers)(), time_limit=time_limit)
    for result, (_, words) in zip(lost, lasts, strict=True):
        assert result.error.startswith(f"The player {words}")
        assert 0 < result.cards_home == len(game.position.pile("h")) < 52
    assert (won.cards_home, won.error) == (52, None)
    assert (survey([1])[0].cards_home, survey([1])[0].error) == (None, None)


def test_a_player_that_is_stopped_has_made_no_error():
    def endless(position):
        while True:
            time.sleep(0.001)

    (result,) = survey([1], player=endless, time_limit=0.02)
    assert (result.outcome, result.error, result.cards_home) == ("timed_out", None, 0)


INTERRUPTED_IMPORTS = """
import signal, sys, threading, time
from freecell_widget import survey
from freecell_widget.bots import sharing

class Interrupter:
    waiting = {"asyncio.unix_events", "numpy._core.numerictypes", "joblib.parallel"}

    def find_spec(self, name, *_):
        if name in self.waiting:
            self.waiting.remove(name)
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
            time.sleep(0.1)

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.meta_path.insert(0, Interrupter())
sharing.WORTH_SHARING = sharing.TRIAL_SECONDS = 0
for interrupts in range(4):
    try:
        results = survey([1, 2], player=lambda position, lock=threading.Lock(): None, seed=1)
        break
    except KeyboardInterrupt:
        pass
import asyncio, joblib, numpy
print(interrupts, len(results), numpy.ones(3).sum(), asyncio.run(asyncio.sleep(0, "ok")))
"""


def test_an_interrupt_during_the_first_surveys_imports_breaks_nothing():
    output = subprocess.check_output([sys.executable, "-c", INTERRUPTED_IMPORTS], text=True)
    assert output.split() == ["3", "2", "3.0", "ok"]
