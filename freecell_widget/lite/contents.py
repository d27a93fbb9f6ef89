"""Which of a teacher's files go on the site, and in what form."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Literal

from ..base.errors import NotationError
from ..base.json_objects import Json
from ..course.files.writing import FORMAT
from ..course.lesson import Lesson, load_lesson_or_study
from ..study.study import Study, is_a_study
from .destination import visible_files
from .front_board import AUTOSAVE
from .tools import SiteError

FIRST_NOTEBOOK = Path("play.ipynb")
PUBLIC = "public"
# A key in a published notebook's metadata, by which a learner's copy tells what it was made from.
EDITION = "freecell_edition"

# The ending counts as well as the content, so that a backup such as week-1.json.bak stays behind.
_NOTEBOOK, _LESSON, _STUDIES = ".ipynb", ".json", (".txt", ".study")


@dataclass
class SiteFiles:
    files: dict[Path, bytes] = field(default_factory=dict)
    left_out: dict[Path, str] = field(default_factory=dict)  # files and folders, with the reason
    editions: dict[Path, str] = field(default_factory=dict)  # of each notebook
    had_outputs: list[Path] = field(default_factory=list)
    lessons: dict[Path, Lesson] = field(default_factory=dict)
    not_in_menu: dict[Path, str] = field(default_factory=dict)  # published files, with the reason
    opens_on_notebook: bool = False


def gather_contents(examples: Path, own_folder: Path | None, site: Path) -> SiteFiles:
    """A file of one's own replaces an example of its name."""
    contents = SiteFiles()
    sources = {Path(notebook.name): notebook for notebook in examples.glob(f"*{_NOTEBOOK}")}
    if own_folder:
        for path in _own_entries(own_folder, site):
            if len(path.parts) == 1 and (reason := _why_left_out(own_folder / path)):
                contents.left_out[path] = reason
            else:
                sources[path] = own_folder / path
    for path, source in sorted(sources.items()):
        _publish(contents, path, source)
    example = json.loads((examples / FIRST_NOTEBOOK).read_bytes())
    contents.opens_on_notebook = contents.editions[FIRST_NOTEBOOK] != _edition_of(example)
    return contents


def _own_entries(folder: Path, site: Path) -> Iterator[Path]:
    """What is at the top of the folder, with the public folder's files in its place."""
    if not folder.is_dir():
        raise SiteError(f"There is no folder {folder} to take notebooks from.")
    if folder.resolve().is_relative_to(site.resolve()):
        raise SiteError(f"The site cannot go to {site}, because that holds the notebooks.")
    for entry in sorted(folder.glob("[!.]*")):
        is_public = entry.name.lower() == PUBLIC and entry.is_dir()
        for rest in visible_files(entry) if is_public else [Path()]:
            path = entry.name / rest
            is_built = (folder / path).resolve().is_relative_to(site.resolve())
            if not is_built and "__pycache__" not in path.parts:
                yield path


def _why_left_out(source: Path) -> str | None:
    """For an entry at the top of the folder. None for a notebook, a lesson file or a study."""
    ending = source.suffix.lower()
    if source.is_dir():
        return "It is a folder."
    if ending not in (_NOTEBOOK, _LESSON, *_STUDIES):
        return "It is not named as a notebook, a lesson file or a study."
    if source.name == AUTOSAVE.name:
        return "The site keeps each learner's own game under that name."
    if ending == _NOTEBOOK:
        return None
    kind = _kind_of(source)
    try:
        (Study.load if kind == "study" else Lesson.load)(source)
    except NotationError as error:
        return f"It is not read as a {kind}. {error}"
    if kind == "study" and not is_a_study(source.read_bytes()):  # a note can read as a deal's name
        return 'It does not begin as a study does, with a tag such as [Deal "1"].'
    return None


def _kind_of(source: Path) -> Literal["study", "lesson file"]:
    """What it is meant as. Its ending decides only if its content does not."""
    data = source.read_bytes()
    is_json = source.suffix.lower() == _LESSON or FORMAT.encode() in data
    return "lesson file" if is_json and not is_a_study(data) else "study"


def _publish(contents: SiteFiles, path: Path, source: Path) -> None:
    data = source.read_bytes()
    if path.suffix.lower() == _NOTEBOOK:
        notebook, had_outputs = _without_outputs(source, data)
        edition = _edition_of(notebook)
        notebook.setdefault("metadata", {})[EDITION] = contents.editions[path] = edition
        data = f"{json.dumps(notebook, indent=1)}\n".encode()
        if had_outputs:
            contents.had_outputs.append(path)
    elif _is_for_the_menu(source, data) and _add_lesson(contents, path, source):
        data = data.decode(json.detect_encoding(data)).encode()  # a browser assumes UTF-8
    contents.files[path] = data


def _is_for_the_menu(source: Path, data: bytes) -> bool:
    """The public folder may hold any other text, which is no fault."""
    is_named_so = source.suffix.lower() in (_LESSON, *_STUDIES)
    return is_named_so and (is_a_study(data) or _kind_of(source) == "lesson file")


def _without_outputs(source: Path, data: bytes) -> tuple[Json, bool]:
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
    return notebook, any(outputs)


def _edition_of(notebook: Json) -> str:
    """By its cells' text, which running it does not change, but for an empty cell at the end."""
    texts = ("".join(cell.get("source", "")).strip() for cell in notebook["cells"])
    return sha256(json.dumps(list(filter(None, texts))).encode()).hexdigest()[:16]


def _add_lesson(contents: SiteFiles, path: Path, source: Path) -> bool:
    """Returns whether the file is a lesson, which one in the public folder need not be."""
    try:
        lesson = load_lesson_or_study(source)
    except NotationError as error:
        contents.not_in_menu[path] = str(error)
        return False
    if twins := [other for other, it in contents.lessons.items() if it.name == lesson.name]:
        contents.not_in_menu[path] = (
            f'{twins[0]} has the same "name" or questions, and a journal could not tell them apart.'
        )
    else:
        contents.lessons[path] = lesson
    return True
