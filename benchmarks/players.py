"""Simulated players, whose games stand in for real ones when the coach is measured."""

import random
from collections.abc import Hashable

from freecell_widget import Position
from freecell_widget.coach.guesses import best_guess
from freecell_widget.coach.lines import played
from freecell_widget.engine.position import Turn, successor_turns, take_turn
from freecell_widget.solver.slices import finish
from freecell_widget.solver.solve import search


def practised_game(deal: int) -> list[Turn]:
    """Wins without counting moves: the first win that the solver comes across."""
    start = Position.from_deal(deal)
    return list(played(start, finish(search(start, "quick")).moves))


def casual_game(deal: int) -> list[Turn]:
    return casual_from(Position.from_deal(deal), deal)


def casual_from(position: Position, seed: int) -> list[Turn]:
    """Wins, but at every third move or so plays what looks good, if a win is still in sight."""
    chance = random.Random(seed)
    turns: list[Turn] = []
    seen: set[Hashable] = {position.key}
    plan = finish(search(position, "quick")).moves
    while plan:
        turn, plan = take_turn(position, plan[0]), plan[1:]
        if plan and chance.random() < 0.35:
            options = successor_turns(position)
            guess = best_guess(chance.sample(options, (len(options) + 1) // 2), seen)
            if way_on := finish(search(guess.position, "quick", 2000)).moves:
                turn, plan = guess, way_on
        turns.append(turn)
        position = turn.position
        seen.add(position.key)
    return turns


def beginner_game(deal: int) -> list[Turn]:
    """Looks one move ahead at half of the moves, and stops when no move leads anywhere new."""
    chance, position = random.Random(deal), Position.from_deal(deal)
    turns: list[Turn] = []
    seen: set[Hashable] = {position.key}
    while len(turns) < 80:
        fresh = [turn for turn in successor_turns(position) if turn.position.key not in seen]
        if not fresh:
            break
        turns.append(best_guess(chance.sample(fresh, (len(fresh) + 1) // 2), seen))
        position = turns[-1].position
        seen.add(position.key)
    return turns


def careless_game(deal: int) -> list[Turn]:
    """Up to 20 moves along a winning line, then 1 to 10 legal moves chosen at random."""
    chance, start = random.Random(deal), Position.from_deal(deal)
    turns = practised_game(deal)[: chance.randint(0, 20)]
    for _ in range(chance.randint(1, 10)):
        position = turns[-1].position if turns else start
        if moves := position.legal_moves():
            turns.append(take_turn(position, chance.choice(moves)))
    return turns


def meandering_game(deal: int, most: int = 100) -> list[Turn]:
    """Plays at random more often than not, but never loses the win."""
    chance, position = random.Random(deal), Position.from_deal(deal)
    turns: list[Turn] = []
    plan = finish(search(position, "quick")).moves
    while plan and len(turns) < most:
        slip = take_turn(position, chance.choice(position.legal_moves()))
        if chance.random() < 0.6 and (way_on := finish(search(slip.position, "quick", 2000)).moves):
            turn, plan = slip, way_on
        else:
            turn, plan = take_turn(position, plan[0]), plan[1:]
        turns.append(turn)
        position = turn.position
    return turns


def position_from_play(deal: int) -> Position:
    """A position from anywhere in a game. The three kinds of player take turns by deal."""
    turns = (practised_game, beginner_game, careless_game)[deal % 3](deal)
    positions = [Position.from_deal(deal), *(turn.position for turn in turns)]
    return random.Random(-deal).choice([it for it in positions if not it.is_won])
