"""On a shared computer, advice and drafts stay with the learner who made them."""

import json

import pytest

from freecell_widget import FreeCell
from tests.widget.page import Page
from tests.widget.test_records import ENDING, win
from tests.widget.test_setting_up import place

pytestmark = pytest.mark.filterwarnings("ignore:Another learner has taken over")


def test_the_next_learner_gets_no_draft_and_no_advice(here):
    here.board.new_game(11)
    here.board.hint()
    here.ask("set_up")
    here.ask("setup_put", card="KS", to="a")
    here.ask("start_afresh", **here.ask("hand_in", name="Ana"))
    here.ask("set_up")
    assert not here.page.settle()["setup"]["canUndo"]
    assert not any("advice" in it.read_text() for it in (here.journal, here.folder / "game.json"))


@pytest.mark.parametrize("advice", ["a hint before the first move", "a review", "a hint alone"])
def test_advice_stays_with_the_learner_who_took_it(here, advice):
    here.solve(1)
    here.hand_in("Ana")
    here.board.new_game(ENDING)
    here.page.settle()
    if advice != "a review":
        here.ask("hint")
    if advice != "a hint alone":
        here.board.move("1a")
    if advice == "a review":
        here.ask("review")
    here.board.new_game(2)
    assert [it["what"] for it in here.ask("work_to_claim")["pieces"]] == ["A game"]
    here.claim(0)
    assert not win(here.page, ENDING)["isOwn"]
    here.bring(file="Ana.jsonl")
    assert win(here.page, ENDING)["isOwn"]


def test_a_draft_goes_with_whoever_claims_it(here):
    here.solve(1)
    here.hand_in("Ana")
    here.ask("set_up")
    place(here.page, "KS1 QH1")
    here.ask("setup_close")
    assert [it["what"] for it in here.ask("work_to_claim")["pieces"]] == [
        "A position that was set up"
    ]
    here.claim(0)
    assert "KS QH" in here.journal.read_text()
    assert "draft" not in (here.folder / "journal-set-aside/Ana.jsonl").read_text()


def test_a_second_board_leaves_the_next_learner_no_advice_or_draft(here):
    other = Page(FreeCell(ENDING, journal=here.journal))
    other.ask("hint")
    other.ask("set_up")
    place(other, "KS1")
    here.ask("start_afresh", receipt=here.ask("hand_in", name="Ana")["receipt"])
    place(other, "QH1")
    other.ask("menu", open=True)
    assert [json.loads(it)["kind"] for it in here.journal.read_text().splitlines()] == ["handover"]


def test_a_review_of_one_learners_win_does_not_count_against_the_next_ones(here):
    win(here.page, ENDING)
    here.ask("review")
    here.board.new_game(ENDING)
    here.page.settle()
    here.ask("move", source="QS", to="a")
    here.claim(-1)
    assert win(here.page)["isOwn"]
