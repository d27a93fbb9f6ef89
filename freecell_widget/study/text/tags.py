"""The tags at the head of a study's text, such as [Deal "1"]."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from ...base.errors import NotationError
from ...base.words import quoted
from ...engine.position import Position
from ...engine.rules import Rules
from ...engine.text.plain import plain
from ...language.sentences import say
from ..comments import tidy
from .faults import cause_of, fault_at
from .head import NAME, OWN_TAGS, Tag, find_tags
from .head import begins_with_a_tag as begins_with_a_tag
from .rule_tags import read_rules, rules_meant_by, write_rules

FORMAT = "freecell-widget study"
VERSION = 2


class Tags(NamedTuple):
    """What a study says of itself, besides its opening position."""

    deal: int | None = None
    title: str = ""
    others: tuple[tuple[str, str], ...] = ()  # (name, value)


class Head(NamedTuple):
    """What stands before the moves of a study, or of one of its chapters."""

    tags: Tags
    chapter: str | None  # its Chapter tag
    start: Position
    end: int  # the offset at which the moves begin
    shared_rules: Mapping[str, Any]  # those above a study's first Chapter tag


def checked_tags(title: str, others: Mapping[str, object]) -> Tags:
    """Tags that come from elsewhere than a study's text, and must be fit to stand in one."""
    kept: dict[str, tuple[str, str]] = {}
    for name, value in others.items():
        is_free = name.lower() not in (*OWN_TAGS, *kept)
        if not (is_free and re.fullmatch(NAME, name) and isinstance(value, str)):
            raise NotationError(f"A study cannot have the tag {quoted(name)}: {quoted(value)}.")
        kept[name.lower()] = name, tidy(value)
    return Tags(None, tidy(title), tuple(kept.values()))


def write_tag(name: str, value: str) -> str:
    return f'[{name} "{_escaped(value)}"]\n'


def write_chapter_tags(tags: Tags, start: Position) -> str:
    own = {
        "Deal": str(tags.deal or ""),
        "Position": "" if tags.deal else "/".join(str(start).splitlines()),
        "Rules": write_rules(start.rules, tags.others),
    }
    written = [*((name, value) for name, value in own.items() if value), *tags.others]
    return "".join(write_tag(*it) for it in written)


def read_head(text: str, offset: int, previous: Head | None, *, as_written: bool) -> Head:
    """With `as_written`, no tag but Rules sets a rule."""
    found, end = find_tags(text, offset)
    if previous and found.keys().isdisjoint(("deal", "position")):
        advice = say(
            'Tags after moves begin a new chapter, which needs one such as [Deal "1"] or '
            "[Position]."
        )
        raise fault_at(text, min((it.span for it in found.values()), default=(end, end)), advice)
    if "deal" in found and "position" in found:
        raise fault_at(text, found["position"].span, say("Give a Deal or a Position, not both."))
    if tag := found.get("format"):
        with _blaming(text, tag):
            _check_format(tag.value)
    options: dict[str, Any] = {}
    if tag := found.get("rules"):
        with _blaming(text, tag):
            options = read_rules(tag.value)
    others = []
    for tag in (tag for name, tag in found.items() if name not in OWN_TAGS):
        with _blaming(text, tag):
            meant = {} if as_written else rules_meant_by(tag.name, tag.value)
        if meant.keys() <= options.keys():
            others.append((tag.name, tag.value))
        options = meant | options
    chapter = found["chapter"].value if "chapter" in found else None
    goes_on = chapter is not None and found.keys().isdisjoint(("format", "title"))
    shared = previous.shared_rules if previous and goes_on else {}
    if not (previous and goes_on) and _has_rules_above_its_chapter(found):
        shared = options
    deal, start = _opening(text, found, Rules(**{**shared, **options}), end)
    tags = Tags(deal, found["title"].value if "title" in found else "", tuple(others))
    return Head(tags, chapter, start, end, shared)


def _has_rules_above_its_chapter(found: Mapping[str, Tag]) -> bool:
    order = [name for name in found if name in ("rules", "chapter", "deal", "position")]
    return order[:2] == ["rules", "chapter"]


def was_stored_with_rules_astray(text: str) -> bool:
    """Whether a release may have written this, having kept a tag like [Rule "cells=2"] unread."""
    found = find_tags(text)[0]
    return "format" in found and not found.keys() <= set(OWN_TAGS)


def _opening(
    text: str, found: Mapping[str, Tag], rules: Rules, end: int
) -> tuple[int | None, Position]:
    if tag := found.get("deal"):
        with _blaming(text, tag):
            deal = _read_deal(tag.value)
            return deal, Position.from_deal(deal, rules=rules)
    if tag := found.get("position"):
        with _blaming(text, tag):
            lines = (line.strip("\n") for line in tag.value.split("/"))
            return None, Position.parse("\n".join(lines), rules=rules)
    advice = say('A study begins with tags, and needs one such as [Deal "1"] or [Position].')
    raise fault_at(text, (end, end), advice)


@contextmanager
def _blaming(text: str, tag: Tag) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        place = say("the tag {name}", name=tag.name)
        raise fault_at(text, tag.span, cause_of(error), place) from None


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace('"', '\\"')


def _check_format(value: str) -> None:
    written = re.fullmatch(rf"{FORMAT} ([1-9][0-9]{{0,8}})", " ".join(plain(value).lower().split()))
    if not written:
        raise NotationError(
            say(
                "It must be {wanted}, not {value}.",
                wanted=quoted(f"{FORMAT} 1"),
                value=quoted(value),
            )
        )
    if int(written[1]) > VERSION:
        raise NotationError(
            say(
                "The study has format version {version}, from a newer freecell-widget; "
                "this one reads up to version {newest}. Upgrade to open it.",
                version=written[1],
                newest=VERSION,
            )
        )


def _read_deal(value: str) -> int:
    digits = r"[0-9]{1,20}|[0-9]{1,3}(?:[ .'\u2019_][0-9]{3}){1,3}"
    if not (number := re.fullmatch(rf"#? ?({digits})", plain(value))):
        raise NotationError(
            say("It must be a deal's number, such as 617, not {value}.", value=quoted(value))
        )
    return int(re.sub(r"\D", "", number[1]))
