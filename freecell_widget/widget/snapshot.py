"""Everything that a view needs to draw the game. js/types.js describes the same shapes."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from ..coach.coach import Hint
from ..coach.nudges import Nudge
from ..engine.cards import KING, Card
from ..engine.display.clicks import natural_moves, send_off_moves
from ..engine.display.packing import describe_piles, describe_transfer, destination_of
from ..engine.legality import needed_cards
from ..engine.moves import Move, origin_of
from ..engine.rules import AUTOPLAYS, MAX_CELLS, SUPERMOVES
from ..engine.supermove import explain_limit
from ..language.catalogues import LANGUAGES
from ..language.sentences import paragraph
from ..play.nudging import shown_nudge
from ..play.round import Round
from .screen import Screen
from .settings import values_of
from .step_panel import describe_given, describe_lesson, describe_lessons
from .wins import describe_daily

Json = dict[str, Any]


def describe_screen(screen: Screen) -> Json:
    current = screen.play.round
    return {
        **_describe_round(current),
        **_describe_choices(current, one_click=screen.settings.one_click),
        "version": screen.version,
        "treeVersion": screen.tree_version,
        "round": screen.round_number,
        "transfers": " ".join(describe_transfer(*transfer) for transfer in screen.transfers),
        "transferCount": screen.transfer_count,
        "canFinish": screen.play.can_finish,
        "knownLost": screen.is_known_lost,
        "canBringBack": screen.play is screen.session
        and not current.move_count
        and screen.session.replaced is not None,
        "pastGame": screen.play is screen.revisit,
        "drawing": (drawing := screen.drawing) and drawing._asdict(),
        "leftLesson": _left_lesson(screen),
        "menu": _describe_menu(screen) if screen.in_menu else None,
        "lesson": describe_lesson(screen.tutor),
        **(screen.outlook._asdict() if screen.settings.show_outlook else {}),
        "options": values_of(screen.settings),
        "learner": screen.journal and screen.journal.last_read.name,
        "hasJournal": screen.journal is not None,
        "saveProblem": paragraph(*screen.keeper.problems) or None,
    }


def for_any_host(data: Json) -> Json:
    """Pyodide turns None into undefined, so on every host a missing value is a missing key.

    marimo sends a subclass of str, such as a Sentence, as an object, so text is made plain.
    """

    def cleaned(value: object) -> object:
        if isinstance(value, dict):
            return for_any_host(value)
        if isinstance(value, list | tuple):
            return list(map(cleaned, value))
        return str(value) if isinstance(value, str) else value

    return {key: cleaned(value) for key, value in data.items() if value is not None}


def _describe_round(current: Round) -> Json:
    last, hint = current.history.last_turn, current.hint if current.status == "playing" else None
    return {
        "piles": describe_piles(current.position),
        "game": current.id,
        "move": current.history.node.serial,
        "status": current.status,
        "deal": current.deal,
        "level": current.difficulty,
        "moveCount": current.move_count,
        "played": current.history.played,
        "hints": current.hints,
        "clock": {
            "elapsed": current.clock.elapsed,
            "running": current.clock.running,
            "limit": current.time_limit,
        },
        "canUndo": current.can_undo,
        "canRedo": current.can_redo,
        "hasForked": current.history.has_forked,
        "lastMove": last and {**describe_move(last.move), "from": origin_of(last.move)},
        "afterSupermove": last is not None and len(last.move.cards) > 1,
        "hint": hint and _describe_hint(hint),
        "nudge": (nudge := shown_nudge(current.nudge, current.history)) and describe_nudge(nudge),
    }


def _describe_choices(current: Round, *, one_click: bool) -> Json:
    """All that the page needs to draw a move at once, without knowing a rule."""
    position, is_playing = current.position, current.status == "playing"
    moves = position.legal_moves() if is_playing else ()
    legal: dict[str, str] = {}
    for move in moves:
        card = str(move.cards[0])
        legal[card] = legal.get(card, "") + move.target
    return {
        "legal": legal,
        "sendOff": _targets(send_off_moves(position)) if is_playing else {},
        "natural": _targets(natural_moves(position)) if is_playing and one_click else {},
        "stuck": is_playing and not moves,
        "runLimit": {"cards": min(position.max_run(), KING), "why": explain_limit(position)},
        "needed": [str(card) for card in needed_cards(position)],
    }


def _targets(moves: Mapping[Card, Move]) -> dict[str, str]:
    return {str(card): move.target for card, move in moves.items()}


def describe_nudge(nudge: Nudge) -> Json:
    return {"text": nudge.text, "marks": list(map(str, nudge.marks))}


def _describe_hint(hint: Hint) -> Json:
    mark = hint.move and describe_move(hint.move)
    return {"text": hint.text, "outlook": hint.outlook, "aim": hint.aim, "mark": mark}


def describe_move(move: Move) -> Json:
    return {"cards": [str(card) for card in move.cards], "pile": destination_of(move)}


def _left_lesson(screen: Screen) -> str | None:
    """The title of an unfinished lesson, until the game that took its place is played."""
    left = screen.tutor.left
    is_offered = left and not left.is_finished and not screen.session.round.move_count
    return left.lesson.title if left and is_offered else None


def _describe_menu(screen: Screen) -> Json:
    preferences = screen.session.saved.preferences
    return {
        "canReturn": screen.has_own_game or screen.play is not screen.session,
        "canBringBack": screen.session.replaced is not None,
        "rules": asdict(preferences.rules),
        "limit": preferences.time_limit,
        "languages": LANGUAGES,
        "daily": describe_daily(screen.results),
        "maxCells": MAX_CELLS,
        "supermoves": SUPERMOVES,
        "autoplays": AUTOPLAYS,
        "given": describe_given(screen.tutor, screen.given),
        "lessons": describe_lessons(screen.tutor),
    }
