"""A lesson as the bytes of its file."""

import json
from collections.abc import Sequence
from dataclasses import asdict

from ...base.words import listed, quoted
from ...engine.rules import Rules
from ...language.stored import recipes_in
from ..step import Step, goal_of, is_to_read, plain

FORMAT, VERSION = "freecell-widget lesson", 3
MAX_MEGABYTES = 5


def write_lesson(name: str, title: str, steps: Sequence[Step]) -> bytes:
    written = [_write_step(step) for step in steps]
    if numbers := [str(number) for number, step in enumerate(written, 1) if "goal" not in step]:
        raise ValueError(
            f"Lesson {quoted(name)} cannot be saved, because the goal of "
            f"{listed(f'step {number}' for number in numbers)} is a function, and a lesson file "
            "holds no code. Use a goal from Goal, such as Goal.home('AC')."
        )
    content = {"name": name, "title": title, "steps": written}
    recipes = recipes_in(content)
    head = {"format": FORMAT, "version": VERSION if recipes else 2}
    text = json.dumps(head | content, indent=2, ensure_ascii=False)
    if recipes:  # each on one line, since nobody is to read them
        rows = ",\n    ".join(json.dumps(it, ensure_ascii=False) for it in recipes)
        text = text.removesuffix("\n}") + f',\n  "sentences": [\n    {rows}\n  ]\n}}'
    data = f"{text}\n".encode(errors="backslashreplace")
    if len(data) > MAX_MEGABYTES * 10**6:
        raise ValueError(f"Lesson {quoted(name)} is too large to save: over {MAX_MEGABYTES} MB.")
    return data


def _write_step(step: Step) -> dict[str, object]:
    rules, standard = asdict(step.position.rules), asdict(Rules())
    content = {
        "text": step.text,
        "position": str(step.position).splitlines(),
        "rules": {option: value for option, value in rules.items() if value != standard[option]},
        "goal": goal_of(step).written(step.position),
        "max_moves": step.max_moves and int(step.max_moves),
        "hint": step.hint,
        "explanation": step.explanation,
        "arrows": plain(step.arrows),
        "marks": plain(step.marks),
        "solution": step.solution,
        "traps": [{"moves": moves, "text": text} for moves, text in step.traps],
    }
    always = ("goal",) if is_to_read(step) else ()
    return {field: value for field, value in content.items() if value or field in always}
