"""The table of puzzles. A seeded sample is proven again, by searches of its own."""

import random
import re
from collections import Counter
from functools import cache
from itertools import pairwise, product

import pytest

from freecell_widget import Position, Rules, solve
from freecell_widget.course.puzzles.ideas import Idea
from freecell_widget.course.puzzles.table import LEVELS, TABLE_FILE, THEMES, all_puzzles, piles_code
from freecell_widget.course.step import solution_of
from freecell_widget.engine.cards import builds_on
from scripts.mining.looks import looks, promise
from tests.coach.play import turns_of
from tests.course.answers import answers, can_be_played_back, cover, distinct_moves, shuffles_of
from tests.course.learner import fact, follow_advice, said, verdict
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


def holds_for(idea, answer):
    start, card, base = answer.start, idea.card, idea.base
    counts = {played.words: len(played.move.cards) for played in answer}
    place, holds_at_the_start = {
        "clear": (None, lambda: not answer.end.pile(idea.number)),
        "home": ("home", lambda: True),
        "home-from-cell": ("home", lambda: card in start.cells),
        "spend-cell": ("cell", lambda: True),
        "regain-cell": ("cell", lambda: all(start.cells)),
        "fill-column": ("column", lambda: True),
        "win-column": ("column", lambda: all(start.columns)),
        "put": (base, lambda: True),
        "put-from-cell": (base, lambda: card in start.cells),
        "base-from-cell": (base, lambda: base in start.cells),
        "base-covered": (base, lambda: cover(start, str(base))),
        "make-room": (base, lambda: counts[f"{card}>{base}"] > start.max_run()),
    }[idea.kind]
    is_run = any(it.move.cards[0] == card and it.move.cards[1:] for it in answer)
    is_played = not place or f"{card}>{place}" in counts
    return is_played and holds_at_the_start() and is_run >= idea.is_run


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
    assert puzzle.ideas == [Idea("tries", number=len(tries))]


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
    for idea in puzzle.ideas:
        assert all(holds_for(idea, answer) for answer in found), idea


@needs_fc_solve
@sample(["dig", "column"], 2)
def test_an_answer_is_said_to_lose_exactly_when_fc_solve_or_a_plain_search_proves_it(puzzle):
    step = puzzle.step
    for answer in {it.end.key: it for it in all_answers(puzzle)}.values():
        state, text = verdict(step, turns_of(step.position, [it.move for it in answer]))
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
    assert said(step, solution_of(step)) == f"Well done. {step.explanation}"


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
