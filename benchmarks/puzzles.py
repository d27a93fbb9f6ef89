"""How often simple bots solve each level, and how long puzzles take. See docs/speed.md.

    python -m benchmarks.puzzles

The bots judge positions in a way of their own, which is not the one that set the levels. In an
escape, the random bot shuffles until it is out or has lost, and the two that look ahead choose
among the moves that cannot be played back.
"""

from collections import defaultdict
from functools import cache
from random import Random
from statistics import mean, median
from time import process_time

from freecell_widget import Card, Position, puzzles, solve
from freecell_widget.course.goals.shuffles import is_reversible
from freecell_widget.course.judging.judge import judge
from freecell_widget.course.puzzles.table import LEVELS, THEMES, Puzzle, all_puzzles
from freecell_widget.engine.position import successor_turns
from freecell_widget.solver.slices import finish

# For each bot, how many moves it looks ahead, and how often it tries each puzzle.
BOTS = {"plays at random": (0, 10), "looks one move ahead": (1, 3), "looks two moves ahead": (2, 1)}


def worth(position: Position, puzzle: Puzzle) -> int:
    """Fewer cards in play and in cells, and above all fewer in the way of the task."""
    columns = position.columns
    if puzzle.theme == "dig":
        wanted = Card.parse(puzzle.card)
        in_the_way = sum(
            len(column) - height
            for column in columns
            for height, card in enumerate(column)
            if card.suit == wanted.suit and card.rank <= wanted.rank
        )
    elif puzzle.theme == "column":
        in_the_way = min(map(len, columns))
    else:
        in_the_way = sum(
            card.rank > min(it[:n]).rank for it in columns for n, card in enumerate(it) if n
        )
    return -3 * in_the_way - sum(map(len, columns)) - 2 * sum(map(bool, position.cells))


@cache
def is_winnable(position: Position) -> bool:
    return solve(position, effort="quick", max_positions=5000).outlook == "winnable"


def solves(puzzle: Puzzle, ahead: int, chance: Random) -> bool:
    step = puzzle.step
    is_escape = puzzle.theme == "escape"

    def value(position: Position, depth: int) -> float:
        if not is_escape and step.goal(position):
            return 1000 + depth
        if not depth:
            return worth(position, puzzle)
        return max((value(it, depth - 1) for _, it in position.successors()), default=-1000)

    def choose(choices: list[Position], left: int) -> Position:
        chance.shuffle(choices)
        return max(choices, key=lambda it: value(it, min(ahead, left) - 1) if ahead else 0)

    position = step.position
    if is_escape and not ahead:
        while is_reversible(position, after := chance.choice(position.successors())[1]):
            position = after
        return is_winnable(after)
    if is_escape:
        tries = [it for _, it in position.successors() if not is_reversible(position, it)]
        return choose(tries, ahead).key == position.after(puzzle.answer).key
    for left in range(step.max_moves, 0, -1):
        if choices := [it for _, it in position.successors()]:
            position = choose(choices, left)
    return step.goal(position)


def report_bots() -> None:
    print("| Share solved by a bot that | " + " | ".join(f"Level {it}" for it in LEVELS) + " |")
    for name, (ahead, tries) in BOTS.items():
        chance, solved = Random(1), defaultdict(list)
        for puzzle in all_puzzles().values():
            for _ in range(tries):
                is_solved = solves(puzzle, ahead, chance)
                solved[name, puzzle.level].append(is_solved)
                solved[puzzle.theme, puzzle.level].append(is_solved)
        for row in (name, *THEMES):
            shares = " | ".join(f"{mean(solved[row, level]):.1%}" for level in LEVELS)
            print(f"| {row if row == name else f'  {row}'} | {shares} |", flush=True)


def report_times() -> None:
    for count in (10, 100, len(all_puzzles())):
        times = []
        for seed in range(5):
            all_puzzles.cache_clear()
            began = process_time()
            puzzles(count, seed=seed)
            times.append(process_time() - began)
        print(f"puzzles({count}), reading the table too: {1000 * max(times):.0f} ms at worst of 5")
    chance, times = Random(1), []
    for step in puzzles(200, seed=1).steps:
        turn, began = chance.choice(successor_turns(step.position)), process_time()
        finish(judge(step, [turn]))
        times.append(process_time() - began)
    print(f"A verdict on a first move: median {median(times):.3f} s, worst {max(times):.2f} s")


if __name__ == "__main__":
    report_times()
    report_bots()
