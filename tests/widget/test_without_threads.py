"""Nothing on the board depends on a thread. benchmarks/answers.py times the answers."""

import json
import threading

import pytest

from freecell_widget import FreeCell
from tests.widget.page import Page

LOST_AFTER_A_LONG_SEARCH = 146692


@pytest.fixture(params=["threads", "no threads", "threads that are not heard"])
def open_page(request, monkeypatch):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    def open_on(board):
        page = Page(board)
        hear, main = board.comm.send, threading.current_thread()
        if request.param == "threads that are not heard":
            board.comm.send = lambda data, **more: (
                threading.current_thread() is main and hear(data, **more)
            )
        return page

    if request.param == "no threads":
        monkeypatch.setattr(threading.Thread, "start", refuse)
    return open_on


@pytest.mark.parametrize("search", ["hint", "nudge", "analyze", "watch", "review", "rewind"])
@pytest.mark.parametrize(
    ("command", "details"),
    [("move", {"source": "2", "to": "b"}), ("pause", {}), ("stop_search", {})],
)
def test_a_command_is_answered_in_the_middle_of_a_search(open_page, search, command, details):
    page = open_page(FreeCell(LOST_AFTER_A_LONG_SEARCH))
    page.ask("move", source="1", to="a")
    asked = page.send(search)
    assert page.go_on() and not page.answer(asked)
    assert "data" in page.answer(page.send(command, kind=search, **details))
    assert not page.go_on()
    assert page.answer(asked).keys() == {"view", "id", "after"}


def test_a_search_ends_with_its_answer(open_page):
    page = open_page(FreeCell(617, show_outlook=True))
    page.ask("hint")
    assert (page.settle()["outlook"], page.snapshot["hints"]) == ("winnable", 1)


def test_a_flood_ends_with_its_last_move(open_page):
    board = FreeCell(617)
    page = open_page(board)
    board.move("1a")
    for move in ["ab", "ba"] * 200:
        board.move(move)
    if page.snapshot["unfinished"]:
        page.go_on()
    assert page.snapshot["moveCount"] == 401


def test_no_null_goes_to_the_page():
    board = FreeCell()
    page = Page(board)
    seen = [page.snapshot]
    board.start_lesson("columns")
    for command in ["hint", "results", "moves", "review", "undo"]:
        page.ask(command)
        seen.append(page.snapshot)
    assert "null" not in json.dumps([seen, page.messages])
