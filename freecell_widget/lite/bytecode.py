"""The front page's own copy of Python's library and packages, with what it imports compiled.

Compiling those modules is most of what Python does as it starts. The notebooks keep the sources,
for tracebacks and completion.
"""

import json
import re
import shutil
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from jupyterlite_pyodide_kernel.constants import PYODIDE_LOCK, PYODIDE_PYTHON_VERSION

from .runtime import STDLIB, needed_by
from .tools import WEB, run, write_zip

_STDLIB_PATH = f"/lib/python{PYODIDE_PYTHON_VERSION.replace('.', '')}.zip/"
_PACKAGES_PATH = f"/lib/python{PYODIDE_PYTHON_VERSION}/site-packages/"
# Large, and of no use to a board unless imported already: a server's data, and other languages.
_SPARE = re.compile(r"\.data/|^pygments/lexers/")


def compile_runtime(runtime: Path, names: Iterable[str], folder: Path) -> None:
    """Fill `folder` with the library, the packages of these names, and a lock file of them."""
    lock = json.loads((runtime / PYODIDE_LOCK).read_bytes())
    needed = sorted(needed_by(names, lock["packages"]))
    lock["packages"] = {name: lock["packages"][name] for name in needed}
    bytecode = _bytecode(runtime, needed)
    folder.mkdir()
    _repack(runtime / STDLIB, folder, bytecode, _STDLIB_PATH)
    for package in lock["packages"].values():
        wheel = _repack(runtime / package["file_name"], folder, bytecode, _PACKAGES_PATH)
        package["sha256"] = sha256(wheel.read_bytes()).hexdigest()
    (folder / PYODIDE_LOCK).write_text(json.dumps(lock), encoding="utf-8")


def _bytecode(runtime: Path, packages: list[str]) -> dict[str, bytes]:
    """By each source's path in Pyodide. Only Pyodide writes its own, and here it needs Node."""
    if not (node := shutil.which("node")):
        return {}
    with TemporaryDirectory(prefix="freecell-site-") as temporary:
        packed = Path(temporary, "bytecode.zip")
        command: list[str | Path] = [node, WEB / "in_pyodide.mjs", runtime]
        run(
            "compile the Python packages for the site",
            *command,
            WEB / "compile_imports.py",
            packed,
            *packages,
            folder=runtime,
        )
        with ZipFile(packed) as archive:
            return {name: archive.read(name) for name in archive.namelist()}


def _repack(original: Path, folder: Path, bytecode: dict[str, bytes], installed_at: str) -> Path:
    members = {}
    with ZipFile(original) as archive:
        for name in archive.namelist():
            if compiled := bytecode.get(installed_at + name):
                members[f"{name}c"] = compiled
            elif not (bytecode and _SPARE.search(name)):
                members[name] = archive.read(name)
    write_zip(folder / original.name, members)
    return folder / original.name
