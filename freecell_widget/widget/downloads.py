"""Files that pass between the page and Python."""

from base64 import b64decode
from pathlib import Path
from typing import TypedDict

from ..base.errors import GameStateError
from ..base.files import write_new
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
    try:
        path = write_new(Path.cwd() / file["name"], file["text"].encode())
    except OSError as error:
        raise GameStateError(
            say("The file cannot be written: {cause}.", cause=error.strerror or str(error))
        ) from None
    return {"path": str(path)}


def uploaded(data: str) -> bytes:
    """The page sends bytes as Base64, because not every host passes them on as they are."""
    return b64decode(data, validate=True)
