"""A player's search, as a study."""

from collections.abc import Callable
from itertools import chain
from math import inf

from ..base.checks import check_count, check_whole
from ..base.warnings import warn
from ..base.words import counted, quoted
from ..engine.meter import current_meter
from ..engine.position import Position, opening, take_turn
from ..play.player import Ending, Player, check_player
from ..study.comments import Comment, tidy
from ..study.study import Study, study_of
from ..study.text.tags import Tags
from ..study.tree import Node
from .batch import play_deal
from .budget import allowed
from .recording import Reached, Recording

Labeller = Callable[[Position], object]

# A search with no limit of its own would otherwise go on until it had filled the memory.
SEARCH_BUDGET, SEARCHED_FOR_EACH_SHOWN = 1_000_000, 500


def trace(
    player: Player,
    start: int | Position,
    *,
    label: Labeller | None = None,
    max_positions: int = 2_000,
) -> Study:
    """Let a player play a deal or a position, and give what it explored as a study.

    The moves that it played are the main line. Each position's comment has `label(position)`, and
    its place in the order of expansion. The study keeps `max_positions`: the whole main line, and
    then those that were expanded first. The search itself goes on, to a million positions or 500
    times `max_positions`, whichever is more.
    """
    check_player(player)
    if label is not None and not callable(label):
        raise TypeError(f"label must be a function from Position to text, not {quoted(label)}.")
    most = check_count("max_positions", check_whole("max_positions", max_positions))
    position = opening(start, None)
    budget = max(SEARCH_BUDGET, SEARCHED_FOR_EACH_SHOWN * most)
    search = Recording(position, most, allowed(budget))
    ending, _ = play_deal(player, position, search, inf)
    if outer := current_meter():
        outer.add(search.searched, search.hints)
    if ending.fault:
        warn(f"At move {len(search.line)}, the player {ending.report}", RuntimeWarning)
    shown, is_cut = _shown(search, most)
    comments = {node: _comment(search, node, label) for node in shown}
    summary = _summary(search, ending, len(shown) if is_cut else None)
    comments[search.line[0]] = f"{comments[search.line[0]]}\n{summary}"
    deal = None if isinstance(start, Position) else int(start)
    return study_of(_tree(comments), Tags(deal, "A search"))


def _shown(search: Recording, most: int) -> tuple[list[Reached], bool]:
    """Each comes after its parent. Also whether any had to be left out."""
    shown = dict.fromkeys(chain(search.line, search.expanded))
    keys = {*search.numbers, *(node.position.key for node in shown)}
    for node in search.reached:
        if node.position.key not in keys:  # a repeat that was never expanded tells nothing new
            keys.add(node.position.key)
            shown[node] = None
    kept = list(shown)[: max(most, len(search.line))]
    return kept, len(kept) < len(shown) or search.is_cut


def _comment(search: Recording, node: Reached, label: Labeller | None) -> str:
    text = label(node.position) if label else None
    number = node.number or search.numbers.get(node.position.key)
    order = f"#{number}" if number else None
    return " · ".join(str(part) for part in (text, order) if part is not None)


def _summary(search: Recording, ending: Ending, cut_to: int | None) -> str:
    moves = counted(len(search.line) - 1, "move")
    said = [
        f"The player won in {moves}."
        if ending.outcome == "won"
        else f'The game ended as "{ending.outcome}" after {moves}.',
        ending.fault and f"The player {ending.fault.rstrip('.')}.",
        f"It made {_positions(search.searched)} and expanded {search.expansions:,}.",
        search.expansions and "A # gives the order of expansion.",
        search.hints and f"It asked the solver or the coach {counted(search.hints, 'time')}.",
        search.strays
        and f"Left out is the search from {_positions(search.strays)} that it did not reach from "
        "the start with after or successors.",
        cut_to
        and f"This study is cut to {_positions(cut_to)}: the main line and the search's start.",
    ]
    return " ".join(part for part in said if isinstance(part, str))


def _positions(count: int) -> str:
    return f"{count:,} position{'s' * (count != 1)}"


def _tree(comments: dict[Reached, str]) -> Node:
    """`comments` is in the order for siblings: the move played, and then by expansion."""
    children: dict[Reached | None, list[Node]] = {}
    for node, text in reversed(comments.items()):
        turn = take_turn(node.parent.position, node.move) if node.parent and node.move else None
        below = tuple(reversed(children.pop(node, ())))
        made = Node(node.position, turn, below, Comment(tidy(text)))
        children.setdefault(node.parent, []).append(made)
    return children[None][0]
