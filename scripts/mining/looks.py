"""How good a position looks at a glance, which says what the obvious move is."""

from freecell_widget import Position
from freecell_widget.course.goals.measured import MeasuredGoal, Win
from freecell_widget.engine.legality import empty_cells, home_ranks, needed_cards
from freecell_widget.engine.naming import locate


def promise(position: Position) -> int:
    """Cards at home and room to move, less the cards on those that the foundations need."""
    room = len(empty_cells(position)) + 2 * position.columns.count(())
    buried = sum(locate(position, card)[1] for card in needed_cards(position))
    return 3 * sum(home_ranks(position)) + 2 * room - buried


def looks(position: Position, goal: MeasuredGoal) -> tuple[int, int]:
    """First how little is in the goal's way, and then the position's promise."""
    in_the_way = goal.least_moves if isinstance(goal, Win) else goal.distance
    return -in_the_way(position), promise(position)
