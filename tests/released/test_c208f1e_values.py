"""A pickle of every public value of c208f1e opens whole. The file is never edited."""

import pickle
from pathlib import Path

import pytest

from freecell_widget import (
    Card,
    FreeCell,
    Game,
    Goal,
    Journal,
    Lesson,
    Position,
    Rules,
    Step,
    puzzles,
)

RULES = Rules(cells=2, autoplay="off", take_back=True)
ENDING = Position.from_piles(["KS QH JS", "KH QS JH"], rules=RULES)


@pytest.fixture(scope="module")
def old():
    return pickle.loads((Path(__file__).parent / "values-c208f1e.pickle").read_bytes())


def test_values_equal_those_made_today(old):
    step = Step(
        ENDING,
        "Free the king.",
        Goal.free("KS"),
        hint="Lift the run.",
        max_moves=2,
        explanation="The run went first.",
        arrows=["13v2"],
        marks=["KS"],
    )
    assert (old["card"], old["rules"], old["position"]) == (Card(10, "H"), RULES, ENDING)
    assert (str(old["move"]), old["key"]) == ("13v2", ENDING.key)
    assert (old["step"], old["lesson"]) == (step, Lesson("mine", "Mine", [step]))
    assert old["goals"] == (
        *(Goal.win(), Goal.home("AC"), Goal.free("JS")),
        *(Goal.empty_column(), Goal.escape(ENDING)),
    )
    assert old["file_lesson"] == Lesson.load(Path(__file__).parent / "lesson-version-1.json")
    assert old["puzzles"].name == puzzles(12, seed=1).name
    assert "Lift the run." in old["picture"].svg


def test_records_keep_their_fields(old):
    assert (old["result"].deal, old["result"].won, old["result"].move_count) == (1, True, 50)
    assert [result.outcome for result in old["survey"]] == ["won", "won"]
    assert old["player_survey"][0].notation == "1a 1b 1c 1d 16"
    assert (old["progress"].state, old["progress"].hints) == ("done", 1)
    assert (old["attempt"].lesson, old["attempt"].notation) == ("foundations", "1h")
    assert str(old["errors"][1]) == "There is nothing to undo."
    assert [old["errors"][at].reason for at in (0, 3)] == ["wrong_rank", "take_back_off"]


@pytest.mark.parametrize("name", ["solution", "read_solution"])
def test_a_solution_keeps_its_moves(old, name):
    game = Game(617)
    game.play(old[name].moves)
    assert (game.status, game.move_count) == ("won", 49)
    assert old["shortest"].proven_shortest and old["no_solution"].outlook == "unwinnable"


def test_advice_keeps_its_words_and_still_draws_itself(old):
    assert old["hint"].text.startswith("Move Q♥ onto K♣. That digs towards A♥")
    assert (old["lost_hint"].move, old["lost_hint"].outlook) == (None, "unwinnable")
    assert old["option"].text.startswith("Moving 10♥ to a free cell loses the game.")
    assert old["stage"] == old["analysis"].plan[0]
    assert old["stage"].text == "Uncover 7♠ in column 8, as a place for 6♥"
    assert "Moving 9♣ onto 10♥ keeps the win." in old["analysis"]._repr_html_()
    assert (old["review"].losing_move, old["review"].notes[-1]) == (5, old["note"])
    assert "Move 5 (10♥ to a free cell) lost the game." in old["review"]._repr_html_()
    assert "You won in 50 moves." in old["won_review"]._repr_html_()


@pytest.mark.parametrize(("name", "steps"), [("review", 1), ("won_review", 2)])
def test_a_review_still_makes_a_lesson(old, name, steps):
    assert len(Lesson.from_review(old[name]).steps) == steps


@pytest.mark.parametrize("name", ["lessons", "review_lesson", "shortcut_lesson", "puzzles"])
def test_lessons_can_still_be_played_and_saved(old, name, tmp_path):
    lesson = old[name][0] if name == "lessons" else old[name]
    board = FreeCell.lesson(lesson)
    for _ in range(20):
        if board.progress.state != "done":
            board.move(board.hint().move)
    assert board.progress.state == "done"
    board.close()
    lesson.save(tmp_path / "again.json")
    again = Lesson.load(tmp_path / "again.json")
    assert [(it.position, it.text, it.goal) for it in again.steps] == [
        (it.position, it.text, it.goal) for it in lesson.steps
    ]


def test_every_value_can_be_shown_hashed_and_stored_again(old):
    assert sum(len(lesson.steps) for lesson in old["lessons"]) == 64
    for value in old.values():
        again = pickle.loads(pickle.dumps(value))
        assert repr(again) == repr(value)
        if not isinstance(value, list):
            assert {again} == {value}


def test_a_journal_still_reads_its_file(monkeypatch):
    """The pickle names that file by its path in the repository."""
    monkeypatch.chdir(Path(__file__).parents[2])
    old = pickle.loads(Path("tests/released/journal-c208f1e.pickle").read_bytes())
    new = Journal("tests/game/journal-version-1.jsonl")
    for journal in old, pickle.loads(pickle.dumps(new)):
        assert (journal.results, journal.attempts) == (new.results, new.attempts)
