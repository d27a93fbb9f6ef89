"""What the coach has proven about one past game, and how a journal keeps that."""

import json
from dataclasses import astuple
from hashlib import blake2b
from typing import Any, NamedTuple

from ..base.json_objects import JsonObject
from ..coach.lines import Line
from ..coach.losses.blame import CAUSES, Blame
from ..coach.reviews.assessment import assess
from ..coach.reviews.habits import Habits
from ..coach.reviews.reviewed import Reviewed
from ..engine.cards import as_card
from ..engine.moves import notation_of
from ..engine.position import Position
from ..play.history import History
from ..play.results import Result
from ..records.stored_history import replay_exactly
from ..records.stored_results import lines_of
from ..solver.slices import Search, with_news

# Raise it when the coach would judge a game otherwise, so that stored findings are made again.
EDITION = 1


class Mistake(NamedTuple):
    """Moves of the player's own, and better ones from the same position."""

    start: Position  # of the game
    before: Line  # the moves that led to it
    played: Line  # the losing move, or the whole detour
    better: Line  # a win, or the shortcut
    blame: Blame | None = None  # None for a detour
    is_undone: bool = False

    @property
    def position(self) -> Position:
        return self.before[-1].position if self.before else self.start

    @property
    def number(self) -> int:
        """Of its first move, from 1."""
        return len(self.before) + 1

    @property
    def saved(self) -> int:
        return len(self.played) - len(self.better)


class Findings(NamedTuple):
    own_moves: int
    habits: Habits
    ends_winnable: bool
    losses: tuple[Mistake, ...]  # the player's own, undone ones included
    detours: tuple[Mistake, ...]  # the longest first

    @property
    def saved(self) -> int:
        return sum(detour.saved for detour in self.detours)


def findings_in(history: History) -> Search[Findings]:
    start, line = history.start, tuple(history.line)
    side_lines = (Reviewed(start, *it) for it in history.side_lines())
    search = assess(Reviewed(start, line, history.given), side_lines)
    found = yield from with_news(search, lambda _: None)
    return Findings(
        found.own_moves,
        found.habits,
        found.point.last_winnable == len(line),
        tuple(
            Mistake(start, it.turns[:-1], it.turns[-1:], it.win, it.blame, it.is_undone)
            for it in found.losses
            if not it.is_given
        ),
        tuple(
            Mistake(start, line[: it.begin], line[it.begin : it.end], it.line)
            for it in found.shortcuts
        ),
    )


def fingerprint(result: Result) -> str:
    """It differs once a game has gone on, and with each edition."""
    game = EDITION, result.deal, result.rules and astuple(result.rules), lines_of(result)
    return blake2b(json.dumps(game, sort_keys=True).encode(), digest_size=8).hexdigest()


def write_findings(findings: Findings, result: Result) -> dict[str, Any]:
    return {
        "of": fingerprint(result),
        "own_moves": findings.own_moves,
        **findings.habits._asdict(),
        "ends_winnable": findings.ends_winnable,
        "losses": [_write_loss(loss) for loss in findings.losses],
        "detours": [[it.number, len(it.played), _written(it.better)] for it in findings.detours],
    }


def read_findings(content: dict[str, Any], history: History) -> Findings:
    """Every line is replayed. Raises ValueError or TypeError if they have been damaged."""
    stored, start, line = JsonObject(content, "the findings"), history.start, tuple(history.line)
    detours = []
    for number, length, better in stored.of_type("detours", list, "a list"):
        detour = Mistake(start, line[: number - 1], line[number - 1 :][:length], ())
        detours.append(_with_better(detour, better, goal=detour.played))
    return Findings(
        stored.count("own_moves"),
        Habits(
            stored.seconds("full_cells") if "full_cells" in stored else None,
            stored.seconds("cell_wait") if "cell_wait" in stored else None,
            stored.count("first_column") if "first_column" in stored else None,
        ),
        stored.flag("ends_winnable", missing=False),
        tuple(
            _read_loss(JsonObject(loss, "a loss"), start)
            for loss in stored.of_type("losses", list, "a list")
        ),
        tuple(detours),
    )


def _write_loss(loss: Mistake) -> dict[str, Any]:
    assert loss.blame
    cause, card, rival, is_by_autoplay = loss.blame
    return {
        "moves": _written(loss.before + loss.played),
        "win": _written(loss.better),
        "cause": cause,
        "card": card and str(card),
        "rival": rival and str(rival),
        "by_autoplay": is_by_autoplay,
        "undone": loss.is_undone,
    }


def _read_loss(stored: JsonObject, start: Position) -> Mistake:
    *before, move = replay_exactly(start, stored.text("moves").split())
    card, rival = (as_card(stored.text(it)) if it in stored else None for it in ("card", "rival"))
    by_autoplay, undone = (stored.flag(it, missing=False) for it in ("by_autoplay", "undone"))
    blame = Blame(stored.choice("cause", CAUSES), card, rival, by_autoplay)
    loss = Mistake(start, tuple(before), (move,), (), blame, undone)
    return _with_better(loss, stored.text("win"), goal=None)


def _with_better(mistake: Mistake, notation: object, goal: Line | None) -> Mistake:
    """The better line must end where `goal` does, or else in a win."""
    better = tuple(replay_exactly(mistake.position, str(notation).split()))
    end = better[-1].position if better else mistake.position
    if not (mistake.played and (end.key == goal[-1].position.key if goal else end.is_won)):
        raise ValueError("The better line does not hold.")
    return mistake._replace(better=better)


def _written(line: Line) -> str:
    return notation_of(turn.move for turn in line)
