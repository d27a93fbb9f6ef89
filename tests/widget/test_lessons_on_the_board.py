"""A learner's way through lessons and puzzles, and what a journal keeps of it."""

import pytest

from freecell_widget import (
    FreeCell,
    GameStateError,
    Goal,
    Journal,
    Lesson,
    Position,
    Rules,
    Step,
    lessons,
    solve,
)
from freecell_widget.course.puzzles.table import puzzle_of
from freecell_widget.course.puzzles.trainer import CLEAN_TO_RISE
from tests.widget.page import Page

KINGS = Position.from_piles(["JS QS KS", "KH"], rules=Rules(autoplay="off"))
MINE = Lesson("mine", "Mine", [Step(KINGS, "Free the queen.", Goal.free("QS"), max_moves=1)] * 3)


@pytest.fixture
def journal(tmp_path):
    return tmp_path / "ada.jsonl"


def menu_of(page):
    page.ask("menu", open=True)
    return {name: is_ticked for name, _, is_ticked in page.snapshot["menu"]["lessons"]}


def test_attempts_record_each_try_and_outlast_the_lesson(wait):
    board = FreeCell.lesson(MINE)
    wait(3)
    board.move("2a")
    board.restart()
    board.hint()
    wait(4)
    board.move("1a")
    board.next_step()
    board.skip_step()
    assert (board.progress.step, board.progress.completed) == (3, 1)
    Page(board).ask("leave_lesson")
    assert board.progress is None
    assert [(it.step, it.outcome, it.notation, it.hints, it.elapsed) for it in board.attempts] == [
        (1, "failed", "2a", 0, 3),
        (1, "done", "1a", 1, 4),
        (2, "skipped", "", 0, 0),
    ]
    assert {(it.learner, it.lesson) for it in board.attempts} == {(None, "mine")}


def test_without_a_journal_a_cell_and_the_menu_resume():
    board = FreeCell.lesson(MINE)
    page = Page(board)
    board.move("1a")
    board.start_lesson("columns")
    assert next(iter(menu_of(page))) == "mine"
    page.ask("start_lesson", name="mine")
    assert board.progress.step == 2
    board.start_lesson(MINE)
    assert (board.progress.step, board.progress.completed) == (2, 1)
    board.start_lesson(MINE, step=3)
    assert board.progress.step == 3


@pytest.mark.parametrize("step", [0, 4, "1", True])
def test_a_step_that_is_not_there_is_refused(step):
    with pytest.raises(ValueError, match="steps 1 to 3"):
        FreeCell.lesson(MINE, step=step)


def test_there_is_nothing_to_skip_outside_a_lesson():
    with pytest.raises(GameStateError, match="No lesson"):
        FreeCell(1).skip_step()


def test_a_journal_brings_back_the_place_the_ticks_and_the_settings(journal):
    board = FreeCell.lesson(MINE, journal=journal)
    board.move("1a")
    board.next_step()
    board.skip_step()
    board.start_lesson("foundations")
    while not board.progress.finished:
        board.next_step() if board.progress.state == "done" else board.move(board.hint().move)
    board.one_click, board.theme = True, "dark"
    assert Journal(journal).attempts == board.attempts
    assert {attempt.learner for attempt in board.attempts} == {"ada"}

    later = FreeCell.lesson(MINE, journal=journal)
    assert (later.progress.step, later.progress.completed, later.attempts) == (3, 1, ())
    assert (later.one_click, later.theme) == (True, "dark")
    assert [name for name, ticked in menu_of(Page(later)).items() if ticked] == ["foundations"]
    assert FreeCell(journal=journal, theme="auto").theme == "auto"


def test_the_trainer_rises_after_clean_solutions_and_a_journal_keeps_its_level(journal):
    board = FreeCell(journal=journal)
    page, seen = Page(board), set()
    page.ask("train")
    for _ in range(CLEAN_TO_RISE):
        puzzle = puzzle_of(board._screen.tutor.run.step)
        seen.add(puzzle.id)
        assert puzzle.level == 1
        board.play(puzzle.answer)
        board.next_step()
    page = Page(FreeCell(journal=journal))
    page.ask("train")
    assert page.snapshot["lesson"]["text"].startswith("Level 2")
    record = page.ask("results")["data"]["puzzles"]
    assert record["level"] == 2
    assert sum(solved for _, solved, _ in record["themes"]) == len(seen) == CLEAN_TO_RISE


def test_a_strategy_lesson_offers_puzzles_on_its_idea():
    board = FreeCell.lesson(lessons()[0])
    page = Page(board)
    assert not page.snapshot["lesson"]["hasPuzzles"]
    board.start_lesson("win-a-column")
    assert page.settle()["lesson"]["hasPuzzles"]
    page.ask("lesson_puzzles")
    assert puzzle_of(board._screen.tutor.run.step).theme == "column"


def move_by_hand(page, move):
    page.ask("move", source=str(move.cards[0]), to=move.target)


def test_results_come_from_the_journal(journal, wait):
    for seconds, rules in [(50, None), (40, None), (5, Rules(cells=7))]:
        page = Page(game := FreeCell(1, rules=rules, journal=journal))
        first, *rest = solve(game.position, effort="quick").moves
        move_by_hand(page, first)
        wait(seconds)
        for move in rest:
            move_by_hand(page, move)
    board = FreeCell(617, journal=journal)
    board.move("83")
    board.restart()
    found = Page(board).ask("results")["data"]
    assert (found["won"], found["played"], found["streak"], found["bestStreak"]) == (3, 4, 2, 2)
    assert [level.get("bestTime") for level in found["levels"]] == [None, None, 40]
    assert [game["deal"] for game in found["recent"]] == [617, 1, 1, 1]
    assert len(board.results) == 1


def test_with_both_files_a_board_opens_on_the_menu_until_there_is_a_game(journal, tmp_path):
    path = tmp_path / "game.json"
    board = FreeCell(autosave=path, journal=journal)
    page = Page(board)
    assert "menu" in page.snapshot
    page.ask("start_lesson", name="columns")
    assert not path.exists()
    page.ask("new_game", deal=617)
    again = Page(FreeCell(autosave=path, journal=journal)).snapshot
    assert ("menu" in again, again["deal"]) == (False, 617)
