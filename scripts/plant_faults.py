"""Games of simulated players, each with one planted fault: python -m scripts.plant_faults

A player follows a winning line until a move with its fault loses, and plays that move. Faults are
defined here by what the cards show, and losses are proven by listing every position that is left,
so neither depends on how the coach lays blame. The tests of Progress read the file that it writes.
"""

from collections.abc import Callable, Iterator
from itertools import count, islice
from pathlib import Path

from freecell_widget import Card, Move, Position, Rules, solve

TABLE = Path(__file__).parents[1] / "tests/game/planted-faults.txt"
GAMES_OF_EACH, FIRST_DEAL, MOST_LEFT = 8, 5001, 60
# The cells, and the ranks that are home at the start. Rare faults need a tight game.
SETTINGS = {"last-cell": (4, 0), "last-column": (3, 0), "trapped-card": (3, 0)}
TIGHT = 1, 4

FaultTest = Callable[[Position, Move], bool]
Harm = Callable[[Position, Move, list[Position]], bool]


def all_that_is_left(position: Position) -> list[Position] | None:
    """Every position that can be reached, if they are few and none is won."""
    found, keys = [position], {position.key}
    for each in found:
        if each.is_won or len(found) > MOST_LEFT:
            return None
        for after in map(each.after, each.legal_moves()):
            if after.key not in keys:
                keys.add(after.key)
                found.append(after)
    return found


def parks(position: Position, move: Move) -> bool:
    return move.target in "abcdefg" and move.source.isdigit()


def column_under(position: Position, move: Move) -> tuple[Card, ...]:
    return position.columns[int(move.target) - 1] if move.target.isdigit() else ()


def twins_moves(position: Position, move: Move) -> list[Move]:
    others = position.legal_moves()
    return [it for it in others if it.target == move.target and it.cards[0] != move.cards[0]]


def low_cards_under(position: Position, move: Move) -> list[Card]:
    """Those that could go home next."""
    home = {card.suit: card.rank for card in position.foundations if card}
    return [it for it in column_under(position, move)[:-1] if it.rank == home.get(it.suit, 0) + 1]


def stays_covered(card: Card, left: list[Position]) -> bool:
    return all(any(card in column[:-1] for column in it.columns) for it in left)


def twin_has_gone(position: Position, move: Move) -> bool:
    """No other card could want this place."""
    card, lying = move.cards[0], [*position.cells, *(it for c in position.columns for it in c)]
    twin = Card(card.rank, {"C": "S", "S": "C", "D": "H", "H": "D"}[card.suit])
    on_a_base = (
        column[index + 1] == twin and column[index].rank == twin.rank + 1
        for column in position.columns
        for index in range(len(column) - 1)
    )
    return twin not in lying or any(on_a_base)


# For each: the kind of move that tempts the player, and the harm that it must be seen to do.
FAULTS: dict[str, tuple[FaultTest, Harm]] = {
    "last-cell": (
        lambda it, move: parks(it, move) and it.cells.count(None) == 1,
        lambda it, move, left: True,
    ),
    "last-column": (
        lambda it, move: (
            move.target.isdigit() and not column_under(it, move) and it.columns.count(()) == 1
        ),
        lambda it, move, left: all(left[0].columns),
    ),
    "trapped-card": (
        lambda it, move: parks(it, move) and it.cells.count(None) > 1,
        lambda it, move, left: all(move.cards[0] in each.cells for each in left),
    ),
    "used-place": (
        lambda it, move: bool(column_under(it, move) and twins_moves(it, move)),
        lambda it, move, left: (
            solve(it.after(twins_moves(it, move)[0]), effort="quick").outlook == "winnable"
        ),
    ),
    "buried-card": (
        lambda it, move: bool(low_cards_under(it, move)) and twin_has_gone(it, move),
        lambda it, move, left: any(stays_covered(card, left) for card in low_cards_under(it, move)),
    ),
    "early-home": (lambda it, move: move.target == "h", lambda it, move, left: True),
}


def opening(deal: int, cells: int, home: int) -> Position:
    columns = [[it for it in each if it.rank > home] for each in Position.from_deal(deal).columns]
    return Position.from_piles(columns, rules=Rules(cells=cells))


def games_with(name: str) -> Iterator[str]:
    (tempts, harms), (cells, home) = FAULTS[name], SETTINGS.get(name, TIGHT)
    for deal in count(FIRST_DEAL):
        position, played = opening(deal, cells, home), []
        for good in solve(position, effort="quick", max_positions=500).moves[:25]:
            tried = (it for it in position.legal_moves() if it != good and tempts(position, it))
            lost = ((it, all_that_is_left(position.after(it))) for it in tried)
            if bad := next((it for it, left in lost if left and harms(position, it, left)), None):
                yield f"{name} {deal} {cells} {home} {' '.join(map(str, [*played, bad]))}"
                break
            position, played = position.after(good), [*played, good]


def main() -> None:
    rows = [row for name in FAULTS for row in islice(games_with(name), GAMES_OF_EACH)]
    heading = "# fault, deal, cells, ranks at home, and moves whose last loses"
    TABLE.write_text("\n".join([heading, *rows, ""]))


if __name__ == "__main__":
    main()
