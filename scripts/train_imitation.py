"""Train a player that looks one move ahead to choose as the solver does, and measure it.

    pip install ".[train]"
    python -m scripts.train_imitation --seconds 300 --save ../weights.pt

A network gives each position an opinion, from its features. It learns to think best of the
position that the solver went to, among those on offer. It uses one thread.
"""

import argparse
import random
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from statistics import fmean
from time import process_time

import numpy as np
import torch
from torch import nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from freecell_widget import Move, Position, solve
from freecell_widget.gym.feature_rows import features
from scripts.win_rates import TRAINING, report

RIVALS = 7  # the most positions that the solver's choice is set against
BATCH, BATCHES_A_DEAL, EXAMPLES_KEPT = 40, 3, 30_000
SECONDS_A_LINE = 20


class Opinion(nn.Module):
    def __init__(self, width: int = 48) -> None:
        super().__init__()
        size = features(Position.from_deal(1)).shape[1]
        self.each_card = nn.Sequential(
            nn.Linear(size, width), nn.ReLU(True), nn.Linear(width, width), nn.ReLU(True)
        )
        self.plain = nn.Linear(width, 1)
        self.mixed = nn.Sequential(nn.Linear(width, 64), nn.ReLU(), nn.Linear(64, 1))

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        total = self.each_card(rows).sum(dim=1)
        return (self.plain(total) + 4 * self.mixed(total / 8))[:, 0]


def rows_of(positions: Iterable[Position]) -> torch.Tensor:
    return torch.from_numpy(np.stack([features(position) for position in positions]))


def examples_from(deal: int) -> Iterator[torch.Tensor]:
    """For each of the solver's moves, the features of its choice and then of its rivals."""
    position = Position.from_deal(deal)
    # The solver seldom gets into trouble, but its pupil will. Random moves make some.
    for _ in range(random.choice((0, 1, 2, 3, 4))):
        if successors := position.successors():
            _, position = random.choice(successors)
    for move in solve(position, max_positions=1_000).moves:
        chosen = position.after(move)
        if rivals := [child for _, child in position.successors() if child.key != chosen.key]:
            yield rows_of([chosen, *random.sample(rivals, min(len(rivals), RIVALS))]).half()
        position = chosen


def log_chances(network: Opinion, batch: list[torch.Tensor]) -> torch.Tensor:
    """For each example, how likely the network is to pick its first position."""
    opinions = network(torch.cat(batch).float()).split([len(example) for example in batch])
    table = nn.utils.rnn.pad_sequence(opinions, batch_first=True, padding_value=-torch.inf)
    return table.log_softmax(dim=1)[:, 0]


def train(seconds: float, save: Path | None) -> nn.Module:
    """Train for so much CPU time. The result is a running average of the weights."""
    network, began, lines, losses = Opinion(), process_time(), 1, []
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(0.98))
    optimizer = torch.optim.Adam(network.parameters(), 0.004, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: (1 + step / 2000) ** -0.5)
    examples: deque[torch.Tensor] = deque(maxlen=EXAMPLES_KEPT)
    for count, deal in enumerate(TRAINING, 1):
        examples.extend(examples_from(deal))
        for _ in range(BATCHES_A_DEAL if examples else 0):
            loss = -log_chances(network, random.choices(examples, k=BATCH)).mean()
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            schedule.step()
            losses.append(loss.item())
        average.update_parameters(network)
        spent = process_time() - began
        if spent >= min(lines * SECONDS_A_LINE, seconds) and losses:
            print(f"{spent:.0f} s, {count:,} deals: a loss of {fmean(losses):.3f}", flush=True)
            lines, losses = lines + 1, []
            if save:
                torch.save(average.module.state_dict(), save)
            if spent >= seconds:
                break
    return average.module


def player_of(network: nn.Module) -> Callable[[Position], Iterator[Move]]:
    """It goes to the position that it likes best, of those where it has not yet been."""

    def player(position: Position) -> Iterator[Move]:
        seen = {position.key}
        while fresh := [pair for pair in position.successors() if pair[1].key not in seen]:
            with torch.no_grad():
                move, position = fresh[network(rows_of(child for _, child in fresh)).argmax()]
            seen.add(position.key)
            yield move

    return player


def main() -> None:
    parser = argparse.ArgumentParser(description="Train a player to choose as the solver does.")
    parser.add_argument("--seconds", type=float, default=300, help="of CPU time")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--save", type=Path, help="a file for the weights, written as it goes")
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(options.seed)
    random.seed(options.seed)
    report(player_of(train(options.seconds, options.save)))


if __name__ == "__main__":
    main()
