"""A position's SVG as PDF, without which nbconvert needs Inkscape to export it to LaTeX.

It reads only the shapes that position_svg.py draws. The fonts are those that every PDF reader
has, so a letter that Western Europe does not use comes out as "?".
"""

import re
import zlib
from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring

_POINTS_IN_A_PIXEL = 0.75
_DINGBATS = {"♣": b"\xa8", "♦": b"\xa9", "♥": b"\xaa", "♠": b"\xab"}
_FONTS = (
    b"/normal <</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>"
    b"/bold <</Type/Font/Subtype/Type1/BaseFont/Helvetica-Bold/Encoding/WinAnsiEncoding>>"
    b"/suits <</Type/Font/Subtype/Type1/BaseFont/ZapfDingbats>>"
)


def pdf_of(svg: str) -> bytes:
    root = fromstring(svg)
    width, height, scale = (
        float(root.attrib["width"]),
        float(root.attrib["height"]),
        _POINTS_IN_A_PIXEL,
    )
    # SVG measures down from the top, and PDF up from the bottom.
    steps = [f"{scale} 0 0 {-scale} 0 {height * scale} cm 1 J 1 j"]
    steps += _drawn(root, {"x": "0", "y": "0"}, (width, height))
    content = zlib.compress("\n".join(steps).encode("ascii"))
    return _file(
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Kids[3 0 R]/Count 1>>",
        b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 %g %g]/Contents 4 0 R/Resources<</Font<<%b>>>>>>"
        % (width * scale, height * scale, _FONTS),
        b"<</Length %d/Filter/FlateDecode>>\nstream\n%b\nendstream" % (len(content), content),
    )


def _drawn(element: Element, inherited: dict[str, str], page: tuple[float, float]) -> Iterator[str]:
    style, tag = {**inherited, **element.attrib}, element.tag.partition("}")[2]
    if tag in ("text", "tspan") and element.text:
        yield _text(element.text, style)
    elif tag in ("rect", "polygon", "path"):
        # A see-through fill is only a tint, and the outline says the same.
        is_filled = style["fill"] != "none" and "fill-opacity" not in style
        if is_filled:
            yield f"{_colour(style['fill'])} rg {_outline(tag, style, page)} f"
        if "stroke" in style:
            pen = f"{_colour(style['stroke'])} RG {style.get('stroke-width', 1)} w"
            yield f"{pen} {_outline(tag, style, page)} S"
    for child in element:
        yield from _drawn(child, style, page)


def _outline(tag: str, style: dict[str, str], page: tuple[float, float]) -> str:
    if tag == "rect":
        width, height = page if style["width"] == "100%" else (style["width"], style["height"])
        return f"{style['x']} {style['y']} {width} {height} re"
    pairs = re.findall(r"([-\d.]+),([-\d.]+)", style["points" if tag == "polygon" else "d"])
    first, *others = (complex(float(x), float(y)) for x, y in pairs)
    if tag == "polygon":
        return f"{_at(first)} m {' '.join(f'{_at(corner)} l' for corner in others)} h"
    bend, last = others  # of a quadratic curve, and PDF's are cubic
    return (
        f"{_at(first)} m {_at((first + 2 * bend) / 3)} {_at((last + 2 * bend) / 3)} {_at(last)} c"
    )


def _text(text: str, style: dict[str, str]) -> str:
    size, x = float(style["font-size"]), float(style["x"])
    if style.get("text-anchor") == "middle":
        x -= 0.28 * size * len(text)
    runs = []
    for run in filter(None, re.split("([♣♦♥♠])", text)):
        font = "suits" if run in _DINGBATS else style["font-weight"]
        codes = _DINGBATS.get(run) or run.encode("cp1252", "replace")
        runs.append(f"/{font} {size * 0.9 if run in _DINGBATS else size:g} Tf <{codes.hex()}> Tj")
    return f"{_colour(style['fill'])} rg BT 1 0 0 -1 {x:g} {style['y']} Tm {' '.join(runs)} ET"


def _at(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"


def _colour(hexadecimal: str) -> str:
    return " ".join(f"{part / 255:.2f}" for part in bytes.fromhex(hexadecimal[1:]))


def _file(*objects: bytes) -> bytes:
    """The first object is the root. A table at the end says where each begins."""
    body, table = b"%PDF-1.4\n", b"0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += b"%010d 00000 n \n" % len(body)
        body += b"%d 0 obj\n%b\nendobj\n" % (number, content)
    count = len(objects) + 1
    end = b"trailer\n<</Size %d/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF\n" % (count, len(body))
    return body + b"xref\n0 %d\n" % count + table + end
