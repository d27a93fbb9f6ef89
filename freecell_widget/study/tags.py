"""The tags at the head of a study's text, such as [Deal "1"]."""

import re
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any, NamedTuple

from ..engine.errors import FreeCellError, NotationError, plain_cause
from ..engine.position import Position
from ..engine.rules import Rules
from ..engine.text.plain import plain
from ..engine.words import quoted
from ..language.sentences import all_of, say
from .comments import tidy, unescaped

FORMAT = "freecell-widget study"
VERSION = 1

# What may stand between tags and moves: spaces, commas, invisible marks and Markdown's for code.
GAP = r"\s,`\ufeff\u200b\u200e\u200f\u2060"

_NAME = r"[A-Za-z]\w*"
_TAG_START = re.compile(rf'[{GAP}]*\[\s*{_NAME}\s*["“”„]')
_BRACKET = re.compile(rf"[{GAP}]*(\[)")
# A word processor curls the quotes.
_TAG = re.compile(
    rf'\[\s*({_NAME})\s*(?:"((?:[^"\\]|\\.)*)"|[“”„]((?:[^\n\\]|\\.)*?)[“”"])[ \t]*\]', re.DOTALL
)
_OWN_TAGS = ("format", "title", "deal", "position", "rules")
_SWITCHES = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}


class Tags(NamedTuple):
    """What a study says of itself, besides its opening position."""

    deal: int | None = None
    title: str = ""
    others: tuple[tuple[str, str], ...] = ()  # (name, value)


class _Tag(NamedTuple):
    name: str
    value: str
    offset: int


def checked_tags(title: str, others: Mapping[str, object]) -> Tags:
    """Tags that come from elsewhere than a study's text, and must be fit to stand in one."""
    kept: dict[str, tuple[str, str]] = {}
    for name, value in others.items():
        is_free = name.lower() not in (*_OWN_TAGS, *kept)
        if not (is_free and re.fullmatch(_NAME, name) and isinstance(value, str)):
            raise NotationError(f"A study cannot have the tag {quoted(name)}: {quoted(value)}.")
        kept[name.lower()] = name, tidy(value)
    return Tags(None, tidy(title), tuple(kept.values()))


def begins_with_a_tag(text: object) -> bool:
    return isinstance(text, str) and _TAG_START.match(text) is not None


def write_tags(tags: Tags, start: Position) -> str:
    standard = asdict(Rules())
    rules = " ".join(
        f"{name}={str(value).lower()}"
        for name, value in asdict(start.rules).items()
        if value != standard[name]
    )
    own = {
        "Format": f"{FORMAT} {VERSION}",
        "Title": tags.title,
        "Deal": str(tags.deal or ""),
        "Position": "" if tags.deal else "/".join(str(start).splitlines()),
        "Rules": rules,
    }
    written = [*((name, value) for name, value in own.items() if value), *tags.others]
    return "".join(f'[{name} "{_escaped(value)}"]\n' for name, value in written)


def read_tags(text: str) -> tuple[Tags, Position, int]:
    """The tags, the opening position, and the offset at which the moves begin."""
    found, end = _find_tags(text)
    if "deal" in found and "position" in found:
        raise fault_at(text, found["position"].offset, say("Give a Deal or a Position, not both."))
    rules, deal, start = Rules(), None, None
    for name in filter(found.__contains__, ("format", "rules", "deal", "position")):
        tag = found[name]
        try:
            if name == "format":
                _check_format(tag.value)
            elif name == "rules":
                rules = _read_rules(tag.value)
            elif name == "deal":
                deal = _read_deal(tag.value)
                start = Position.from_deal(deal, rules=rules)
            else:
                lines = (line.strip("\n") for line in tag.value.split("/"))
                start = Position.parse("\n".join(lines), rules=rules)
        except ValueError as error:
            raise fault_at(
                text, tag.offset, cause_of(error), say("the tag {name}", name=tag.name)
            ) from None
    if start is None:
        advice = say('A study begins with tags, and needs one such as [Deal "1"] or [Position].')
        raise fault_at(text, end, advice)
    title = found["title"].value if "title" in found else ""
    others = tuple((tag.name, tag.value) for name, tag in found.items() if name not in _OWN_TAGS)
    return Tags(deal, title, others), start, end


def fault_at(text: str, offset: int, cause: str, place: str = "") -> NotationError:
    line = text.count("\n", 0, offset) + 1
    if place:
        return NotationError(
            say("Line {number}, {place}: {cause}", number=line, place=place, cause=cause)
        )
    return NotationError(say("Line {number}: {cause}", number=line, cause=cause))


def cause_of(error: ValueError) -> str:
    """Without any advice to choose other rules, since a study has its own."""
    return plain_cause(error) if isinstance(error, FreeCellError) else str(error)


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace('"', '\\"')


def _find_tags(text: str) -> tuple[dict[str, _Tag], int]:
    found: dict[str, _Tag] = {}
    end = 0
    while bracket := _BRACKET.match(text, end):
        offset = bracket.start(1)
        if not (tag := _TAG.match(text, offset)):
            written = quoted(text[offset:].partition("\n")[0])
            cause = say(
                '{text} is not a tag. Write a name and a value in quotes, as in [Deal "1"], '
                'and \\" for a quote inside the value.',
                text=written,
            )
            raise fault_at(text, offset, cause)
        if tag[1].lower() in found:
            cause = say("The tag {name} is there twice. Give one study only.", name=tag[1])
            raise fault_at(text, offset, cause)
        try:
            found[tag[1].lower()] = _Tag(tag[1], tidy(unescaped(tag[2] or tag[3] or "")), offset)
        except NotationError as error:
            raise fault_at(text, offset, cause_of(error)) from None
        end = tag.end()
    return found, end


def _check_format(value: str) -> None:
    written = re.fullmatch(rf"{FORMAT} ([1-9][0-9]{{0,8}})", " ".join(plain(value).lower().split()))
    if not written:
        raise NotationError(
            say(
                "It must be {wanted}, not {value}.",
                wanted=quoted(f"{FORMAT} {VERSION}"),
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
    if not (number := re.fullmatch(r"#? ?([0-9]{1,20})", plain(value))):
        raise NotationError(
            say("It must be a deal's number, such as 617, not {value}.", value=quoted(value))
        )
    return int(number[1])


def _read_rules(value: str) -> Rules:
    standard = asdict(Rules())
    options: dict[str, Any] = {}
    for word in "=".join(part.strip() for part in plain(value).lower().split("=")).split():
        name, _, setting = word.partition("=")
        if name not in standard or not setting:
            raise NotationError(
                say(
                    "{word} is not a rule. Write rules as in cells=3 autoplay=off. "
                    "Their names are {names}.",
                    word=quoted(word),
                    names=all_of(standard),
                )
            )
        if name in options:
            raise NotationError(say("The rule {name} is there twice.", name=name))
        if isinstance(standard[name], bool):
            options[name] = _SWITCHES.get(setting, setting)
        else:
            options[name] = int(setting) if re.fullmatch("[0-9]{1,9}", setting) else setting
    return Rules(**options)
