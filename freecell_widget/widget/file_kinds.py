"""Knows each of our files by its content, whatever it is called."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from ..base.errors import NotationError, plain_cause
from ..course.lesson import is_a_study
from ..language.sentences import paragraph, say

Kind = Literal["study", "lesson", "save", "journal"]

# Loose, so that a file which an editor has spoilt still reaches the reader that names its fault.
_FORMAT = re.compile(r"\s*\{.*?format\W{1,20}freecell-widget( lesson|-journal|)", re.DOTALL)
_KINDS: dict[str, Kind] = {" lesson": "lesson", "-journal": "journal", "": "save"}


def kind_of(data: bytes) -> Kind | None:
    if found := _FORMAT.match(data.decode(json.detect_encoding(data), errors="replace")):
        return _KINDS[found[1]]
    return "study" if is_a_study(data) else None


@contextmanager
def naming_the_upload(name: str) -> Iterator[None]:
    try:
        yield
    except NotationError as error:
        lead = say("The file {file} cannot be opened.", file=name)
        raise NotationError(paragraph(lead, plain_cause(error))) from None
