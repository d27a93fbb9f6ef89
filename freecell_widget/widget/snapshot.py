"""Everything that a view needs to draw the game. js/types.js describes the same shapes."""

from collections.abc import Container
from dataclasses import asdict
from itertools import pairwise
from typing import Any

from ..course.catalog import lessons
from ..course.run import LessonRun
from ..engine.cards import KING
from ..engine.legality import needed_cards
from ..engine.moves import CELLS, COLUMNS, FOUNDATIONS, HOME, Move, foundation_of, origin_of
from ..engine.position import Position, finishing_turns
from ..engine.rules import AUTOPLAYS, MAX_CELLS, SUPERMOVES
from ..engine.supermove import explain_limit
from ..game.table import Table

Json = dict[str, Any]


def describe_game(table: Table, finished_lessons: Container[str]) -> Json:
    game = table.round
    position, status = game.position, game.status
    moves = position.legal_moves() if status == "playing" else ()
    legal: dict[str, str] = {}
    for move in moves:
        card = str(move.cards[0])
        legal[card] = legal.get(card, "") + move.target
    hint = table.shown_hint
    return {
        "version": table.version,
        "round": table.round_number,
        "piles": describe_piles(position),
        "legal": legal,
        "transfers": " ".join(describe_transfer(*transfer) for transfer in table.transfers),
        "transferCount": table.transfer_count,
        "status": status,
        "deal": game.deal,
        "level": game.difficulty,
        "moveCount": game.move_count,
        "hints": game.hints,
        "clock": {
            "elapsed": game.clock.elapsed,
            "running": game.clock.running,
            "limit": game.time_limit,
        },
        "canUndo": game.can_undo,
        "canRedo": game.can_redo,
        "canFinish": bool(moves and not game.practice and _offers_finish(position)),
        "canBringBack": table.replaced is not None and not game.practice,
        "afterSupermove": game.played > 0 and len(game.turns[game.played - 1].move.cards) > 1,
        "stuck": status == "playing" and not moves,
        "runLimit": {"cards": min(position.max_run(), KING), "why": explain_limit(position)},
        "needed": [str(card) for card in needed_cards(position)],
        "hint": hint and {"text": hint.text, "mark": describe_mark(hint.move)},
        "menu": _describe_menu(table, finished_lessons) if table.in_menu else None,
        "saveProblem": table.save_problem,
    }


def describe_piles(position: Position) -> dict[str, str]:
    names = (*COLUMNS, *CELLS[: len(position.cells)], *FOUNDATIONS)
    return {name: "".join(map(str, position.pile(name))) for name in names}


def describe_transfer(kind: str, move: Move) -> str:
    """For example "m:3:a:1": the kind's initial, from, to, and how many cards."""
    ends = [origin_of(move), _destination(move)]
    source, target = reversed(ends) if kind == "undo" else ends
    return f"{kind[0]}:{source}:{target}:{len(move.cards)}"


def describe_mark(move: Move | None) -> Json | None:
    if move is None:
        return None
    return {"cards": [str(card) for card in move.cards], "pile": _destination(move)}


def describe_lesson(run: LessonRun) -> Json:
    course, progress = lessons(), run.progress
    following = course[course.index(run.lesson) + 1 :] if run.lesson in course else ()
    return {
        "title": run.lesson.title,
        "step": progress.step,
        "steps": progress.steps,
        "text": run.step.text,
        "maxMoves": run.step.max_moves,
        "state": progress.state,
        "verdict": run.verdict.text,
        "passed": progress.completed >= progress.step,
        "next": following[0].name if following else None,
    }


def _destination(move: Move) -> str:
    return foundation_of(move.cards[0]) if move.target == HOME else move.target


def _offers_finish(position: Position) -> bool:
    # The rank check spares nearly every snapshot the replay.
    descending = all(
        lower.rank >= upper.rank for column in position.columns for lower, upper in pairwise(column)
    )
    return descending and bool(finishing_turns(position))


def _describe_menu(table: Table, finished: Container[str]) -> Json:
    return {
        "canReturn": table.own_round_seen or table.round.practice,
        "rules": asdict(table.preferences.rules),
        "limit": table.preferences.time_limit,
        "maxCells": MAX_CELLS,
        "supermoves": SUPERMOVES,
        "autoplays": AUTOPLAYS,
        "lessons": [[lesson.name, lesson.title, lesson.name in finished] for lesson in lessons()],
    }
