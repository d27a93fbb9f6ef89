"""The page that shows only a board. It is JupyterLite's console app, under our own index.html."""

import json
import re
import shutil
from pathlib import Path
from string import Template
from urllib.parse import quote

from jupyterlite_pyodide_kernel.constants import PYODIDE_KERNEL_PLUGIN_ID, PYODIDE_LOCK

from ..engine.position import Position
from ..language.catalogues import translated
from ..language.sentences import say
from ..pictures.markup import XMLNS, Markup, h, joined, json_html
from .bytecode import compile_runtime
from .contents import SiteFiles
from .runtime import PRELOADED, RUNTIME, STDLIB, WASM
from .tools import WEB

APP = "repl"
FOLDER = "board"
# This plugin runs whatever code the page's address carries.
RUNS_THE_ADDRESS = "@jupyterlite/repl-extension:console"

# Completion is of no use without a cell to type in.
_UNUSED_PACKAGES = ["jedi"]
# Each would open something of the console's over the board.
_UNUSED_PLUGINS = [
    "@jupyterlab/application-extension:context-menu",
    "@jupyterlab/apputils-extension:notification",
    "@jupyterlab/apputils-extension:palette",
    "@jupyterlab/shortcuts-extension",
]
# In place of JupyterLite's, which is 300 KB.
_FELT = h("rect", width=16, height=16, rx=3, fill="#17663d")
_DIAMOND = h("path", d="M8 2l5 6-5 6-5-6z", fill="#fff")
_ICON = "data:image/svg+xml," + quote(h("svg", _FELT, _DIAMOND, xmlns=XMLNS, viewBox="0 0 16 16"))


def add_front_page(built: Path, contents: SiteFiles, language: str) -> None:
    folder = (built / APP).rename(built / FOLDER)
    python = folder / "python"
    compile_runtime(built / RUNTIME, {*PRELOADED} - {*_UNUSED_PACKAGES}, python)
    _configure(folder / "jupyter-lite.json")
    downloads = [built / RUNTIME / WASM, *sorted(python.iterdir())]
    words = translated(_words(), language)
    settings = {
        "sizes": {path.name: path.stat().st_size for path in downloads},
        "options": {
            "lessons": [path.as_posix() for path in contents.lessons],
            "language": language,
        },
        "words": words,
    }
    page = folder / "index.html"
    (app,) = re.findall(r'<link id="jupyter-lite-main"[^>]*>', page.read_text(encoding="utf-8"))
    _fill(
        "board.html",
        page,
        language=language,
        styles=Markup((WEB / "board.css").read_text(encoding="utf-8")),
        app=Markup(app),
        settings=json_html(settings),
        cards=Markup(Position.from_deal(1).picture().svg),
        icon=_ICON,
        **words,
    )
    shutil.copyfile(WEB / "board.js", folder / "board.js")
    _fill(
        "root.html", built / "index.html", opening="lab" if contents.opens_on_notebook else FOLDER
    )


def _words() -> dict[str, str]:
    return {
        "opening": say("Opening the page…"),
        "fetching": say("Downloading the game…"),
        "starting": say("Starting the game…"),
        "dealing": say("Laying out the cards…"),
        "failed": say("The game could not start. Reload the page, or ask your teacher."),
        "no_scripts": say("The game needs JavaScript, which this browser has switched off."),
        "notebooks": say("Notebooks"),
    }


def _configure(path: Path) -> None:
    config = json.loads(path.read_bytes())
    pyodide = {
        "packages": PRELOADED,
        "leaveOut": _UNUSED_PACKAGES,
        "lockFileURL": f"{FOLDER}/python/{PYODIDE_LOCK}",
        "stdLibURL": f"{FOLDER}/python/{STDLIB}",
    }
    config["jupyter-config-data"] |= {
        "exposeAppInBrowser": True,
        "faviconUrl": _ICON,
        "disabledExtensions": _UNUSED_PLUGINS,
        "litePluginSettings": {PYODIDE_KERNEL_PLUGIN_ID: {"loadPyodideOptions": pyodide}},
    }
    path.write_text(json.dumps(config), encoding="utf-8")


def _fill(template: str, page: Path, **places: str) -> None:
    text = Template((WEB / template).read_text(encoding="utf-8"))
    filled = text.substitute({name: joined(value) for name, value in places.items()})
    page.write_text(filled, encoding="utf-8")
