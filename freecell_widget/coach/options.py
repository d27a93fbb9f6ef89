"""What if? The searches that judge a position's moves, and the words for what they find."""

from collections.abc import Callable

from ..engine.position import Position, Turn, successor_turns
from ..solver.slices import Search
from .analysis import ORDER, Analysis, Option
from .knowledge.knowledge import Knowledge
from .lines import Line, adapted, retraced, way_back
from .losses import MAX_POSITIONS, blame, stays_buried
from .phrases import making
from .reasons import price, reason
from .stages import stages_of

# The positions that each option's search may look at, round by round, and all of them together.
ROUNDS = (400, 5500, 16_000)
SEARCH_BUDGET = 36_000
# The positions that the explanations of all lost options may look at together.
OBSTACLE_BUDGET = 8000

PENDING = "is not yet judged"
RAN_OUT = "may win or lose: the search ran out"


def analyze(
    knowledge: Knowledge, position: Position, guess: Callable[[Position], Turn | None]
) -> Search[Analysis]:
    """`guess` gives the move that a hint would offer if there is no plan."""
    turns = successor_turns(position)
    options = {turn.move: _unknown(position, turn, PENDING) for turn in turns}

    def having(outlook: str) -> list[Turn]:
        return [turn for turn in turns if options[turn.move].outlook == outlook]

    def so_far(obstacle: str = "") -> Analysis:
        plan = knowledge.plans.recall(position)
        first = plan.line[0] if plan else guess(position)
        ordered = sorted(
            options.values(),
            key=lambda it: (ORDER.index(it.outlook), not first or it.move != first.move),
        )
        stages = stages_of(position, plan.line, plan.aims) if plan else ()
        return Analysis(knowledge.known(position), tuple(ordered), stages, position, obstacle)

    if (yield from knowledge.find(position, ROUNDS[1])).outlook == "unknown":
        yield so_far()
    last = knowledge.prover.searched + SEARCH_BUDGET
    for budget in ROUNDS:
        for turn in having("unknown"):
            limit = min(budget, last - knowledge.prover.searched)
            options[turn.move] = yield from _judged(knowledge, position, turn, limit, PENDING)
            yield so_far() if budget > ROUNDS[0] else None
        yield so_far()
    if turns and having("unwinnable") == turns:
        knowledge.prover.take_as_lost(position)
    # Only now may a hard position take as long as its hint would.
    yield from knowledge.find(position)
    for turn in having("unknown"):
        options[turn.move] = yield from _judged(knowledge, position, turn, 0, RAN_OUT)
    for turn in (lost := having("unwinnable")):
        yield so_far()
        budget = OBSTACLE_BUDGET // len(lost)
        options[turn.move] = yield from _explained(knowledge, position, turn, budget)
    if knowledge.known(position) != "unwinnable":
        return so_far()
    yield so_far()
    return so_far((yield from knowledge.obstacle(position)).text)


def explain(knowledge: Knowledge, position: Position, turn: Turn) -> Search[Option]:
    """One move, with all the search that a hint would get."""
    # The plan from here comes first, so that asking about a move does not change the hints.
    yield from knowledge.find(position, ROUNDS[1])
    if (yield from knowledge.find(turn.position, ROUNDS[1])).outlook == "unknown":
        option = yield from _judged(knowledge, position, turn, 0, PENDING)
        if option.outlook == "winnable":
            return option
        yield option
        yield from knowledge.find(turn.position)
    option = yield from _judged(knowledge, position, turn, 0, RAN_OUT)
    if option.outlook != "unwinnable":
        return option
    yield option
    yield from knowledge.find(position)
    return (yield from _explained(knowledge, position, turn, MAX_POSITIONS))


def _judged(
    knowledge: Knowledge, position: Position, turn: Turn, budget: int, if_unknown: str
) -> Search[Option]:
    win = yield from _win_after(knowledge, position, turn, budget)
    if win is None:
        if knowledge.known(turn.position) == "unwinnable":
            return Option(turn.move, "unwinnable", _loses(knowledge, position, turn))
        return _unknown(position, turn, if_unknown)
    if position not in knowledge.plans:
        # The move has settled a position that its own search could not.
        line = (turn, *((yield from knowledge.find(turn.position)).line or win))
        knowledge.plans.keep(position, line)
        win = line[1:]
    knowledge.option_wins(position)[turn.move] = (turn, *win)
    return _winnable(position, turn, win)


def _win_after(
    knowledge: Knowledge, position: Position, turn: Turn, budget: int
) -> Search[Line | None]:
    """Most moves fit into the plan, or into another option's win, which spares a search."""
    after, plan = turn.position, knowledge.plans.recall(position)
    if own := knowledge.plans.recall(after):
        return own.line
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
        return Option(turn.move, "winnable", f"{making(position, turn.move)} wins the game.")
    if win[0].position.key == position.key:
        why = "You can move back on the next move."
    else:
        why = f"{reason(position, (turn, *win))} {price(position, turn)}".strip()
    text = f"{making(position, turn.move)} keeps the win. {why}".strip()
    return Option(turn.move, "winnable", text, tuple(step.move for step in win))


def _unknown(position: Position, turn: Turn, words: str) -> Option:
    return Option(turn.move, "unknown", f"{making(position, turn.move)} {words}.")


def _loses(knowledge: Knowledge, position: Position, turn: Turn) -> str:
    verdict = {
        "winnable": "loses the game",
        "unwinnable": "cannot save the game",
        "unknown": "leaves no way to win",
    }[knowledge.known(position)]
    return f"{making(position, turn.move)} {verdict}."


def _explained(knowledge: Knowledge, position: Position, turn: Turn, budget: int) -> Search[Option]:
    loss = yield from knowledge.obstacle(turn.position, budget)
    plan = knowledge.plans.recall(position)
    why = blame(position, turn, loss, plan.line) if plan else loss.text
    if loss.kind == "searched" and knowledge.known(position) == "unwinnable":
        # One long search of the position itself then serves for all of its moves.
        burial = (yield from knowledge.obstacle(position)).burial
        why = f"{stays_buried(burial)}." if burial else why
    return Option(turn.move, "unwinnable", f"{_loses(knowledge, position, turn)} {why}", loss.line)
