"""The save format, as described in docs/saving.md."""

import json
import math
from dataclasses import asdict, fields
from typing import Any, NamedTuple

from ..engine.errors import FreeCellError, NotationError
from ..engine.legality import find_move
from ..engine.move_text import read_word
from ..engine.position import Position, Turn, take_turn
from ..engine.rules import Rules
from ..engine.words import listed, quoted
from ..solver.levels import LEVELS
from .clock import Clock, check_time_limit
from .results import Result
from .round import Preferences, Round

FORMAT = "freecell-widget"
VERSION = 1

_STATUSES = ("playing", "paused", "won", "timed_out")
_OUTCOMES = ("won", "abandoned", "timed_out")


class Saved(NamedTuple):
    round: Round
    preferences: Preferences
    past: tuple[Result, ...]


def write_save(saved: Saved, writer: str | None = None) -> bytes:
    game = saved.round
    moves = [str(turn.move) for turn in game.turns]
    record = {
        "format": FORMAT,
        "version": VERSION,
        "deal": game.deal,
        "start": None if game.deal else str(game.start).splitlines(),
        "difficulty": game.difficulty,
        "rules": asdict(game.start.rules),
        "moves": " ".join(moves[: game.played]),
        "redo": " ".join(moves[game.played :]),
        "move_count": game.move_count,
        "hints": game.hints,
        "undos": game.undos,
        "elapsed": game.clock.elapsed,
        "time_limit": game.time_limit,
        "status": game.status,
        "result": game.result and asdict(game.result),
        "next_game": asdict(saved.preferences),
        "earlier_results": [asdict(result) for result in saved.past],
        **({"writer": writer} if writer else {}),
    }
    lines = (f"  {json.dumps(key)}: {_spread(value)}" for key, value in record.items())
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def _spread(value: object) -> str:
    """JSON with one line for each item of a list, and everything else on one line."""
    if isinstance(value, list) and value:
        return "[\n" + ",\n".join(f"    {json.dumps(item)}" for item in value) + "\n  ]"
    return json.dumps(value)


def read_save(data: bytes) -> Saved:
    try:
        content = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise NotationError(f"It is not valid JSON ({error}).") from None
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise NotationError(f'It is not a saved game: it lacks "format": "{FORMAT}".')
    record = _Record(content, "the file")
    version = record.count("version")
    if version > VERSION:
        raise NotationError(
            f"It has format version {version}, from a newer freecell-widget; "
            f"this one reads up to version {VERSION}. Upgrade to open it."
        )
    try:
        record.choice("version", (VERSION,))
        upcoming = record.part("next_game")
        return Saved(
            _read_round(record),
            Preferences(
                _read_rules(upcoming),
                upcoming.choice("level", (*LEVELS, None)),
                check_time_limit(upcoming.get("time_limit")),
            ),
            tuple(
                _read_result(_Record(item, "an earlier result"))
                for item in record.of_type("earlier_results", list, "a list")
            ),
        )
    except (ValueError, OverflowError) as error:
        raise NotationError(str(error)) from None


class _Record:
    """A JSON object whose fields are checked as they are read."""

    def __init__(self, content: object, name: str) -> None:
        if not isinstance(content, dict):
            raise NotationError(f"In place of {name} there is {quoted(content)}.")
        self._content, self._name = content, name

    def get(self, key: str) -> Any:
        if key not in self._content:
            raise NotationError(f'"{key}" is missing from {self._name}.')
        return self._content[key]

    def part(self, key: str) -> "_Record":
        return _Record(self.get(key), f'"{key}"')

    def of_type(self, key: str, kind: type, wanted: str) -> Any:
        return self._checked(key, type(self.get(key)) is kind, wanted)

    def choice(self, key: str, choices: tuple[object, ...]) -> Any:
        return self._checked(key, self.get(key) in choices, listed(map(json.dumps, choices), "or"))

    def count(self, key: str) -> int:
        value = self.get(key)
        return int(
            self._checked(key, type(value) is int and value >= 0, "a whole number from 0 up")
        )

    def seconds(self, key: str) -> float:
        value = self.get(key)
        fits = type(value) in (int, float) and 0 <= value < math.inf
        return float(self._checked(key, fits, "a number of seconds"))

    def deal(self) -> int | None:
        return None if self.get("deal") is None else self.count("deal")

    def _checked(self, key: str, fits: bool, wanted: str) -> Any:
        if not fits:
            raise NotationError(f'"{key}" must be {wanted}, not {quoted(self.get(key))}.')
        return self.get(key)


def _read_rules(record: _Record) -> Rules:
    options = record.part("rules")
    return Rules(**{option.name: options.get(option.name) for option in fields(Rules)})


def _read_result(record: _Record) -> Result:
    outcome = record.choice("outcome", _OUTCOMES)
    return Result(
        deal=record.deal(),
        difficulty=record.choice("difficulty", (*LEVELS, None)),
        outcome=outcome,
        won=bool(record.choice("won", (outcome == "won",))),
        move_count=record.count("move_count"),
        elapsed=record.seconds("elapsed"),
        hints=record.count("hints"),
        undos=record.count("undos"),
    )


def _read_round(record: _Record) -> Round:
    rules, deal = _read_rules(record), record.deal()
    if deal is None:
        lines = record.of_type("start", list, "the lines of a board")
        start = Position.parse("\n".join(map(str, lines)), rules=rules)
    else:
        start = Position.from_deal(deal, rules=rules)
    played, undone = (record.of_type(key, str, "notation").split() for key in ("moves", "redo"))
    status = record.choice("status", _STATUSES)
    game = Round(
        start,
        deal,
        record.choice("difficulty", (*LEVELS, None)),
        check_time_limit(record.get("time_limit")),
        turns=_replay(start, played + undone),
        played=len(played),
        move_count=record.count("move_count"),
        hints=record.count("hints"),
        undos=record.count("undos"),
        clock=Clock(record.seconds("elapsed")),
        paused=status == "paused",
        timed_out=status == "timed_out",
        result=None if record.get("result") is None else _read_result(record.part("result")),
    )
    if game.status != status:
        raise NotationError(f'"status" is "{status}", but the moves leave it "{game.status}".')
    if game.move_count < game.played:
        raise NotationError(f'"move_count" is {game.move_count}, but there are more moves.')
    if game.timed_out and game.time_limit is None:
        raise NotationError('"status" is "timed_out", but there is no time limit.')
    return game


def _replay(position: Position, words: list[str]) -> list[Turn]:
    turns = []
    for number, word in enumerate(words, 1):
        try:
            if len(written := read_word(word)) != 1:
                raise NotationError("It is not a move.")
            turns.append(take_turn(position, find_move(position, *written[0])))
        except FreeCellError as error:
            raise NotationError(f"Move {number} ({quoted(word)}) fails: {error}") from None
        position = turns[-1].position
    return turns
