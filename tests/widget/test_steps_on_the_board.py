"""A lesson's steps and their states, the trainer's choices, and the coach in a step."""

import pickle

import pytest

from freecell_widget import FreeCell, GameStateError, Goal, Lesson, Position, Step, puzzles
from freecell_widget.course.puzzles.table import puzzle_of
from freecell_widget.course.puzzles.trainer import CLEAN_TO_RISE
from tests.course.answers import answers
from tests.widget.page import Page
from tests.widget.test_lessons_on_the_board import KINGS, MINE

WON = Position.from_piles([])
PAGES = Lesson(
    "pages", "Pages", [Step(KINGS, "Look.", None), MINE.steps[0], Step(WON, "Bye.", None)]
)


@pytest.fixture
def journal(tmp_path):
    return tmp_path / "learner-1.jsonl"


def shown(page):
    return page.settle()["lesson"]


def trainer(**options):
    page = Page(FreeCell(**options))
    page.ask("train")
    return page


def puzzle_on(page):
    return puzzle_of(page.board._screen.tutor.run.step)


def solve_and_go_on(page):
    page.board.play(puzzle_on(page).answer)
    news = shown(page)["news"]
    page.board.next_step()
    return news


def test_a_page_to_read_is_done_when_the_learner_goes_on():
    board = FreeCell.lesson(PAGES)
    page = Page(board)
    board.move("2a")
    assert (shown(page)["isToRead"], board.progress.state, board.attempts) == (True, "trying", ())
    assert (board.hint().move, board.hint().text[:30]) == (None, "This step has nothing to solve")
    board.next_step()
    board.move("1a")
    board.next_step()
    assert not board.progress.finished
    board.next_step()
    assert (board.progress.step, board.progress.state, board.progress.finished) == (3, "done", True)
    assert [it.outcome for it in board.attempts] == ["done"] * 3
    with pytest.raises(GameStateError, match="last step"):
        board.next_step()


def test_the_steps_show_how_each_went_and_the_learner_goes_to_any():
    board = FreeCell.lesson(Lesson("five", "Five", [PAGES.steps[0], *MINE.steps, MINE.steps[0]]))
    page = Page(board)
    page.ask("go_to_step", step=4)
    board.move("2a")
    page.ask("go_to_step", step=2)
    board.skip_step()
    board.move("1a")
    assert shown(page)["outcomes"] == "dsdfo"
    assert [it.step for it in board.attempts] == [1, 4, 2, 3]


@pytest.mark.parametrize(("solves", "resumed"), [(False, 2), (True, 3)])
def test_the_menu_and_a_call_resume_at_the_step_that_was_left(journal, solves, resumed):
    board = FreeCell.lesson("columns", step=2, journal=journal)
    if solves:
        board.play("12 12 1h")
    board.close()
    page = Page(FreeCell(journal=journal))
    page.ask("start_lesson", name="columns")
    assert shown(page)["step"] == resumed
    assert FreeCell.lesson("columns", journal=journal).progress.step == resumed


def test_a_lesson_that_has_lost_the_step_that_was_left_resumes_at_its_first(journal):
    FreeCell.lesson(MINE, step=3, journal=journal).close()
    page = Page(FreeCell(journal=journal, lessons=[Lesson("mine", "Mine", MINE.steps[:2])]))
    page.ask("start_lesson", name="mine")
    assert shown(page)["step"] == 1


def test_while_a_move_is_judged_the_last_verdict_gives_way():
    page = Page(FreeCell.lesson("lost-games", step=4))
    page.ask("move", source="1", to="6")
    assert "nothing is decided" in shown(page)["verdict"]
    heard, publish = [], page.board.comm.send

    def listen(data, **options):
        publish(data, **options)
        heard.append(page.snapshot["lesson"])

    page.board.comm.send = listen
    page.ask("move", source="3", to="d")
    assert shown(page)["state"] == "done"
    assert (heard[0]["verdict"], heard[0]["isThinking"]) == ("Thinking about that move…", True)
    assert not any("nothing is decided" in it["verdict"] for it in heard)
    page.ask("undo")
    assert shown(page)["state"] == "trying"


def test_analyze_judges_the_steps_goal_on_the_board_and_in_python():
    sheet = puzzles(1, theme="dig", level=2, seed=1)
    board, (step,) = FreeCell.lesson(sheet), sheet.steps
    right = {it[0].after.key for it in answers(step.position, step.goal, step.max_moves)}
    found = Page(board).ask("analyze")["data"]
    assert found["headline"] == "Of 10 moves, 1 leads to the goal and 9 fail the step."
    assert found["plan"] == []
    for option in found["options"]:
        end = step.position.after(option["move"])
        leads_there = end.key in right
        assert option["byGoal"]
        assert option["outlook"] == ("winnable" if leads_there else "unwinnable")
        assert ("leads to the goal" if leads_there else "fails this step") in option["text"]
        assert found["outlooks"][option["mark"]["cards"][0]][option["move"][1]] == option["outlook"]
        for move in option["line"].split():
            end = end.after(move)
        assert step.goal(end) == leads_there
    assert Page(board).ask("explain", move=option["move"])["data"] == option
    analysis = pickle.loads(pickle.dumps(board.analyze()))
    assert str(analysis).startswith(found["headline"])
    assert "keeps the win" not in analysis._repr_html_()
    for option in (*analysis.options, board.explain(found["options"][-1]["move"])):
        end = step.position.after(option.move)
        for move in option.line:
            end = end.after(move)
        leads_there = step.position.after(option.move).key in right
        assert (option.outlook == "winnable", step.goal(end)) == (leads_there, leads_there)
        board.move(option.move)
        assert board.outlook() == option.outlook
        board.restart()
    board.play(step.solution)
    assert "keep" in str(board.analyze()).splitlines()[0]


def test_analyze_says_when_a_goal_is_reached_and_when_its_search_ran_out(monkeypatch):
    monkeypatch.setattr("freecell_widget.course.judging.advice.OPTION_BUDGET", 0)
    steps = [MINE.steps[0], Step(Position.from_deal(1), "Never.", lambda position: False)]
    board = FreeCell.lesson(Lesson("two", "Two", steps))
    assert board.explain("1a").text == "Moving K♠ to a free cell reaches the goal."
    board.skip_step()
    assert all("may or may not lead to the goal" in it.text for it in board.analyze().options)


@pytest.mark.parametrize("has_journal", [False, True])
def test_running_the_cell_again_gives_the_same_puzzle(journal, has_journal):
    options = {"journal": journal} if has_journal else {}
    assert len({puzzle_on(trainer(**options)) for _ in range(3)}) == 1


def test_a_puzzle_of_a_chosen_theme_is_still_there_after_a_restart_until_it_is_solved(journal):
    page = trainer(journal=journal)
    page.ask("choose_puzzles", choice="escape")
    assert (puzzle_on(page).theme, shown(page)["step"], page.board.attempts) == ("escape", 1, ())
    again = trainer(journal=journal)
    assert puzzle_on(again) == puzzle_on(page)
    again.board.play(puzzle_on(again).answer)
    assert puzzle_on(trainer(journal=journal)) != puzzle_on(page)


def test_solving_a_puzzle_again_is_told_as_a_repeat_and_moves_no_level():
    page = trainer()
    assert shown(page)["preface"] == ""
    solve_and_go_on(page)
    solve_and_go_on(page)
    page.ask("go_to_step", step=1)
    for _ in range(2):
        assert "is a repeat" in shown(page)["preface"]
        assert solve_and_go_on(page) == ""
    assert (shown(page)["step"], puzzle_on(page).level) == (3, 1)


def test_the_trainer_says_when_the_level_changes():
    page = trainer()
    news = [solve_and_go_on(page) for _ in range(CLEAN_TO_RISE)]
    assert (news, shown(page)["news"]) == (["", "", "You are up to level 2."], "")
    page.board.skip_step()
    page.board.skip_step()
    assert (shown(page)["news"][-18:], puzzle_on(page).level) == ("ou are at level 1.", 1)
    assert solve_and_go_on(page) == ""


def test_the_trainer_keeps_to_missed_puzzles_until_none_is_left():
    page = trainer()
    assert "no missed puzzles" in page.ask("choose_puzzles", choice="missed")["error"]
    assert "whose choice is" in page.ask("choose_puzzles", choice="mate")["error"]
    missed = puzzle_on(page)
    page.board.skip_step()
    page.ask("choose_puzzles", choice="missed")
    assert (puzzle_on(page), shown(page)["choice"]) == (missed, "missed")
    solve_and_go_on(page)
    assert shown(page)["preface"].startswith("No missed puzzle is left")
    assert shown(page)["choice"] == "all"


def test_the_puzzles_after_a_lesson_do_not_begin_a_learners_first_with_an_escape():
    page = Page(FreeCell.lesson("cell-loans"))
    for theme in ("dig", "escape"):
        page.settle()
        page.ask("lesson_puzzles")
        assert puzzle_on(page).theme == theme
        solve_and_go_on(page)
        page.board.start_lesson("cell-loans")


def test_practice_hides_its_answer_covers_a_loss_that_was_undone_and_ends_in_the_game():
    board = FreeCell(1)
    board.play("6a 6b 4b 4c 4d")
    board.rewind()
    page = Page(board)
    assert page.ask("review")["data"]["hasMistakes"]
    page.ask("practise")
    snapshot = page.settle()
    assert (snapshot["lesson"]["kind"], snapshot["lesson"]["verdict"]) == ("practice", "")
    assert not any(snapshot["drawing"].values())
    assert not set(snapshot["lesson"]["text"]) & set("♣♦♥♠")
    assert board._screen.tutor.run.lesson.steps[0].goal == Goal.escape(board.position)
    page.ask("leave_lesson")
    assert ("menu" in page.snapshot, board.notation) == (False, "6a 6b 4b 4c")
