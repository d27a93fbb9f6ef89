"""`python -m freecell_widget`: open the example notebooks in JupyterLab, or build a site."""

import argparse
import importlib
import os
import shlex
import shutil
import sys
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from subprocess import list2cmdline
from urllib.parse import urlencode

from .base.words import counted
from .language.catalogues import LANGUAGES, check_language
from .lite.contents import FIRST_NOTEBOOK, PUBLIC, SiteFiles
from .lite.tools import SERVER, SiteError

_PACKAGE = Path(__file__).parent
_DEFAULT_FOLDER = Path("freecell-notebooks")
_LITE_MODULES = ("jupyterlite_core", "jupyterlite_pyodide_kernel", "jupyter_server")


def examples_folder() -> Path:
    """A wheel carries them inside the package; a checkout has them beside it."""
    return next(p for p in (_PACKAGE / "examples", _PACKAGE.parent / "examples") if p.is_dir())


def copy_examples(folder: Path) -> None:
    """An example that is already there may hold the user's edits, so it stays."""
    folder.mkdir(parents=True, exist_ok=True)
    for example in examples_folder().iterdir():
        if example.suffix in (".ipynb", ".py") and not os.path.lexists(folder / example.name):
            shutil.copyfile(example, folder / example.name)


def open_lab(folder: Path, lab_options: list[str]) -> None:
    try:
        lab = importlib.import_module("jupyterlab.labapp")
    except ModuleNotFoundError:
        sys.exit(
            "JupyterLab is missing. Install freecell-widget with its extra: pip install '.[lab]'"
        )
    try:
        copy_examples(folder)
    except OSError as error:
        sys.exit(f"Cannot copy the notebooks to {folder}: {error.strerror}.")
    os.chdir(folder)
    if hasattr(os, "geteuid") and os.geteuid() == 0 and "--allow-root" not in lab_options:
        lab_options.append("--allow-root")  # as in most containers
    opening = [
        "--LabApp.default_url=/lab/tree/play.ipynb",
        f"--LabApp.extra_labextensions_path={_PACKAGE / 'labextensions'}",
    ]
    lab.main(argv=[*opening, *lab_options])


def make_site(site: Path, own_folder: Path | None, language: str | None) -> None:
    if not all(map(find_spec, _LITE_MODULES)):
        sys.exit(
            "JupyterLite is missing. Install freecell-widget with its extra, under Python 3.11 or "
            "later: pip install '.[lite]'"
        )
    from .lite.site import build_site

    print("Building the site, which downloads Python for the browser...", flush=True)
    try:
        contents = build_site(site, examples_folder(), own_folder, language)
    except SiteError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"Cannot build the site in {site}: {error}")
    account, encoding = "\n".join(_account_of(contents, site)), sys.stdout.encoding
    print(account.encode(encoding, "replace").decode(encoding))  # a pipe on Windows is not UTF-8


def _account_of(contents: SiteFiles, site: Path) -> Iterator[str]:
    files = counted(len(contents.files), "file")
    yield f"The site is in {site}. Whoever opens it can read these {files}:"
    yield from (f"  {path}" for path in contents.files)
    if contents.had_outputs:
        yield "These notebooks are published without their outputs:"
        yield from (f"  {path}" for path in contents.had_outputs)
    if contents.left_out:
        yield "These are left out:"
        yield from (f"  {path}: {reason}" for path, reason in contents.left_out.items())
        yield f"To publish one, move it into a subfolder named {PUBLIC}, and build the site again."
    if contents.not_in_menu:
        yield "These are published, but are not in the menu of lessons:"
        yield from (f"  {path}: {reason}" for path, reason in contents.not_in_menu.items())
    if contents.lessons:
        yield "These lessons are in the menu. To link to one, add its ? part to the site's address."
        for lesson in contents.lessons.values():
            yield f"  {lesson.title}  ?{urlencode({'lesson': lesson.name})}"
        yield "A lesson file holds its solutions, which a learner can read."
    if contents.opens_on_notebook:
        yield f"The site opens on your own {FIRST_NOTEBOOK}. Without that, it opens on the board."
    serve = [sys.executable, str(site / SERVER)]
    yield "To try it, run this command and open http://127.0.0.1:8000/ in a browser:"
    line = shlex.join(serve) if os.name == "posix" else list2cmdline(serve)
    yield f"  & {line}" if line.startswith('"') else f"  {line}"  # or PowerShell sees only text
    yield "To hand it out, copy the folder to any web host that serves files over https."


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m freecell_widget",
        description="Copy the example notebooks into a folder and open play.ipynb in JupyterLab.",
        epilog="Any other option, such as --no-browser or --port=8890, goes to JupyterLab.",
        allow_abbrev=False,
    )
    parser.add_argument(
        "--folder",
        type=_path,
        help=f"where the notebooks go (default: {_DEFAULT_FOLDER}); those already there are kept. "
        "With --site, a folder whose notebooks, lesson files and studies are published, "
        f"with all that is in its subfolder {PUBLIC}",
    )
    parser.add_argument(
        "--site",
        type=_path,
        metavar="FOLDER",
        help="build a web site in this folder instead, on which the notebooks run in the browser",
    )
    parser.add_argument(
        "--language",
        type=check_language,
        metavar="{" + ",".join(LANGUAGES) + "}",
        help="with --site, the language of the board until a learner chooses another "
        "(default: the browser's)",
    )
    options, lab_options = parser.parse_known_args()
    if stray := [word for word in lab_options[:1] if not word.startswith("-")]:
        parser.error(f"to use {stray[0]} as the folder, write --folder {stray[0]}")
    if options.site is None and options.language:
        parser.error("--language is for --site. In a notebook, choose it on the board's menu")
    elif options.site is None:
        open_lab(options.folder or _DEFAULT_FOLDER, lab_options)
    elif lab_options:
        parser.error(f"--site starts no JupyterLab, so it cannot use {lab_options[0]}")
    else:
        make_site(options.site, options.folder, options.language)


def _path(text: str) -> Path:
    """A shell leaves the tilde in --site=~/site as it is."""
    return Path(text).expanduser()


if __name__ == "__main__":
    main()
