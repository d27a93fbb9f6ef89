"""Reading and writing the files that a user names."""

import atexit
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
from itertools import count, filterfalse
from pathlib import Path
from typing import IO, NamedTuple, TypeVar

from .errors import NotationError

T = TypeVar("T")
_BLOCK = 2**15
BESIDE = "-{}"  # as in game-2.json
_LARGEST_OWN_FILE = 50 * 10**6
# Windows takes these for devices, whatever their ending. Con is also a person's name.
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)

# A scanner may have one open just when it is to be deleted.
_spent_drafts: set[Path] = set()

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
    with path.open("rb") as file:  # `read` reserves all the memory that it is asked for
        data = file.read(min(os.fstat(file.fileno()).st_size, _LARGEST_OWN_FILE))
    with suppress(ValueError, RecursionError):
        if not data.strip() or kind.fits(data):
            return
    raise ValueError(
        f"{path} is not {kind.name}, so it was left as it is. "
        "Save under another name, or delete that file first."
    )


def first_free(named: Path, numbering: str = " ({})") -> Path:
    return next(filterfalse(is_there, _names_from(named, numbering)))


def write_new(named: Path, data: bytes, numbering: str = " ({})") -> Path:
    """Under a name that no file has, unless the same is there already."""
    if _DEVICE.match(named.name):
        named = named.with_name(f"_{named.name}")
    return next(path for path in _names_from(named, numbering) if _is_or_becomes(data, path))


def _names_from(named: Path, numbering: str) -> Iterator[Path]:
    """That path, and then those beside it with a number from 2 up."""
    yield named
    for number in count(2):
        yield named.with_stem(named.stem + numbering.format(number))


def _is_or_becomes(data: bytes, path: Path) -> bool:
    if is_there(path):
        with suppress(OSError):
            return path.is_file() and path.stat().st_size == len(data) and holds(path, [data])
        return False
    try:
        file = path.open("xb")
    except FileExistsError:
        return False
    try:
        with file:
            _write_and_sync(file, data)
    except BaseException:
        with suppress(OSError):
            path.unlink()
        raise
    return True


def discard(path: Path) -> None:
    """Windows cannot delete a file that another program has open, so that one is emptied."""
    try:
        path.unlink()
    except PermissionError:
        path.write_bytes(b"")


def write_atomically(path: Path, *parts: bytes) -> None:
    """The path holds either the old content or all of the new, except as `_overwrite` says.

    It asks the disk as seldom as it can, because in a browser each question takes a frame.
    """
    draft = path.with_name(f".freecell-{secrets.token_hex(4)}.tmp")
    try:
        mode = _writable_mode(path)
        with draft.open("xb") as file:
            if mode not in (None, stat.S_IMODE(os.fstat(file.fileno()).st_mode)):
                shutil.copymode(path, draft)
            _write_and_sync(file, *parts)
        try:
            draft.replace(path)
        except PermissionError:
            _overwrite(path, b"".join(parts))
            _spent_drafts.add(draft)
    except BaseException as error:
        _spent_drafts.add(draft)
        if isinstance(error, OSError):
            raise OSError(error.errno, error.strerror, str(path)) from None
        raise
    finally:
        _delete_spent_drafts()


def _overwrite(path: Path, data: bytes) -> None:
    """Windows renames no file that is open, but most programs let others write to theirs.

    One write covers all the old content, and every format allows the spaces that it may end in.
    Only a power cut can tear that, and then the draft is still there.
    """
    try:
        file = path.open("r+b" if is_there(path) else "xb")
    except PermissionError as error:
        cause = f"{error.strerror}, perhaps because another program has it open"
        raise PermissionError(error.errno, cause) from None
    with file:
        size = file.seek(0, os.SEEK_END)
        file.write(b" " * (len(data) - size))  # so that a full disk stops it before any harm
        file.seek(0)
        _write_and_sync(file, data.ljust(size))
        with suppress(OSError):  # a file that is mapped into memory cannot shrink
            file.truncate(len(data))


def _write_and_sync(file: IO[bytes], *parts: bytes) -> None:
    file.writelines(parts)
    file.flush()
    os.fsync(file.fileno())


@atexit.register
def _delete_spent_drafts() -> None:
    for draft in list(_spent_drafts):
        with suppress(OSError):
            if is_there(draft):
                draft.unlink()
            _spent_drafts.discard(draft)


def _writable_mode(path: Path) -> int | None:
    """Renaming asks only for the folder's permission, so the file's own is checked here."""
    try:
        mode = stat.S_IMODE(require_file(path).stat().st_mode)
    except FileNotFoundError:
        return None
    if not (mode & 0o222 and os.access(path, os.W_OK)):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    return mode
