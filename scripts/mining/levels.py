"""How hard each candidate measures, and which of them make each level."""

from collections.abc import Sequence
from math import log2
from typing import Any

from freecell_widget.course.puzzles.table import LEVELS

Found = dict[str, Any]


def points(found: Found) -> float:
    """Each move of the answer counts, and so does each wrong move that looks as good.

    In an escape, a wrong try counts by how long its loss takes to show, and half if it looks worse.
    """
    if found["theme"] == "escape":
        return sum(log2(2 + depth) / (2 - tempts) for depth, tempts in found["refutations"])
    return sum(1 + log2(1 + decoys) for decoys in found["decoys"])


def levelled(candidates: Sequence[Found], each: int) -> dict[int, list[Found]]:
    """One theme's puzzles, from different deals.

    Those whose obvious move is wrong are sorted by points, and make four levels of a quarter each.
    Level 1 is drawn from the easiest third of the others.
    """
    subtle = {it["deal"]: it for it in sorted(candidates, key=points) if not it["is_obvious"]}
    plain = {it["deal"]: it for it in candidates if it["is_obvious"] and it["deal"] not in subtle}
    rising, quarters = sorted(subtle.values(), key=points), len(LEVELS) - 1
    bands = [
        sorted(plain.values(), key=points)[: len(plain) // 3],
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
