"""Train a player to move as a careful solver does, and measure it.

    pip install ".[train]"
    python -m scripts.train_imitation --seconds 1200 --save ../weights.pt

The solver wins each deal with as few cells as it can. So the player learns to keep cells in hand,
which it needs because it does no search. The script uses one thread, and is slower on a processor
that lacks bfloat16 arithmetic.
"""

import argparse
import random
from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from statistics import fmean
from time import process_time

import numpy as np
import torch
from torch import nn

from freecell_widget import Move, Position, Rules, gym
from freecell_widget.solver.compiled.kernel import CompiledKernel
from freecell_widget.solver.moves import moves_of
from freecell_widget.solver.python.state import start_of
from freecell_widget.solver.slices import finish
from freecell_widget.solver.tables import rule_tables
from freecell_widget.solver.weights import WEIGHTS
from scripts.train_ppo import TARGETS
from scripts.win_rates import TRAINING, report

WIDTH, LAYERS, RATE = 48, 4, 0.005
BATCH, NEW_A_BATCH, EXAMPLES_KEPT = 256, 96, 100_000
BEAM_WIDTH, MOST_POSITIONS = 100, 7_000

# Each matrix has a row for each card, which marks some cards. ONE_CARD has blank rows for no card.
ONE_CARD = torch.eye(64, 52, dtype=torch.bfloat16)
FITS_ON = ONE_CARD[TARGETS].sum(dim=1)
NEXT_IN_SUIT = torch.block_diag(*[torch.ones(12).diag(1)] * 4).bfloat16()
RELATIVES = torch.stack([ONE_CARD[:52], FITS_ON, FITS_ON.T, NEXT_IN_SUIT, NEXT_IN_SUIT.T], dim=1)


def neighbours(under: torch.Tensor) -> torch.Tensor:
    """Seven rows for each card: its five RELATIVES, and the cards under it and over it."""
    one_down = nn.functional.embedding(under, ONE_CARD)
    two_down = 0.7 * one_down @ one_down  # farther cards count for less
    below = one_down + two_down
    below = below + 0.7 * two_down @ below
    relatives = RELATIVES.expand(len(under), -1, -1, -1)
    return torch.cat([relatives, below[:, :, None], below.mT[:, :, None]], dim=2).flatten(1, 2)


class Network(nn.Module):
    """Each card has a vector. In each layer it reads those of its neighbours, and their mean."""

    def __init__(self) -> None:
        super().__init__()
        self.each_card = nn.Linear(gym.features(Position.from_deal(1)).shape[1] - 1, WIDTH)
        self.near = nn.ModuleList(nn.Linear(7 * WIDTH, WIDTH, bias=False) for _ in range(LAYERS))
        self.whole = nn.ModuleList(nn.Linear(WIDTH, WIDTH) for _ in range(LAYERS))
        self.each_action = nn.Linear(4 * WIDTH + 5, 128)
        self.score = nn.Linear(128, 1)

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        """Score each legal action by its card, the card under that, its target and its place."""
        under, rows = (rows[:, :, -1] * 64).long(), rows[:, :, :-1].bfloat16()
        links, in_play = neighbours(under), rows[:, :, 5:6]
        game, card, place = rows[:, :, :5].nonzero(as_tuple=True)
        three = torch.stack([card, under[game, card], TARGETS[card, place]], dim=1)
        with torch.autocast("cpu"):
            cards = self.each_card(rows).relu() * in_play
            for near, whole in zip(self.near, self.whole, strict=True):
                read = near((links @ cards).view(len(rows), 52, -1)) + whole(cards.mean(1, True))
                cards = cards + read.relu() * in_play
            seen = cards[game[:, None], three.clamp(max=51)] * (three < 52)[:, :, None]
            parts = [seen.flatten(1), cards.mean(dim=1)[game], ONE_CARD[place, :5]]
            actions = self.each_action(torch.cat(parts, dim=1)).relu()
        scores = self.score(actions.float())[:, 0]
        return torch.full((len(rows), 260), -torch.inf).index_put((game, 5 * card + place), scores)


def careful_win(kernel: CompiledKernel, position: Position) -> tuple[Move, ...]:
    """A short win with the fewest cells that a beam search can do with, or no moves."""
    start = start_of(position)
    for cells in range(max(4 - position.cells.count(None), 1), 5):
        tables = rule_tables(Rules(cells=cells), hasty=True)
        beam = kernel.search(start, tables, WEIGHTS["short"], MOST_POSITIONS, BEAM_WIDTH)
        if line := finish(beam).line:
            return moves_of(position, line, rule_tables(position.rules))
    return ()


def examples() -> Iterator[tuple[np.ndarray, int]]:
    """The features of a position, and the solver's action there."""
    kernel = CompiledKernel()
    while True:
        position = Position.from_deal(random.choice(TRAINING))
        # The solver seldom gets into trouble, but its pupil will. Random moves make some.
        for _ in range(random.choice((0, 0, 1, 2, 3, 4))):
            _, position = random.choice(position.successors())
        for move in careful_win(kernel, position):
            # Games are lost early, so most of each ending is left out.
            cards_home = sum(card.rank for card in position.foundations if card)
            if cards_home < 16 or random.random() < 0.3:
                yield gym.features(position).astype(np.float16), gym.action_for(position, move)
            position = position.after(move)


def train(seconds: float) -> Network:
    """Train for so much CPU time, and print the learning curve."""
    network, began, spent, tenths, losses = Network(), process_time(), 0.0, 1, []
    matrices = [it for it in network.parameters() if it.squeeze().ndim == 2]
    vectors = [it for it in network.parameters() if it.squeeze().ndim < 2]
    optimizers = [
        torch.optim.Muon(matrices, weight_decay=0.01, momentum=0.9, adjust_lr_fn="match_rms_adamw"),
        torch.optim.Adam(vectors),
    ]
    new = examples()
    kept = deque(islice(new, 10 * BATCH), maxlen=EXAMPLES_KEPT)
    while spent < 1:
        kept.extend(islice(new, NEW_A_BATCH))
        rows, actions = zip(*random.choices(kept, k=BATCH), strict=True)
        scores = network(torch.from_numpy(np.stack(rows)))
        loss = nn.functional.cross_entropy(scores, torch.tensor(actions))
        network.zero_grad()
        loss.backward()
        for optimizer in optimizers:
            optimizer.param_groups[0]["lr"] = RATE * min(2 * (1 - spent), 1)
            optimizer.step()
        losses.append(loss.item())
        spent = (process_time() - began) / seconds
        if 10 * spent >= tenths:
            steps = f"{spent * seconds:.0f} s, {len(losses):,} batches"
            print(f"{steps}: a loss of {fmean(losses[-200:]):.3f}", flush=True)
            tenths += 1
    return network


def player_of(network: Network) -> Callable[[Position], Iterator[Move]]:
    """It takes the best-scored action that leads to a position where it has not yet been."""

    def player(position: Position) -> Iterator[Move]:
        seen = {position.key}
        while fresh := [pair for pair in position.successors() if pair[1].key not in seen]:
            with torch.no_grad():
                scores = network(torch.from_numpy(gym.features(position))[None])[0]
            actions = [gym.action_for(position, move) for move, _ in fresh]
            move, position = fresh[scores[actions].argmax()]
            seen.add(position.key)
            yield move

    return player


def main() -> None:
    parser = argparse.ArgumentParser(description="Train a player to move as a careful solver does.")
    parser.add_argument("--seconds", type=float, default=1200, help="of CPU time")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--save", type=Path, help="a file for the weights")
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(options.seed)
    random.seed(options.seed)
    network = train(options.seconds)
    if options.save:
        torch.save(network.state_dict(), options.save)
    report(player_of(network))


if __name__ == "__main__":
    main()
