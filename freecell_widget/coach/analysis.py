"""What if? Every move of a position, judged."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from html import escape
from typing import Any

from ..engine.moves import Move
from ..engine.position import Position, Turn, successor_turns
from ..engine.values import pickled_by_name
from ..engine.words import counted, listed
from ..solver.plan import Outlook
from ..solver.slices import Search
from .hints import LOST, WON
from .knowledge import Knowledge
from .lines import Line, played, retraced, way_back
from .losses import MAX_POSITIONS, blame
from .phrases import making
from .reasons import price, reason
from .stages import Stage, stages_of

# The positions that each option's search may look at, round by round, and all of them together.
ROUNDS = (400, 4000, 16_000)
SEARCH_BUDGET = 20_000
# The positions that the explanations of all lost options may look at together.
OBSTACLE_BUDGET = 8000

_ORDER = ("winnable", "unknown", "unwinnable")
_SIGNS = {"winnable": "✓", "unknown": "?", "unwinnable": "✗"}


@pickled_by_name()
@dataclass(frozen=True, slots=True)
class Option:
    """A move, whether the game can be won after it, and why.

    `line` has the moves after this one: a whole win, or in a lost game a natural try that
    runs into the obstacle. It is empty if the outlook is unknown.
    """

    move: Move
    outlook: Outlook
    text: str
    line: tuple[Move, ...] = field(default=(), repr=False)

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return f'<p class="mathjax_ignore tex2jax_ignore">{escape(self.text)}</p>'


@pickled_by_name()
@dataclass(frozen=True, slots=True)
class Analysis:
    """A position's outlook, an Option for each distinct move, and the plan that hints follow.

    The hint's move comes first, then the other winnable options, the unknown and the lost.
    """

    outlook: Outlook
    options: tuple[Option, ...]
    plan: tuple[Stage, ...]
    _position: Position = field(repr=False)

    def __str__(self) -> str:
        options = [f"{_SIGNS[it.outlook]} {it.move}: {it.text}" for it in self.options]
        stages = [f"{number}. {_stage_line(stage)}" for number, stage in enumerate(self.plan, 1)]
        return "\n".join([headline(self), *options, *(["The plan:", *stages] if stages else [])])

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str:
        options = "".join(
            f"<li>{_SIGNS[it.outlook]} <code>{it.move}</code> {escape(it.text)}</li>"
            for it in self.options
        )
        stages = "".join(f"<li>{escape(_stage_line(stage))}</li>" for stage in self.plan)
        return (
            '<div class="mathjax_ignore tex2jax_ignore" style="max-width:720px">'
            f"{self._position._repr_html_()}<p>{escape(headline(self))}</p>"
            f'<ul style="list-style:none;padding-left:0">{options}</ul>'
            f"{f'<p>The plan:</p><ol>{stages}</ol>' if stages else ''}</div>"
        )


def headline(analysis: Analysis) -> str:
    """The analysis in a sentence or two."""
    if analysis._position.is_won:
        return WON
    if analysis.outlook == "unwinnable":
        return LOST
    wins, unknown, lost = (
        sum(option.outlook == outlook for option in analysis.options) for outlook in _ORDER
    )
    if wins == len(analysis.options):
        return "This game can be won, and every move keeps the win."
    counts = [
        f"{count} {one if count == 1 else several}"
        for count, one, several in (
            (wins, "keeps the win", "keep the win"),
            (lost, "loses", "lose"),
            (unknown, "is not known", "are not known"),
        )
        if count
    ]
    verdict = "This game can be won" if wins else "It is not known whether this game can be won"
    return f"{verdict}. Of {counted(len(analysis.options), 'move')}, {listed(counts)}."


def analyze(
    knowledge: Knowledge, position: Position, guess: Callable[[Position], Turn | None]
) -> Search[Analysis]:
    """`guess` gives the move that a hint would offer if there is no plan."""
    turns = successor_turns(position)
    options = {turn.move: _unknown(position, turn, "is not yet judged") for turn in turns}

    def so_far() -> Analysis:
        plan = knowledge.plans.recall(position)
        first = plan.line[0] if plan else guess(position)
        ordered = sorted(
            options.values(),
            key=lambda it: (_ORDER.index(it.outlook), not first or it.move != first.move),
        )
        stages = stages_of(position, plan.line, plan.aims) if plan else ()
        return Analysis(knowledge.known(position), tuple(ordered), stages, position)

    def judge(turn: Turn, budget: int) -> Search[None]:
        outlook = yield from knowledge.outlook(turn.position, budget)
        if outlook == "unwinnable":
            options[turn.move] = _lost(knowledge, position, turn)
        elif (win := _known_win(knowledge, position, turn)) is not None:
            options[turn.move] = _winnable(position, turn, win)
            if position not in knowledge.plans:
                rest = (yield from knowledge.study(turn.position)).line
                knowledge.plans.keep(position, (turn, *rest))
                options[turn.move] = _winnable(position, turn, rest)

    if (yield from knowledge.outlook(position, ROUNDS[0])) == "unknown":
        yield so_far()
    else:
        yield from knowledge.study(position)
    last = knowledge.prover.searched + SEARCH_BUDGET
    for budget in ROUNDS:
        for turn in (turn for turn in turns if options[turn.move].outlook == "unknown"):
            yield from judge(turn, min(budget, last - knowledge.prover.searched))
            yield so_far() if budget > ROUNDS[0] else None
        yield so_far()
    if turns and all(option.outlook == "unwinnable" for option in options.values()):
        knowledge.prover.take_as_lost(position)
    # Only now may a hard position take long, as the hint for it would.
    yield from knowledge.study(position)
    for turn in turns:
        if options[turn.move].outlook == "unknown":
            options[turn.move] = _unknown(position, turn, "may win or lose: the search ran out")
            yield from judge(turn, 0)
    lost = [turn for turn in turns if options[turn.move].outlook == "unwinnable"]
    for turn in lost:
        yield so_far()
        budget = OBSTACLE_BUDGET // len(lost)
        options[turn.move] = yield from _explained(knowledge, position, turn, budget)
    return so_far()


def explain(knowledge: Knowledge, position: Position, turn: Turn) -> Search[Option]:
    """One move, with all the search that a hint would get."""
    if (yield from knowledge.outlook(turn.position, ROUNDS[1])) == "unknown":
        yield _unknown(position, turn, "is not yet judged")
    # The plan from here comes first, so that asking about a move does not change the hints.
    if (yield from knowledge.outlook(position, ROUNDS[1])) != "unknown":
        yield from knowledge.study(position)
    finding = yield from knowledge.study(turn.position)
    if finding.outlook == "unwinnable":
        yield _lost(knowledge, position, turn)
        yield from knowledge.study(position)
        return (yield from _explained(knowledge, position, turn, MAX_POSITIONS))
    if (win := _known_win(knowledge, position, turn)) is not None:
        return _winnable(position, turn, win)
    return _unknown(position, turn, "may win or lose: the search ran out")


def _known_win(knowledge: Knowledge, position: Position, turn: Turn) -> Line | None:
    """A win after the turn that needs no more search."""
    after = turn.position
    if plan := knowledge.plans.recall(after):
        return plan.line
    if knowledge.prover.known(after) == "winnable":
        return played(after, knowledge.prover.any_win(after))
    if (plan := knowledge.plans.recall(position)) and (back := way_back(position, after)):
        return (back, *retraced(position, plan.line, back.position))
    return None


def _winnable(position: Position, turn: Turn, win: Sequence[Turn]) -> Option:
    if turn.position.is_won:
        return Option(turn.move, "winnable", f"{making(position, turn.move)} wins the game.")
    if win[0].position.key == position.key:
        why = "You can take it back on the next move."
    else:
        why = f"{reason(position, (turn, *win))} {price(position, turn)}".strip()
    text = f"{making(position, turn.move)} keeps the win. {why}".strip()
    return Option(turn.move, "winnable", text, tuple(step.move for step in win))


def _unknown(position: Position, turn: Turn, words: str) -> Option:
    return Option(turn.move, "unknown", f"{making(position, turn.move)} {words}.")


def _lost(knowledge: Knowledge, position: Position, turn: Turn) -> Option:
    verdict = {
        "winnable": "loses the game",
        "unwinnable": "cannot save the game",
        "unknown": "leaves no way to win",
    }[knowledge.known(position)]
    return Option(turn.move, "unwinnable", f"{making(position, turn.move)} {verdict}.")


def _explained(knowledge: Knowledge, position: Position, turn: Turn, budget: int) -> Search[Option]:
    loss = yield from knowledge.obstacle(turn.position, budget)
    plan = knowledge.plans.recall(position)
    why = blame(position, turn, loss, plan.line) if plan else loss.text
    return Option(
        turn.move, "unwinnable", f"{_lost(knowledge, position, turn).text} {why}", loss.line
    )


def _stage_line(stage: Stage) -> str:
    return f"{stage.text} ({counted(len(stage.moves), 'move')})"
