"""A whole text as a title and chapters. Whole studies that follow one another are chapters too."""

from collections.abc import Sequence
from contextlib import suppress

from ...base.errors import NotationError
from ..chapter import Chapter
from ..comments import with_plain_line_ends
from .faults import located_in
from .head import find_tags
from .reading import read_lines
from .tags import FORMAT, Head, read_head, was_stored_with_rules_astray, write_tag


def write_study(title: str, chapters: Sequence[Chapter]) -> str:
    """In the earliest version that can hold it, so that older releases open what they can."""
    first, *others = chapters
    head = write_tag("Format", f"{FORMAT} {2 if others else first.version}")
    head += title and write_tag("Title", title)
    if not (others or first.tags.title):
        return head + first.text
    return "\n".join([head, *(write_tag("Chapter", it.tags.title) + it.text for it in chapters)])


def read_study(typed: str) -> tuple[str, list[Chapter]]:
    text = with_plain_line_ends(typed)
    try:
        return _read(text, as_written=False)
    except NotationError as error:
        with suppress(NotationError):
            if was_stored_with_rules_astray(text):
                return _read(text, as_written=True)
        raise located_in(typed, error) from None


def title_in(written: str) -> str:
    """Of a text from `write_study`, without reading its moves."""
    tag = find_tags(written)[0].get("title")
    return tag.value if tag else ""


def _read(text: str, *, as_written: bool) -> tuple[str, list[Chapter]]:
    heads, roots, offset = list[Head](), [], 0
    while not heads or offset < len(text):
        heads.append(read_head(text, offset, heads[-1] if heads else None, as_written=as_written))
        root, offset = read_lines(heads[-1].start, text, heads[-1].end)
        roots.append(root)
    title = heads[0].tags.title if _has_one_title(heads) else ""
    chapters = []
    for head, root in zip(heads, roots, strict=True):
        own = "" if title and head is heads[0] else head.tags.title
        chapters.append(Chapter(root, head.tags._replace(title=head.chapter or own)))
    return title, chapters


def _has_one_title(heads: Sequence[Head]) -> bool:
    """Whether the first Title is that of the whole, and not of the first of several studies."""
    first, *others = heads
    if first.chapter is None:
        return all(it.chapter is not None and not it.tags.title for it in others)
    return not any(it.chapter and it.tags.title for it in others)
