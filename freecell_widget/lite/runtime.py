"""Pyodide, the Python that runs in the browser, with this package and all that it needs."""

import json
import shutil
import sys
import tarfile
from collections.abc import Iterable, Iterator
from hashlib import sha256
from importlib import metadata
from pathlib import Path
from typing import Any
from urllib.request import urlopen

from jupyterlite_pyodide_kernel.constants import (
    PYODIDE_CDN_URL,
    PYODIDE_KERNEL_NPM_NAME,
    PYODIDE_LOCK,
    PYODIDE_PYTHON_VERSION,
    PYODIDE_VERSION,
)
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name, parse_wheel_filename

from .tools import WEB, SiteError, extension, run, write_zip

PROJECT = "freecell-widget"
RUNTIME, LOADER = "static/pyodide", "loader.js"
STDLIB, WASM = "python_stdlib.zip", "pyodide.asm.wasm"
# These come with JupyterLite's kernel, which would otherwise install them at every start.
_KERNEL = ("piplite", "ipykernel", "pyodide-kernel")
# What the kernel loads as it starts. With this package among them, there is nothing to install.
PRELOADED = ("micropip", "ipython", "jedi", "comm", *_KERNEL, PROJECT)

_PACKAGE = Path(__file__).parents[1]
_MODULES = ("pyodide.mjs", "pyodide.asm.mjs")
_CORE = (*_MODULES, WASM, STDLIB, PYODIDE_LOCK)
_FRONT_END_ONLY = {"jupyterlab-widgets", "widgetsnbextension"}
_BROWSER = {
    "sys_platform": "emscripten",
    "platform_system": "Emscripten",
    "os_name": "posix",
    "python_version": PYODIDE_PYTHON_VERSION,
    "python_full_version": f"{PYODIDE_PYTHON_VERSION}.0",
    "extra": "",
}

# Pyodide's lock file: each package's version, file and dependencies, by its canonical name.
Packages = dict[str, dict[str, Any]]


def gather_runtime(folder: Path) -> None:
    """Pyodide's other packages, such as pandas, are fetched from its own site when imported."""
    folder.mkdir(parents=True)
    _fetch_core(folder)
    lock = json.loads((folder / PYODIDE_LOCK).read_bytes())
    packages: Packages = lock["packages"]
    for package in packages.values():
        package["file_name"] = f"{PYODIDE_CDN_URL}/{package['file_name']}"
    for wheel in (extension(PYODIDE_KERNEL_NPM_NAME) / "static/pypi").glob("*.whl"):
        name, version, *_ = parse_wheel_filename(wheel.name)
        if name in _KERNEL:
            packages[name] = _describe(name, str(version), [])
            shutil.copyfile(wheel, folder / wheel.name)
    published = _needed_by(PRELOADED, packages) - {PROJECT, *_KERNEL}
    pins = [f"{name}=={packages[name]['version']}" for name in published]
    run(
        "download the Python packages for the site",
        *(sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"),
        *("--platform=any", f"--python-version={PYODIDE_PYTHON_VERSION}", *sorted(pins)),
        folder=folder,
    )
    _pack_this_package(folder)
    for wheel in folder.glob("*.whl"):
        package = packages[parse_wheel_filename(wheel.name)[0]]
        package.update(file_name=wheel.name, sha256=sha256(wheel.read_bytes()).hexdigest())
    (folder / PYODIDE_LOCK).write_text(json.dumps(lock), encoding="utf-8")


def add_loader(folder: Path) -> None:
    """Do this last, since Node needs the modules under their first names."""
    for name in _MODULES:
        (folder / name).rename((folder / name).with_suffix(".js"))
    shutil.copyfile(WEB / LOADER, folder / LOADER)


def _fetch_core(folder: Path) -> None:
    """Pyodide is published twice. Npm comes first, since a closed network often mirrors it."""
    if npm := shutil.which("npm"):
        run("download Pyodide", npm, "pack", f"pyodide@{PYODIDE_VERSION}", folder=folder)
        (packed,) = folder.glob("*.tgz")
        with tarfile.open(packed) as archive:
            for member in archive:
                name = member.name.removeprefix("package/")
                if name in _CORE and (file := archive.extractfile(member)):
                    (folder / name).write_bytes(file.read())
        packed.unlink()
        return
    try:
        for name in _CORE:
            with urlopen(f"{PYODIDE_CDN_URL}/{name}", timeout=60) as response:
                (folder / name).write_bytes(response.read())
    except OSError as error:
        raise SiteError(f"Cannot download Pyodide from {PYODIDE_CDN_URL}: {error}") from error


def _needed_by(names: Iterable[str], packages: Packages) -> set[str]:
    """What Pyodide lacks joins `packages` at its installed version, which its JavaScript fits."""
    needed, waiting = set[str](), list(names)
    while waiting:
        if (name := canonicalize_name(waiting.pop())) not in needed:
            needed.add(name)
            if name not in packages:
                packages[name] = _describe(name, metadata.version(name), _dependencies(name))
            waiting += packages[name]["depends"]
    return needed


def _describe(name: str, version: str, depends: Iterable[str]) -> dict[str, Any]:
    return {
        "name": name,
        "version": version,
        "depends": list(depends),
        "imports": [name.replace("-", "_")],
        "install_dir": "site",
        "package_type": "package",
    }


def _dependencies(name: str) -> Iterator[str]:
    for requirement in map(Requirement, metadata.requires(name) or ()):
        needed = canonicalize_name(requirement.name)
        applies = not requirement.marker or requirement.marker.evaluate(_BROWSER)
        if applies and needed not in _FRONT_END_ONLY:
            yield needed


def _pack_this_package(folder: Path) -> None:
    """From the installed files, because an installation does not keep its wheel."""
    installed = metadata.distribution(PROJECT)
    stem = f"{_PACKAGE.name}-{installed.version}"
    members = {
        _inside(path).as_posix(): path.read_bytes()
        for path in sorted(_PACKAGE.rglob("*"))
        if path.is_file()
        and path.suffix != ".po"  # only translators read these
        and not {"__pycache__", "examples"} & {*_inside(path).parts}
    }
    for name in ("METADATA", "WHEEL"):
        members[f"{stem}.dist-info/{name}"] = (installed.read_text(name) or "").encode()
    write_zip(folder / f"{stem}-py3-none-any.whl", members)


def _inside(path: Path) -> Path:
    return path.relative_to(_PACKAGE.parent)
