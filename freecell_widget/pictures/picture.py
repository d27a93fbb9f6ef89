"""A finished picture."""

from dataclasses import dataclass

from ..base.files import FilePath, full_path, marked_kind, replace_own
from .pdf import pdf_of

_KIND = marked_kind("a picture of a position", rb'<svg [^>]*role="img"[^>]*><rect width="100%"')


@dataclass(frozen=True, repr=False)
class Picture:
    """A still picture from `Position.picture`. A notebook shows it, and `svg` is its text."""

    svg: str

    def save(self, path: FilePath) -> None:
        """Write the picture to an SVG file. It replaces only such a picture."""
        file = full_path(path)
        if file.suffix.lower() not in ("", ".svg"):
            raise ValueError(f"A picture is saved as SVG, so {file.name!r} should end in .svg.")
        replace_own(file, _KIND, self.svg.encode())

    def __repr__(self) -> str:
        return "<Picture of a FreeCell position>"

    def _repr_svg_(self) -> str:
        return self.svg

    def _repr_pdf_(self) -> bytes:
        return pdf_of(self.svg)
