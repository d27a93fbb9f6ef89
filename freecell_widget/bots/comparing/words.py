"""What a comparison says, and its plain text. Like all that programmers read, it is in English."""

from collections import Counter
from collections.abc import Sequence

from ...base.words import listed
from ...engine.position import Position
from ...engine.rules import Rules
from ...play.results import Result
from ..batch import Deal
from .standings import Gap, PlayerRow, Surveys, gaps_of, won_by_all, won_by_only_some

HEADINGS = (
    *("Player", "Won", "Win rate", "95% interval"),
    *("Moves", "Positions", "Seconds", "Hints", "Faults"),
)
MOST_NAMED = 200

_CUT_SHORT = {"over_budget": "went over its budget", "timed_out": "ran out of time"}


def comparison_text(rows: Sequence[PlayerRow], surveys: Surveys, deals: Sequence[Deal]) -> str:
    table = [HEADINGS, *map(cells_of, rows)]
    first, *widths = (max(map(len, column)) for column in zip(*table, strict=True))
    lines = [
        "  ".join([name.ljust(first), *map(str.rjust, cells, widths)]) for name, *cells in table
    ]
    gaps = gaps_of(surveys)
    lines += ["", key_text(surveys), *remarks(surveys, deals), *map(gap_text, gaps)]
    if differing := won_by_only_some(surveys):
        lines.append(f"They differ on {deals_text(deals, differing)}.")
    return "\n".join(lines)


def cells_of(row: PlayerRow) -> tuple[str, ...]:
    return (
        row.player,
        f"{row.won:,} of {row.played:,}",
        _percent(row.won / row.played) if row.played else "-",
        f"{_percent(row.low)} to {_percent(row.high)}",
        "-" if row.moves is None else f"{row.moves:.1f}",
        f"{row.searched:,}",
        f"{row.elapsed:,.2f}",
        f"{row.hints:,}",
        f"{row.faults:,}",
    )


def key_text(surveys: Surveys) -> str:
    moves = "No deal was won by all, so moves are not compared."
    if shared := won_by_all(surveys):
        moves = f"Moves are the mean on the {_deals(len(shared))} that all won."
    return f"{moves} The last four columns are totals."


def remarks(surveys: Surveys, deals: Sequence[Deal]) -> list[str]:
    """What a reader must know before trusting the table."""
    said = []
    for name, results in surveys.items():
        outcomes = Counter[str](it.outcome for it in results)
        counts = {words: outcomes[outcome] for outcome, words in _CUT_SHORT.items()}
        counts["asked the solver or the coach"] = sum(it.hints > 0 for it in results)
        if parts := [f"{words} in {_deals(count)}" for words, count in counts.items() if count]:
            said.append(f"{name} {listed(parts)}.")
    if len(set(deals)) < len(deals):
        said.append("Some deals are repeated, so the intervals and tests say nothing of others.")
    return said


def gap_text(gap: Gap) -> str:
    if not gap.only_leader:
        return f"{gap.leader} and {gap.other} won the same deals."
    verdict = "is more than chance" if gap.is_more_than_chance else "could be chance"
    p = "p < 0.001" if gap.p < 0.001 else f"p = {gap.p:.3f}"
    return (
        f"{gap.leader} won {_deals(gap.only_leader)} that {gap.other} did not, and {gap.other} won "
        f"{gap.only_other or 'none'} that {gap.leader} did not. The gap {verdict} ({p})."
    )


def deal_name(deals: Sequence[Deal], index: int) -> str:
    return f"deals[{index}]" if isinstance(deals[index], Position) else str(deals[index])


def deals_text(deals: Sequence[Deal], indexes: Sequence[int]) -> str:
    names = [deal_name(deals, index) for index in indexes[:MOST_NAMED]]
    more = [f"{len(indexes) - MOST_NAMED:,} more"] * (len(indexes) > MOST_NAMED)
    return f"{_deals(len(indexes))}: {listed(names + more)}"


def replay_code(deal: Deal, result: Result) -> str:
    """A cell that puts the game on a board."""
    names, start = ["FreeCell"], repr(deal)
    if isinstance(deal, Position):
        names.append("Position")
    elif result.rules != Rules():
        start += f", rules={result.rules!r}"
    if result.rules != Rules():
        names.append("Rules")
    lines = [f"from freecell_widget import {', '.join(names)}", f"board = FreeCell({start})"]
    if result.notation:
        lines.append(f'board.play("{result.notation}")')
    return "\n".join([*lines, "board"])


def _deals(count: int) -> str:
    return f"{count:,} deal{'s' * (count != 1)}"


def _percent(share: float) -> str:
    """Only none is 0%, and only all is 100%."""
    digits = 0
    while 0 < share < 1 and round(100 * share, digits) in (0, 100):
        digits += 1
    return f"{share:.{digits}%}"
