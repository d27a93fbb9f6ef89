"""A study on the board: its chapters, the ways to mend it, and stepping through it."""

import json
from contextlib import suppress
from functools import partial
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from freecell_widget import Game, GameStateError, Journal, NotationError, Study, solve
from freecell_widget.play import editing
from freecell_widget.play.authoring import chapters
from freecell_widget.study.chapter import renamed
from freecell_widget.study.comments import Comment
from tests.study.test_chapters import ONE, WEEK

WIN = " ".join(map(str, solve(617, effort="quick").moves))
SOLVED = Study.parse(f'[Deal "617"] {WIN}')


def change(game, function, **arguments):
    game._play.change_chapters(partial(function, **arguments))


def history(game):
    return game._play.round.history


def deal_1(moves):
    return Study.parse(f'[Deal "1"] {moves}')


def test_every_chapter_outlasts_a_restart_a_save_and_a_result(tmp_path):
    game = Game(WEEK, journal=(journal := tmp_path / "journal.jsonl"))
    assert (game.study, game.deal) == (WEEK, 1)
    change(game, chapters.at_chapter, index=3)
    game.move("1a")
    assert (game.deal, game.rules.cells) == (None, 2)
    assert (written := game.study).chapters[:3] == WEEK.chapters[:3]
    assert game.review().study.start == game.start
    game.restart()
    game.save(tmp_path / "game.json")
    loaded = Game.load(tmp_path / "game.json")
    assert (loaded.study, loaded.position) == (written, written.chapters[3].start)
    assert Journal(journal).studies == (written,)
    assert Journal(journal).results[0].study.chapters[:3] == WEEK.chapters[:3]


def test_a_version_4_save_opens_with_its_chapters(tmp_path):
    game = Game.load(path := Path(__file__).with_name("save-version-4-chapters.json"))
    assert (game.study, game.notation, game.start) == (WEEK, "6a", WEEK.chapters[1].start)
    assert chapters.present_chapter(history(game)) == 1
    damaged = json.loads(path.read_text()) | {"chapters_after": [{"title": "", "text": "6a"}]}
    (tmp_path / "game.json").write_text(json.dumps(damaged))
    with pytest.raises(NotationError, match='"chapters_after" cannot be read'):
        Game.load(tmp_path / "game.json")


def test_an_older_saves_chapter_tag_is_kept(tmp_path):
    Game(ONE).save(path := tmp_path / "game.json")
    path.write_text(json.dumps(json.loads(path.read_text()) | {"tags": {"Chapter": "3"}}))
    assert Game.load(path).study == Study.parse(str(ONE).replace("[Deal", '[Chapter "3"][Deal'))


def test_an_autosave_says_when_it_lacks_a_later_chapter(tmp_path):
    Game(WEEK.chapters[0], autosave=tmp_path / "game.json").comment("Mine.")
    with pytest.warns(UserWarning, match="in place of the study"):
        Game(Study.join(WEEK.chapters), autosave=tmp_path / "game.json")


@settings(max_examples=12, derandomize=True, deadline=None)
@given(st.randoms(use_true_random=True))
def test_any_edits_leave_one_study_with_the_right_chapters(tmp_path_factory, chance):
    folder = tmp_path_factory.mktemp("files")
    files = {"journal": folder / "journal.jsonl", "autosave": folder / "game.json"}
    game, expected, at = Game(WEEK, **files), list(WEEK.chapters), 0
    for turn in range(14):
        index, to, roll = *chance.choices(range(len(expected)), k=2), chance.randrange(8)
        order = list(range(len(expected)))
        if roll == 0:
            change(game, chapters.at_chapter, index=(at := index))
        elif roll == 1:
            change(game, chapters.chapters_added, study=ONE, index=(at := index))
            expected.insert(index, ONE)
        elif roll == 2:
            change(game, chapters.chapter_moved, index=index, to=to)
            order.insert(to, order.pop(index))
            expected, at = [expected[it] for it in order], order.index(at)
        elif roll == 3 and len(expected) > 1:
            change(game, chapters.chapter_deleted, index=index)
            del expected[index]
            at = min(at - (index < at), len(expected) - 1)
        elif roll == 4:
            named = renamed(chapters.chapters_in(game._play.round)[index], f"No. {turn}")
            change(game, chapters.chapter_put, chapter=named, index=(at := index), replaces=True)
            assert game.study.chapters[index].title == f"No. {turn}"
            assert game.study.chapters[index].comments == expected[index].comments
            expected[index] = game.study.chapters[index]
        elif roll == 5:
            game = Game(**files)
        else:
            game.play(game.position.legal_moves()[-1:])
            game.comment(f"Turn {turn}")
            if roll == 6:
                with suppress(GameStateError):
                    change(game, chapters.started_from_here)
            expected[at] = game.study.chapters[at]
            assert f"Turn {turn}" in dict(expected[at].comments).values()
        assert (game.study.title, list(game.study.chapters)) == ("Week 1", expected)
        assert game.start == expected[at].start
        assert Journal(files["journal"]).studies == (game.study,)


def test_a_chapter_that_is_not_there_and_the_only_chapter_are_refused():
    game = Game(ONE)
    for function, index in [
        (chapters.at_chapter, 1),
        (chapters.at_chapter, -1),
        (chapters.chapter_deleted, 0),
    ]:
        with pytest.raises(GameStateError, match="chapter"):
            change(game, function, index=index)
    assert game.study == ONE


def test_a_chapter_starts_from_here():
    game = Game(deal_1("{Gone.} 6a (1a) 6b! {Kept.} 4b (1b {Too.})"))
    game.redo(2)
    position = game.position
    change(game, chapters.started_from_here)
    study = game.study
    assert (study.deal, study.start, study.lines) == (None, position, ("4b", "1b"))
    assert study.comments == (("", "Kept."), ("1b", "Too.")) and Study.parse(str(study)) == study


def test_late_words_reach_the_chapter_that_they_were_typed_in():
    game = Game(WEEK)
    game.redo()
    left, serial = game._play.round.id, history(game).node.serial
    change(game, chapters.at_chapter, index=1)
    write = partial(editing.annotated, serial=serial, comment=Comment("Late."))
    game._play.edit(lambda it: chapters.written_in_chapter(it, left, write))
    assert ("6a", "Late.") in game.study.comments
    assert game.study.chapters[1:] == WEEK.chapters[1:]


def test_a_side_line_moves_among_the_side_lines():
    game = Game(deal_1("6a ({Or} 1a 1b) (2a) (3a)"))
    game.play("1a 1b")
    for places, expected in [
        (-1, "({Or} 1a 1b) (2a) (3a)"),
        (2, "(2a) (3a) ({Or} 1a 1b)"),
        (-1, "(2a) ({Or} 1a 1b) (3a)"),
    ]:
        game._play.edit(partial(editing.side_line_moved, places=places))
        assert (game.study, game.notation) == (deal_1(f"6a {expected}"), "1a 1b")


def test_a_deleted_line_comes_back_beside_what_was_written_since():
    game = Game(deal_1("6a (1a {One.} 1b) (2a)"))
    game.move("1a")
    deleted_at = history(game).at
    game._play.delete_move()
    game.comment("Since.")
    game._play.edit(partial(editing.with_line_back, deleted_at=deleted_at))
    assert game.study == deal_1("{Since.} 6a (1a {One.} 1b) (2a)")
    assert editing.with_line_back(history(game), deleted_at) is None


@pytest.mark.parametrize("way", ["redo", "by hand", "restart", "save", "a comment", "part of it"])
def test_stepping_through_a_study_is_no_result(way, tmp_path):
    game = Game(617 if way == "a comment" else SOLVED)
    if way == "a comment":
        game.play(WIN)
        game.comment("Won.")
    if way in ("restart", "a comment"):
        game.restart()
    if way in ("save", "a comment"):
        game.save(tmp_path / "game.json")
        game = Game.load(tmp_path / "game.json")
    before = game.results
    if way == "by hand":
        game.play(WIN)
    else:
        game.redo(5 if way == "part of it" else len(WIN.split()))
    assert (game.status == "won") == (way != "part of it")
    game.new_game(1)
    assert game.results == before and len(before) == (way == "a comment")


def test_moves_of_ones_own_in_a_study_make_a_game(tmp_path):
    game = Game(Study.parse(f'[Deal "617"] {WIN[:8]}'))
    game.play(" ".join(WIN.split()[:9]))
    game.save(tmp_path / "game.json")
    game.new_game(1)
    loaded = Game.load(tmp_path / "game.json")
    loaded.play(WIN.split()[9:])
    assert [it.outcome for it in game.results + loaded.results] == ["abandoned", "won"]


def test_forward_follows_the_list_while_redo_retraces():
    game = Game(1)
    game.play("6a 6b 4b")
    game.undo(3)
    game.move("6a")
    assert (game.can_redo, game._play.round.can_go_forward) == (False, True)
    game._play.forward()
    game._play.forward()
    assert game.notation == "6a 6b 4b"
    game = Game(deal_1("6a 6b (1b 2c) 4b"))
    game.play("6a 1b")
    game.undo()
    assert history(game).is_on_main_line
    game.redo()
    assert (game.notation, history(game).is_on_main_line) == ("6a 1b", False)
    game.undo()
    game._play.forward()
    assert game.notation == "6a 6b"


def test_fixing_the_main_line_in_a_side_line_keeps_the_list_as_it_is():
    game = Game(1)
    game.play("6a 1b")
    side = history(game).node.serial
    game.undo()
    game.play("6b 4b")
    game._play.go_to_move(side)
    game._play.edit(editing.with_main_line_fixed)
    assert (game.study.lines, game.notation) == (("6a 6b 4b", "6a 1b"), "6a 1b")
