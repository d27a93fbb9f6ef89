import pytest

from freecell_widget import FreeCell, Position, Rules, Study
from freecell_widget.widget.fronts.setup import Use, open_setup
from tests.widget.page import Page


@pytest.fixture
def page():
    page = Page(FreeCell())
    page.ask("set_up")
    return page


def place(page, placings):
    for placing in placings.split():
        assert "error" not in page.ask("setup_put", card=placing[:2], to=placing[2:] or None)
    return page.settle()["setup"]


def set_rules(page, **changes):
    return page.ask("setup_rules", rules={**page.snapshot["setup"]["rules"], **changes})


def opened_for(take, start=None):
    page = Page(FreeCell(1))
    screen = page.board._screen
    screen.session.changes.make(lambda: open_setup(screen.stack, start, Use("Take it", take)))
    page.settle()
    return page


def test_five_cards_are_a_position_and_autoplay_leaves_it_to_the_player(page):
    shown = place(page, "JS1 KS1 QS2 QH3 KHa")
    assert (shown["outlook"], shown["leftOver"], shown["canFill"]) == ("winnable", [], False)
    page.ask("setup_done", play=True)
    rules = Rules(autoplay="off")
    assert page.board.position == Position.from_piles(["JS KS", "QS", "QH"], "KH", rules=rules)
    assert page.snapshot["front"] == "ownGame"
    page.ask("new_game", deal=1)
    assert page.board.rules == Rules()


def test_left_over_cards_are_named_and_filled_in(page):
    shown = place(page, "AS1 KH1")
    assert "12 unused cards cannot go home before A♠. Press Fill in" in shown["verdict"]
    assert "outlook" not in shown
    assert "cannot go home" in page.ask("setup_done", play=True)["error"]
    page.ask("setup_fill")
    shown = page.settle()["setup"]
    assert (shown["outlook"], len(shown["filled"])) == ("winnable", 12)
    assert shown["piles"]["1"].endswith("ASKH")
    page.ask("setup_undo")
    assert page.snapshot["setup"]["piles"]["1"] == "ASKH"


def test_where_nothing_can_be_filled_in_it_says_so_and_changes_nothing(page):
    set_rules(page, cells=0)
    before = place(page, "AS1 KS1 AH2 KH2 AD3 KD3 AC4 KC4 9S5 9H6 9D7 9C8")
    assert "I found no way" in before["verdict"]
    assert "I found no way" in page.ask("setup_fill")["error"]
    assert page.snapshot["setup"] == before


def test_a_loss_has_its_reason_and_follows_the_rules(page):
    page.ask("setup_start", start=1)
    set_rules(page, cells=0)
    shown = page.settle()["setup"]
    assert shown["outlook"] == "unwinnable"
    assert "stays under" in shown["verdict"] and shown["marks"]
    page.ask("setup_undo")
    assert page.settle()["setup"]["outlook"] == "winnable"


def test_a_verdict_is_never_shown_for_other_cards(page):
    place(page, "KS1")
    page.ask("setup_start", start=11982)
    assert page.snapshot["setup"]["outlook"] != "winnable"
    page.ask("setup_undo")
    assert page.settle()["setup"]["outlook"] == "winnable"


def test_autoplay_finishes_an_example_only_if_it_was_chosen():
    page = Page(FreeCell(Position.from_piles(["QS KS", "KH"])))
    page.ask("set_up")
    assert page.snapshot["setup"]["rules"]["autoplay"] == "off"
    set_rules(page, cells=2)
    assert "Autoplay is off" in page.settle()["setup"]["verdict"]
    set_rules(page, autoplay="safe")
    assert "Autoplay can finish" in page.settle()["setup"]["verdict"]
    page.ask("setup_done", play=True)
    page.board.move("1a")
    assert page.board.status == "won"


def test_cards_change_places_in_a_cell_and_go_home_with_their_lower_cards(page):
    piles = place(page, "JS1 QS1 KSa JSa")["piles"]
    assert (piles["1"], piles["a"]) == ("KSQS", "JS")
    assert "hold 1 card" in set_rules(page, cells=0)["error"]
    assert "cell" in page.ask("setup_put", card="KH", to="g")["error"]
    page.ask("setup_put", card="QS", to="1", depth=0)
    assert page.snapshot["setup"]["piles"]["1"] == "QSKS"
    piles = place(page, "QSh")["piles"]
    assert (piles["1"], piles["a"], piles["hs"][-2:]) == ("KS", "", "QS")


def test_the_game_waits_untouched_and_work_outlasts_a_cells_move():
    page = Page(board := FreeCell(1))
    board.move("6a")
    page.ask("set_up")
    assert not page.snapshot["clock"]["running"]
    mine = place(page, "6S8")["piles"]
    board.move("6b")
    assert "setup" not in page.settle()
    assert "error" in page.ask("setup_put", card="AS", to="1")
    page.ask("set_up")
    assert "Undo brings back" in page.snapshot["setup"]["verdict"]
    page.ask("setup_undo")
    assert page.snapshot["setup"]["piles"] == mine
    page.ask("setup_close")
    assert (board.notation, board.results, page.snapshot["front"]) == ("6a 6b", (), "ownGame")


def test_a_pause_keeps_its_cards_hidden():
    page = Page(FreeCell(1))
    page.board.pause()
    page.ask("set_up")
    page.ask("setup_start", start="present")
    assert not page.snapshot["setup"]["piles"]["1"]


def test_its_user_gets_a_study_of_the_deal_or_of_the_position():
    taken = []
    page = opened_for(taken.append, 617)
    set_rules(page, cells=3)
    page.ask("setup_done", play=False)
    assert "error" in page.ask("setup_done", play=False)
    page = opened_for(taken.append, 617)
    place(page, "AS8")
    page.ask("setup_done", play=False)
    whole, edited = taken
    assert whole == Study.parse('[Deal "617"]\n[Rules "cells=3"]')
    assert (edited.deal, str(edited.start.columns[7][-1])) == (None, "AS")
    assert Study.parse(str(edited)) == edited


def test_it_stays_open_if_its_user_refuses():
    def refuse(study):
        raise ValueError("No room.")

    page = opened_for(refuse, 1)
    assert page.ask("setup_done", play=False)["error"] == "No room."
    assert page.snapshot["front"] == "setup"


def test_a_position_becomes_a_study_and_the_next_one_its_chapter(page):
    place(page, "QS1 KS1")
    page.ask("setup_done", play=False)
    assert page.snapshot["front"] == "editor"
    page.ask("set_up")
    assert place(page, "KH2")["use"] == "Add as a chapter"
    page.ask("setup_done", play=False)
    rules = Rules(autoplay="off")
    starts = [Position.from_piles(it, rules=rules) for it in (["QS KS"], ["QS KS", "KH"])]
    assert [it.start for it in page.board.study.chapters] == starts
    assert (page.snapshot["front"], page.board.results) == ("editor", ())


def test_an_unfinished_position_outlasts_restarts_until_it_is_used(reopen):
    (page := reopen()).ask("set_up")
    place(page, "KS1 QH1 KHb")
    set_rules(page, cells=3, autoplay="all")
    page.ask("setup_fill")
    left = page.settle()["setup"]
    for _ in range(2):
        page.ask("setup_close")
        (page := reopen()).ask("set_up")
    assert "Undo brings back" in page.settle()["setup"]["verdict"]
    page.ask("setup_undo")
    for key in ("piles", "rules", "filled", "outlook"):
        assert page.settle()["setup"][key] == left[key]
    assert "error" not in page.ask("setup_done", play=False)
    (page := reopen()).ask("set_up")
    assert not page.settle()["setup"]["canUndo"]


def test_using_another_position_leaves_an_unfinished_one(reopen):
    (page := reopen()).ask("set_up")
    left = place(page, "KS1 QH1")
    page.ask("setup_close")
    (page := reopen()).board.new_game(617)
    page.ask("set_up")
    assert "error" not in page.ask("setup_done", play=True)
    (page := reopen()).ask("set_up")
    page.ask("setup_undo")
    assert page.settle()["setup"]["piles"] == left["piles"]
