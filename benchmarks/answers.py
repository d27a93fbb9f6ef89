"""How long a command waits in the kernel during the longest searches: python -m benchmarks.answers

A command waits for the message that Python is answering, and then for its own turn. Each search
runs to its end here, and the longest message counts. The peer is the same command on an idle board.
"""

import statistics
import threading
import time
from collections.abc import Callable
from contextlib import nullcontext
from unittest.mock import patch

from freecell_widget import FreeCell, Rules
from tests.widget.page import Page

# A loss that takes long to prove, and a deal on which the search uses up its whole budget.
GAMES = {"deal 146692": (146692, Rules()), "deal 891, two cells": (891, Rules(cells=2))}
# An open analysis of these goes on for minutes.
MOST_SECONDS = 8
COMMANDS = {"move": {"source": "1", "to": "a"}, "pause": {}, "stop_search": {"kind": "analyze"}}


def milliseconds(action: Callable[[], object]) -> tuple[float, object]:
    began = time.perf_counter()
    answer = action()
    return (time.perf_counter() - began) * 1000, answer


def longest_message(deal: int, rules: Rules, search: str) -> tuple[float, float]:
    """In milliseconds, and the seconds for which the search was followed."""
    page = Page(FreeCell(deal, rules=rules))
    waits, goes_on = [milliseconds(lambda: page.send(search))[0]], True
    while goes_on and sum(waits) < 1000 * MOST_SECONDS:
        wait, goes_on = milliseconds(page.go_on)
        waits.append(wait)
    return max(waits), sum(waits) / 1000


def own_turn(command: str, seconds_of_search: float) -> float:
    """It includes dropping the search, with all the memory that that has taken."""
    page = Page(FreeCell(891, rules=Rules(cells=2)))
    if seconds_of_search:
        page.send("analyze")
    end = time.perf_counter() + seconds_of_search
    while time.perf_counter() < end and page.go_on():
        pass
    return milliseconds(lambda: page.send(command, **COMMANDS[command]))[0]


def main() -> None:
    idle = statistics.median(own_turn("move", 0) for _ in range(9))
    print(f"A move on an idle board: {idle:.1f} ms")
    no_threads = patch.object(threading.Thread, "start", side_effect=RuntimeError)
    for host, threads in {"with threads": nullcontext(), "without threads": no_threads}.items():
        with threads:
            longest = 0.0
            for name, game in GAMES.items():
                wait, seconds = longest_message(*game, "analyze")
                longest = max(longest, wait)
                print(f"{host}, {name}: {seconds:.1f} s, the longest message {wait:.0f} ms")
            worst = longest + max(own_turn(command, 4) for command in COMMANDS)
            print(f"{host}: answered within {worst:.0f} ms, {worst / idle:.0f}x an idle board")


if __name__ == "__main__":
    main()
