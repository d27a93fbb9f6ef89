"""A commit only reads the game, and a move passes through the channel once."""

from unittest.mock import patch

import pytest

from freecell_widget import FreeCell, lessons
from freecell_widget.widget.link.channel import Channel
from tests.widget.page import Page


def test_a_listener_that_changes_the_game_is_refused(capsys):
    board = FreeCell(617)
    board._session.changes.listeners.append(board.pause)
    board.move("83")
    assert board.status == "playing"
    assert "A listener may not change the game" in capsys.readouterr().err


def test_the_menu_a_lesson_and_a_new_game_are_arranged_before_any_listener_looks(capsys):
    board, seen = FreeCell(), []
    screen = board._screen
    board._session.changes.listeners.insert(
        0,
        lambda: seen.append(
            (bool(screen.stack.covers), bool(screen.tutor.run), screen.session.round.set_aside)
        ),
    )
    board.start_lesson(lessons()[0])
    board.new_game(617)
    Page(board).ask("menu", open=True)
    board.move("83")
    in_game = (False, False, False)
    assert seen == [(False, True, True), in_game, (True, False, True), in_game]
    assert not capsys.readouterr().err


@pytest.mark.parametrize(("to", "answers"), [("3", 0), ("1", 1)])
def test_a_move_is_published_once_and_answered_only_if_refused(to, answers):
    page = Page(FreeCell(617))
    with patch.object(Channel, "answer") as answer:
        page.send("move", source="8", to=to, reply=False)
    assert (page.writes, answer.call_count) == (1, answers)


def test_a_review_ends_with_its_game():
    page = Page(board := FreeCell(1))
    board.play("6a 6b 4b 4c 4d")
    page.settle()
    assert page.ask("review")["data"]["hasMistakes"]
    board.new_game(617)
    assert "review" in page.ask("practise", seen=99)["error"]
    assert board.progress is None
