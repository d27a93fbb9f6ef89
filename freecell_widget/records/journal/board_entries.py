"""Advice and a draft, which a journal holds, or else a save. See docs/formats.md."""

from dataclasses import asdict
from typing import Any, NamedTuple

from ...base.errors import NotationError
from ...base.json_objects import JsonObject
from ...engine.cards import Card
from ...engine.draft import Draft
from ...engine.moves import COLUMNS
from ...play.results import Advice
from ..stored_history import read_deal, read_rules


class DraftEntry(NamedTuple):
    """The position that was being set up, or None once it is used."""

    draft: Draft | None
    deal: int | None = None  # whose opening it is


def write_advice(advice: Advice) -> dict[str, Any]:
    return advice._asdict() | {"asked": advice.asked.isoformat()}


def read_advice(stored: JsonObject) -> Advice:
    deal = stored.text("deal") if isinstance(stored.get("deal"), str) else stored.count("deal")
    is_a_hint = stored.flag("is_a_hint", missing=True)
    return Advice(deal, stored.text("id"), stored.time("asked"), stored.text("game"), is_a_hint)


def write_draft(entry: DraftEntry) -> dict[str, Any]:
    if (draft := entry.draft) is None:
        return {"columns": None}
    return {
        "columns": [" ".join(map(str, column)) for column in draft.columns],
        "cells": " ".join(str(card or "-") for card in draft.cells),
        "filled": " ".join(map(str, sorted(draft.filled))),
        "rules": asdict(draft.wanted_rules),
        "autoplay_chosen": draft.is_autoplay_chosen,
        "deal": entry.deal,
    }


def read_draft(stored: JsonObject) -> DraftEntry:
    if stored.get("columns") is None:
        return DraftEntry(None)
    columns = tuple(_cards(str(it)) for it in stored.of_type("columns", list, "a list"))
    cells = tuple(None if it == "-" else Card.parse(it) for it in stored.text("cells").split())
    rules, is_chosen = read_rules(stored), stored.flag("autoplay_chosen", missing=False)
    draft = Draft(columns, cells, rules, is_chosen, frozenset(_cards(stored.text("filled"))))
    count = sum(map(len, columns)) + sum(map(bool, cells))
    if (len(columns), len(cells), count) != (len(COLUMNS), rules.cells, len(draft.placed)):
        raise NotationError("A draft must have 8 columns, its rules' cells, and no card twice.")
    return DraftEntry(draft, read_deal(stored))


def _cards(text: str) -> tuple[Card, ...]:
    return tuple(map(Card.parse, text.split()))
