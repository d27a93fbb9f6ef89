"""A game's history is a tree: no line is lost, and a study opens as a game."""

import json
import random
import warnings

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from freecell_widget import Game, NotationError, Position, Rules, Study, solve
from freecell_widget.play import limit
from freecell_widget.study.study import tree_of
from freecell_widget.study.tree import reading_order
from tests.study.test_text import TEXT

STUDY = Study.parse(TEXT)


def test_undo_and_a_new_move_keep_the_first_line():
    game = Game(1)
    game.play("6a 6b 4b 4c")
    game.undo(3)
    assert game.study.lines == ("6a 6b 4b 4c",)
    game.move("1b")
    assert (game.study.lines, game.can_redo) == (("6a 1b", "6a 6b 4b 4c"), False)
    game.undo()
    game.move("6b")
    assert (game.study.lines, game.can_redo) == (("6a 6b 4b 4c", "6a 1b"), False)
    assert (game.notation, game.move_count) == ("6a 6b", 10)
    game.restart()
    assert game.study.lines == ("",)


def test_a_promoted_line_stays_the_main_line():
    game = Game(1)
    game.play("6a 6b")
    game.promote()
    game.undo(2)
    game.play("1a 2b")
    assert game.study.lines == ("6a 6b", "1a 2b")
    game.undo(2)
    game.redo()
    assert game.notation == "1a"
    game.promote()
    game.redo()
    assert (game.study.lines, game.notation) == (("1a 2b", "6a 6b"), "1a 2b")


def test_a_study_written_from_cells():
    game = Game(1)
    game.comment("Two aces lie in column 6.", marks=["AC", "AS"])
    game.play("6a 6b 4b 4c")
    game.comment("A first thought.")
    game.comment("One cell is left. What now?", ask=True)
    game.move("4d")
    game.comment("No card can move.")
    game.undo()
    game.move("24")
    game.comment("It needs no cell.", arrows=[("8C", "cell")])
    game.move("7d")
    untitled = TEXT.replace('[Title "The last cell"]\n', "")
    assert game.study == Study.parse(untitled.replace("24!", "24").replace("4d?", "4d"))
    before = game.study
    for wrong in ({"marks": ["XX"]}, {"arrows": ["zz"]}, {"ask": "no"}):
        with pytest.raises((NotationError, TypeError)):
            game.comment("Lost?", **wrong)
    assert (game.study, game.move_count) == (before, 8)


def test_an_opened_study_is_redone_along_its_main_line():
    game = Game(STUDY)
    assert (game.study, game.deal, game.notation, game.move_count) == (STUDY, 1, "", 0)
    game.move("6a")
    game.redo(3)
    game.move("4d")
    assert (game.study, game.can_redo) == (STUDY, False)
    game.undo(2)
    game.redo(2)
    assert game.notation == STUDY.lines[1]
    game.undo()
    game.move("24")
    game.redo()
    assert game.notation == STUDY.lines[0]
    game.undo(6)
    game.move("1a")
    assert (game.study.title, game.study.lines[0]) == (STUDY.title, STUDY.lines[0])
    written = game.study
    game.restart()
    assert (game.study, game.notation, game.can_redo) == (written, "", True)


def test_a_study_brings_its_own_rules():
    study = Study.parse('[Deal "2"] [Rules "cells=2"] 1a')
    game = Game(1, rules=Rules(cells=5))
    game.new_game(study)
    assert (game.deal, game.rules, game.study) == (2, Rules(cells=2), study)
    assert Game(study, rules=Rules(cells=2)).study == study
    with pytest.raises(ValueError, match="own rules"):
        game.new_game(study, rules=Rules())


@pytest.mark.parametrize("study", [STUDY, TEXT, "\ufeff\n" + TEXT])
def test_play_takes_a_study(study):
    game = Game(1)
    game.move("6a")
    game.play(study)
    assert game.notation == STUDY.lines[0]
    elsewhere = Game(1)
    elsewhere.move("1a")
    for other, cause in [
        (Game(2), "deal 1, which is not this game"),
        (Game(1, rules=Rules(cells=5)), "cells=4.*cells=5"),
        (elsewhere, "does not begin with"),
    ]:
        before = other.study
        with pytest.raises(NotationError, match=cause):
            other.play(study)
        assert other.study == before


def test_a_scripted_game_is_not_played_by_hand():
    game = Game(617)
    assert game._play.round.by_hand
    game.play(solve(617, effort="quick").moves)
    assert not game._play.round.by_hand


@pytest.mark.parametrize("is_won", [False, True])
def test_comments_can_be_brought_back_after_a_stray_deal(is_won):
    game = Game(617)
    game.play(solve(617, effort="quick").moves if is_won else [])
    game.comment("An hour's work.")
    written, results = game.study, game.results
    game.new_game(1)
    game._session.bring_back()
    assert (game.study, game.results) == (written, results)


def wander(game, chance, steps):
    for _ in range(steps):
        for _ in range(chance.randint(1, 6)):
            if moves := game.position.legal_moves():
                game.move(chance.choice(moves))
        game.undo(chance.randint(len(game.history) // 2, len(game.history)))


@pytest.mark.parametrize("is_promoted", [False, True])
def test_a_script_that_plays_and_undoes_for_ever_stays_within_the_limit(monkeypatch, is_promoted):
    monkeypatch.setattr(limit, "MAX_SIDE_MOVES", 100)
    game = Game(617, rules=Rules(autoplay="off"))
    for line in ("1a ab bc cd da ac", "2a ab bc cd da ac", "3a ab bc cd da ac"):
        game.play(line)
        if line[0] == "1":
            game.comment("Keep this.")
        if line[0] == "2" and is_promoted:
            game.promote()
        game.undo(6)
    chance, sizes = random.Random(1), []
    for _ in range(40):
        wander(game, chance, 5)
        game.play(game.position.legal_moves()[:1])
        latest = game.notation
        game.undo(len(game.history))
        game.move("8d")
        game.undo()
        main = len(game.study.lines[0].split()) if is_promoted else 0
        sizes.append(
            len(reading_order(tree_of(game.study))) - main - 8
        )  # the start, 8d, and 6 to keep
        assert any(line.startswith(latest) for line in game.study.lines)
    assert 75 < max(sizes) <= 100
    assert game.study.comments == (("1a ab bc cd da ac", "Keep this."),)
    assert not any(line.startswith("3a ab bc cd") for line in game.study.lines)
    assert game.study.lines[0].startswith("2a ab bc cd da ac") == is_promoted


def test_an_opened_study_is_never_trimmed_though_what_is_added_to_it_is(monkeypatch, tmp_path):
    monkeypatch.setattr(limit, "MAX_SIDE_MOVES", 40)
    study = Study.parse('[Deal "617"] 1a (2a' + " ab ba" * 30 + ") (3a" + " ac ca" * 30 + ")")
    game, chance = Game(study), random.Random(1)
    for turn in range(12):
        wander(game, chance, 10)
        game.undo(len(game.history))
        assert all(any(it.startswith(line) for it in game.study.lines) for line in study.lines)
        assert len(reading_order(tree_of(game.study))) <= 1 + 123 + 40 + 20  # 20: the main line
        if turn % 2:
            game.restart()
        else:
            game.save(tmp_path / "game.json")
            game = Game.load(tmp_path / "game.json")


def test_a_comment_is_never_dropped(monkeypatch):
    monkeypatch.setattr(limit, "MAX_SIDE_MOVES", 2)
    game = Game(617)
    for column in "12345678":
        game.move(column + "a")
        game.comment(column)
        game.undo()
    assert sorted(text for _, text in game.study.comments) == list("12345678")


def test_restart_keeps_a_game_that_was_written_on():
    game = Game(1)
    game.play("1a 2b")
    game.undo(2)
    game.play("6a 6b")
    game.comment("An hour's work.")
    written = game.study
    game.restart()
    assert (game.study, game.notation, game.move_count) == (written, "", 0)
    game.redo(2)
    assert game.notation == "6a 6b"


def test_a_comment_alone_makes_an_autosave_worth_resuming(tmp_path):
    Game(autosave=tmp_path / "game.json").comment("Look first.")
    assert Game(autosave=tmp_path / "game.json")._session.saved.is_wanted


@pytest.mark.parametrize(
    ("old", "new"), [("7d", "7d 76"), ("No card", "Nothing"), ("24!", "24!!"), ("last", "first")]
)
def test_an_autosave_says_when_it_goes_on_in_place_of_a_changed_study(tmp_path, old, new):
    game = Game(STUDY, autosave=(path := tmp_path / "game.json"))
    game.move("1a")
    game.comment("Mine.")
    game.promote()
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert Game(STUDY, autosave=path).study == game.study
    with pytest.warns(UserWarning, match="in place of the study"):
        Game(Study.parse(TEXT.replace(old, new)), autosave=path)


def test_moves_to_redo_are_never_dropped(monkeypatch):
    monkeypatch.setattr(limit, "MAX_SIDE_MOVES", 20)
    game = Game(617)
    game.play("1a" + " ab ba" * 50)
    game.undo(101)
    game.redo(101)
    game.undo(101)
    game.move("2a")
    assert [len(line.split()) for line in game.study.lines] == [1, 10]


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.randoms(use_true_random=True), st.sampled_from([1, STUDY, Position.from_deal(2)]))
def test_every_line_is_kept_in_the_game_and_its_save(tmp_path_factory, chance, start):
    game, path = Game(start), tmp_path_factory.mktemp("saves") / "game.json"
    tried = set(game.study.lines)
    main = game.study.lines[0] if start is STUDY else None
    for _ in range(40):
        roll = chance.random()
        if roll < 0.55 and (moves := game.position.legal_moves()):
            game.move(chance.choice(moves[:3]))
        elif roll < 0.8:
            game.undo(chance.randint(0, min(len(game.history), 4)))
        elif roll < 0.9 and game.can_redo:
            game.redo()
        elif roll < 0.98:
            game.comment(f"At {{{game.notation}}}", marks=["AC"], ask=roll < 0.93)
        else:
            game.promote()
            main = game.study.lines[0]
        tried.add(game.notation)
        assert game.study.lines[0].startswith(game.notation if main is None else main)
    ends = {it for it in tried if not any(o != it and o.startswith(it) for o in tried)}
    assert sorted(game.study.lines) == sorted(ends)
    game.save(path)
    loaded = Game.load(path)
    for each in (game, loaded):
        while each.can_redo:
            each.redo()
        each.undo(len(each.history) // 2)
        each.play(each.position.legal_moves()[-1:])
    assert (loaded.study, loaded.notation) == (game.study, game.notation)
    assert Study.parse(str(game.study)) == game.study


def test_a_save_tells_apart_two_lines_that_begin_alike(tmp_path):
    study, path = Study.parse('[Event "x"] [Deal "1"] 1a (1a 2b)'), tmp_path / "game.json"
    Game(study).save(path)
    path.write_text(json.dumps(json.loads(path.read_text()) | {"redo": "1a 2b"}))
    game = Game.load(path)
    game.redo(2)
    assert game.study == study


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"lines": "6a 6a"}, r'"lines" cannot be read\. Line 1, move 2'),
        ({"redo": "1a"}, "not one of the lines"),
        ({"given": "99"}, '"given" must be'),
        ({"main_line": "mine"}, '"main_line" must be'),
        ({"tags": {"Deal": "2"}}, "cannot have the tag 'Deal'"),
    ],
)
def test_damaged_lines_are_refused(tmp_path, change, cause):
    Game(STUDY).save(path := tmp_path / "game.json")
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    with pytest.raises(NotationError, match=cause):
        Game.load(path)
