"""Train sb3-contrib's MaskablePPO on the environment as it is, and measure what it has learnt.

    pip install sb3-contrib
    python -m scripts.train_ppo --seconds 180

It uses one thread and the library's default settings. It trains on deals above 1,000,000.
"""

import argparse
import random
from collections.abc import Callable
from statistics import fmean, stdev
from time import process_time

import gymnasium
import torch
from sb3_contrib import MaskablePPO

from freecell_widget import Game, Move, Position
from freecell_widget.gym.actions import action_mask, move_for
from freecell_widget.gym.observations import observation

UNSEEN = range(1, 201)


def report(name: str, player: Callable[[Position], Move | None]) -> None:
    games = [Game(deal) for deal in UNSEEN]
    wins = [game.play_with(player) for game in games].count("won")
    home = [len(game.position.pile("h")) for game in games]
    print(
        f"{name}: won {wins} of {len(games)}, with "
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
