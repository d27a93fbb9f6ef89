"""Proofs of what a puzzle claims, by searches that share nothing with the miner's."""

from functools import cache

from freecell_widget import solve
from freecell_widget.course.puzzles.ideas import PuzzleIdea
from freecell_widget.course.step import solution_of
from freecell_widget.engine.cards import builds_on
from tests.course.answers import answers, are_apart, can_be_played_back, cover


def prove(puzzle):
    (_prove_escape if puzzle.theme == "escape" else _prove_fewest)(puzzle)


def _prove_escape(puzzle):
    """Three first moves or more cannot be played back, and the answer alone of them wins."""
    start, step = puzzle.position, puzzle.step
    tries, way_out = tries_in(start), start.after(puzzle.answer)
    assert len(tries) >= 3
    assert [it.key for it in tries if is_winnable(it)] == [way_out.key]
    assert are_apart(start, way_out)
    assert [it.key for it in tries if step.goal(it)] == [way_out.key]
    assert puzzle.ideas == [PuzzleIdea("tries", number=len(tries))]


def _prove_fewest(puzzle):
    """The limit is the fewest moves, the answer keeps the win, and each idea always holds."""
    found, end = all_answers(puzzle), solution_of(puzzle.step)[-1].position
    assert {len(answer) for answer in found} == {puzzle.step.max_moves}
    assert puzzle.step.goal(end)
    assert is_winnable(end)
    for idea in puzzle.ideas:
        assert all(holds_for(idea, answer) for answer in found), idea


def is_winnable(position):
    """By a line that replays, or else by looking at every position that can be reached."""
    end = position
    for move in solve(position, effort="quick", max_positions=20_000).moves:
        end = end.after(move)
    if end.is_won:
        return True
    seen, waiting = {position.key}, [position]
    while waiting:
        for _, child in waiting.pop().successors():
            assert not child.is_won
            if child.key not in seen:
                seen.add(child.key)
                waiting.append(child)
    return False


def tries_in(start):
    return [child for _, child in start.successors() if not can_be_played_back(start, child)]


def runs_to_move(position):
    """A card that lies over a lower one which autoplay waits for must be moved, with its run."""
    return sum(map(_runs_to_move, position.columns))


@cache
def _runs_to_move(column):
    heads = {
        max(n for n in range(place + 1) if not n or not builds_on(column[n], column[n - 1]))
        for place, card in enumerate(column)
        for other in column[:place]
        if other.rank < card.rank
        and (other.suit == card.suit or (other.color != card.color and card.rank > 2))
    }
    return len(heads)


@cache
def all_answers(puzzle):
    step = puzzle.step
    bound = runs_to_move if puzzle.theme == "finish" else None
    return answers(step.position, step.goal, step.max_moves, bound)


def holds_for(idea, answer):
    start, card, base = answer.start, idea.card, idea.base
    counts = {played.words: len(played.move.cards) for played in answer}
    place, holds_at_the_start = {
        "clear": (None, lambda: not answer.end.pile(idea.number)),
        "home": ("home", lambda: True),
        "home-from-cell": (
            "home",
            lambda: card in start.cells and answer[-1].move.cards != (card,),
        ),
        "follow": ("home", lambda: base not in start.pile("h") and base.rank + 1 == card.rank),
        "spend-cell": ("cell", lambda: True),
        "regain-cell": ("cell", lambda: all(start.cells)),
        "fill-column": ("column", lambda: True),
        "win-column": ("column", lambda: all(start.columns)),
        "put": (base, lambda: True),
        "put-from-cell": (base, lambda: card in start.cells),
        "base-from-cell": (base, lambda: base in start.cells),
        "base-covered": (base, lambda: cover(start, str(base))),
        "make-room": (base, lambda: counts[f"{card}>{base}"] > start.max_run()),
    }[idea.kind]
    is_run = any(it.move.cards[0] == card and it.move.cards[1:] for it in answer)
    is_played = not place or f"{card}>{place}" in counts
    return is_played and holds_at_the_start() and is_run >= idea.is_run
