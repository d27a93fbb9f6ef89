"""Let the player from scripts.train_imitation improve by playing, and measure it.

    python -m scripts.train_practice ../weights.pt --seconds 510 --save ../better.pt

The solver takes risks that only a search can get away with, and so does its pupil. PPO on the
pupil's own wins and losses teaches it care. It uses one thread.
"""

import argparse
import copy
import random
from dataclasses import dataclass
from pathlib import Path
from time import process_time

import torch
from torch import nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from freecell_widget import Position
from scripts.train_imitation import Opinion, log_chances, player_of, rows_of
from scripts.win_rates import TRAINING, report

GAMES_A_ROUND, LONGEST_GAME = 16, 150
EPOCHS, BATCH = 2, 160
DISCOUNT, TRACE, CLIP = 0.998, 0.9, 0.2
RIVALS = 4  # the rest are too unlikely to be worth their time in training
SECONDS_A_LINE = 30


@dataclass
class Choice:
    rows: torch.Tensor  # the features of the chosen position, and then of its likeliest rivals
    log_chance: float  # of the chosen one, among those
    worth: float = 0  # of the chosen position, judged by what followed
    advantage: float = 0  # how much more that is than the critic expected before the choice


@torch.no_grad()
def play(network: Opinion, position: Position) -> tuple[list[Choice], bool]:
    """One game, with moves drawn by chance, and whether it was won."""
    seen, choices = {position.key}, []
    while len(choices) < LONGEST_GAME:
        fresh = [child for _, child in position.successors() if child.key not in seen]
        if not fresh:
            break
        rows = rows_of(fresh)
        opinions = network(rows)
        (chosen,) = random.choices(range(len(fresh)), opinions.softmax(dim=0).tolist())
        rivals = [it for it in opinions.argsort(descending=True).tolist() if it != chosen]
        kept = [chosen, *rivals[:RIVALS]]
        choices.append(Choice(rows[kept], opinions[kept].log_softmax(dim=0)[0].item()))
        position = fresh[chosen]
        seen.add(position.key)
    return choices, position.is_won


def values_of(critic: Opinion, choices: list[Choice]) -> torch.Tensor:
    """The logit of the chance to win from each chosen position."""
    return critic(torch.stack([choice.rows[0] for choice in choices])) / 8


@torch.no_grad()
def judge(critic: Opinion, choices: list[Choice], won: bool) -> None:
    values, worth = values_of(critic, choices).sigmoid().tolist(), float(won)
    for choice, before in zip(choices[::-1], [values[0], *values[:-1]][::-1], strict=True):
        choice.worth, choice.advantage = worth, worth - before
        worth = DISCOUNT * (TRACE * worth + (1 - TRACE) * before)


def loss_of(network: Opinion, critic: Opinion, batch: list[Choice]) -> torch.Tensor:
    old, worth, advantage = torch.tensor(
        [(it.log_chance, it.worth, it.advantage) for it in batch]
    ).T
    ratio = (log_chances(network, [it.rows for it in batch]) - old).exp()
    advantage = (advantage - advantage.mean()) / (advantage.std() + 1e-6)
    gain = torch.min(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage).mean()
    return nn.functional.binary_cross_entropy_with_logits(values_of(critic, batch), worth) - gain


def train(network: Opinion, seconds: float, rate: float, save: Path | None) -> nn.Module:
    """Train for so much CPU time. The result is a running average of the weights."""
    began, lines, wins = process_time(), 1, []
    critic = copy.deepcopy(network)
    for last in critic.plain, critic.mixed[-1]:
        nn.init.zeros_(last.weight)
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(0.95))
    groups = [{"params": network.parameters()}, {"params": critic.parameters(), "lr": 0.002}]
    optimizer = torch.optim.Adam(groups, rate, fused=True)
    spent = 0.0
    while spent < seconds:
        choices = []
        for deal in random.sample(TRAINING, GAMES_A_ROUND):
            game, won = play(network, Position.from_deal(deal))
            judge(critic, game, won)
            choices += game
            wins.append(won)
        for _ in range(EPOCHS):
            random.shuffle(choices)
            count = max(len(choices) // BATCH, 1)
            for first in range(count):
                optimizer.zero_grad()
                loss_of(network, critic, choices[first::count]).backward()
                optimizer.step()
        average.update_parameters(network)
        if (spent := process_time() - began) >= min(lines * SECONDS_A_LINE, seconds):
            print(f"{spent:.0f} s: won {sum(wins)} of the last {len(wins)} games", flush=True)
            lines, wins = lines + 1, []
            if save:
                torch.save(average.module.state_dict(), save)
    return average.module


def main() -> None:
    parser = argparse.ArgumentParser(description="Let a trained player improve by playing.")
    parser.add_argument("weights", type=Path, help="from this script or train_imitation")
    parser.add_argument("--seconds", type=float, default=510, help="of CPU time")
    parser.add_argument("--rate", type=float, default=0.0007, help="of learning")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--save", type=Path, help="a file for the weights, written as it goes")
    options = parser.parse_args()
    torch.set_num_threads(1)
    random.seed(options.seed)
    network = Opinion()
    network.load_state_dict(torch.load(options.weights))
    report(player_of(train(network, options.seconds, options.rate, options.save)))


if __name__ == "__main__":
    main()
