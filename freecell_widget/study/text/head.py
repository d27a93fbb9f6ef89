"""The head of a study's text as people type it: its tags, and any heading or fence among them."""

import re
from contextlib import suppress
from typing import NamedTuple

from ...base.errors import NotationError
from ...base.words import quoted
from ...engine.position import Position
from ...engine.text.headings import deal_named_by, readings_of
from ...engine.text.move_text import read_moves
from ...engine.text.notation import read_word
from ...engine.text.plain import plain
from ...language.sentences import say
from ..comments import tidy, unescaped, with_plain_line_ends
from .faults import Span, cause_of, fault_at
from .tokens import CLOSING, GAP, OPENING, TOKEN

NAME = r"[A-Za-z]\w*"
OWN_TAGS = ("format", "title", "chapter", "deal", "position", "rules")

_QUOTES = r'"“”„\uff02'
_GAP = re.compile(rf"[{GAP}]*")
_FENCE = re.compile(r"(?:(?<=```)|(?<=~~~))[ \t]*([A-Za-z][-+A-Za-z]*)[ \t]*$", re.MULTILINE)
_BRACKET = re.compile(rf"[{OPENING}]")
_NAMED = rf"[{OPENING}]\s*({NAME})\s*(?:[:=\uff1a]\s*)?"
# A word processor curls the quotes.
_TAG = re.compile(
    rf'{_NAMED}(?:"((?:[^"\\]|\\.)*)"|[“”„\uff02]((?:[^\n\\]|\\.)*?)[“”"\uff02])[ \t]*[{CLOSING}]',
    re.DOTALL,
)
# Any other words in brackets may be a comment or moves, so they are not taken for a tag.
_OWN_NAME = rf"[{OPENING}]\s*({'|'.join(OWN_TAGS)}|rule)(?![a-z])"
_TAG_WITHOUT_QUOTES = re.compile(
    rf"{_OWN_NAME}[ :=\uff1a]?([^\n{_QUOTES}{OPENING}{CLOSING}]+)[{CLOSING}]", re.IGNORECASE
)
_TAG_START = re.compile(rf"{_NAMED}[{_QUOTES}]")
_OWN_TAG_START = re.compile(_OWN_NAME, re.IGNORECASE)
_OPENING_TAG = re.compile(rf"[{OPENING}]\s*(?:deal|position)(?![a-z])", re.IGNORECASE)
_ANNOTATION = re.compile(r"[{(\uff5b\uff08]")
_MARKDOWN_HEADING = re.compile(r"#+ +[^\W\d]")


class Tag(NamedTuple):
    name: str
    value: str
    span: Span


def begins_with_a_tag(text: object) -> bool:
    """Whether the text is meant as a study, and not as a position or plain moves."""
    if not isinstance(text, str):
        return False
    text = with_plain_line_ends(text)
    start = _past_gaps(text, 0)
    if _TAG_START.match(text, start):
        return True
    heading, end = _line_at(text, start)
    has_tags = _starts_a_tag(text, start) or _starts_a_tag(text, _past_gaps(text, end))
    is_annotated = deal_named_by(heading) and _ANNOTATION.search(text, end)
    return bool(has_tags or is_annotated) and not _is_a_position_or_moves(text)


def _is_a_position_or_moves(text: str) -> bool:
    """Their headings are free, so one may look like a tag."""
    for read in (Position.parse, read_moves):
        with suppress(NotationError):
            read(text)
            return True
    return False


def begins_a_chapter(text: str, offset: int) -> bool:
    """Whether tags come next. Of headings, only Markdown's are told from mistyped moves."""
    start = _past_gaps(text, offset)
    if _MARKDOWN_HEADING.match(text, start):
        start = _past_gaps(text, _line_at(text, start)[1])
    return _starts_a_tag(text, start)


def find_tags(text: str, offset: int = 0) -> tuple[dict[str, Tag], int]:
    """The tags by their names in lower case, and the offset at which the moves begin."""
    found: dict[str, Tag] = {}
    headings: list[Tag] = []
    end = offset
    while True:
        start = _past_gaps(text, end)
        if _BRACKET.match(text, start):
            tag = _tag_at(text, start)
            if _is_of_the_next_chapter(text, tag, found):
                break
            if found.setdefault(tag.name.lower(), tag) is not tag:
                cause = say(
                    'The tag {name} is there twice. Begin each chapter with [Chapter "…"].',
                    name=tag.name,
                )
                raise fault_at(text, tag.span, cause)
        elif not headings and _is_a_heading(text, start, is_first=not found):
            line, end = _line_at(text, start)
            headings.append(tag := _checked(text, "Heading", line, (start, end)))
        else:
            break
        end = tag.span[1]
    return (_with_heading(found, *headings) if headings else found), start


def _is_of_the_next_chapter(text: str, tag: Tag, found: dict[str, Tag]) -> bool:
    """A chapter may have no moves, so that the next one's tags follow its own."""
    name = tag.name.lower()
    if name not in ("format", "title", "chapter") or found.keys().isdisjoint(("deal", "position")):
        return False
    return name in found and bool(_OPENING_TAG.search(text, tag.span[1]))


def _past_gaps(text: str, offset: int) -> int:
    """Past the name of a language after a fence, too."""
    while gap := _GAP.match(text, offset):
        fence = _FENCE.match(text, len(text[offset : gap.end()].rstrip(" \t")) + offset)
        if not fence or read_word(fence[1]):
            return gap.end()
        offset = fence.end()
    return offset


def _line_at(text: str, start: int) -> tuple[str, int]:
    end = text.find("\n", start)
    return (text[start:], len(text)) if end < 0 else (text[start:end], end)


def _starts_a_tag(text: str, offset: int) -> bool:
    return bool(_TAG_START.match(text, offset) or _OWN_TAG_START.match(text, offset))


def _is_a_heading(text: str, start: int, *, is_first: bool) -> bool:
    line, end = _line_at(text, start)
    if "{" in plain(line):
        return False
    tokens = list(TOKEN.finditer(line))
    if any(_starts_a_tag(line, it.start()) for it in tokens):
        return False
    if _MARKDOWN_HEADING.match(line) or (is_first and deal_named_by(line)):
        return True
    has_a_name = any(it.lastgroup == "word" and not read_word(plain(it[0])) for it in tokens)
    return is_first and has_a_name and _starts_a_tag(text, _past_gaps(text, end))


def _with_heading(found: dict[str, Tag], heading: Tag) -> dict[str, Tag]:
    """It stands in for a Deal or a Title that is missing. Beside a Title, it is a tag."""
    if found.keys().isdisjoint(("deal", "position")) and (deal := deal_named_by(heading.value)):
        found["deal"] = Tag("Deal", str(deal), heading.span)
        if not readings_of(plain(heading.value))[0].words:
            return found
    words = re.sub(r"^#+ +", "", heading.value).strip("* ")
    if found.setdefault("title", Tag("Title", words, heading.span)).value != words:
        found.setdefault("heading", heading._replace(value=words))
    return found


def _tag_at(text: str, start: int) -> Tag:
    if tag := _TAG.match(text, start):
        return _checked(text, tag[1], tag[2] or tag[3] or "", tag.span())
    if tag := _TAG_WITHOUT_QUOTES.match(text, start):
        value = re.sub(r"^['\u2018](.*)['\u2019]$", r"\1", tag[2].strip())
        return _checked(text, tag[1], value, tag.span())
    line, end = _line_at(text, start)
    cause = say(
        '{text} is not a tag. Write a name and a value in quotes, as in [Deal "1"], '
        'and \\" for a quote inside the value.',
        text=quoted(line),
    )
    raise fault_at(text, (start, end), cause)


def _checked(text: str, name: str, written: str, span: Span) -> Tag:
    try:
        return Tag(name, tidy(unescaped(written)), span)
    except NotationError as error:
        raise fault_at(text, span, cause_of(error)) from None
