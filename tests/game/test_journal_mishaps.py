"""A journal loses nothing when it is joined, left, locked, deleted or saved again."""

import errno
import gc
import subprocess
import sys
import warnings
from datetime import datetime, timezone
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from freecell_widget import FreeCell, Game, Journal, NotationError, puzzles, solve

VERSION_1 = Path(__file__).with_name("journal-version-1.jsonl").read_bytes()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "learner.jsonl"


def outcomes(path):
    return [(result.deal, result.outcome) for result in Journal(path).results]


def all_of(path):
    journal, board = Journal(path), FreeCell(journal=path)
    board.close()
    return journal.results, journal.attempts, board.theme


@pytest.fixture(scope="module")
def week(tmp_path_factory):
    """Monday's copy of a journal, Friday's, and a place to join them."""
    path = tmp_path_factory.mktemp("week") / "learner.jsonl"
    path.write_bytes(VERSION_1)
    board, win = FreeCell(3, journal=path, theme="light"), solve(3).moves
    board.move(win[0])
    Game(journal=path)  # which counts that game as abandoned for now
    monday = path.read_bytes()
    board.play(win[1:])
    board.theme = "classic"
    board.start_lesson(puzzles(2, seed=1))
    board.skip_step()
    board.close()
    assert outcomes(path) == [(1, "won"), (617, "abandoned"), (3, "won")]
    return monday, path.read_bytes(), path, all_of(path)


@pytest.mark.parametrize("between", [b"\n", b"", b"\r\n\xef\xbb\xbf", b"\xef\xbb\xbf", b"\x1a"])
@pytest.mark.filterwarnings("error::UserWarning")
def test_fridays_copy_and_then_mondays_read_as_fridays(week, between):
    monday, friday, path, expected = week
    path.write_bytes(friday.rstrip() + between + monday)
    assert all_of(path) == expected
    assert (len(expected[1]), expected[2]) == (3, "classic")


@given(st.data())
def test_lines_mean_the_same_in_any_order_and_however_often(week, data):
    _, friday, path, expected = week
    lines = friday.splitlines(keepends=True)
    lines += data.draw(st.lists(st.sampled_from(lines), max_size=8))
    path.write_bytes(b"".join(data.draw(st.permutations(lines))))
    journal = Journal(path)
    assert (journal.results, journal.attempts) == expected[:2]


def test_a_new_line_follows_one_from_a_fast_clock(path):
    year = datetime.now(timezone.utc).year
    path.write_bytes(VERSION_1.replace(b"2026-", b"%d-" % (year + 5)))
    FreeCell(journal=path).theme = "light"
    assert FreeCell(journal=path).theme == "light"


@pytest.mark.parametrize("how", ["run again", "drop and run again", "close"])
def test_a_game_that_is_left_counts_as_abandoned(path, how):
    game = (FreeCell if how == "close" else Game)(617, journal=path)
    game.play("83 53")
    assert outcomes(path) == []
    if how == "close":
        game.close()
    else:
        if how != "run again":
            del game
            gc.collect(0)
            assert outcomes(path) == []
        Game(journal=path)
    assert [(it.outcome, it.move_count) for it in Journal(path).results] == [("abandoned", 2)]


def test_so_does_one_that_is_open_when_python_exits(path):
    script = f"import freecell_widget as f; f.Game(617, journal={str(path)!r}).move('83')"
    subprocess.run([sys.executable, "-W", "error::UserWarning", "-c", script], check=True)
    assert outcomes(path) == [(617, "abandoned")]


def test_it_counts_only_until_it_goes_on(path, tmp_path):
    game = Game(617, journal=path)
    game.move("83")
    Game(journal=path)
    game.move("53")
    assert outcomes(path) == []
    game.save(tmp_path / "game.json")
    resumed = Game(autosave=tmp_path / "game.json", journal=path)
    assert outcomes(path) == [(617, "abandoned")]
    resumed.move("6a")
    assert outcomes(path) == []


def test_a_game_that_an_autosave_holds_is_not_abandoned(path, tmp_path):
    for move in ("83", "53"):
        board = FreeCell(617, autosave=tmp_path / "game.json", journal=path)
        board.move(move)
    board.close()
    assert (outcomes(path), board.notation) == ([], "83 53")


@pytest.mark.parametrize("has_room_again", [True, False])
def test_closing_writes_the_entries_that_wait_or_says_how_many_are_lost(
    path, monkeypatch, has_room_again
):
    def no_space(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    board = FreeCell(1, journal=path)
    monkeypatch.setattr("os.write", no_space)
    with pytest.warns(UserWarning, match="No space"):
        for deal in (2, 3):
            board.move("1a")
            board.new_game(deal)
    if has_room_again:
        monkeypatch.undo()
        board.close()
        assert outcomes(path) == [(1, "abandoned"), (2, "abandoned")]
    else:
        monkeypatch.setattr("os.fsync", no_space)
        with pytest.warns(UserWarning, match="2 entries were lost"):
            board.close()


def test_a_disk_without_locks_gets_one_warning_and_every_entry(path, monkeypatch):
    def no_locks(file, is_shared):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr("freecell_widget.base.locks.lock", no_locks)
    with pytest.warns(UserWarning, match="cannot lock") as caught:
        for deal in (1, 2):
            game = Game(deal, journal=path)
            game.move("1a")
            game.restart()
        assert outcomes(path) == [(1, "abandoned"), (2, "abandoned")]
    assert len(caught) == 1


def test_each_lock_is_released_before_its_file_is_closed(path, monkeypatch):
    calls = []
    monkeypatch.setattr("freecell_widget.base.locks.lock", lambda file, **_: calls.append("lock"))
    monkeypatch.setattr("freecell_widget.base.locks.unlock", lambda file: calls.append(file.closed))
    FreeCell(journal=path, theme="dark").close()
    path.write_text("my notes")
    with pytest.raises(NotationError):
        Journal(path)
    assert len(calls) >= 4 and calls == ["lock", False] * (len(calls) // 2)


@pytest.mark.parametrize("in_a_browser", [False, True])
def test_a_file_that_is_deleted_gets_a_warning(path, tmp_path, monkeypatch, in_a_browser):
    real_stat, save = Path.stat, tmp_path / "game.json"

    def stat_as_in_jupyterlite(self, **options):
        assert self not in (path, save) or self in list(tmp_path.iterdir()), "It would hang."
        return real_stat(self, **options)

    if in_a_browser:
        for module in ("base.files", "records.journal.file"):
            monkeypatch.setattr(f"freecell_widget.{module}.IN_A_BROWSER", True)
        monkeypatch.setattr(Path, "stat", stat_as_in_jupyterlite)
    game = Game(1, journal=path, autosave=save)
    path.unlink()
    save.unlink()
    game.move("1a")
    with pytest.warns(UserWarning, match="learner.jsonl was deleted or moved"):
        game.restart()
    assert (outcomes(path), Game.load(save).deal) == ([(1, "abandoned")], 1)


def test_closing_a_board_whose_journal_was_deleted_starts_a_new_one(path):
    board = FreeCell(1, journal=path)
    board.move("1a")
    path.unlink()
    with pytest.warns(UserWarning, match="a new one has been started"):
        board.close()
    assert outcomes(path) == [(1, "abandoned")]


def test_a_cell_that_is_run_again_after_its_journal_was_deleted_starts_afresh(path):
    Game(1, journal=path).move("1a")
    path.unlink()
    with pytest.warns(UserWarning, match="unfinished is not recorded"):
        Game(2, journal=path)
    assert outcomes(path) == []


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-16-be", "utf-16-le", "utf-32-be"])
def test_a_file_in_another_encoding_is_left_untouched(path, encoding, mark):
    path.write_bytes(VERSION_1)
    game = Game(1, journal=path)
    path.write_bytes(resaved := (mark + VERSION_1.decode()).encode(encoding))
    with pytest.raises(NotationError, match="save it again as UTF-8"):
        Journal(path)
    game.move("1a")
    with pytest.warns(UserWarning, match="save it again as UTF-8"):
        game.restart()
    assert path.read_bytes() == resaved
    path.write_bytes(VERSION_1)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        Game(journal=path)
    assert len(outcomes(path)) == 3


def solve_step(board):
    board.play(puzzles(2, seed=1).steps[0].solution)
    assert board.progress.state == "done"


@pytest.mark.parametrize("between", ["run again", "another step"])
def test_a_hint_counts_though_its_step_was_left(path, between):
    board = FreeCell.lesson(lesson := puzzles(2, seed=1), journal=path)
    board.hint()
    if between == "run again":
        board = FreeCell.lesson(lesson, journal=path)
    else:
        board.start_lesson(lesson, step=2)
        board.start_lesson(lesson, step=1)
    solve_step(board)
    board.hint()  # after it is done, which counts for nothing
    board = FreeCell.lesson(lesson, step=1, journal=path)
    solve_step(board)
    assert [(it.outcome, it.hints) for it in Journal(path).attempts] == [("done", 1), ("done", 0)]
