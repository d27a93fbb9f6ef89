"""A static site that holds JupyterLite, this package and some notebooks."""

import json
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from jupyter_core.paths import jupyter_path
from jupyterlite_pyodide_kernel.constants import PYODIDE_KERNEL_NPM_NAME, PYODIDE_KERNEL_PLUGIN_ID

from .destination import check_destination, put_in_place, visible_files
from .runtime import PRELOADED, gather_runtime
from .tools import SiteError, run

FIRST_NOTEBOOK = "play.ipynb"

_EXTENSIONS = (PYODIDE_KERNEL_NPM_NAME, "@jupyter-widgets/jupyterlab-manager", "anywidget")


def build_site(site: Path, examples: Path, own_folder: Path | None) -> list[Path]:
    """Returns the notebooks and other files on it. One's own replaces an example of its name."""
    check_destination(site)
    files = {Path(notebook.name): notebook for notebook in examples.glob("*.ipynb")}
    if own_folder:
        files |= {path: own_folder / path for path in _contents(own_folder, site)}
    with TemporaryDirectory(prefix="freecell-site-") as temporary:
        source = Path(temporary)
        for path, original in files.items():
            (source / "files" / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(original, source / "files" / path)
        _configure(source)
        gather_runtime(source / "static/pyodide")
        run("build the site", sys.executable, "-m", "jupyterlite_core", "build", folder=source)
        put_in_place(source / "_output", site)
    return sorted(files)


def _contents(folder: Path, site: Path) -> list[Path]:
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


def _configure(source: Path) -> None:
    build = {
        "apps": ["lab"],
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        # By default it would leave out a teacher's Untitled.ipynb, or a folder named lib.
        "ignore_contents": [],
        # By default it would take every installed extension, and some of those need a server.
        "ignore_sys_prefix": True,
        "federated_extensions": [str(_extension(name)) for name in _EXTENSIONS],
    }
    kernel = {"loadPyodideOptions": {"packages": PRELOADED}}
    page = {"appName": "FreeCell", "litePluginSettings": {PYODIDE_KERNEL_PLUGIN_ID: kernel}}
    tab = f"notebook:{FIRST_NOTEBOOK}"
    layout = {
        "layout-restorer:data": {
            "main": {
                "dock": {"type": "tab-area", "currentIndex": 0, "widgets": [tab]},
                "current": tab,
            },
            "left": {"collapsed": False, "visible": True, "current": "filebrowser"},
            "relativeSizes": [0.15, 0.85, 0],
        },
        tab: {"data": {"path": FIRST_NOTEBOOK, "factory": "Notebook"}},
    }
    (source / "workspaces").mkdir()
    for name, settings in {
        "jupyter_lite_config.json": {"LiteBuildConfig": build},
        "jupyter-lite.json": {"jupyter-lite-schema-version": 0, "jupyter-config-data": page},
        "workspaces/default.jupyterlab-workspace": {"data": layout, "metadata": {"id": "default"}},
    }.items():
        (source / name).write_text(json.dumps(settings), encoding="utf-8")


def _extension(name: str) -> Path:
    for folder in jupyter_path("labextensions"):
        if (path := Path(folder, name)).is_dir():
            return path
    raise SiteError(f"The JupyterLab extension {name} is missing. Install freecell-widget again.")
