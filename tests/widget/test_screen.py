"""The menu, lessons, hints and results, where cells and commands meet."""

import copy
import warnings

import numpy as np
import pytest

from freecell_widget import FreeCell, Game, Goal, Lesson, NotationError, Position, Rules, Step
from tests.widget.page import Page

KINGS = Position.from_piles(["JS QS KS"], rules=Rules(cells=2, autoplay="off"))
TWO_STEPS = Lesson(
    "mine",
    "Mine",
    [Step(KINGS, "Free the queen.", Goal.free("QS")), Step(KINGS, "Win.", Goal.win())],
)
NEEDS_FINISH = Position.from_piles(["KS QS JS", "KH QH"], rules=Rules(autoplay="off"))


@pytest.fixture
def slow_searches(monkeypatch):
    """No search gets past its first slice until `finish` is called."""
    monkeypatch.setattr("freecell_widget.widget.jobs.SECONDS_AT_A_TIME", -1)

    def finish(page):
        monkeypatch.setattr("freecell_widget.widget.jobs.SECONDS_AT_A_TIME", 0.04)
        return page.settle()

    return finish


def test_a_hint_that_a_pause_overtakes_is_neither_shown_nor_counted(slow_searches):
    page = Page(FreeCell(617))
    asked = page.send("hint")
    page.ask("pause")
    slow_searches(page)
    page.ask("pause")
    assert "data" not in page.answer(asked)
    assert ("hint" in page.snapshot, page.snapshot["hints"]) == (False, 0)
    page.ask("hint")
    assert ("hint" in page.snapshot, page.snapshot["hints"]) == (True, 1)


def test_a_late_hint_leaves_the_menu_open(slow_searches):
    page = Page(FreeCell(617))
    page.send("hint")
    page.ask("menu", open=True)
    assert "menu" in slow_searches(page)


def test_a_lessons_rules_never_reach_the_players_games():
    board = FreeCell.lesson(TWO_STEPS)
    page = Page(board)
    page.ask("paste_board", text=str(Position.from_deal(1)), autoplay="off")
    assert (board.progress, board.rules) == (None, Rules(autoplay="off"))
    page.ask("new_game", level="easy")
    assert board.rules == Rules()


def test_a_lessons_rules_cannot_be_changed():
    board = FreeCell.lesson(TWO_STEPS)
    assert "cannot be changed" in Page(board).ask("allow_take_backs")["error"]
    assert board.rules == KINGS.rules


def test_an_observer_can_go_on_to_the_next_step():
    board = FreeCell.lesson(TWO_STEPS)
    board.observe(lambda _: board.progress.state == "done" and board.next_step(), "position")
    Page(board).ask("move", source="1", to="a")
    assert (board.progress.step, board.progress.state, board.position) == (2, "trying", KINGS)
    board.start_lesson(TWO_STEPS, step=1)
    board.move("1a")
    assert (board.progress.step, board.progress.state, board.position) == (2, "trying", KINGS)


def test_saving_a_deal_that_nobody_saw_warns(tmp_path):
    board = FreeCell.lesson("columns")
    with pytest.warns(UserWarning, match=r"opening of deal \d+, which nobody has seen"):
        board.save(tmp_path / "game.json")
    board.new_game(617)
    board.start_lesson("columns")
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        board.save(tmp_path / "game.json")
    assert Game.load(tmp_path / "game.json").deal == 617


def test_bringing_a_game_back_withdraws_the_time_out_of_an_untouched_deal(wait):
    board = FreeCell(617)
    board.move("83")
    board.new_game(1, time_limit=5)
    wait(6)
    Page(board).ask("bring_back")
    assert board.notation == "83"
    assert board.results == ()


@pytest.mark.parametrize("take_back", [False, True])
@pytest.mark.parametrize(("command", "key"), [("send_off", "sendOff"), ("one_click", "natural")])
def test_a_click_does_what_the_snapshot_says(take_back, command, key):
    start = Position.from_piles(
        ["KS QS", "JS KH", "QH"], ["KD"], rules=Rules(autoplay="off", take_back=take_back)
    )
    for card in ["KS", "QS", "JS", "KH", "QH", "KD", "TS", "KC"]:
        board = FreeCell(start, one_click=True)
        page = Page(board)
        foretold = page.snapshot[key].get(card)
        page.ask(command, card=card)
        assert [move.target for move in board.history] == ([foretold] if foretold else [])


def test_a_copy_of_a_game_goes_its_own_way(tmp_path):
    game, seen = Game(617, autosave=tmp_path / "a.json", journal=tmp_path / "a.jsonl"), []
    game.move("83")
    game.observe(seen.append, "position")
    files = {path: path.read_bytes() for path in tmp_path.iterdir()}
    twin = copy.copy(game)
    twin.play("53")
    twin.new_game(1)
    assert (game.notation, game.results, seen) == ("83", (), [])
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == files
    assert [result.move_count for result in twin.results] == [2]
    with pytest.raises(NotImplementedError, match="cannot be copied"):
        copy.copy(FreeCell(1))


def test_a_watched_move_counts_one_hint():
    page = Page(FreeCell(617))
    page.ask("hint")
    for played in (1, 2):
        assert page.ask("watch")["data"]["text"] == page.snapshot["hint"]["text"]
        page.ask("follow_hint")
        assert (page.snapshot["hints"], page.snapshot["played"]) == (played, played)


def test_a_second_click_on_next_step_is_no_refusal():
    board = FreeCell.lesson(TWO_STEPS)
    page = Page(board)
    page.ask("move", source="1", to="a")
    for _ in range(2):
        assert "error" not in page.ask("next_step", step=1)
    assert board.progress.step == 2


def test_in_a_lesson_rewind_and_outlook_judge_the_steps_goal():
    step = Step(Position.from_deal(617), "Free 2♠.", Goal.free("2S"), max_moves=2)
    board = FreeCell.lesson(Lesson("mine", "Mine", [step]))
    board.play("1a 1b")
    assert (Game(board.position).outlook(), board.outlook()) == ("winnable", "unwinnable")
    board.rewind()
    assert (board.notation, board.outlook()) == ("1a", "winnable")


def test_a_count_typed_after_a_move_replaces_it():
    board = FreeCell(Position.from_piles(["KS QH JS", "QS KH"], rules=Rules(autoplay="off")))
    page = Page(board)
    board.move("2a")
    page.settle()
    page.ask("move", source="1", to="3")
    assert "not 14" in page.ask("amend", source="1", to="4", count=2)["error"]
    page.ask("amend", source="1", to="3", count=2)
    assert (board.notation, board.move_count, board.can_redo) == ("2a 13v2", 2, False)


def test_leaving_a_game_that_only_needs_finish_wins_it_on_the_board_alone():
    boards = [FreeCell(NEEDS_FINISH) for _ in range(2)]
    for board in boards:
        board.move("1a")
    Page(boards[0]).ask("new_game", level="easy")
    boards[1].new_game()
    assert [board.results[0].outcome for board in boards] == ["won", "abandoned"]


def test_refusals_on_the_board_speak_to_a_player():
    board = FreeCell(617)
    board.pause()
    assert Page(board).ask("undo")["error"] == "The game is paused. Continue it first."
    with pytest.raises(Exception, match=r"resume\(\)"):
        board.undo()


def test_a_drawing_stays_until_the_cards_change():
    board = FreeCell(617)
    page = Page(board)
    board.draw(arrows=["83", ("AD", "foundation")], marks=["AS", 3], caption="<b>Look</b>")
    drawing = {
        "arrows": [["QH", "3"], ["AD", "hd"]],
        "marks": ["AS", "3"],
        "caption": "<b>Look</b>",
    }
    with pytest.raises(NotationError, match="ZZ"):
        board.draw(marks=["ZZ"])
    board.hint()
    assert page.settle()["drawing"] == drawing
    board.move("83")
    board.undo()
    assert "drawing" not in page.settle()


def test_settings_take_numpys_numbers():
    board = FreeCell(617, move_delay=np.float32(0.5), four_colors=np.True_)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        board.time_limit = np.float32(60)
    options = Page(board).snapshot["options"]
    assert (options["move_delay"], options["four_colors"], board.time_limit) == (0.5, True, 60)
    assert (type(board.move_delay), type(board.four_colors)) == (float, bool)
