"""How the cards have travelled, for the page to animate, and counts by which it sees a change."""

from collections import deque

from ..engine.display.packing import Transfer, transfers_of
from ..play.round import Round

# Enough for a whole solution with its autoplay.
TRANSFER_TAIL = 150


class Travels:
    def __init__(self, shown: Round) -> None:
        self.version = 0  # rises whenever the cards change
        self.tree_version = 0  # and this also when a line or a comment does
        self.round_number = self.transfer_count = 0
        self.transfers: deque[Transfer] = deque(maxlen=TRANSFER_TAIL)
        self._shown = shown
        self._jump: object = None

    def go_straight_to(self, current: Round) -> None:
        """If it is further than one move, the cards are not to travel there move by move."""
        self._jump = current.history.visit

    def follow(self, current: Round) -> None:
        if current.history.visit is not self._shown.history.visit:
            self._cards_changed(current)
        self.tree_version += current.history is not self._shown.history
        self._shown = current

    def _cards_changed(self, current: Round) -> None:
        self.version += 1
        if current.id != self._shown.id:
            self.round_number += 1
            self.transfers.clear()
        elif current.start is self._shown.start:  # new rules leave the cards where they are
            undone, made = current.history.way_from(self._shown.history)
            if current.history.visit is self._jump and len(undone) + len(made) > 1:
                return
            backwards = [(*turn.automatic[::-1], turn.move) for turn in undone]
            transfers = [Transfer("undo", move) for moves in backwards for move in moves]
            transfers += (transfer for turn in made for transfer in transfers_of(turn))
            self.transfers += transfers
            self.transfer_count += len(transfers)
