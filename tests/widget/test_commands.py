"""The board's Python side, spoken to as the page speaks to it."""

import json
import threading
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from freecell_widget import FreeCell, Game, GameStateError, Goal, Lesson, Position, Rules, Step
from freecell_widget.widget.contract import COMMANDS
from tests.widget.page import Page, eventually


def our_threads():
    return [thread for thread in threading.enumerate() if thread.name.startswith("freecell")]


@pytest.mark.parametrize("content", [None, "move", [], {}, {"type": "undo"}, {"view": 1, "id": 1}])
def test_what_is_no_command_is_answered(content):
    page = Page(FreeCell(617))
    page.deliver({"method": "custom", "content": content})
    assert "no command" in page.messages[0]["error"]


junk = st.none() | st.booleans() | st.integers() | st.text(max_size=3) | st.just([]) | st.just({})
FIELDS = (
    "source to count card played rules deal level limit open name value form text autoplay kind "
    "at step place move moves before"
)


@settings(max_examples=300)
@given(
    st.sampled_from([*COMMANDS, "explode"]),
    st.dictionaries(st.sampled_from([*FIELDS.split(), "seen"]), junk, max_size=4),
)
def test_a_malformed_command_gets_a_clear_error_and_changes_nothing(command, details):
    board = FreeCell(Position.from_piles(["JS QS KS"], rules=Rules(autoplay="off")))
    board.move("1a")
    answer = Page(board).ask(command, **details)
    if "error" in answer:
        assert "Error:" not in answer["error"]
        assert (board.notation, board.move_count, board.status) == ("1a", 1, "playing")
    board.close()


def test_the_page_cannot_write_state():
    board = FreeCell(617)
    page = Page(board)
    page.deliver({"method": "update", "state": {"_snapshot": {}, "move_count": 9, "theme": "dark"}})
    assert (board.move_count, board.theme) == (0, "auto")
    assert board.get_state()["_snapshot"]["deal"] == 617


def test_fast_input_is_never_stale_but_missing_a_change_is():
    board = FreeCell(617)
    page, other = Page(board), Page(board, "other")
    seen = page.snapshot["version"]
    for source, to in ["83", "53", "6a"]:
        assert "data" in page.ask("move", source=source, to=to, seen=seen)
    assert "changed the game" in other.ask("undo", seen=seen)["error"]
    seen = page.snapshot["version"]
    board.move("6b")
    assert "changed the game" in page.ask("undo", seen=seen)["error"]
    assert board.notation == "83 53 6a 6b"


def test_a_flood_is_throttled_and_ends_in_a_small_true_snapshot():
    board = FreeCell(617)
    page = Page(board)
    board.move("1a")
    began = time.monotonic()
    for move in ["ab", "ba"] * 2500:
        board.move(move)
    eventually(lambda: page.snapshot["moveCount"] == 5001)
    assert page.writes <= (time.monotonic() - began) * 30 + 3
    page.ask("menu", open=True)
    assert len(json.dumps(page.snapshot)) < 8000


def test_the_menu_opens_only_without_a_game_and_stops_the_clock():
    assert Page(FreeCell(theme="dark")).snapshot["menu"]["canReturn"] is False
    board = FreeCell(617, time_limit=600)
    page = Page(board)
    assert "menu" not in page.snapshot
    page.ask("menu", open=True)
    stopped_at = board.elapsed
    time.sleep(0.02)
    assert board.elapsed == stopped_at
    board.hint()
    eventually(lambda: "hint" in page.snapshot and "menu" not in page.snapshot)
    assert board.elapsed > stopped_at


def test_take_backs_are_allowed_for_this_game_only():
    board = FreeCell(5)
    board.move("53")
    page = Page(board)
    assert page.ask("move", source="AD", to="a")["reason"] == "take_back_off"
    page.ask("allow_take_backs")
    page.ask("move", source="AD", to="a")
    assert (board.notation, board.start.rules.take_back) == ("53 hda", True)
    board.new_game(6)
    assert not board.rules.take_back


def test_a_replaced_game_comes_back_without_a_loss_on_record():
    board = FreeCell(617)
    board.play("83 53")
    page = Page(board)
    page.ask("new_game", level="easy")
    page.ask("new_game", level="hard")
    assert len(board.results) == 1
    page.ask("bring_back")
    assert (board.deal, board.notation, board.results) == (617, "83 53", ())


@pytest.mark.parametrize("start", [617, Position.from_deal(617)])
@pytest.mark.parametrize("rules", [None, Rules(cells=5)])
def test_copied_python_replays_the_game(start, rules):
    board = FreeCell(start, rules=rules)
    board.play("83 53 6a" + " ab ba" * 30)
    names = {}
    exec(Page(board).ask("copy", form="python")["data"]["text"], names)
    assert (names["game"].position, names["game"].history) == (board.position, board.history)


def test_a_slow_outlook_blocks_no_move_and_stops_with_the_board():
    board = FreeCell(11982, show_outlook=True)
    page = Page(board)
    assert page.snapshot["outlook"] == "searching"
    board.new_game(1)
    assert page.settle()["outlook"] == "winnable"
    board.new_game(146692)
    assert page.go_on()
    board.close()
    assert not board._screen.jobs and our_threads() == []
    board.move("1a")
    assert not board._screen.jobs and our_threads() == []


def test_a_lesson_sets_the_game_aside_and_reports_progress(tmp_path):
    position = Position.from_piles(["JS QS KS"], rules=Rules(autoplay="off"))
    steps = [
        Step(position, "Free the queen.", Goal.free("QS"), max_moves=1),
        Step(position, "Empty column 1.", lambda now: not now.pile(1)),
    ]
    board = FreeCell(617, autosave=tmp_path / "game.json")
    board.move("83")
    board.start_lesson(Lesson("mine", "Mine", steps))
    with pytest.raises(GameStateError, match="not been reached"):
        board.next_step()
    board.move("1a")
    assert (board.progress.state, board.progress.completed) == ("done", 1)
    board.next_step()
    while board.progress.state != "done":
        board.move(board.hint().move)
    assert (board.progress.step, board.progress.finished, board.progress.hints) == (2, True, 3)
    assert Game.load(tmp_path / "game.json").notation == "83"
    Page(board).ask("leave_lesson")
    assert (board.progress, board.notation, board.results) == (None, "83", ())


@pytest.mark.parametrize(
    "option",
    [{"theme": "blue"}, {"one_click": "x"}, {"move_delay": -1}, {"move_delay": float("nan")}],
)
def test_a_bad_option_is_refused_before_anything_is_written(option, tmp_path):
    with pytest.raises(ValueError, match=next(iter(option))):
        FreeCell(1, autosave=tmp_path / "game.json", **option)
    assert list(tmp_path.iterdir()) == []


def test_the_display_has_a_picture_and_text_unless_paused():
    board = FreeCell(617)
    data, _ = board._repr_mimebundle_()
    assert ": 7D TD TH KD 4C 4S JD" in data["text/plain"]
    assert data["text/html"].count("10♥") == 1
    board.pause()
    assert "7D" not in str(board._repr_mimebundle_()[0]["text/plain"])
    assert "♥" not in str(board._repr_mimebundle_()[0])


def test_the_menu_marks_a_finished_lesson_and_goes_back_to_one_under_way():
    board = FreeCell.lesson("foundations")
    page = Page(board)
    while not board.progress.finished:
        step = board.progress.step + (board.progress.state == "done")
        page.ask("menu", open=True)
        assert not any(finished for *_, finished in page.snapshot["menu"]["lessons"])
        page.ask("start_lesson", name="foundations")
        assert (board.progress.step, page.snapshot.get("menu")) == (step, None)
        board.move(board.hint().move)
    page.ask("leave_lesson")
    marked = [name for name, _, finished in page.snapshot["menu"]["lessons"] if finished]
    assert marked == ["foundations"]
