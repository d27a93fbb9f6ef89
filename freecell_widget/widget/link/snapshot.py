"""Everything that a view needs to draw the game. The page knows no rule."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypedDict

from ...base.json_objects import Json
from ...coach.coach import Hint
from ...coach.nudges import Nudge
from ...engine.cards import Card
from ...engine.display.clicks import natural_moves, send_off_moves
from ...engine.display.drawing import Drawing
from ...engine.display.packing import describe_piles, describe_transfer, destination_of
from ...engine.legality import needed_cards
from ...engine.moves import Move
from ...engine.supermove import explain_limit
from ...language.sentences import paragraph
from ...play.nudging import shown_nudge
from ...play.round import Status
from ...solver.efforts import Outlook
from ..contract import FRONTS
from ..screen import Screen
from ..settings import Options, values_of


class Mark(TypedDict):
    """A move, to be pointed at."""

    cards: list[str]
    pile: str


class HintShown(TypedDict):
    text: str
    outlook: Outlook
    aim: str | None
    mark: Mark | None


class NudgeShown(TypedDict):
    text: str
    marks: list[str]


class ClockShown(NamedTuple):
    elapsed: float
    running: bool
    limit: float | None


class Shown(TypedDict):
    version: int  # rises when the cards change
    treeVersion: int  # also rises when a line or a comment changes
    round: int  # rises with each deal
    game: str
    title: str  # here, so that its box is never shown empty before it arrives
    move: int  # the present move, as Moves knows it
    piles: dict[str, str]
    transfers: str  # the latest ones; the last has the number transferCount
    transferCount: int
    legal: dict[str, str]  # for each card that can move, its targets
    sendOff: dict[str, str]  # where a double-click sends each card
    natural: dict[str, str]  # where one click does, if that is on
    stuck: bool
    runLimit: str  # how many cards can move at once, and why
    needed: list[str]
    status: Status
    deal: int | None
    level: str | None
    moveCount: int
    played: int  # unlike moveCount, undos lower it
    hints: int
    clock: ClockShown
    canUndo: bool
    canRedo: bool
    canGoForward: bool
    isInTheStudy: bool  # only an opened study's own moves lead here, so a win is not the player's
    canFinish: bool
    canBringBack: bool  # nothing has been played since another game was replaced
    streak: int
    endedStreak: int  # the wins in a row that leaving the last deal has cost
    hasForked: bool  # the last move left another line behind
    lastMove: Mark | None
    afterSupermove: bool
    hint: HintShown | None
    nudge: NudgeShown | None  # until its aim is reached or given up
    knownLost: bool  # the coach has said so
    outlook: Outlook | Literal["searching"] | None
    loss: str | None
    drawing: Drawing | None
    leftLesson: str | None
    options: Options
    learner: str | None  # the name under which the journal was handed in
    hasJournal: bool
    hasFile: bool  # a journal or an autosave, either of which keeps what is written
    saveProblem: str | None
    filesAreBehind: bool  # a write has failed, and each command tries it again


def describe_screen(screen: Screen) -> Shown:
    play, session, travels, settings = screen.play, screen.session, screen.travels, screen.settings
    current = play.round
    position, history, is_playing = current.position, current.history, current.status == "playing"
    last, hint = history.last_turn, current.hint if is_playing else None
    nudge = shown_nudge(current.nudge, history)
    outlook, loss = screen.coaching.outlook if settings.show_outlook else (None, None)
    legal: dict[str, str] = {}
    for move in position.legal_moves() if is_playing else ():
        card = str(move.cards[0])
        legal[card] = legal.get(card, "") + move.target
    return {
        "version": travels.version,
        "treeVersion": travels.tree_version,
        "round": travels.round_number,
        "game": current.id,
        "title": history.tags.title,
        "move": history.node.serial,
        "piles": describe_piles(position),
        "transfers": " ".join(describe_transfer(*transfer) for transfer in travels.transfers),
        "transferCount": travels.transfer_count,
        "legal": legal,
        "sendOff": _targets(send_off_moves(position)) if is_playing else {},
        "natural": _targets(natural_moves(position)) if is_playing and settings.one_click else {},
        "stuck": is_playing and not legal,
        "runLimit": explain_limit(position),
        "needed": [str(card) for card in needed_cards(position)],
        "status": current.status,
        "deal": current.deal,
        "level": current.difficulty,
        "moveCount": current.move_count,
        "played": history.played,
        "hints": current.hints,
        "clock": ClockShown(current.clock.elapsed, current.clock.running, current.time_limit),
        "canUndo": current.can_undo,
        "canRedo": current.can_redo,
        "canGoForward": current.can_go_forward,
        "isInTheStudy": history.is_in_the_study,
        "canFinish": play.can_finish,
        "canBringBack": play is session and not current.move_count and bool(session.replaced),
        "streak": screen.results.tally.streak,
        "endedStreak": screen.results.tally.ended_streak,
        "hasForked": history.has_forked,
        "lastMove": describe_move(last.move) if last else None,
        "afterSupermove": last is not None and len(last.move.cards) > 1,
        "hint": _describe_hint(hint) if hint else None,
        "nudge": describe_nudge(nudge) if nudge else None,
        "knownLost": screen.coaching.is_known_lost,
        "outlook": outlook,
        "loss": loss,
        "drawing": screen.drawing,
        "leftLesson": _left_lesson(screen),
        "options": values_of(settings),
        "learner": screen.journal.last_read.name if screen.journal else None,
        "hasJournal": screen.journal is not None,
        "hasFile": screen.keeper.has_file,
        "saveProblem": paragraph(*screen.keeper.problems) or None,
        "filesAreBehind": screen.keeper.is_behind,
    }


def describe_fronts(screen: Screen) -> Json:
    """The play on the table and each cover over it, by their names, and which is in front."""
    shown = [
        next(FRONTS[kind] for kind in type(it).__mro__ if kind in FRONTS)
        for it in (screen.play, *screen.stack.covers)
    ]
    return {"front": shown[-1].name, **{it.name: it(screen.part, {}) for it in shown}}


def _targets(moves: Mapping[Card, Move]) -> dict[str, str]:
    return {str(card): move.target for card, move in moves.items()}


def describe_nudge(nudge: Nudge) -> NudgeShown:
    return {"text": nudge.text, "marks": list(map(str, nudge.marks))}


def _describe_hint(hint: Hint) -> HintShown:
    mark = describe_move(hint.move) if hint.move else None
    return {"text": hint.text, "outlook": hint.outlook, "aim": hint.aim, "mark": mark}


def describe_move(move: Move) -> Mark:
    return {"cards": [str(card) for card in move.cards], "pile": destination_of(move)}


def _left_lesson(screen: Screen) -> str | None:
    """The title of an unfinished lesson, until the game that took its place is played."""
    left = screen.tutor.left
    is_open = left and left.kind != "practice" and not left.is_finished
    is_offered = is_open and not screen.session.round.move_count
    return left.lesson.title if left and is_offered else None
