"""What makes a step the same step. Journals hold these ids, so they must never change."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict
from hashlib import blake2b

from ..engine.rules import Rules
from .goals.base import cards_in
from .step import Step, goal_of


def step_id(step: Step) -> str:
    """From its position, rules, goal and limit. Rules that are standard leave no trace in it."""
    rules, standard = asdict(step.position.rules), asdict(Rules())
    options = sorted(f"{name}={it}" for name, it in rules.items() if it != standard[name])
    limit = int(step.max_moves or 0)
    return digest([cards_in(step.position), " ".join(options), goal_of(step).essence(), str(limit)])


def step_ids(steps: Iterable[Step]) -> list[str]:
    """Equal steps are told apart by their order, as in "…", "…-2" and "…-3"."""
    seen, ids = Counter[str](), []
    for name in map(step_id, steps):
        seen[name] += 1
        ids.append(name if seen[name] == 1 else f"{name}-{seen[name]}")
    return ids


def digest(parts: Iterable[str]) -> str:
    return blake2b("\n".join(parts).encode(), digest_size=8).hexdigest()
