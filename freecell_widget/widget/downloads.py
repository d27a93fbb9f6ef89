"""Files that pass between the page and Python."""

from base64 import b64decode
from itertools import count
from pathlib import Path
from typing import TypedDict

from ..base.errors import GameStateError
from ..base.files import holds, is_there
from ..language.sentences import say
from ..records.journal.set_aside import as_file_name

# In bytes, which leaves room for an ending on every disk.
_LONGEST_STEM = 150


class Download(TypedDict):
    name: str
    text: str


class WrittenFile(TypedDict):
    path: str


def download(stem: str, ending: str, text: str) -> Download:
    short = as_file_name(stem).encode()[:_LONGEST_STEM].decode(errors="ignore").strip()
    return {"name": (short or "FreeCell") + ending, "text": text}


def write_beside_the_notebook(file: Download) -> WrittenFile:
    """Under a name that no file has, unless the same is there already."""
    named, data = Path.cwd() / file["name"], file["text"].encode()
    paths = (named.with_stem(named.stem + f" ({it})" * (it > 1)) for it in count(1))
    try:
        path = next(it for it in paths if _is_or_becomes(it, data))
    except OSError as error:
        raise GameStateError(
            say("The file cannot be written: {cause}.", cause=error.strerror or str(error))
        ) from None
    return {"path": str(path)}


def uploaded(data: str) -> bytes:
    """The page sends bytes as Base64, because not every host passes them on as they are."""
    return b64decode(data, validate=True)


def _is_or_becomes(path: Path, data: bytes) -> bool:
    if is_there(path):
        return path.is_file() and path.stat().st_size == len(data) and holds(path, [data])
    try:
        file = path.open("xb")
    except FileExistsError:
        return False
    try:
        with file:
            file.write(data)
    except BaseException:
        path.unlink()
        raise
    return True
