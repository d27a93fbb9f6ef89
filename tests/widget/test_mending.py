"""Chapters and lines, as the Moves panel rearranges them."""

import random

import pytest

from freecell_widget import FreeCell, Study
from tests.widget.page import Page
from tests.widget.test_my_studies import begin, do

TEXT = """[Title "Week"]
[Chapter "One"] [Deal "1"] {Dig.} 6a (1a {Slow.} 1b) (2a) 6b {Aces.} 4b
[Chapter "Two"] [Deal "1"] 1a {Same deal.} 2b
[Chapter "Three"] [Deal "3"] 1a 2b (3b)"""


@pytest.fixture(params=["editor", "game"])
def page(request):
    page = Page(FreeCell(Study.parse(TEXT) if request.param == "game" else None))
    if request.param == "editor":
        begin(page, TEXT)
    return page


def here(page):
    page.settle()
    return {"game": page.snapshot["game"], "move": page.snapshot["move"]}


def bring_back(page):
    return page.ask("bring_back_part", count=do(page, "moves")["removed"]["count"])


def test_chapters_are_named_reordered_and_deleted_once(page):
    first = page.snapshot["game"]
    do(page, "open_chapter", index=1)
    do(page, "name_chapter", game=first, was="One", text="Typed late")
    do(page, "move_chapter", game=page.snapshot["game"], places=1)
    assert do(page, "moves")["chapters"] == ["Typed late", "Three", "Two"]
    deleting = {"game": page.snapshot["game"]}
    do(page, "delete_chapter", **deleting)
    assert "no longer" in page.ask("delete_chapter", **deleting)["error"]
    assert [it.title for it in page.board.study.chapters] == ["Typed late", "Three"]
    assert do(page, "moves")["removed"] == {"text": "You deleted chapter 3.", "count": 1}


def test_a_side_line_moves_among_the_side_lines(page):
    page.board.move("2a")
    assert [do(page, "moves")[it] for it in ("canMoveUp", "canMoveDown")] == [True, False]
    for _ in range(2):
        do(page, "move_side_line", places=-1)
    assert page.board.study.lines == ("6a 6b 4b", "2a", "1a 1b")


@pytest.mark.parametrize("seed", range(8))
def test_all_that_was_removed_comes_back_from_any_chapter(page, seed):
    chance = random.Random(seed)
    for _ in range(6):
        do(page, "open_chapter", index=chance.randrange(len(page.board.study.chapters)))
        do(page, "go_to", move=chance.choice(do(page, "moves")["rows"])["id"])
        removal = chance.choice(["delete_move"] * 3 + ["start_chapter_here", "delete_chapter"])
        page.ask(removal, **here(page))
    assert page.board.study != Study.parse(TEXT)
    while "removed" in do(page, "moves"):
        assert "error" not in bring_back(page)
    assert page.board.study == Study.parse(TEXT)


def test_words_that_were_written_after_a_removal_stay(page):
    page.board.play("6a 6b")
    do(page, "start_chapter_here", **here(page))
    assert page.board.study.comments == (("", "Aces."),)
    do(page, "annotate", was="Aces.", text="Since.")
    bring_back(page)
    whole, cut, *_ = page.board.study.chapters
    assert (whole, cut.comments) == (Study.parse(TEXT).chapters[0], (("", "Since."),))


def test_a_deleted_line_waits_while_its_move_is_in_the_way(page):
    for _ in range(2):
        page.board.move("1a")
        do(page, "delete_move", **here(page))
    bring_back(page)
    assert "played again" in bring_back(page)["error"]
    assert do(page, "moves")["removed"] == {"text": "You deleted 2 moves.", "count": 1}


def test_the_cards_go_straight_to_a_distant_move_and_travel_to_the_next(page):
    ids = [row["id"] for row in do(page, "moves")["rows"]]
    do(page, "go_to", move=ids[-1])
    assert (page.board.notation, page.snapshot["transferCount"]) == ("6a 6b 4b", 0)
    do(page, "go_to", move=ids[-2])
    assert page.snapshot["transferCount"] > 0
