"""The answers to "what if?", and how they show themselves."""

from dataclasses import dataclass, field
from itertools import count
from typing import Any

from ..base.values import hiding_private_fields
from ..engine.moves import Move
from ..engine.position import Position
from ..language.catalogues import ENGLISH, translated
from ..language.sentences import paragraph, say
from ..pictures.markup import Markup, cell_output, h
from ..solver.efforts import Outlook
from .stages import Part, Stage
from .words.hints import WON, lost_text
from .words.moves import moves_counted
from .words.options import NO_PROOF, tally_text

ORDER = ("winnable", "unknown", "unwinnable")
# More arrows than this would hide the cards.
MOST_ARROWS = 4

_SIGNS = {"winnable": "✓", "unknown": "?", "unwinnable": "✗"}


@hiding_private_fields
@dataclass(frozen=True, slots=True)
class Option:
    """A move, whether the game can be won after it, and why.

    `line` has the moves after this one: the shortest win found, or in a lost game a natural try
    that runs into the obstacle. It is empty if the outlook is unknown. In a lesson's step, both
    speak of the step's goal in place of the win.
    """

    move: Move
    outlook: Outlook
    text: str
    line: tuple[Move, ...] = field(default=(), repr=False)
    _is_by_goal: bool = field(default=False, repr=False, compare=False)

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return cell_output("p", self.text)


@hiding_private_fields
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
    # In a lesson's step, the analysis is by the step's goal, and has a headline of its own.
    _step_headline: str = field(default="", repr=False, compare=False)
    _parts: tuple[Part, ...] = field(default=(), repr=False, compare=False)
    _language: str = field(default=ENGLISH, repr=False, compare=False)

    def __str__(self) -> str:
        options = [f"{_SIGNS[it.outlook]} {it.move}: {it.text}" for it in self.options]
        summary, the_plan, parts = self._own_words()
        lines, numbers = [summary, *options, *[the_plan] * bool(parts)], count(1)
        for heading, stages in parts:
            lines += [heading] * bool(heading)
            lines += [f"{'  ' * bool(heading)}{next(numbers)}. {stage}" for stage in stages]
        return "\n".join(lines)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str:
        rows = (
            (_SIGNS[it.outlook], " ", h("code", str(it.move)), " ", it.text) for it in self.options
        )
        items = (h("li", row, style="margin-bottom:4px") for row in rows)
        options = h("ul", items, style="list-style:none;padding-left:0")
        summary, the_plan, aims = self._own_words()
        plan = [h("p", the_plan), *(_part_html(*aim) for aim in aims)] if aims else None
        parts = Markup(_picture(self)), h("p", summary), options, plan
        return cell_output("div", parts, style="max-width:720px")

    def _own_words(self) -> tuple[str, str, list[tuple[str, list[str]]]]:
        parts = [(it.heading, list(map(_stage_line, it.stages))) for it in self._parts]
        return translated((headline(self), say("The plan:"), parts), self._language)


def plan_parts(analysis: Analysis) -> tuple[Part, ...]:
    """The stages of its plan, under the main aims that they serve."""
    return analysis._parts


def headline(analysis: Analysis) -> str:
    """The analysis in a sentence or two."""
    if text := analysis._step_headline:
        return text
    if analysis._position.is_won:
        return WON
    if analysis.outlook == "unwinnable":
        return lost_text(analysis._obstacle)
    wins, unknown, lost = (
        sum(option.outlook == outlook for option in analysis.options) for outlook in ORDER
    )
    return paragraph(tally_text(wins, unknown, lost), NO_PROOF if wins else None)


def _picture(analysis: Analysis) -> str:
    wins, _, lost = ([it.move for it in analysis.options if it.outlook == kind] for kind in ORDER)
    arrows = wins if len(wins) <= MOST_ARROWS else wins[:1]
    marks = [move.cards[0] for move in lost] if wins else []
    if analysis._step_headline:
        each_arrow = say("Each arrow leads to the goal.")
        each_mark = say("Each marked card has a move that fails the step.")
        one_arrow = say("The arrow leads to the goal.")
    else:
        each_arrow = say("Each arrow keeps the win.")
        each_mark = say("Each marked card has a move that loses.")
        one_arrow = say("The arrow is the hint.")
    key = each_arrow if arrows == wins else one_arrow
    caption = paragraph(key if arrows else "", each_mark if marks else "")
    caption = translated(caption, analysis._language)
    return analysis._position.picture(arrows=arrows, marks=marks, caption=caption or None).svg


def _part_html(heading: str, stages: list[str]) -> Markup:
    listed = h("ol", (h("li", stage) for stage in stages))
    return h("details", h("summary", h("b", heading)), listed) if heading else listed


def _stage_line(stage: Stage) -> str:
    return say("{aim} ({moves})", aim=stage.text, moves=moves_counted(len(stage.moves)))
