import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from freecell_widget import FreeCellError, NotationError, Position, Rules
from tests.support import damaged, fc_solve, needs_fc_solve, positions

FRESH = Position.from_deal(24)
MIDDLE = Position.from_piles(
    ["KH QC JD", "KC QH", "", "KS QD JC TD", "KD QS JH", "TS TH", "", "JS"], ["TC", None, "9D"]
)
ROWS = "\n".join(
    " ".join(str(column[row]) for column in FRESH.columns if row < len(column)) for row in range(7)
)


def on_cards(change):
    return lambda text: re.sub(r"\b[A2-9TJQK][CDHS]\b", lambda card: change(card[0]), text)


SIGNS = str.maketrans("CDHS", "♣♦♥♠")
HABITS = {
    "lower case": str.lower,
    "tens": on_cards(lambda card: card.replace("T", "10")),
    "signs": on_cards(lambda card: card.translate(SIGNS)),
    "emoji": on_cards(lambda card: card.translate(SIGNS) + "\ufe0f"),
    "commas": on_cards(lambda card: card + ","),
    "tabs": lambda text: text.replace(" ", "\t"),
    "hard spaces": lambda text: text.replace(" ", "\u00a0"),
    "windows": lambda text: text.replace("\n", "\r\n"),
    "byte-order mark": lambda text: "\ufeff" + text,
    "indented": lambda text: "    " + text.replace("\n", "\n    "),
    "title": lambda text: "FreeCell game #24, as dealt\n\n" + text,
    "title like a header": lambda text: "Found on a forum\nFC Pro deal 24\n" + text,
    "numbered title": lambda text: "1. My hardest game\n" + text,
    "labels": lambda text: " 1  2  3  4  5  6  7  8\n" + text,
    "dashes": lambda text: " --" * 8 + "\n" + text,
    "blank lines": lambda text: f"\n\n{text}\n\n",
    "no colons": lambda text: re.sub(r": ?", " ", text),
    "short headers": lambda text: text.replace("Foundations", "Founds").replace("Freecells", "FC"),
    "long dashes": lambda text: text.replace("-", "\u2013"),
}


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize(
    ("text", "position"),
    [(str(FRESH), FRESH), (str(MIDDLE), MIDDLE), (ROWS, FRESH)],
    ids=["fresh", "middle", "rows"],
)
def test_positions_as_people_write_them(habit, text, position):
    assert Position.parse(HABITS[habit](text)) == position


def test_headers_may_be_left_out():
    assert Position.parse("\n".join(str(FRESH).splitlines()[2:])) == FRESH


def test_cells_without_dashes_fill_in_order():
    position = Position.parse(str(MIDDLE).replace("TC - 9D -", "     TC   9D"))
    assert list(map(str, position.cells)) == ["TC", "9D", "None", "None"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("KH QC", "KH QH", r"QH \(Q♥\) is there twice: in line 3 and line 4. QC \(Q♣\) is missing"),
        ("KH QC", "KH", r"QC \(Q♣\) is missing"),
        ("KC QH", "KC QX", "Line 4: 'QX' is not a card"),
        ("H-9", "H-X", "Line 1: The foundations cannot be read at 'H-X'"),
        ("H-9", "H-9 H-8", "Line 1: .* suit H twice"),
        ("H-9", "H-T", r"TH .* twice: in the foundations \(line 1\) and line 8"),
        ("TC - 9D -", "TC - 9D - - -", "Line 2: The position has 6 free cells"),
        (": JS", ":\n: JS", "Line 11: This is a ninth column"),
        (":\n", "", "6 columns, and it is unclear which"),
        ("Freecells", "Freecells: -\nFreecells", "Line 3: .* second line of free cells"),
    ],
)
def test_a_wrong_text_names_its_fault(old, new, cause):
    with pytest.raises(NotationError, match=cause):
        Position.parse(str(MIDDLE).replace(old, new))


def test_more_cards_in_cells_than_the_rules_allow():
    with pytest.raises(NotationError, match=r"Line 2: .* 2 cards, but the rules have 1 cell"):
        Position.parse(str(MIDDLE), rules=Rules(cells=1))


def test_blank_lines_that_could_be_either_end_are_ambiguous():
    seven = "\n".join(["KS", "KH", "KD", "KC", "QS", "QH", "QD"])
    with pytest.raises(NotationError, match="unclear which"):
        Position.parse(f"Foundations: H-J C-Q D-J S-J\n\n{seven}\n\n")


def test_empty_text_names_missing_cards():
    with pytest.raises(NotationError, match=r"AC .* missing\. The text holds no position"):
        Position.parse("")


def test_size_limit():
    assert Position.parse(str(FRESH).ljust(100_000)) == FRESH
    with pytest.raises(NotationError, match="100 KB"):
        Position.parse(str(FRESH).ljust(100_001))


@given(positions())
def test_whatever_is_written_reads_back(position):
    assert Position.parse(str(position), rules=position.rules) == position


@settings(max_examples=400)
@given(st.text() | damaged(str(MIDDLE)) | damaged(ROWS))
def test_any_text_gives_a_whole_position_or_our_error(text):
    with suppress(FreeCellError):
        position = Position.parse(text)
        assert Position.from_piles(position.columns, position.cells) == position


@needs_fc_solve
@given(positions())
def test_fc_solve_reads_what_we_write(position):
    output = fc_solve(position, "-mi", "50")
    assert "Total number of states checked" in output, output
