"""A review's notes as a lesson."""

import re
from dataclasses import replace
from functools import cache

import pytest

from benchmarks.players import beginner_game
from freecell_widget import Game, Goal, Lesson, Note, Position, Rules, solve
from freecell_widget.course.mistakes import has_mistakes, loss_step, told_apart
from freecell_widget.course.step import solution_of
from tests.coach.play import SLOW_LOSS, turns_of
from tests.course.learner import fact, follow_advice, said, verdict
from tests.support import wander


def reviewed(start, moves):
    game = Game(start)
    game.play(moves)
    return game.review()


@cache
def wasteful_game(rules):
    """Six random moves, and then the solver's."""
    game = Game(7, rules=rules)
    for seed in range(6):
        wanted = wander(game.position, 1, seed)
        game.move(
            next(it for it in game.position.legal_moves() if game.position.after(it) == wanted)
        )
    game.play(solve(game.position, effort="quick").moves)
    return game, game.review()


def test_a_losing_move_becomes_a_step_to_find_a_better_one():
    review = reviewed(SLOW_LOSS, "bh")
    (step,) = Lesson.from_review(review).steps
    assert (step.position, step.goal) == (SLOW_LOSS, Goal.escape(SLOW_LOSS))
    assert "move 1 lost the game" in step.text
    again = verdict(step, "bh")
    assert (again[0], again[1][:32]) == ("failed", "Sending 10♥ home loses the game.")
    own, rest = said(step, follow_advice(step)).split("\n")
    assert re.match("Well done. Moving .* keeps the win.", own)
    assert rest.startswith("In your game: Move 1 (10♥ home) lost the game.")


@pytest.mark.parametrize("rules", [Rules(), Rules(cells=5, autoplay="off", take_back=True)])
def test_a_detour_becomes_one_plain_thing_to_do_in_fewer_moves(rules, tmp_path):
    game, review = wasteful_game(rules)
    positions = [game.start, *(turn.position for turn in turns_of(game.start, game.notation))]
    lesson = Lesson.from_review(review)
    steps = [step for step in lesson.steps if step.max_moves]
    assert len({step.text for step in steps}) == len(steps) > 1
    assert any("may have cost" in step.explanation for step in steps)
    for step in steps:
        number, took, moves = map(int, re.findall(r"\b\d+(?= on,| move)", step.text))
        reached = [step.goal(it) for it in positions[number - 1 :]].index(True)
        assert (step.position, step.max_moves, reached) == (positions[number - 1], moves, took)
        assert moves < took and moves <= 8 and len(step.marks) <= 2
        assert fact(step, solution_of(step)).state == "done"
        assert fact(step, follow_advice(step)).state == "done"
    lesson.save(tmp_path / "mine.json")
    assert Lesson.load(tmp_path / "mine.json") == lesson


def test_practice_begins_with_the_losing_move():
    review = reviewed(4, [turn.move for turn in beginner_game(4)])
    assert review.notes[-1].kind == "loss"
    first, *others = Lesson.from_review(review).steps
    assert "lost the game" in first.text and any(step.max_moves for step in others)


def test_no_two_steps_read_alike():
    starts = [Position.from_deal(deal) for deal in (1, 2, 3)]
    steps = [
        loss_step(start, turns_of(start, solve(start, effort="quick").moves), number, None)
        for start, number in zip(starts, (5, 6, 5), strict=True)
    ]
    first, other, second = told_apart(steps)
    assert (first.text, other) == (f"Position 1 of 2. {steps[0].text}", steps[1])
    assert (second.text[:16], second.solution) == ("Position 2 of 2.", steps[2].solution)


def test_a_narrow_path_is_not_the_answer_to_its_own_step():
    start = Position.from_deal(1)
    review = reviewed(start, "1a")
    win = (turns_of(start, "6a")[0].move, *solve(start.after("6a")).moves)
    review = replace(
        review, notes=(review.notes[0], Note(1, "Narrow.", "narrow", 1, win)), _remarks=()
    )
    (step,) = Lesson.from_review(review).steps
    assert said(step, "1b").startswith("That is the narrow path")
    assert said(step, "6a").endswith("\nIn your game: Narrow.")


def test_each_game_has_its_own_name_in_a_journal():
    names = [Lesson.from_review(reviewed(SLOW_LOSS, it)).name for it in ("bh", "bh", "bh 1b")]
    assert names[0] == names[1] != names[2]


def test_a_review_without_mistakes_is_refused():
    review = Game(1).review()
    assert not has_mistakes(review)
    assert has_mistakes(reviewed(SLOW_LOSS, "bh"))
    with pytest.raises(ValueError, match="found no mistake"):
        Lesson.from_review(review)
    with pytest.raises(TypeError, match=r"such as game\.review\(\)"):
        Lesson.from_review(Game(1))
