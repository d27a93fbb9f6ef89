"""Which of a teacher's files go on the site, and in what form. Learners' records never do."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..course.lesson import Lesson
from ..engine.errors import NotationError
from .destination import visible_files
from .front_board import AUTOSAVE, JOURNAL
from .tools import SiteError

FIRST_NOTEBOOK = Path("play.ipynb")

_TABLE_COLUMNS = (b"learner", b"step", b"outcome")


@dataclass
class Contents:
    files: dict[Path, bytes] = field(default_factory=dict)
    left_out: dict[Path, str] = field(default_factory=dict)  # with what was left out
    lessons: dict[Path, Lesson] = field(default_factory=dict)
    opens_on_notebook: bool = False


def gather_contents(examples: Path, own_folder: Path | None, site: Path) -> Contents:
    """A file of one's own replaces an example of its name."""
    sources = {Path(notebook.name): notebook for notebook in examples.glob("*.ipynb")}
    if own_folder:
        sources |= {path: own_folder / path for path in _own_files(own_folder, site)}
    contents = Contents()
    for path, source in sorted(sources.items()):
        data = source.read_bytes()
        if record := _kind_of_record(path, data):
            contents.left_out[path] = record
            continue
        if path.suffix.lower() == ".ipynb":
            data, had_outputs = _without_outputs(source, data)
            if had_outputs:
                contents.left_out[path] = "its outputs"
        elif path.suffix.lower() == ".json" and b'"freecell-widgetlesson"' in _bare(data):
            _add_lesson(contents, path, source)
            data = data.decode(json.detect_encoding(data)).encode()  # a browser assumes UTF-8
        contents.files[path] = data
    example = (examples / FIRST_NOTEBOOK).read_bytes()
    contents.opens_on_notebook = _cells(contents.files[FIRST_NOTEBOOK]) != _cells(example)
    return contents


def _own_files(folder: Path, site: Path) -> list[Path]:
    if not folder.is_dir():
        raise SiteError(f"There is no folder {folder} to take notebooks from.")
    if folder.resolve().is_relative_to(site.resolve()):
        raise SiteError(f"The site cannot go to {site}, because that holds the notebooks.")
    return [
        path
        for path in visible_files(folder)
        if "__pycache__" not in path.parts
        and not (folder / path).resolve().is_relative_to(site.resolve())
    ]


def _kind_of_record(path: Path, data: bytes) -> str | None:
    """By what it holds, since learners rename their files, and a damaged one is still private."""
    bare = _bare(data)
    if path.suffix.lower() == ".ipynb":
        return None
    is_unused = path.suffix.lower() == ".jsonl" and not bare
    if b'"format":"freecell-widget-journal"' in bare or is_unused or path.name == JOURNAL:
        return "a journal"
    # Only an autosave names its writer. A game that was saved on purpose may be part of a lesson.
    if (b'"format":"freecell-widget"' in bare and b'"writer":' in bare) or path == Path(AUTOSAVE):
        return "an autosave"
    heading = bare.partition(b"\n")[0]
    if path.suffix.lower() in (".csv", ".tsv") and all(it in heading for it in _TABLE_COLUMNS):
        return "a table of learners' results"
    return None


def _bare(data: bytes) -> bytes:
    """Without spaces, or the zeros that UTF-16 puts between letters."""
    return data.translate(None, b" \0")


def _without_outputs(source: Path, data: bytes) -> tuple[bytes, bool]:
    """Also whether it had any. The saved state of its widgets counts as an output."""
    try:
        notebook = json.loads(data)
        outputs = [notebook.get("metadata", {}).pop("widgets", None)]
        for cell in notebook["cells"]:
            if cell["cell_type"] == "code":
                outputs.append(cell.get("outputs"))
                cell.update(outputs=[], execution_count=None)
    except (ValueError, LookupError, TypeError, AttributeError):
        raise SiteError(
            f"{source} cannot be read as a notebook, so its outputs cannot be left out. "
            "Mend it, or move it out of the folder."
        ) from None
    return f"{json.dumps(notebook, indent=1)}\n".encode(), any(outputs)


def _cells(notebook: bytes) -> list[str]:
    """Their text, which running a notebook does not change, but for an empty cell at the end."""
    cells: list[dict[str, Any]] = json.loads(notebook)["cells"]
    return [text for cell in cells if (text := "".join(cell.get("source", "")).strip())]


def _add_lesson(contents: Contents, path: Path, source: Path) -> None:
    """A faulty lesson file stays on the site, where a notebook may be about its fault."""
    try:
        lesson = Lesson.load(source)
    except NotationError as error:
        contents.left_out[path] = f"its place in the menu. {error}"
        return
    if twins := [other for other, it in contents.lessons.items() if it.name == lesson.name]:
        contents.left_out[path] = (
            f'its place in the menu. {twins[0]} has the same "name", and a journal could not '
            "tell them apart."
        )
    else:
        contents.lessons[path] = lesson
