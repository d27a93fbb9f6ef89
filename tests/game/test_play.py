"""Solutions as they are published."""

import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from freecell_widget import FreeCellError, Game, IllegalMoveError, NotationError, Rules, solve
from tests.support import arranged, damaged, fc_solve, needs_fc_solve

OFF = Rules(autoplay="off")
OPENING = "83 53 6a 6b 6c 56"


@needs_fc_solve
@pytest.mark.parametrize("notation", ["-sn", "-snx"])
@pytest.mark.parametrize("deal", range(101, 131))
def test_the_whole_output_of_fc_solve_wins(deal, notation):
    game = Game(deal, rules=OFF)
    game.play(fc_solve(game.position, "-l", "lg", "-m", notation))
    assert game.status == "won"


@needs_fc_solve
def test_a_line_for_another_autoplay_says_which():
    game = Game(101)
    with pytest.raises(IllegalMoveError, match=r'would work with Rules\(autoplay="off"\)'):
        game.play(fc_solve(game.position, "-l", "lg", "-m", "-snx"))
    assert game.move_count == 0


@needs_fc_solve
def test_fc_solve_giving_up_is_no_solution():
    game = Game(11982)
    with pytest.raises(NotationError, match="found no solution"):
        game.play(fc_solve(game.position, "-m", "-snx"))


@pytest.mark.parametrize(
    "text",
    [
        f"#617 Chad\n{OPENING}",
        f"#617 solver (6 moves)\r\n{OPENING}\r\n",
        f"\ufeffGame #617: {OPENING}",
        f"Deal 617\n\n{OPENING}",
        f"#617 by a solver {OPENING}",
        "83,53, 6a,6b\n6c\t56",
        "83536a6b6c56",
        "83 53 6A 6B 6C 56",
        ["83", "53 6a", "6B", "6c56"],
    ],
)
def test_published_forms(text):
    game = Game(617)
    game.play(text)
    assert game.notation == OPENING


def test_a_heading_for_another_deal_is_refused():
    with pytest.raises(NotationError, match="for deal 618"):
        Game(617).play(f"#618\n{OPENING}")


def test_card_names_are_not_taken_for_notation():
    with pytest.raises(NotationError, match=r'move\("7H", "8C"\).*"7h 8c"'):
        Game(617).play("7H 8C")


@pytest.mark.parametrize(
    ("text", "error", "words"),
    [
        ("83 53 12", IllegalMoveError, r"Move 3 \(12\) fails: J♦ cannot go on K♠"),
        ("83 53\n9z", NotationError, r"'9z' \(line 2, move 3\)"),
        ("83 5", NotationError, "'5'"),
        ("83 " * 400_000, NotationError, "1 MB"),
        (["83", 53], TypeError, "53"),
        (None, TypeError, "None"),
    ],
    ids=range(6),
)
def test_play_is_all_or_nothing(text, error, words):
    game = Game(617)
    with pytest.raises(error, match=words):
        game.play(text)
    assert (game.position, game.move_count) == (game.start, 0)


@pytest.mark.parametrize(
    ("line", "read_as"),
    [("18", "18v3"), ("18 82", "18v3 82"), ("18 1a", "18v2 1a"), ("18 1a 1b", "18v1 1a 1b")],
)
def test_a_bare_move_is_the_longest_run_that_keeps_the_line_legal(line, read_as):
    game = Game(arranged("9H 8S 7D", "TC", free_cells=4, empty_columns=1))
    game.play(line)
    assert game.notation == read_as


def test_the_search_for_a_reading_is_bounded():
    game = Game(arranged("QH JS TH 9S 8H 7S 6H 5S", "KC", free_cells=7, empty_columns=3))
    with pytest.raises(IllegalMoveError, match="Move 2001"):
        game.play("16 67 78 81 " * 500 + "ab")


def test_moves_after_the_win_are_dropped_with_a_warning():
    game = Game(1)
    with pytest.warns(UserWarning, match="2 moves left over") as caught:
        game.play([*solve(1).moves, "1a 2b"])
    assert game.status == "won"
    assert caught[0].filename == __file__


@settings(max_examples=20)
@given(st.integers(1, 10_000))
def test_a_solution_without_counts_still_replays(deal):
    moves = solve(deal, effort="quick").moves
    game = Game(deal)
    game.play(re.sub("v.", "", " ".join(map(str, moves))))
    assert [(m.source, m.target) for m in game.history] == [(m.source, m.target) for m in moves][
        : len(game.history)
    ]


@settings(max_examples=300)
@given(st.text() | damaged(f"#617 name\n{OPENING}"))
def test_any_text_is_played_or_refused_with_our_error(text):
    game = Game(617)
    with suppress(FreeCellError):
        game.play(text)
    again = Game(617)
    again.play(game.notation)
    assert again.position == game.position
