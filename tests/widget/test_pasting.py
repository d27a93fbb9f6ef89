import pytest

from freecell_widget import FreeCell, Position, Rules
from tests.support import fc_solve, needs_fc_solve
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


@needs_fc_solve
@pytest.mark.parametrize("chosen", ["safe", "off"])
@pytest.mark.parametrize("autoplay", ["safe", "all", "off"])
def test_fc_solves_answer_to_a_copied_position_is_queued_from_here(autoplay, chosen):
    board = FreeCell(617, rules=Rules(autoplay=autoplay))
    board.play("83 53")
    page, here = Page(board), board.position
    copied = page.ask("copy", form="position")["data"]["text"]
    answer = fc_solve(Position.parse(copied), "-m", "-snx")
    assert "from here" in page.ask("paste_moves", text=answer, autoplay=chosen)["data"]["text"]
    assert board.position.columns == here.columns
    assert autoplay == "all" or (board.notation, board.results) == ("83 53", ())
    while board.can_redo:
        board.redo()
    assert (board.status, board.results[-1].hints) == ("won", 1)


def test_the_autoplay_that_was_chosen_does_not_stick(board):
    page = Page(board)
    page.ask("paste_moves", text="#1 3a", autoplay="off")
    assert board.rules.autoplay == "off"
    page.ask("new_game", level="easy")
    assert board.rules == Rules()


@needs_fc_solve
def test_a_refusal_names_the_boards_own_controls():
    board = FreeCell(617)
    error = paste(board, fc_solve(board.position, "-m", "-snx"))["error"]
    assert "Autoplay set to Off" in error and "Rules(" not in error
    roomy = Position.from_deal(1, rules=Rules(cells=5))
    for move in ["1a", "2b", "3c", "4d", "5e"]:
        roomy = roomy.after(move)
    assert "Rules(" not in paste(board, str(roomy), "paste_board")["error"]


def test_a_small_board_points_to_the_set_up_and_only_a_program_hears_of_python(board):
    error = paste(board, ": AS KD\n: 5H", "paste_board")["error"]
    assert "Set up a position" in error and "from_piles" not in error
    error = paste(board, '[Position ": AS KD / : 5H"]', "paste_board")["error"]
    assert "Set up a position" in error and "from_piles" not in error
    with pytest.raises(ValueError, match="from_piles"):
        Position.parse(": AS KD\n: 5H")


@pytest.mark.parametrize(
    ("text", "fault"),
    [('[Deal "1"]\n{😀} 6a 6a 6b', "6a"), ("Freecells: AS\n: KD XX\n: 5H", ": KD XX")],
)
def test_a_refusal_says_where_the_fault_lies(board, text, fault):
    start, end = paste(board, text, "paste_board")["span"]
    assert (start, text[start:end]) == (text.rindex(fault), fault)
