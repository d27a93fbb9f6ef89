"""How hard each candidate measures, and which of them make each level."""

from collections.abc import Sequence
from math import log2
from typing import Any

from freecell_widget.course.puzzles.table import LEVELS

Found = dict[str, Any]


def points(found: Found) -> float:
    """Each move of the answer counts, and so does each wrong move that looks as good.

    In an escape, a wrong try counts by how long its loss takes to show, and half if it looks worse.
    The sum shrinks with the chance of getting out by luck.
    """
    if found["theme"] == "escape":
        tries = sum(log2(2 + depth) / (2 - tempts) for depth, tempts in found["refutations"])
        return tries * (1 - found["luck"]) ** 2
    return sum(1 + log2(1 + decoys) for decoys in found["decoys"])


def levelled(candidates: Sequence[Found], each: int) -> dict[int, list[Found]]:
    """One theme's puzzles, from different deals.

    Those whose obvious move is wrong are sorted by points, and make four levels of a quarter each.
    Level 1 is drawn from the easiest quarter of the others.
    """
    # Of a deal's candidates, the hardest subtle one is kept, or else the easiest.
    ranked = sorted(candidates, key=points)
    subtle = {it["deal"]: it for it in ranked if not it["is_obvious"]}
    plain = {it["deal"]: it for it in reversed(ranked) if it["deal"] not in subtle}
    rising, quarters = sorted(subtle.values(), key=points), len(LEVELS) - 1
    bands = [
        sorted(plain.values(), key=points)[: len(plain) // 4],
        *(
            rising[n * len(rising) // quarters :][: len(rising) // quarters]
            for n in range(quarters)
        ),
    ]
    if min(map(len, bands)) < each:
        raise SystemExit(f"Too few {candidates[0]['theme']} puzzles were found. Mine for longer.")
    return {
        level: [band[n * len(band) // each] for n in range(each)]
        for level, band in zip(LEVELS, bands, strict=True)
    }
