"""Every built-in step can be played, and what it claims is true."""

import pickle
import re
from typing import NamedTuple

import pytest

from freecell_widget import FreeCell, Lesson, puzzles
from freecell_widget.course.catalog import find_lesson, lessons, puzzle_theme
from freecell_widget.course.judging.routes import find_route
from freecell_widget.course.lines import line_of
from freecell_widget.engine.position import take_turn
from freecell_widget.solver.slices import finish
from freecell_widget.solver.solve import search
from tests.course.learner import fact, follow_advice, hint, said, verdict
from tests.support import fc_solve, needs_fc_solve


class Trap(NamedTuple):
    moves: str
    text: str

    @property
    def loses(self):
        return "loses the game" in self.text


STEPS = {f"{it.name}-{n}": step for it in lessons() for n, step in enumerate(it.steps, 1)}
TRAPS = {f"{name}-{t[0]}": (step, Trap(*t)) for name, step in STEPS.items() for t in step.traps}
LOSING = {name: (step, trap) for name, (step, trap) in TRAPS.items() if trap.loses}
LOST_FROM_THE_START = STEPS["lost-games-1"], STEPS["lost-games-3"]
NUMBERS = ["no", "one", "two", "three", "four", "five"]

every_step = pytest.mark.parametrize("step", STEPS.values(), ids=STEPS)


def test_the_course_is_long_enough_and_found_by_name():
    assert len(lessons()) >= 18
    assert len(STEPS) >= 64
    assert [find_lesson(lesson.name) for lesson in lessons()] == list(lessons())
    assert set(pickle.loads(pickle.dumps(lessons()))) == set(lessons())


def test_an_unknown_name_is_refused_with_the_names():
    with pytest.raises(ValueError, match=r"no lesson 'poker'.*'foundations'.*'whole-game'"):
        find_lesson("poker")


def test_each_strategy_lesson_has_puzzles_to_offer():
    themes = [puzzle_theme(lesson) for lesson in lessons()]
    assert themes[:6] == [None] * 6
    assert all(theme and puzzles(1, theme=theme) for theme in themes[6:])
    assert puzzle_theme(Lesson("twins", "A teacher's own", lessons()[0].steps)) is None


def test_each_lesson_points_at_cards():
    assert all(any(step.arrows or step.marks for step in lesson.steps) for lesson in lessons())


def test_the_first_step_says_how_to_move_a_card():
    assert re.search(r"Drag it.*click it and then click", lessons()[0].steps[0].text)


@every_step
def test_the_solution_reaches_the_goal_and_leaves_a_game_that_can_be_won(step):
    line = line_of(step.position, step.solution)
    states = [fact(step, line[:n]).state for n in range(len(line) + 1)]
    assert states == ["trying"] * len(line) + ["done"]
    assert said(step, line).startswith("Well done. ")
    assert said(step, line).endswith(step.explanation)
    outlooks = {finish(search(it, "quick")).outlook for it in (step.position, line[-1].position)}
    assert outlooks == {"unwinnable" if step in LOST_FROM_THE_START else "winnable"}


@every_step
def test_following_advice_finishes_the_step(step):
    assert fact(step, follow_advice(step)).state == "done"
    assert hint(step).text.startswith(step.hint)


@every_step
def test_the_text_states_the_moves_allowed(step):
    if stated := re.search(r"(\w+) moves? in all|in (one|two|three|four|five) moves?", step.text):
        assert NUMBERS.index(stated[1] or stated[2]) == step.max_moves
    else:
        assert step.max_moves in (None, 1, 2)


@pytest.mark.parametrize("name", [name for name, step in STEPS.items() if step.max_moves])
def test_any_first_move_is_explained_or_can_be_advised_on(name):
    step = STEPS[name]
    moves = [move for move in step.position.legal_moves() if move.target not in "bcd"]
    # Longer steps have too many lines to try all, so every third first move stands for them.
    for move in moves if step.max_moves <= 3 else moves[::3]:
        turns = follow_advice(step, [take_turn(step.position, move)])
        state, text = verdict(step, turns)
        if state == "trying":
            assert len(turns) == 1
            assert "no way to the goal" in hint(step, turns).text
        else:
            assert text
            assert state == "done" or len(turns) == 1


@pytest.mark.parametrize(("step", "trap"), TRAPS.values(), ids=TRAPS)
def test_a_trap_misses_the_goal_and_is_explained(step, trap):
    line = line_of(step.position, trap.moves)
    left = step.max_moves and step.max_moves - len(line)
    assert step.max_moves or trap.loses
    assert not any(step.goal(turn.position) for turn in line)
    assert not left or finish(find_route(line[-1].position, step.goal, left, 100_000)).is_impossible
    assert fact(step, line).state == "failed"
    assert said(step, line).startswith(trap.text)


@pytest.mark.parametrize(("step", "trap"), LOSING.values(), ids=LOSING)
def test_the_solver_proves_that_a_losing_move_loses(step, trap):
    lost = line_of(step.position, trap.moves)[-1].position
    assert finish(search(lost, "quick")).outlook == "unwinnable"


@needs_fc_solve
@pytest.mark.parametrize(("step", "trap"), LOSING.values(), ids=LOSING)
def test_fc_solve_agrees_that_a_losing_move_loses(step, trap):
    lost = line_of(step.position, trap.moves)[-1].position
    assert "is solveable" in fc_solve(step.position, "-to", "01ABCDE")
    assert "could not solve" in fc_solve(lost, "-to", "01ABCDE")


@pytest.mark.parametrize("name", [lesson.name for lesson in lessons()])
def test_hints_finish_the_lesson_on_a_real_board(name):
    board = FreeCell.lesson(name)
    while not board.progress.finished:
        if board.progress.state == "done":
            board.next_step()
        board.play(board.hint().move)
    assert (board.progress.completed, board.progress.wrong_tries) == (board.progress.steps, 0)
    board.close()


def test_the_supermove_lesson_shows_the_limits_that_it_states():
    limits = [
        (step.position.max_run(), step.position.max_run(to_empty=True))
        for step in find_lesson("supermoves").steps
    ]
    assert limits == [(1, 1), (4, 4), (3, 3), (6, 3), (6, 3), (3, 2)]


def test_the_guided_game_is_one_game():
    steps = find_lesson("whole-game").steps
    ends = [line_of(step.position, step.solution)[-1].position for step in steps]
    assert [step.position for step in steps[1:]] == ends[:-1]
    assert ends[-1].is_won
