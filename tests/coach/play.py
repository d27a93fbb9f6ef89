"""Games for the coach's tests."""

import random
from contextlib import contextmanager
from itertools import accumulate
from unittest.mock import patch

from freecell_widget import Position, Rules
from freecell_widget.coach.coach import Coach
from freecell_widget.coach.knowledge import wins
from freecell_widget.course.builtin.parts import laid_out
from freecell_widget.engine.cards import DECK
from freecell_widget.engine.position import checked_move, take_turn
from freecell_widget.solver.efforts import settle
from freecell_widget.solver.slices import finish
from freecell_widget.solver.solve import search

# Sending 10♥ home ("3h") loses, and moving 9♠ onto it ("13") wins.
KNIFE_EDGE = Position.from_piles(
    ["8C 9S", "9D TD QD", "9C TH", "JD QS", "8S QH", "JS TS", "JH TC", "JC 8D QC"], "KH KD KS KC"
)
STUCK = Position.from_piles(
    ["9H KH", "9D KD", "9S KS", "9C KC", "QH JH TH", "QD JD TD", "QS JS TS", "QC JC TC"],
    rules=Rules(cells=0),
)
# Sending 10♥ home ("bh") loses, but leaves moves to play.
SLOW_LOSS = laid_out(
    "6D KC 9C / QS 6C 8S / 8D 9D JS / QH TC 7S / JH QD JC / TD JD 9S / 6S QC 7C / TS 8C 7D",
    "KH TH KS KD",
)
WON = Position.from_piles([])


@contextmanager
def short_of_search():
    """Within this block, each of the coach's searches runs out after two positions."""
    with patch.object(wins, "settle", lambda kernel, rules, budget: settle(kernel, rules, 2)):
        yield


def news_of(under_way):
    """What a search yields besides None, and its answer."""
    news = []
    try:
        while True:
            news.append(next(under_way))
    except StopIteration as end:
        return [item for item in news if item is not None], end.value


def replayed(position, moves):
    """The position, and then the one after each move."""
    return list(accumulate(moves, Position.after, initial=position))


def tight_position(seed):
    """A shuffled middle game with few cells, under any rules."""
    chance = random.Random(seed)
    rules = Rules(
        cells=chance.choice([0, 1, 1, 2, 2, 3]),
        supermove=chance.choice(["standard", "standard", "single"]),
        autoplay=chance.choice(["safe", "safe", "all", "off"]),
        take_back=chance.random() < 0.15,
    )
    home = {suit: chance.randint(0, 7) for suit in "CDHS"}
    deck = [card for card in DECK if card.rank > home[card.suit]]
    chance.shuffle(deck)
    parked = chance.randint(max(rules.cells - 1, 0), rules.cells)
    columns = [deck[parked + index :: 8] for index in range(8)]
    return Position.from_piles(columns, deck[:parked], rules=rules)


def follow_hints(position, coach=None):
    """The positions and the hints of a game that is played by hints alone."""
    coach = coach or Coach()
    positions, hints = [position], []
    while not position.is_won:
        hints.append(finish(coach.hint(position)))
        assert hints[-1].outlook == "winnable"
        assert len(hints) < 400, "The hints go round in circles."
        position = position.after(hints[-1].move)
        positions.append(position)
    return positions, hints


def turns_of(position, moves):
    turns = []
    for move in moves.split() if isinstance(moves, str) else moves:
        turns.append(take_turn(position, checked_move(position, move)))
        position = turns[-1].position
    return turns


def careless_turns(position, seed, slips=0.3, most=100):
    """A player who follows a win, but plays at random now and then, or if none is in sight."""
    chance, turns = random.Random(seed), []
    while len(turns) < most and (moves := position.legal_moves()):
        win = () if chance.random() < slips else finish(search(position, "quick", 500)).moves
        turns.append(take_turn(position, win[0] if win else chance.choice(moves)))
        position = turns[-1].position
    return turns
