"""A result as saves and journals hold it, as described in docs/saving.md."""

import json
from dataclasses import asdict
from typing import Any, get_args

from ..solver.levels import LEVELS
from .json_objects import JsonObject
from .results import GameOutcome, Result, ResultEntry

# Named here, so that a new field of Result does not change the format.
_RESULT_FIELDS = ("deal", "difficulty", "outcome", "won", "move_count", "elapsed", "hints", "undos")
_OUTCOMES, _DIFFICULTIES = get_args(GameOutcome), (*LEVELS, None)


def write_entry(entry: ResultEntry) -> dict[str, Any]:
    result = {name: getattr(entry.result, name) for name in _RESULT_FIELDS}
    return {"game": entry.game, **result, "rules": entry.rules and asdict(entry.rules)}


def read_entry(stored: JsonObject) -> ResultEntry:
    outcome = stored.choice("outcome", _OUTCOMES)
    result = Result(
        deal=stored.deal(),
        difficulty=stored.choice("difficulty", _DIFFICULTIES),
        outcome=outcome,
        won=bool(stored.choice("won", (outcome == "won",))),
        move_count=stored.count("move_count"),
        elapsed=stored.seconds("elapsed"),
        hints=stored.count("hints"),
        undos=stored.count("undos"),
    )
    return ResultEntry(stored.text("game"), result, stored.rules() if "rules" in stored else None)


class PastWriter:
    """Writes a save's earlier results as JSON. It remembers its work, since they seldom change."""

    def __init__(self) -> None:
        self._whole: tuple[tuple[ResultEntry, ...], bytes] = (), b"[]"
        self._rows: dict[str, tuple[ResultEntry, bytes]] = {}

    def __call__(self, past: tuple[ResultEntry, ...]) -> bytes:
        if past is not self._whole[0]:
            rows = b",\n    ".join(map(self._row, past))
            self._whole = past, b"[\n    %s\n  ]" % rows if past else b"[]"
        return self._whole[1]

    def _row(self, entry: ResultEntry) -> bytes:
        written, row = self._rows.get(entry.game, (None, b""))
        if written is not entry:
            row = json.dumps(write_entry(entry)).encode()
            self._rows[entry.game] = entry, row
        return row
