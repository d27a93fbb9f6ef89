"""A finished picture."""

import os
from dataclasses import dataclass
from pathlib import Path

from .pdf import pdf_of


@dataclass(frozen=True, repr=False)
class Picture:
    """A still picture from `Position.picture`. A notebook shows it, and `svg` is its text."""

    svg: str

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the picture to an SVG file, replacing any file of that name."""
        file = Path(path).expanduser()
        if file.suffix.lower() not in ("", ".svg"):
            raise ValueError(f"A picture is saved as SVG, so {file.name!r} should end in .svg.")
        file.write_bytes(self.svg.encode())

    def __repr__(self) -> str:
        return "<Picture of a FreeCell position>"

    def _repr_svg_(self) -> str:
        return self.svg

    def _repr_pdf_(self) -> bytes:
        return pdf_of(self.svg)
