"""How puzzles are chosen: for a worksheet, and one by one."""

import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from freecell_widget import Goal, lessons, puzzles
from freecell_widget.course.puzzles.table import THEMES, all_puzzles, puzzle_of
from freecell_widget.course.puzzles.trainer import missed_puzzles, next_puzzle, trainer_level

CLEAN, HINTED = [("done", 0)], [("done", 2)]
FAILED, SKIPPED = [("failed", 0), ("failed", 0), ("done", 0)], [("skipped", 0)]


def chosen(*count, **options):
    return [puzzle_of(step) for step in puzzles(*count, **options).steps]


def train(visits, seed=0, choice="all"):
    """The puzzles that a learner gets, and the trainer's level after each."""
    past, served, levels = [], [], []
    for attempts in visits:
        served.append(next_puzzle(past, str(seed), choice))
        past += [(served[-1].id, *attempt) for attempt in attempts]
        levels.append(trainer_level(past))
    return served, levels


def test_a_worksheet_rises_and_mixes_the_themes():
    sheet = chosen()
    assert [it.level for it in sheet] == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]
    assert {it.theme for it in sheet} == set(THEMES)
    assert {(it.theme, it.level) for it in chosen(25, theme="dig", level=4)} == {("dig", 4)}


def test_a_seed_fixes_the_lesson_and_its_name():
    assert puzzles(seed=7) == puzzles(seed=7)
    options = [
        {},
        {},
        {"seed": 7},
        {"seed": "7b"},
        {"seed": 7, "count": 9},
        {"seed": 7, "level": 1},
    ]
    sheets = [puzzles(**it) for it in options]
    assert len({it.name for it in sheets}) == len({it.steps for it in sheets}) == len(options)


def test_another_process_gets_the_same_worksheet_and_reads_the_table_only_then():
    code = (
        "import freecell_widget as f; from freecell_widget.course.puzzles import table as t\n"
        "board = f.FreeCell.lesson('foundations'); board.play('1h')\n"
        "print(t.all_puzzles.cache_info().currsize)\n"
        "print(*(t.puzzle_of(step).id for step in f.puzzles(seed='7b').steps))"
    )
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert printed.split() == ["0", *(it.id for it in chosen(seed="7b"))]


@pytest.mark.parametrize("options", [{}, {"theme": "column"}, {"level": 5}])
def test_all_that_there_are_can_be_had_once_each_and_no_more(options):
    pool = [it for it in all_puzzles().values() if options.items() <= it._asdict().items()]
    assert sorted(puzzle_of(step).id for step in puzzles(len(pool), **options).steps) == sorted(
        it.id for it in pool
    )
    with pytest.raises(ValueError, match=f"There are only {len(pool):,} "):
        puzzles(len(pool) + 1, **options)


@pytest.mark.parametrize(
    ("name", "value"),
    [("count", it) for it in (0, 2.5, True, "3")]
    + [("level", it) for it in (0, 6, "1", True)]
    + [("theme", "mate"), ("seed", 1.5)],
)
def test_what_cannot_be_met_is_refused_by_name(name, value):
    with pytest.raises(ValueError, match=f"{name} must be .*, not {value!r}"):
        puzzles(**{name: value})


def test_a_step_is_a_puzzle_until_its_task_changes():
    step = puzzles(1, theme="dig", seed=1).steps[0]
    assert puzzle_of(replace(step, text="In my words.")).step == step
    assert puzzle_of(replace(step, max_moves=9)) is None
    assert puzzle_of(replace(step, goal=Goal.win())) is None
    assert puzzle_of(lessons()[0].steps[0]) is None


def test_the_trainer_rises_after_three_clean_solutions_and_stops_at_the_top():
    served, levels = train([CLEAN] * 16)
    assert [it.level for it in served] == [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 5]
    assert levels[-1] == 5


def test_the_trainer_falls_after_two_misses_and_a_hint_only_holds_it_back():
    assert train([CLEAN] * 3 + [FAILED, SKIPPED, FAILED, FAILED])[1] == [1, 1, 2, 2, 1, 1, 1]
    assert train([CLEAN, CLEAN, HINTED, CLEAN, CLEAN, CLEAN])[1] == [1, 1, 1, 1, 1, 2]


def test_a_failed_puzzle_comes_back_until_it_is_solved_without_a_wrong_try():
    served, _ = train([FAILED, *[CLEAN] * 5, FAILED, *[CLEAN] * 20])
    assert [number for number, it in enumerate(served) if it == served[0]] == [0, 6, 12]
    assert len(set(served)) == len(served) - 2


def test_a_failed_puzzle_still_comes_back_after_it_is_skipped():
    served, _ = train([FAILED, *[CLEAN] * 5, SKIPPED, *[CLEAN] * 20])
    assert [number for number, it in enumerate(served) if it == served[0]] == [0, 6, 12]


def test_a_puzzle_that_was_failed_on_a_worksheet_waits_until_the_learner_is_at_its_level():
    hard = puzzle_of(puzzles(1, level=3, seed=1).steps[0])
    past, levels = [(hard.id, "failed", 0)], []
    while (puzzle := next_puzzle(past, "")) != hard:
        levels.append(puzzle.level)
        past.append((puzzle.id, "done", 0))
    assert levels == [1, 1, 1, 2, 2, 2]


@settings(max_examples=15)
@given(st.lists(st.sampled_from([CLEAN, HINTED, FAILED, SKIPPED]), max_size=30), st.integers(0, 99))
def test_only_failed_puzzles_repeat_and_never_two_in_a_row(visits, seed):
    served, _ = train(visits, seed)
    repeats = [number for number, it in enumerate(served) if it in served[:number]]
    for number in repeats:
        last = max(earlier for earlier in range(number) if served[earlier] == served[number])
        before = [it for n, it in enumerate(visits[:number]) if served[n] == served[number]]
        assert [it for it in before if it is not SKIPPED][-1] is FAILED
        assert number - last > 5
        assert number + 1 not in repeats


def test_the_trainer_goes_on_when_puzzles_run_out_and_ignores_those_that_it_lacks():
    everything = sorted(all_puzzles().values(), key=lambda it: it.level)
    past = [(it.id, "done", 0) for it in everything]
    assert next_puzzle(past, "") == everything[0]
    assert next_puzzle(past[1:], "") == everything[0]
    assert trainer_level([("dig-from-the-future", "done", 0)] * 9) == 1


def test_only_a_first_attempt_moves_the_level():
    one, two = ((it.id, "done", 0) for it in chosen(2, level=1, seed=1))
    assert trainer_level([one, two] * 5) == trainer_level([one] * 5) == 1
    risen = [(it.id, "done", 0) for it in chosen(3, level=1, seed=1)]
    harder = chosen(1, level=2, seed=1)[0].id
    assert trainer_level([*risen, *[(harder, "failed", 0), (risen[0][0], "failed", 0)] * 3]) == 2


@pytest.mark.parametrize("seed", range(12))
def test_an_escape_waits_until_another_puzzle_has_been_tried(seed):
    served, _ = train([SKIPPED, SKIPPED, CLEAN], seed)
    assert "escape" not in {it.theme for it in served}


def test_learners_get_different_puzzles_and_every_theme():
    assert len({train([CLEAN], seed)[0][0] for seed in range(5)}) > 2
    assert {it.theme for it in train([HINTED] * 20)[0]} == set(THEMES)


@pytest.mark.parametrize("theme", THEMES)
def test_the_trainer_keeps_to_a_theme_also_when_an_old_puzzle_is_due(theme):
    past = [(it.id, "failed", 0) for it in chosen(12, seed=1)]
    assert next_puzzle(past, "", theme).theme == theme
    assert {it.theme for it in train([CLEAN, FAILED] * 5, choice=theme)[0]} == {theme}


def test_a_missed_puzzle_comes_until_it_is_solved_with_no_wrong_try():
    first, second, third = chosen(3, seed=1)
    past = [(first.id, "failed", 0), (first.id, "done", 0), (second.id, "done", 1)]
    past += [(third.id, "skipped", 0)]
    for puzzle in (first, third):
        assert next_puzzle(past, "", "missed") == puzzle
        past.append((puzzle.id, "done", 0))
    assert missed_puzzles(past) == []
    assert next_puzzle(past, "", "missed") not in (first, second, third)
