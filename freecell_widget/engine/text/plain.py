"""Text as people paste it, made plain."""

import re
import unicodedata

from ...base.errors import NotationError
from ...language.sentences import say

# A byte-order mark, zero-width marks, and the selectors that turn a suit sign into an emoji.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\ufe0e\ufe0f"))
_DASHES = dict.fromkeys(map(ord, "\u2010\u2012\u2013\u2014\u2212"), "-")
_PLAIN = {**_INVISIBLE, **_DASHES, **str.maketrans(",;", "  ")}
_EMPTY_FIELD = re.compile(r"^ *[,;]|[,;] ?[,;]", re.MULTILINE)
_SEPARATOR = re.compile(r"[,;] ?")


def plain(text: str) -> str:
    """Commas and odd spaces become spaces, dashes become hyphens, invisible marks go."""
    return unicodedata.normalize("NFKC", text).translate(_PLAIN)


def plain_lines(text: str, kind: str, max_kilobytes: int) -> list[str]:
    """A text's plain lines, still indented. It is refused if it is over the size limit."""
    if not isinstance(text, str):
        raise TypeError(f"{kind} must be a str, not {type(text).__name__}.")
    limit = max_kilobytes * 1000
    if len(text) > limit or len(text.encode(errors="replace")) > limit:
        size = f"{max_kilobytes} KB" if max_kilobytes < 1000 else f"{max_kilobytes // 1000} MB"
        raise NotationError(say("{kind} is too large: the limit is {size}.", kind=kind, size=size))
    if _EMPTY_FIELD.search(text):
        text = _SEPARATOR.sub("\t", text)  # so that the fields keep their places
    return [line.rstrip() for line in plain(text).splitlines()]
