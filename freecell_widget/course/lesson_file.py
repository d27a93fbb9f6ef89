"""Lessons as JSON that a teacher can read and edit. docs/lesson-files.md has the format."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict
from typing import Any

from ..coach.lines import Line
from ..engine.errors import FreeCellError, NotationError, plain_cause
from ..engine.position import Position
from ..engine.rules import Rules
from ..engine.words import listed, quoted
from ..game.json_objects import JsonObject, versioned_object
from .escape import Escape
from .goal_text import read_goal, write_goal
from .guided import GuidedStep, Trap, line_of
from .routes import GoalTest, up_to_goal
from .step import Step

FORMAT, VERSION = "freecell-widget lesson", 1
MAX_MEGABYTES = 5

_STEP_FIELDS = (
    *("text", "position", "deal", "rules", "goal", "max_moves", "hint", "explanation"),
    *("arrows", "marks", "solution", "traps", "puzzle"),
)


def write_lesson(name: str, title: str, steps: Sequence[Step]) -> bytes:
    written = [_write_step(step) for step in steps]
    if numbers := [str(number) for number, step in enumerate(written, 1) if "goal" not in step]:
        raise ValueError(
            f"Lesson {quoted(name)} cannot be saved, because the goal of "
            f"{listed(f'step {number}' for number in numbers)} is a function, and a lesson file "
            "holds no code. Use a goal from Goal, such as Goal.home('AC')."
        )
    content = {"format": FORMAT, "version": VERSION, "name": name, "title": title, "steps": written}
    data = f"{json.dumps(content, indent=2, ensure_ascii=False)}\n".encode(
        errors="backslashreplace"
    )
    if len(data) > MAX_MEGABYTES * 10**6:
        raise ValueError(f"Lesson {quoted(name)} is too large to save: over {MAX_MEGABYTES} MB.")
    return data


def read_lesson(data: bytes) -> tuple[str, str, list[Step]]:
    """The name, the title and the steps, which `Lesson` has yet to check."""
    stored, steps = versioned_object(data, FORMAT, "a lesson", VERSION), []
    for number, content in enumerate(stored.of_type("steps", list, "a list"), 1):
        with _naming(f"Step {number}"):
            steps.append(_read_step(content))
    return stored.text("name"), stored.text("title"), steps


def _write_step(step: Step) -> dict[str, object]:
    rules, standard = asdict(step.position.rules), asdict(Rules())
    goal = write_goal(step.goal)
    if isinstance(step.goal, Escape):
        start = step.goal.start
        goal = "escape" if start == step.position else {"escape": str(start).splitlines()}
    arrows, marks = step._drawn
    content = {
        "text": step.text,
        "position": str(step.position).splitlines(),
        "rules": {option: value for option, value in rules.items() if value != standard[option]},
        "goal": goal,
        "max_moves": step.max_moves and int(step.max_moves),
        "hint": step.hint,
        "explanation": step.explanation,
        "arrows": arrows,
        "marks": marks,
    }
    if isinstance(step, GuidedStep):
        traps = [trap._asdict() for trap in step._traps]
        guided = content | {"solution": step._solution, "traps": traps, "puzzle": step._puzzle}
        # A teacher's copy with another position or goal has a solution that no longer fits it.
        with suppress(ValueError):
            _read_step(json.loads(json.dumps(_filled(guided))))
            return _filled(guided)
    return _filled(content)


def _filled(content: dict[str, Any]) -> dict[str, object]:
    return {field: value for field, value in content.items() if value}


def _read_step(content: Any) -> Step:
    stored = _record(content, "the step", _STEP_FIELDS)
    rules = Rules()
    if "rules" in stored:
        _record(content["rules"], '"rules"', tuple(asdict(rules)))
        rules = Rules(**content["rules"])
    if ("deal" in stored) == ("position" in stored):
        raise NotationError('It needs either a "position" or a "deal", and not both.')
    if "deal" in stored:
        position = Position.from_deal(stored.count("deal"), rules=rules)
    else:
        position = _read_position(content["position"], rules)
    parts = position, stored.text("text"), _read_any_goal(stored.get("goal"), position)
    limit = stored.of_type("max_moves", int, "a whole number") if "max_moves" in stored else None
    options: dict[str, Any] = {
        "max_moves": limit,
        # An editor leaves "" behind where a teacher has deleted the words.
        **{it: stored.text(it) or None for it in ("hint", "explanation") if it in stored},
        **{it: content[it] for it in ("arrows", "marks") if it in stored},
    }
    solution, puzzle = (stored.text(it) if it in stored else "" for it in ("solution", "puzzle"))
    listed_traps = stored.of_type("traps", list, "a list") if "traps" in stored else []
    traps = tuple(_read_trap(trap, number, position) for number, trap in enumerate(listed_traps, 1))
    if not (solution or traps or puzzle):
        return Step(*parts, **options)
    step = GuidedStep(*parts, **options, _solution=solution, _traps=traps, _puzzle=puzzle or None)
    if solution:
        with _naming('"solution"'):
            if not up_to_goal(_read_line(solution, position)[: step.max_moves or None], step.goal):
                raise NotationError("It does not reach the goal in time. Correct it, or remove it.")
    return step


def _read_position(lines: object, rules: Rules) -> Position:
    if isinstance(lines, list) and all(isinstance(line, str) for line in lines):
        lines = "\n".join(lines)
    if not isinstance(lines, str):
        raise NotationError(f"A position must be a list of lines of text, not {quoted(lines)}.")
    return Position.parse(lines, rules=rules)


def _read_any_goal(written: object, position: Position) -> GoalTest:
    if isinstance(written, str) and written.strip().lower() == "escape":
        return Escape(position)
    if isinstance(written, dict) and list(written) == ["escape"]:
        return Escape(_read_position(written["escape"], position.rules))
    return read_goal(written)


def _read_trap(content: object, number: int, position: Position) -> Trap:
    with _naming(f"Trap {number}"):
        stored = _record(content, "the trap", Trap._fields)
        _read_line(moves := stored.text("moves"), position)
        if not (text := stored.text("text")).strip():
            raise NotationError('Its "text" is empty.')
        loses = "loses" in stored and stored.of_type("loses", bool, "true or false")
        return Trap(moves, text, loses)


def _read_line(notation: str, position: Position) -> Line:
    if not (line := line_of(position, notation)):
        raise NotationError(f"{quoted(notation)} holds no move.")
    return line


def _record(content: Any, name: str, fields: Sequence[str]) -> JsonObject:
    """A misspelt field is refused, since passing over it would change the step in silence."""
    stored = JsonObject(content, name)
    for field in content:
        if field not in fields:
            known = listed(map(json.dumps, fields))
            raise NotationError(
                f"There is no field {quoted(field)} in {name}. It can have {known}."
            )
    return stored


@contextmanager
def _naming(part: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        cause = plain_cause(error) if isinstance(error, FreeCellError) else error
        raise NotationError(f"{part}: {cause}") from None
