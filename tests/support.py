"""Strategies and oracles that several layers' tests share."""

import os
import random
import shutil
import subprocess
from contextlib import contextmanager
from dataclasses import replace
from unittest.mock import patch

import pytest
from hypothesis import strategies as st

from freecell_widget import Position, Rules
from freecell_widget.solver.python import kernel

needs_fc_solve = pytest.mark.skipif(
    not shutil.which("fc-solve"), reason="fc-solve is not installed (Debian: freecell-solver-bin)"
)

any_rules = st.builds(
    Rules,
    cells=st.integers(0, 7),
    supermove=st.sampled_from(["standard", "double", "additive", "single"]),
    autoplay=st.sampled_from(["safe", "all", "off"]),
    take_back=st.booleans(),
)


def fc_solve(position, *options):
    """Everything that fc-solve prints for a position."""
    done = subprocess.run(
        ["fc-solve", "--freecells-num", str(position.rules.cells), *options],
        input=str(position),
        env={**os.environ, "FREECELL_SOLVER_QUIET": "1"},
        capture_output=True,
        text=True,
        check=False,
    )
    return done.stdout + done.stderr


@contextmanager
def no_search():
    """Within this block, an answer can only come from memory."""
    with patch.object(kernel, "Chooser", side_effect=AssertionError("It searched.")):
        yield


def wander(position, steps, seed):
    """The position after some random legal moves."""
    chance = random.Random(seed)
    for _ in range(steps):
        if moves := position.legal_moves():
            position = position.after(chance.choice(moves))
    return position


@st.composite
def positions(draw, rules=any_rules):
    """Openings, middle games and endings, with empty columns and long runs among them."""
    chosen, seed = draw(rules), draw(st.integers(0, 10**6))
    position = Position.from_deal(draw(st.integers(1, 2**33 - 1)), rules=chosen)
    home = draw(st.sampled_from([0, 0, 3, 6, 9]))
    columns = [[card for card in column if card.rank > home] for column in position.columns]
    return wander(Position.from_piles(columns, rules=chosen), draw(st.integers(0, 30)), seed)


def arranged(first, second="", *, free_cells, empty_columns, **options):
    """Columns 1 and 2 as given, the last columns empty, and all other cards in between."""
    listed = f"{first} {second}".split()
    rest = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS" if rank + suit not in listed]
    filled = 6 - empty_columns
    columns = [first, second, *(rest[index::filled] for index in range(filled))]
    return Position.from_piles(columns, rules=Rules(cells=free_cells, autoplay="off", **options))


@st.composite
def damaged(draw, text):
    """A text with a few stretches cut out or overwritten."""
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        filler = draw(st.text(max_size=3) | st.text(text or " ", max_size=3))
        text = text[:start] + filler + text[start + draw(st.integers(0, 4)) :]
    return text


def brief(results):
    """Without the time at which each ended, or its rules."""
    return tuple(replace(result, when=None, rules=None) for result in results)
