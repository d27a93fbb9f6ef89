import pytest

from freecell_widget import FreeCell, Position
from tests.widget.page import Page


def paste(board, text, command="paste_moves"):
    return Page(board).ask(command, text=text, autoplay="safe")


@pytest.fixture
def board():
    board = FreeCell(617)
    board.play("83 53")
    return board


def test_a_copied_game_pastes_onto_another_board():
    board, other = FreeCell(617), FreeCell(1)
    board.play("83 53 6a")
    text = Page(board).ask("copy", form="game")["data"]["text"]
    Page(other).ask("paste_moves", text=text, autoplay="safe")
    other.redo(3)
    assert (other.deal, other.position) == (617, board.position)


@pytest.mark.parametrize("text", ["6a 6b", "83 53 6a 6b", "#617\n83 53 6a 6b"])
def test_moves_that_go_on_from_here_keep_the_game(board, text):
    assert "2 moves to step through, from here" in paste(board, text)["data"]["text"]
    board.redo(2)
    assert (board.notation, board.move_count, board.results) == ("83 53 6a 6b", 4, ())


def test_another_line_starts_again_and_the_game_can_come_back(board):
    assert "from the start" in paste(board, "#617\n1a 2b 3c")["data"]["text"]
    assert (board.notation, board.can_redo) == ("", True)
    Page(board).ask("bring_back")
    assert (board.notation, board.results) == ("83 53", ())


def test_a_paused_game_is_left_alone(board):
    board.pause()
    assert "paused" in paste(board, "1b")["error"]
    assert (board.notation, board.status, board.results) == ("83 53", "paused", ())


def test_a_lesson_and_the_game_behind_it_are_left_alone(board):
    board.start_lesson("columns")
    assert "Leave the lesson" in paste(board, "14")["error"]
    Page(board).ask("leave_lesson")
    assert (board.notation, board.results) == ("83 53", ())


def test_the_wrong_button_points_to_the_right_one(board):
    assert "Press Load board" in paste(board, str(Position.from_deal(1)))["error"]
    assert "Press Load solution" in paste(board, "#1\n3a 32", "paste_board")["error"]
    assert "missing" in paste(board, "AS KD", "paste_board")["error"]
    assert board.notation == "83 53"
