"""A class's files as pairs of a name and bytes, from a folder or a zip. Nothing is written."""

import errno
import zlib
from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path
from unicodedata import normalize
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from ...base.errors import NotationError
from ...base.files import naming_the_file, read_file
from ...language.sentences import say
from ...records.journal.file import MAX_MEGABYTES

MAX_UNPACKED_MEGABYTES = 200
DEEPEST = 4  # folders within one another

_IS_ENCRYPTED, _HAS_UTF8_NAME = 0x1, 0x800  # among a zip member's flags
_ZIP_FAULTS = (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError)


class Unreadable(Exception):
    """It stands in place of a file's bytes, and says why there are none."""


# The name has a "/" after each of its folders.
File = tuple[str, bytes | Unreadable]


def files_at(path: Path) -> Iterable[File]:
    """Of a folder or a zip."""
    if not path.is_file():
        return _in_folder(path, "")
    if not _is_zip(path.name):
        raise NotADirectoryError(errno.ENOTDIR, "Name the folder that holds the journal", str(path))
    data = read_file(path, MAX_UNPACKED_MEGABYTES, bytes)
    with naming_the_file(path):
        return _Unpacker().members(data, "")


def check_file_size(name: str, size: int) -> None:
    if size > (limit := MAX_UNPACKED_MEGABYTES if _is_zip(name) else MAX_MEGABYTES) * 10**6:
        raise Unreadable(say("It is too large: the limit is {size} MB.", size=limit))


def with_zips_opened(files: Iterable[File]) -> Iterator[File]:
    """A zip among them is read as a folder. Together they keep to the limit."""
    unpacker = _Unpacker()
    for name, data in files:
        try:
            if isinstance(data, bytes) and _is_zip(name):
                yield from unpacker.members(data, f"{name}/")
            else:
                yield _shown(name), data
        except NotationError as why:
            yield _shown(name), Unreadable(*why.args)


def _in_folder(folder: Path, prefix: str) -> Iterator[File]:
    for path in folder.iterdir():
        name = prefix + path.name
        try:
            if path.is_file():
                check_file_size(name, path.stat().st_size)
                yield name, path.read_bytes()
            elif not path.is_dir():
                raise Unreadable(
                    say("It is not an ordinary file, or it is a link that leads nowhere.")
                )
            elif not _is_hidden(path.name):
                if name.count("/") == DEEPEST:
                    raise Unreadable(
                        say(
                            "It is a folder inside {depth} others, which is too deep.",
                            depth=DEEPEST,
                        )
                    )
                yield from _in_folder(path, f"{name}/")
        except Unreadable as why:
            yield name, why
        except OSError as error:
            yield name, Unreadable(say("It cannot be opened: {cause}.", cause=error.strerror))


class _Unpacker:
    def __init__(self) -> None:
        self._room = MAX_UNPACKED_MEGABYTES * 10**6

    def members(self, data: bytes, prefix: str) -> list[File]:
        try:
            archive = ZipFile(BytesIO(data))
        except _ZIP_FAULTS:
            raise NotationError(say("It is not a whole zip file. Download it again.")) from None
        if (size := sum(it.file_size for it in archive.infolist())) > self._room:
            raise NotationError(
                say(
                    "It is too large when unpacked: the limit is {size} MB.",
                    size=MAX_UNPACKED_MEGABYTES,
                )
            )
        self._room -= size
        return [
            (_shown(prefix + name), _unpack(archive, it))
            for it in archive.infolist()
            if not (
                (name := _name_of(it)).endswith("/") or any(map(_is_hidden, name.split("/")[:-1]))
            )
        ]


def _unpack(archive: ZipFile, member: ZipInfo) -> bytes | Unreadable:
    # Python puts no bound on what the other methods unpack to.
    if member.flag_bits & _IS_ENCRYPTED or member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return Unreadable(say("It has a password or an unusual compression. Unpack the zip first."))
    try:
        with archive.open(member) as file:
            return file.read(member.file_size)
    except _ZIP_FAULTS:
        return Unreadable(say("It is damaged in the zip. Download that again."))


def _name_of(member: ZipInfo) -> str:
    """A Mac writes names as UTF-8 without saying so."""
    encoding = "utf-8" if member.flag_bits & _HAS_UTF8_NAME else "cp437"
    return member.filename.encode(encoding).decode(errors="replace").replace("\\", "/")


def _shown(name: str) -> str:
    """A Mac stores accents apart from their letters, and an old disk has names of no script."""
    return normalize("NFC", name.encode(errors="replace").decode())


def _is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _is_hidden(folder: str) -> bool:
    """Such as Jupyter's checkpoints, and what a Mac adds to a zip."""
    return folder == "__MACOSX" or (folder.startswith(".") and folder not in (".", ".."))
