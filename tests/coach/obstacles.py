"""A reader of explanations that checks each claim by a plain search of all that can be reached.

It shares no code with the coach or the solver: it knows only `legal_moves` and `after`.
"""

import re
from itertools import pairwise

from freecell_widget import Card
from tests.coach.wording import CARD, NUMBERS, pattern_of

PARTS = {
    "card": CARD,
    "list": rf"{CARD}(?:(?:, | and | or ){CARD}(?! (?:is|stays)))*",
    "count": r"\w+",
    "room": r"no cell or column|no column",
    "rest": r"[^.]+",
}
CLAIMS = []


def claim(template):
    def register(check):
        CLAIMS.append((pattern_of(template, PARTS), check))
        return check

    return register


def shape(position):
    return frozenset(position.columns), frozenset(position.cells)


class PlainSearch:
    """`before` and `win` are the position before the losing move, and a win from there."""

    def __init__(self, start, before=None, win=()):
        self.start, self.before, self.win = start, before, win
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

    def check(self, text):
        """The names of the claims that the text makes. No word may go unchecked."""
        made, rest = set(), text
        while rest := rest.lstrip("., "):
            found = [(pattern.match(rest), check) for pattern, check in CLAIMS]
            match, check = max(found, key=lambda it: it[0].end() if it[0] else 0)
            assert match, f"Cannot read {rest!r} in {text!r}"
            assert check(self, *match.groups()), f"{match[0]!r} is false in {text!r}\n{self.start}"
            made.add(check.__name__)
            rest = rest[match.end() :]
        return made

    def always(self, holds):
        return all(map(holds, self.positions))

    def while_free(self, card):
        """The positions in which a card lies under no other, of which there must be one."""
        free = [it for it in self.positions if card in (*tops(it), *it.cells)]
        assert free
        return free


def cards(text):
    return [Card.parse(name) for name in re.findall(CARD, text)]


def number(word):
    return int(word) if word.isdigit() else NUMBERS.index(word)


def tops(position):
    return [column[-1] for column in position.columns if column]


def cover(position, card):
    return next((it[it.index(card) + 1 :] for it in position.columns if card in it), ())


@claim(r"No card can move")
def stuck(search):
    return not search.start.legal_moves()


@claim(r"Only <list> can ever move")
def only_movers(search, names):
    return search.moved == set(cards(names))


@claim(r"back and forth")
def back_and_forth(search):
    return all(key in search.exits[to] for key, exits in search.exits.items() for to in exits)


@claim(r"(?:and )?<card> stays under (?:<list>|<count> cards)")
def stays_under(search, name, names, count):
    (card,) = cards(name)
    held = tuple(cards(names)) if names else cover(search.start, card)[: number(count)]
    is_whole = len(held) == (number(count) if count else len(held)) > 0
    return is_whole and search.always(lambda it: cover(it, card)[: len(held)] == held)


@claim(r"No cell can ever be emptied, because <list> never get a place to go")
def cells_held(search, names):
    return search.always(lambda it: set(it.cells) == set(cards(names)))


@claim(r"<card> can never leave its cell, as no column can be emptied for it")
def cell_held(search, name):
    (search.subject,) = cards(name)
    return search.always(lambda it: search.subject in it.cells and all(it.columns))


@claim(r"(?:and )?<card> can never (?:leave it|come out of the cells again)")
def parked_for_good(search, name):
    return search.always(lambda it: cards(name)[0] in it.cells)


def has_no_room(search, room, blocker):
    search.subject = blocker
    is_named_right = ("cell" in room) == bool(search.start.cells)
    return is_named_right and all(all(it.cells + it.columns) for it in search.while_free(blocker))


@claim(r"<card> can never be uncovered, because <room> is ever free for <card>, which lies over it")
def nowhere_to_go(search, name, room, over):
    card, blocker = cards(name + over)
    return search.always(lambda it: blocker in cover(it, card)) and has_no_room(
        search, room, blocker
    )


@claim(
    r"<card> can never be dug out\. You can move (?:<list>|the top <count> cards) off it, "
    r"but then <room> is free for <card>"
)
def never_dug_out(search, name, names, count, room, over):
    card, blocker = cards(name + over)
    loose = cover(search.start, blocker)
    is_listed = loose[::-1] == tuple(cards(names)) if names else len(loose) == number(count)
    is_held = search.always(lambda it: blocker in cover(it, card))
    return is_listed and is_held and has_no_room(search, room, blocker)


@claim(r"A king goes on no other card")
def king(search):
    return search.subject.rank == 13


@claim(r"<card> could go on <list>, but <rest>")
def no_base(search, name, names, fates):
    (card,), bases = cards(name), cards(names)
    fitting = {Card(card.rank + 1, suit) for suit in ("CS" if card.color == "red" else "DH")}
    lies_on = {under for it in search.start.columns for under, over in pairwise(it) if over == card}
    if card != search.subject or set(bases) != fitting - lies_on:
        return False
    each = fates.split(" and ")
    assert len(each) == 1 or [cards(fate)[0] for fate in each] == bases
    return all(meets(search, base, fate) for base, fate in zip(bases, each * 2, strict=False))


def meets(search, base, fate):
    if fate.endswith("already home"):
        return search.always(lambda it: base in it.pile("h"))
    if "stuck in" in fate:
        return search.always(lambda it: base in it.cells)
    if fate.endswith("buried"):
        return search.always(lambda it: cover(it, base))
    assert fate.endswith("not on top of a column then")
    return all(base not in tops(it) for it in search.while_free(search.subject))


@claim(
    r"You can get <card> home, or have <card> free to follow it, but never both at once\. "
    r"So the (\w+) stop at <card>"
)
def either(search, first, second, suit, last):
    lower, upper = cards(first + second)
    is_next = upper == Card(lower.rank + 1, lower.suit) and suit[0] == lower.suit.lower()
    gets_home = not search.always(lambda it: lower not in it.pile("h"))
    never_both = all(lower not in it.pile("h") for it in search.while_free(upper))
    stops = search.always(lambda it: upper not in it.pile("h"))
    return is_next and first == last and gets_home and never_both and stops


@claim(r"Every line was searched, and none of them wins")
def searched(search):
    return search.always(lambda it: not it.is_won)


@claim(r"That takes the last cell")
def last_cell(search):
    return search.before.cells.count(None) == 1 and all(search.start.cells)


@claim(r"That fills the last empty column")
def last_column(search):
    return search.before.columns.count(()) == 1 and all(search.start.columns)


@claim(r"That puts more on top of <card>")
def more_on_top(search, name):
    (card,) = cards(name)
    return len(cover(search.start, card)) > len(cover(search.before, card))


def wins_by_building(search, card, base):
    position, is_built = search.before, False
    for move in search.win:
        is_built |= move.cards[0] == card and position.pile(move.target)[-1:] == (base,)
        position = position.after(move)
    return is_built and position.is_won


KEEPING = r": you could have won by keeping it as a place for <card>"


@claim(rf"<card> (?:goes home|then goes home by itself,) too early{KEEPING}")
def too_early(search, name, other):
    base, card = cards(name + other)
    has_gone = base in set(search.start.pile("h")) - set(search.before.pile("h"))
    return has_gone and wins_by_building(search, card, base)


@claim(rf"That uses up <card>{KEEPING}")
def used_up(search, name, other):
    base, card = cards(name + other)
    is_taken = base in tops(search.before) and cover(search.start, base)[:1] not in ((), (card,))
    return is_taken and wins_by_building(search, card, base)
