import errno
import json
import os
import subprocess
import sys
import warnings
from contextlib import suppress
from datetime import timezone
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings

from freecell_widget import FreeCell, Game, Journal, NotationError, Result, Rules, solve
from freecell_widget.records.journal.lesson_entries import HintEntry
from tests.support import brief, damaged

VERSION_1 = Path(__file__).with_name("journal-version-1.jsonl")
TEXT = VERSION_1.read_text()
RESULTS = (
    Result(1, "hard", "won", True, 45, 90.5, 0, 0),
    Result(617, "hard", "abandoned", False, 1, 10.0, 0, 0),
)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "ada.jsonl"


def abandon(game, deal=2):
    game.move("1a")
    game.new_game(deal)


def test_a_version_1_journal_opens_whole(path):
    path.write_text(TEXT)
    journal = Journal(path)
    assert brief(journal.results) == RESULTS
    done, skipped = journal.attempts
    assert (done.learner, done.lesson, done.step) == ("ada", "puzzles-dig-1-2-1", 1)
    assert (done.outcome, done.notation, done.hints, done.elapsed) == ("done", "7h bh", 0, 7)
    assert (done.when.year, done.when.tzinfo, skipped.outcome) == (2026, timezone.utc, "skipped")
    assert FreeCell(journal=path).theme == "dark"
    assert path.read_text() == TEXT


def test_a_version_2_journal_opens_whole(path):
    path.write_bytes(written := VERSION_1.with_name("journal-version-2.jsonl").read_bytes())
    journal = Journal(path)
    assert [result.won for result in journal.results] == [False, False, True, False]
    last = journal.results[-1]
    assert (last.deal, last.when.year, last.rules) == (617, 2026, Rules())
    assert (last.study.lines, last.study.comments) == (("83 53",), (("83", "A start."),))
    [done] = journal.attempts
    assert (done.step, done.outcome, done.hints) == (1, "done", 0)
    board = FreeCell(journal=path)
    contents = board._keeper.journal.contents
    left = contents.lessons.place_in(done.lesson).task
    assert (board.theme, board.language, contents.name) == ("dark", "es", "learner 1")
    hinted = [it.task for it in contents.lessons.entries if isinstance(it, HintEntry)]
    assert (left.step, hinted) == (2, [left])
    assert path.read_bytes() == written


def test_a_version_3_journal_opens_whole(path):
    path.write_bytes(written := VERSION_1.with_name("journal-version-3.jsonl").read_bytes())
    journal = Journal(path)
    assert [(it.deal, it.outcome) for it in journal.results] == [(617, "abandoned")]
    assert [it.comments for it in journal.studies] == [(("83", "A start, and more."),)]
    assert [(it.step, it.outcome, it.hints) for it in journal.attempts] == [(1, "done", 1)]
    board = FreeCell(journal=path)
    assert (board.theme, board._keeper.journal.contents.name) == ("dark", "learner 1")
    assert path.read_bytes() == written
    board.start_lesson("foundations")
    assert (board.progress.step, board.progress.completed) == (2, 1)


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: "\ufeff" + text,
        lambda text: "\n" + text.replace("\n", "\n\n"),
        str.rstrip,
    ],
)
def test_a_journal_that_an_editor_saved_reads_the_same_and_grows(path, resave):
    path.write_bytes(resave(TEXT).encode())
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        abandon(Game(3, journal=path))
        results = Journal(path).results
    assert (brief(results[:2]), results[2].deal) == (RESULTS, 3)


def test_a_journal_shows_what_the_file_holds_now(path):
    game = Game(1, journal=path)
    journal = Journal(path)
    assert journal.results == ()
    abandon(game)
    assert journal.results == game.results != ()
    path.write_text(TEXT)
    assert brief(journal.results) == RESULTS


def test_a_later_entry_withdraws_or_replaces_a_result(path, wait):
    game = Game(617, time_limit=5, journal=path)
    game.move("83")
    wait(6)
    assert game.results == Journal(path).results != ()
    game.time_limit = 60
    assert Journal(path).results == ()
    game.restart()
    assert [result.outcome for result in Journal(path).results] == ["abandoned"]


def test_resuming_an_autosave_does_not_count_its_results_again(path, tmp_path):
    for _ in range(3):
        abandon(Game(autosave=tmp_path / "game.json", journal=path))
    assert len(Journal(path).results) == len(path.read_text().splitlines()) == 3


@pytest.mark.filterwarnings("ignore:.*now saved in")
@pytest.mark.parametrize("won_by_then", [False, True])
def test_a_game_whose_autosave_was_taken_over_records_nothing_of_it(path, tmp_path, won_by_then):
    files, win = {"autosave": tmp_path / "game.json", "journal": path}, solve(1).moves
    old = Game(1, **files)
    old.move(win[0])
    new = Game(**files)
    new.play(win[1:] if won_by_then else win[1:2])
    old.new_game(5)
    assert Journal(path).results == new.results


def test_a_win_stands_when_an_earlier_save_of_its_game_is_resumed(path, tmp_path):
    game, win = Game(1, journal=path), solve(1).moves
    game.move(win[0])
    game.save(tmp_path / "game.json")
    game.play(win[1:])
    Game(autosave=tmp_path / "game.json", journal=path).new_game(5)
    assert [result.outcome for result in Journal(path).results] == ["won"]


@pytest.mark.filterwarnings("ignore:.*now saved in")
def test_a_win_on_a_displaced_board_counts(path, tmp_path):
    files, win = {"autosave": tmp_path / "game.json", "journal": path}, solve(1).moves
    old = Game(1, **files)
    old.move(win[0])
    Game(**files).move(win[1])
    old.play(win[1:])
    assert [result.outcome for result in Journal(path).results] == ["won"]


@pytest.mark.parametrize("order", [1, -1])
def test_results_that_a_save_copies_keep_their_dates_and_their_moves(path, tmp_path, order):
    files = {"autosave": tmp_path / "game.json", "journal": path}
    game = Game(1, **files)
    for deal in range(2, 62):
        abandon(game, deal)
    moved = path.rename(tmp_path / "moved.jsonl")
    abandon(Game(**files))
    path.write_text("".join([moved.read_text(), path.read_text()][::order]))
    joined = Journal(path).results
    assert [result.deal for result in joined] == list(range(1, 62))
    assert [it.when for it in joined[:60]] == [it.when for it in Journal(moved).results]
    assert all(result.study.lines == ("1a",) for result in joined)
    written = path.read_bytes()
    Game(**files)
    assert path.read_bytes() == written


def test_a_game_is_not_saved_over_its_journal(path):
    path.write_text(TEXT)
    with pytest.raises(ValueError, match="this game's journal"):
        Game(1, journal=path).save(path)
    with pytest.raises(ValueError, match="this game's journal"):
        Game(1, journal=path.with_stem("new"), autosave=path.with_stem("new"))
    assert (path.read_text(), list(path.parent.iterdir())) == (TEXT, [path])


def test_zeros_that_a_crash_left_cost_only_their_line(path):
    path.write_text("\0" * 200 + "\n" + TEXT)
    with pytest.warns(UserWarning, match="1 damaged line"):
        assert brief(Journal(path).results) == RESULTS


def test_several_processes_append_at_once_and_lose_nothing(path):
    script = f"""
import os, sys
from freecell_widget import Game
os.fsync = lambda descriptor: None
game, first = Game(1, journal={str(path)!r}), int(sys.argv[1])
print(flush=True)
input()
for deal in range(first, first + 150):
    game.new_game(deal)
    game.move("1a")
game.new_game(1)
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    players = [
        subprocess.Popen([sys.executable, "-W", "error::UserWarning", "-c", script, first], **pipes)
        for first in ("1", "151", "301")
    ]
    for player in players:
        player.stdout.readline()
    for player in players:
        os.write(player.stdin.fileno(), b"\n")
    for player in players:
        player.communicate()
    assert [player.returncode for player in players] == [0, 0, 0]
    assert sorted(result.deal for result in Journal(path).results) == list(range(1, 451))


@pytest.mark.parametrize("lines_before", [0, 4])
@pytest.mark.parametrize("kept", [5, 80])
def test_a_torn_line_costs_only_itself(path, lines_before, kept):
    lines, earlier = TEXT.splitlines(keepends=True), [1, 617] if lines_before else []
    path.write_text("".join(lines[:lines_before]) + lines[0][:kept])
    with pytest.warns(UserWarning, match=f"1 damaged line.*line {lines_before + 1}"):
        abandon(Game(3, journal=path))
    with pytest.warns(UserWarning, match="1 damaged line"):
        assert [result.deal for result in Journal(path).results] == [*earlier, 3]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"my notes\n", "not a journal"),
        (b'{"name": "other"}\n', "not a journal"),
        (Path(__file__).with_name("save-version-2.json").read_bytes(), "not a journal"),
        (TEXT.encode("utf-16"), "UTF-8"),
        (TEXT.replace('"version": 1', '"version": 4').encode(), "version 4, from a newer"),
        (TEXT.encode() + TEXT.replace('"version": 1', '"version": 4').encode(), "from a newer"),
    ],
    ids=["notes", "other lines", "a save", "UTF-16", "newer", "partly newer"],
)
@pytest.mark.parametrize("opener", [Journal, lambda path: FreeCell(journal=path, theme="dark")])
def test_a_file_that_is_no_journal_is_named_and_left_untouched(path, content, cause, opener):
    path.write_bytes(content)
    with pytest.raises(NotationError, match=rf"ada\.jsonl.*{cause}"):
        opener(path)
    assert path.read_bytes() == content


def test_a_file_past_the_limit_is_refused(path):
    with path.open("wb") as file:
        file.truncate(100_000_001)
    with pytest.raises(NotationError, match="100 MB"):
        Journal(path)


def test_a_full_disk_warns_once_and_the_entries_follow_later(path, monkeypatch):
    def no_space(descriptor, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    game = Game(1, journal=path)
    with monkeypatch.context() as patch, pytest.warns(UserWarning, match="No space") as caught:
        patch.setattr("os.write", no_space)
        abandon(game, 2)
        abandon(game, 3)
    assert (len(caught), Journal(path).results) == (1, ())
    abandon(game)
    assert [result.deal for result in Journal(path).results] == [1, 2, 3]


def test_a_setting_that_is_not_valid_is_ignored_with_a_warning(path):
    path.write_text(TEXT.replace('"dark"', json.dumps("<b>")))
    with pytest.warns(UserWarning, match="theme as '<b>'"):
        assert FreeCell(journal=path).theme == "auto"


@pytest.mark.filterwarnings("ignore:.*damaged line")
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=150)
@given(damaged(TEXT))
def test_any_damage_gives_our_error_or_keeps_the_lines_that_are_whole(path, text):
    path.write_bytes(text.encode())
    with suppress(NotationError):
        attempts = Journal(path).attempts
        assert len(attempts) >= sum(line in text.split("\n") for line in TEXT.splitlines()[-2:])
