"""Nothing is lost while another program has a file open."""

from contextlib import ExitStack
from pathlib import Path

import pytest

from freecell_widget import FreeCell, Game, Journal, Lesson, Study, class_report, puzzles, solve
from freecell_widget.base.locks import lock
from tests.game.held_files import held
from tests.widget.computer import SHEET, Computer
from tests.widget.page import Page

pytestmark = pytest.mark.filterwarnings("error::UserWarning")
refused = pytest.mark.filterwarnings("ignore:.*Play goes on")

LONG, SHORT = Study.parse('[Deal "1"] {Dig for the ace. 接龙} 6a 6b'), Study.parse('[Deal "1"] 6a')


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


@pytest.fixture
def here(tmp_path):
    """Ana has done a step, handed it in, and begun a game."""
    here = Computer(tmp_path)
    here.solve(1)
    here.begin_game(617)
    here.hand_in("Ana")
    return here


def names_in(folder):
    return sorted(it.name for it in folder.iterdir())


def test_an_autosave_keeps_up_as_it_grows_and_shrinks(path):
    game = Game(617, autosave=path)
    with held(path, lets_us="write"):
        for comment in ("A long comment. " * 900, "Short."):
            game.comment(comment)
            assert Game.load(path).study == game.study
    game.move("83")
    assert (Game.load(path).notation, names_in(path.parent)) == ("83", ["game.json"])


@pytest.mark.parametrize(
    "saves",
    [
        [it.save for it in (LONG, SHORT)],
        [it.save_page for it in (SHORT, LONG)],
        [puzzles(count, seed=1).save for count in (2, 1)],
    ],
)
def test_a_save_gives_the_same_file_as_ever(tmp_path, saves):
    saves[0](path := tmp_path / "held")
    with held(path, lets_us="write"):
        saves[1](path)
    saves[1](free := tmp_path / "free")
    assert (path.read_bytes(), names_in(tmp_path)) == (free.read_bytes(), ["free", "held"])


@pytest.mark.parametrize(
    ("load", "long", "short"),
    [(Study.load, LONG, SHORT), (Lesson.load, puzzles(2, seed=1), puzzles(1, seed=1))],
)
def test_a_file_is_whole_before_it_is_cut_to_length(path, monkeypatch, load, long, short):
    def interrupt_the_second(_, syncs=iter([False, True])):  # noqa: B008
        if next(syncs):
            raise KeyboardInterrupt

    long.save(path)
    size = path.stat().st_size
    monkeypatch.setattr("os.fsync", interrupt_the_second)
    with held(path, lets_us="write"), pytest.raises(KeyboardInterrupt):
        short.save(path)
    assert (load(path), path.stat().st_size) == (short, size)


def test_a_draft_that_is_being_scanned_is_deleted_later(path, monkeypatch):
    def scan_and_replace(draft, target):
        monkeypatch.undo()
        scanner.enter_context(held(draft, lets_us="read"))
        draft.replace(target)

    with ExitStack() as scanner:
        monkeypatch.setattr(Path, "replace", scan_and_replace)
        game = Game(617, autosave=path)
        assert (Game.load(path).deal, len(names_in(path.parent))) == (617, 2)
    game.move("83")
    assert names_in(path.parent) == ["game.json"]


def test_a_save_that_is_shut_out_names_the_cause_and_changes_nothing(path):
    Game(1).save(path)
    with held(path, lets_us="read"), pytest.raises(PermissionError, match="another program"):
        Game(2).save(path)
    assert (Game.load(path).deal, names_in(path.parent)) == (1, ["game.json"])


@refused
@pytest.mark.parametrize("lets_us", ["read", "nothing"])
def test_a_last_move_that_was_shut_out_is_written_when_the_page_asks(path, lets_us):
    journal, (*moves, last) = path.with_name("journal.jsonl"), solve(1).moves
    page = Page(board := FreeCell(1, autosave=path, journal=journal))
    board.play(moves)
    with held(path, lets_us), held(journal, lets_us):
        board.move(last)
        page.send("ping")
        assert page.snapshot["filesAreBehind"] and "game.json" in page.snapshot["saveProblem"]
    page.send("ping")
    assert not page.snapshot["filesAreBehind"] and "saveProblem" not in page.snapshot
    assert (Game.load(path).status, Journal(journal).results) == ("won", board.results)
    assert names_in(path.parent) == ["game.json", "journal.jsonl"]


@refused
def test_what_is_still_shut_out_when_a_board_closes_goes_beside_its_file(path):
    board = FreeCell(1, autosave=path, journal=(journal := path.with_name("journal.jsonl")))
    with held(path, lets_us="nothing"), held(journal, lets_us="nothing"):
        board.play(solve(1).moves)
        with pytest.warns(UserWarning, match=r"saved in (game-2\.json|journal-2\.jsonl),"):
            board.close()
    assert Game.load(path.with_stem("game-2")).status == "won"
    assert Journal(journal.with_stem("journal-2")).results == board.results


def test_work_is_set_aside_and_brought_back(here):
    with held(here.journal, lets_us="write"), held(here.folder / "game.json", lets_us="write"):
        here.claim()
        assert (here.work, here.aside) == (([], []), {"Ana": ([1], [617])})
        with held(here.folder / "journal-set-aside/Ana.jsonl", lets_us="write"):
            here.bring(file="Ana.jsonl")
    assert (here.work, here.ask("set_aside_journals")["journals"]) == (([1], [617]), [])


def test_work_that_could_not_be_set_aside_is_there_once_after_a_second_try(tmp_path):
    here = Computer(tmp_path)
    here.solve(1)
    here.hand_in("Ana")
    answer = {"claimed": [], "receipt": here.ask("work_to_claim")["receipt"]}
    with held(here.journal, lets_us="read"):
        assert "cannot be kept apart" in here.page.ask("claim_work", **answer)["error"]
    assert here.work == ([1], [])
    here.ask("claim_work", **answer)
    assert (here.work, here.aside) == (([], []), {"Ana": ([1], [])})


@refused
def test_the_next_learner_starts_though_the_autosave_is_shut(here):
    with held(save := here.folder / "game.json", lets_us="nothing"):
        here.claim()
        assert (here.page.snapshot["front"], here.board.move_count) == ("menu", 0)
    here.ask("ping")
    assert (Game.load(save).move_count, here.aside) == (0, {"Ana": ([1], [617])})


def test_start_afresh_changes_nothing_while_the_journal_is_shut(here):
    here.board.theme = "dark"
    receipt = here.ask("hand_in", name="Ana")["receipt"]
    with held(here.journal, lets_us="read"):
        assert "another program" in here.page.ask("start_afresh", receipt=receipt)["error"]
    assert (here.board.theme, here.work) == ("dark", ([1], []))
    with held(here.journal, lets_us="write"):
        here.ask("start_afresh", receipt=receipt)
    assert (here.board.theme, here.work) == ("auto", ([], []))


def test_a_report_reads_a_journal_that_a_kernel_has_locked(here):
    with here.journal.open("ab") as file:
        lock(file, is_shared=False)
        assert class_report(here.folder, SHEET).work[0].outcome == "done"


@pytest.mark.parametrize("name", ["Con", "aux. teacher", "José 李"])
def test_work_is_set_aside_under_a_name_that_windows_allows(tmp_path, name):
    here = Computer(tmp_path)
    for step in (1, 2):
        here.solve(step)
        here.hand_in(name)
        here.claim()
    stem = name if name == "José 李" else f"_{name}"
    assert here.aside == {stem: ([1], []), f"{stem} (2)": ([2], [])}
