"""A study's questions as a lesson."""

import pickle
from pathlib import Path

import pytest

from freecell_widget import (
    FreeCell,
    Goal,
    Lesson,
    NotationError,
    Position,
    Rules,
    Study,
    class_report,
)
from freecell_widget.course.goals.text import asked_goal
from freecell_widget.course.identity import step_ids
from freecell_widget.course.questions import faults
from freecell_widget.course.questions.checking import faults_in
from freecell_widget.course.questions.fewest import fewest_moves
from freecell_widget.course.questions.words import fault_text, fewest_text
from freecell_widget.solver.slices import finish
from freecell_widget.study.goal_words import task_text
from freecell_widget.study.study import tree_of
from tests.course.learner import hint, verdict

OPENING = '[Title "The last cell"] [Deal "1"] 6a 6b 4b 4c '
STUDY = Study.parse(
    OPENING + "{One cell is left. What now? [%mark d] [%ask]} "
    "24! {It needs no cell.} (4d? {No card can move.}) (7d!!) (1d!? {Bold.}) (2d??) "
    "7d {[%ask]} 76"
)
WEEK_FILE = Path(__file__).parents[1] / "study/study-version-2.txt"
WEEK = Study.load(WEEK_FILE)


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
        ("6a {What now? [%ask]}", r"question after move 1 \(3♦ to cell a\): It has no answer"),
        ("{[%ask]} 6a? (1a?!)", "question at the start: It has no answer"),
        ('6a [Chapter "b"] [Deal "2"] {[%ask]}', "Chapter 2. The question at the start"),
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


@pytest.mark.parametrize(
    ("moves", "kind"),
    [
        ("6a {[%ask]}", faults.NoMoveFollows),
        ("6a 6b 4b 4c {What now? [%ask]} 4d? (24 {Better.})", faults.OnlyMistakes),
        ("6a {[%ask]} ab", faults.AnswerChangesNothing),
        ("6a 6b {[%ask]} 4b (4c?)", faults.AnswerIsAMistake),
        ("{[%ask home AC]} 6a 6b (6c?)", faults.AnswerIsAMistake),
        ("{[%ask] [%moves 2]} 6a 6b", faults.LimitWithoutGoal),
        ("{[%ask 4 empty cells]} 6a", faults.GoalAlreadyReached),
        ("{[%ask home AC]} 6a (1a 6b 6c)", faults.GoalNotReached),
        ("{[%ask home AC]} 6a 6b?", faults.GoalNotReached),
        ("6a 6b 4b 4c {[%ask escape]} 4d", faults.GoalNotReached),
        ("{[%ask home AC] [%moves 2]} 1a 6b 6c", faults.GoalReachedLate),
    ],
)
def test_a_question_with_no_answer_is_found_where_it_is_written(moves, kind):
    ((entry, fault),) = finish(faults_in(tree_of(Study.parse(f'[Deal "1"] {moves}'))))
    assert (type(fault), entry.played) == (kind, len(moves.partition("{")[0].split()))
    with pytest.raises(ValueError) as refusal:
        lesson_of(moves)
    assert str(refusal.value).endswith(fault_text(fault))


def test_goals_limits_and_hints_come_from_every_chapter():
    dig, choice, ending = (lesson := Lesson.from_study(WEEK)).steps
    assert (lesson.title, dig.text, dig.goal) == ("Week 1", "Dig out the club.", Goal.home("AC"))
    assert (dig.max_moves, dig.hint, dig.solution) == (2, "Look at column [6].", "6a 6b")
    assert verdict(dig, "6c 6d") == ("done", "Well done. That was quick.")
    assert verdict(dig, "6a 1b") == ("failed", "No ace is there. Undo, or try again.")
    assert (choice.solution, ending.position.rules.cells) == ("24", 2)
    assert ending.text == "Your goal: get J♠ home and uncover J♥."
    assert [verdict(ending, it)[0] for it in ("1h", ending.solution)] == ["trying", "done"]


def test_the_narrative_becomes_pages_and_no_comment_is_read_twice():
    paged, plain = Lesson.from_study(WEEK, pages=True), Lesson.from_study(WEEK)
    assert [(it.text, it.goal is None) for it in paged.steps[:-1]] == [
        ("Dig out the club.", False),
        ("That was quick.", True),
        ("Four cells go quickly.", True),
        ("What now?", False),
        ("That is all.", True),
    ]
    assert paged.steps[1].position == WEEK.start.after("6a").after("6b")
    assert paged.steps[0].explanation is None
    assert paged.name == plain.name
    assert set(step_ids(plain.steps)) < set(step_ids(paged.steps))


def test_an_answer_in_a_side_line_keeps_its_words_and_a_mistake_its_introduction():
    moves = "6a 6b 4b 4c {What now? [%ask]} 4d? (24! {Yes.} 7d {The end.}) ({Too deep.} 1d?)"
    question, page = Lesson.from_study(Study.parse(f'[Deal "1"] {moves}'), pages=True).steps
    assert (page.text, page.goal) == ("The end.", None)
    assert dict(question.traps)["1d"] == "Too deep."


@pytest.mark.parametrize("answers", [False, True])
def test_on_paper_the_words_along_an_answer_come_only_with_the_answers(tmp_path, answers):
    Lesson.from_study(WEEK, pages=True).save_page(path := tmp_path / "sheet.html", answers=answers)
    sheet, _, key = path.read_text(encoding="utf-8").partition('class="answers"')
    assert "Four cells go quickly." in sheet and "That was quick." not in sheet
    assert ("That was quick." in key) == answers


def test_a_study_and_its_lesson_file_are_one_lesson_whatever_their_names(tmp_path):
    Lesson.from_study(WEEK, pages=True).save(lesson_file := tmp_path / "lesson.txt")
    WEEK.save(study_file := tmp_path / "study.json")
    assert step_ids(Lesson.load(lesson_file).steps) == step_ids(
        Lesson.from_study(WEEK, pages=True).steps
    )
    (folder := tmp_path / "class").mkdir()
    board = FreeCell.lesson(study_file, journal=folder / "ada.jsonl")
    board.play("6a 6b")
    board.close()
    for lesson in (WEEK, study_file, str(WEEK_FILE), lesson_file):
        done = [row.step for row in class_report(folder, lesson).work if row.outcome == "done"]
        assert done == [1]
    assert len(FreeCell(lessons=[WEEK, study_file, lesson_file])._screen.stack.given) == 1
    study_file.write_text('[Deal "1"] 6a {[%ask]}')
    with pytest.raises(NotationError, match=r"study\.json.*no answer"):
        FreeCell(lessons=study_file)


def fewest_by_trying_all(start, goal):
    seen, level, moves = {start.key}, [start], 0
    while level and not any(map(goal, level)):
        level = [
            *{
                it.key: it for at in level for _, it in at.successors() if it.key not in seen
            }.values()
        ]
        seen |= {it.key for it in level}
        moves += 1
    return moves if level else None


@pytest.mark.parametrize("cells", [0, 1])
@pytest.mark.parametrize(
    "text",
    [
        "win",
        "home JS",
        "free JH",
        "QH on KS",
        "JS in a cell",
        "JH starts a column, home JS",
        "no move",
    ],
)
def test_the_fewest_moves_are_those_of_a_search_through_every_line(text, cells):
    start = Position.from_piles(["JS KH QS", "JH QH KS"], rules=Rules(cells=cells, autoplay="off"))
    found = finish(fewest_moves(start, goal := asked_goal(text, start)))
    if (fewest := fewest_by_trying_all(start, goal)) is None:
        assert found.outlook == "unwinnable"
    else:
        assert (len(found.line), found.is_proven) == (fewest, True)
        assert goal(found.line[-1].position)
    assert task_text(text).startswith("Your goal: ")


def test_a_way_that_was_only_found_is_not_called_the_shortest():
    start = Position.from_deal(1)
    found = finish(fewest_moves(start, Goal.home("5D"), budget=200))
    assert Goal.home("5D")(found.line[-1].position) and not found.is_proven
    assert "may be a shorter" in fewest_text(found)
    assert finish(fewest_moves(start, Goal.parse("KS on 2H"), budget=200)).outlook == "unknown"
