"""`python -m freecell_widget`: copy the example notebooks and open JupyterLab on them."""

import argparse
import importlib
import os
import shutil
import sys
from pathlib import Path

_PACKAGE = Path(__file__).parent


def copy_examples(folder: Path) -> None:
    """A notebook that is already there may hold the user's edits, so it stays."""
    # A wheel carries them inside the package; a checkout has them beside it.
    examples = next(p for p in (_PACKAGE / "examples", _PACKAGE.parent / "examples") if p.is_dir())
    folder.mkdir(parents=True, exist_ok=True)
    for notebook in examples.glob("*.ipynb"):
        if not os.path.lexists(folder / notebook.name):
            shutil.copyfile(notebook, folder / notebook.name)


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m freecell_widget",
        description="Copy the example notebooks into a folder and open play.ipynb in JupyterLab.",
        epilog="Any other option, such as --no-browser or --port=8890, goes to JupyterLab.",
        allow_abbrev=False,
    )
    parser.add_argument(
        "--folder",
        type=Path,
        default=Path("freecell-notebooks"),
        help="where the notebooks go (default: %(default)s); those already there are kept",
    )
    options, lab_options = parser.parse_known_args()
    if stray := [word for word in lab_options[:1] if not word.startswith("-")]:
        parser.error(f"to use {stray[0]} as the folder, write --folder {stray[0]}")
    try:
        lab = importlib.import_module("jupyterlab.labapp")
    except ModuleNotFoundError:
        sys.exit(
            "JupyterLab is missing. Install freecell-widget with its extra: pip install '.[lab]'"
        )
    try:
        copy_examples(options.folder)
    except OSError as error:
        sys.exit(f"Cannot copy the notebooks to {options.folder}: {error.strerror}.")
    os.chdir(options.folder)
    if hasattr(os, "geteuid") and os.geteuid() == 0 and "--allow-root" not in lab_options:
        lab_options.append("--allow-root")  # as in most containers
    lab.main(argv=["--LabApp.default_url=/lab/tree/play.ipynb", *lab_options])


if __name__ == "__main__":
    main()
