"""A study with a slip in it is read as it was meant, or else the slip is named."""

# ruff: noqa: RUF001

import json

import pytest

from freecell_widget import Game, NotationError, Position, Rules, Study
from freecell_widget.study.study import tags_of, tree_of
from freecell_widget.study.text.faults import fault_span
from freecell_widget.study.text.head import begins_with_a_tag

STORED = '[Format "freecell-widget study 1"]\n'


def deal_1(moves):
    return Study.parse(f'[Deal "1"]\n{moves}')


@pytest.mark.parametrize(
    "moves",
    [
        "6a {First note. 6B 4B {Second note.} 4c",
        "6a {First note. 6b, 4b, {Second note.} 4c",
        "6a {First note. 6b4b {Second note.} 4c",
        "6a {First note. 6b 4b\n" + " " * 20 + "{Second note.} 4c",
        "6a {First note.6b ! {Second note.}",
        "6a {6b {Second note.}",
        "6a {First note.｝ 6B {Second note.}",
        "6a ｛第一步。６ｂ｛第二步。｝",
        "6a {See C:\\class\\} 6B {Second note.}",
        "6a {First (1A) 6B {Second 4B {Third} 4c",
        "6a (1a {First.) (2A {Second.}) 6b",
        "6a (1a {First.) ({Second.} 2b) 6b",
    ],
)
def test_a_comment_that_swallows_moves_is_refused(moves):
    with pytest.raises(NotationError, match=r"comment has no } before the next {"):
        deal_1(moves)


@pytest.mark.parametrize(
    "words",
    [
        "A smile :-{ and the set {a, b",
        "Look at EACH {of them",
        "Not the 7H {which is red",
        "Now the 1B {sic",  # which 6b could not follow
        "See (this) {and that",
        "Try 6B: {sic",
        "Full-width ｛braces｝ 6B ｛stay",
    ],
)
def test_any_other_brace_is_text(words):
    study = deal_1(f"6a {{{words}}} 6b")
    assert (study.lines, study.comments) == (("6a 6b",), (("6a", words),))


def test_playing_finds_a_side_line_that_repeats_the_main_move():
    game = Game(deal_1("6a 6b (6b 4b {deep}) 1b"))
    game.play("6a 6b 4b")
    assert game.study == deal_1("6a 6b 1b (4b {deep})")


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("1a (2a 3b {x}) (2a 3b {y} 4c) (2a 4b)", "1a (2a 3b {x y} (4b) 4c)"),
        ("1a {same} (1a! {same [%mark 1]})", "1a! {same same [%mark 1]}"),
        ("1a {same} (1a {same})", "1a {same}"),
        ("1a! (1a? {Is it?})", "1a! {Is it? 1a?}"),
        ("{Go.} 1a ({Or} 1a 2b) 3b", "{Go. Or} 1a 3b (2b)"),
        ("{Go. [%ask]} 1a ({After 1a,} 1a 2b) 3b", "{Go. [%ask]} 1a {After 1a,} 3b (2b)"),
        ("1a ({One} 2a) ({two} 2a 3b)", "1a ({One two} 2a 3b)"),
    ],
)
def test_lines_that_begin_alike_are_one_and_lose_no_word(written, meant):
    assert deal_1(written) == deal_1(meant)


def reopened(tmp_path, **fields):
    """What is saved again, after a save with these fields was opened."""
    path = tmp_path / "game.json"
    Game(1).save(path)
    path.write_text(json.dumps(json.loads(path.read_text()) | fields))
    game = Game.load(path)
    game.save(path)
    return game, json.loads(path.read_text())


def test_an_old_save_with_a_line_twice_keeps_whose_each_move_is(tmp_path):
    game, saved = reopened(
        tmp_path,
        lines="6a 6b (6b 4b {deep} 4c (1c)) 1b (4b 2c)",
        moves="6a 6b 4b 2c",
        given="1 2 3 4 5 6 7",
        move_count=4,
        added="8 9",
        main_line="opened",
    )
    assert game.notation == "6a 6b 4b 2c"
    assert saved["lines"] == "6a 6b 1b (4b {deep} 2c (4c) (1c))"
    assert (saved["given"], saved["added"]) == ("1 2 3 6 7", "5")


def test_the_words_in_an_old_save_stay_words(tmp_path):
    game, _ = reopened(tmp_path, lines=r"{［%ask］ 6A \{ C:\\class} 6a", redo="6a")
    assert game.study.comments == (("", r"［%ask］ 6A { C:\class"),)
    assert Study.parse(str(game.study)).comments == game.study.comments


@pytest.mark.parametrize(
    "tags",
    [
        '[Rule "cells=2"]',
        '[Rulse "cells = 2"]',
        '[Options "cells=2"]',
        '[Cells "2"]',
        '[Cels "2"]',
        "[Rules cells=2]",
        STORED + '[Rule "cells=2"]',
        '[Rules "autoplay=safe"] [FreeCells "2"]',
    ],
)
def test_a_tag_that_is_meant_as_the_rules_sets_them(tags):
    assert deal_1(f"{tags} 6a") == deal_1('[Rules "cells=2"] 6a')


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ('[Rule "cells=2"] 6c', "cell c"),
        ('[Rule "cell=2"]', "the tag Rule: 'cell=2' is not a rule"),
        ('[Rule "cels=2"]', "is not a rule"),
        ('[Rule "2 cells"]', "is not a rule"),
        ('[Cells "two"]', "the tag Cells: cells must be"),
    ],
)
def test_such_a_tag_has_its_faults_named_unless_a_release_stored_it(rest, cause):
    with pytest.raises(NotationError, match=cause):
        deal_1(rest)
    stored = deal_1(STORED + rest)
    assert (stored.start.rules, len(tags_of(stored).others)) == (Rules(), 1)
    assert Study.parse(str(stored)) == stored


def test_a_tag_about_rules_in_words_is_kept():
    assert tags_of(deal_1('[Rule "Keep cells empty"]')).others == (("Rule", "Keep cells empty"),)


@pytest.mark.parametrize(
    "words", [r"C:\class\week2", r"..\..\week2", r"\\server\share", r"C:\_old", r"this \ that"]
)
def test_a_backslash_that_escapes_nothing_is_kept(words):
    study = deal_1(f'[Title "{words}"] {{{words}}}')
    assert (study.title, study.comments) == (words, (("", words),))
    assert Study.parse(str(study)).comments == study.comments


@pytest.mark.parametrize("ask", ["［%ask］", "［％ａｓｋ］", "【%ask】", "[%ask］", "[ %ask ]"])
def test_a_command_in_other_brackets_is_read(ask):
    assert deal_1(f"{{Go. {ask}}} 6a") == deal_1("{Go. [%ask]} 6a")


def test_what_only_looks_like_a_command_stays_text():
    study = deal_1("{［%］ ［%mark XX］} 6a ({［%ask］} 1a)")
    assert study.comments == (("", "［%］ ［%mark XX］"), ("", "［%ask］"))
    assert not tree_of(study).comment.ask


MOVES = "6a! {Yes.} (1a?) 6b"


@pytest.mark.parametrize(
    "typed",
    [
        f"[Title Aces]\n[Deal 11982]\n{MOVES}",
        f"[title: Aces] [Deal='11982'] {MOVES}",
        f'Aces\n[Deal "11,982"]\n{MOVES}',
        f'# Aces\r\n\r\n```text\r\n[Deal "11.982"]\r\n{MOVES}\r\n```',
        f'~~~ text\n[Deal "#11 982"]\n## Aces\n{MOVES}\n~~~',
        f'Game 11982\n[Title "Aces"]\n{MOVES}',
        "［Title “Aces”］【Deal ＂１１，９８２＂】６ａ！｛Yes.｝（1a？），6b",
    ],
)
def test_a_head_as_people_type_it(typed):
    assert begins_with_a_tag(typed)
    assert Study.parse(typed) == Study.parse(f'[Title "Aces"] [Deal "11982"] {MOVES}')


def test_a_heading_can_name_the_deal_and_is_never_dropped():
    game = Game(1)
    game.play(f"#1\n{MOVES}")
    assert game.notation == "6a 6b"
    study = Study.parse('Week 12\n[Title "Aces"] [Deal "1"]')
    assert tags_of(study) == (1, "Aces", (("Heading", "Week 12"),))
    for moves_above in ('6a 6b\n[Deal "1"]', "#1 6a!\n6b {Yes.}"):
        with pytest.raises(NotationError, match="begins with tags"):
            Study.parse(moves_above)


@pytest.mark.parametrize(
    "text",
    ["#1 A. Player (2nd try)\n6a 6b", "```text\n6a\n```", f"[Deal 1]\n{Position.from_deal(1)}"],
)
def test_moves_and_positions_are_no_studies(text):
    assert not begins_with_a_tag(text)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("marked", "cause"),
    [
        ("6a <(>1a 2b\n6b 4b", r"no \)"),
        ("6a <(>1a 2b\n3c (6b) 4b", r"no \)"),
        ("6a (1a 2b <(>3b 4c\n5c) 6b", r"no \)"),
        ("6a (1a\n<2a>) 6b", "holds one card"),
        ("6a\n\n<6z> 6b", "not a move"),
        ("6a\n<{One\n6B {two}>", "no }"),
        ('<[Rules "cells=9"]>', "from 0 to 7"),
        ("<[Event Week 2]>\n6a", "not a tag"),
    ],
)
def test_an_error_knows_where_its_fault_is(marked, cause, line_end):
    marked = f'[Title "♠"]\n[Deal "1"]\n{marked}'.replace("\n", line_end)
    with pytest.raises(NotationError, match=cause) as caught:
        Study.parse(marked.replace("<", "").replace(">", ""))
    assert fault_span(caught.value) == (marked.index("<"), marked.index(">") - 1)
