"""Each claim in the study of examples/study.ipynb, held to the position and to the coach."""

import ast
from functools import cache
from pathlib import Path

import nbformat
import pytest

from freecell_widget import Card, Game, Study
from freecell_widget.study.study import tree_of
from freecell_widget.study.tree import reading_order

CELLS = nbformat.read(Path(__file__).parents[2] / "examples/study.ipynb", as_version=4).cells
STUDY = Study.parse(ast.parse(CELLS[1].source).body[-1].value.args[0].value)
ENTRIES = reading_order(tree_of(STUDY))
MAIN = STUDY.lines[0].split()


@cache
def at(played, more=""):
    """After that many moves of the main line, and then these."""
    position = STUDY.start
    for move in [*MAIN[:played], *more.split()]:
        position = position.after(move)
    return position


def free(position):
    return position.cells.count(None)


def home(position):
    return set(map(str, position.pile("h")))


def on(position, name):
    """The cards that lie on one in its column."""
    card = Card.parse(name)
    (column,) = [column for column in position.columns if card in column]
    return list(map(str, column[column.index(card) + 1 :]))


def moves(position, test=lambda after: True):
    return [str(move) for move, after in position.successors() if test(after)]


def fits(position, card, base):
    return any(
        str(move.cards[0]) == card and position.pile(move.target)[-1:] == (Card.parse(base),)
        for move in position.legal_moves()
    )


def outlook(position):
    return Game(position).outlook()


def is_dead(position):
    return not free(position) and not position.legal_moves()


# By the last words of each comment, so that a changed comment has to be checked again.
CLAIMS = {
    "which lies under four cards.": lambda: (
        len(on(at(0), "AD")) == 4 and [free(at(n)) for n in (4, 11, 15, 18)] == [1, 0, 1, 0]
    ),
    "only three cards cover A♠.": lambda: len(on(at(0), "AS")) == 3,
    "fill the cells with no plan.": lambda: (
        {"AC", "AS"} <= home(at(0, "6a 6b")) and outlook(at(0, "6a 6b")) == "winnable"
    ),
    "lost after five moves.": lambda: is_dead(at(0, "6a 6b 4b 4c 4d")),
    "before you park a card.": lambda: on(at(2), "9C") == ["8H"] and free(at(2)) == free(at(1)),
    "keeps that cell free.": lambda: (
        "AD" in home(at(4))
        and free(at(4)) == 1
        and moves(at(4), lambda after: () in after.columns and free(after)) == ["51"]
    ),
    "the last cell is still free.": lambda: (
        on(at(5), "6S") == ["5D"] and not at(5).pile("5") and free(at(5)) == 1
    ),
    "so the game is lost.": lambda: is_dead(at(4, "1d")) and fits(at(4), "5D", "6S"),
    "5♦ had a place on 6♠.": lambda: (
        not at(4, "5d").pile("5") and not free(at(4, "5d")) and outlook(at(4, "5d")) == "winnable"
    ),
    "which has room for 10♣.": lambda: (
        at(6).pile("5") == (Card.parse("8C"),) and fits(at(6), "TC", "JH")
    ),
    "and no card can move.": lambda: is_dead(at(6, "7d")) and on(at(6, "7d"), "AH") == ["4D"],
    "which fits on 5♦.": lambda: (
        free(at(10)) == 1 and on(at(10), "4C") == ["3S"] and fits(at(11), "4C", "5D")
    ),
    "Which wins?": lambda: (
        not free(at(11)) and sorted(map(str, at(11).legal_moves())) == ["15", "61"]
    ),
    "both black aces under it.": lambda: (
        fits(at(12), "3D", "4C") and on(at(13), "AS") == ["AC", "2C"]
    ),
    "at a time. The game is lost.": lambda: (
        on(at(11, "61"), "4C") == ["3D"]
        and at(11, "61").max_run() == 1
        and not fits(at(11, "61"), "4C", "5D")
    ),
    "for only four moves.": lambda: (
        [str(at(n).cells[3]) for n in range(10, 16)] == ["None", *["3S"] * 4, "None"]
        and "3S" in home(at(15))
    ),
    "go home at once.": lambda: not free(at(18)) and home(at(18)) - home(at(17)) == {"AH", "2H"},
    "Uncover it in one move.": lambda: (
        free(at(24)) == 2
        and "6H" in home(at(24))
        and len(on(at(24), "7H")) == 3
        and moves(at(24), lambda after: not on(after, "7H")) == ["61"]
    ),
    "what empty cells are for.": lambda: at(24).max_run() == 3 and () not in at(24).columns,
    "that you will make next.": lambda: at(len(MAIN)).is_won,
}


def test_it_has_side_lines_and_questions():
    assert len(STUDY.lines) > 3
    assert sum(entry.node.comment.ask for entry in ENTRIES) == 3


@pytest.mark.parametrize("text", [text for _, text in STUDY.comments], ids=lambda text: text[:24])
def test_each_comment_is_true(text):
    (claim,) = [claim for ending, claim in CLAIMS.items() if text.endswith(ending)]
    assert claim()


def test_the_coach_agrees_with_each_judged_move():
    for entry in ENTRIES:
        if glyph := entry.node.glyph:
            before = ENTRIES[entry.parent].node.position
            option = Game(before).explain(entry.node.turn.move)
            assert option.outlook == ("unwinnable" if glyph in ("?", "??") else "winnable")
            assert outlook(before) == "winnable"
