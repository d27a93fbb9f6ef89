"""Several learners at one board: each keeps their own work, and none of it is lost."""

import errno
import json
from datetime import datetime, timezone
from pathlib import Path
from threading import Thread

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from freecell_widget import FreeCell, Journal, class_report
from freecell_widget.records.journal import file
from freecell_widget.records.journal.lines import SettingsEntry
from freecell_widget.records.journal.logbook import JournalWriter
from freecell_widget.widget import claiming
from tests.widget.computer import SHEET, Computer, work_in
from tests.widget.page import Page

pytestmark = pytest.mark.filterwarnings("ignore:Another learner has taken over")


def test_the_name_is_in_sight_and_another_name_cannot_take_the_work(here):
    here.solve(1)
    assert "learner" not in here.page.settle()
    here.hand_in("Ana")
    assert here.page.settle()["learner"] == "Ana"
    assert "from Ana" in here.page.ask("hand_in", name="Ben")["error"]
    here.hand_in("Anna", corrects="Ana")
    assert here.page.settle()["learner"] == "Anna"


def test_a_learner_who_notices_late_keeps_their_own_work_and_no_other(here, tmp_path):
    here.solve(1)
    here.begin_game(11)
    ana = here.hand_in("Ana")
    here.solve(2)  # still Ana
    here.begin_game(12)  # Ben, who so ends Ana's game
    here.solve(3)
    offered = [it["what"] for it in here.ask("work_to_claim")["pieces"]]
    assert offered == [f"{SHEET.title}, step 2", f"{SHEET.title}, step 3", "Deal #12"]
    here.claim(1, 2)
    assert (
        "learner" not in here.page.settle() and here.page.snapshot["menu"]["given"][0]["done"] == 1
    )
    here.open()
    assert (here.board.deal, here.board.move_count) == (12, 1)
    assert (here.work, here.aside) == (([3], []), {"Ana": ([1, 2], [11])})

    (handed := tmp_path / "class").mkdir()
    (handed / "Ana.jsonl").write_text(ana)
    (handed / "Ben.jsonl").write_text(here.hand_in("Ben"))
    done = [
        (it.learner, it.step) for it in class_report(handed, SHEET).work if it.outcome == "done"
    ]
    assert done == [("Ana", 1), ("Ben", 3)]

    assert [it["name"] for it in here.ask("set_aside_journals")["journals"]] == ["Ana"]
    assert here.bring(file="Ana.jsonl") == []
    assert (here.work, here.aside) == (([1, 2], [11]), {"Ben": ([3], [12])})


def test_a_hint_stays_with_the_learner_who_took_it(here):
    here.board.start_lesson(SHEET)
    here.board.hint()
    here.hand_in("Ana")
    here.solve(1)
    here.claim(-1)
    assert [it.hints for it in Journal(here.journal).attempts] == [0]


def test_the_journals_own_learner_can_disown_work_too(here):
    here.begin_game(11)
    here.solve(1)
    here.hand_in("Ana")
    here.solve(2)
    here.solve(3)
    assert here.claim(1, learner="Ana")["name"] == "Ana"
    assert (here.work, here.aside) == (([1, 3], []), {"journal": ([2], [])})
    assert here.board._session.round.deal == 11


@pytest.mark.parametrize(
    ("claimed", "work", "aside"),
    [
        ((), [1], {"journal": ([2, 3], [])}),
        ((1,), [1, 3], {"journal": ([2], [])}),
        ((0, 1), [1, 2, 3], {}),
    ],
)
def test_opening_a_journal_asks_about_unsigned_work(here, tmp_path, claimed, work, aside):
    (there := Computer(tmp_path / "there")).solve(1)
    text = there.hand_in("Ana")
    here.solve(2)
    here.solve(3)
    before = here.journal.read_text()
    assert (
        here.ask("bring_journal_back", text=text)["question"] and here.journal.read_text() == before
    )
    here.bring(*claimed, text=text)
    assert (here.work, here.aside) == ((work, []), aside)


def test_a_namesakes_work_is_asked_about_and_ones_own_later_work_is_not(here, tmp_path):
    here.solve(1)
    monday = here.hand_in("Al")
    here.solve(2)
    here.hand_in("Al")
    assert here.bring(text=monday) == [] and here.work == ([1, 2], [])
    (there := Computer(tmp_path / "there")).solve(3)
    assert len(here.bring(text=there.hand_in("al"))) == 2
    assert (here.work, here.aside) == (([3], []), {"Al": ([1, 2], [])})


def test_a_signature_from_a_fast_clock_signs_nothing_that_came_after_it(here, tmp_path):
    (there := Computer(tmp_path / "there")).board.theme = "dark"
    year = datetime.now(timezone.utc).year
    here.bring(text=there.journal.read_text().replace(f'"{year}-', f'"{year + 4}-'))
    here.hand_in("Ana")
    here.solve(1)
    here.claim(0)
    assert here.work == ([1], []) and here.board.theme == "dark"


def test_a_name_in_a_journal_of_version_2_signs_what_came_before_it(here):
    here.bring(text=(old := Path(__file__).parents[1] / "game/journal-version-2.jsonl").read_text())
    here.solve(1)
    assert len(here.ask("work_to_claim")["pieces"]) == 1
    here.claim(0)
    assert (here.work, here.aside) == (([1], []), {"learner 1": work_in(old)})


def test_a_second_click_or_a_full_disk_changes_nothing(here, monkeypatch):
    def no_space(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    here.solve(1)
    here.hand_in("Ana")
    here.solve(2)
    question = here.ask("work_to_claim")
    answer = {"claimed": [question["pieces"][0]["id"]], "receipt": question["receipt"]}
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", no_space)
        assert "No space" in here.page.ask("claim_work", **answer)["error"]
    assert (here.work, here.aside) == (([1, 2], []), {})
    here.ask("claim_work", **answer)
    assert "has changed" in here.page.ask("claim_work", **answer | {"claimed": []})["error"]
    assert (here.work, here.aside) == (([2], []), {"Ana": ([1], [])})


@settings(max_examples=12, derandomize=True, deadline=None)
@given(
    st.lists(
        st.tuples(
            st.sampled_from("ABC"), st.lists(st.booleans(), min_size=1, max_size=2), st.booleans()
        ),
        min_size=3,
        max_size=5,
    )
)
def test_learners_who_take_turns_each_end_with_exactly_their_own_work(tmp_path_factory, turns):
    """Each works first, and only then notices whose journal it is."""
    here, last, done = Computer(tmp_path_factory.mktemp("turns")), None, {}
    for number, (learner, are_games, opens_again) in enumerate(turns):
        steps, deals = done.setdefault(learner, ([], []))
        for index, is_game in enumerate(are_games):
            if is_game:
                deals.append(10 * number + index + 1)
                here.begin_game(deals[-1])
            else:
                steps.append(index + 1)
                here.solve(steps[-1])
        if learner in here.aside:
            here.bring(*range(len(are_games)), file=f"{learner}.jsonl")
        elif last not in (None, learner):
            here.claim(*range(len(are_games)))
        here.hand_in(last := learner)
        if opens_again:
            here.open()
    here.claim()
    assert here.aside == done and here.work == ([], [])


def test_a_study_goes_whole_with_the_learner_who_wrote_it(here):
    def studies(path):
        return [[text for _, text in it.comments] for it in Journal(path).studies]

    here.board.new_game(11)
    here.board.comment("Ana's plan")
    assert "Ana's plan" in here.hand_in("Ana")
    here.board.comment("Ana's better plan")
    here.board.new_game(12)
    here.board.comment("Ben's plan")
    here.claim(0)
    here.open()
    assert studies(here.journal) == [["Ben's plan"]] and here.board.deal == 12
    assert studies(here.folder / "journal-set-aside/Ana.jsonl") == [["Ana's better plan"]]
    assert "Ana" not in (here.folder / "game.json").read_text()


def test_the_time_on_an_open_step_does_not_get_in_the_way(here, monkeypatch):
    monkeypatch.setattr("freecell_widget.course.running.run.LEAST_NOTED", 0)
    here.board.start_lesson(SHEET)
    here.hand_in("Ana")
    here.claim()
    here.board.start_lesson(SHEET)
    here.ask("start_afresh", receipt=here.ask("hand_in", name="Ben")["receipt"])
    assert [json.loads(it)["kind"] for it in here.journal.read_text().splitlines()] == ["handover"]


def test_no_line_of_another_kernel_is_lost_while_work_is_set_aside(here, monkeypatch):
    """One line comes just before the journal is rewritten, and one waits for its lock."""

    def add(name):
        (other := JournalWriter(here.journal)).add(SettingsEntry({name: True}))
        other.write()

    def set_aside(*arguments, keep=claiming.set_aside):
        keep(*arguments)
        add("one_click")

    def write(*arguments, replace=file.write_atomically):
        waiting.start()
        waiting.join(0.1)
        replace(*arguments)

    waiting = Thread(target=add, args=["four_colors"])
    here.solve(1)
    monkeypatch.setattr(claiming, "set_aside", set_aside)
    monkeypatch.setattr(file, "write_atomically", write)
    here.claim()
    waiting.join()
    here.open()
    assert here.board.one_click and here.board.four_colors


@pytest.mark.parametrize("button", ["That is not me", "Start afresh"])
@pytest.mark.parametrize("then", ["deal", "restart", "comment", "close", "open again"])
@pytest.mark.parametrize("has_autosave", [False, True])
def test_another_boards_games_stay_with_the_earlier_learner(here, button, then, has_autosave):
    files = {"journal": here.journal, "autosave": here.folder / "b.json" if has_autosave else None}
    other = FreeCell(21, **files)
    other.move("1a")
    other.new_game(22)
    other.move("1a")
    other.comment("Ana's plan")
    receipt = here.ask("hand_in", name="Ana")["receipt"]
    here.claim() if button == "That is not me" else here.ask("start_afresh", receipt=receipt)
    {
        "deal": lambda: other.new_game(23),
        "restart": other.restart,
        "comment": lambda: other.comment("Ana's better plan"),
        "close": other.close,
        "open again": lambda: None,
    }[then]()
    again = FreeCell(**files)
    again.new_game(24)
    again.move("1a")
    again.restart()
    assert here.work == ([], [24]) and "Ana" not in here.journal.read_text()
    [aside] = here.folder.glob("journal-set-aside/*")
    assert 22 in work_in(aside)[1]
    if button == "That is not me":
        assert here.aside == {"Ana": ([], [21, 22])} and len(Journal(aside).studies) == 1
    assert ("better" in aside.read_text()) == (then == "comment")


def test_the_next_learners_own_game_on_another_board_stays_theirs(here):
    other = FreeCell(21, journal=here.journal)
    here.solve(1)
    here.claim()
    other.move("1a")
    other.restart()
    here.begin_game(22)
    here.bring(0, 1, text=here.hand_in("Ben"))
    here.open()
    assert (here.work, here.board.deal, here.board.move_count) == (([], [21]), 22, 1)


def test_the_time_at_a_step_on_another_board_does_not_go_to_the_next_learner(here, monkeypatch):
    monkeypatch.setattr("freecell_widget.course.running.run.LEAST_NOTED", 0)
    (other := FreeCell.lesson(SHEET, journal=here.journal)).hint()
    here.claim()
    other.close()
    assert SHEET.name not in here.journal.read_text()


def test_a_study_that_grew_from_another_learners_opens_without_theirs(here):
    here.begin_game(11)
    here.board.comment("A plan")
    here.hand_in("Ana")
    here.board.restart()
    here.board.move("2a")
    here.board.comment("Another plan")
    here.claim(0)
    assert Journal(here.journal).studies == (here.board._session.round.study,)
    assert len(Journal(here.folder / "journal-set-aside/Ana.jsonl").studies) == 1


def test_another_boards_game_waits_for_a_full_disk_and_not_in_the_next_journal(here, monkeypatch):
    def no_space(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (other := FreeCell(21, journal=here.journal)).move("1a")
    here.solve(1)
    here.hand_in("Ana")
    here.claim()
    with monkeypatch.context() as patch:
        patch.setattr("os.write", no_space)
        other.new_game(22)
    other.close()
    assert (here.work, here.aside) == (([], []), {"Ana": ([1], [21])})


@pytest.mark.parametrize("disk", ["full", "read-only"])
def test_start_afresh_on_a_disk_that_refuses_says_so_and_changes_nothing(here, monkeypatch, disk):
    def no_space(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    here.board.theme = "dark"
    here.solve(1)
    here.begin_game(11)
    handed = here.ask("hand_in", name="Ana")
    with monkeypatch.context() as patch:
        if disk == "full":
            patch.setattr("os.fsync", no_space)
            patch.setattr("os.write", no_space)
        else:
            here.journal.chmod(0o444)
        assert "Nothing was cleared" in here.page.ask("start_afresh", **handed)["error"]
    assert here.journal.read_text() == handed["text"]
    assert (here.board.theme, here.board.notation) == ("dark", "1a")
    here.journal.chmod(0o644)
    here.ask("start_afresh", **handed)
    assert (here.work, here.board.theme, here.board.notation) == (([], []), "auto", "")


@pytest.mark.filterwarnings("ignore:This game cannot be saved", "ignore:The latest changes")
def test_a_board_opens_for_the_next_learner_though_its_autosave_stayed_read_only(here):
    here.begin_game(11)
    (here.folder / "game.json").chmod(0o444)
    here.ask("start_afresh", **here.ask("hand_in", name="Ana"))
    here.open()
    assert "cannot be saved" in here.page.settle()["saveProblem"]
    assert (here.work, here.board.notation) == (([], []), "")


@pytest.mark.parametrize("then", ["write", "open again"])
def test_a_board_whose_game_is_set_aside_says_why_until_it_is_played(here, then):
    files = {"journal": here.journal, "autosave": here.folder / "b.json"}
    (other := FreeCell(21, **files)).move("1a")
    here.ask("start_afresh", **here.ask("hand_in", name="Ana"))
    with pytest.warns(UserWarning, match="set aside"):
        if then == "write":
            other.comment("Still here")
        else:
            other = FreeCell(**files)
    assert "Another learner" in (page := Page(other)).settle()["saveProblem"]
    assert "saveProblem" not in here.page.settle()
    other.move("1a")
    assert "saveProblem" not in page.settle()
