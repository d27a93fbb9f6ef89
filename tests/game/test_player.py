"""A user's player in one game."""

import re

import pytest

from freecell_widget import FreeCell, Game, GameStateError, solve, survey
from tests.support import arranged


def solver(position):
    return solve(position, effort="quick").moves


def answering(*answers):
    rest = iter(answers)
    return lambda position: next(rest, None)


@pytest.mark.parametrize("kind", [Game, FreeCell])
def test_a_search_runs_once_and_its_moves_are_made_one_by_one(kind):
    game, asked, seen = kind(617), [], []
    game.play("83")
    game.observe(seen.append, "position")
    assert game.play_with(lambda position: asked.append(position) or solver(position)) == "won"
    assert (game.status, len(asked), len(seen)) == ("won", 1, game.move_count - 1)
    game.undo(len(seen))
    assert game.notation == "83"


@pytest.mark.parametrize(
    ("answers", "outcome", "notation"),
    [
        (["83", None], "abandoned", "83"),
        (["83 53", ["6a", "6B"], iter(["6c"]), ()], "abandoned", "83 53 6a 6b 6c"),
        (["83 53 12 6a"], "illegal_move", "83 53"),
        ([["83", 7]], "illegal_move", ""),
        ([{"83": 1}], "illegal_move", ""),
        (["1a", *["ab", "ba"] * 20], "looped", "1a" + " ab ba" * 9),
    ],
)
def test_it_says_how_it_ended_and_the_moves_stay(answers, outcome, notation, capsys):
    game = Game(617)
    assert (game.play_with(answering(*answers)), game.notation) == (outcome, notation)
    said = capsys.readouterr().err
    assert said.startswith(f"At move {game.move_count + 1}, ") == (outcome == "illegal_move")


def test_a_fault_shows_the_players_own_traceback(capsys):
    def careless(position):
        return "83" if len(position.pile(8)) == 6 else position.columns[8]

    game = Game(617)
    assert (game.play_with(careless), game.notation) == ("error", "83")
    said = capsys.readouterr().err
    assert said.startswith("At move 2, the player raised IndexError")
    assert re.findall(r", in (\w+)", said) == ["careless"]


def test_several_moves_are_read_as_play_reads_them():
    game = Game(arranged("9H 8S 7D", "TC", free_cells=4, empty_columns=1))
    game.play_with(answering("18 1a"))
    assert game.notation == "18v2 1a"


def test_a_player_that_yields_for_ever_is_stopped():
    def restless(position):
        yield "1a"
        while True:
            yield from ("ab", "ba")

    assert survey([1], player=restless)[0].outcome == "too_long"


def test_a_plan_is_dropped_if_an_observer_moves_the_cards():
    game = Game(617)
    game.observe(lambda change: game.move_count == 1 and game.play("53"), "position")
    assert game.play_with(answering("83 53 6b", "6a")) == "abandoned"
    assert game.notation == "83 53 6a"


def test_the_games_own_time_limit_ends_it(wait):
    game = Game(617, time_limit=5)
    assert game.play_with(lambda position: wait(6) or solver(position)) == "timed_out"
    with pytest.raises(GameStateError, match="time is up"):
        game.play_with(solver)


def test_a_player_must_be_a_function():
    with pytest.raises(TypeError, match="player must be a function"):
        Game(1).play_with("83")
