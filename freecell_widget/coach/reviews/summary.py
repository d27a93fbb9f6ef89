"""The note on a whole game: how it stands, and the habits that it shows."""

from ...engine.words import counted
from ...solver.solve import Solution
from ..turning_point import TurningPoint
from .habits import habits_in, remedy
from .reviewed import Reviewed


def result(reviewed: Reviewed, point: TurningPoint, move_count: int | None) -> str:
    """`move_count` is the game's own count, in which undos and redos are moves too."""
    moves, (winnable, lost) = len(reviewed.turns), point
    if reviewed.positions[0].is_won:
        return "Every card is home."
    if lost == 0:
        return "This game could not be won from the start, so no move is to blame."
    if not moves:
        outlook = "It is not known whether this" if winnable is None else "This"
        return f"No move has been played yet. {outlook} game can be won."
    is_won = reviewed.positions[-1].is_won
    text = f"{'You won in' if is_won else 'You have played'} {counted(moves, 'move')}"
    if reviewed.hinted:
        text += f", {_hints(len(reviewed.hinted), moves)}"
    text += "."
    if move_count not in (None, moves):
        text += f" The game counts {move_count} moves, because undos count too."
    return text if is_won else f"{text} {_outlook(point, moves)}"


def comparison(reviewed: Reviewed, best: Solution) -> str:
    """A won game's length beside the best that is known, or ""."""
    moves, fewest = len(reviewed.turns), len(best.moves)
    if best.proven_shortest and fewest == moves:
        return "That is the shortest win."
    if not 0 < fewest < moves:
        return ""
    return (
        f"The shortest win takes {fewest}."
        if best.proven_shortest
        else f"It can be won in {fewest}."
    )


def habits(reviewed: Reviewed) -> tuple[str, str | None]:
    """The habits in words, and the name of the lesson on the weakest, if it is weak."""
    found = habits_in(reviewed.positions) if reviewed.turns else []
    weakest = max(found, key=lambda habit: habit.weakness, default=None)
    # Where hints chose most moves, the habits are not the player's.
    if weakest and weakest.weakness > 1 and 2 * len(reviewed.hinted) < len(reviewed.turns):
        others = [habit.text for habit in found if habit is not weakest]
        return " ".join([*others, weakest.text, remedy(weakest)]), weakest.lesson
    return " ".join(habit.text for habit in found), None


def _hints(hinted: int, moves: int) -> str:
    if hinted < moves:
        return f"{hinted} of them after a hint"
    return "after a hint" if moves == 1 else "each after a hint"


def _outlook(point: TurningPoint, moves: int) -> str:
    winnable, lost = point
    if winnable == moves:
        return "You can still win."
    if lost is None:
        until = f"after move {winnable}" if winnable else "at the start"
        known = "" if winnable is None else f" You could {until}."
        return f"It is not known whether you can still win, because the search ran out.{known}"
    if winnable is None:
        return "The game is lost, and it is not known whether it could be won from the start."
    if lost == winnable + 1:
        return f"The game was lost on move {lost}."
    return (
        f"One of moves {winnable + 1} to {lost} lost the game. "
        "Which one is not known, because the search ran out."
    )
