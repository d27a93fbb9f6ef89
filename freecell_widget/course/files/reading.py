"""A lesson's parts from the bytes of its file, in any version."""

import json
import re
from collections.abc import Sequence
from dataclasses import asdict
from difflib import get_close_matches
from typing import Any

from ...base.errors import NotationError
from ...base.json_objects import JsonObject, versioned_object
from ...base.warnings import warn
from ...base.words import listed, quoted
from ...engine.position import Position
from ...engine.rules import Rules
from ...language.stored import with_sentences
from ..checks import naming
from ..goals.answers import Answers
from ..goals.base import GoalTest
from ..goals.escape import Escape
from ..goals.text import read_goal
from ..lines import line_of
from ..step import Step
from .writing import FORMAT, VERSION

_FILE_FIELDS = ("format", "version", "name", "title", "steps")
_STEP_FIELDS = (
    *("text", "position", "deal", "rules", "goal", "max_moves", "hint", "explanation"),
    *("arrows", "marks", "solution", "traps"),
)
_RULES = tuple(asdict(Rules()))
# Version 1 wrote these down, though a step's task says as much.
_OLD_STEP_FIELDS, _OLD_TRAP_FIELDS = ("puzzle",), ("loses",)


def read_lesson(data: bytes) -> tuple[str, str, list[Step]]:
    """The name, the title and the steps, which `Lesson` has yet to check."""
    stored, steps = versioned_object(data, FORMAT, "a lesson", VERSION), []
    if "sentences" in stored and stored.count("version") >= 3:
        words = {field: stored.get(field) for field in ("title", "steps")}
        recipes = stored.of_type("sentences", list, "a list")
        stored = stored.with_fields(**with_sentences(words, recipes))
    shared, unknown = _other_fields(stored)
    for number, content in enumerate(stored.of_type("steps", list, "a list"), 1):
        with naming(f"Step {number}"):
            steps.append(_read_step(content, shared))
    name, title = stored.text("name"), stored.text("title")
    if unknown:
        _warn_of_ignored(name, unknown)
    return name, title, steps


def _other_fields(stored: JsonObject) -> tuple[dict[str, Any], list[str]]:
    """The rules and the limit that a file sets for all its steps, and the fields that say neither.

    Passing over these would change every step in silence, so they are known however they are spelt.
    """
    names = {name.replace("_", "").rstrip("s"): name for name in (*_RULES, "rules", "max_moves")}
    shared, unknown = dict[str, Any](), []
    for field in (field for field in stored.fields if field not in (*_FILE_FIELDS, "sentences")):
        value, spelt = stored.get(field), re.sub(r"[\W_]|s$", "", field.lower())
        name = names.get(spelt)
        if isinstance(value, dict) and (name == "rules" or value.keys() & _RULES):
            _only(value, f'"{field}"', _RULES)
            shared |= value
        elif name == "rules" and isinstance(value, str) and re.search(r"=|\d+ cell", value):
            raise NotationError(f'Write "{field}" as in {{"cells": 2}}, not as {quoted(value)}.')
        elif name and name != "rules" and value is not None:
            shared[name] = value
        elif not name and (near := _setting_near(spelt, value, names)):
            raise NotationError(f'There is no field {quoted(field)}. Did you mean "{near}"?')
        else:
            unknown.append(field)
    return shared, unknown


def _setting_near(spelt: str, value: object, names: dict[str, str]) -> str | None:
    """A remark such as "rulers": "Work in pairs." is no slip, since no setting is a sentence."""
    is_a_remark = value is None or (isinstance(value, str) and " " in value.strip())
    near = [it for it in names if sorted(it) == sorted(spelt)]  # two letters have changed places
    near += get_close_matches(spelt.removeprefix("free"), names, cutoff=0.8)
    return names[near[0]] if near and not is_a_remark else None


def _warn_of_ignored(lesson: str, unknown: Sequence[str]) -> None:
    names = [*map(quoted, unknown[:5]), *["others"] * (len(unknown) > 5)]
    misplaced = [quoted(field) for field in unknown if field in _STEP_FIELDS]
    known = map(json.dumps, (*_FILE_FIELDS, "rules", "max_moves"))
    warn(
        f"The file of lesson {quoted(lesson)} has {listed(names)} at its top, where only "
        f"{listed(known)} count. The rest is ignored."
        + (f" Put {listed(misplaced)} inside each step." if misplaced else "")
    )


def _read_step(content: Any, shared: dict[str, Any]) -> Step:
    stored = _only(content, "the step", _STEP_FIELDS, _OLD_STEP_FIELDS)
    if "max_moves" in shared and "max_moves" not in stored.fields and "goal" in stored:
        stored = stored.with_fields(max_moves=shared["max_moves"])
    options: dict[str, Any] = {name: shared[name] for name in _RULES if name in shared}
    if "rules" in stored:
        _only(content["rules"], '"rules"', _RULES)
        options |= content["rules"]
    rules = Rules(**options)
    if ("deal" in stored) == ("position" in stored):
        raise NotationError('It needs either a "position" or a "deal", and not both.')
    if "deal" in stored:
        position = Position.from_deal(stored.count("deal"), rules=rules)
    else:
        position = _read_position(content["position"], rules)
    parts = position, stored.text("text"), _read_any_goal(stored.get("goal"), position)
    limit = stored.of_type("max_moves", int, "a whole number") if "max_moves" in stored else None
    options = {
        # An editor leaves "" behind where a teacher has deleted the words.
        **{
            it: stored.text(it) or None
            for it in ("hint", "explanation", "solution")
            if it in stored
        },
        **{it: content[it] for it in ("arrows", "marks") if it in stored},
    }
    traps = stored.of_type("traps", list, "a list") if "traps" in stored else []
    return Step(
        *parts,
        **options,
        max_moves=limit,
        traps=[_read_trap(trap, number) for number, trap in enumerate(traps, 1)],
    )


def _read_position(lines: object, rules: Rules) -> Position:
    match lines:
        case str():
            return Position.parse(lines, rules=rules)
        case list() if all(type(line) is str for line in lines):
            return Position.parse("\n".join(lines), rules=rules)
    raise NotationError(f"A position must be a list of lines of text, not {quoted(lines)}.")


def _read_any_goal(written: object, position: Position) -> GoalTest | None:
    match written:
        case None:
            return None
        case str() if written.strip().lower() == "escape":
            return Escape(position)
        case {"escape": lines, **rest} if not rest:
            return Escape(_read_position(lines, position.rules))
        case {"answers": [_, *_] as answers, **rest} if not rest:
            numbered = enumerate(answers, 1)
            return Answers(position, tuple(_read_answer(it, n, position) for n, it in numbered))
    return read_goal(written)


def _read_answer(content: object, number: int, position: Position) -> tuple[str, str | None]:
    with naming(f"Answer {number}"):
        stored = _only(content, "the answer", ("moves", "text"))
        line_of(position, moves := stored.text("moves"))
        return moves, (stored.text("text") or None) if "text" in stored else None


def _read_trap(content: object, number: int) -> tuple[str, str]:
    with naming(f"Trap {number}"):
        stored = _only(content, "the trap", ("moves", "text"), _OLD_TRAP_FIELDS)
        return stored.text("moves"), stored.text("text")


def _only(content: Any, name: str, fields: Sequence[str], old: Sequence[str] = ()) -> JsonObject:
    """A misspelt field is refused, since passing over it would change the step in silence."""
    stored = JsonObject(content, name)
    for field in stored.fields:
        if field not in (*fields, *old):
            known = listed(map(json.dumps, fields))
            raise NotationError(
                f"There is no field {quoted(field)} in {name}. It can have {known}."
            )
    return stored
