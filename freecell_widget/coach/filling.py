"""Fill in the rest: a draft's left-over cards, put out of the way so that the game can be won."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from ..engine.cards import Card, Columns
from ..engine.draft import Draft
from ..engine.moves import Move
from ..solver.slices import Search
from ..solver.solve import search

# An empty column may be the point of an example, so it is used only if others would outgrow this.
TIDY_HEIGHT = 9
MAX_POSITIONS = 30_000
MAX_LAYOUTS = 400
POSITIONS_PER_LAYOUT = 500


class Filled(NamedTuple):
    draft: Draft
    win: tuple[Move, ...]


def fill_in(draft: Draft) -> Search[Filled | None]:
    """None if no way was found, which does not prove that there is none.

    The author's cards keep their cells, their columns and their order, and nothing is put on them.
    Cards that were filled in before are laid afresh. The same draft always gives the same answer.
    """
    own, spent = draft.without(*draft.filled), 0
    for bottoms in dict.fromkeys(_layouts(own)):
        filled = own.with_beneath(bottoms)
        if filled.position is None or spent >= MAX_POSITIONS:
            break
        solution = yield from search(filled.position, "quick", POSITIONS_PER_LAYOUT)
        if solution.outlook == "winnable":
            return Filled(filled, solution.moves)
        spent += solution.searched
        yield None
    return None


def _layouts(draft: Draft) -> Iterator[Columns]:
    """The tidiest first, and then ever more shuffled ones."""
    heights = [len(column) for column in draft.columns]
    used = [place for place, height in enumerate(heights) if height]
    spare = [place for place, height in enumerate(heights) if not height][::-1]
    room = sum(max(TIDY_HEIGHT - heights[place], 0) for place in used)
    needed = max(-((room - len(draft.left_over)) // TIDY_HEIGHT), 0)
    chance = Random(0)
    for number in range(MAX_LAYOUTS):
        count = needed if number < 4 else chance.randint(not used, len(spare))
        places = {place: heights[place] for place in (*used, *spare[:count])}
        yield _laid(draft.left_over, places, chance, min(number, 8))


def _laid(cards: Sequence[Card], heights: dict[int, int], chance: Random, blur: int) -> Columns:
    """The lowest cards go where they are uncovered soonest, so each can go home in its turn."""
    depths = {place: height + chance.uniform(0, blur) for place, height in heights.items()}
    bottoms: list[tuple[Card, ...]] = [()] * 8
    for card in sorted(cards, key=lambda it: it.rank + chance.uniform(0, blur)):
        place = min(depths, key=depths.__getitem__)
        bottoms[place] = (card, *bottoms[place])
        depths[place] += 1
    return tuple(bottoms)
