"""The page that shows only a board, with Python in a worker and none of Jupyter."""

import shutil
from pathlib import Path
from string import Template

from ..engine.position import Position
from ..language.catalogues import ENGLISH, translated
from ..language.sentences import say
from ..pictures.markup import Markup, joined
from ..widget.board import STATIC
from .bytecode import pack_python
from .contents import SiteFiles
from .front_board import AUTOSAVE, JOURNAL
from .head import head
from .runtime import RUNTIME, WASM
from .tools import WEB, write_zip

FOLDER = "board"
_SCRIPTS = ("board.js", "python.js", "drive.js")


def add_front_page(built: Path, contents: SiteFiles, language: str | None) -> None:
    (folder := built / FOLDER).mkdir()
    lock = pack_python(built / RUNTIME, folder)
    downloads = [built / RUNTIME / WASM, *folder.iterdir()]
    lessons = {path.as_posix(): contents.files[path] for path in contents.lessons}
    write_zip(folder / "lessons.zip", lessons)
    for source in (*(WEB / name for name in _SCRIPTS), *STATIC.glob("widget.*")):
        shutil.copyfile(source, folder / source.name)
    no_scripts = say("The game needs JavaScript, which this browser has switched off.")
    _fill(
        "board.html",
        folder / "index.html",
        language=language or ENGLISH,
        head=head(
            language,
            lock=lock,
            sizes={path.name: path.stat().st_size for path in downloads},
            stems=[JOURNAL.stem, AUTOSAVE.stem],
        ),
        styles=Markup((WEB / "board.css").read_text(encoding="utf-8")),
        cards=Markup(Position.from_deal(1).picture().svg),
        no_scripts=translated(no_scripts, language or ENGLISH),
    )
    opening = "lab" if contents.opens_on_notebook else FOLDER
    _fill("root.html", built / "index.html", opening=opening)


def _fill(template: str, page: Path, **places: str) -> None:
    text = Template((WEB / template).read_text(encoding="utf-8"))
    filled = text.substitute({name: joined(value) for name, value in places.items()})
    page.write_text(filled, encoding="utf-8")
