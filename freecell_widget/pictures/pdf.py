"""A position's SVG as PDF, without which nbconvert needs Inkscape to export it to LaTeX.

It reads only the shapes that position_svg.py draws. The fonts are those that PDF readers supply,
for Western European languages and Chinese. A caption in any other script gives way to a notice.
"""

import re
import zlib
from collections.abc import Iterator
from itertools import groupby
from unicodedata import east_asian_width, normalize
from xml.etree.ElementTree import Element, fromstring

from .position import GAP

_POINTS_IN_A_PIXEL = 0.75
_DINGBATS = {"♣": b"\xa8", "♦": b"\xa9", "♥": b"\xaa", "♠": b"\xab"}
_FONTS = (
    b"/normal <</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>"
    b"/bold <</Type/Font/Subtype/Type1/BaseFont/Helvetica-Bold/Encoding/WinAnsiEncoding>>"
    b"/suits <</Type/Font/Subtype/Type1/BaseFont/ZapfDingbats>>"
)
# Only a page that uses it names it, because some readers then ask to install it.
_CHINESE_FONT = (
    b"/chinese <</Type/Font/Subtype/Type0/BaseFont/STSong-Light/Encoding/UniGB-UCS2-H"
    b"/DescendantFonts[<</Type/Font/Subtype/CIDFontType0/BaseFont/STSong-Light"
    b"/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 2>>"
    b"/FontDescriptor<</Type/FontDescriptor/FontName/STSong-Light/Flags 6/ItalicAngle 0"
    b"/FontBBox[0 -200 1000 900]/Ascent 880/Descent -120/CapHeight 880/StemV 80>>>>]>>"
)
_NO_CAPTION = "(This PDF has no font for the caption.)"
_INVISIBLE = re.compile("[\u200b\u2060\ufe0e\ufe0f\ufeff]")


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
    fonts = _FONTS + _CHINESE_FONT * any("/chinese" in step for step in steps)
    content = zlib.compress("\n".join(steps).encode("ascii"))
    return _file(
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Kids[3 0 R]/Count 1>>",
        b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 %g %g]/Contents 4 0 R/Resources<</Font<<%b>>>>>>"
        % (width * scale, height * scale, fonts),
        b"<</Length %d/Filter/FlateDecode>>\nstream\n%b\nendstream" % (len(content), content),
    )


def _drawn(element: Element, inherited: dict[str, str], page: tuple[float, float]) -> Iterator[str]:
    style, tag = {**inherited, **element.attrib}, element.tag.partition("}")[2]
    if tag == "text" and not all(map(_font_of, _composed("".join(element.itertext())))):
        left = {"x": str(GAP)}
        yield _text(_NO_CAPTION, {**style, **element[0].attrib, **left})
        return
    if tag in ("text", "tspan") and element.text:
        yield _text(_composed(element.text), style)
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
    for font, letters in groupby(text, _font_of):
        run, scale = "".join(letters), 1.0
        if font == "suits":
            codes, scale = b"".join(_DINGBATS[sign] for sign in run), 0.9
        elif font == "chinese":
            codes = run.encode("utf-16-be")
        else:
            font, codes = style["font-weight"], run.encode("cp1252")
        runs.append(f"/{font} {size * scale:g} Tf <{codes.hex()}> Tj")
    return f"{_colour(style['fill'])} rg BT 1 0 0 -1 {x:g} {style['y']} Tm {' '.join(runs)} ET"


def _composed(text: str) -> str:
    """With each accent joined to its letter, and nothing that has no shape."""
    return normalize("NFC", _INVISIBLE.sub("", text)).replace("\u202f", " ")


def _font_of(letter: str) -> str | None:
    if letter in _DINGBATS:
        return "suits"
    if letter.encode("cp1252", "ignore"):
        return "western"
    is_wide = east_asian_width(letter) in "WF" or letter in "←↑→↓"
    return "chinese" if is_wide and letter.encode("gbk", "ignore") else None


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
