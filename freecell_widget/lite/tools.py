"""Running the programs that a build needs, and saying why a build failed."""

import subprocess
from pathlib import Path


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
