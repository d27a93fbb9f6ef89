"""A review's notes as a lesson."""

import re
from dataclasses import replace
from functools import cache

import pytest

from freecell_widget import Game, Goal, Lesson, Note, Position, Rules, solve
from freecell_widget.course.mistakes import has_mistakes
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
def test_a_shortcut_becomes_a_step_with_its_length_as_the_limit(rules, tmp_path):
    game, review = wasteful_game(rules)
    positions = [game.start, *(turn.position for turn in turns_of(game.start, game.notation))]
    lesson = Lesson.from_review(review)
    notes = [note for note in review.notes if note.kind == "shortcut" and note.line]
    steps = [step for step in lesson.steps if step.max_moves]
    assert notes
    for note, step in zip(notes, steps, strict=True):
        assert (step.position, step.max_moves) == (positions[note.number - 1], len(note.line))
        assert step.goal(positions[note.last])  # the text says that the player did this too
        assert f"you took {note.last - note.number + 1} moves" in step.text
        assert fact(step, solution_of(step)).state == "done"
        assert fact(step, follow_advice(step)).state == "done"
    lesson.save(tmp_path / "mine.json")
    assert Lesson.load(tmp_path / "mine.json") == lesson


def test_a_narrow_path_is_not_the_answer_to_its_own_step():
    start = Position.from_deal(1)
    review = reviewed(start, "1a")
    win = (turns_of(start, "6a")[0].move, *solve(start.after("6a")).moves)
    review = replace(review, notes=(review.notes[0], Note(1, "Narrow.", "narrow", 1, win)))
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
