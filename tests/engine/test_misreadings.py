"""Texts that look like a position, but are not the one that they would be read as."""

import pytest

from freecell_widget import NotationError, Position

DEAL = Position.from_deal(617)
ROWS = [
    ": " + " ".join(str(column[depth]) for column in DEAL.columns if depth < len(column))
    for depth in range(7)
]
SHORT_DECK = ": AC 2D 3H\n: AD 2H 3S\n: AH 2S 3C\n: AS 2C 3D\n:\n:\n:\n:\n"


@pytest.mark.parametrize("frame", ["{}", "{}\n\n", "\n{}", "\n\n{}\n\n", "Deal 617\n{}\n\n"])
def test_a_fresh_deal_in_rows_is_not_read_as_seven_columns(frame):
    with pytest.raises(NotationError, match=r"columns or rows.*start none with ':'"):
        Position.parse(frame.format("\n".join(ROWS)))


def test_either_piece_of_advice_on_such_rows_works():
    assert Position.parse("\n".join(row[2:] for row in ROWS)) == DEAL
    for text in ("\n".join([*ROWS, ":"]), "\n".join(["Freecells: - - - -", *ROWS, "", ""])):
        assert list(map(len, Position.parse(text).columns)) == [8] * 6 + [4, 0]


@pytest.mark.parametrize("above", ["", "Foundations: H-0 C-0 D-0 S-0\n"])
def test_a_short_deck_is_shown_how_to_make_a_small_position(above):
    with pytest.raises(NotationError, match="A game needs all 52 cards") as caught:
        Position.parse(above + SHORT_DECK)
    message = str(caught.value)
    assert "Foundations" not in message
    example = message[message.index("Position.from_piles") : message.rindex(")") + 1]
    assert eval(example).legal_moves()


def test_only_cards_that_could_be_home_are_sent_to_the_foundations():
    columns = str(Position.from_piles(["KS QH", "KH"])).split("\n", 1)[1]
    with pytest.raises(NotationError, match="need a line such as 'Foundations"):
        Position.parse(columns)
