"""Par, records and the deal of the day."""

from datetime import date, datetime, timedelta, timezone

import pytest

from freecell_widget import FreeCell, Game, Position, Result, Rules, solve
from freecell_widget.play.results import ResultEntry
from freecell_widget.records.daily import daily_deal, daily_wins
from freecell_widget.solver.levels import fewest_cells
from freecell_widget.widget.wins import describe_records
from tests.widget.page import Page

DAY = date(2027, 1, 1)


def entry(
    name, seconds, *, won=True, level="easy", deal=5, by_hand=True, rules=None, day=DAY, hints=0
):
    when = datetime(day.year, day.month, day.day, 12).astimezone(timezone.utc)
    outcome = "won" if won else "abandoned"
    result = Result(
        deal, level, outcome, won, 80, seconds, hints, 0, when=when, rules=rules or Rules()
    )
    return ResultEntry(name, result, by_hand)


def test_a_date_gives_the_same_deal_in_every_release():
    days = [date(1999, 12, 31), DAY, date(2027, 1, 2), date(2100, 6, 15)]
    assert list(map(daily_deal, days)) == [14715, 9361, 29139, 11298]
    assert daily_deal(datetime(2027, 1, 1, 23, 59)) == daily_deal(DAY)
    before, deal, after = date.today(), daily_deal(), date.today()
    assert deal in (daily_deal(before), daily_deal(after))
    with pytest.raises(TypeError, match=r"datetime\.date"):
        daily_deal("2027-01-01")


def test_every_winnable_deal_comes_once_before_any_comes_again():
    winnable = [deal for deal, cells in enumerate(fewest_cells(), 1) if cells <= 4]
    assert sorted(daily_deal(DAY + timedelta(days)) for days in range(len(winnable))) == winnable


def test_only_a_win_under_the_standard_rules_from_that_day_on_is_the_days():
    deal = daily_deal(DAY)
    others = [
        entry("lost", 60, deal=deal, won=False),
        entry("easier", 60, deal=deal, rules=Rules(cells=5)),
        entry("before", 60, deal=deal, day=DAY - timedelta(1)),
        entry("another", 60),
    ]
    assert daily_wins(others, [DAY]) == {}
    wins = [entry("first", 90, deal=deal), entry("second", 30, deal=deal)]
    assert daily_wins([*others, *wins], [DAY])[DAY].entry.game == "first"


@pytest.mark.parametrize(
    ("win", "is_best"),
    [
        (entry("new", 99), True),
        (entry("new", 100), False),
        (entry("new", 99, by_hand=False), False),
        (entry("new", 99, rules=Rules(cells=5)), False),
        (entry("new", 99, hints=1), False),
        (entry("new", 99, level="hard"), False),
    ],
)
def test_a_best_time_beats_an_earlier_one_of_its_level_by_hand(win, is_best):
    assert describe_records([entry("old", 100), win], win)["isBestTime"] is is_best


@pytest.mark.parametrize(
    ("past", "streak", "is_best"), [("", 1, True), ("wwlw", 2, False), ("wwlww", 3, True)]
)
def test_a_streak_is_the_best_only_once_it_passes_the_last(past, streak, is_best):
    entries = [
        entry(str(number), 9, won=it == "w", deal=number + 1)
        for number, it in enumerate(f"{past}w")
    ]
    records = describe_records(entries, entries[-1])
    assert (records["streak"], records["isBestStreak"]) == (streak, is_best)


@pytest.mark.parametrize(
    ("moves", "par"),
    [("1h 1h", "That is the shortest win."), ("1a ah 1h", "The shortest win takes two moves.")],
)
def test_a_win_is_compared_with_par(moves, par):
    board = FreeCell(Position.from_piles(["KS QS"], rules=Rules(autoplay="off")))
    assert "not been won" in Page(board).ask("win")["error"]
    board.play(moves)
    win = Page(board).ask("win")["data"]
    assert win["par"].replace("2", "two") == par
    assert (win["coachWin"], win["isAtPar"]) == ("1h 1h", False)  # a cell played it


def test_the_deal_of_the_day_goes_on_gets_its_tick_and_gives_a_line(tmp_path, monkeypatch, wait):
    monkeypatch.setattr("freecell_widget.records.daily.today", lambda: date(1986, 6, 7))
    journal = tmp_path / "journal.jsonl"
    page = Page(board := FreeCell(1, rules=Rules(cells=6), time_limit=600, journal=journal))
    page.ask("deal_of_the_day")
    assert (board.deal, board.rules, board.time_limit) == (617, Rules(), None)
    first, *rest = moves = solve(617, effort="quick").moves
    page.ask("move", source=first.source, to=first.target)
    page.ask("menu", open=True)
    assert page.snapshot["menu"]["daily"].keys() == {"deal", "ends"}
    page.ask("deal_of_the_day")
    assert board.move_count == 1 and "menu" not in page.snapshot

    board.play(rest)
    page.settle()
    win = page.ask("win")["data"]
    assert win["daily"].startswith(
        f"FreeCell deal of the day, 1986-06-07 (#617): won in {len(moves)} moves and 0:"
    )
    assert win["daily"].endswith("No hints. Not played by hand.")
    assert "shortest" not in win["par"]
    (replayed := Game(617)).play(win["coachWin"])
    assert replayed.status == "won"
    board.new_game()
    assert (board.rules.cells, board.time_limit) == (6, 600)
    board.close()
    assert Page(FreeCell(journal=journal)).snapshot["menu"]["daily"]["line"] == win["daily"]
