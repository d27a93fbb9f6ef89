"""The table of puzzles. A seeded sample is proven again, by searches of its own."""

import random
import re
from collections import Counter
from functools import cache
from itertools import pairwise, product

import pytest

from freecell_widget import Card, Position, Rules, solve
from freecell_widget.course.guided import solution_of
from freecell_widget.course.judge import judge
from freecell_widget.course.puzzles.table import LEVELS, TABLE_FILE, THEMES, all_puzzles, piles_code
from freecell_widget.engine.cards import builds_on
from freecell_widget.solver.slices import finish
from scripts.mining.looks import looks, promise
from tests.coach.play import turns_of
from tests.course.answers import answers, can_be_played_back, cover, distinct_moves, shuffles_of
from tests.course.test_lessons import follow_advice
from tests.support import fc_solve, needs_fc_solve

PUZZLES = list(all_puzzles().values())
CARD = "((?:10|[2-9AJQK])[♣♦♥♠])"


def sample(themes, each):
    chance = random.Random(1)
    chosen = [
        puzzle
        for kind in product(themes, LEVELS)
        for puzzle in chance.sample([it for it in PUZZLES if (it.theme, it.level) == kind], each)
    ]
    return pytest.mark.parametrize("puzzle", chosen, ids=lambda it: f"{it.id}-{it.level}")


def is_winnable(position):
    """By a line that replays, or else by looking at every position that can be reached."""
    end = position
    for move in solve(position, effort="quick", max_positions=20_000).moves:
        end = end.after(move)
    if end.is_won:
        return True
    seen, waiting = {position.key}, [position]
    while waiting:
        for _, child in waiting.pop().successors():
            assert not child.is_won
            if child.key not in seen:
                seen.add(child.key)
                waiting.append(child)
    return False


def fc_solve_wins(position):
    """Its quick scans find wins, and only its complete one proves a loss. None if both run out."""
    if position.is_won or "is solveable" in fc_solve(position, "-l", "lg", "-mi", "20000"):
        return True
    printed = fc_solve(position, "-to", "01ABCDE", "-mi", "50000")
    return None if "checked is 50000" in printed else "is solveable" in printed


def tries_in(start):
    return [child for _, child in start.successors() if not can_be_played_back(start, child)]


def runs_to_move(position):
    """A card that lies over a lower one which autoplay waits for must be moved, with its run."""
    return sum(map(_runs_to_move, position.columns))


@cache
def _runs_to_move(column):
    heads = {
        max(n for n in range(place + 1) if not n or not builds_on(column[n], column[n - 1]))
        for place, card in enumerate(column)
        for other in column[:place]
        if other.rank < card.rank
        and (other.suit == card.suit or (other.color != card.color and card.rank > 2))
    }
    return len(heads)


@cache
def all_answers(puzzle):
    step = puzzle.step
    bound = runs_to_move if puzzle.theme == "finish" else None
    return answers(step.position, step.goal, step.max_moves, bound)


def holds_for(words, answer):
    """Whether one part of an idea is true of an answer."""
    start, cards = answer.start, [str(Card.parse(it)) for it in re.findall(CARD, words)]
    first, last = "".join(cards[:1]), "".join(cards[-1:])
    counts = {played.words: len(played.move.cards) for played in answer}
    in_cells = set(map(str, start.cells))
    tests = {
        "clear column N": lambda: not answer.end.pile(words[-1]),
        "send X home by hand": lambda: f"{first}>home" in counts,
        "free a cell by sending X home": lambda: first in in_cells and f"{first}>home" in counts,
        "free a cell by getting X onto X": lambda: (
            first in in_cells and f"{first}>{last}" in counts
        ),
        "spend a cell on X": lambda: f"{first}>cell" in counts,
        "win back a cell for X": lambda: all(start.cells) and f"{first}>cell" in counts,
        "empty a column for X": lambda: all(start.columns) and f"{first}>column" in counts,
        "give an empty column to X": lambda: f"{first}>column" in counts,
        "bring X out of its cell to take X": lambda: (
            first in in_cells and f"{last}>{first}" in counts
        ),
        "uncover X as a place for X": lambda: cover(start, first) and f"{last}>{first}" in counts,
        "make room to carry X onto X": lambda: counts.get(f"{first}>{last}", 0) > start.max_run(),
        "put X on X": lambda: f"{first}>{last}" in counts,
    }
    for card in re.findall(f"{CARD} and its run", words):
        assert any(it.move.cards[0] == Card.parse(card) and it.move.cards[1:] for it in answer)
    return tests[re.sub("[1-8]$", "N", re.sub(CARD, "X", words).replace(" and its run", ""))]()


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


def test_every_stored_answer_reaches_its_goal_and_above_level_1_is_not_obvious():
    for puzzle in PUZZLES:
        step = puzzle.step
        line, children = solution_of(step), [child for _, child in step.position.successors()]
        if puzzle.theme == "escape":
            appeal, children = promise, tries_in(step.position)
        else:
            assert step.goal(line[-1].position)

            def appeal(position, goal=step.goal):
                return looks(position, goal)

        assert puzzle.level == 1 or appeal(line[0].position) < max(map(appeal, children))


@sample(["escape"], 4)
def test_an_escape_has_three_tries_or_more_and_only_one_wins(puzzle):
    start, step = puzzle.position, puzzle.step
    tries, way_out = tries_in(start), start.after(puzzle.answer)
    assert len(tries) >= 3
    assert [it.key for it in tries if is_winnable(it)] == [way_out.key]
    assert way_out.key not in shuffles_of(start)
    assert [it.key for it in tries if step.goal(it)] == [way_out.key]
    assert Card.parse(re.search(CARD, puzzle.idea)[0]) == solution_of(step)[0].move.cards[0]
    for card in re.findall(f"That uncovers {CARD}", puzzle.idea):
        assert cover(start, card).split() == list(map(str, solution_of(step)[0].move.cards))


@needs_fc_solve
@sample(["escape"], 4)
def test_fc_solve_agrees_on_which_try_wins(puzzle):
    for child in tries_in(puzzle.position):
        assert fc_solve_wins(child) == (child.key == puzzle.position.after(puzzle.answer).key)


@sample(["dig", "column", "finish"], 2)
def test_the_limit_is_the_fewest_moves_and_the_idea_is_true_of_every_answer(puzzle):
    found = all_answers(puzzle)
    assert {len(answer) for answer in found} == {puzzle.step.max_moves}
    assert is_winnable(solution_of(puzzle.step)[-1].position)
    for words in re.split(", (?:and )?to ", puzzle.idea):
        assert all(holds_for(words, answer) for answer in found), words


@needs_fc_solve
@sample(["dig", "column"], 2)
def test_an_answer_is_said_to_lose_exactly_when_fc_solve_or_a_plain_search_proves_it(puzzle):
    step = puzzle.step
    for answer in {it.end.key: it for it in all_answers(puzzle)}.values():
        state, text = finish(judge(step, turns_of(step.position, [it.move for it in answer])))
        wins = is_winnable(answer.end)
        assert fc_solve_wins(answer.end) in (wins, None)
        assert (state, "game is now lost" in text) == ("done", not wins)
        assert text.endswith(step.explanation)


@sample(["dig", "column", "finish"], 2)
def test_a_wrong_first_move_fails_at_once_and_hints_finish_a_right_one(puzzle):
    step, right = puzzle.step, {answer[0].after.key for answer in all_answers(puzzle)}
    moves = distinct_moves(step.position)
    wrong = [it for it in moves if it.after.key not in right]
    for played in random.Random(1).sample(wrong, min(len(wrong), 2)):
        state, text = finish(judge(step, turns_of(step.position, [played.move])))
        assert state == "failed"
        assert re.match("(Moving|Sending) .* (loses the game|leaves the goal)", text)
    last_right = [it.move for it in moves if it.after.key in right][-1]
    turns = follow_advice(step, turns_of(step.position, [last_right]))
    assert finish(judge(step, turns)).state == "done"


def test_an_answer_that_meets_the_goal_and_loses_the_game_counts_and_is_told():
    step = all_puzzles()["dig-f8b7735a"].step
    turns = turns_of(step.position, "3d ah 1a 13")
    assert not is_winnable(turns[-1].position)
    state, text = finish(judge(step, turns))
    assert state == "done"
    assert re.match(f"You reached the goal, but the game is now lost\\. .*{CARD}.* another", text)
    assert finish(judge(step, solution_of(step))).text == f"Well done. {step.explanation}"


def test_a_slow_try_is_told_how_far_away_the_goal_is():
    told = 0
    for puzzle in [it for it in PUZZLES if it.theme == "dig" and it.level == 2][:6]:
        step = puzzle.step
        for played in distinct_moves(step.position)[:3]:
            text = finish(judge(step, turns_of(step.position, [played.move]))).text
            if found := re.search("leaves the goal ([2-4]) moves away", text):
                lengths = set(map(len, answers(played.after, step.goal, int(found[1]))))
                assert lengths == {int(found[1])}
                told += 1
    assert told >= 3
