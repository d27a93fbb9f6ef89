"""Train sb3-contrib's MaskablePPO on the environment as it is, and survey what it has learnt.

    pip install sb3-contrib
    python -m scripts.train_ppo --seconds 180

It uses one thread and the library's default settings. It trains on deals above 1,000,000.
"""

import argparse
import random
from concurrent.futures import ThreadPoolExecutor
from statistics import fmean, stdev
from time import process_time

import gymnasium
import torch
from sb3_contrib import MaskablePPO

from freecell_widget import Move, Position, survey
from freecell_widget.gym import action_mask, move_for, observation

UNSEEN = range(1, 201)


def report(name: str, player: object) -> None:
    # PyTorch's generator is not one that a survey seeds, so its own thread keeps the games here.
    with ThreadPoolExecutor(1) as here:
        results = survey(UNSEEN, player=player, executor=here, seed=0)
    home = [result.cards_home for result in results]
    print(
        f"{name}: won {sum(result.won for result in results)} of {len(results)}, with "
        f"{fmean(home):.1f} ± {1.96 * stdev(home) / len(home) ** 0.5:.1f} cards home"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Train MaskablePPO on FreeCell.")
    parser.add_argument("--seconds", type=float, default=180, help="of CPU time")
    seconds = parser.parse_args().seconds
    torch.set_num_threads(1)
    env = gymnasium.make("freecell_widget.gym:FreeCell-v0", deals=range(1_000_001, 2_000_001))
    model = MaskablePPO("MlpPolicy", env, seed=0)
    end = process_time() + seconds
    model.learn(10**9, callback=lambda *_: process_time() < end)
    print(f"{model.num_timesteps:,} steps in {seconds:.0f} s")

    def trained(position: Position) -> Move | None:
        if not (mask := action_mask(position)).any():
            return None
        return move_for(position, model.predict(observation(position), action_masks=mask)[0])

    def untrained(position: Position) -> Move | None:
        actions = action_mask(position).nonzero()[0].tolist()
        return move_for(position, random.choice(actions)) if actions else None

    report("MaskablePPO", trained)
    report("Random actions", untrained)


if __name__ == "__main__":
    main()
