"""What if? The searches that judge a position's moves."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace

from ..engine.position import Position, Turn, successor_turns
from ..language.sentences import paragraph
from ..solver.efforts import DEFAULT_BUDGET, Outlook
from ..solver.slices import Search
from .analysis import ORDER, Analysis, Option
from .guesses import promise
from .knowledge.knowledge import Knowledge
from .lines import Line, adapted, played, retraced, way_back
from .losses.blame import Blame, blame, culprits
from .losses.explain import MAX_POSITIONS
from .losses.facts import Searched
from .reasons.reading import reasons_and_price
from .stages import Part, parts_of
from .words.losses import loss_text, obstacle_text
from .words.options import keeps_text, length_text, loses_text, unknown_text, wins_text

# The positions that each option's search may look at, round by round, and all of them together.
ROUNDS = (400, 5500, 16_000)
SEARCH_BUDGET = 36_000
# The same for an analysis that goes on, and how many positions its searches may hold at once.
FURTHER_ROUNDS = (64_000, DEFAULT_BUDGET)
MOST_HELD = 600_000
# The positions that the explanations of all lost options may look at together.
OBSTACLE_BUDGET = 8000
# A quick search whose win is this much longer than another option's has most often gone astray.
FAR_BEHIND = 4


class Analyst:
    """`guess` gives the move that a hint would offer if there is no plan."""

    def __init__(
        self, knowledge: Knowledge, position: Position, guess: Callable[[Position], Turn | None]
    ) -> None:
        self._knowledge, self._position, self._guess = knowledge, position, guess
        self._turns = successor_turns(position)
        self._options = {turn.move: _unknown(position, turn) for turn in self._turns}
        self._wins = knowledge.short_wins()
        self._parts: tuple[Part, ...] = ()

    def first_look(self) -> Search[Analysis]:
        knowledge, position = self._knowledge, self._position
        if (yield from knowledge.find(position, ROUNDS[1])).outlook == "unknown":
            yield self._so_far()
        last = knowledge.prover.searched + SEARCH_BUDGET
        for budget in ROUNDS:
            for turn in self._having("unknown"):
                yield from self._judge(turn, min(budget, last - knowledge.prover.searched))
                yield self._so_far() if budget > ROUNDS[0] else None
            yield self._so_far()
        self._add_up()
        # Only now may a hard position take as long as its hint would.
        yield from knowledge.find(position)
        return (yield from self._concluded("quick"))

    def further(self, analysis: Analysis) -> Search[Analysis]:
        self._options.update((it.move, it) for it in analysis.options if it.outlook != "unknown")
        if not self._having("unknown") and not self._having("winnable"):
            return analysis
        yield self._so_far()
        # This is soon done, while an unknown option may take minutes.
        yield from self._shorten("fair")
        for budget in FURTHER_ROUNDS:
            yield from self._take_turns(budget)
        self._add_up()
        return (yield from self._concluded("deep"))

    def _shorten(self, effort: str) -> Search[None]:
        """The most promising first. Its win often serves for the others too."""
        wins, position = self._wins, self._position
        winning = self._having("winnable")
        for turn in winning:
            wins.keep(position, played(position, [turn.move, *self._options[turn.move].line]))
        for turn in sorted(winning, key=lambda it: wins.length(it.position) or 0):
            yield from wins.search(turn.position, effort)
            wins.keep(position, [turn])
            if effort == "deep":
                yield from self._show_shortest()
        yield from self._show_shortest()
        if effort == "quick":
            best = wins.length(position) or 0
            for turn in winning:
                if (wins.length(turn.position) or 0) >= best + FAR_BEHIND:
                    yield from wins.search(turn.position, "fair")
            yield from self._show_shortest()

    def _show_shortest(self) -> Search[None]:
        wins, position, before = self._wins, self._position, dict(self._options)
        for turn in self._having("winnable"):
            yield None
            wins.carry_over(position, turn)
        wins.look_ahead(position)
        for turn in self._having("winnable"):
            yield None
            if (wins.length(turn.position) or 0) < len(self._options[turn.move].line):
                self._put(_winnable(position, turn, wins.win(turn.position)))
        if self._options != before:
            yield self._so_far()

    def _take_turns(self, budget: int) -> Search[None]:
        """Nothing foretells how hard an option is. If they take turns, the easiest ends first."""
        waiting = deque(
            (turn, self._knowledge.outlook(turn.position, budget))
            for turn in sorted(self._having("unknown"), key=promise, reverse=True)
        )
        while waiting:
            turn, search = waiting.popleft()
            if self._options[turn.move].outlook != "unknown":
                continue
            try:
                yield next(search)
            except StopIteration:
                yield from self._take_stock()
            else:
                waiting.insert(MOST_HELD // budget - 1, (turn, search))

    def _take_stock(self) -> Search[None]:
        """One option's win often serves for others, and `explain` may have settled one."""
        for turn in sorted(self._having("unknown"), key=self._is_unsettled):
            yield from self._judge(turn, 0)
            if turn in self._having("unwinnable"):
                yield from self._explain(turn)
            if turn not in self._having("unknown"):
                yield self._so_far()

    def _concluded(self, effort: str) -> Search[Analysis]:
        for turn in self._having("unknown"):
            yield from self._judge(turn, 0, is_final=True)
        for turn in self._having("unwinnable"):
            yield self._so_far()
            yield from self._explain(turn)
        yield from self._shorten(effort)
        if self._knowledge.known(self._position) != "unwinnable":
            return self._so_far()
        yield self._so_far()
        loss = yield from self._knowledge.loss(self._position)
        return self._so_far(obstacle_text(loss.obstacle))

    def _add_up(self) -> None:
        if self._turns and self._having("unwinnable") == self._turns:
            self._knowledge.prover.take_as_lost(self._position)

    def _judge(self, turn: Turn, budget: int, is_final: bool = False) -> Search[None]:
        self._put((yield from _judged(self._knowledge, self._position, turn, budget, is_final)))

    def _put(self, option: Option) -> None:
        if option.outlook == "winnable" and option.line:
            option = replace(option, text=paragraph(option.text, length_text(len(option.line) + 1)))
        self._options[option.move] = option

    def _explain(self, turn: Turn) -> Search[None]:
        budget = OBSTACLE_BUDGET // len(self._having("unwinnable"))
        option = yield from _explained(self._knowledge, self._position, turn, budget)
        self._options[turn.move] = option

    def _is_unsettled(self, turn: Turn) -> bool:
        return self._knowledge.known(turn.position) == "unknown"

    def _having(self, outlook: Outlook) -> list[Turn]:
        return [turn for turn in self._turns if self._options[turn.move].outlook == outlook]

    def _so_far(self, obstacle: str = "") -> Analysis:
        knowledge, position = self._knowledge, self._position
        plan = knowledge.plans.recall(position)
        first = plan.line[0] if plan else self._guess(position)
        ordered = sorted(
            self._options.values(),
            key=lambda it: (ORDER.index(it.outlook), not first or it.move != first.move),
        )
        if plan and not self._parts:
            self._parts = parts_of(position, plan.line, plan.aims)
        stages = tuple(stage for part in self._parts for stage in part.stages)
        outlook = knowledge.known(position)
        return Analysis(outlook, tuple(ordered), stages, position, obstacle, _parts=self._parts)


def explain(knowledge: Knowledge, position: Position, turn: Turn) -> Search[Option]:
    """One move, with all the search that a hint would get."""
    # The plan from here comes first, so that asking about a move does not change the hints.
    yield from knowledge.find(position, ROUNDS[1])
    if (yield from knowledge.find(turn.position, ROUNDS[1])).outlook == "unknown":
        option = yield from _judged(knowledge, position, turn, 0)
        if option.outlook == "winnable":
            return option
        yield option
        yield from knowledge.find(turn.position)
    option = yield from _judged(knowledge, position, turn, 0, is_final=True)
    if option.outlook != "unwinnable":
        return option
    yield option
    yield from knowledge.find(position)
    return (yield from _explained(knowledge, position, turn, MAX_POSITIONS))


def _judged(
    knowledge: Knowledge, position: Position, turn: Turn, budget: int, is_final: bool = False
) -> Search[Option]:
    win = yield from _win_after(knowledge, position, turn, budget)
    if win is None:
        if knowledge.known(turn.position) == "unwinnable":
            verdict = loses_text(position, turn.move, knowledge.known(position))
            return Option(turn.move, "unwinnable", verdict)
        return _unknown(position, turn, is_final)
    if position not in knowledge.plans:
        # The move has settled a position that its own search could not.
        line = (turn, *((yield from knowledge.find(turn.position)).line or win))
        knowledge.plans.keep(position, line)
        win = line[1:]
    knowledge.option_wins(position)[turn.move] = (turn, *win)
    wins = knowledge.short_wins()
    wins.keep(position, (turn, *win))
    return _winnable(position, turn, wins.win(turn.position))


def _win_after(
    knowledge: Knowledge, position: Position, turn: Turn, budget: int
) -> Search[Line | None]:
    """Most moves fit into the plan, or into another option's win, which spares a search."""
    after, plan = turn.position, knowledge.plans.recall(position)
    if own := knowledge.plans.recall(after):
        return own.line
    if win := knowledge.short_wins().win(after):
        return win
    if plan and (win := adapted(position, plan.line, after)):
        return win
    # A quick search goes first, as a line that was made for the move shows its point better.
    if (yield from knowledge.prover.outlook(after, min(budget, ROUNDS[0]))) == "unknown":
        for other in tuple(knowledge.option_wins(position).values()):
            yield None
            if win := other[1:] if other[0] == turn else adapted(position, other, after):
                return win
    if (yield from knowledge.prover.outlook(after, budget)) == "winnable":
        return (yield from knowledge.prover.tidy_win(after))
    if plan and (back := way_back(position, after)):
        return (back, *retraced(position, plan.line, back.position))
    return None


def _winnable(position: Position, turn: Turn, win: Line) -> Option:
    if turn.position.is_won:
        return Option(turn.move, "winnable", wins_text(position, turn.move))
    text = keeps_text(position, turn.move, reasons_and_price(position, (turn, *win)))
    return Option(turn.move, "winnable", text, tuple(step.move for step in win))


def _unknown(position: Position, turn: Turn, is_final: bool = False) -> Option:
    return Option(turn.move, "unknown", unknown_text(position, turn.move, is_final))


def _explained(knowledge: Knowledge, position: Position, turn: Turn, budget: int) -> Search[Option]:
    loss = yield from knowledge.loss(turn.position, budget)
    plan, obstacle = knowledge.plans.recall(position), loss.obstacle
    fault = blame(position, turn, loss, plan.line) if plan else Blame("other")
    if obstacle == Searched() and knowledge.known(position) == "unwinnable":
        # One long search of the position itself then serves for all of its moves.
        obstacle = (yield from knowledge.loss(position)).burial or obstacle
    knowledge.culprits.put(turn.position, culprits(fault, obstacle))
    verdict = loses_text(position, turn.move, knowledge.known(position))
    return Option(
        turn.move, "unwinnable", paragraph(verdict, loss_text(fault, obstacle)), loss.line
    )
