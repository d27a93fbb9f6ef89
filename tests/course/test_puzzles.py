"""The table of puzzles. A sample, which changes with the table, is proven again."""

import random
import re
from collections import Counter
from itertools import pairwise, product
from statistics import mean

import pytest

from benchmarks.puzzles import solves
from freecell_widget import Position, Rules
from freecell_widget.coach.lines import positions_of
from freecell_widget.coach.words.slips import slip_text
from freecell_widget.course.judging.verdicts import TooSlow
from freecell_widget.course.puzzles.ideas import ideas_text, read_idea
from freecell_widget.course.puzzles.table import LEVELS, TABLE_FILE, THEMES, all_puzzles, piles_code
from freecell_widget.course.step import solution_of
from freecell_widget.engine.cards import builds_on
from scripts.mining.escapes import escapes
from scripts.mining.fewest import digs_and_columns, finishes
from scripts.mining.ideas import ideas_of
from tests.coach.claims import Witness
from tests.coach.play import turns_of
from tests.coach.slips import check_slip
from tests.course.answers import answers, distinct_moves
from tests.course.learner import fact, follow_advice, said, verdict
from tests.course.puzzle_proofs import all_answers, is_winnable, prove, tries_in
from tests.support import fc_solve, needs_fc_solve

pytestmark = pytest.mark.usefixtures("sped_up")

PUZZLES = list(all_puzzles().values())
CARD = "((?:10|[2-9AJQK])[♣♦♥♠])"


def sample(themes, each):
    chance = random.Random(TABLE_FILE.read_text(encoding="utf-8"))
    chosen = [
        puzzle
        for kind in product(themes, LEVELS)
        for puzzle in chance.sample([it for it in PUZZLES if (it.theme, it.level) == kind], each)
    ]
    return pytest.mark.parametrize("puzzle", chosen, ids=lambda it: f"{it.id}-{it.level}")


def fc_solve_wins(position):
    """Its quick scans find wins, and only its complete one proves a loss. None if both run out."""
    if position.is_won or "is solveable" in fc_solve(position, "-l", "lg", "-mi", "20000"):
        return True
    printed = fc_solve(position, "-to", "01ABCDE", "-mi", "50000")
    return None if "checked is 50000" in printed else "is solveable" in printed


def test_there_are_enough_of_each_kind_in_a_small_file():
    counts = Counter((it.theme, it.level) for it in PUZZLES)
    assert set(counts) == set(product(THEMES, LEVELS))
    assert len(set(counts.values())) == 1  # worksheets rely on that
    assert len(PUZZLES) == len(TABLE_FILE.read_bytes().splitlines()) - 1 >= 1000
    assert len({(it.theme, it.position.key) for it in PUZZLES}) == len(PUZZLES)
    assert TABLE_FILE.stat().st_size < 200_000


def test_every_position_is_whole_and_can_come_from_its_deal():
    for puzzle in PUZZLES:
        position = puzzle.position
        assert position == Position.from_piles(position.columns, position.cells, rules=Rules())
        assert piles_code(position) == puzzle.piles
        for column, dealt in zip(
            position.columns, Position.from_deal(puzzle.deal).columns, strict=True
        ):
            for height, (base, card) in enumerate(pairwise(column), 2):
                assert builds_on(card, base) or column[:height] == dealt[:height]


def test_every_stored_answer_reaches_its_goal():
    for puzzle in PUZZLES:
        step = puzzle.step
        line = solution_of(step)
        assert puzzle.theme == "escape" or step.goal(line[-1].position)


@pytest.mark.parametrize("theme", THEMES)
def test_the_obvious_moves_solve_most_of_level_1_and_few_above_it(theme):
    """The bot judges a position in a way of its own, which the miner knows nothing of."""
    chance = random.Random(1)
    shares = [
        mean(solves(it, 1, chance) for it in PUZZLES if (it.theme, it.level) == (theme, level))
        for level in LEVELS
    ]
    assert shares[0] > 1 / 2
    assert max(shares[1:]) < 1 / 3


@sample(["escape"], 4)
def test_an_escape_has_three_tries_or_more_and_only_one_of_them_wins(puzzle):
    prove(puzzle)


@needs_fc_solve
@sample(["escape"], 4)
def test_fc_solve_agrees_on_which_try_wins(puzzle):
    for child in tries_in(puzzle.position):
        assert fc_solve_wins(child) == (child.key == puzzle.position.after(puzzle.answer).key)


@sample(["dig", "column", "finish"], 2)
def test_the_limit_is_the_fewest_moves_and_the_idea_is_true_of_every_answer(puzzle):
    prove(puzzle)


@needs_fc_solve
@sample(["dig", "column"], 2)
def test_an_answer_is_said_to_lose_exactly_when_fc_solve_or_a_plain_search_proves_it(puzzle):
    step = puzzle.step
    for answer in {it.end.key: it for it in all_answers(puzzle)}.values():
        state, text = verdict(step, turns_of(step.position, [it.move for it in answer]))
        wins = is_winnable(answer.end)
        assert fc_solve_wins(answer.end) in (wins, None)
        assert (state, "game is now lost" in text) == ("done", not wins)
        assert step.explanation in text


@sample(["dig", "column", "finish"], 2)
def test_a_wrong_first_move_fails_at_once_and_hints_finish_a_right_one(puzzle):
    step, right = puzzle.step, {answer[0].after.key for answer in all_answers(puzzle)}
    moves = distinct_moves(step.position)
    wrong = [it for it in moves if it.after.key not in right]
    for played in random.Random(1).sample(wrong, min(len(wrong), 2)):
        state, text = verdict(step, turns_of(step.position, [played.move]))
        assert state == "failed"
        assert re.match("(Moving|Sending) .* loses the game|That leaves the goal", text)
    last_right = [it.move for it in moves if it.after.key in right][-1]
    turns = follow_advice(step, turns_of(step.position, [last_right]))
    assert fact(step, turns).state == "done"


def test_an_answer_that_meets_the_goal_and_loses_the_game_counts_and_is_told():
    step = all_puzzles()["dig-f8b7735a"].step
    turns = turns_of(step.position, "3d ah 1a 13")
    assert not is_winnable(turns[-1].position)
    state, text = verdict(step, turns)
    assert state == "done"
    assert re.match(f"You reached the goal, but the game is now lost\\. .*{CARD}.* another", text)
    assert said(step, solution_of(step)).startswith(f"Well done. {step.explanation} Your key move")


def test_a_slow_try_is_told_how_far_away_the_goal_is():
    told = 0
    for puzzle in [it for it in PUZZLES if it.theme == "dig" and it.level == 2][:6]:
        step = puzzle.step
        for played in distinct_moves(step.position)[:3]:
            text = said(step, turns_of(step.position, [played.move]))
            if found := re.search("leaves the goal ([2-4]) moves away", text):
                lengths = set(map(len, answers(played.after, step.goal, int(found[1]))))
                assert lengths == {int(found[1])}
                told += 1
    assert told >= 3


@pytest.mark.parametrize("theme", ["dig", "column", "finish"])
def test_a_slow_try_and_an_answer_each_hear_a_true_reason(theme):
    slips = []
    for puzzle in [it for it in PUZZLES if it.theme == theme and it.level == 2][:4]:
        step, answer = puzzle.step, solution_of(puzzle.step)
        key = fact(step, answer).key_move
        seen = positions_of(step.position, answer)
        rest = seen[seen.index(key.before) :]
        assert Witness(rest, [turn.move for turn in answer[1 - len(rest) :]]).check(key.reasons)
        for played in distinct_moves(step.position)[:4]:
            found = fact(step, tried := turns_of(step.position, [played.move]))
            if isinstance(found, TooSlow):
                slips.append(found.slip and check_slip(found.slip, step.position, tried, 1, answer))
                assert not found.slip or slip_text(found.slip) in said(step, tried)
    assert sum(map(bool, slips)) >= 0.8 * len(slips) > 0


def test_no_idea_frees_a_cell_with_the_move_that_ends_the_puzzle():
    assert not [it for it in PUZZLES if f"home-from-cell:{it.card}" in it.idea_codes.split()]
    for puzzle in (it for it in PUZZLES if it.idea_codes.startswith("follow")):
        prove(puzzle)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("tries:::4", "At the start, 4 moves could not be played back, and 3 of those lose."),
        ("home:5C", "The idea was to send 5♣ home by hand."),
        ("home-from-cell:5C", "The idea was to free a cell by sending 5♣ home."),
        ("regain-cell:5C", "The idea was to win back a cell for 5♣."),
        ("fill-column:5C:::run", "The idea was to give an empty column to 5♣ and its run."),
        ("put-from-cell:5C:6H", "The idea was to bring 5♣ out of its cell onto 6♥."),
        ("follow:5C:4C", "The idea was to get 4♣ home, so that 5♣ could follow it."),
        ("base-from-cell:5C:6H", "The idea was to bring 6♥ out of its cell to take 5♣."),
        ("make-room:5C:6H::run", "The idea was to make room to carry 5♣ and its run onto 6♥."),
        ("win-column:5C put:TD:JS", "The idea was to empty a column for 5♣, and to put 10♦ on J♠."),
        (
            "clear:::3 spend-cell:KS base-covered:5C:6H",
            "The idea was to clear column 3, to spend a cell on K♠, and to uncover 6♥ as a place "
            "for 5♣.",
        ),
    ],
)
def test_an_idea_says_what_it_means_and_survives_the_table(code, words):
    ideas = list(map(read_idea, code.split()))
    assert (ideas_text(ideas), " ".join(map(str, ideas))) == (words, code)


def test_the_miner_finds_the_ideas_that_the_table_holds():
    for theme, miner in (("escape", escapes), ("dig", digs_and_columns), ("finish", finishes)):
        puzzle = next(it for it in PUZZLES if (it.theme, it.level) == (theme, 1))
        task = theme, puzzle.card or None
        found = next(it for it in miner(puzzle.position) if (it["theme"], it["card"]) == task)
        assert ideas_of(puzzle.position, found) == puzzle.ideas
