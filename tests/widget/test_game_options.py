"""The menu's time limit and rules are kept as they are chosen."""

from dataclasses import asdict

from freecell_widget import FreeCell, Rules
from tests.widget.page import Page


def test_a_limit_that_is_switched_off_stays_off_after_the_deal_of_the_day():
    board = FreeCell(617, time_limit=300)
    page = Page(board)
    page.ask("menu", open=True)
    page.ask("game_options", rules=asdict(Rules(cells=2)))
    assert (page.settle()["front"], board.time_limit, board.rules) == ("menu", 300, Rules())
    page.ask("deal_of_the_day")
    page.ask("new_game", level="easy")
    assert (board.time_limit, board.rules) == (None, Rules(cells=2))


def test_choosing_options_begins_no_game_and_a_bad_limit_changes_nothing():
    page = Page(FreeCell())
    page.ask("game_options", rules=asdict(Rules()), limit=90)
    assert page.ask("game_options", rules=asdict(Rules(cells=2)), limit=-1)["error"]
    menu = page.settle()["menu"]
    assert (menu["limit"], menu["rules"], menu["canReturn"]) == (90, menu["standardRules"], False)
