"""What users stored with earlier releases still opens, whole. The files here are never edited."""

import pickle
from pathlib import Path

import pytest

from freecell_widget import Card, Game, Goal, Lesson, Position, Result, Rules, Step

HERE = Path(__file__).parent
RULES = Rules(cells=2, autoplay="off", take_back=True)
ENDING = Position.from_piles(["KS QH JS", "KH QS JH"], rules=RULES)
STEP = Step(ENDING, "Free the king.", Goal.free("KS"), hint="Lift the run.", max_moves=2)


@pytest.fixture(scope="module")
def old():
    return pickle.loads((HERE / "values.pickle").read_bytes())


def test_values_equal_those_made_today(old):
    assert (old["card"], old["rules"], old["position"]) == (Card(10, "H"), RULES, ENDING)
    assert old["position"].after("13v2") == ENDING.after(old["move"])
    assert str(old["move"]) == "13v2"
    assert old["result"] == Result(617, "hard", "won", True, 49, 0.0, 1, 0)
    assert [(result.deal, result.move_count) for result in old["survey"]] == [(1, 50), (2, 38)]
    assert (old["step"], old["lesson"]) == (STEP, Lesson("mine", "Mine", [STEP]))
    assert old["goals"] == (Goal.win(), Goal.home("AC"), Goal.free("JS"), Goal.empty_column())
    assert (old["progress"].lesson, old["progress"].hints) == ("foundations", 1)
    assert old["error"].reason == "wrong_rank"


@pytest.mark.parametrize("name", ["solution", "read_solution"])
def test_a_solution_keeps_its_moves(old, name):
    solution, game = old[name], Game(617)
    game.play(solution.moves)
    assert (solution.outlook, solution.searched, game.status) == ("winnable", 1076, "won")
    assert (len(solution.moves), game.notation[:14]) == (49, "83 8a 83 81 8b")


def test_a_solution_keeps_its_rules(old):
    game = Game(ENDING)
    game.play(old["take_back_solution"].moves)
    assert game.status == "won"


def test_advice_keeps_its_words(old):
    hint, review = old["hint"], old["review"]
    assert (str(hint.move), hint.outlook, hint.text[:16]) == ("53", "winnable", "Move 8♥ onto 9♣.")
    assert (review.losing_move, [note.number for note in review.notes]) == (5, [0, 3, 5])
    assert "Move 5 (10♥ to a free cell) lost the game." in review._repr_html_()


def test_the_built_in_lessons_can_still_be_played(old):
    from freecell_widget import FreeCell

    assert sum(len(lesson.steps) for lesson in old["lessons"]) == 48
    board = FreeCell.lesson(old["lessons"][0])
    board.move(board.hint().move)
    assert board.progress.state == "done"
    board.close()


def test_every_value_can_be_shown_hashed_and_stored_again(old):
    for value in old.values():
        again = pickle.loads(pickle.dumps(value))
        assert repr(again) == repr(value)
        if not isinstance(value, list | Exception):
            assert {again} == {value}


def test_a_won_game_that_was_undone():
    game = Game.load(HERE / "won-and-undone.json")
    assert game.results == (Result(617, "hard", "won", True, 49, 0.0, 1, 0),)
    game.redo(2)
    assert (game.status, game.move_count, len(game.results)) == ("won", 53, 1)


def test_a_paused_autosave():
    game = Game.load(HERE / "paused-autosave.json")
    assert (game.status, game.notation, game.time_limit) == ("paused", "83 53", 600)
    game.resume()
    game.redo()
    assert game.notation == "83 53 6a"


def test_a_position_that_timed_out():
    game = Game.load(HERE / "timed-out-position.json")
    assert (game.start, game.notation, game.elapsed) == (ENDING, "13v2", 0.05)
    assert [result.outcome for result in game.results] == ["abandoned", "timed_out"]
