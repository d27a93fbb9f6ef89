"""A static site that holds JupyterLite, this package, a front page and some notebooks."""

import json
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from jupyterlite_pyodide_kernel.constants import PYODIDE_KERNEL_NPM_NAME, PYODIDE_KERNEL_PLUGIN_ID

from ..pictures.markup import h, joined
from .contents import EDITION, FIRST_NOTEBOOK, SiteFiles, gather_contents
from .destination import check_destination, put_in_place
from .front_page import add_front_page
from .head import ICON, head
from .installable import TITLE, make_installable
from .runtime import LOADER, PRELOADED, RUNTIME, add_loader, gather_runtime
from .tools import SERVER, WEB, extension, run

_EXTENSIONS = (PYODIDE_KERNEL_NPM_NAME, "@jupyter-widgets/jupyterlab-manager", "anywidget")


def build_site(
    site: Path, examples: Path, own_folder: Path | None, language: str | None
) -> SiteFiles:
    check_destination(site)
    contents = gather_contents(examples, own_folder, site)
    with TemporaryDirectory(prefix="freecell-site-", ignore_cleanup_errors=True) as temporary:
        source = Path(temporary)
        built = source / "_output"
        for path, data in contents.files.items():
            (source / "files" / path).parent.mkdir(parents=True, exist_ok=True)
            (source / "files" / path).write_bytes(data)
        _configure(source)
        run("build the site", sys.executable, "-m", "jupyterlite_core", "build", folder=source)
        gather_runtime(built / RUNTIME)
        add_front_page(built, contents, language)
        _add_to_notebooks(built / "lab", contents, language)
        make_installable(built)
        add_loader(built / RUNTIME)
        shutil.copyfile(WEB / SERVER, built / SERVER)
        put_in_place(built, site)
    return contents


def _add_to_notebooks(lab: Path, contents: SiteFiles, language: str | None) -> None:
    shutil.copyfile(WEB / "notebooks.js", lab / "notebooks.js")
    editions = {path.as_posix(): edition for path, edition in contents.editions.items()}
    ours = (
        h("title", TITLE),
        head(language, editions=editions, editionKey=EDITION),
        h("script", type="module", src="notebooks.js"),
    )
    page = lab / "index.html"
    before, after = page.read_text(encoding="utf-8").split(h("title", "JupyterLite"))
    page.write_text(f"{before}{joined(ours)}{after}", encoding="utf-8")


def _configure(source: Path) -> None:
    build = {
        "apps": ["lab"],
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        # By default it would leave out a teacher's Untitled.ipynb, or a folder named lib.
        "ignore_contents": [],
        # By default it would take every installed extension, and some of those need a server.
        "ignore_sys_prefix": True,
        "federated_extensions": [str(extension(name)) for name in _EXTENSIONS],
    }
    kernel = {"pyodideUrl": f"./{RUNTIME}/{LOADER}", "loadPyodideOptions": {"packages": PRELOADED}}
    page = {
        "appName": TITLE,
        "exposeAppInBrowser": True,  # to web/notebooks.js
        "faviconUrl": f"./{ICON}",
        "litePluginSettings": {PYODIDE_KERNEL_PLUGIN_ID: kernel},
    }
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
        tab: {"data": {"path": FIRST_NOTEBOOK.name, "factory": "Notebook"}},
    }
    (source / "workspaces").mkdir()
    for name, settings in {
        "jupyter_lite_config.json": {"LiteBuildConfig": build},
        "jupyter-lite.json": {"jupyter-lite-schema-version": 0, "jupyter-config-data": page},
        "workspaces/default.jupyterlab-workspace": {"data": layout, "metadata": {"id": "default"}},
    }.items():
        (source / name).write_text(json.dumps(settings), encoding="utf-8")
