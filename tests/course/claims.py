"""Ways to state what a lesson's sentence claims. Each claim is a test of a Case."""

from typing import NamedTuple

from freecell_widget import Card, Position, solve
from tests.course.answers import Answer, cover, distinct_moves, empty_cells


class Case(NamedTuple):
    start: Position
    answers: list[Answer]  # every one that the step accepts
    trap: Answer | None  # the wrong try that the sentence is about


# Advice or a rule of the game, which says nothing of this position or of the learner's moves.
MAXIM = ()


def each(test):
    return lambda case: all(map(test, case.answers))


def plays(*moves):
    """Every answer has these moves. "9D>TS|9D>TC" is either, and "9D>" any move of 9♦."""
    return each(lambda answer: all(_has(answer, move) for move in moves))


def may_play(*moves):
    """Some answer has these moves, so a hint that suggests them leads to the goal."""
    return lambda case: any(all(_has(answer, move) for move in moves) for answer in case.answers)


def opens_with(move):
    return lambda case: any(answer.moves[0].startswith(move) for answer in case.answers)


def sends(cards):
    return each(lambda answer: set(cards.split()) <= answer.sent_home())


def spends(cells):
    return each(lambda answer: empty_cells(answer.start) - empty_cells(answer.end) == cells)


def at_start(test):
    return lambda case: test(case.start)


def at_end(test):
    return each(lambda answer: test(answer.end))


def after_trap(test):
    return lambda case: test(case.trap.end)


def trap_plays(move):
    return lambda case: _has(case.trap, move)


# The rest are tests of one position, for `at_start`, `at_end` and `after_trap`.


def under(card, cards):
    return lambda position: cover(position, card) == cards


def depths(**counts):
    """For example `depths(_2H=5)`: five cards lie on 2♥."""
    return lambda position: all(
        len(cover(position, card.lstrip("_")).split()) == count for card, count in counts.items()
    )


def column(number, cards):
    return lambda position: " ".join(map(str, position.pile(number))).endswith(cards)


def reached(cards):
    return lambda position: all(Card.parse(card) in position.foundations for card in cards.split())


def room(cells, columns):
    return lambda position: (empty_cells(position), position.columns.count(())) == (cells, columns)


def can(*moves):
    """These moves can be played, one after another."""

    def test(position):
        for words in moves:
            found = [it.after for it in distinct_moves(position) if it.words == words]
            if not found:
                return False
            position = found[0]
        return True

    return test


def only_places(card, places):
    """Where the card can go now, such as "cell TS"."""
    return lambda position: (
        set(places.split())
        == {it.words[3:] for it in distinct_moves(position) if it.words.startswith(card)}
    )


def is_lost(position):
    return solve(position, effort="quick").outlook == "unwinnable"


LOSES = after_trap(is_lost), at_start(lambda position: not is_lost(position))


def _has(answer, moves):
    return any(played.startswith(tuple(moves.split("|"))) for played in answer.moves)
