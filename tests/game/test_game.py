import random
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st
from traitlets import TraitError

from freecell_widget import (
    Card,
    Game,
    GameStateError,
    IllegalMoveError,
    NotationError,
    Position,
    Rules,
    solve,
)
from tests.support import arranged, positions


@pytest.mark.parametrize(
    "arguments",
    [("QH", "KC"), ("q♥", 3), (Card(12, "H"), "3"), (8, 3), ("8", Card(13, "C")), ("83",)],
)
def test_ways_to_name_a_move(arguments):
    game = Game(617)
    assert game.move(*arguments) is None
    assert game.notation == "83"


def test_named_targets_and_counts():
    game = Game(arranged("9H 8S 7D", "AS", free_cells=4, empty_columns=2))
    game.move("8S", 8)
    game.move(8, 7, count=1)
    game.move("7D", "cell")
    game.move("8S", "cell")
    game.move("AS", "home")
    assert game.notation == "18v2 87v1 7a 8b 2h"


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        (("ZZ", 1), NotationError, "'ZZ' is not a card or a pile"),
        ((9, 1), NotationError, "9 is not a card or a pile"),
        (("QH", 0), NotationError, "0 is not a card or a pile"),
        (("h", 1), NotationError, "Name the card"),
        ((3,), NotationError, "a source and a target"),
        (("83 53",), NotationError, "2 moves, not one"),
        (("QH",), NotationError, "looks like cards"),
        (("2S", "cell"), IllegalMoveError, "2♠ lies under Q♥"),
        (("QH", "KD"), IllegalMoveError, "lies under 4♣ 4♠ J♦"),
        (("QH", "foundation"), IllegalMoveError, "needs A♥ next"),
    ],
)
def test_a_bad_move_changes_nothing(arguments, error, words):
    game = Game(617)
    with pytest.raises(error, match=words):
        game.move(*arguments)
    assert (game.position, game.move_count, game.history) == (game.start, 0, ())


def test_sending_home_what_autoplay_took_counts_nothing():
    game = Game(Position.from_piles(["QS KS"]))
    game.move("KS", "cell")
    game.move("KS", "foundation")
    assert (game.status, game.move_count) == ("won", 1)
    with pytest.raises(GameStateError, match="won"):
        game.move("KS", "cell")


def test_undo_passes_autoplay_and_counts():
    game = Game(5)
    game.move("53")
    game.undo()
    assert game.position == Position.from_deal(5)
    with pytest.raises(GameStateError, match="nothing to undo"):
        game.undo()
    assert (game.move_count, game.can_undo, game.can_redo) == (2, False, True)


def test_too_many_steps_are_refused_and_a_move_ends_redo():
    game = Game(617)
    game.play("83 53 6a")
    with pytest.raises(GameStateError, match="only 3 can be undone"):
        game.undo(4)
    with pytest.raises(ValueError, match="steps"):
        game.undo(-1)
    game.undo(2)
    game.move("1a")
    assert (game.notation, game.can_redo, game.move_count) == ("83 1a", False, 6)


@given(positions(), st.integers(0, 1000))
def test_undo_restores_and_notation_replays(start, seed):
    game, chance, seen = Game(start), random.Random(seed), [start]
    while len(seen) < 20 and (moves := game.position.legal_moves()):
        game.move(chance.choice(moves))
        seen.append(game.position)
    if game.history:
        again = Game(start)
        again.play(game.notation)
        assert again.history == game.history
    for earlier in reversed(seen[:-1]):
        game.undo()
        assert game.position == earlier
    game.redo(len(seen) - 1)
    assert game.position == seen[-1]


def test_rules_by_name_win_over_a_position_which_wins_over_the_kept():
    game = Game(1, rules=Rules(cells=5), time_limit=60)
    game.new_game(2)
    assert (game.rules.cells, game.time_limit) == (5, 60)
    two_cells = Position.from_deal(3, rules=Rules(cells=2))
    game.new_game(two_cells, time_limit=None)
    assert (game.rules.cells, game.time_limit, game.deal, game.difficulty) == (2, None, None, None)
    game.new_game(two_cells, rules=Rules(cells=3))
    assert game.position.cells == (None,) * 3


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_level_is_kept_and_its_number_deals_the_same_cards(level):
    game = Game(difficulty=level)
    game.new_game(11982)
    assert game.difficulty is None
    game.new_game()
    assert game.difficulty == Game(game.deal).difficulty == level
    assert Game(game.deal).position == game.position
    assert solve(game.position, effort="quick").outlook == "winnable"


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ({"deal": 1, "difficulty": "easy"}, ValueError),
        ({"difficulty": "expert"}, ValueError),
        ({"deal": 0}, ValueError),
        ({"rules": {"cells": 2}}, TypeError),
        ({"dificulty": "easy"}, TypeError),
        *(
            ({"time_limit": x}, ValueError)
            for x in (0, -1, "5", True, float("nan"), float("inf"), 10**400)
        ),
    ],
)
def test_bad_arguments_leave_the_game_as_it_was(arguments, error):
    game = Game(617)
    game.move("83")
    for call in (Game, game.new_game):
        with pytest.raises(error):
            call(**arguments)
    assert (game.deal, game.notation, game.results) == (617, "83", ())


@pytest.mark.parametrize("name", ["position", "move_count", "status", "deal", "rules", "history"])
def test_assigning_state_points_to_new_game(name):
    with pytest.raises(TraitError, match="new_game"):
        setattr(Game(1), name, 3)


@pytest.mark.parametrize("deal", [1, 617, 20_000])
def test_following_hints_wins(deal):
    game, seen = Game(deal), set()
    while game.status == "playing":
        assert game.position not in seen
        seen.add(game.position)
        game.move(game.hint().move)
    assert game.results[0].hints == len(seen)


def test_an_impossible_deal_is_dealt_and_the_hint_says_so(sped_up):
    game = Game(11982)
    hint = game.hint()
    assert hint.outlook == game.outlook() == "unwinnable"
    assert hint.move in game.position.legal_moves()
    with pytest.raises(GameStateError, match="winnable"):
        game.rewind()


def test_rewind_goes_to_the_last_winnable_position(lost_game):
    game, losing = lost_game, lost_game.review().losing_move
    line = game.history
    game.rewind()
    assert (game.history, game.outlook()) == (line[: losing - 1], "winnable")
    count = game.move_count
    game.rewind()
    assert game.move_count == count
    game.redo()
    assert game.outlook() == "unwinnable"


@pytest.fixture
def lost_game():
    game = Game(10)
    game.play("1a 1b 1c 1d")
    while game.outlook() != "unwinnable":
        game.move(game.position.legal_moves()[0])
    return game


def test_observers_see_whole_changes_in_order_despite_errors(capsys):
    game, seen = Game(617), []

    def move_again(change):
        if change.new == 1:
            game.move("53")

    def broken(change):
        raise RuntimeError("a broken observer")

    game.observe(broken, "move_count")
    game.observe(move_again, "move_count")
    game.observe(lambda change: seen.append((change.old, change.new)), "move_count")
    game.observe(lambda change: seen.append(len(game.history) == game.move_count), "position")
    game.move("83")
    assert seen == [True, (0, 1), True, (1, 2)]
    assert capsys.readouterr().err.count("RuntimeError: a broken observer") == 2
    game.unobserve(broken, "move_count")
    game.move("6a")
    assert capsys.readouterr().err == ""


def test_threads_lose_no_move_and_observers_miss_none():
    game, counts = Game(617), []
    game.observe(lambda change: counts.append(change.new), "move_count")
    game.play("1a 2b")

    def shuttle(there, back):
        for _ in range(500):
            game.move(there)
            game.move(back)

    threads = [
        threading.Thread(target=shuttle, args=moves) for moves in [("ac", "ca"), ("bd", "db")]
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert counts == list(range(2, 2003))
