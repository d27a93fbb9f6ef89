"""The way to a step's goal: what to play next, and whether there still is a way."""

from collections.abc import Sequence
from copy import copy

from ...coach.analysis import Analysis, Option
from ...coach.coach import Coach, Hint
from ...coach.lines import Line
from ...coach.nudges import Nudge
from ...coach.words.moves import instruction
from ...coach.words.reasons import why
from ...engine.cards import label
from ...engine.moves import CELLS, Move
from ...engine.position import Position, Turn, successor_turns
from ...language.sentences import paragraph, say, say_count
from ...solver.efforts import Outlook
from ...solver.slices import Search, at_once
from ..step import Step, goal_of, is_to_read, moves_left, position_after, solution_of
from .clues import clues_in, fit, is_meant
from .faults import quietly, traps_of
from .judge import judge
from .options import OPTION_BUDGET, Prospect, judged_analysis, judged_option, prospect
from .routes import Route, find_route, own_route, rest_of_route, up_to_goal
from .verdicts import GoalRaised
from .words import fault_text, retry_text, verdict_text

# Positions to look at for a route.
ADVICE_BUDGET = 20_000
# First moves that are tried because they fit a teacher's hint better than the route's own.
MOST_RIVALS = 4


def coach_for(step: Step, coach: Coach) -> "StepCoach | PageCoach":
    return (PageCoach if is_to_read(step) else StepCoach)(step, coach)


class PageCoach(Coach):
    """A page to read has no goal to help with. Its position can be studied as a game's can."""

    def __init__(self, step: Step, coach: Coach) -> None:
        super().__init__(coach)
        self._step = step

    def after(self, turns: Sequence[Turn]) -> Coach:
        return self

    def hint(self, position: Position) -> Search[Hint]:
        text = say("This step has nothing to solve. Read it, and then go on.")
        return Hint(None, paragraph(self._step.hint, text), (yield from self.outlook(position)))

    def nudge(self, position: Position) -> Search[Nudge]:
        hint = yield from self.hint(position)
        return Nudge(hint.text, (), hint.outlook)


class StepCoach(Coach):
    def __init__(self, step: Step, coach: Coach) -> None:
        super().__init__(coach)
        self._step, self._goal, self._traps = step, goal_of(step), traps_of(step)
        # The route last advised, so that one piece of advice follows on from another.
        self._advised: list[tuple[Position, Line]] = [(step.position, ())]
        self._turns: Sequence[Turn] = ()
        self.coach = coach  # for the game's own outlook

    def after(self, turns: Sequence[Turn]) -> Coach:
        """For the position that these turns lead to, since a step counts its moves."""
        there = copy(self)
        there._turns = turns
        return there

    def hint(self, position: Position) -> Search[Hint]:
        """A move towards the step's goal, within the moves that are left."""
        step, turns = self._step, self._turns
        outlook = yield from self.coach.outlook(position)
        verdict = yield from judge(step, turns)
        if verdict.state == "done":
            return Hint(None, say("You have reached this step's goal."), outlook)
        if verdict.state == "failed":
            return Hint(None, paragraph(step.hint, verdict_text(verdict)), outlook)
        left = moves_left(step, turns)
        route = yield from self._route(position, left)
        if route.error:
            return Hint(None, fault_text(GoalRaised(route.error)), outlook)
        if not (line := route.line):
            text = paragraph(step.hint, _no_way(route, left), retry_text() if turns else None)
            return Hint(None, text, outlook)
        if position == step.position and step.hint:
            line, text = yield from self._after_hint(step.hint, line, left)
        else:
            text = paragraph(instruction(position, line[0].move), _purpose(position, line))
        self._advised[0] = position, line
        return Hint(line[0].move, text, outlook)

    def nudge(self, position: Position) -> Search[Nudge]:
        """A step has its own aim, so a nudge marks the card that the way to it begins with."""
        hint = yield from self.hint(position)
        if hint.move is None:
            return Nudge(hint.text, (), hint.outlook)
        card = hint.move.cards[0]
        text = say("One way to the goal begins with {card}.", card=label(card))
        return Nudge(text, (card,), hint.outlook)

    def outlook(self, position: Position) -> Search[Outlook]:
        """Whether the step's goal is reached, or can be within the moves that are left."""
        return self._outlook(self._turns)

    def analyze(self, position: Position) -> Search[Analysis]:
        """Once the step is done, there is only the game to judge."""
        turns = self._turns
        if (yield from judge(self._step, turns)).state == "done":
            return (yield from super().analyze(position))
        analysis = yield from quietly(super().analyze(position))
        found: list[Prospect] = []
        for option in analysis.options:
            yield judged_analysis(position, analysis, found)
            found.append((yield from prospect(self._step, turns, option, OPTION_BUDGET)))
        return judged_analysis(position, analysis, found)

    def analyze_further(self, position: Position, analysis: Analysis) -> Search[Analysis]:
        is_for_the_game = not analysis._step_headline
        return super().analyze_further(position, analysis) if is_for_the_game else at_once(analysis)

    def explain(self, position: Position, move: Move | str) -> Search[Option]:
        for_the_game = super().explain(position, move)
        if (yield from judge(self._step, self._turns)).state == "done":
            return (yield from for_the_game)
        option = yield from quietly(for_the_game)
        found = yield from prospect(self._step, self._turns, option, ADVICE_BUDGET)
        return judged_option(position, option, found)

    def whole_route(self) -> Search[Route]:
        """From the step's start."""
        return self._route(self._step.position, moves_left(self._step, ()))

    def is_sure(self, hint: Hint) -> bool:
        return hint.move is not None

    def rewound(self, moves: int) -> str:
        if not moves:
            return say("Nothing was undone, because the step's goal can still be reached.")
        return say_count(
            "Went back {count} move, to the last position where the step's goal can still be "
            "reached.",
            "Went back {count} moves, to the last position where the step's goal can still be "
            "reached.",
            moves,
        )

    def _outlook(self, turns: Sequence[Turn]) -> Search[Outlook]:
        step = self._step
        state = (yield from judge(step, turns)).state
        if state != "trying":
            return "winnable" if state == "done" else "unwinnable"
        return (
            yield from self._route(position_after(step, turns), moves_left(step, turns))
        ).outlook

    def _after_hint(self, hint: str, line: Line, left: int | None) -> Search[tuple[Line, str]]:
        """The route that suits the step's own hint best, and the hint with its first move."""
        position = self._step.position
        if solution_of(self._step)[: len(line)] == line:
            return line, paragraph(hint, instruction(position, line[0].move))
        clues = clues_in(hint)

        def merit(turn: Turn) -> tuple[int, bool]:
            return fit(clues, position, turn.move), turn.move.target not in CELLS

        by_merit = sorted(successor_turns(position), key=merit, reverse=True)
        rivals = [turn for turn in by_merit if merit(turn)[0] and merit(turn) > merit(line[0])]
        for turn in rivals[:MOST_RIVALS]:
            if rival := (yield from self._route_through(turn, line, left)):
                line = rival
                break
        order = instruction(position, line[0].move)
        if not is_meant(clues, position, line[0].move):
            order = say("One way to start: {instruction}", instruction=order)
        return line, paragraph(hint, order)

    def _route_through(self, first: Turn, other: Line, left: int | None) -> Search[Line]:
        """A route that starts with this turn, unless it loses a game that the other route keeps."""
        line = yield from up_to_goal((first,), self._goal, self._traps)
        if not line and left != 1 and first.position.key not in self._traps:
            rest = (yield from self._route(first.position, left and left - 1)).line
            line = rest and (first, *rest)
        if not line or (yield from self.coach.outlook(line[-1].position)) == "winnable":
            return line
        return () if (yield from self.coach.outlook(other[-1].position)) == "winnable" else line

    def _route(self, position: Position, left: int | None) -> Search[Route]:
        goal = self._goal
        if line := (yield from self._known_route(position, left)):
            return Route(line)
        finding = yield from self.coach.find(position)
        on_the_way_to_a_win = yield from up_to_goal(finding.line[:left], goal, self._traps)
        if goal.needs_a_win and (on_the_way_to_a_win or finding.outlook == "unwinnable"):
            return Route(on_the_way_to_a_win, is_impossible=not on_the_way_to_a_win)
        budget = ADVICE_BUDGET // 10 if on_the_way_to_a_win else ADVICE_BUDGET
        route = yield from find_route(position, goal, left, budget, self._traps)
        # A shortcut to the goal must not throw away a game that can be won.
        if on_the_way_to_a_win and not (
            0 < len(route.line) < len(on_the_way_to_a_win)
            and (yield from self.coach.outlook(route.line[-1].position)) == "winnable"
        ):
            return Route(on_the_way_to_a_win)
        return route

    def _known_route(self, position: Position, left: int | None) -> Search[Line]:
        """The rest of the step's own solution, or of the last advice, if the position is on it."""
        own = yield from own_route(self._step, position, left)
        advised = yield from rest_of_route(*self._advised[0], position, self._goal, left)
        return min(filter(None, (own, advised)), key=len, default=())


def _purpose(position: Position, line: Line) -> str:
    if len(line) == 1:
        return say("That reaches the goal.")
    return why(position, line) or say_count(
        "The goal is then {count} move away.", "The goal is then {count} moves away.", len(line) - 1
    )


def _no_way(route: Route, left: int | None) -> str:
    if left is None:
        if route.is_impossible:
            return say("There is no way to the goal from here.")
        return say("The search found no way to the goal from here.")
    if route.is_impossible:
        return say_count(
            "There is no way to the goal from here with {count} move left.",
            "There is no way to the goal from here with {count} moves left.",
            left,
        )
    return say_count(
        "The search found no way to the goal from here with {count} move left.",
        "The search found no way to the goal from here with {count} moves left.",
        left,
    )
