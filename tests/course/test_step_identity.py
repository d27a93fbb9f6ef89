"""A step is known by what it is: on the board, in the menu and in a class's report."""

import json
import shutil
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from freecell_widget import (
    FreeCell,
    Game,
    Goal,
    Journal,
    Lesson,
    Position,
    Rules,
    Step,
    Study,
    class_report,
    lessons,
    puzzles,
)
from freecell_widget.course.identity import step_id, step_ids
from tests.widget.page import Page

OLD = Path(__file__).parents[1] / "released" / "steps"
START = Position.from_piles(["JS QS KS", "QH KH", "QD KD", "QC KC"], rules=Rules(autoplay="off"))
TASKS = [
    Step(START, f"Free {card}.", Goal.free(card), max_moves=1, solution=f"{column}a")
    for column, card in enumerate(["QS", "QH", "QD", "QC"], 1)
]
A, B, C, D = TASKS
QUESTIONS = """[Deal "1"] {First? [%ask]} 6a {Good.} (1a? {No.}) {Next? [%ask]} 6b"""


@pytest.fixture(autouse=True)
def close_boards():
    yield
    FreeCell.close_all()


@pytest.fixture
def journal(tmp_path):
    return tmp_path / "learner.jsonl"


def week(*steps):
    return Lesson("week", "Week", steps)


def solve(lesson, journal, *numbers):
    for number in numbers:
        board = FreeCell.lesson(lesson, step=number, journal=journal)
        board.play(lesson.steps[number - 1].solution)
        assert board.progress.state == "done"


def ticks(lesson, journal):
    """The numbers of the steps that are done, on which the menu, board and report must agree."""
    page = Page(FreeCell(journal=journal, lessons=[lesson]))
    [in_menu] = page.snapshot["menu"]["given"]
    page.ask("start_lesson", name=lesson.name)
    done = [n for n, it in enumerate(page.settle()["lesson"]["outcomes"], 1) if it == "d"]
    rows = class_report(journal.parent, lesson).work
    assert [row.step for row in rows if row.outcome == "done"] == done
    assert in_menu["done"] == page.board.progress.completed == len(done)
    return done


def test_ticks_follow_their_steps_through_any_edit_of_the_lesson(tmp_path):
    sittings = count()

    @settings(max_examples=12)
    @given(st.sets(st.integers(1, 3), min_size=1), st.permutations(TASKS), st.integers(1, 4))
    def check(solved, order, length):
        (folder := tmp_path / str(next(sittings))).mkdir()
        solve(week(A, B, C), folder / "learner", *solved)
        edited = week(*(replace(it, text="New.", hint="Also new.") for it in order[:length]))
        done = [n for n, it in enumerate(order[:length], 1) if TASKS.index(it) + 1 in solved]
        assert ticks(edited, folder / "learner") == done

    check()


@pytest.mark.parametrize("edited", [week(D, A, B), week(D, B), week(B, A)])
def test_the_board_passes_over_no_new_step(journal, edited):
    solve(week(A, B), journal, 1)
    assert FreeCell.lesson(edited, journal=journal).progress.step == 1
    assert [it.step for it in Journal(journal).attempts] == [1]


def test_equal_steps_are_told_apart_by_their_order(journal):
    solve(week(A, B, A), journal, 3)
    assert ticks(week(A, A, B), journal) == [2]


def test_a_lessons_name_gives_it_no_ticks_and_makes_it_no_practice(journal):
    kings = next(it for it in lessons(language="es") if it.name == "kings")
    solve(kings, journal, 1, 2)
    assert ticks(Lesson("kings", "Mine", TASKS), journal) == []
    assert FreeCell.lesson("kings", journal=journal).progress.completed == 2
    for name in ("mistakes-to-avoid", "mistakes-20260131"):
        assert (
            Page(FreeCell.lesson(Lesson(name, "T", TASKS))).snapshot["lesson"]["kind"] == "lesson"
        )


def test_practice_that_was_saved_still_puts_its_mistakes_right(journal, tmp_path):
    game = Game(1, journal=journal)
    game.play("6a 6b 4b 4c 4d")
    game.restart()
    Lesson.from_journal(Journal(journal)).save(tmp_path / "practice.json")
    saved = Lesson.load(tmp_path / "practice.json")
    solve(saved, journal, *range(1, len(saved.steps) + 1))
    with pytest.raises(ValueError, match="no mistake that is left"):
        Lesson.from_journal(Journal(journal))


def test_each_part_of_a_task_counts_and_no_word_does():
    others = [
        replace(A, max_moves=2),
        replace(A, goal=Goal.parse("KS in a cell")),
        replace(A, position=START.after("2a")),
        replace(
            A, position=Position.parse(str(START), rules=Rules(autoplay="off", take_back=True))
        ),
    ]
    assert len({step_id(it) for it in (A, *others)}) == 5
    dressed = replace(A, text="?", hint="!", solution="1b", marks=["QS"], traps=[("2a", "No.")])
    assert step_id(dressed) == step_id(replace(A, goal=Goal.parse(["free QS"]))) == step_id(A)
    both = ["free QS", "free QH"]
    assert len({step_id(Step(START, "?", Goal.parse(it))) for it in (both, both[::-1])}) == 1


def test_ids_never_change():
    steps = [
        A,
        A,
        Step(START, "?", None),
        Step(START, "?", Goal.escape(START)),
        Step(START, "?", lambda position: position.is_won),
        Lesson.from_study(Study.parse(QUESTIONS)).steps[0],
    ]
    assert step_ids(steps) == [
        "90993a2ac83b371b",
        "90993a2ac83b371b-2",
        "e5db18cd04655b1a",
        "51932e271bf6b65c",
        "db99af0bd0ce0d8b",
        "063535dfe5556181",
    ]
    every_goal = ["win", "home JS", "free JS", "empty column", "QH on KS", "KS starts a column"]
    goal = Goal.parse([*every_goal, "KS in a cell", "2 empty cells", "1 empty cell", "no move"])
    assert step_id(Step(START, "?", goal)) == "9a234bd7ca6b172c"


def test_a_step_is_the_same_in_every_language_and_in_a_file(tmp_path):
    for index, lesson in enumerate(lessons()):
        assert step_ids(lessons(language="zh")[index].steps) == step_ids(lesson.steps)
    steps = [step for lesson in (*lessons(), puzzles(8, seed=1)) for step in lesson.steps]
    whole = week(*steps, *Lesson.from_study(Study.parse(QUESTIONS)).steps)
    whole.save(tmp_path / "all.json")
    assert step_ids(Lesson.load(tmp_path / "all.json").steps) == step_ids(whole.steps)


def test_a_studys_question_keeps_its_tick_when_others_come_and_words_change(journal):
    solve(Lesson.from_study(Study.parse('[Deal "1"] 6a {Now? [%ask]} 6c {Yes.}')), journal, 1)
    assert ticks(Lesson.from_study(Study.parse(QUESTIONS)), journal) == [2]


def test_a_page_is_not_read_because_another_lessons_page_has_its_position(journal):
    page = Step(START, "Read.", None)
    FreeCell.lesson(week(page, A), journal=journal).next_step()
    solve(week(page, A), journal, 2)
    assert ticks(Lesson("other", "Other", [page, B]), journal) == []
    assert ticks(Lesson("renamed", "Week", [B, page, A]), journal) == [2, 3]


def test_a_function_keeps_the_work_whose_answer_still_reaches_it(journal):
    def in_a_cell(card):
        return Step(START, "?", lambda position: card in map(str, position.cells), max_moves=1)

    board = FreeCell.lesson(week(in_a_cell("KS"), in_a_cell("KH")), journal=journal)
    board.play("3a")
    board.restart()
    board.play("1a")
    rewritten = Step(START, "?", lambda it: len(it.columns[0]) == 2, max_moves=1)
    assert ticks(week(rewritten), journal) == [1]
    assert ticks(swapped := week(in_a_cell("KH"), in_a_cell("KS")), journal) == [2]
    assert [row.wrong_tries for row in class_report(journal.parent, swapped).work] == [0, 1]
    assert ticks(replaced := week(in_a_cell("KC")), journal) == []
    assert FreeCell.lesson(replaced, journal=journal).progress.wrong_tries == 0


def test_an_old_line_is_matched_by_its_puzzle_or_else_by_its_number(journal):
    shutil.copyfile(OLD / "journal-version-2.jsonl", journal)
    sheet = Lesson.load(OLD / "lesson-version-2.json")
    assert ticks(sheet, journal) == [1, 2]
    progress = FreeCell.lesson(sheet, journal=journal).progress
    assert (progress.step, progress.wrong_tries, progress.hints) == (3, 1, 1)
    own, puzzle, _ = sheet.steps
    assert ticks(Lesson(sheet.name, "T", [own, B, C, puzzle]), journal) == [1, 4]
    assert FreeCell.lesson("columns", journal=journal).progress.completed == 1


def test_a_puzzle_of_the_first_release_keeps_its_tick(journal):
    shutil.copyfile(OLD.parents[1] / "game" / "journal-version-1.jsonl", journal)
    assert ticks(Lesson.load(OLD / "lesson-version-1.json"), journal) == [1]
    assert ticks(puzzles(2, theme="dig", level=1, seed=1), journal) == []  # other puzzles now


@pytest.mark.parametrize("has_journal", [False, True])
def test_progress_outlasts_another_lesson_and_a_restart(journal, has_journal):
    lesson = week(A, B)
    board = FreeCell.lesson(lesson, journal=journal if has_journal else None)

    def come_back():
        if has_journal:
            return FreeCell.lesson(lesson, journal=journal)
        board.start_lesson("columns")
        board.start_lesson(lesson)
        return board

    board.play("2a")
    board.restart()
    board.move(board.hint().move)
    board.next_step()
    board.hint()
    before = board.progress
    assert (before.completed, before.wrong_tries, before.hints) == (1, 1, 2)
    board = come_back()
    assert board.progress == before
    board.play("2a")
    board = come_back()
    assert board.progress == replace(before, step=1, completed=2, finished=True)
    shown = Page(board).settle()["lesson"]
    assert (shown["outcomes"], shown["left"], shown["isReplay"]) == ("dd", 0, True)


def test_a_call_resumes_at_the_step_that_the_learner_went_back_to(journal):
    solve(lesson := week(A, B, C), journal, 1, 2)
    Page(FreeCell.lesson(lesson, journal=journal)).ask("go_to_step", step=2)
    assert [FreeCell.lesson(lesson, journal=journal).progress.step for _ in range(2)] == [2, 2]


@pytest.mark.parametrize("way", ["step", "lesson", "menu", "hidden", "closed", "killed"])
def test_the_reports_time_has_all_that_came_before_an_interruption(journal, wait, way):
    lesson = week(replace(A, max_moves=2), B)
    page = Page(board := FreeCell.lesson(lesson, journal=journal))
    wait(82)
    {
        "step": lambda: page.ask("go_to_step", step=2),
        "lesson": lambda: board.start_lesson("columns"),
        "menu": lambda: page.ask("menu", open=True),
        "hidden": lambda: page.ask("keep_clock"),
        "closed": board.close,
        "killed": lambda: board.move("2a"),
    }[way]()
    assert [row.elapsed for row in class_report(journal.parent, lesson).work] == [82, 0]
    again = FreeCell.lesson(lesson, step=1, journal=journal)
    wait(13)
    again.play("1a")
    assert [it.elapsed for it in again.attempts] == [95]
    assert [row.elapsed for row in class_report(journal.parent, lesson).work] == [95, 0]


def test_a_board_that_lies_open_gains_five_minutes_at_most_and_none_on_a_done_step(journal, wait):
    solve(lesson := week(A, B), journal, 1)
    page = Page(FreeCell.lesson(lesson, step=1, journal=journal))
    wait(60)
    page.ask("go_to_step", step=2)
    for _ in range(3):
        wait(3600)
        page.ask("keep_clock")
    assert [row.elapsed for row in class_report(journal.parent, lesson).work] == [0, 300]


def test_time_on_one_board_of_a_notebook_is_not_counted_on_the_others(journal, wait):
    course = [Lesson(name, name, [step]) for name, step in zip("abc", TASKS, strict=False)]
    pages = [Page(FreeCell.lesson(it, journal=journal)) for it in course]
    wait(40)
    pages[0].board.move("1a")
    wait(20)
    pages[1].board.move("2a")
    wait(10)
    for page in pages:
        page.ask("keep_clock")
    times = [[row.elapsed for row in class_report(journal.parent, it).work] for it in course]
    assert times == [[40], [20], []]


def test_handing_in_takes_the_time_so_far_and_leaving_the_page_then_adds_none(journal, wait):
    page = Page(FreeCell.lesson(week(A, B), journal=journal))
    wait(30)
    handed = page.ask("hand_in", name="learner")["data"]
    assert '"elapsed": 30.0' in handed["text"]
    wait(30)
    page.ask("keep_clock")
    page.ask("menu", open=True)
    assert journal.read_text() == handed["text"]


def test_a_learner_who_only_took_hints_has_a_row(journal):
    FreeCell.lesson(week(A, B), journal=journal).hint()
    report = class_report(journal.parent, week(A, B))
    assert [(row.outcome, row.hints) for row in report.work] == [("not tried", 1), ("not tried", 0)]
    assert not report.unread and "1 hint" in report._repr_html_()


def test_a_wrong_try_in_the_course_is_no_missed_puzzle(journal):
    board = FreeCell.lesson("lost-games", step=4, journal=journal)
    board.move(next(it.move for it in board.analyze().options if it.outlook == "unwinnable"))
    assert [it.outcome for it in board.attempts] == ["failed"]
    page = Page(board)
    page.ask("train")
    assert "no missed puzzles" in page.ask("choose_puzzles", choice="missed")["error"]
    for _ in range(8):
        shown = page.settle()["lesson"]
        assert (shown["text"][:7], shown["preface"]) == ("Level 1", "")
        board.skip_step()


def test_a_trap_on_the_solutions_way_is_refused_and_in_a_file_the_solution_wins(tmp_path):
    step = Step(
        Position.from_deal(1), "?", Goal.home("AC"), solution="6a 6b", traps=[("1a", "No.")]
    )
    with pytest.raises(ValueError, match="step 1: Trap 2: The solution passes where '6c' leads"):
        week(replace(step, traps=[*step.traps, ("6c", "No.")]))
    week(step).save(path := tmp_path / "week.json")
    stored = json.loads(path.read_text())
    stored["steps"][0]["traps"].append({"moves": "6a", "text": "No."})
    path.write_text(json.dumps(stored))
    assert Lesson.load(path) == week(step)


def test_without_a_solution_no_hint_leads_into_a_trap():
    step = Step(START, "?", Goal.free("JS"), max_moves=3, hint="Put K♠ in a cell.")
    first = FreeCell.lesson(week(step)).hint().move
    board = FreeCell.lesson(week(replace(step, traps=[(str(first), "No.")])))
    while board.progress.state == "trying":
        board.move(board.hint().move)
    assert [it.outcome for it in board.attempts] == ["done"]
