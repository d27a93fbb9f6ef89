"""A history as the keys of a JSON object, which saves and journals share. See docs/formats.md."""

from collections.abc import Sequence
from dataclasses import fields, replace
from functools import lru_cache
from typing import Any, get_args

from ..base.errors import FreeCellError, NotationError
from ..base.json_objects import JsonObject
from ..base.words import quoted
from ..engine.legality import find_move
from ..engine.position import Position, Turn, take_turn
from ..engine.rules import Rules
from ..engine.text.notation import read_word
from ..play.history import Chapters, History, MainLine, OtherChapter, history_in, new_history
from ..study.chapter import renamed
from ..study.comments import tidy, with_plain_line_ends
from ..study.study import chapters_of, stored_study
from ..study.text.merging import has_repeated_moves, merged
from ..study.text.reading import read_stored_lines
from ..study.text.tags import Tags, checked_tags
from ..study.text.writing import write_lines
from ..study.tree import Entry, Node, reading_order, way_to

_OTHER_CHAPTERS = ("chapters_before", "chapters_after")
_RULE_OPTIONS = [option.name for option in fields(Rules)]
# A journal names the same rules thousands of times.
_rules = lru_cache(maxsize=64, typed=True)(Rules)


def read_deal(stored: JsonObject) -> int | None:
    return None if stored.get("deal") is None else stored.count("deal")


def read_rules(stored: JsonObject) -> Rules:
    options = stored.part("rules")
    values = {name: options.get(name) for name in _RULE_OPTIONS}
    is_hashable = {dict, list}.isdisjoint(map(type, values.values()))
    return _rules(**values) if is_hashable else Rules(**values)


def write_start(start: Position) -> list[str]:
    """Only a game that is no numbered deal needs its "start"."""
    return str(start).splitlines()


def read_start(stored: JsonObject, deal: int | None, rules: Rules) -> Position:
    if deal is not None:
        return Position.from_deal(deal, rules=rules)
    lines = stored.of_type("start", list, "the lines of a position")
    return Position.parse("\n".join(map(str, lines)), rules=rules)


def write_history(history: History) -> dict[str, Any]:
    """A key that would say nothing is left out, so that a plain game stays short."""
    entries, moves = reading_order(history.root), [str(turn.move) for turn in history.turns]
    is_plain = len(entries) == len(moves) + 1 and not any(it.node.is_annotated for it in entries)
    is_opened = history.main_line == "opened"
    serials = [entry.node.serial for entry in entries] if is_opened else []
    added = [index for index, serial in enumerate(serials) if serial > history.opened]
    earlier = [index for index in added if serials[index] <= history.reopened_with]
    optional = {
        "lines": None if is_plain else write_lines(entries),
        "main_line": None if history.main_line == "present" else history.main_line,
        "added": " ".join(map(str, added)),
        "added_earlier": " ".join(map(str, earlier)),
        "title": history.tags.title,
        "tags": dict(history.tags.others),
        "chapter": history.chapters.title,
        "chapters_before": list(map(_write_chapter, history.chapters.before)),
        "chapters_after": list(map(_write_chapter, history.chapters.after)),
    }
    return {
        "moves": " ".join(moves[: history.played]),
        "redo": " ".join(moves[history.played :]),
        "given": " ".join(str(index) for index, entry in enumerate(entries) if entry.node.given),
        **{key: value for key, value in optional.items() if value},
    }


def read_history(start: Position, stored: JsonObject) -> History:
    played, undone = (stored.of_type(key, str, "notation").split() for key in ("moves", "redo"))
    turns = replay_exactly(start, played + undone)
    if "lines" in stored:
        try:
            root = read_stored_lines(start, with_plain_line_ends(stored.text("lines")))
        except NotationError as error:
            raise NotationError(f'"lines" cannot be read. {error}') from None
    else:
        root = new_history(start).after(turns).root
    entries = reading_order(root)
    given = _numbers(stored, "given", len(entries))
    added = _numbers(stored, "added", len(entries)) if "added" in stored else set()
    earlier = _numbers(stored, "added_earlier", len(entries)) if "added_earlier" in stored else ()
    main_line = stored.choice("main_line", get_args(MainLine)) if "main_line" in stored else None
    end = _end_of(turns, entries)
    if has_repeated_moves(root):
        root, given, added, end = _renumbered(entries, given, added, end)
    tags, title = _titles_and_tags(stored)
    history = history_in(root, given, main_line or "present", tags, end, added, earlier)
    chapters = Chapters(title, *(_read_chapters(stored, it) for it in _OTHER_CHAPTERS))
    return replace(history, chapters=chapters).stepped(len(played))


def _write_chapter(other: OtherChapter) -> dict[str, str]:
    return {"title": other.chapter.tags.title, "text": other.chapter.text}


def _read_chapters(stored: JsonObject, key: str) -> tuple[OtherChapter, ...]:
    found = []
    for item in stored.of_type(key, list, "a list") if key in stored else ():
        part = JsonObject(item, "a chapter")
        try:
            chapter, *others = chapters_of(stored_study(part.text("text")))
        except NotationError as error:
            raise NotationError(f'"{key}" cannot be read. {error}') from None
        if others:
            raise NotationError(f'Each "text" in "{key}" must be one chapter.')
        found.append(OtherChapter(renamed(chapter, tidy(part.text("title")))))
    return tuple(found)


def _renumbered(
    entries: Sequence[Entry], given: set[int], added: set[int], end: int
) -> tuple[Node, set[int], set[int], int]:
    """The merged tree of an old file that has a line twice, with its moves' new numbers.

    A move is given as it was on the present line, or else if it was anywhere.
    """
    root, sources = merged(entries[0].node)
    new_numbers = {
        source: number
        for number, entry in enumerate(reading_order(root))
        for source in sources[entry.node]
    }
    new = [new_numbers[entry.node] for entry in entries]
    present = {entry.node for entry in way_to(entries, end)}
    own = {new[at] for at, entry in enumerate(entries) if entry.node in present and at not in given}
    opened = {number for at, number in enumerate(new) if at not in added}
    return root, {new[at] for at in given} - own, {new[at] for at in added} - opened, new[end]


def _numbers(stored: JsonObject, key: str, below: int) -> set[int]:
    words = stored.text(key).split()
    if not all(word.isdecimal() and len(word) < 20 and 0 < int(word) < below for word in words):
        raise NotationError(f'"{key}" must be numbers of moves, not {quoted(" ".join(words))}.')
    return set(map(int, words))


def _titles_and_tags(stored: JsonObject) -> tuple[Tags, str]:
    """Also the chapter's title, which an older file has as one of the other tags."""
    others = dict(stored.of_type("tags", dict, "an object")) if "tags" in stored else {}
    title, chapter = (stored.text(it) if it in stored else "" for it in ("title", "chapter"))
    for name in [it for it in others if it.lower() == "chapter" and isinstance(others[it], str)]:
        chapter = others.pop(name)
    return checked_tags(title, others), tidy(chapter)


def _end_of(turns: Sequence[Turn], entries: Sequence[Entry]) -> int:
    """The index of the last of these turns. Two lines may begin alike, so all are followed."""
    fitting = {-1}
    for index, (node, parent, _, played, _) in enumerate(entries):
        if parent in fitting and (not played or node.turn.move == turns[played - 1].move):
            if played == len(turns):
                return index
            fitting.add(index)
    raise NotationError('"moves" and "redo" are not one of the lines in "lines".')


def replay_exactly(position: Position, words: list[str]) -> list[Turn]:
    turns = []
    for number, word in enumerate(words, 1):
        try:
            if len(written := read_word(word)) != 1:
                raise NotationError("It is not a move.")
            turns.append(take_turn(position, find_move(position, *written[0])))
        except FreeCellError as error:
            raise NotationError(f"Move {number} ({quoted(word)}) fails: {error}") from None
        position = turns[-1].position
    return turns
