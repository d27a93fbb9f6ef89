"""A reader of hints that checks each claim against the game that then took place.

It shares no code with the coach: it knows only the words, the positions and the moves.
"""

import re
from itertools import pairwise

from freecell_widget import Card
from tests.coach.wording import CARD, NUMBERS, pattern_of

PARTS = {
    "card": CARD,
    "cards": rf"the run {CARD} to {CARD}|{CARD}(?: {CARD}){{0,2}}",
    "list": rf"{CARD}(?:(?:, {CARD})? and {CARD})?",
    "place": rf"home|to a free cell|to an empty column|onto {CARD}",
    "when": r"on the next move|\w+ moves later",
    "n": r"\d+",
}
CLAUSES = []


def clause(template, kind="detail"):
    """Register a check. Its kind is "action", "reason", "generic" or "detail"."""

    def register(check):
        CLAUSES.append((pattern_of(template, PARTS), check, kind))
        return check

    return register


class Reader:
    """`positions[0]` is where the hint was given, and `moves[n]` follows `positions[n]`."""

    def __init__(self, positions, moves):
        self.positions, self.moves = positions, moves
        self.before, self.after, self.move = positions[0], positions[1], moves[0]
        self.subject = None  # the card that a "which" refers to
        self.events = []  # the later moves of cards that the text tells of

    def check(self, text):
        """The checks that the text passed, with their kinds. No word may go unchecked."""
        passed, rest = {}, text
        while rest := rest.lstrip(". "):
            found = [(p.match(rest), check, kind) for p, check, kind in CLAUSES if p.match(rest)]
            assert found, f"Cannot read {rest!r} in {text!r}"
            match, check, kind = max(found, key=lambda entry: entry[0].end())
            assert check(self, *match.groups()), f"{match[0]!r} is false in {text!r}\n{self.before}"
            passed[check.__name__] = kind
            rest = rest[match.end() :]
        assert len(set(self.events)) == len(self.events), f"{text!r} says one thing twice"
        return passed

    def tells(self, wait, moved=None):
        """Note an event. Without a card, it is the player's own move."""
        self.events.append((wait, moved or self.moves[wait].cards[0]))
        return True

    def gone_home(self, wait):
        return set(self.positions[wait + 1].pile("h")) - set(self.positions[wait].pile("h"))

    def gone_by_autoplay(self):
        return self.gone_home(0) - set(self.move.cards if self.move.target == "h" else ())

    def left_behind(self):
        return self.before.pile(self.move.source)[: -len(self.move.cards)]

    def goes(self, wait, place):
        target = self.moves[wait].target
        if place == "home" or target == "h":
            return place == "home" and target == "h"
        if place == "to a free cell" or target.isalpha():
            return place == "to a free cell" and target.isalpha()
        pile = self.positions[wait].pile(target)
        return not pile if place == "to an empty column" else pile[-1:] == (card(place[5:]),)


def card(text):
    return Card.parse(text)


def wait_of(when):
    word = "one" if when == "on the next move" else when.split()[0]
    return int(word) if word.isdigit() else NUMBERS.index(word)


def names(text, cards):
    named = tuple(map(card, re.findall(CARD, text)))
    return named == ((cards[0], cards[-1]) if text.startswith("the run") else cards)


@clause(r"(?:[Mm]ove|[Ss]end|[Tt]ake) <cards>(?: back)? <place>", "action")
def instruction(reader, cards, place):
    return names(cards, reader.move.cards) and reader.goes(0, place)


@clause(r"That wins the game(: the rest go home by themselves)?", "reason")
def wins(reader, rest):
    return reader.after.is_won and (not rest or len(reader.gone_home(0)) > 1)


@clause(r"That uncovers <card>", "reason")
def uncovers(reader, name):
    reader.subject = card(name)
    return reader.left_behind()[-1] == reader.subject


@clause(r"That digs towards <card>", "reason")
def digs(reader, name):
    reader.subject = card(name)
    return reader.subject in reader.left_behind()[:-1]


@clause(r", which goes home(?: with (?:<list>|<n> more cards))?")
def which_goes_home_now(reader, listed, others):
    # The card that was moved may be among those that autoplay takes.
    gone = reader.gone_by_autoplay()
    if others:
        return reader.subject in gone and len(gone) == 1 + int(others)
    return gone == {reader.subject, *map(card, re.findall(CARD, listed or ""))}


@clause(r", which goes home <when>")
def which_goes_home_later(reader, when):
    wait = wait_of(when)
    return reader.subject in reader.gone_home(wait) and reader.tells(wait, reader.subject)


@clause(r", which takes <cards> <when>")
def which_takes(reader, cards, when):
    wait = wait_of(when)
    target = reader.positions[wait].pile(reader.moves[wait].target)
    reader.tells(wait)
    return target[-1] == reader.subject and names(cards, reader.moves[wait].cards)


@clause(r", which moves <place> <when>")
def which_moves(reader, place, when):
    wait = wait_of(when)
    reader.tells(wait)
    return reader.moves[wait].cards[0] == reader.subject and reader.goes(wait, place)


@clause(r", the next card for its foundation")
def is_next(reader):
    at_home = [home for home in reader.after.pile("h") if home.suit == reader.subject.suit]
    return len(at_home) + 1 == reader.subject.rank


@clause(r"(?:That|, and) empties column <n>", "reason")
def empties(reader, column):
    reader.subject = "column"
    return reader.move.source == column and not reader.after.pile(column)


@clause(r"That helps to clear column <n>", "reason")
def helps_to_clear(reader, column):
    return reader.move.source == column and any(
        not it.pile(column) for it in reader.positions[2:12]
    )


@clause(r", which is empty <when>")
def clears(reader, when):
    wait, column = wait_of(when), reader.move.source
    was, now = reader.positions[wait].pile(column), reader.positions[wait + 1].pile(column)
    return bool(was) and not now and reader.tells(wait, was[0])


@clause(r", ready for <cards> <when>")
def ready_for(reader, cards, when):
    wait = wait_of(when)
    move = reader.moves[wait]
    is_there = move.target == reader.move.source and reader.goes(wait, "to an empty column")
    return is_there and names(cards, move.cards) and reader.tells(wait)


@clause(r"That frees a cell", "reason")
def frees_a_cell(reader):
    reader.subject = "cell"
    return reader.after.cells.count(None) > reader.before.cells.count(None)


@clause(r", and <card> needs one <when>")
def needs_the_cell(reader, name, when):
    wait = wait_of(when)
    is_last = reader.positions[wait].cells.count(None) == 1
    parked = reader.moves[wait].cards == (card(name),) and reader.goes(wait, "to a free cell")
    return is_last and parked and reader.tells(wait)


@clause(r", making room to move <n> cards at once <when>")
def makes_room(reader, count, when):
    wait = wait_of(when)
    position, move = reader.positions[wait], reader.moves[wait]
    to_empty = not position.pile(move.target)
    f = position.cells.count(None) - (reader.subject == "cell")
    e = position.columns.count(()) - to_empty - (reader.subject == "column")
    without_it = {
        "standard": (f + 1) * 2**e,
        "double": (f + 1) * (2 if e and not to_empty else 1),
        "additive": f + e + 1,
    }[position.rules.supermove]
    return min(f, e) >= 0 and without_it < len(move.cards) == int(count) and reader.tells(wait)


@clause(r"<card> goes home by itself at once", "reason")
def one_goes_by_itself(reader, name):
    return reader.gone_by_autoplay() == {card(name)}


@clause(r"(?:<list>|<n> cards) go home by themselves at once", "reason")
def several_go_by_themselves(reader, listed, count):
    gone = reader.gone_by_autoplay()
    return gone == set(map(card, re.findall(CARD, listed))) if listed else len(gone) == int(count)


@clause(r"<card> follows <card> home <when>", "reason")
def follows(reader, second, first, when):
    lower, upper = card(first), card(second)
    is_next_up = upper == Card(lower.rank + 1, lower.suit) and reader.move.cards == (lower,)
    wait = wait_of(when)
    return is_next_up and upper in reader.gone_home(wait) and reader.tells(wait, upper)


@clause(r"No card left in play could go on <card>", "reason")
def is_not_needed(reader, name):
    base = card(name)
    builders = [Card(base.rank - 1, suit) for suit in "CDHS"]
    return all(other in reader.after.pile("h") for other in builders if other.color != base.color)


@clause(r"<card> (?:goes|comes out) <place>,? <when>", "reason")
def leaves_its_cell(reader, name, place, when):
    wait, parked = wait_of(when), card(name)
    reader.tells(wait, parked)
    if not all(parked in position.cells for position in reader.positions[1 : wait + 1]):
        return False
    if place == "home":
        return parked in reader.gone_home(wait)
    return reader.moves[wait].cards == (parked,) and reader.goes(wait, place)


@clause(r"<card> goes home at once", "reason")
def goes_home_at_once(reader, name):
    return reader.move.cards == (card(name),) and card(name) in reader.gone_by_autoplay()


@clause(
    r"It takes the last cell, but one comes back <when>, when <card> (?:goes|comes out) <place>"
)
def takes_the_last_cell(reader, when, name, place):
    stays_full = all(all(it.cells) for it in reader.positions[1 : wait_of(when) + 1])
    return (
        not all(reader.before.cells) and stays_full and leaves_its_cell(reader, name, place, when)
    )


@clause(r"It fills the last empty column")
def fills_the_last_column(reader):
    return reader.before.columns.count(()) == 1 and all(reader.after.columns)


@clause(r"It puts more on top of <card>, which its foundation needs next")
def buries(reader, name):
    reader.subject, target = card(name), reader.move.target
    is_covered = {reader.subject, *reader.move.cards} <= set(reader.after.pile(target))
    return reader.subject in reader.before.pile(target) and is_covered and is_next(reader)


@clause(r"You can move back on the next move", "reason")
def moves_back(reader):
    return reader.positions[2].key == reader.before.key


@clause(r"<card> can then take <cards> <when>", "reason")
def takes(reader, name, cards, when):
    reader.subject = card(name)
    return reader.move.cards[-1] == reader.subject and which_takes(reader, cards, when)


@clause(r"The move builds a run of <n> cards", "reason")
def builds_a_run(reader, count):
    column = reader.after.pile(reader.move.target)[::-1]
    links = [
        under.rank == over.rank + 1 and under.color != over.color
        for over, under in pairwise(column)
    ]
    return [*links, False].index(False) + 1 == int(count) > len(reader.move.cards)


@clause(r"From there the plan wins in <n> moves?", "generic")
def distance(reader, count):
    return len(reader.moves) - 1 == int(count) and reader.positions[-1].is_won
