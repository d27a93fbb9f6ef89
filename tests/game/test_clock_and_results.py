from dataclasses import replace

import pytest

from freecell_widget import Game, GameStateError, Position, Result, Rules, solve
from freecell_widget.play.results import ResultEntry
from freecell_widget.records.tally import tally
from tests.support import brief

ONE_MOVE_WINS = Position.from_piles(["QS KS"])


def test_an_untimed_clock_runs_only_in_play(wait):
    game = Game(617)
    wait(60)
    game.move("83")
    wait(5)
    game.pause()
    wait(60)
    game.resume()
    wait(5)
    assert (game.elapsed, game.remaining) == (10, None)
    game.restart()
    wait(5)
    assert (game.elapsed, game.move_count, game.history, game.deal) == (0, 0, (), 617)


def test_a_limit_runs_from_the_deal_and_ends_on_time(wait):
    game, seen = Game(617, time_limit=30), []
    game.observe(lambda change: seen.append(change.new), "status")
    wait(10)
    assert game.remaining == 20
    wait(100)
    assert (game.status, game.elapsed, game.remaining) == ("timed_out", 30, 0)
    assert seen == ["timed_out"]
    assert [result.outcome for result in game.results] == ["timed_out"]


@pytest.mark.parametrize(("stop", "words"), [("pause", "paused"), ("time", "time is up")])
def test_a_stopped_game_refuses_play(wait, stop, words):
    game = Game(617, time_limit=30)
    game.play("83 53")
    game.undo()
    game.pause() if stop == "pause" else wait(31)
    calls = [lambda: game.move("1a"), lambda: game.move(1, "a"), lambda: game.play("1a")]
    for call in [*calls, game.undo, game.redo, game.hint, game.rewind]:
        with pytest.raises(GameStateError, match=words):
            call()
    assert (game.notation, game.can_undo, game.can_redo) == ("83", False, False)


def test_the_limit_can_be_assigned(wait):
    game = Game(617)
    game.move("83")
    wait(20)
    game.time_limit = 10
    assert (game.status, game.elapsed) == ("timed_out", 20)
    game.time_limit = 60
    assert (game.status, game.remaining, game.results) == ("playing", 40, ())
    with pytest.raises(ValueError, match="positive number"):
        game.time_limit = 0
    assert game.time_limit == 60


def test_a_win_counts_once_and_can_be_studied_at_leisure(wait):
    game = Game(ONE_MOVE_WINS, time_limit=30)
    game.hint()
    game.hint()
    wait(7)
    game.move("1a")
    for _ in range(3):
        game.undo()
        wait(100)
        assert game.status == "playing"
        game.redo()
    game.new_game(1)
    assert brief(game.results) == (Result(None, None, "won", True, 1, 7.0, 1, 0),)


def test_only_a_game_that_was_begun_is_abandoned():
    game = Game(1)
    game.new_game(2)
    game.move("1a")
    game.undo()
    game.restart()
    game.play(solve(2).moves)
    assert [(r.deal, r.outcome, r.undos) for r in game.results] == [
        (2, "abandoned", 1),
        (2, "won", 0),
    ]


def test_streaks_and_best_times():
    games = [("easy", 50), ("easy", 40), ("hard", 90), ("hard", None), ("easy", 45)]
    results = [
        Result(deal, level, "won" if time else "abandoned", bool(time), 9, time or 1, 0, 0)
        for deal, (level, time) in enumerate(games, 1)
    ]
    total = tally(ResultEntry("", replace(result, rules=Rules())) for result in results)
    assert (total.played, total.won, total.streak, total.best_streak) == (5, 4, 1, 3)
    assert {level: best.elapsed for level, best in total.fastest.items()} == {
        "easy": 40,
        "hard": 90,
    }


@pytest.mark.parametrize("rules", [None, Rules(cells=7), Rules(take_back=True)])
def test_only_a_win_under_the_standard_rules_sets_a_best_time(rules):
    total = tally([ResultEntry("", Result(1, "easy", "won", True, 9, 5.0, 0, 0, rules=rules))])
    assert (total.won, total.fastest) == (1, {})
