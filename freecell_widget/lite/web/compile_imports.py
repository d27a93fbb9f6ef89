"""Runs in Pyodide during a build. Its value is a zip of bytecode, named by the source's path."""

import sys
from importlib import import_module
from io import BytesIO
from pathlib import Path
from py_compile import PycInvalidationMode, compile
from zipfile import ZipFile

UNCHECKED = PycInvalidationMode.UNCHECKED_HASH

import_module("freecell_widget.lite.front_board")

packed = BytesIO()
with ZipFile(packed, "w") as archive:
    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        if spec and str(spec.origin).endswith(".py") and spec.origin not in archive.namelist():
            Path("source").write_bytes(spec.loader.get_data(spec.origin))
            # Some packages read their own docstrings. Python's library is much smaller without.
            level = 0 if "site-packages" in spec.origin else 2
            compile("source", "bytecode", spec.origin, True, level, UNCHECKED)
            archive.writestr(spec.origin, Path("bytecode").read_bytes())
packed.getvalue()
