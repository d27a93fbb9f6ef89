"""A study as the part of a site's address after the "#", which a browser sends to no server."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from urllib.parse import unquote

from ..base.errors import NotationError
from ..language.sentences import say
from .study import Study, study_in

VERSION = 1
MAX_CHARACTERS = 30_000
MAX_KILOBYTES = 200  # of the study's text

# Whatever follows is left out, such as the full stop of a sentence that the link ended.
_LINK = re.compile(r"study(\d{0,9})=?([\w-]*)", re.ASCII)


def link_to(study: Study) -> str:
    text = str(study).encode()
    packed = zlib.compress(text, 9)
    packed += bytes(3 - len(packed) % 3)  # so it ends in a letter, which no chat program drops
    link = f"study{VERSION}={urlsafe_b64encode(packed).decode()}"
    if len(link) > MAX_CHARACTERS or len(text) > MAX_KILOBYTES * 1000:
        raise _too_large()
    return link


def study_in_link(link: str) -> Study | None:
    """None if it is not meant as one. It is only ever read as a study's text."""
    if not (found := _LINK.match("".join(unquote(link).split()))):  # mail breaks long lines
        return None
    version, letters = found.groups()
    if len(found[0]) > MAX_CHARACTERS:
        raise _too_large()
    if version and int(version) > VERSION:
        raise NotationError(say("The link was made by a newer site. Ask for the study as a file."))
    unpacker, most = zlib.decompressobj(), MAX_KILOBYTES * 1000
    try:
        text = unpacker.decompress(urlsafe_b64decode(letters[: len(letters) // 4 * 4]), most + 1)
    except zlib.error:
        raise NotationError(
            say("The link is damaged. Copy all of it again, or ask for the study as a file.")
        ) from None
    if len(text) > most:
        raise _too_large()
    if not unpacker.eof:
        raise NotationError(
            say("The link is cut short. Copy all of it, or ask for the study as a file.")
        )
    return study_in(text)


def _too_large() -> NotationError:
    return NotationError(
        say(
            "The study is too large for a link, which has at most {characters} characters and "
            "holds {size} KB. Share it as a file.",
            characters=MAX_CHARACTERS,
            size=MAX_KILOBYTES,
        )
    )
