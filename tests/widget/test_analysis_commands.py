"""Analyses, nudges and reviews, as a cell and as the page ask for them."""

import pytest

from freecell_widget import FreeCell, Game, GameStateError, IllegalMoveError, Position
from freecell_widget.coach import options
from freecell_widget.engine.display.packing import describe_piles
from freecell_widget.solver.slices import at_once
from freecell_widget.widget.jobs import Job
from tests.widget.page import Page

# On this deal a fourth card in the cells loses, and each proof is short.
TIGHT_DEAL = 10


@pytest.fixture
def board():
    board = FreeCell(TIGHT_DEAL)
    board.play("1a 1b 1c")
    return board


def hints_taken(game):
    game.restart()
    return game.results[-1].hints


def test_analyze_and_explain_count_one_hint_together_and_make_no_move():
    game = Game(1)
    game.move("1a")
    option = game.analyze().options[0]
    assert game.explain(str(option.move)).outlook == option.outlook == "winnable"
    with pytest.raises(IllegalMoveError):
        game.explain("12")
    game.pause()
    with pytest.raises(GameStateError, match="paused"):
        game.analyze()
    assert (game.notation, hints_taken(game)) == ("1a", 1)


def test_an_analysis_counts_once_however_much_news_it_sends(board):
    page = Page(board)
    found = page.ask("analyze")["data"]
    assert page.snapshot["hints"] == 1
    by_key = {board.position.after(it["move"]).key: it["outlook"] for it in found["options"]}
    assert {"winnable", "unwinnable"} <= set(by_key.values())
    for move in board.position.legal_moves():
        signed = found["outlooks"].get(str(move.cards[0]), {}).get(move.target)
        assert signed == by_key.get(board.position.after(move).key)


def test_a_nudge_counts_as_a_hint_and_shows_no_move(board):
    page = Page(board)
    nudge = page.ask("nudge")["data"]
    assert ("hint" in page.snapshot, page.snapshot["hints"]) == (False, 1)
    assert nudge["marks"] and nudge["text"].startswith(board.hint().aim)


def test_the_snapshot_keeps_a_nudge_until_it_is_given_up():
    page = Page(FreeCell(617))
    nudge = page.ask("nudge")["data"]
    assert page.snapshot["nudge"] == nudge
    page.ask("move", source="8", to="3")
    assert page.snapshot["nudge"] == {"text": "The aim: Dig out A♥ in column 8.", "marks": ["AH"]}
    page.ask("give_up_nudge")
    assert "nudge" not in page.snapshot


def test_an_open_analysis_goes_on_behind_other_searches(board, monkeypatch):
    monkeypatch.setattr(options, "SEARCH_BUDGET", 0)
    assert "unknown" in [option.outlook for option in Game(board.position).analyze().options]
    found = Page(board).ask("analyze")["data"]
    assert "unknown" not in [option["outlook"] for option in found["options"]]
    assert hints_taken(board) == 1
    jobs, ended = board._screen.jobs, []
    for kind in ("outlook", "analyze"):
        jobs.start(kind, Job(at_once(kind), ended.append, ended.append))
    jobs.give_way("analyze")
    while jobs:
        jobs.run_a_while()
    assert ended == ["outlook", "analyze"]


def test_a_hint_the_outlook_and_a_review_give_one_explanation_of_a_loss(board):
    board.move("1d")
    board.show_outlook = True
    verdict, obstacle = Page(board).settle()["loss"].split(". ", 1)
    assert "cannot be won" in verdict
    assert obstacle in board.hint().text and obstacle in str(board.review())


def test_a_notes_line_can_be_seen_and_played_from_after_the_game_has_left_it(board):
    board.move("1d")
    page = Page(board)
    review = page.ask("review")["data"]
    (loss,) = [note for note in review["notes"] if note["kind"] == "loss"]
    before = " ".join(review["moves"].split()[: loss["number"] - 1])
    board.undo(4)
    board.move("2a")
    page.settle()
    line = page.ask("line", before=before, moves=loss["line"])["data"]
    assert (board.notation, len(line["steps"])) == ("2a", len(loss["line"].split()))
    page.ask("play_from", before=before)
    assert (board.notation, describe_piles(board.position)) == ("1a 1b 1c", line["piles"])
    board.play(loss["line"])
    assert board.status == "won"


def test_playing_on_from_a_note_keeps_what_can_be_redone(board):
    Page(board).ask("play_from", before="1a")
    board.redo(2)
    assert board.position == Position.from_deal(TIGHT_DEAL).after("1a").after("1b").after("1c")


def test_a_review_marks_the_blockers_and_can_tell_that_its_move_was_rewound():
    board = FreeCell(1)
    board.play("6a 6b 4b 4c 4d")
    page = Page(board)
    found = page.ask("review")["data"]
    (loss,) = (note for note in found["notes"] if note["kind"] == "loss")
    assert found["blockers"] == page.ask("nudge")["data"]["marks"] != []
    assert set(found["blockers"]) <= set(loss["marks"])
    assert page.ask("present_line")["data"]["moves"] == f"{loss['before']} {loss['move']}"
    page.ask("rewind")
    assert page.ask("present_line")["data"]["moves"] == loss["before"]
    again = page.ask("review")["data"]
    assert [note["isUndone"] for note in again["notes"] if note["kind"] == "loss"] == [True]
    assert again["blockers"] == []


def test_the_analysis_has_a_length_for_each_win_and_its_stages_under_main_aims():
    found = Page(FreeCell(2)).ask("analyze")["data"]
    assert all(it["length"] == len(it["line"].split()) + 1 for it in found["options"])
    assert 3 <= len(found["plan"]) <= 5 and all(part["heading"] for part in found["plan"])


def test_practice_that_was_left_is_not_offered_again():
    board = FreeCell(1)
    board.play("6a 6b 4b 4c 4d")
    page = Page(board)
    page.ask("review")
    page.ask("practise")
    page.ask("leave_lesson")
    board.new_game(2)
    assert "leftLesson" not in page.settle()
