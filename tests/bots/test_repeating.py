"""Where a survey runs does not change its results, and a fault ends only its own deal."""

import asyncio
import multiprocessing
import os
import pickle
import random
import subprocess
import sys
import time
import warnings
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import astuple, replace

import nbformat
import numpy as np
import pytest
from nbclient import NotebookClient

from freecell_widget import Game, solve, survey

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


@pytest.fixture(scope="module")
def processes():
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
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
def test_a_seed_gives_the_same_games_everywhere_and_leaves_no_trace(pick, processes):
    before, player = global_states(), wandering(pick)
    here, said = games(player=player, seed=7)
    assert (len(set(here)), said) == (len(DEALS), [])
    assert games(player=player, seed=np.int64(7)) == (here, [])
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


def test_threads_take_turns_with_the_seeded_generators():
    player = wandering(lambda n: time.sleep(0.001) or random.randrange(n))
    before = global_states()
    with ThreadPoolExecutor(4) as pool:
        assert games(player=player, seed=1, executor=pool) == games(player=player, seed=1)
    assert global_states() == before


def test_a_player_may_make_a_seeded_survey_of_its_own():
    inner = wandering(random.randrange)

    def pick(count):
        with ThreadPoolExecutor(2) as pool:
            survey([1], player=inner, seed=2, executor=pool)
        return random.randrange(count)

    (surveying,) = survey([617], player=wandering(pick), seed=1, time_limit=60)
    (plain,) = survey([617], player=inner, seed=1)
    assert (surveying.notation, surveying.searched) == (plain.notation, 5 * plain.searched)


@pytest.mark.skipif(sys.platform != "linux", reason="It needs fork.")
def test_forked_processes_do_not_repeat_an_unseeded_players_games():
    def forked():
        with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as pool:
            return games(player=wandering(np.random.randint), executor=pool)

    assert forked() != forked()


def test_a_player_that_another_process_cannot_load_is_an_error(processes):
    home = os.getpid()

    class Player:
        def __call__(self, position):
            return None

        def __reduce__(self):
            return lambda: Player() if os.getpid() == home else 1 / 0, ()

    with pytest.raises(pickle.UnpicklingError, match=r"cannot load the player \(division"):
        survey([1], player=Player(), executor=processes)
    assert games(player=Player())[1] == []


CELLS = """
import functools, multiprocessing, os
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from random import choice
from freecell_widget import survey

@functools.cache
def depth(n):
    return n and depth(n - 1) + 1

@dataclass
class Parker:
    cell: str

    def __call__(self, position):
        return None if any(position.cells) else choice(COLUMNS[: depth(6)]) + self.cell

def games(**keywords):
    return [it.notation for it in survey([617] * 9, player=Parker("b"), seed=1, **keywords)]
---
with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
    for COLUMNS in ["123456", "78"]:
        played = games(executor=pool)
        assert played == games() and len(set(played)) > 1
        assert set(played) <= {column + "b" for column in COLUMNS}
"""


def test_a_player_from_a_cell_plays_in_spawned_processes():
    cells = [nbformat.v4.new_code_cell(source) for source in CELLS.split("---")]
    NotebookClient(nbformat.v4.new_notebook(cells=cells)).execute()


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
        (Unprintable, "returned an Unprintable, but must return a Move"),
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
        results = survey([1], player=lambda position: None, seed=1) + survey([1, 2])
        break
    except KeyboardInterrupt:
        pass
import asyncio, joblib, numpy
print(interrupts, len(results), numpy.ones(3).sum(), asyncio.run(asyncio.sleep(0, "ok")))
"""


def test_an_interrupt_during_the_first_surveys_imports_breaks_nothing():
    output = subprocess.check_output([sys.executable, "-c", INTERRUPTED_IMPORTS], text=True)
    assert output.split() == ["3", "3", "3.0", "ok"]
