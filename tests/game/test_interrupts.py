"""An interrupt at any point leaves the game whole, the lock free and the autosave working."""

import itertools
import sys
import threading
import warnings
from contextlib import suppress

import pytest

from freecell_widget import FreeCell, Game, Journal, Position, puzzles
from freecell_widget.base.collector import collector_paused

# Python looks for a signal when a function starts, and when a call into C returns.
INTERRUPTIBLE = ("call", "c_return")


@pytest.fixture(autouse=True)
def same_points_in_every_run(monkeypatch):
    """The collector and the timer of held-back snapshots both come in at times of their own."""
    monkeypatch.setattr("freecell_widget.widget.link.throttle.SECONDS_BETWEEN_WRITES", 0)
    with collector_paused():
        yield


def interrupt_at(point, action):
    """Returns whether the action ran long enough to be interrupted."""
    events = itertools.count()

    def profile(frame, event, argument):
        if event in INTERRUPTIBLE and next(events) == point:
            raise KeyboardInterrupt

    with suppress(KeyboardInterrupt):
        sys.setprofile(profile)
        try:
            action()
        finally:
            sys.setprofile(None)
    return next(events) > point


def is_lock_free(game):
    lock, answer = game._session.changes.lock, []

    def try_it():
        answer.append(lock.acquire(timeout=5))
        lock.release()

    (other := threading.Thread(target=try_it)).start()
    other.join()
    return answer == [True]


@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.parametrize(("kind", "stride"), [(Game, 3), (FreeCell, 13)])
def test_an_interrupted_move_leaves_the_autosave_working(kind, stride, tmp_path, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda descriptor: None)  # only for speed
    path, deal = tmp_path / "game.json", Position.from_deal(617)
    game, tried = kind(617, autosave=path), 0
    with warnings.catch_warnings():
        warnings.simplefilter("error", UserWarning)
        while interrupt_at(tried * stride, lambda: (game.play("83"), game.undo())):
            tried += 1
            assert (game.notation, game.position) in [("", deal), ("83", deal.after("83"))]
            assert is_lock_free(game)
            game.undo(len(game.history))
            game.move("1a")
            assert Game.load(path).notation == "1a"
            game.undo()
    assert tried > 50


@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.filterwarnings("ignore::ResourceWarning")
def test_an_interrupted_result_reaches_the_journal(tmp_path, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda descriptor: None)
    for point in itertools.count(0, 3):
        path = tmp_path / f"{point}.jsonl"
        game = Game(617, journal=path)
        game.move("83")
        if not interrupt_at(point, game.restart):
            break
        game.move("1a")
        game.restart()
        assert Journal(path).results == game.results
    assert point > 100


@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.filterwarnings("ignore::ResourceWarning")
def test_after_interrupted_skips_the_journal_has_each_attempt_once(tmp_path, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda descriptor: None)
    lesson, attempt_count = puzzles(2, seed=1), 0
    # An attempt is noted and written early in the change, so the points lie closest there.
    for number in itertools.count():
        board = FreeCell.lesson(lesson, journal=(path := tmp_path / f"{number}.jsonl"))
        if not interrupt_at(3 * number + number**2 // 20, board.skip_step):
            break
        board.start_lesson(lesson, step=1)
        assert Journal(path).attempts == board.attempts
        # What the interrupt left undone must not come back with the next attempt.
        board.skip_step()
        assert Journal(path).attempts == board.attempts
        attempt_count += len(board.attempts) - 1
        board.close()
    assert attempt_count > 50
