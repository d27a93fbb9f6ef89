"""What the coach has found in one past game, and how a journal keeps that."""

import json
from dataclasses import astuple
from hashlib import blake2b
from typing import Any, NamedTuple

from ..base.json_objects import JsonObject
from ..coach.knowledge.knowledge import Knowledge
from ..coach.lines import Line, positions_of
from ..coach.losses.blame import CAUSES, Blame
from ..coach.reviews.assessment import assess
from ..coach.reviews.costs import Slow, quick_costs
from ..coach.reviews.habits import Habits
from ..coach.reviews.par import par_of
from ..coach.reviews.reviewed import Reviewed
from ..coach.slips import Slip
from ..engine.cards import as_card
from ..engine.moves import notation_of
from ..engine.position import Position
from ..play.history import History
from ..play.results import Result
from ..records.stored_history import replay_exactly
from ..records.stored_results import lines_of
from ..solver.slices import Search, with_news

# Raise it when the coach would judge a game otherwise, so that stored findings are made again.
EDITION = 2
# Progress has time only for the quick pass, in which a cost of one move is too often noise.
LEAST_COST = 2


class Mistake(NamedTuple):
    """Moves of the player's own, and better ones from the same position."""

    start: Position  # of the game
    before: Line  # the moves that led to it
    played: Line  # the losing move, or the whole detour
    better: Line  # a win, or the shortcut
    blame: Blame | None = None  # None for a detour
    is_undone: bool = False
    onward: Line = ()  # how the game went on after a detour
    slow: Slow | None = None  # for a detour that no shortcut explains
    slip: Slip | None = None

    @property
    def position(self) -> Position:
        return self.before[-1].position if self.before else self.start

    @property
    def number(self) -> int:
        """Of its first move, from 1."""
        return len(self.before) + 1

    @property
    def numbers(self) -> range:
        return range(self.number, self.number + len(self.played))

    @property
    def saved(self) -> int:
        return self.slow.cost if self.slow else len(self.played) - len(self.better)


class Findings(NamedTuple):
    own_moves: int
    habits: Habits
    ends_winnable: bool
    losses: tuple[Mistake, ...]  # the player's own, undone ones included
    shortcuts: tuple[Mistake, ...]  # the longest first
    slow: tuple[Mistake, ...] = ()  # in a win
    over_par: int | None = None  # in a win of which most moves were the player's own

    @property
    def detours(self) -> list[Mistake]:
        """The dearest first. No two share a move, so what they save adds up."""
        taken = {number for it in self.slow for number in it.numbers}
        apart = (it for it in self.shortcuts if taken.isdisjoint(it.numbers))
        return sorted([*apart, *self.slow], key=lambda it: -it.saved)

    @property
    def saved(self) -> int:
        return sum(detour.saved for detour in self.detours)

    @property
    def shortcut_share(self) -> float | None:
        """Of the player's own moves, those that proven shortcuts save."""
        return sum(it.saved for it in self.shortcuts) / self.own_moves if self.own_moves else None


def findings_in(history: History) -> Search[Findings]:
    start, line = history.start, tuple(history.line)
    side_lines = (Reviewed(start, *it) for it in history.side_lines())
    reviewed, knowledge = Reviewed(start, line, history.given), Knowledge()
    found = yield from with_news(assess(reviewed, side_lines, knowledge), lambda _: None)
    slow, par = list[Slow](), None
    if reviewed.positions[-1].is_won and reviewed.own:
        costs = yield from quick_costs(reviewed, len(line), found.shortcuts, knowledge)
        slow = [it for it in costs.detours() if isinstance(it, Slow) and it.cost >= LEAST_COST]
        if len(reviewed.own) > len(reviewed.given):
            par = yield from par_of(start)
    return Findings(
        found.own_moves,
        found.habits,
        found.point.last_winnable == len(line),
        tuple(
            Mistake(start, it.turns[:-1], it.turns[-1:], it.win, it.blame, it.is_undone)
            for it in found.losses
            if not it.is_given
        ),
        tuple(_detour(reviewed, it.begin, it.end, it.line) for it in found.shortcuts),
        tuple(_slow_detour(reviewed, it) for it in slow),
        len(line) - len(par.moves) if par else None,
    )


def _detour(reviewed: Reviewed, begin: int, end: int, better: Line) -> Mistake:
    start, line = reviewed.positions[0], tuple(reviewed.turns)
    return Mistake(start, line[:begin], line[begin:end], better, onward=line[end:])


def _slow_detour(reviewed: Reviewed, slow: Slow) -> Mistake:
    detour = _detour(reviewed, slow.begin, slow.end, slow.win)
    return detour._replace(slow=slow, slip=slow.slip(reviewed))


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
        "detours": [[it.number, len(it.played), _written(it.better)] for it in findings.shortcuts],
        "slow": [_write_slow(it.slow) for it in findings.slow if it.slow],
        "over_par": findings.over_par,
    }


def read_findings(content: dict[str, Any], history: History) -> Findings:
    """Every line is replayed. Raises ValueError or TypeError if they have been damaged."""
    stored, start = JsonObject(content, "the findings"), history.start
    reviewed, detours = Reviewed(start, history.line), []
    for number, length, better in stored.of_type("detours", list, "a list"):
        detour = _detour(reviewed, number - 1, number - 1 + length, ())
        detours.append(_with_shortcut(detour, better))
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
        tuple(_read_slow(reviewed, *it) for it in stored.of_type("slow", list, "a list")),
        stored.of_type("over_par", int, "a whole number") if "over_par" in stored else None,
    )


def _write_slow(slow: Slow) -> list[object]:
    return [slow.begin, slow.end, _written(slow.win), _written(slow.rest), slow.suspects]


def _read_slow(
    reviewed: Reviewed, begin: int, end: int, win: str, rest: str, suspects: list[int]
) -> Mistake:
    """Its cost and its reason are worked out afresh from its lines."""
    if not (
        0 <= begin < end < len(reviewed.positions) and set(suspects) <= set(range(end - begin))
    ):
        raise ValueError("The game has no such moves.")
    wins = (_win_from(reviewed.positions[at], moves) for at, moves in ((begin, win), (end, rest)))
    if (slow := Slow(begin, end, next(wins), next(wins), tuple(suspects))).cost < 1:
        raise ValueError("The better line is no shorter.")
    return _slow_detour(reviewed, slow)


def _win_from(position: Position, notation: object) -> Line:
    win = tuple(replay_exactly(position, str(notation).split()))
    if not positions_of(position, win)[-1].is_won:
        raise ValueError("The line does not win.")
    return win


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
    return loss._replace(better=_win_from(loss.position, stored.text("win")))


def _with_shortcut(mistake: Mistake, notation: object) -> Mistake:
    better = tuple(replay_exactly(mistake.position, str(notation).split()))
    end = better[-1].position if better else mistake.position
    if not (mistake.played and end.key == mistake.played[-1].position.key):
        raise ValueError("The better line does not hold.")
    return mistake._replace(better=better)


def _written(line: Line) -> str:
    return notation_of(turn.move for turn in line)
