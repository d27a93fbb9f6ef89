"""Records are the player's own: a win by hand, under the standard rules, with no hint."""

from base64 import b64encode
from datetime import date

import pytest

from freecell_widget import FreeCell, Journal, Position, Rules, daily_deal, solve
from freecell_widget.coach.reviews.par import Par
from freecell_widget.course.lines import line_of
from freecell_widget.engine.moves import notation_of
from freecell_widget.solver.slices import at_once
from tests.widget.page import Page

ENDING = Position.from_piles(["JS KH QS", "QH KS"])


@pytest.fixture(params=["journal", "no file"])
def page(request, tmp_path):
    board = FreeCell(journal=tmp_path / "j.jsonl" if request.param == "journal" else None)
    yield Page(board)
    board.close()


def by_hand(page, moves):
    for move in moves:
        page.settle()
        assert "error" not in page.ask("move", source=str(move.cards[0]), to=move.target)


def one_move(page):
    by_hand(page, page.board.position.legal_moves()[:1])


def win(page, start=None):
    if start:
        page.board.new_game(start)
    by_hand(page, solve(page.board.position).moves)
    return page.ask("win")["data"]


def with_a_streak(page):
    win(page, ENDING)
    assert win(page, ENDING)["streak"] == page.snapshot["streak"] == 2
    page.board.new_game(617)
    one_move(page)


@pytest.mark.parametrize(
    "way", ["pasted", "watched", "hint", "hint and restart", "cells", "script"]
)
def test_any_other_win_counts_as_a_win_and_is_marked(page, way):
    win(page, ENDING)
    board = page.board
    board.new_game(ENDING, **({"rules": Rules(cells=7)} if way == "cells" else {}))
    page.settle()
    if way == "pasted":
        page.ask("paste_moves", text=notation_of(solve(ENDING).moves), autoplay="safe")
        page.ask("go_to", move=page.ask("moves")["data"]["end"])
    while way == "watched" and board.status != "won":
        page.ask("watch")
        page.ask("follow_hint")
    if way.startswith("hint"):
        page.ask("hint")
    if way == "hint and restart":
        page.ask("restart")
    if way == "script":
        board.play(solve(ENDING).moves)
    page.settle()
    shown, results = win(page), page.ask("results")["data"]
    assert (shown["streak"], shown["isAtPar"], page.snapshot["streak"]) == (0, False, 1)
    assert (results["won"], [it["helped"] for it in results["recent"]]) == (2, [True, False])


def test_a_level_counts_only_games_under_the_standard_rules(page):
    for cells in (7, 4):
        page.board.new_game(617, rules=Rules(cells=cells))
        page.board.play(solve(page.board.position, effort="quick").moves)
    results = page.ask("results")["data"]
    assert (results["won"], results["levels"][2]) == (2, {"level": "hard", "played": 1, "won": 1})


def test_a_restart_keeps_the_streak_and_leaving_the_deal_ends_it_with_a_way_back(page):
    with_a_streak(page)
    page.ask("restart")
    assert (page.snapshot["streak"], page.snapshot["endedStreak"]) == (2, 0)
    one_move(page)
    page.ask("new_game", deal=5)
    assert (page.snapshot["streak"], page.snapshot["endedStreak"]) == (0, 2)
    page.ask("bring_back")
    assert page.snapshot["streak"] == 2
    assert win(page)["streak"] == 3


def test_a_begun_deal_of_the_day_goes_on_after_other_games_with_its_hints(page, monkeypatch):
    monkeypatch.setattr("freecell_widget.records.daily.today", lambda: date(1986, 6, 7))
    page.ask("deal_of_the_day", day="1986-06-05")
    assert page.board.deal == daily_deal(date(1986, 6, 5))
    one_move(page)
    page.ask("explain", move=str(page.board.position.legal_moves()[0]))
    begun = page.board.position
    for deal in (1, 2):
        page.ask("new_game", deal=deal)
        one_move(page)
    page.ask("deal_of_the_day", day="1986-06-05")
    assert (page.board.position, page.snapshot["hints"]) == (begun, 1)
    assert [it["deal"] for it in page.ask("results")["data"]["recent"]] == [2, 1]
    page.ask("restart")
    page.board.play(solve(page.board.position, effort="quick").moves)
    results = page.ask("results")["data"]
    days = [it["state"] for it in results["month"]["days"]]
    assert days == ["open"] * 4 + ["helped"] + ["open"] * 2 + ["future"] * 23
    assert "With 1 hint." in page.ask("win")["data"]["daily"]


def test_advice_on_one_position_is_one_hint(page):
    page.board.new_game(ENDING)
    page.settle()
    for command in ("hint", "hint", "analyze", "watch", "follow_hint", "undo", "hint"):
        page.ask(command)
    assert page.snapshot["hints"] == 1


def test_a_game_with_no_move_left_is_on_record_until_it_is_undone(tmp_path):
    board = FreeCell(1, journal=(path := tmp_path / "j.jsonl"))
    board.play("6a 6b 4b 4c 4d")
    assert [it.outcome for it in Journal(path).results] == ["stuck"]
    board.undo()
    assert Journal(path).results == board.results == ()
    board.redo()
    board.new_game(2)
    assert [it.outcome for it in Journal(path).results] == ["stuck"]
    Page(board).ask("bring_back")
    assert (board.deal, Journal(path).results) == (1, board.results)


def test_progress_does_not_praise_wins_that_were_not_the_players_own(tmp_path):
    board = FreeCell(ENDING, journal=(path := tmp_path / "j.jsonl"))
    for number in range(6):
        board.play(solve(ENDING).moves if number > 2 else "2a")
        board.new_game(ENDING)
    text = Journal(path).insights().text
    assert "You won 3 of" in text and "wins are up" not in text


@pytest.mark.parametrize("advice", ["hint", "nudge"])
def test_the_same_advice_is_not_counted_again_after_a_restart_of_the_kernel(tmp_path, advice):
    for _ in range(2):
        board = FreeCell(1, autosave=tmp_path / "game.json")
        assert "error" not in Page(board).ask(advice)
    board.move("1a")
    board.restart()
    assert board.results[0].hints == 1


@pytest.mark.parametrize("hint", [None, "in this try", "in an earlier try"])
def test_only_an_own_win_beats_par_on_the_sheet_and_in_review(page, monkeypatch, hint):
    slow = Par(
        tuple(
            turn.move
            for turn in line_of(
                ENDING, "1a ab bc cb ba " + notation_of(solve(ENDING.after("1a")).moves)
            )
        ),
        False,
    )
    for module in ("widget.commands.winning", "coach.reviews.reviewing"):
        monkeypatch.setattr(f"freecell_widget.{module}.par_of", lambda _: at_once(slow))
    page.board.new_game(ENDING)
    if hint:
        page.board.hint()
    if hint == "in an earlier try":
        page.board.move("1a")
        page.board.restart()
    said = win(page)["par"], page.board.review().notes[0].text
    assert ["beat the coach" in it for it in said] == [not hint] * 2


def go_on_with(page, path):
    page.ask("open_file", name=path.name, data=b64encode(path.read_bytes()).decode())
    assert "error" not in page.ask("resume_arrival")


def test_a_save_from_just_before_a_win_does_not_lengthen_the_streak(page, tmp_path):
    page.board.new_game(1)
    by_hand(page, solve(page.board.position).moves[:-1])
    page.board.save(path := tmp_path / "nearly.json")
    win(page)
    go_on_with(page, path)
    assert not win(page)["isOwn"] and page.snapshot["streak"] == 1


def test_an_older_save_does_not_take_a_hint_out_of_the_journal(tmp_path):
    page = Page(FreeCell(1, journal=tmp_path / "j.jsonl"))
    one_move(page)
    page.board.save(path := tmp_path / "before.json")
    page.board.hint()
    page.board.close()
    go_on_with(page := Page(FreeCell(journal=tmp_path / "j.jsonl")), path)
    assert not win(page)["isOwn"]


def test_a_hint_before_the_first_move_counts_after_a_look_at_another_deal(page):
    page.board.new_game(ENDING)
    page.board.hint()
    page.board.new_game(2)
    assert not win(page, ENDING)["isOwn"] and win(page, ENDING)["isOwn"]


def leave_a_try(page):
    page.board.new_game(ENDING)
    page.board.move("1a")
    page.board.new_game(2)


def open_last_game(page):
    page.ask("open_past_game", game=page.ask("results")["data"]["recent"][0]["game"])


def assert_only_the_next_win_is_helped(reopen):
    assert not win(page := reopen(), ENDING)["isOwn"]
    assert win(page := reopen(), ENDING)["isOwn"] and page.snapshot["streak"] == 1
    recent = reopen().ask("results")["data"]["recent"]
    assert [it["helped"] for it in recent[:2]] == [False, True]


@pytest.mark.parametrize("advice", ["hint", "nudge", "analyze", "review"])
def test_advice_in_a_past_game_counts_against_the_next_win_of_its_deal(reopen, advice):
    leave_a_try(page := reopen())
    open_last_game(page)
    assert "error" not in page.ask(advice)
    assert_only_the_next_win_is_helped(reopen)


@pytest.mark.parametrize("way", ["no move", "pasted", "after a win", "review", "editor"])
def test_other_advice_that_no_result_holds_counts_too(reopen, way):
    (page := reopen()).board.new_game(ENDING)
    page.settle()
    if way == "after a win":
        win(page)
        page.board.undo()
    elif way == "review":
        page.board.move("1a")
    elif way == "editor":
        page.ask("set_up")
        page.ask("setup_done", play=False)
    page.settle()
    if way == "pasted":
        page.ask("paste_moves", text=notation_of(solve(ENDING).moves), autoplay="safe")
    else:
        assert "error" not in page.ask("review" if way == "review" else "hint")
    page.board.new_game(2)
    assert not win(reopen(), ENDING)["isOwn"]


def test_a_past_game_that_is_only_stepped_through_or_of_another_deal_is_no_help(reopen):
    (page := reopen()).board.new_game(3)
    page.board.hint()
    leave_a_try(page)
    open_last_game(page)
    page.ask("undo")
    assert win(reopen(), ENDING)["isOwn"]


def test_advice_on_another_board_counts_against_a_game_that_is_under_way(tmp_path):
    leave_a_try(page := Page(FreeCell(journal=tmp_path / "j.jsonl")))
    page.board.new_game(ENDING)
    open_last_game(other := Page(FreeCell(journal=tmp_path / "j.jsonl")))
    other.ask("hint")
    assert not win(page)["isOwn"]


def test_each_piece_of_advice_counts_once(page, monkeypatch):
    monkeypatch.setattr("freecell_widget.records.daily.daily_deal", lambda _: 1)
    monkeypatch.setattr("freecell_widget.records.daily.today", lambda: date(1986, 6, 7))
    page.board.new_game(1)
    for _ in range(2):
        page.board.hint()
        page.board.restart()
    page.board.hint()
    page.board.move("1a")
    page.board.hint()
    page.board.restart()
    page.board.play(solve(1, effort="quick").moves)
    page.ask("menu", open=True)
    assert "With 2 hints." in page.settle()["menu"]["daily"]["line"]


@pytest.mark.parametrize("way_back", ["deal_of_the_day", "bring_back"])
def test_going_back_to_a_game_after_another_win_joins_no_two_streaks(page, monkeypatch, way_back):
    monkeypatch.setattr("freecell_widget.records.daily.today", lambda: date(1986, 6, 7))
    win(page, ENDING)
    page.ask("deal_of_the_day")
    one_move(page)
    begun = page.board.position
    win(page, ENDING)
    page.ask(way_back)
    assert (page.board.position, page.snapshot["streak"]) == (begun, 1)
    page.ask("new_game", deal=5)
    assert page.ask("results")["data"]["bestStreak"] == 1


def test_a_pasted_study_counts_against_the_next_win_of_its_deal(page):
    page.board.new_game(ENDING)
    page.board.play(solve(ENDING).moves[:1])
    page.settle()
    assert page.ask("paste_moves", text=str(page.board.study), autoplay="safe")["data"]["isStudy"]
    assert not win(page, ENDING)["isOwn"]
    assert win(page, ENDING)["isOwn"]


@pytest.mark.parametrize("redoes", [False, True])
def test_a_game_with_a_comment_is_restarted_and_won_by_hand_unless_it_is_redone(page, redoes):
    page.board.new_game(ENDING)
    by_hand(page, first := ENDING.legal_moves()[:1])
    page.board.comment("Risky.")
    page.ask("restart")
    if redoes:
        page.ask("redo")
    else:
        by_hand(page, first)
    assert win(page)["isOwn"] != redoes


def test_a_hint_is_not_counted_again_in_a_deal_of_the_day_that_goes_on(reopen, monkeypatch):
    monkeypatch.setattr("freecell_widget.records.daily.today", lambda: date(1986, 6, 7))
    (page := reopen()).ask("deal_of_the_day")
    one_move(page)
    page.ask("hint")
    page.ask("new_game", deal=5)
    (page := reopen()).ask("deal_of_the_day")
    page.ask("hint")
    assert (page.board.move_count, page.settle()["hints"]) == (1, 1)
