"""The programs and files that a build needs, and saying why a build failed."""

import subprocess
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# Files that run elsewhere: in the browser, in Node or on the computer that serves the site.
WEB = Path(__file__).parent / "web"
SERVER = "serve.py"


class SiteError(Exception):
    """Its message is all that the user sees."""


def run(purpose: str, *command: str | Path, folder: Path) -> None:
    done = subprocess.run(
        command,
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    if done.returncode:
        last_lines = "\n".join(done.stdout.splitlines()[-15:])
        raise SiteError(f"Cannot {purpose}. These were the last messages:\n{last_lines}")


def extension(name: str) -> Path:
    from jupyter_core.paths import jupyter_path  # here, because it comes with the extra

    for folder in jupyter_path("labextensions"):
        if (path := Path(folder, name)).is_dir():
            return path
    raise SiteError(f"The JupyterLab extension {name} is missing. Install freecell-widget again.")


def write_zip(path: Path, members: dict[str, bytes]) -> None:
    """With no dates, so that a browser's copy still fits its checksum after another build."""
    with ZipFile(path, "w") as archive:
        for name, data in members.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
