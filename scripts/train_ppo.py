"""Train sb3-contrib's MaskablePPO on the environment's features, and measure what it has learnt.

    pip install ".[train]"
    python -m scripts.train_ppo --seconds 300 --save ../weights.pt

It is the example of docs/environment.md, with a budget of CPU time. It uses one thread.
"""

import argparse
from pathlib import Path
from time import process_time

import gymnasium
import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.vec_env import DummyVecEnv
from torch import nn

from freecell_widget import gym
from scripts.win_rates import TRAINING, report

# For each card, the row of its target in each place. 52 and above stand for no card.
SUITS_UNDER = [(1, 2), (0, 3), (0, 3), (1, 2)]
TARGETS = torch.tensor(
    [
        [52, 52, 52] + [13 * under + rank if rank < 13 else 52 for under in SUITS_UNDER[suit]]
        for suit in range(4)
        for rank in range(1, 14)
    ]
)


class CardNetwork(nn.Module):
    def __init__(self, size):
        super().__init__()
        self.score = nn.Sequential(
            nn.Linear(3 * size + 5, 128), nn.ReLU(), nn.Linear(128, 32), nn.ReLU(), nn.Linear(32, 1)
        )
        self.each_card = nn.Sequential(nn.Linear(size, 32), nn.ReLU(inplace=True))
        self.value = nn.Sequential(nn.Linear(32, 64), nn.ReLU(), nn.Linear(64, 1))

    def forward_actor(self, flat):
        """Score each legal action by its card, the card under that, its target and its place."""
        rows = flat.view(len(flat), 52, -1)
        game, card, place = rows[:, :, :5].nonzero(as_tuple=True)
        under = (rows[game, card, -1] * 64).long()
        three = torch.stack([card, under, TARGETS[card, place]], dim=1)
        seen = rows[game[:, None], three.clamp(max=51)] * (three < 52)[:, :, None]
        scores = self.score(torch.cat([seen.flatten(1), torch.eye(5)[place]], dim=1))
        return flat.new_zeros(len(flat), 260).index_put((game, 5 * card + place), scores[:, 0])

    def forward_critic(self, flat):
        """Value the position by a sum over its cards. The divisors keep the numbers small."""
        return self.value(self.each_card(flat.view(len(flat), 52, -1)).sum(dim=1) / 16) / 5

    def forward(self, flat):
        return self.forward_actor(flat), self.forward_critic(flat)


class CardPolicy(MaskableActorCriticPolicy):
    def _build(self, lr_schedule):
        self.mlp_extractor = CardNetwork(self.observation_space.shape[1])
        self.action_net = self.value_net = nn.Identity()
        self.optimizer = torch.optim.Adam(self.parameters(), lr_schedule(1), fused=True)


def player_of(network):
    """It takes the best-scored action that leads to a position where it has not yet been."""

    def player(position):
        seen = {position.key}
        while fresh := [pair for pair in position.successors() if pair[1].key not in seen]:
            with torch.no_grad():
                scores = network.forward_actor(torch.tensor(gym.features(position)).view(1, -1))[0]
            actions = [gym.action_for(position, move) for move, _ in fresh]
            move, position = fresh[scores[actions].argmax()]
            seen.add(position.key)
            yield move

    return player


def train(seconds: float, seed: int) -> MaskablePPO:
    """Train for so much CPU time, and print the learning curve."""
    began, wins, tenths = process_time(), [], 1

    def spent() -> float:
        return (process_time() - began) / seconds

    def watch(variables: dict, _: dict) -> bool:
        nonlocal tenths
        for over, info in zip(variables["dones"], variables["infos"], strict=True):
            if over:
                wins.append(not info["terminal_observation"][:, 5].any())  # no card is in play
        if 10 * spent() >= tenths:
            steps = f"{process_time() - began:.0f} s, {model.num_timesteps:,} steps"
            print(f"{steps}: won {sum(wins)} of the last {len(wins)} episodes", flush=True)
            tenths += 1
            wins.clear()
        return tenths <= 10

    def new_env() -> gymnasium.Env:
        name = "freecell_widget.gym:FreeCell-v0"
        return gymnasium.make(name, observe="features", deals=TRAINING, max_episode_steps=200)

    model = MaskablePPO(
        CardPolicy,
        DummyVecEnv([new_env] * 64),
        learning_rate=lambda _: 0.004 * max(1 - spent(), 0),
        n_steps=32,
        batch_size=512,
        n_epochs=2,
        gae_lambda=0.9,
        ent_coef=0.01,
        device="cpu",
        seed=seed,
    )
    return model.learn(10**9, callback=watch)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train MaskablePPO on FreeCell.")
    parser.add_argument("--seconds", type=float, default=300, help="of CPU time")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--save", type=Path, help="a file for the weights")
    options = parser.parse_args()
    torch.set_num_threads(1)
    network = train(options.seconds, options.seed).policy.mlp_extractor
    if options.save:
        torch.save(network.state_dict(), options.save)
    report(player_of(network))


if __name__ == "__main__":
    main()
