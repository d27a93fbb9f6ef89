"""Checks obstacles and blame by a plain search of all that can be reached.

It shares no logic with the coach or the solver: it knows only `legal_moves` and `after`.
"""

from itertools import pairwise

from freecell_widget import Card
from freecell_widget.coach.losses import facts


def shape(position):
    return frozenset(position.columns), frozenset(position.cells)


def tops(position):
    return [column[-1] for column in position.columns if column]


def cover(position, card):
    return next((it[it.index(card) + 1 :] for it in position.columns if card in it), ())


class PlainSearch:
    def __init__(self, start):
        self.start = start
        self.positions, self.exits, self.moved = [start], {}, set()
        seen = {shape(start)}
        for position in self.positions:
            self.exits[shape(position)] = set()
            for move in position.legal_moves():
                after = position.after(move)
                self.exits[shape(position)].add(shape(after))
                self.moved |= {*move.cards, *set(after.pile("h")) - set(position.pile("h"))}
                if shape(after) not in seen:
                    seen.add(shape(after))
                    self.positions.append(after)
        assert not any(position.is_won for position in self.positions)

    def always(self, holds):
        return all(map(holds, self.positions))

    def while_free(self, card):
        """The positions in which a card lies under no other."""
        return [it for it in self.positions if card in (*tops(it), *it.cells)]

    def shows(self, obstacle):
        match obstacle:
            case facts.Burial(card, column, held):
                is_there = card in self.start.pile(column)
                is_held = self.always(lambda it: cover(it, card)[: len(held)] == held)
                return is_there and len(held) > 0 and is_held
            case facts.Stuck(burial):
                return not self.start.legal_moves() and (not burial or self.shows(burial))
            case facts.FewMoves(movers, is_reversible, burial):
                goes_back = all(
                    key in self.exits[to] for key in self.exits for to in self.exits[key]
                )
                return (
                    self.moved == set(movers) and is_reversible <= goes_back and self.shows(burial)
                )
            case facts.CellsHeld(cards, bases, burial):
                is_held = self.always(lambda it: set(it.cells) == set(cards) and all(it.columns))
                is_baseless = len(cards) > 1 or self.has_no_base(cards[0], bases)
                return is_held and is_baseless and self.shows(burial)
            case facts.Blocked(burial, has_cells, bases):
                free = self.while_free(burial.held[-1])
                has_no_room = bool(free) and all(all(it.cells + it.columns) for it in free)
                is_baseless = self.has_no_base(burial.held[-1], bases)
                is_loose = cover(self.start, burial.held[-1]) == burial.loose
                is_named_right = is_loose and has_cells == bool(self.start.cells)
                return is_named_right and has_no_room and is_baseless and self.shows(burial)
            case facts.Either(lower, upper):
                free = self.while_free(upper)
                never_both = bool(free) and all(lower not in it.pile("h") for it in free)
                gets_home = not self.always(lambda it: lower not in it.pile("h"))
                stops = self.always(lambda it: upper not in it.pile("h"))
                is_next = upper == Card(lower.rank + 1, lower.suit)
                return is_next and gets_home and never_both and stops
        return obstacle == facts.Searched()

    def has_no_base(self, card, bases):
        suits = "" if card.rank == 13 else "CS" if card.color == "red" else "DH"
        lies_on = {
            under for it in self.start.columns for under, over in pairwise(it) if over == card
        }
        fitting = {Card(card.rank + 1, suit) for suit in suits} - lies_on
        meets = {
            "home": lambda base: self.always(lambda it: base in it.pile("h")),
            "cell": lambda base: self.always(lambda it: base in it.cells),
            "buried": lambda base: self.always(lambda it: cover(it, base)),
            "unready": lambda base: all(base not in tops(it) for it in self.while_free(card)),
        }
        return set(dict(bases)) == fitting and all(meets[fate](base) for base, fate in bases)

    def bears_out(self, blame, before, win):
        """`before` is the position before the losing move, and `win` has moves from there."""
        cause, card, rival, _ = blame
        after = self.start
        is_trapped = card not in before.cells and self.always(lambda it: card in it.cells)
        match cause:
            case "last-cell":
                return (
                    before.cells.count(None) == 1 and all(after.cells) and (not card or is_trapped)
                )
            case "last-column":
                return before.columns.count(()) == 1 and all(after.columns)
            case "trapped-card":
                return is_trapped
            case "buried-card":
                return len(cover(after, card)) > len(cover(before, card))
            case "early-home":
                has_gone = card in set(after.pile("h")) - set(before.pile("h"))
                return has_gone and wins_by_building(before, win, rival, card)
            case "used-place":
                is_taken = card in tops(before) and cover(after, card)[:1] not in ((), (rival,))
                return is_taken and wins_by_building(before, win, rival, card)
        return cause == "other"


def wins_by_building(position, win, card, base):
    is_built = False
    for move in win:
        is_built |= move.cards[0] == card and position.pile(move.target)[-1:] == (base,)
        position = position.after(move)
    return is_built and position.is_won
