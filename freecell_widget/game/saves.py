"""The save format, as described in docs/saving.md."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import asdict
from itertools import count
from typing import Any, get_args

from ..engine.errors import FreeCellError, NotationError
from ..engine.legality import find_move
from ..engine.notation import read_word
from ..engine.position import Position, Turn, take_turn
from ..engine.words import quoted
from ..solver.levels import LEVELS
from .clock import Clock, check_time_limit
from .dealing import Preferences
from .history import History
from .records import Record, versioned_record
from .results import GameOutcome, Result, ResultEntry
from .round import Round, Status
from .session import Saved

FORMAT = "freecell-widget"
VERSION = 2
MAX_MEGABYTES = 50

# Named here, so that a new field of Result does not change the format.
_RESULT_FIELDS = ("deal", "difficulty", "outcome", "won", "move_count", "elapsed", "hints", "undos")


def write_save(saved: Saved, writer: str | None = None) -> bytes:
    game, played = saved.round, saved.round.history.played
    moves = [str(turn.move) for turn in game.history.turns]
    record = {
        "format": FORMAT,
        "version": VERSION,
        "game": game.id,
        "deal": game.deal,
        "start": None if game.deal else str(game.start).splitlines(),
        "difficulty": game.difficulty,
        "rules": asdict(game.start.rules),
        "moves": " ".join(moves[:played]),
        "redo": " ".join(moves[played:]),
        "hinted": " ".join(map(str, sorted(game.history.hinted))),
        "move_count": game.move_count,
        "hints": game.hints,
        "undos": game.undos,
        "elapsed": game.clock.elapsed,
        "time_limit": game.time_limit,
        "status": game.status,
        "result": game.result and write_entry(game.result),
        "next_game": asdict(saved.preferences),
        "earlier_results": [write_entry(entry) for entry in saved.past],
        **({"writer": writer} if writer else {}),
    }
    lines = (f"  {json.dumps(key)}: {_spread(value)}" for key, value in record.items())
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def write_entry(entry: ResultEntry) -> dict[str, Any]:
    result = {name: getattr(entry.result, name) for name in _RESULT_FIELDS}
    return {"game": entry.game, **result, "rules": entry.rules and asdict(entry.rules)}


def _spread(value: object) -> str:
    """JSON with one line for each item of a list, and everything else on one line."""
    if isinstance(value, list) and value:
        return "[\n" + ",\n".join(f"    {json.dumps(item)}" for item in value) + "\n  ]"
    return json.dumps(value)


def read_save(data: bytes) -> Saved:
    record = versioned_record(data, FORMAT, "a saved game", VERSION)
    try:
        if record.get("version") == 1:
            record = _from_version_1(record, data)
        upcoming = record.part("next_game")
        return Saved(
            _read_round(record),
            Preferences(
                upcoming.rules(),
                upcoming.choice("level", (*LEVELS, None)),
                check_time_limit(upcoming.get("time_limit")),
            ),
            tuple(
                read_entry(Record(item, "an earlier result"))
                for item in record.of_type("earlier_results", list, "a list")
            ),
        )
    except (ValueError, OverflowError) as error:
        raise NotationError(str(error)) from None


def read_entry(record: Record) -> ResultEntry:
    outcome = record.choice("outcome", get_args(GameOutcome))
    result = Result(
        deal=record.deal(),
        difficulty=record.choice("difficulty", (*LEVELS, None)),
        outcome=outcome,
        won=bool(record.choice("won", (outcome == "won",))),
        move_count=record.count("move_count"),
        elapsed=record.seconds("elapsed"),
        hints=record.count("hints"),
        undos=record.count("undos"),
    )
    return ResultEntry(record.text("game"), result, record.rules() if "rules" in record else None)


def _from_version_1(record: Record, data: bytes) -> Record:
    """Ids come from the file's bytes, so that opening it twice does not make two sets of games."""
    stem = hashlib.sha256(data).hexdigest()[:12]
    ids: Iterator[str] = (f"{stem}-{number}" for number in count())

    def with_id(result: object, **known: object) -> object:
        return {"game": next(ids), **result, **known} if isinstance(result, dict) else result

    game = next(ids)
    added = {
        "game": game,
        "hinted": "",
        "result": with_id(record.get("result"), game=game, rules=record.get("rules")),
        "earlier_results": list(map(with_id, record.of_type("earlier_results", list, "a list"))),
    }
    return Record(json.loads(data) | added, "the file")


def _read_round(record: Record) -> Round:
    status, elapsed = record.choice("status", get_args(Status)), record.seconds("elapsed")
    game = Round(
        record.text("game"),
        _read_history(record),
        record.deal(),
        record.choice("difficulty", (*LEVELS, None)),
        check_time_limit(record.get("time_limit")),
        move_count=record.count("move_count"),
        hints=record.count("hints"),
        undos=record.count("undos"),
        clock=Clock(elapsed),
        acted_at=elapsed,
        paused=status == "paused",
        timed_out=status == "timed_out",
        result=None if record.get("result") is None else read_entry(record.part("result")),
    )
    if game.status != status:
        raise NotationError(f'"status" is "{status}", but the moves leave it "{game.status}".')
    if game.move_count < game.history.played:
        raise NotationError(f'"move_count" is {game.move_count}, but there are more moves.')
    if game.timed_out and game.time_limit is None:
        raise NotationError('"status" is "timed_out", but there is no time limit.')
    return game


def _read_history(record: Record) -> History:
    rules, deal = record.rules(), record.deal()
    if deal is None:
        lines = record.of_type("start", list, "the lines of a position")
        start = Position.parse("\n".join(map(str, lines)), rules=rules)
    else:
        start = Position.from_deal(deal, rules=rules)
    played, undone = (record.of_type(key, str, "notation").split() for key in ("moves", "redo"))
    turns, hinted = _replay(start, played + undone), record.text("hinted").split()
    if not all(word.isdecimal() and 1 <= int(word) <= len(turns) for word in hinted):
        raise NotationError(f'"hinted" must be numbers of moves, not {quoted(" ".join(hinted))}.')
    return History(start).queued(turns, set(map(int, hinted))).stepped(len(played))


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
