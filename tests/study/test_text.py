"""A study's text: what it means, what is refused, and that any study survives it."""

import copy
import gc
import pickle
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from freecell_widget import NotationError, Position, Rules, Study
from freecell_widget.engine.position import take_turn
from freecell_widget.study.comments import Comment, comment_on, with_question
from freecell_widget.study.cursor import Cursor
from freecell_widget.study.study import chapters_of, study_of, tags_of, tree_of
from freecell_widget.study.text.tags import Tags
from freecell_widget.study.tree import GLYPHS, Node, line_from, reading_order

TEXT = """\
[Format "freecell-widget study 1"]
[Title "The last cell"]
[Deal "1"]

{Two aces lie in column 6. [%mark AC AS]} 6a 6b 4b 4c
{One cell is left. What now? [%ask]}
24! {It needs no cell. [%arrow 8C d]} (4d? {No card can move.}) 7d
"""


def deal_1(moves):
    return Study.parse(f'[Deal "1"]\n{moves}')


def test_a_study_is_read_and_written_back():
    study = Study.parse(TEXT)
    assert (study.title, study.deal, study.start) == ("The last cell", 1, Position.from_deal(1))
    assert study.lines == ("6a 6b 4b 4c 24 7d", "6a 6b 4b 4c 4d")
    assert study.comments == (
        ("", "Two aces lie in column 6."),
        ("6a 6b 4b 4c", "One cell is left. What now?"),
        ("6a 6b 4b 4c 24", "It needs no cell."),
        ("6a 6b 4b 4c 4d", "No card can move."),
    )
    *_, question, answer, _ = line_from(tree_of(study))
    assert tree_of(study).comment.marks == ("AC", "AS")
    assert (question.comment.ask, answer.glyph, answer.comment.arrows) == (
        True,
        "!",
        (("8C", "d"),),
    )
    assert str(study) == TEXT


def test_a_version_1_file_opens_whole():
    study = Study.load(Path(__file__).with_name("study-version-1.txt"))
    rules = Rules(cells=2, autoplay="off", take_back=True)
    assert study.start == Position.from_piles(["KS QH JS", "JH KH QS"], rules=rules)
    assert tags_of(study) == (None, 'A "small" ending', (("Event", "Week 2"),))
    assert study.lines == ("1h 2h hs3", "13v2 2a 2b", "13v2 2b")
    question = "Where does J♥ go?\nBraces { } and [%ask] are plain here."
    assert study.comments == (
        ("", question),
        ("1h", "Home."),
        ("", "Slower is"),
        ("13v2 2b", "A cell."),
    )
    nodes = [entry.node for entry in reading_order(tree_of(study))]
    assert [node.glyph for node in nodes] == ["", "!!", "?!", "?", "??", "!?", "!", ""]
    assert nodes[0].comment == (question, (), ("JH", "3"), True, "", 0, "")
    assert nodes[1].comment.arrows == (("QS", "hs"),)


def test_a_study_is_a_value():
    study = Study.parse(TEXT)
    for twin in (pickle.loads(pickle.dumps(study)), copy.deepcopy(study), eval(repr(study))):
        assert (twin, hash(twin)) == (study, hash(study))
    for old, new in [
        ("24!", "24"),
        ("[%ask]", ""),
        ("8C d", "8C 4"),
        ("last", "Last"),
        (" AS", ""),
    ]:
        assert Study.parse(TEXT.replace(old, new)) != study
    with pytest.raises(AttributeError):
        study.title = "Another"
    with pytest.raises(TypeError, match=r"Study\.parse"):
        Study(TEXT)


def test_where_comments_and_side_lines_belong():
    study = deal_1("1a 2b {one} ({or} 3b {two} 4c (5c) (6c 7d)) {three} (8b (7b)) 3c")
    assert study.lines == ("1a 2b 3c", "1a 3b 4c", "1a 3b 5c", "1a 3b 6c 7d", "1a 8b", "1a 7b")
    assert study.comments == (("1a 2b", "one three"), ("1a", "or"), ("1a 3b", "two"))
    assert deal_1("1a 2b (2b 3c)").lines == ("1a 2b 3c",)
    assert deal_1("").lines == ("",)


def test_a_side_line_that_becomes_the_main_line_keeps_its_introduction():
    root = tree_of(deal_1("1a {Now} 2b ({try this.} 3b)"))
    promoted = study_of(Cursor(root).along([0, 1]).promoted().root, Tags(1))
    assert promoted == deal_1("1a {Now try this.} 3b (2b)")


def test_a_backslash_makes_the_next_sign_plain():
    study = Study.parse(r'[Title "a \"b\" \\"] [Deal "1"] {\} \[%ask] \\ [x] (1a) \n}')
    assert (study.title, study.comments) == ('a "b" \\', (("", "} [%ask] \\ [x] (1a) \\n"),))
    assert not tree_of(study).comment.ask


def test_a_position_its_rules_and_other_tags_are_kept():
    rules = Rules(cells=2, autoplay="off", take_back=True)
    start = Position.from_piles(["KS QH JS", "KH QS"], rules=rules)
    lines = str(start).strip().replace("\n", "/")
    study = Study.parse(
        f'[Event "Week 2"] [Position "{lines}"] [Rules "cells=2 autoplay=off take_back=true"] 13'
    )
    assert (study.deal, study.start, study.title) == (None, start, "")
    assert study.lines == ("13v3",)  # the longest run, as in a save
    assert '[Event "Week 2"]' in str(study)
    assert Study.parse(str(study)) == study


@pytest.mark.parametrize(
    "typed",
    [
        "\ufeff" + TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        TEXT.replace(' "', " “").replace('"]', "”]"),
        TEXT.partition("\n")[2].replace("[Deal", "[deal").replace('"1"', '"#1"'),
        TEXT.replace("6a 6b 4b 4c", "6A,\u00a06b\t4b4c").replace("24!", "24 !"),
        TEXT.replace("{", "{ ").replace("}", " }").replace("(", "(\n").replace("AC AS", "A♣, as"),
        f"```\n{TEXT}```",
    ],
)
def test_a_study_as_people_type_it(typed):
    assert Study.parse(typed) == Study.parse(TEXT)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("4d?", "4a?", r"Line 7, move 5 \('4a'\): A free cell holds one card"),
        ("7d", "7z", r"Line 7, move 6 \('7z'\): It is not a move"),
        ("6a", "1. 6a", r"Line 5, move 1 .*no move numbers"),
        ("move.})", "move.}", r"Line 7, after move 5 \('24'\): This side line has no \)"),
        ("move.}) 7d", "move.}", r"Line 7, after move 5 \('24'\): This side line has no \)"),
        ("7d", "7d )", r"Line 7, after move 6 \('7d'\): This \) ends no"),
        ("7d", "7d {open", r"Line 7, after move 6 .*no \}"),
        ("AS]}", "AS]", r"Line 5, before the first move: This comment has no \}"),
        ("7d", "7d }", "ends no comment"),
        ("7d", "7d ({only words})", "hold no move"),
        ("6a", "(1a) 6a", "Line 5, before the first move: .*replaces the move before it"),
        ("(4d?", "({[%ask]} 4d?", "cannot open a side line"),
        ("24!", "24!!!", "may end in one of"),
        ("7d", "! 7d", "may end in one of"),
        ("[%ask]", "[%aks]", r"Line 6, after move 4 \('4c'\): '\[%aks\]' cannot be read"),
        ("[%ask]", "[%ask", "cannot be read"),
        ("AC AS", "AC XX", "Line 5, .*'XX' is not a card or a pile"),
        ("8C d", "8C g", "There is no cell g"),
        ('"1"', '"0"', "Line 3, the tag Deal: There is no deal 0"),
        ('"1"', '"1', "Line 3: .* is not a tag"),
        ('[Deal "1"]', "", "needs one such as"),
        ('[Deal "1"]', '[Deal "1"][Deal "2"]', "twice"),
        ('[Deal "1"]', '[Deal "1"][Position ""]', "not both"),
        ('[Deal "1"]', '[Position "KS"]', "Line 3, the tag Position"),
        ('[Deal "1"]', '[Deal "1"][Rules "cell=3"]', "'cell=3' is not a rule"),
        ('[Deal "1"]', '[Deal "1"][Rules "cells=9"]', "from 0 to 7"),
        ("study 1", "study 3", "Line 1, .*Upgrade"),
        ("7d", '7d\n[Event "x"] 76', "Line 8: Tags after moves begin a new chapter"),
        ("7d", "7d [%ask]", "inside a comment's braces"),
        ("[%ask]", "[%ask hoem AC]", "Line 6, .*'hoem AC' is not a goal"),
        ("[%ask]", "[%ask home XX]", "Line 6, .*is not a card"),
        ("[%ask]", "[%ask escape, win]", "cannot be one of a list"),
        ("[%ask]", "[%ask win] [%ask home AC]", "one goal and one limit"),
        ("[%ask]", "[%moves 2]} {x} {[%moves 3]", "one goal and one limit"),
        ("[%ask]", "[%moves 0]", "from 1 to 999"),
        ("[%ask]", "[%hint Look [%ask]", "cannot be read"),
        ("(4d?", "({[%hint No.]} 4d?", "cannot open a side line"),
        ("What", "\ud83d", "half of a character"),
        ("7d", " " * 10**6, "the limit is 1 MB"),
        ("What", "♠" * 400_000, "the limit is 1 MB"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_fault_names_its_place_and_cause(old, new, message):
    with pytest.raises(NotationError, match=message):
        Study.parse(TEXT.replace(old, new))


def test_nothing_follows_a_win():
    start = str(Position.from_piles(["QS KS"])).replace("\n", "/")
    with pytest.raises(NotationError, match=r"move 2 .*won"):
        Study.parse(f'[Position "{start}"] 1a a1')


def test_files(tmp_path):
    path, study = tmp_path / "study.txt", Study.parse(TEXT.replace("aces", "aces, A♣ and A♠,"))
    study.save(path)
    assert Study.load(path) == study
    path.write_text(TEXT, encoding="utf-16")
    with pytest.raises(NotationError, match=r"study\.txt.*UTF-8"):
        Study.load(path)
    too_large = study_of(Node(study.start, comment=Comment("x" * 10**6)), Tags(1))
    with pytest.raises(ValueError, match="1 MB"):
        too_large.save(path)


def test_any_depth_of_brackets():
    depth = 6000
    study = deal_1("1a " + "ab (ac ca " * depth + ")" * depth)
    assert reading_order(tree_of(study))[-1].level == depth
    twin = pickle.loads(pickle.dumps(study))
    assert (twin, hash(twin), repr(twin)) == (study, hash(study), repr(study))


def test_a_very_deep_tree_is_freed():
    node = Node(start := Position.from_deal(1))
    for _ in range(150_000):
        node = Node(start, children=(node,))
    assert node.reach == 150_000
    del node
    assert sum(type(thing) is Node for thing in gc.get_objects()) < 150_000


PIECES = st.sampled_from(
    [
        *'(){}[]\\"!?\n\r /%:\uff3b\uff3d\uff5b\uff5d\uff08\uff09\uff05',
        *["\uff3b%ask\uff3d", "[ %ask]", "C:\\", "6B {"],
        *[
            "1a",
            "ab",
            "2b",
            "a1",
            "hs1",
            "12v3",
            "[%ask]",
            "[%arrow ",
            "[%mark ",
            "AC",
            " h",
            "cell",
        ],
        *["[%hint ", "[%moves 2]", "[%ask win]", "\u3011", '[Chapter "'],
        *['[Deal "1"]', '[Rules "', "cells=0", '[Position "', '"]', "{x}", "(2c)"],
    ]
)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.integers(0, len(TEXT)), st.integers(0, 9), st.lists(PIECES | st.text(max_size=2)))
def test_any_text_gives_a_study_or_a_notation_error(at, cut, pieces):
    try:
        study = Study.parse(TEXT[:at] + "".join(pieces) + TEXT[at + cut :])
    except NotationError as error:
        assert str(error).startswith("Line ")
    else:
        assert contents(Study.parse(str(study))) == contents(study)


def contents(study):
    """All that a study holds, found without its text."""
    return study.title, [
        (it.tags, node.position, node.last_turn, node.comment, node.glyph, node.intro, *place)
        for it in chapters_of(study)
        for node, *place in reading_order(it.root)
    ]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.randoms(use_true_random=True),
    st.lists(st.lists(PIECES | st.text(max_size=3), max_size=6).map("".join), min_size=1),
    st.builds(
        Rules,
        cells=st.integers(0, 7),
        supermove=st.sampled_from(["standard", "single"]),
        autoplay=st.sampled_from(["safe", "all", "off"]),
        take_back=st.booleans(),
    ),
)
def test_any_study_survives_its_text(chance, texts, rules):
    def comment(position, ask):
        arrows = position.legal_moves()[: chance.randrange(3)]
        marks = chance.sample(["AC", "TH", "3", "h"], chance.randrange(3))
        made = comment_on(position, chance.choice(texts), arrows, marks)
        goal = chance.choice(["", "escape", "home a♣ and 1 empty cells, 9h on 10s"])
        return with_question(made, goal, chance.randrange(3), chance.choice(texts)) if ask else made

    deal = chance.choice([None, 617])
    endgame = Position.from_piles(["KS QH JS", "", "JH KH QS", "KD"], rules=rules)
    cursor = Cursor(Node(Position.from_deal(deal, rules=rules) if deal else endgame))
    for _ in range(40):
        position = cursor.node.position
        if (moves := position.legal_moves()) and chance.random() < 0.7:
            cursor = cursor.after(take_turn(position, chance.choice(moves)))
            cursor = cursor.changed(glyph=chance.choice(("", *GLYPHS)))
            if cursor.branch and chance.random() < 0.5:
                cursor = cursor.changed(intro=comment(position, False))
        elif chance.random() < 0.2:
            cursor = cursor.promoted()
        else:
            cursor = cursor.back(chance.randint(0, cursor.played))
        if chance.random() < 0.3:
            cursor = cursor.changed(comment=comment(cursor.node.position, chance.random() < 0.5))
    title = comment(endgame, False).text
    study = study_of(cursor.root, Tags(deal, title, (("Note", title),)))
    for whole in (study, Study.join([study, deal_1(""), study], title=chance.choice(texts))):
        assert contents(Study.parse(str(whole))) == contents(whole)


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("One. [%mark AC]\n\nTwo.", "One.\n\nTwo."),
        ("One.\n[%mark AC] [%ask] Two.", "One.\nTwo."),
        ("One [%mark AC] two[%ask]three", "One two three"),
        ("See it[%mark AC], then go.", "See it, then go."),
    ],
)
def test_the_words_around_a_command_keep_their_paragraphs(written, text):
    assert Study.parse(f'[Deal "1"] {{{written}}}').comments == (("", text),)


@pytest.mark.parametrize("was_enabled", [True, False])
def test_reading_leaves_the_garbage_collector_as_it_was(was_enabled, request):
    request.addfinalizer(gc.enable)
    if not was_enabled:
        gc.disable()
    with pytest.raises(NotationError):
        Study.parse('[Deal "1"] 6a 6a')
    assert gc.isenabled() == was_enabled
