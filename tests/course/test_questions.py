"""A study's questions as a lesson."""

import pickle

import pytest

from freecell_widget import FreeCell, Lesson, Position, Study
from tests.course.learner import hint, verdict

OPENING = '[Title "The last cell"] [Deal "1"] 6a 6b 4b 4c '
STUDY = Study.parse(
    OPENING + "{One cell is left. What now? [%mark d] [%ask]} "
    "24! {It needs no cell.} (4d? {No card can move.}) (7d!!) (1d!? {Bold.}) (2d??) "
    "7d {[%ask]} 76"
)


def lesson_of(moves):
    return Lesson.from_study(Study.parse(f'[Deal "1"] {moves}'))


def test_each_question_is_a_step_with_its_answers_and_traps():
    lesson = Lesson.from_study(STUDY)
    first, second = lesson.steps
    assert (lesson.title, first.text) == ("The last cell", "One cell is left. What now?")
    assert (first.marks, first.max_moves, first.solution) == (("d",), 1, "24")
    assert verdict(first, "24") == ("done", "Well done. It needs no cell.")
    assert verdict(first, "7d")[0] == "done"
    assert verdict(first, "4d") == ("failed", "No card can move. Undo, or try again.")
    assert verdict(first, "2d")[1].startswith("The study marks that move as a mistake.")
    assert verdict(first, "1d")[1].startswith("That is not the answer that this step asks for.")
    assert str(hint(first).move) == "24"
    assert second.text == "What would you play here?"
    assert second.position == first.position.after("24").after("7d")


def test_answers_are_compared_by_key_and_a_bad_main_move_is_a_trap():
    (step,) = lesson_of("{Dig. [%ask]} 1a? {Not there.} (6a! {Yes.}) (6b!) (7a)").steps
    assert step.position == Position.from_deal(1)
    assert verdict(step, "6c") == ("done", "Well done. Yes.")
    assert verdict(step, "1d") == ("failed", "Not there. Undo, or try again.")
    assert verdict(step, "7a")[0] == "failed"


def test_a_question_in_a_side_line_counts_in_reading_order():
    lesson = lesson_of("6a (1a {Second? [%ask]} 1b) {Third? [%ask]} 6b {Fourth? [%ask]} 4b")
    assert {step.text for step in lesson.steps} == {"Second?", "Third?", "Fourth?"}
    assert lesson.steps[-1].text == "Fourth?"


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("6a {Look.} 6b", "has no question"),
        ("6a {What now? [%ask]}", "Question 1, after 6a: it has no answer"),
        ("{[%ask]} 6a? (1a?!)", "Question 1, at the start: it has no answer"),
        ("{[%ask]} 6a 6b {[%ask]} 4b (4c?)", r"Question 2, after 6a 6b: .* 4b .* 4c\? lead to the"),
        ("6a {[%ask]} ab", "only changes the order"),
    ],
)
def test_a_study_that_makes_no_exercise_is_refused_with_the_cause(moves, cause):
    with pytest.raises(ValueError, match=cause):
        lesson_of(moves)


def test_only_a_study_is_taken():
    with pytest.raises(TypeError, match=r"Study\.load"):
        Lesson.from_study(str(STUDY))


def test_the_name_follows_the_tasks_and_the_value_also_the_words():
    one, reworded, other = (lesson_of(f"{{[%ask]}} {it}") for it in ("6a {A.}", "6a {B.}", "1a"))
    assert one.name == reworded.name != other.name
    assert one != reworded


def test_the_lesson_is_saved_whole_and_played_on_a_board(tmp_path):
    lesson = Lesson.from_study(STUDY)
    lesson.save(tmp_path / "questions.json")
    loaded = Lesson.load(tmp_path / "questions.json")
    assert {loaded, pickle.loads(pickle.dumps(lesson))} == {lesson}
    board = FreeCell.lesson(loaded)
    board.move("24")
    board.next_step()
    board.move("76")
    assert board.progress.finished
