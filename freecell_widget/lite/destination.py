"""The folder that a site goes to. Only what an earlier build put there is ever replaced."""

import shutil
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path

from .tools import SiteError

# In the format of `sha256sum`.
RECORD = ".freecell-site"
# Windows makes these by itself, and hides them by a flag that a copy may lose.
_HIDDEN_BY_WINDOWS = ("thumbs.db", "desktop.ini")


def visible_files(folder: Path) -> list[Path]:
    """Relative paths, without hidden files such as `.git` and `.ipynb_checkpoints`."""
    return [path for path in _files_in(folder) if path.name.lower() not in _HIDDEN_BY_WINDOWS]


def _files_in(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.glob("[!.]*")):
        inside = _files_in(path) if path.is_dir() else [Path()]
        yield from (path.name / rest for rest in inside)


def check_destination(site: Path) -> dict[str, Path]:
    """Returns the files that an earlier build left there, by their lines in its record."""
    if site.exists() and not site.is_dir():
        raise SiteError(f"{site} is a file. Name a new or empty folder for the site.")
    record = site / RECORD
    built = set(record.read_text(encoding="utf-8").splitlines()) if record.is_file() else set()
    found = {}
    for path in _files_in(site):
        if built and (line := _record_line(site, path)) in built:
            found[line] = path
        elif path.name.lower() not in _HIDDEN_BY_WINDOWS:
            raise SiteError(
                f"{site} holds {path}, which is not as a build of the site left it. "
                "Nothing was changed. Name a new or empty folder for the site."
            )
    return found


def put_in_place(built: Path, site: Path) -> None:
    """Hidden files stay, so that the folder can be a git repository.

    A file that has not changed keeps its date, so that a browser need not fetch it again.
    """
    lines = {_record_line(built, path): path for path in visible_files(built)}
    earlier = check_destination(site)  # again, because a build takes a while
    site.mkdir(parents=True, exist_ok=True)
    for line in earlier.keys() - lines:
        (site / earlier[line]).unlink()
    _remove_empty_folders(site)
    (site / RECORD).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    for path in lines.values():
        if not (site / path).exists():
            (site / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(built / path, site / path)


def _remove_empty_folders(folder: Path) -> None:
    """A folder that is no longer published may bear a learner's name."""
    for inner in filter(Path.is_dir, folder.glob("[!.]*")):
        _remove_empty_folders(inner)
        if not any(inner.iterdir()):
            inner.rmdir()


def _record_line(folder: Path, path: Path) -> str:
    return f"{sha256((folder / path).read_bytes()).hexdigest()}  {path.as_posix()}"
