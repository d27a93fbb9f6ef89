"""Tune one of the solver's sets of weights with CMA-ES, and write it to weights.json.

    python -m scripts.tune_solver first --seconds 200

Each generation plays fresh deals, all above 1,000,000, so published figures are for unseen deals.
A restart's weights are tuned on the deals that the searches before it fail to win. So after
changing one set, tune the later ones again.
"""

import argparse
import json
import time
from collections.abc import Iterator, Sequence
from dataclasses import asdict, astuple
from itertools import count, islice, takewhile
from statistics import fmean

import cma

from freecell_widget.engine.rules import Rules
from freecell_widget.solver.compiled.kernel import CompiledKernel
from freecell_widget.solver.efforts import RESTARTS, SINGLE_MOVE_RESTARTS
from freecell_widget.solver.slices import finish
from freecell_widget.solver.tables import RuleTables, rule_tables
from freecell_widget.solver.weights import WEIGHTS, WEIGHTS_FILE, Weights

FIRST_DEAL = 1_000_001
POPULATION = 32
BEAM_WIDTH = 10
LOST_BEAM_LENGTH = 55
WINNABLE_WITHIN = 15_000

KERNEL = CompiledKernel()
TABLES = rule_tables(Rules(), hasty=True)
SPECIAL_TABLES = {
    # Few deals reach the last search with four cells, so it trains on a tighter game.
    "last": rule_tables(Rules(cells=2)),
    "single": rule_tables(Rules(supermove="single"), hasty=True),
}
# The weights of effort="shortest" serve both kinds of autoplay, which take turns by deal.
SHORTEST_TABLES = (rule_tables(Rules()), rule_tables(Rules(autoplay="all")))


def deals_for(name: str, seed: int) -> Iterator[int]:
    """The deals to train these weights on."""
    earlier = list(takewhile(lambda restart: restart[0] != name, RESTARTS))
    for deal in count(FIRST_DEAL + seed * 10_000_000):
        if name == "last":
            chosen = wins(deal, SPECIAL_TABLES[name], name, WINNABLE_WITHIN)
        else:
            plays_all = name in ("short", "shortest", "single")
            chosen = plays_all or not any(wins(deal, TABLES, *step) for step in earlier)
        if chosen:
            yield deal


def wins(deal: int, tables: RuleTables, name: str, limit: int, width: int = 0) -> bool:
    return finish(KERNEL.search(deal, tables, WEIGHTS[name], limit, width)).line is not None


def cost(name: str, w: Weights, deal: int) -> float:
    if name == "short":
        return beam_length(deal, TABLES, w, BEAM_WIDTH, None)
    if name == "shortest":
        return beam_length(deal, SHORTEST_TABLES[deal % 2], w, 3 * BEAM_WIDTH, LOST_BEAM_LENGTH)
    limit = next(limit for restart, limit, _ in SINGLE_MOVE_RESTARTS if restart == name)
    found = finish(KERNEL.search(deal, SPECIAL_TABLES.get(name, TABLES), w, limit, 0))
    # A failure costs more than as much again in the later searches.
    return found.searched if found.line else 2.3 * limit


def beam_length(deal: int, tables: RuleTables, w: Weights, width: int, spare: int | None) -> int:
    line = finish(KERNEL.search(deal, tables, w, width * LOST_BEAM_LENGTH, width, spare)).line
    return len(line) if line else LOST_BEAM_LENGTH


def rounded(vector: Sequence[float]) -> Weights:
    return Weights(*(round(value) for value in vector))


def tune(name: str, options: argparse.Namespace) -> Weights:
    start = astuple(WEIGHTS[options.start or name])
    settings = {"popsize": POPULATION, "seed": options.seed + 1, "verbose": -9}
    strategy = cma.CMAEvolutionStrategy(start, options.sigma, settings)
    deals, end = deals_for(name, options.seed), time.monotonic() + options.seconds
    while time.monotonic() < end:
        sample, vectors = list(islice(deals, options.deals)), strategy.ask()
        costs = [fmean(cost(name, w, deal) for deal in sample) for w in map(rounded, vectors)]
        strategy.tell(vectors, costs)
        if strategy.countiter % 25 == 0:
            print(f"{name}: generation {strategy.countiter}, cost {fmean(costs):.2f}", flush=True)
    return rounded(strategy.result.xfavorite)


def main() -> None:
    parser = argparse.ArgumentParser(description="Tune one of the solver's sets of weights.")
    parser.add_argument("name", choices=WEIGHTS)
    parser.add_argument("--start", choices=WEIGHTS, help="begin from another set")
    parser.add_argument("--seconds", type=float, default=200)
    parser.add_argument("--deals", type=int, default=200, help="for each generation")
    parser.add_argument("--sigma", type=float, default=10, help="the size of the first steps")
    parser.add_argument("--seed", type=int, default=0, choices=range(100), metavar="0-99")
    options = parser.parse_args()
    tuned = tune(options.name, options)
    stored = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    stored["sets"][options.name] = asdict(tuned)
    WEIGHTS_FILE.write_text(json.dumps(stored, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
