"""A result as saves and journals hold it, as described in docs/formats.md."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import datetime
from itertools import accumulate, takewhile
from typing import Any, get_args

from ..base.errors import NotationError
from ..base.json_objects import JsonObject
from ..engine.rules import Rules
from ..play.history import History, goes_on_from
from ..play.results import GameOutcome, Played, Result, ResultEntry, history_in_result
from ..solver.levels import LEVELS
from .kept_studies import StudyText
from .stored_history import (
    read_deal,
    read_history,
    read_rules,
    read_start,
    write_history,
    write_start,
)

# Named here, so that a new field of Result does not change the format.
_RESULT_FIELDS = ("deal", "difficulty", "outcome", "won", "move_count", "elapsed", "hints", "undos")
_OUTCOMES, _DIFFICULTIES = get_args(GameOutcome), (*LEVELS, None)


# A save is written after every move, so it keeps the lines of only its latest games.
GAMES_WITH_LINES, BYTES_WITH_LINES = 50, 5 * 10**6
LONGEST_IN_A_JOURNAL = 100_000  # in bytes

_COMMENT = re.compile(r"\{(?:[^\\}]|\\.)*\}", re.DOTALL)


@dataclass(slots=True)
class _StoredGame:
    lines: dict[str, Any]  # the keys of its start and its history
    deal: int | None
    rules: Rules

    def __call__(self) -> History:
        stored = JsonObject(self.lines, "the game's lines")
        return read_history(read_start(stored, self.deal, self.rules), stored)


def lines_of(result: Result) -> dict[str, Any] | None:
    """The game as it is stored, which from now on takes the place of its tree."""
    if (played := result._played) is None:
        return None
    if not isinstance(stored := played.history, _StoredGame):
        history = stored()
        start = {} if result.deal else {"start": write_start(history.start)}
        kept = {"study_kept": True} if history.is_annotated else {}
        lines = start | write_history(history) | kept
        played.history = stored = _StoredGame(lines, result.deal, history.start.rules)
    return stored.lines


def write_entry(entry: ResultEntry, *, keeps_lines: bool = True) -> dict[str, Any]:
    result = entry.result
    lines = lines_of(result) if keeps_lines else None
    return {
        "game": entry.game,
        **{name: getattr(result, name) for name in _RESULT_FIELDS},
        "rules": result.rules and asdict(result.rules),
        **({"ended": result.when.isoformat()} if result.when else {}),
        **({} if entry.by_hand else {"by_hand": False}),
        **write_helped_at(entry.helped_at),
        **({"played": lines} if lines else {}),
    }


def without_long_words(stored: dict[str, Any]) -> dict[str, Any]:
    """For a journal, which has them in the study, and so not again for each of its restarts."""
    played = stored.get("played", {})
    if not (played.get("study_kept") and len(json.dumps(played)) > LONGEST_IN_A_JOURNAL):
        return stored
    bare = {key: it for key, it in played.items() if not key.startswith("chapters_")}
    if "lines" in bare:
        bare["lines"] = " ".join(_COMMENT.sub(" ", bare["lines"]).split())
    return stored | {"played": bare}


def read_entry(stored: JsonObject, when: datetime | None = None) -> ResultEntry:
    """`when` stands in for the time at which the game ended, if that is not stored."""
    outcome = stored.choice("outcome", _OUTCOMES)
    deal, rules = read_deal(stored), read_rules(stored) if "rules" in stored else None
    lines = stored.of_type("played", dict, "an object") if "played" in stored else None
    result = Result(
        deal=deal,
        difficulty=stored.choice("difficulty", _DIFFICULTIES),
        outcome=outcome,
        won=bool(stored.choice("won", (outcome == "won",))),
        move_count=stored.count("move_count"),
        elapsed=stored.seconds("elapsed"),
        hints=stored.count("hints"),
        undos=stored.count("undos"),
        when=stored.time("ended") if "ended" in stored else when,
        rules=rules,
        _played=Played(_StoredGame(lines, deal, rules)) if lines and rules else None,
    )
    by_hand = stored.flag("by_hand", missing=True)
    return ResultEntry(stored.text("game"), result, by_hand, read_helped_at(stored))


def write_helped_at(helped_at: frozenset[str]) -> dict[str, str]:
    return {"helped_at": " ".join(sorted(helped_at))} if helped_at else {}


def read_helped_at(stored: JsonObject) -> frozenset[str]:
    return frozenset(stored.text("helped_at").split() if "helped_at" in stored else ())


def studies_in_results(entries: Iterable[ResultEntry]) -> list[tuple[ResultEntry, StudyText]]:
    """Older files hold an annotated game only as a result, and again for each of its restarts."""
    found: list[tuple[ResultEntry, History]] = []
    for entry in entries:
        lines = lines_of(entry.result) or {}
        may_have_words = lines.get("title") or set("{!?") & set(str(lines.get("lines")))
        if may_have_words and not lines.get("study_kept"):
            with suppress(NotationError):  # opening that game names the fault
                if (history := history_in_result(entry.result)) and history.is_annotated:
                    found = [it for it in found if not goes_on_from(history, it[1])]
                    found.append((entry, history))
    return [(it, StudyText(it.game, str(history.study(it.result.deal)))) for it, history in found]


class PastWriter:
    """Writes a save's earlier results as JSON. It remembers its work, since they seldom change."""

    def __init__(self) -> None:
        self._whole: tuple[tuple[ResultEntry, ...], bytes] = (), b"[]"
        self._rows: dict[tuple[str, bool], tuple[ResultEntry, bytes]] = {}

    def __call__(self, past: tuple[ResultEntry, ...]) -> bytes:
        if past is not self._whole[0]:
            latest = past[: -GAMES_WITH_LINES - 1 : -1]
            sizes = accumulate(len(self._row(it, True)) for it in latest)
            first = len(past) - len(list(takewhile(BYTES_WITH_LINES.__ge__, sizes)))
            rows = b",\n    ".join(self._row(it, index >= first) for index, it in enumerate(past))
            self._whole = past, b"[\n    %s\n  ]" % rows if past else b"[]"
        return self._whole[1]

    def _row(self, entry: ResultEntry, keeps_lines: bool) -> bytes:
        written, row = self._rows.get((entry.game, keeps_lines), (None, b""))
        if written is not entry:
            stored = write_entry(entry, keeps_lines=keeps_lines)
            row = json.dumps(stored, separators=(",", ":")).encode()
            self._rows[entry.game, keeps_lines] = entry, row
        return row
