"""The Moves panel's commands: the tree, going to any move, keeping lines and writing a study."""

import json

import pytest

from freecell_widget import FreeCell, Position, Rules, Study, solve
from freecell_widget.play.authoring.chapters import at_chapter
from tests.study.test_text import TEXT
from tests.widget.page import Page


@pytest.fixture
def board():
    board = FreeCell(1)
    yield board
    board.close()


def listed(page):
    return page.ask("moves")["data"]


def id_of(page, words):
    return next(row["id"] for row in listed(page)["rows"] if row["words"] == words)


def edit(page, command, **details):
    moves = listed(page)
    return page.ask(command, **{"game": moves["game"], "move": moves["current"], **details})


def test_going_to_a_side_line_counts_its_steps_and_leaves_the_list_as_it_is(board, tmp_path):
    page = Page(board)
    board.play("6a 6b 4b 4c")
    board.undo(3)
    assert not page.settle()["hasForked"]
    board.play("1b 2c")
    assert page.settle()["hasForked"]
    rows = listed(page)["rows"]
    assert [(row["words"], row.get("depth", 0)) for row in rows] == [
        ("Start", 0),
        ("3♦ to cell a", 0),
        ("6♠ to cell b", 0),
        ("2♣ to cell b", 1),
        ("6♥ to cell b", 1),
        ("Q♠ to cell c", 1),
        ("9♣ to cell c", 0),
    ]
    page.ask("go_to", move=id_of(page, "6♥ to cell b"))
    assert (board.notation, board.move_count, board.can_redo) == ("6a 6b 4b", 9 + 2 + 2, True)
    assert (listed(page)["rows"], listed(page)["isSideLine"]) == (rows, True)
    assert board.study.lines == ("6a 6b 4b 4c", "6a 1b 2c")
    board.save(path := tmp_path / "game.json")
    assert json.loads(path.read_text())["undos"] == 3 + 2
    page.ask("promote")
    assert not listed(page)["isSideLine"]
    page.ask("go_to", move=id_of(page, "6♠ to cell b"))
    deleting = {"game": listed(page)["game"], "move": listed(page)["current"]}
    page.ask("delete_move", **deleting)
    assert "no longer" in page.ask("delete_move", **deleting)["error"]
    assert "no longer" in page.ask("go_to", move=deleting["move"])["error"]
    assert (board.notation, board.study.lines) == ("6a", ("6a 6b 4b 4c",))


def test_a_count_typed_after_a_move_leaves_no_side_line():
    board = FreeCell(Position.from_piles(["KS QH JS", "JH KH QS"], rules=Rules(autoplay="off")))
    page = Page(board)
    page.ask("move", source="1", to="3")
    page.ask("amend", source="1", to="3", count=2)
    assert board.study.lines == ("13v2",)


def test_a_study_is_written_on_the_board(board):
    page = Page(board)
    page.ask("promote")
    edit(page, "set_title", text="The last cell ")
    for places in ("AC", "6", "a♠", "6"):
        edit(page, "draw", places=places)
    at_the_start = listed(page)["current"]
    board.play("6a 6b 4b 4c")
    version = page.settle()["version"]
    edit(page, "annotate", move=at_the_start, text="Two aces lie in column 6.")
    edit(page, "annotate", text="One cell is left. What now?")
    edit(page, "annotate", ask=True)
    assert page.settle()["version"] == version  # so nothing that is about the cards starts again
    board.move("24")
    edit(page, "annotate", glyph="!", text="It needs no cell.")
    edit(page, "draw", places="8C, d")
    drawing = {"arrows": [["8C", "d"]], "marks": [], "caption": "It needs no cell."}
    assert page.settle()["drawing"] == drawing
    for places, cause in [("", "Name one card"), ("XX", "not a card"), ("8C 8C", "ends where")]:
        assert cause in edit(page, "draw", places=places)["error"]
    assert "glyph" in edit(page, "annotate", move=at_the_start, glyph="!")["error"]
    board.move("7d")
    board.undo(2)
    board.move("4d")
    edit(page, "annotate", glyph="?", text="No card can move.")
    assert page.ask("copy", form="study")["data"]["text"] == TEXT
    assert "no longer" in page.ask("annotate", game="unknown", move=0, text="Late")["error"]


@pytest.mark.parametrize("command", ["paste_moves", "paste_board"])
def test_paste_opens_a_study(command):
    board = FreeCell(2)
    page = Page(board)
    board.move("1a")
    page.settle()
    refusal = page.ask(command, text=TEXT.replace("7d", "7a"), autoplay="off")["error"]
    assert (refusal.startswith("Line 7, move 6"), board.deal) == (True, 2)
    assert page.ask(command, text=TEXT, autoplay="off")["data"]["isStudy"]
    assert (board.study, page.settle()["canBringBack"]) == (Study.parse(TEXT), True)


def given(board, tmp_path):
    board.save(path := tmp_path / "game.json")
    return json.loads(path.read_text())["given"]


def test_a_line_of_the_coachs_is_kept_as_given(board, tmp_path):
    page = Page(board)
    board.play("6a 6b 4b 4c 4d")
    page.settle()
    for _ in range(2):
        page.ask("keep_line", before="6a 6b 4b 4c", moves="24 7d")
    assert board.study.lines == ("6a 6b 4b 4c 4d", "6a 6b 4b 4c 24 7d")
    assert (board.notation, board.move_count) == ("6a 6b 4b 4c 4d", 5)
    assert (given(board, tmp_path), page.settle()["hints"]) == ("6 7", 1)
    board.restart()
    page.settle()
    page.ask("keep_line", moves="1a 2b")
    board.redo(2)
    assert (board.notation, given(board, tmp_path)) == ("1a 2b", "1 2")


def test_a_pasted_solution_is_given_and_only_gestures_are_by_hand(board, tmp_path):
    page = Page(board)
    moves = solve(1, effort="quick").moves
    page.ask("move", source=moves[0].source, to=moves[0].target)
    assert board._play.round.by_hand
    page.ask("paste_moves", text="#1\n" + " ".join(map(str, moves)), autoplay="safe")
    board.redo(len(moves) - 1)
    assert given(board, tmp_path).split() == [str(n) for n in range(2, len(moves) + 1)]
    assert (board.status, board._play.round.by_hand) == ("won", False)


def test_a_large_tree_sends_only_the_rows_nearby(board):
    page = Page(board)
    board.play("1a" + " ab ba" * 500)
    board.undo(500)
    moves = listed(page)
    assert (len(moves["rows"]), moves["earlier"], moves["later"]) == (301, 351, 350)
    assert moves["rows"][150]["number"] == 501
    assert moves["rows"][-1]["goesOn"] == {"next": 652, "last": 1001}
    seen = set()
    for around in (-5, *range(150, 1100, 150), 10**9):
        seen.update(row["id"] for row in page.ask("moves", around=around)["data"]["rows"])
    assert seen == set(range(1002))


def test_the_words_before_a_side_line_are_shown_and_can_be_changed(board):
    page = Page(board)
    board.new_game(Study.parse('[Deal "1"] 6a ({Or dig. [%arrow 5a] [%mark AD]} 5a {Slow.})'))
    assert "intro" not in listed(page)
    assert "no longer begins" in edit(page, "introduce", text="Lost?")["error"]
    board.move("5a")
    assert page.settle()["drawing"]["caption"] == "Or dig. Slow."
    edit(page, "introduce", was="Or dig.", text="Or dig here. ")
    edit(page, "introduce", places="6C a")
    assert listed(page)["intro"]["text"] == "Or dig here."
    assert str(board.study).endswith("6a ({Or dig here. [%mark AD]} 5a {Slow.})\n")


def test_first_forward_and_last_follow_the_list(board):
    page = Page(board)
    board.play("6a 1b 2c")
    board.undo(2)
    board.play("6b 4b")
    board.undo(3)
    board.move("6a")
    assert (page.settle()["canGoForward"], listed(page)["total"]) == (True, 3)
    page.ask("go_to", move=listed(page)["end"])
    assert board.notation == "6a 6b 4b"
    page.ask("go_to", move=id_of(page, "6♠ to cell b"))
    page.ask("fix_main_line")
    assert (listed(page)["isSideLine"], board.study.lines[0]) == (True, "6a 6b 4b")
    page.ask("go_to", move=0)
    assert not listed(page)["isSideLine"]
    page.ask("forward")
    page.ask("forward")
    assert board.notation == "6a 6b"


def test_forward_follows_a_pasted_solution_beside_the_main_line(board):
    page = Page(board)
    board.new_game(Study.parse('[Deal "1"] 6a 6b'))
    page.settle()
    page.ask("paste_moves", text="6a 1b", autoplay="safe")
    page.ask("forward")
    page.ask("forward")
    assert board.notation == "6a 1b"


def test_last_in_a_pasted_study_wins_no_game(board):
    page = Page(board)
    moves = " ".join(map(str, solve(1, effort="quick").moves))
    page.ask("paste_moves", text=f'[Deal "1"] {moves}', autoplay="safe")
    page.ask("go_to", move=listed(page)["end"])
    assert (board.status, board.results) == ("won", ())
    assert page.settle()["isInTheStudy"]


def test_a_question_goes_but_for_its_hint_and_late_words_reach_their_chapter(board):
    page = Page(board)
    board.new_game(Study.parse('[Deal "1"] {A. [%ask home AC] [%hint B.]} 6a [Deal "2"]'))
    edit(page, "annotate", ask=False)
    left = listed(page)["game"]
    board._play.change_chapters(lambda current: at_chapter(current, 1))
    page.ask("annotate", game=left, move=1, text="Late.")
    expected = Study.parse('[Deal "1"] {A. [%hint B.]} 6a {Late.} [Deal "2"]')
    assert (board.study, board.deal) == (expected, 2)
