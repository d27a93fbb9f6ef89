"""The coach of one game: its outlook, hints and nudges, and what any move would lead to."""

from collections import deque
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from ..engine.cards import Card
from ..engine.moves import Move
from ..engine.position import Position, Turn, checked_move, successor_turns, take_turn
from ..language.sentences import paragraph, say, say_count
from ..pictures.markup import cell_output, h
from ..solver.efforts import Outlook
from ..solver.slices import Search
from .analysis import Analysis, Option
from .guesses import best_guess
from .knowledge.knowledge import Knowledge
from .knowledge.memory import Finding
from .losses.facts import cards_in
from .nudges import Nudge, Pursuit, move_towards, nudge_along
from .options import Analyst, explain
from .words.aims import aim_text
from .words.hints import GO_BACK, LOST, SEARCHING, UNKNOWN, WON, guess_text, hint_text
from .words.losses import obstacle_text

# A search that needs more positions than this is slow enough to say so.
PROMPT_BUDGET = 3000


@dataclass(frozen=True, slots=True)
class Hint:
    """A move to make (None if there is none), why, and whether the game can be won.

    `aim` is what the present stage of the plan is for, or None if there is no plan.
    """

    move: Move | None
    text: str
    outlook: Outlook
    aim: str | None = None

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return cell_output("p", self.aim and [h("b", f"{self.aim}."), " "], self.text)


class Coach:
    """Keeps to one plan from hint to hint. Several threads may call it at once."""

    def __init__(self, colleague: "Coach | None" = None) -> None:
        """It shares all that a colleague has found, and will find."""
        self._knowledge: Knowledge = colleague._knowledge if colleague else Knowledge()
        self._guessed_from: deque[Hashable] = (
            colleague._guessed_from if colleague else deque(maxlen=200)
        )

    def hint(self, position: Position) -> Search[Hint]:
        """Its news, if the search is slow, is a Hint with what is known so far."""
        if position.is_won:
            return Hint(None, WON, "winnable")
        found = yield from self._knowledge.find(position, PROMPT_BUDGET)
        if found.outlook == "unknown":
            yield self._guess(position, "unknown", SEARCHING)
            found = yield from self.find(position)
        if found.line:
            aim = found.aims[0]
            text = hint_text(position, found.line, aim.named)
            return Hint(found.line[0].move, text, "winnable", aim_text(aim, position))
        if position.key not in self._guessed_from.copy():
            self._guessed_from.append(position.key)
        if found.outlook == "unknown":
            return self._guess(position, "unknown", UNKNOWN)
        yield Hint(None, LOST, "unwinnable")
        verdict = paragraph(LOST, (yield from self.loss(position)))
        return self._guess(position, "unwinnable", verdict)

    def nudge(self, position: Position) -> Search[Nudge]:
        """Its news, if the search is slow, is a Nudge with what is known so far."""
        if position.is_won:
            return Nudge(WON, (), "winnable")
        found = yield from self._knowledge.find(position, PROMPT_BUDGET)
        if found.outlook == "unknown":
            yield Nudge(SEARCHING, (), "unknown")
            found = yield from self.find(position)
        if found.line:
            return nudge_along(found)
        if found.outlook == "unknown":
            return Nudge(UNKNOWN, (), "unknown")
        yield Nudge(LOST, (), "unwinnable")
        obstacle = (yield from self._knowledge.loss(position)).obstacle
        text = paragraph(LOST, obstacle_text(obstacle), GO_BACK)
        return Nudge(text, cards_in(obstacle), "unwinnable")

    def move_towards(self, pursuit: Pursuit, position: Position) -> Search[Move | None]:
        """The next move to an earlier nudge's aim, if a way there is found that keeps the win."""
        return move_towards(self._knowledge, pursuit, position)

    def learn_line(self, position: Position, line: Sequence[Turn]) -> None:
        """How the game went on from here. If that leads to a known win, an analysis counts it."""
        self._knowledge.short_wins().keep(position, line)

    def analyze(self, position: Position) -> Search[Analysis]:
        """Its news is the Analysis so far, in which options not yet judged are unknown."""
        return Analyst(self._knowledge, position, self._guessed_turn).first_look()

    def analyze_further(self, position: Position, analysis: Analysis) -> Search[Analysis]:
        """Give each unknown option all the search that a hint gets, and look for shorter wins."""
        return Analyst(self._knowledge, position, self._guessed_turn).further(analysis)

    def explain(self, position: Position, move: Move | str) -> Search[Option]:
        """An illegal move is refused at once. The news is the Option so far."""
        return explain(self._knowledge, position, take_turn(position, checked_move(position, move)))

    def loss(self, position: Position) -> Search[str | None]:
        """Why the position is lost, without the verdict itself. None unless that is proven."""
        if (yield from self.outlook(position)) != "unwinnable":
            return None
        return obstacle_text((yield from self._knowledge.loss(position)).obstacle)

    def culprits(self, position: Position, move: Move) -> tuple[Card, ...]:
        """The cards that the explanation of a losing option was about."""
        return self._knowledge.culprits.get(position.after(move)) or ()

    def outlook(self, position: Position) -> Search[Outlook]:
        return self._knowledge.outlook(position)

    def find(self, position: Position) -> Search[Finding]:
        """The outlook and the plan, searched for only if they are not yet known."""
        return self._knowledge.find(position)

    def is_sure(self, hint: Hint) -> bool:
        """Whether the hint has a move that is proven to lead there, and not a guess."""
        return hint.move is not None and hint.outlook == "winnable"

    def rewound(self, moves: int) -> str:
        """What a rewind of so many moves has done."""
        if not moves:
            return say("Nothing was undone, because the game can still be won.")
        return say_count(
            "Went back {count} move, to the last position where the game can still be won.",
            "Went back {count} moves, to the last position where the game can still be won.",
            moves,
        )

    def _guess(self, position: Position, outlook: Outlook, verdict: str) -> Hint:
        if not (turn := self._guessed_turn(position)):
            return Hint(None, paragraph(verdict, GO_BACK), outlook)
        return Hint(turn.move, paragraph(verdict, guess_text(position, turn, outlook)), outlook)

    def _guessed_turn(self, position: Position) -> Turn | None:
        turns = successor_turns(position)
        hopeful = [turn for turn in turns if self._knowledge.known(turn.position) != "unwinnable"]
        return best_guess(hopeful or turns, set(self._guessed_from.copy())) if turns else None
