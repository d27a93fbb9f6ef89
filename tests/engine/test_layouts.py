"""A text is read as its author meant, or refused with the true cause, and never misread."""

import re
from collections import Counter
from contextlib import suppress
from itertools import zip_longest

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from freecell_widget import Game, NotationError, Position, Rules
from tests.support import fc_solve, needs_fc_solve, positions, wander

OFF = Rules(autoplay="off")
FRESH = Position.from_deal(24, rules=OFF)


def ten(card):
    return str(card).replace("T", "10")


def suit_first(card):
    return f"{card.suit}{card.rank}"


def rows(position, field="{:2} ", name=str, blank=""):
    return [
        "".join(field.format(name(card) if card else blank) for card in row).rstrip()
        for row in zip_longest(*position.columns)
    ]


def columns(position, name=str):
    return [" ".join(map(name, column)) for column in position.columns]


def numbers(field):
    return ["".join(map(field.format, "12345678"))]


LAYOUTS = {
    "rows": rows,
    "rows, right-aligned": lambda p: rows(p, "{:>3} ", ten),
    "rows, left-aligned": lambda p: rows(p, "{:<4}", ten),
    "rows, wide": lambda p: rows(p, "{:>6}", ten),
    "rows, ragged": lambda p: rows(p, name=ten),
    "rows, tabs": lambda p: rows(p, "{}\t", ten),
    "rows, commas": lambda p: rows(p, "{},"),
    "rows, dashes": lambda p: rows(p, blank="--"),
    "rows, suit first": lambda p: rows(p, "{:<4}", suit_first),
    "rows, double-spaced": lambda p: [row + "\n" for row in rows(p)],
    "rows, numbered": lambda p: [f"{n}. {row}" for n, row in enumerate(rows(p), 1)],
    "rows under numbers": lambda p: numbers("{:<3}") + rows(p),
    "rows under numbers, right": lambda p: numbers("{:>4}") + rows(p, "{:>4}", ten),
    "rows under close numbers": lambda p: numbers("{} ") + rows(p),
    "columns": columns,
    "columns, padded": lambda p: columns(p, lambda card: f"{ten(card):>3}"),
    "columns, suit first": lambda p: columns(p, suit_first),
    "columns, numbered": lambda p: [f"{n}: {line}" for n, line in enumerate(columns(p), 1)],
}
ALWAYS_READ = {"rows under numbers", "rows under numbers, right", "columns, numbered"}
PASTINGS = [
    lambda text: text,
    str.strip,
    lambda text: f"\n{text}\n",
    lambda text: f"```\n{text}```",
    lambda text: re.sub(r"(?m)^(?=.)", " " * 8, text),
]


def printed(position, lines):
    return "".join(f"{line}\n" for line in [*str(position).splitlines()[:2], *lines])


def sorted_by_length(position):
    """Such a position has no gaps as rows, and its columns look like rows."""
    by_length = sorted(position.columns, key=len, reverse=True)
    return Position.from_piles(by_length, position.cells, rules=position.rules)


@settings(max_examples=80)
@given(positions() | positions().map(sorted_by_length), st.sampled_from(PASTINGS))
def test_each_layout_gives_the_position_or_a_refusal(position, paste):
    for name, layout in LAYOUTS.items():
        try:
            read = Position.parse(paste(printed(position, layout(position))), rules=position.rules)
        except NotationError:
            assert name not in ALWAYS_READ
        else:
            assert read == position, name


def test_middle_games_in_aligned_layouts_are_nearly_always_read():
    read = Counter()
    for deal in range(1, 41):
        position = wander(Position.from_deal(deal), 20, deal)
        for name, layout in LAYOUTS.items():
            with suppress(NotationError):
                read[name] += Position.parse(printed(position, layout(position))) == position
    assert {name for name in LAYOUTS if read[name] < 36} == {"rows, ragged", "rows, numbered"}


def parsed(lines):
    return Position.parse("\n".join(lines), rules=OFF)


def moved(*moves):
    """Top cards go from column to column, whatever the rules say."""
    piles = [list(column) for column in FRESH.columns]
    for source, target in moves:
        piles[target - 1].append(piles[source - 1].pop())
    return Position.from_piles(piles, rules=OFF)


@pytest.mark.parametrize(
    "position", [moved((8, 3)), moved((1, 5), (2, 6), (3, 7), (4, 8))], ids=["eight", "right"]
)
def test_rows_are_read_by_where_the_cards_stand(position):
    assert parsed(rows(position)) == position


def test_eight_lines_are_columns_only_if_they_cannot_be_rows_or_are_a_fresh_deal():
    assert parsed(columns(FRESH)) == FRESH
    assert parsed(columns(moved((8, 3)))) == moved((8, 3))
    both = moved((8, 1))
    for lines in (rows(both), columns(both)):
        with pytest.raises(NotationError, match=r"columns or rows.*with ':'.*numbers 1 to 8"):
            parsed(lines)
    assert parsed(f": {line}" for line in columns(both)) == both
    assert parsed(["1 2 3 4 5 6 7 8", *rows(both)]) == both


def test_rows_that_do_not_line_up_are_refused():
    *lines, last = rows(moved((8, 3)))
    with pytest.raises(NotationError, match="spacing does not show which column"):
        parsed([*lines, " " + last])


def test_a_short_line_above_rows_holds_the_cells():
    position = FRESH.after("6b")
    assert parsed([f"   {position.cells[1]}", *rows(position)]) == position
    with pytest.raises(NotationError, match="unclear what line 1 holds"):
        parsed([f"{position.cells[1]!s:>20}", *rows(position)])


def test_an_ace_above_rows_may_be_home_or_in_a_cell():
    position = Position.from_piles([[c for c in x if str(c) != "AS"] for x in FRESH.columns])
    with pytest.raises(NotationError, match="'Freecells:' or 'Foundations:'"):
        parsed(["AS", *rows(position)])


def test_a_deck_is_a_fresh_deal_only_on_one_line():
    deck = " ".join(rows(FRESH)).split()
    assert parsed([" ".join(deck)]) == parsed([", ".join(deck)]) == FRESH
    for width in (1, 4, 13):
        with pytest.raises(NotationError, match="unclear"):
            parsed(" ".join(deck[start : start + width]) for start in range(0, 52, width))


def test_unknown_card_names_are_shown():
    with pytest.raises(NotationError, match=r"line 1: '4-C 2-C.*a rank and a suit"):
        parsed(columns(FRESH, lambda card: f"{card.rank}-{card.suit}"))


@pytest.mark.parametrize(
    ("line", "cells"),
    [
        ("  KS      KH    ", "KS - KH -"),
        ("          KS  KH", "- - KS KH"),
        (" KS KH", "KS KH - -"),
        ("\tKS\tKH", "KS KH - -"),
        (" - KS    - KH", "- KS - KH"),
        (" KS    KH", None),
        ("\tKS\t\tKH", None),
    ],
)
def test_spacing_says_which_cell_holds_a_card(line, cells):
    text = f"Foundations: H-Q C-K D-K S-Q\nFreecells:{line}"
    if cells:
        assert Position.parse(text) == Position.from_piles([], cells)
    else:
        with pytest.raises(NotationError, match=r"Line 2: .*'-' for each empty cell"):
            Position.parse(text)


@needs_fc_solve
@pytest.mark.parametrize("flags", ["", "-t", "-p", "-p -t"])
@pytest.mark.parametrize(("deal", "cells"), [(24, 4), (164, 0), (164, 2), (7, 7)])
def test_every_position_that_fc_solve_prints(deal, cells, flags):
    game = Game(deal, rules=Rules(cells=cells, autoplay="off"))
    output = fc_solve(game.position, "-l", "lg", "-sam", *flags.split())
    game.play(output)
    assert game.status == "won"
    prints = re.sub(r"(?m)^(Move|-=).*", "", output).split("=" * 20)[:-1]
    position = game.start
    for text, move in zip(prints, [*game.history, None], strict=True):
        assert Position.parse(text, rules=game.rules) == position
        assert Position.parse(text.strip(), rules=game.rules) == position
        position = position.after(move) if move else position
