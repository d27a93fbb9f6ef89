import errno
import json
import random
import subprocess
import sys
import time
import warnings
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from freecell_widget import FreeCell, Game, NotationError, Result, Rules, Study, solve
from tests.support import brief, damaged, positions

VERSION_1 = Path(__file__).with_name("save-version-1.json")
VERSION_2 = Path(__file__).with_name("save-version-2.json")
VERSION_3 = Path(__file__).with_name("save-version-3.json")
reusing_the_file = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


def state(game):
    names = "deal difficulty rules start position history move_count status can_redo results"
    return [getattr(game, name) for name in [*names.split(), "elapsed", "time_limit"]]


@pytest.mark.parametrize("kind", [Game, FreeCell])
def test_a_version_1_file_opens_whole(kind, wait):
    game = kind.load(VERSION_1)
    assert isinstance(game, kind)
    assert (game.deal, game.difficulty, game.notation) == (617, "hard", "83 53 6a")
    assert (game.status, game.move_count, game.elapsed, game.remaining) == (
        "paused",
        7,
        42.5,
        557.5,
    )
    assert game.rules == Rules(cells=5, supermove="double", take_back=True)
    assert brief(game.results) == (Result(5, "normal", "won", True, 48, 200.25, 2, 0),)
    game.resume()
    game.redo(2)
    assert game.notation == "83 53 6a 6b 6c"
    game.new_game()
    assert brief(game.results)[1] == Result(617, "hard", "abandoned", False, 9, 42.5, 1, 2)
    assert (game.difficulty, game.rules.take_back, game.time_limit) == ("hard", False, 600)


def test_a_version_2_file_opens_whole(wait, path):
    game = Game.load(VERSION_2)
    assert (game.deal, game.notation, game.status, game.elapsed) == (617, "83 53", "paused", 12.5)
    assert brief(game.results) == (Result(1, "hard", "abandoned", False, 1, 3.0, 0, 0),)
    game.save(path)
    kept, fixture = (json.loads(file.read_text()) for file in (path, VERSION_2))
    assert (kept["given"], kept["redo"], kept["game"]) == ("2", "6a", fixture["game"])
    assert kept["earlier_results"] == fixture["earlier_results"]


def test_a_version_3_file_opens_whole(wait, path):
    game = Game.load(VERSION_3)
    assert (game.deal, game.notation, game.status) == (1, "6a 6b 1b", "paused")
    assert game.study.title == "The last cell"
    assert game.study.lines == ("6a 6b 4b 4c 24 7d", "6a 6b 1b 2c", "6a 6b 4b 4c 4d")
    assert ("6a 6b 1b 2c", "An idea of the learner's.") in game.study.comments
    assert game.results[0].study.lines == ("83 1a", "83 53")
    game.save(path)
    fixture = json.loads(VERSION_3.read_text()) | {"version": 4}
    assert json.loads(path.read_text()).items() >= fixture.items()


def test_a_save_records_which_moves_followed_a_hint(path):
    game = Game(617)
    game.move("83")
    game.move(hinted := game.hint().move)
    game.undo()
    game.move(hinted)
    advised = game.position.after(game.hint().move).key
    game.move(next(move for move, after in game.position.successors() if after.key != advised))
    game.move(game.hint().move)
    game.undo()
    game.save(path)
    assert json.loads(path.read_text())["given"] == "2 4"


def test_a_save_keeps_the_files_permissions(path):
    Game(1).save(path)
    path.chmod(0o600)
    mode = path.stat().st_mode
    Game(2).save(path)
    assert (Game.load(path).deal, path.stat().st_mode) == (2, mode)


def test_a_file_that_is_marked_read_only_is_not_replaced(path):
    Game(1).save(path)
    before = path.read_bytes()
    path.chmod(0o444)
    with pytest.raises(PermissionError, match=r"game\.json"):
        Game(2).save(path)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


@reusing_the_file
@given(positions(), st.integers(0, 1000))
def test_whatever_is_saved_reads_back(path, wait, start, seed):
    chance = random.Random(seed)
    game = Game(seed + 1, time_limit=chance.choice([None, 20, 900]))
    game.play(game.position.legal_moves()[0])
    game.new_game(chance.choice([start, seed + 1]))
    for _ in range(15):
        wait(chance.random() * 4)
        if game.status == "playing" and (moves := game.position.legal_moves()):
            game.move(chance.choice(moves))
        if game.can_undo and chance.random() < 0.3:
            game.undo()
    game.save(path)
    before = state(game)
    wait(1000)
    assert state(Game.load(path)) == before


def test_a_loaded_clock_goes_on(path, wait):
    game = Game(617)
    game.move("83")
    wait(5)
    game.save(path)
    wait(1000)
    loaded = Game.load(str(path))
    wait(2)
    assert loaded.elapsed == 7


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_opens(path, encoding):
    path.write_text(VERSION_1.read_text(), encoding=encoding, newline="\r\n")
    assert Game.load(path).notation == "83 53 6a"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 5}, "version 5, from a newer"),
        ({"format": "other"}, "not a saved game"),
        ({"moves": "83 12"}, r"Move 2 \('12'\) fails"),
        ({"redo": "zz"}, "Move 4 .* not a move"),
        ({"status": "won"}, '"status" is "won"'),
        ({"elapsed": -1}, '"elapsed" must be'),
        ({"elapsed": float("nan")}, '"elapsed" must be'),
        ({"deal": 0}, "no deal 0"),
        ({"rules": {}}, '"cells" is missing'),
        ({"move_count": 1}, '"move_count" is 1'),
        ({"version": 2, "hinted": ""}, '"game" is missing'),
        ({"earlier_results": [3]}, "an earlier result"),
    ],
)
def test_a_damaged_file_names_itself_and_the_cause(path, change, cause):
    path.write_text(json.dumps(json.loads(VERSION_1.read_text()) | change))
    with pytest.raises(NotationError, match=rf"game\.json.*{cause}"):
        Game.load(path)


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
)


@st.composite
def altered_saves(draw):
    content = json.loads(draw(st.sampled_from([VERSION_1, VERSION_2, VERSION_3])).read_text())
    parts = [content, content["rules"], content["next_game"], content["earlier_results"][0]]
    part = draw(st.sampled_from(parts))
    part[draw(st.sampled_from(sorted(part)))] = draw(json_values)
    return json.dumps(content)


@settings(reusing_the_file, max_examples=500)
@given(st.binary() | (altered_saves() | damaged(VERSION_1.read_text())).map(str.encode))
def test_any_file_opens_or_gets_our_error(path, wait, data):
    path.write_bytes(data)
    game = None
    with suppress(NotationError):
        game = Game.load(path)
    if game:
        game.save(path)
        assert state(Game.load(path)) == state(game)


def test_a_file_past_the_limit_is_refused(path):
    with path.open("wb") as file:
        file.truncate(50_000_001)
    with pytest.raises(NotationError, match="50 MB"):
        Game.load(path)


@pytest.mark.filterwarnings("error::UserWarning")
def test_a_second_kernel_that_only_looks_leaves_the_file_to_the_first(path):
    first = Game(617, autosave=path)
    first.move("83")
    script = f"import freecell_widget as f; assert f.Game(autosave={str(path)!r}).notation == '83'"
    subprocess.run([sys.executable, "-c", script], check=True)
    first.move("53")
    assert (Game.load(path).notation, list(path.parent.iterdir())) == ("83 53", [path])


@pytest.mark.parametrize("is_the_newer_first", [True, False])
def test_the_first_change_claims_the_file_and_the_other_game_goes_on_beside_it(
    path, is_the_newer_first
):
    old = Game(617, autosave=path)
    old.move("83")
    new = Game(617, autosave=path)
    first, second = (new, old) if is_the_newer_first else (old, new)
    first.move("53")
    with pytest.warns(UserWarning, match=r"now saved in game-2\.json"):
        second.comment("Mine.")
    second.move("1a")
    first.move("6a")
    assert Game.load(path).notation == "83 53 6a"
    assert Game.load(path.with_stem("game-2")).study == second.study


@pytest.mark.parametrize("leave", [FreeCell.close, lambda board: Game(autosave=board.file)])
def test_a_write_that_failed_on_the_last_move_is_tried_again(path, monkeypatch, leave):
    def no_space(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    board = FreeCell(1, autosave=path)
    board.file, (*moves, last) = path, solve(1).moves
    board.play(moves)
    with monkeypatch.context() as patch, pytest.warns(UserWarning, match="No space"):
        patch.setattr("os.fsync", no_space)
        board.move(last)
    leave(board)
    assert Game.load(path).status == "won"


def test_an_autosave_stays_small_enough_to_open(path):
    study = Study.parse(f'[Deal "1"] {{{"接龙" * 160_000}}} 6a 6b')
    game = Game(study, autosave=path)
    for _ in range(28):
        game.move("1a")
        game.restart()
    assert path.stat().st_size < 15 * 10**6
    assert Game.load(path).study == game.study


def test_a_save_that_could_not_be_opened_is_not_written(path, monkeypatch):
    monkeypatch.setattr("freecell_widget.records.saves.save.MAX_MEGABYTES", 1)
    game = Game(1, autosave=path)
    with pytest.warns(UserWarning, match="over 1 MB"):
        game.comment("x" * 10**6)
    with pytest.raises(ValueError, match="over 1 MB"):
        game.save(path)
    game.comment("Short.")
    assert Game.load(path).study == game.study


def test_another_deal_in_the_file_goes_on_with_a_warning(path):
    Game(617, autosave=path).move("83")
    with pytest.warns(UserWarning, match="holds deal 617, which goes on in place of the deal"):
        game = Game(5, autosave=path)
    assert (game.deal, game.notation) == (617, "83")


@pytest.mark.parametrize("content", ["", "my notes", '{"format": "freecell-widget", "version": 9}'])
def test_autosave_never_overwrites_what_it_cannot_read(path, content):
    path.write_text(content)
    with pytest.raises(NotationError, match=r"game\.json"):
        Game(autosave=path)
    assert path.read_text() == content


def test_a_full_disk_is_reported_once_and_the_game_goes_on(path, monkeypatch):
    def no_space(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    game = Game(617, autosave=path)
    with monkeypatch.context() as patch, warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        patch.setattr("os.fsync", no_space)
        game.move("83")
        game.move("53")
    assert ["No space left" in str(warning.message) for warning in caught] == [True]
    assert (Game.load(path).notation, list(path.parent.iterdir())) == ("", [path])
    game.move("6a")
    assert Game.load(path).notation == "83 53 6a"


def test_save_to_a_missing_folder_names_the_file(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"game\.json"):
        Game(1).save(tmp_path / "nowhere" / "game.json")


@pytest.mark.parametrize("delay", [0, 0.013, 0.057, 0.11])
def test_a_kill_leaves_the_last_confirmed_move(path, delay):
    script = f"""
from freecell_widget import Game
game = Game(617, autosave={str(path)!r})
game.move("1a")
for move in ["ab", "ba"] * 5000:
    game.move(move)
    print(game.move_count, flush=True)
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as player:
        first = player.stdout.readline()
        time.sleep(delay)
        player.kill()
        confirmed = int((first + player.stdout.read()).split()[-1])
    assert Game.load(path).move_count in (confirmed, confirmed + 1)


def test_a_version_4_file_opens_whole(wait, path):
    fixture = VERSION_3.with_name("save-version-4.json")
    game = Game.load(fixture)
    assert (game.notation, game.study.comments) == ("6a 6b", (("6a 6b", "The aces are home."),))
    game.save(path)
    kept = json.loads(path.read_text())
    assert kept.items() >= json.loads(fixture.read_text()).items()
    assert "83 {A first study.}" in kept["studies"][0]["text"]
