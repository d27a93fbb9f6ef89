"""The contract with the page, and what a new thing in front has to supply."""

import pytest

from freecell_widget import FreeCell
from freecell_widget.widget import contract
from freecell_widget.widget.stack import Cover, Stack
from scripts import contract as script
from tests.widget.page import Page


def test_the_pages_types_are_written_from_todays_python():
    written = script.FILE.read_text(encoding="utf-8")
    assert written == script.contract(), "Run `python -m scripts.contract`."


RULES = {"cells": 4, "supermove": "standard", "autoplay": "safe", "take_back": False}


@pytest.mark.parametrize(
    ("command", "field", "value"),
    [
        ("go_to", "move", None),
        ("go_to", "move", True),
        ("copy", "form", "pdf"),
        ("new_game", "limit", float("nan")),
        ("new_game", "rules", {"cells": 4}),
        ("new_game", "rules", RULES | {"jokers": 2}),
        ("claim_work", "claimed", [1]),
    ],
)
def test_a_field_of_another_type_is_refused_by_name(command, field, value):
    answer = Page(FreeCell(617)).ask(command, **{field: value})
    assert f"whose {field} is" in answer["error"]


def test_what_is_in_front_goes_back_the_way_that_it_came():
    board = FreeCell(617)
    board.play("83 53")
    board.new_game(1)
    page = Page(board)
    game = page.ask("results")["data"]["recent"][0]["game"]
    for command, fields, front in [
        ("open_past_game", {"game": game}, "pastGame"),
        ("start_lesson", {"name": "columns"}, "lesson"),
        ("menu", {"open": True}, "menu"),
        ("menu", {"open": False}, "lesson"),
        ("leave_lesson", {}, "menu"),
        ("menu", {"open": False}, "pastGame"),
        ("close_past_game", {}, "ownGame"),
    ]:
        page.ask(command, **fields)
        assert page.snapshot["front"] == front


@pytest.fixture
def notepad():
    class Notepad(Cover):
        text = ""

    @contract.front("notepad", Notepad)
    def describe(pad: Notepad) -> str:
        return pad.text

    @contract.command(fresh=False)
    def open_notepad(stack: Stack) -> None:
        stack.open(Notepad())

    @contract.command(fresh=False)
    def jot(pad: Notepad, *, text: str) -> None:
        pad.text = text

    yield
    del contract.FRONTS[Notepad], contract.COMMANDS["open_notepad"], contract.COMMANDS["jot"]


def test_a_new_cover_needs_no_change_elsewhere(notepad):
    page = Page(board := FreeCell(617, time_limit=600))
    assert "error" in page.ask("jot", text="early")
    page.ask("open_notepad")
    page.ask("jot", text="Aces")
    page.ask("menu", open=True)
    page.ask("menu", open=False)
    shown = page.snapshot
    assert (shown["front"], shown["notepad"], shown["clock"]["running"]) == (
        "notepad",
        "Aces",
        False,
    )
    board.move("83")
    assert page.settle()["front"] == "ownGame"
