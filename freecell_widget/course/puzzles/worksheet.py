"""A lesson of puzzles."""

import re
from collections import defaultdict
from contextlib import suppress
from hashlib import blake2b
from itertools import cycle
from secrets import randbelow

from ...base.checks import check_choice, is_whole
from ...base.words import quoted
from ...language.catalogues import ENGLISH, check_language, translated
from ...language.sentences import say, say_count
from ..lesson import Lesson
from .table import LEVELS, THEMES, Puzzle, all_puzzles


def puzzles(
    count: int = 10,
    *,
    theme: str | None = None,
    level: int | None = None,
    seed: int | str | None = None,
    language: str = ENGLISH,
) -> Lesson:
    """A lesson of `count` different puzzles.

    `theme` is "escape", "dig", "column" or "finish", or None for a mix. `level` is 1 to 5, or None
    for rising levels. The same arguments with a `seed` give the same lesson on every computer.
    """
    _check(count, theme, level, seed)
    title = _kind_title(theme, level) if theme or level else _mixed_title(int(count), seed)
    seed = randbelow(10**9) if seed is None else seed

    def lot(name: str) -> bytes:
        # Python does not promise that its shuffle stays the same from version to version.
        return blake2b(f"{seed} {name}".encode(errors="replace"), digest_size=8).digest()

    pool = [it for it in all_puzzles().values() if theme in (None, it.theme)]
    pool = [it for it in pool if level in (None, it.level)]
    kind = " ".join(filter(None, (theme, "puzzles", f"of level {level}" if level else "")))
    if count > len(pool):
        raise ValueError(f"There are only {len(pool):,} {kind}, so count cannot be {count}.")
    decks: defaultdict[tuple[str, int], list[Puzzle]] = defaultdict(list)
    for puzzle in sorted(pool, key=lambda puzzle: lot(puzzle.id)):
        decks[puzzle.theme, puzzle.level].append(puzzle)
    # The table has equally many of each theme and level, so taking turns empties no deck early.
    themes = cycle([theme] if theme else sorted(THEMES, key=lot))
    levels = (level or LEVELS[number * len(LEVELS) // int(count)] for number in range(count))
    steps = [decks[next(themes), each].pop().step for each in levels]
    name = f"puzzles-{theme or 'mixed'}-{level or 'rising'}-{count}-{seed}"
    return translated(Lesson(name, title, steps), check_language(language))


def puzzles_named(name: str) -> Lesson | None:
    """The lesson to which `puzzles` gives this name, if there is one."""
    if match := re.fullmatch(r"puzzles-(?:mixed|(\w+))-(?:rising|(\d))-(\d+)-(.*)", name):
        theme, level, count, seed = match.groups()
        with suppress(ValueError):
            return puzzles(int(count), theme=theme, level=int(level) if level else None, seed=seed)
    return None


def _kind_title(theme: str | None, level: int | None) -> str:
    kind = {
        None: say("Puzzles"),
        "escape": say("Escape puzzles"),
        "dig": say("Dig puzzles"),
        "column": say("Column puzzles"),
        "finish": say("Finish puzzles"),
    }[theme]
    return say("{puzzles} of level {level}", puzzles=kind, level=level) if level else kind


def _mixed_title(count: int, seed: object) -> str:
    """It must not be taken for the menu's own Puzzles, nor for last week's worksheet."""
    if seed is None:
        return say_count("Worksheet of {count} puzzle", "Worksheet of {count} puzzles", count)
    return say_count(
        "Worksheet {seed}: {count} puzzle", "Worksheet {seed}: {count} puzzles", count, seed=seed
    )


def _check(count: object, theme: object, level: object, seed: object) -> None:
    if not is_whole(count) or count < 1:
        raise ValueError(f"count must be a whole number from 1 up, not {quoted(count)}.")
    if theme is not None:
        check_choice("theme", theme, THEMES)
    if level is not None and not (is_whole(level) and level in LEVELS):
        raise ValueError(f"level must be a whole number from 1 to 5, not {quoted(level)}.")
    if not (seed is None or isinstance(seed, str) or is_whole(seed)):
        raise ValueError(f"seed must be a whole number or some text, not {quoted(seed)}.")
