"""Reading and writing the files that a user names."""

import errno
import json
import os
import re
import secrets
import shutil
import stat
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from .errors import NotationError

T = TypeVar("T")
_BLOCK = 2**15
_LARGEST_OWN_FILE = 50 * 10**6

FilePath = str | os.PathLike[str]

# In JupyterLite, `stat` never returns for a file that has been deleted or renamed in the file list.
# Listing its folder is safe.
IN_A_BROWSER = sys.platform == "emscripten"


def full_path(path: FilePath) -> Path:
    """Resolved now, so that a later change of directory cannot move the file."""
    named = Path(path).expanduser()
    return Path(os.path.normpath(named.absolute())) if IN_A_BROWSER else named.resolve()


def is_there(path: Path) -> bool:
    try:
        return path in path.parent.iterdir() if IN_A_BROWSER else path.exists()
    except OSError:
        return False


def require_file(path: Path) -> Path:
    """Call it before reading a file. Elsewhere than in a browser, the reading itself will fail."""
    if IN_A_BROWSER and not is_there(path):
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(path))
    return path


def read_file(path: Path, max_megabytes: int, read: Callable[[bytes], T]) -> T:
    """What `read` makes of a file's bytes. A NotationError then names the file."""
    with naming_the_file(path):
        check_size(require_file(path).stat().st_size, max_megabytes)
        return read(path.read_bytes())


@contextmanager
def naming_the_file(path: Path) -> Iterator[None]:
    try:
        yield
    except NotationError as error:
        raise NotationError(f"Cannot open {path}. {error}") from None


def check_size(size: int, max_megabytes: int) -> None:
    if size > max_megabytes * 10**6:
        raise NotationError(f"It is too large: the limit is {max_megabytes} MB.")


def holds(path: Path, parts: Sequence[bytes]) -> bool:
    """Whether the file is these parts, end to end. Small reads are quicker than one large one."""
    with require_file(path).open("rb") as file:
        for part in parts:
            for start in range(0, len(part), _BLOCK):
                block = part[start : start + _BLOCK]
                if file.read(len(block)) != block:
                    return False
        return not file.read(1)


class FileKind(NamedTuple):
    """A kind of file that this package writes."""

    name: str  # as in "a saved game"
    fits: Callable[[bytes], object]  # false, or a ValueError, for a file of any other kind


def json_kind(name: str, marker: str) -> FileKind:
    def fits(data: bytes) -> bool:
        return isinstance(content := json.loads(data), dict) and content.get("format") == marker

    return FileKind(name, fits)


def marked_kind(name: str, pattern: bytes) -> FileKind:
    return FileKind(name, re.compile(pattern, re.DOTALL).match)


def replace_own(path: Path, kind: FileKind, *parts: bytes) -> None:
    check_replaceable(path, kind)
    write_atomically(path, *parts)


def check_replaceable(path: Path, kind: FileKind) -> None:
    """A file may be replaced only if it is empty or of this kind."""
    if not is_there(path):
        return
    with path.open("rb") as file:
        data = file.read(_LARGEST_OWN_FILE)
    with suppress(ValueError, RecursionError):
        if not data.strip() or kind.fits(data):
            return
    raise ValueError(
        f"{path} is not {kind.name}, so it was left as it is. "
        "Save under another name, or delete that file first."
    )


def write_atomically(path: Path, *parts: bytes) -> None:
    """At every moment the path holds either the old content or all of the new.

    It asks the disk as seldom as it can, because in a browser each question takes a frame.
    """
    draft = path.with_name(f".freecell-{secrets.token_hex(4)}.tmp")
    try:
        mode = _writable_mode(path)
        with draft.open("xb") as file:
            if mode not in (None, stat.S_IMODE(os.fstat(file.fileno()).st_mode)):
                shutil.copymode(path, draft)
            file.writelines(parts)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except BaseException as error:
        with suppress(OSError):
            draft.unlink()
        if isinstance(error, OSError):
            raise OSError(error.errno, error.strerror, str(path)) from None
        raise


def _writable_mode(path: Path) -> int | None:
    """Renaming asks only for the folder's permission, so the file's own is checked here."""
    try:
        mode = stat.S_IMODE(require_file(path).stat().st_mode)
    except FileNotFoundError:
        return None
    if not (mode & 0o222 and os.access(path, os.W_OK)):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    return mode
