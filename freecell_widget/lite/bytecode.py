"""The front page's own copy of Python's library and packages, with what it imports compiled.

Compiling those modules is most of what Python does as it starts. The notebooks keep the sources,
for tracebacks and completion.
"""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from jupyterlite_pyodide_kernel.constants import PYODIDE_LOCK, PYODIDE_PYTHON_VERSION

from ..base.json_objects import Json
from .runtime import PROJECT, STDLIB
from .tools import WEB, run, write_zip

# All that front_board.py needs, as a test checks.
_PACKAGES = (PROJECT, "traitlets")
_STDLIB_PATH = f"/lib/python{PYODIDE_PYTHON_VERSION.replace('.', '')}.zip/"
_PACKAGES_PATH = f"/lib/python{PYODIDE_PYTHON_VERSION}/site-packages/"


def pack_python(runtime: Path, folder: Path) -> Json:
    """Write the two files that web/python.js loads. Returns a lock file with no packages."""
    lock = json.loads((runtime / PYODIDE_LOCK).read_bytes())
    bytecode = _bytecode(runtime)
    wheels = [runtime / lock["packages"][name]["file_name"] for name in _PACKAGES]
    _repack([runtime / STDLIB], folder / "library.zip", bytecode, _STDLIB_PATH)
    _repack(wheels, folder / "packages.zip", bytecode, _PACKAGES_PATH)
    return {"info": lock["info"], "packages": {}}


def _bytecode(runtime: Path) -> dict[str, bytes]:
    """By each source's path in Pyodide. Only Pyodide writes its own, and here it needs Node."""
    if not (node := shutil.which("node")):
        return {}
    with TemporaryDirectory(prefix="freecell-site-", ignore_cleanup_errors=True) as temporary:
        packed = Path(temporary, "bytecode.zip")
        run(
            "compile the Python packages for the site",
            *(node, WEB / "in_pyodide.mjs", runtime, WEB / "compile_imports.py", packed, PROJECT),
            folder=runtime,
        )
        with ZipFile(packed) as archive:
            return {name: archive.read(name) for name in archive.namelist()}


def _repack(
    originals: list[Path], packed: Path, bytecode: dict[str, bytes], installed_at: str
) -> None:
    members = {}
    for original in originals:
        with ZipFile(original) as archive:
            for name in archive.namelist():
                compiled = bytecode.get(installed_at + name)
                members[f"{name}c" if compiled else name] = compiled or archive.read(name)
    write_zip(packed, members)
