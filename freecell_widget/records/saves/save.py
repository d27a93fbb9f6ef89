"""The save format, as described in docs/formats.md."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import asdict
from functools import lru_cache
from itertools import count
from typing import NamedTuple, get_args

from ...base.errors import NotationError
from ...base.files import json_kind
from ...base.json_objects import JsonObject, versioned_object
from ...play.clock import Clock, check_time_limit
from ...play.dealing import Dealt, Preferences
from ...play.results import Advice
from ...play.round import Round, Status
from ...play.session import Saved
from ...solver.levels import LEVELS
from ...study.comments import tidy
from ..journal.board_entries import DraftEntry, read_advice, read_draft, write_advice, write_draft
from ..kept_studies import StudyText
from ..stored_history import (
    read_deal,
    read_history,
    read_rules,
    read_start,
    write_history,
    write_start,
)
from ..stored_results import (
    PastWriter,
    read_entry,
    read_helped_at,
    studies_in_results,
    write_entry,
    write_helped_at,
)

FORMAT = "freecell-widget"
VERSION = 4
MAX_MEGABYTES = 50
KIND = json_kind("a saved game", FORMAT)


class Save(NamedTuple):
    saved: Saved
    handover: str | None = None  # the latest in its journal
    # The rest is here only while no journal holds it.
    studies: tuple[StudyText, ...] = ()  # earlier ones
    outdated: tuple[str, ...] = ()  # versions of studies that its games may still hold
    advice: tuple[Advice, ...] = ()
    draft: DraftEntry | None = None


def save_in_parts(save: Save, past: PastWriter) -> tuple[bytes, ...]:
    """The earlier results are a part of their own, which spares an autosave a large copy."""
    saved, handover, studies, outdated, advice, draft = save
    stored = {
        "format": FORMAT,
        "version": VERSION,
        **_write_game(Dealt(saved.round, saved.preferences)),
        "chosen": saved.is_chosen,
        **({"replaced": _write_replaced(saved.replaced)} if saved.replaced else {}),
        **({"handover": handover} if handover else {}),
        **({"studies": [it._asdict() for it in studies]} if studies else {}),
        **({"outdated": " ".join(outdated)} if outdated else {}),
        **({"advice": list(map(write_advice, advice))} if advice else {}),
        **({"draft": write_draft(draft)} if draft else {}),
    }
    lines = (f"  {json.dumps(key)}: {_spread(value)}" for key, value in stored.items())
    head, earlier = ",\n".join(lines).encode(), past(saved.past)
    parts = b'{\n%s,\n  "earlier_results": ' % head, earlier, b"\n}\n"
    if sum(map(len, parts)) > MAX_MEGABYTES * 10**6:
        raise ValueError(f"It could not be opened again, because it is over {MAX_MEGABYTES} MB.")
    return parts


def _write_game(game: Dealt) -> dict[str, object]:
    current = game.round
    return {
        "game": current.id,
        "deal": current.deal,
        "start": None if current.deal else write_start(current.start),
        "difficulty": current.difficulty,
        "rules": asdict(current.start.rules),
        **write_history(current.history),
        "by_hand": current.by_hand,
        "move_count": current.move_count,
        "hints": current.hints,
        **write_helped_at(current.helped_at),
        "undos": current.undos,
        "elapsed": current.clock.elapsed,
        "time_limit": current.time_limit,
        "status": current.status,
        "result": current.result and write_entry(current.result),
        "next_game": asdict(game.preferences),
    }


# A replaced game never changes, and an autosave writes it with every move.
_write_replaced = lru_cache(maxsize=1)(_write_game)


def _spread(value: object) -> str:
    """JSON with one line for each item of a list, and everything else on one line."""
    if isinstance(value, list) and value:
        return "[\n" + ",\n".join(f"    {json.dumps(item)}" for item in value) + "\n  ]"
    return json.dumps(value)


def read_save(data: bytes) -> Save:
    stored = versioned_object(data, FORMAT, "a saved game", VERSION)
    try:
        if stored.get("version") == 1:
            stored = _from_version_1(stored, data)
        if stored.count("version") < 3:
            stored = _from_version_2(stored)
        saved = Saved(
            *_read_game(stored),
            tuple(
                read_entry(JsonObject(item, "an earlier result"))
                for item in stored.of_type("earlier_results", list, "a list")
            ),
            _read_game(stored.part("replaced")) if "replaced" in stored else None,
            is_chosen=stored.flag("chosen", missing=False),
        )
        if stored.count("version") < 4:
            return Save(saved, studies=tuple(it for _, it in studies_in_results(saved.past)))
        return Save(
            saved,
            stored.text_or_none("handover"),
            tuple(map(_read_study, _items(stored, "studies", "a study"))),
            tuple((stored.text_or_none("outdated") or "").split()),
            tuple(map(read_advice, _items(stored, "advice", "a piece of advice"))),
            read_draft(stored.part("draft")) if "draft" in stored else None,
        )
    except (ValueError, OverflowError) as error:
        raise NotationError(str(error)) from None


def _items(stored: JsonObject, key: str, name: str) -> list[JsonObject]:
    items = stored.of_type(key, list, "a list") if key in stored else []
    return [JsonObject(it, name) for it in items]


def _from_version_1(stored: JsonObject, data: bytes) -> JsonObject:
    """Ids come from the file's bytes, so that opening it twice does not make two sets of games."""
    stem = hashlib.sha256(data).hexdigest()[:12]
    ids: Iterator[str] = (f"{stem}-{number}" for number in count())

    def with_id(result: object, **known: object) -> object:
        return {"game": next(ids), **result, **known} if isinstance(result, dict) else result

    game = next(ids)
    added = {
        "game": game,
        "hinted": "",
        "result": with_id(stored.get("result"), game=game, rules=stored.get("rules")),
        "earlier_results": list(map(with_id, stored.of_type("earlier_results", list, "a list"))),
    }
    return JsonObject(json.loads(data) | added, "the file")


def _from_version_2(stored: JsonObject) -> JsonObject:
    """Its one line is the whole tree."""
    return stored.with_fields(given=stored.text("hinted"))


def _read_study(stored: JsonObject) -> StudyText:
    return StudyText(stored.text("game"), tidy(stored.text("text")) + "\n")


def _read_game(stored: JsonObject) -> Dealt:
    upcoming = stored.part("next_game")
    level, limit = upcoming.choice("level", (*LEVELS, None)), upcoming.get("time_limit")
    return Dealt(
        _read_round(stored), Preferences(read_rules(upcoming), level, check_time_limit(limit))
    )


def _read_round(stored: JsonObject) -> Round:
    status, elapsed = stored.choice("status", get_args(Status)), stored.seconds("elapsed")
    current = Round(
        stored.text("game"),
        read_history(read_start(stored, read_deal(stored), read_rules(stored)), stored),
        read_deal(stored),
        stored.choice("difficulty", (*LEVELS, None)),
        check_time_limit(stored.get("time_limit")),
        move_count=stored.count("move_count"),
        hints=stored.count("hints"),
        helped_at=read_helped_at(stored),
        undos=stored.count("undos"),
        clock=Clock(elapsed),
        acted_at=elapsed,
        paused=status == "paused",
        timed_out=status == "timed_out",
        by_hand=stored.flag("by_hand", missing=True),
        result=None if stored.get("result") is None else read_entry(stored.part("result")),
    )
    if current.status != status:
        raise NotationError(f'"status" is "{status}", but the moves leave it "{current.status}".')
    if current.move_count < current.history.played:
        raise NotationError(f'"move_count" is {current.move_count}, but there are more moves.')
    if current.timed_out and current.time_limit is None:
        raise NotationError('"status" is "timed_out", but there is no time limit.')
    return current
