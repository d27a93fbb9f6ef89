"""What a lesson asks of each of its steps. No check runs a search, so a file opens at once."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from ..base.checks import is_whole
from ..base.errors import FreeCellError, NotationError, plain_cause
from ..base.words import quoted
from ..engine.display.drawing import read_drawing
from ..engine.position import Position
from .goals.makers import MAKERS
from .lines import line_of
from .step import Step, error_named, goal_of, is_to_read, may_solve, solution_of


def check_parts(step: object) -> None:
    """Raises a ValueError with the cause."""
    if not isinstance(step, Step):
        raise ValueError(f"it must be a Step, not {quoted(step)}.")
    if fault := _wrong_type(step) or (_fault_in_page if is_to_read(step) else _fault_in_task)(step):
        raise ValueError(f"{fault}.")
    if step.solution is not None:
        with naming('"solution"'):
            _check_solution(step, step.solution)
    for number, trap in enumerate(step.traps, 1):
        with naming(f"Trap {number}"):
            _check_trap(step, trap)


def with_its_way_clear(step: Step) -> Step:
    """Without the traps that its solution passes. Any other fault is left for `check_parts`."""
    with suppress(Exception):
        return replace(
            step, traps=[it for it in step.traps if not _blocks_the_solution(step, it[0])]
        )
    return step


def is_text(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip())


@contextmanager
def naming(part: str, kind: type[ValueError] = NotationError) -> Iterator[None]:
    """Puts the part at fault before a ValueError's cause."""
    try:
        yield
    except ValueError as error:
        cause = plain_cause(error) if isinstance(error, FreeCellError) else error
        raise kind(f"{part}: {cause}") from error.__cause__


def _wrong_type(step: Step) -> str:
    if not isinstance(step.position, Position):
        return (
            "its position must be a Position, such as Position.from_piles(...) or "
            f"Position.from_deal(1), not {quoted(step.position)}"
        )
    if not is_text(step.text):
        return f"its text must be some text, not {quoted(step.text)}"
    if step.goal is not None and any(step.goal is maker for maker in MAKERS):
        return f"its goal must be called, as in Goal.{step.goal.__name__}(...)"
    if not (is_to_read(step) or callable(step.goal)):
        return (
            "its goal must be a function of the position, such as Goal.win() or "
            f'Goal.parse("9H on TS"), or None for a page to read, not {quoted(step.goal)}'
        )
    for part in ("hint", "explanation", "solution"):
        if (value := getattr(step, part)) is not None and not is_text(value):
            return f"its {part} must be some text or None, not {quoted(value)}"
    limit = step.max_moves
    if limit is not None and not (is_whole(limit) and limit >= 1):
        return f"its max_moves must be a whole number from 1 up or None, not {quoted(limit)}"
    if not isinstance(step.traps, tuple):
        return f"its traps must be a list of (moves, text) pairs, not {quoted(step.traps)}"
    try:
        read_drawing(step.position, step.arrows, step.marks)
    except (TypeError, ValueError) as error:
        return f"its arrows and marks cannot be drawn. {str(error).removesuffix('.')}"
    return ""


def _fault_in_page(step: Step) -> str:
    for part in ("max_moves", "solution", "traps", "explanation"):
        if getattr(step, part):
            return f"it has no goal, so it is only a page to read, and can have no {part}"
    return ""


def _fault_in_task(step: Step) -> str:
    with _blaming_the_goal():
        is_reached = goal_of(step).at_a_glance(step.position)
    if is_reached:
        return "its goal is already reached before any move"
    return "" if step.position.legal_moves() else "its position has no legal move"


def _check_solution(step: Step, notation: str) -> None:
    line = line_of(step.position, notation)
    with _blaming_the_goal():
        is_in_time = may_solve(step, line)
    if not is_in_time:
        raise ValueError("It does not reach the goal in time. Correct it, or remove it.")


def _check_trap(step: Step, trap: object) -> None:
    match trap:
        case (str(moves), str(text)):
            line_of(step.position, moves)
            if not is_text(text):
                raise ValueError('Its "text" is empty.')
            if _blocks_the_solution(step, moves):
                raise ValueError(
                    f"The solution passes where {quoted(moves)} leads, so it would fail the step. "
                    "Change one of them."
                )
        case _:
            raise ValueError(
                f'It must be a pair of moves and text, such as ("1a", "Not there."), '
                f"not {quoted(trap)}."
            )


def _blocks_the_solution(step: Step, moves: str) -> bool:
    """Reaching the goal comes before a trap, unless the step is a choice."""
    goal, trap = goal_of(step), line_of(step.position, moves)[-1].position.key
    for turn in solution_of(step):
        is_reached = goal.at_a_glance(turn.position)
        if turn.position.key == trap and (goal.is_a_choice or not is_reached):
            return True
        if is_reached:
            break
    return False


@contextmanager
def _blaming_the_goal() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise ValueError(f"its goal raised {error_named(error)}") from error
