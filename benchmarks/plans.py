"""Whether nudges can be acted on, and how soon an open analysis settles its hard options."""

import argparse
from collections import Counter
from statistics import mean
from time import process_time

from benchmarks.coach import share
from freecell_widget import Analysis, Position
from freecell_widget.coach.aims import column_of
from freecell_widget.coach.coach import Coach
from freecell_widget.coach.lines import positions_of
from freecell_widget.coach.main_aims import main_aims_of
from freecell_widget.solver.slices import finish
from freecell_widget.solver.solve import search

# Five of its nine moves are hard to settle, and "1a" is a loss that is hard to prove.
HARD = Position.from_deal(617).after("83").after("53")


def measure_stages(deals: range) -> None:
    seen, lengths, counts = Counter[str](), list[int](), []
    main_aims = []
    for deal in deals:
        plan = finish(Coach().find(Position.from_deal(deal)))
        stages = Counter(plan.aims)
        lengths += stages.values()
        counts.append(len(stages))
        main_aims.append(len(main_aims_of(plan.position, plan.line, plan.aims)))
        steps = zip(plan.aims, positions_of(plan.position, plan.line), plan.line, strict=False)
        for number, (aim, position, turn) in enumerate(steps):
            if column := column_of(aim, position):
                is_there = turn.move.source == column
                seen.update(moves=1, moves_there=is_there)
                if number == 0 or plan.aims[number - 1] != aim:
                    seen.update(stages=1, stages_there=is_there)
    print(f"Stages in a plan: mean {mean(counts):.1f}, most {max(counts)}")
    print(f"Main aims: mean {mean(main_aims):.1f}, from {min(main_aims)} to {max(main_aims)}")
    print(f"Moves in a stage: mean {mean(lengths):.1f}, most {max(lengths)}")
    print(f"Stages that name a column: {share(seen['stages'], len(lengths))}")
    print(f"  whose first move comes from it: {share(seen['stages_there'], seen['stages'])}")
    print(f"  all of their moves that come from it: {share(seen['moves_there'], seen['moves'])}")


def measure_open_analysis() -> None:
    coach, began = Coach(), process_time()
    analysis = finish(coach.analyze(HARD))
    unknown = {it.move for it in analysis.options if it.outlook == "unknown"}
    print(f"Analysis: {len(unknown)} options unknown after {process_time() - began:.1f} s")
    for news in coach.analyze_further(HARD, analysis):
        for option in news.options if isinstance(news, Analysis) else ():
            if option.move in unknown and option.outlook != "unknown":
                unknown.remove(option.move)
                print(f"  {option.move} is {option.outlook} after {process_time() - began:.1f} s")


def measure_hard_loss() -> None:
    began = process_time()
    option = finish(Coach().explain(HARD, "1a"))
    explained = process_time()
    finish(search(HARD.after("1a"), "quick"))
    own, peer = explained - began, process_time() - explained
    print(f"Explaining 1a ({option.outlook}): {own:.1f} s, {own / peer:.2f} times its bare proof")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=2001, help="the first deal")
    parser.add_argument("--deals", type=int, default=60, help="how many deals")
    options = parser.parse_args()
    if min(options.first, options.deals) < 1:
        parser.error("--first and --deals must be 1 or more")
    measure_stages(range(options.first, options.first + options.deals))
    measure_open_analysis()
    measure_hard_loss()


if __name__ == "__main__":
    main()
