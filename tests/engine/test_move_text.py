"""No move in a text is dropped in silence."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from freecell_widget import (
    Card,
    Game,
    IllegalMoveError,
    Move,
    NotationError,
    Position,
    Rules,
    solve,
)
from freecell_widget.base.errors import plain_cause, rule_changes
from freecell_widget.engine.text.move_text import read_moves
from tests.support import fc_solve, needs_fc_solve, positions

OFF = Rules(autoplay="off")


def notation(text):
    return " ".join(map(str, read_moves(text).moves))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("#617 83 53 6x", "'6x' .* is not a move"),
        ("#617 8x 53 6a", "'8x' .* is not a move"),
        ("#617 83x 53 6a", "'83x' .* is not a move"),
        ("#617 93 53 6a", "'93' .* is not a move"),
        ("#617 83536x", "'83536x' .* is not a move"),
        ("#617 (83 53)\n6a", r"'\(83' .* is not a move"),
        ("Game 617: 83 53 6a 6b by hand", "'by' .* is not a move"),
        ("#617 by hand 83\n53 6a", "'83' .* could be a move or part of the heading"),
        ("#617 by hand 12", "'12' .* could be a move"),
        ("#617:8r5r6r1752", "'8r5r6r1752' .* is not a move"),
        ("#617 by hand: 8R5R6R\n83", "'8R5R6R' .* is not a move"),
        ("#617:8353r18r7r", "is not a move"),
        ("#617 83! 6a?", "'83!' .* is not a move"),
        ("#617 1.83 2.53 3.6a", "could be a move"),
        ("#617 8r5r", "is not a move"),
        ("#617 t8f1t5f2", "is not a move"),
        ("#617 83-53-6a", "is not a move"),
        ("#617 83/53/6a", "is not a move"),
        ("#617 8>3 5>3", "is not a move"),
        ("#617: 8→3", "is not a move"),
        ("#617 QH-KC", "is not a move"),
        ("#617 8-a 5-b", "could be a move"),
        ("#617:83538070", "could be a move"),
        ("#617 93", "'93' .* could be a move"),
        (str(Position.from_deal(617)), "Line 1 belongs to a position"),
    ],
)
def test_what_may_be_a_move_is_played_or_named(text, cause):
    with pytest.raises(NotationError, match=cause):
        Game(617).play(text)


@pytest.mark.parametrize(
    "heading",
    [
        "#617 solver 52 moves",
        "#617 52 moves",
        "#617 solver 52",
        "#617 (12 March 1998)",
        "#617 2024-11-25 to be checked",
        "## FreeCell game No. 617",
        "Deal: 617",
    ],
)
def test_counts_and_dates_in_a_heading_are_not_moves(heading):
    assert read_moves(f"{heading}\n83").deals == [617]
    assert notation(f"{heading}\n83 53") == "83 53"


NAMES = [
    "A. Player (14th try)",
    "A. Player (7th try; 52-card flourish)",
    "A. Player, 21st try, 45secs",
    "A. Player (83 moves) v2",
    "100% by hand",
    "won in 52! Really?",
    "r2d2 (1h30m, 2m30s)",
    "player123 on 25Nov2024, 12:30pm",
    "class 7-b, 1st/2nd try",
    "member 1234567 (1920x1080)",
]
# These hold words that could be moves, which only a whole solution can rule out.
DOUBTFUL_NAMES = ["A. Player 83", "class 6a", "12 25 1998", "(83 53)", "try 10", "45s"]
DOUBTFUL_NAMES += ["1337h4x0r"]
WIN = " ".join(map(str, solve(617, effort="quick").moves))


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("gap", [" ", "\n"])
def test_a_name_may_hold_numbers(name, gap):
    game = Game(617)
    game.play(f"#617 {name}{gap}83 53")
    assert game.notation == "83 53"


@pytest.mark.parametrize("name", NAMES + DOUBTFUL_NAMES)
def test_whatever_stands_before_a_win_is_a_name(name):
    for text in (f"#617 {name}\n{WIN}", f"#617 {name}: {WIN}"):
        game = Game(617)
        game.play(text)
        assert (game.status, game.notation) == ("won", WIN)


@pytest.mark.parametrize("on_the_line", [1, 2, 5])
def test_the_moves_that_a_win_needs_are_taken_from_the_heading(on_the_line):
    moves, game = WIN.split(), Game(617)
    game.play(f"#617 A. Player {' '.join(moves[:on_the_line])}\n{' '.join(moves[on_the_line:])}")
    assert game.notation == WIN


@pytest.mark.parametrize("number", ["11,982", "11.982", "11 982", "11\u202f982", "11'982", "11982"])
def test_a_deal_number_may_have_its_thousands_apart(number):
    assert read_moves(f"#{number}: 1a").deals == read_moves(f"Game {number}\n1a").deals == [11982]
    assert notation(f"#{number},12,1a") == "12 1a"


@pytest.mark.parametrize(
    "text",
    ["```\n83 53\n```", "```text\n#617\n83 53\n```", "`83 53`", "```83\n53```", "~~~\n83 53"],
)
def test_markdown_fences(text):
    assert notation(text) == "83 53"


WORDS = ["83", "53", "6a", "6x", "by", "hand", "solver", "(", "moves", "\n"]


@given(st.lists(st.sampled_from(WORDS), max_size=6))
def test_a_move_of_this_deal_is_never_dropped(words):
    try:
        read = notation(" ".join(["#617", *words])).split()
    except NotationError:
        return
    counts = {at for at, word in enumerate(words[1:]) if word == "moves" and words[at].isdigit()}
    for move in ("83", "6a"):
        assert read.count(move) == sum(w == move for at, w in enumerate(words) if at not in counts)


@needs_fc_solve
@pytest.mark.parametrize("flags", ["-m", "-sam", "-sam -p -t", "-sam -sn", "-p -c -sam -snx"])
def test_each_way_that_fc_solve_prints_moves(flags):
    game = Game(101, rules=OFF)
    output = fc_solve(game.position, "-l", "lg", *flags.split())
    game.play(f"```\n{output}```")
    assert game.status == "won"
    plain = read_moves(fc_solve(game.start, "-l", "lg", "-m", "-snx")).moves
    assert [move[:2] for move in read_moves(output).moves] == [move[:2] for move in plain]


@needs_fc_solve
@pytest.mark.parametrize("flags", ["", "-p -t", "-snx"])
def test_output_without_moves_names_the_flags(flags):
    with pytest.raises(NotationError, match="-m -snx"):
        read_moves(fc_solve(Position.from_deal(101), "-l", "lg", *flags.split()))


def test_advice_to_write_python_can_be_left_out():
    with pytest.raises(IllegalMoveError, match=r"Move 1 .*Rules\(take_back=True\)") as caught:
        Game(Position.from_piles(["KS KH"])).play("hsa")
    assert plain_cause(caught.value).endswith("Cards stay on the foundations in this game.")
    assert rule_changes(caught.value) == ({"take_back": True},)


@given(positions())
def test_the_repr_of_a_move_gives_the_same_notation(position):
    names = {"Move": Move, "Card": Card}
    for move in position.legal_moves():
        assert str(eval(repr(move), names)) == str(move)
