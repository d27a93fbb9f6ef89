"""Random masked steps of the environment, beside those of OpenSpiel's `solitaire`.

    python -m benchmarks.environment

The two take turns in one process, in CPU time. Each step gives an observation and a mask,
and an action is picked from the mask. Resets count, and so do OpenSpiel's chance moves, which
are no steps. Its game is Klondike, written in C++.
"""

import random
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import compress, islice, product

import gymnasium
import numpy as np
import pyspiel

ROUNDS, STEPS = 15, 1_500


def our_steps(pick: Callable[[Sequence[int]], int], observe: str) -> Iterator[object]:
    env = gymnasium.make("freecell_widget.gym:FreeCell-v0", observe=observe)
    _, info = env.reset(seed=0)
    while True:
        observation, _, terminated, truncated, info = env.step(pick(info["action_mask"]))
        yield observation
        if terminated or truncated:
            _, info = env.reset()


def their_steps(pick: Callable[[Sequence[int]], int], convert: Callable) -> Iterator[object]:
    game, chance = pyspiel.load_game("solitaire"), random.Random(0)
    while True:
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(chance.choice(state.legal_actions()))
            else:
                yield convert(state.observation_tensor())
                state.apply_action(pick(convert(state.legal_actions_mask())))


def steps_a_second(steps: Iterator[object]) -> float:
    began = time.process_time()
    return sum(1 for _ in islice(steps, STEPS)) / (time.process_time() - began)


def main() -> None:
    choice = random.Random(0).choice

    def from_array(mask: np.ndarray) -> int:
        return choice(mask.nonzero()[0].tolist())

    def from_list(mask: list[int]) -> int:
        return choice(list(compress(range(len(mask)), mask)))

    peers = {
        "As NumPy arrays, as ours are": their_steps(from_array, np.array),
        "Left as lists": their_steps(from_list, lambda values: values),
    }
    print("| `observe` | The peer's observation and mask | Our steps a second | Its | Ratio |")
    print("|---|---|---|---|---|")
    for observe, (name, theirs) in product(("cards", "features"), peers.items()):
        ours = our_steps(from_array, observe)
        next(ours)  # which imports the environment
        rounds = [(steps_a_second(ours), steps_a_second(theirs)) for _ in range(ROUNDS)]
        ratios = [own / other for own, other in rounds]
        own, other = map(statistics.median, zip(*rounds, strict=True))
        spread = f"{statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
        print(f"| {observe} | {name} | {own:,.0f} | {other:,.0f} | {spread} |")


if __name__ == "__main__":
    main()
