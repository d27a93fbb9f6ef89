"""Checks each reason for a move against the game that then took place.

It shares no logic with the coach: it knows only the facts, the positions and the moves.
"""

from itertools import pairwise

from freecell_widget import Card
from freecell_widget.coach.reasons import facts

CHECKS = {}


def check_of(kind):
    return lambda check: CHECKS.setdefault(kind, check)


class Witness:
    """`positions[0]` is where the reasons were given, and `moves[n]` follows `positions[n]`."""

    def __init__(self, positions, moves):
        self.positions, self.moves = positions, moves
        self.before, self.after, self.move = positions[0], positions[1], moves[0]
        self.told = []  # the later moves of cards that the reasons tell of

    def check(self, reasons):
        """The kinds of the reasons, all of which were true."""
        for reason in reasons:
            assert CHECKS[type(reason)](self, reason), f"{reason} is false in\n{self.before}"
        assert len(set(self.told)) == len(self.told), f"{reasons} say one thing twice"
        return {type(reason) for reason in reasons}

    def saw(self, event):
        wait, cards, to = event
        self.told.append((wait, cards[0]))
        if to == "home":
            return wait > 0 and set(cards) <= self.gone_home(wait)
        move = self.moves[wait]
        if wait < 1 or move.cards != cards or move.target == "h":
            return False
        if move.target.isalpha():
            return to == "cell"
        pile = self.positions[wait].pile(move.target)
        return to == (pile[-1] if pile else "column")

    def gone_home(self, wait):
        return set(self.positions[wait + 1].pile("h")) - set(self.positions[wait].pile("h"))

    def gone_by_autoplay(self):
        return self.gone_home(0) - set(self.move.cards if self.move.target == "h" else ())

    def left_behind(self):
        return self.before.pile(self.move.source)[: -len(self.move.cards)]

    def is_next(self, card):
        return sum(home.suit == card.suit for home in self.after.pile("h")) + 1 == card.rank

    def leaves_its_cell(self, event):
        (card,) = event.cards
        waits = all(card in position.cells for position in self.positions[1 : event.wait + 1])
        return waits and event.to != "cell" and self.saw(event)

    def needs_the_room(self, event, cells=0, columns=0):
        position, to_empty = self.positions[event.wait], event.to == "column"
        f = position.cells.count(None) - cells
        e = position.columns.count(()) - to_empty - columns
        without_it = {
            "standard": (f + 1) * 2**e,
            "double": (f + 1) * (2 if e and not to_empty else 1),
            "additive": f + e + 1,
        }[position.rules.supermove]
        return min(f, e) >= 0 and without_it < len(event.cards) and self.saw(event)


@check_of(facts.Wins)
def wins(game, fact):
    return game.after.is_won and fact.is_by_autoplay == (len(game.gone_by_autoplay()) > 1)


@check_of(facts.WinsIn)
def wins_in(game, fact):
    return len(game.moves) - 1 == fact.moves and game.positions[-1].is_won


@check_of(facts.GoHome)
def go_home(game, fact):
    return game.gone_by_autoplay() == set(fact.cards)


@check_of(facts.UncoversHome)
def uncovers_home(game, fact):
    emptied = None if game.after.pile(game.move.source) else game.move.source
    is_all = game.gone_by_autoplay() == {fact.card, *fact.others}
    return game.left_behind()[-1] == fact.card and is_all and fact.emptied == emptied


@check_of(facts.Reaches)
def reaches(game, fact):
    rest, use = game.left_behind(), fact.use
    if fact.card not in (rest[-1:] if fact.is_uncovered else rest[:-1]):
        return False
    if fact.is_needed:
        return game.is_next(fact.card) and not use
    return not use or (fact.card in (use.cards[0], use.to) and use.to != "cell" and game.saw(use))


@check_of(facts.HelpsToEmpty)
def helps_to_empty(game, fact):
    piles = [position.pile(fact.column) for position in game.positions]
    if fact.wait:
        was, now = piles[fact.wait : fact.wait + 2]
        game.told.append((fact.wait, was[0]))
        return game.move.source == fact.column and not now
    return game.move.source == fact.column and () in piles[2:12]


@check_of(facts.EmptiesColumn)
def empties_column(game, fact):
    if game.move.source != fact.column or game.after.pile(fact.column):
        return False
    if fact.filler:
        is_there = game.moves[fact.filler.wait].target == fact.column
        return is_there and fact.filler.to == "column" and game.saw(fact.filler)
    return not fact.long_run or game.needs_the_room(fact.long_run, columns=1)


@check_of(facts.FreesCell)
def frees_cell(game, fact):
    if game.after.cells.count(None) <= game.before.cells.count(None):
        return False
    if fact.filler:
        is_last = game.positions[fact.filler.wait].cells.count(None) == 1
        return is_last and fact.filler.to == "cell" and game.saw(fact.filler)
    return not fact.long_run or game.needs_the_room(fact.long_run, cells=1)


@check_of(facts.WayOut)
def way_out(game, fact):
    return fact.event.cards == game.move.cards and game.leaves_its_cell(fact.event)


@check_of(facts.TakesLastCell)
def takes_last_cell(game, fact):
    stays_full = all(all(it.cells) for it in game.positions[1 : fact.release.wait + 1])
    return not all(game.before.cells) and stays_full and game.leaves_its_cell(fact.release)


@check_of(facts.Follows)
def follows(game, fact):
    is_next_up = fact.event[1:] == ((Card(fact.card.rank + 1, fact.card.suit),), "home")
    is_sent = (game.move.cards, game.move.target) == ((fact.card,), "h")
    return is_sent and is_next_up and game.saw(fact.event)


@check_of(facts.NotNeeded)
def not_needed(game, fact):
    builders = [Card(fact.card.rank - 1, suit) for suit in "CDHS"]
    return all(it in game.after.pile("h") for it in builders if it.color != fact.card.color)


@check_of(facts.Takes)
def takes(game, fact):
    return game.move.cards[-1] == fact.card == fact.event.to and game.saw(fact.event)


@check_of(facts.BuildsRun)
def builds_run(game, fact):
    column = game.after.pile(game.move.target)[::-1]
    links = [
        under.rank == over.rank + 1 and under.color != over.color
        for over, under in pairwise(column)
    ]
    return [*links, False].index(False) + 1 == fact.length > len(game.move.cards)


@check_of(facts.MovesBack)
def moves_back(game, fact):
    return game.positions[2].key == game.before.key


@check_of(facts.FillsLastColumn)
def fills_last_column(game, fact):
    return game.before.columns.count(()) == 1 and all(game.after.columns)


@check_of(facts.Covers)
def covers(game, fact):
    target = game.move.target
    is_covered = {fact.card, *game.move.cards} <= set(game.after.pile(target))
    return fact.card in game.before.pile(target) and is_covered and game.is_next(fact.card)
