"""Knows each of our files by its content, whatever it is called."""

import json
import re
from typing import Literal

from ..study.study import is_a_study

Format = Literal["study", "lesson", "save", "journal"]

# Loose, so that a file which an editor has spoilt still reaches the reader that names its fault.
_FORMAT = re.compile(
    r"[^{\[\0]{0,200}\{.*?format\W{1,20}freecell-widget( lesson|-journal|)", re.DOTALL
)
_KINDS: dict[str, Format] = {" lesson": "lesson", "-journal": "journal", "": "save"}


def kind_of(data: bytes) -> Format | None:
    if found := _FORMAT.match(data.decode(json.detect_encoding(data), errors="replace")):
        return _KINDS[found[1]]
    return "study" if is_a_study(data) else None
