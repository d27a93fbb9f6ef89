"""The Create page, and the editor as a front: what is kept, and that none of it is a game."""

import pytest

from freecell_widget import FreeCell, Journal, Position, Study, solve
from tests.widget.page import Page

TWO = '[Title "Week 1"] [Chapter "Aces"] [Deal "1"] {Dig.} 6a 6b [Chapter "Cells"] [Deal "2"] 1a'


def do(page, command, **fields):
    answer = page.ask(command, **fields)
    assert "error" not in answer, answer
    return answer["data"]


def listed(page):
    do(page, "open_create")
    return {it["title"]: it["version"] for it in page.snapshot["create"]["studies"]}


def begin(page, text=None):
    do(page, "open_create")
    do(page, "begin_from_text", text=text) if text else do(page, "begin_from_deal", deal=1)


def test_a_study_is_kept_at_each_change_and_listed_once(reopen):
    page = reopen()
    begin(page)
    assert page.snapshot["front"] == "editor"
    do(page, "move", source="6", to="a")
    do(page, "annotate", text="Park it.")
    begin(page, TWO)
    page = reopen()
    assert list(listed(page)) == ["Week 1", "Study 1"]
    do(page, "open_study", version=listed(page)["Study 1"])
    assert page.board.study == Study.parse('[Title "Study 1"] [Deal "1"] 6a {Park it.}')
    do(page, "move", source="1", to="a")
    assert list(listed(reopen())) == ["Study 1", "Week 1"]


def test_a_study_is_renamed_copied_deleted_and_brought_back(reopen):
    page = reopen()
    begin(page, TWO)
    do(page, "copy_study", version=listed(page)["Week 1"])
    do(page, "copy_study", version=listed(page)["Week 1"])
    do(page, "rename_study", version=listed(page)["Week 1 (copy)"], title=' The "second" \\ week ')
    copy, first = listed(page)["Week 1 (copy 2)"], listed(page)["Week 1"]
    assert "Choose another" in page.ask("rename_study", version=copy, title="Week 1")["error"]
    assert "Give the study a title" in page.ask("rename_study", version=copy, title=" ")["error"]
    do(page, "delete_study", version=first)
    do(page, "delete_study", version=copy)
    assert "changed or deleted" in page.ask("delete_study", version=copy)["error"]
    assert list(listed(page)) == ['The "second" \\ week']
    do(page, "bring_back_study", version=first)
    page = reopen()
    assert list(listed(page)) == ["Week 1", 'The "second" \\ week']
    do(page, "open_study", version=first)
    assert page.board.study == Study.parse(TWO)


def test_a_study_in_the_editor_outlasts_the_loss_of_its_title(reopen):
    page = reopen()
    begin(page)
    do(page, "move", source="6", to="a")
    do(page, "set_title", was="Study 1", text="")
    page = reopen()
    do(page, "open_study", version=listed(page)[""])
    assert page.board.study.lines == ("6a",)


def test_writing_is_no_game(tmp_path):
    page = Page(FreeCell(2, journal=tmp_path / "j.jsonl", time_limit=60))
    page.board.play("1a")
    begin(page)
    page.board.play(solve(Position.from_deal(1)).moves)
    page.settle()
    assert page.snapshot["status"] == "won"
    assert page.snapshot["clock"] == {"elapsed": 0, "running": False}
    do(page, "restart")
    assert "No clock runs" in page.ask("pause")["error"]
    do(page, "open_create")
    do(page, "menu", open=False)
    assert (page.snapshot["front"], page.board.deal, page.board.move_count) == ("ownGame", 2, 1)
    journal = Journal(tmp_path / "j.jsonl")
    assert page.board.results == journal.results == ()
    assert [it.title for it in journal.studies] == ["Study 1"]


def test_a_study_begins_from_a_past_game_or_a_position_and_leaves_the_result_alone():
    page = Page(FreeCell(1))
    page.board.play("6a 6b")
    page.board.new_game(2)
    results = page.board.results
    do(page, "open_create")
    do(page, "begin_from_past_game", game=do(page, "results")["recent"][0]["game"])
    assert page.board.study == Study.parse('[Title "Study 1"] [Deal "1"] 6a 6b')
    do(page, "open_create")
    do(page, "set_up")
    do(page, "setup_put", card="KS", to="1")
    do(page, "setup_done", play=False)
    assert (page.snapshot["front"], page.board.study.title) == ("editor", "Study 2")
    assert page.board.results == results


def test_chapters_come_from_the_same_places():
    page = Page(FreeCell())
    begin(page, TWO)
    begin(page)
    for command, fields in [("begin_from_deal", {"deal": 5}), ("open_study", {})]:
        do(page, "open_create", chapter=True)
        version = page.snapshot["create"]["studies"][-1]["version"]
        do(page, command, **(fields or {"version": version}))
        assert page.snapshot["front"] == "editor"
    assert [it.deal for it in page.board.study.chapters] == [1, 5, 1, 2]
    assert list(listed(page)) == ["Study 1", "Week 1"]


def test_a_faulty_file_or_deal_begins_nothing():
    page = Page(FreeCell())
    do(page, "open_create")
    assert "99" in page.ask("begin_from_text", text='[Deal "1"] 6a 99')["error"]
    assert page.ask("begin_from_deal", deal=0)["error"]
    assert (page.snapshot["front"], listed(page)) == ("create", {})


@pytest.mark.parametrize("change", ["rename", "edit", "delete"])
def test_the_game_on_the_board_does_not_bring_back_an_older_version_of_its_study(reopen, change):
    (page := reopen()).board.new_game(1)
    page.board.comment("A plan")
    [version] = listed(page).values()
    if change == "edit":
        do(page, "open_study", version=version)
        do(page, "annotate", text="A better plan", was="A plan")
    else:
        do(page, f"{change}_study", version=version, title="Mine")
    do(page, "open_create")
    versions = [it["version"] for it in page.snapshot["create"]["studies"]]
    assert len(versions) == (change != "delete") and version not in versions
    for _ in range(2):
        do(page := reopen(), "open_create")
        assert [it["version"] for it in page.snapshot["create"]["studies"]] == versions
