"""The answers to "what if?", and how they show themselves."""

from dataclasses import dataclass, field
from html import escape
from typing import Any

from ..engine.moves import Move
from ..engine.position import Position
from ..engine.values import pickled_by_name
from ..engine.words import counted, listed
from ..solver.efforts import Outlook
from .hints import LOST, WON
from .stages import Stage

ORDER = ("winnable", "unknown", "unwinnable")
# More arrows than this would hide the cards.
MOST_ARROWS = 4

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
    _obstacle: str = field(default="", repr=False)

    def __str__(self) -> str:
        options = [f"{_SIGNS[it.outlook]} {it.move}: {it.text}" for it in self.options]
        stages = [f"{number}. {_stage_line(stage)}" for number, stage in enumerate(self.plan, 1)]
        return "\n".join([headline(self), *options, *(["The plan:", *stages] if stages else [])])

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str:
        options = "".join(
            f'<li style="margin-bottom:4px">{_SIGNS[it.outlook]} <code>{it.move}</code> '
            f"{escape(it.text)}</li>"
            for it in self.options
        )
        stages = "".join(f"<li>{escape(_stage_line(stage))}</li>" for stage in self.plan)
        return (
            '<div class="mathjax_ignore tex2jax_ignore" style="max-width:720px">'
            f"{_picture(self)}<p>{escape(headline(self))}</p>"
            f'<ul style="list-style:none;padding-left:0">{options}</ul>'
            f"{f'<p>The plan:</p><ol>{stages}</ol>' if stages else ''}</div>"
        )


def headline(analysis: Analysis) -> str:
    """The analysis in a sentence or two."""
    if analysis._position.is_won:
        return WON
    if analysis.outlook == "unwinnable":
        return f"{LOST} {analysis._obstacle}".strip()
    wins, unknown, lost = (
        sum(option.outlook == outlook for option in analysis.options) for outlook in ORDER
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


def _picture(analysis: Analysis) -> str:
    wins, _, lost = ([it.move for it in analysis.options if it.outlook == kind] for kind in ORDER)
    arrows = wins if len(wins) <= MOST_ARROWS else wins[:1]
    marks = [move.cards[0] for move in lost] if wins else []
    key = []
    if arrows:
        key.append("Each arrow keeps the win." if arrows == wins else "The arrow is the hint.")
    if marks:
        key.append("Each marked card has a move that loses.")
    return analysis._position.picture(arrows=arrows, marks=marks, caption=" ".join(key) or None).svg


def _stage_line(stage: Stage) -> str:
    return f"{stage.text} ({counted(len(stage.moves), 'move')})"
