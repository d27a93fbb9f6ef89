"""A position as an array of pixels. Its size depends only on the rules, as a video needs."""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from ..pictures.position import (
    EDGE,
    FAN,
    FELT,
    GAP,
    HEIGHT,
    WIDTH,
    ColumnCodes,
    Places,
    look,
    top_row,
)

FRAME_HEIGHT = 512
_FINE = 4  # a card is drawn this much bigger and then shrunk, which smooths its edges

# Pillow's own font has no suits. Each is discs (x, y, radius) and polygons, in a square of 16.
_STEM = [(8, 8), (5, 16), (11, 16)]
_SUITS: dict[str, tuple[list[tuple[float, float, float]], list[list[tuple[int, int]]]]] = {
    "♣": ([(8, 4, 3.6), (3.6, 9.5, 3.6), (12.4, 9.5, 3.6), (8, 8, 2)], [_STEM]),
    "♦": ([], [[(8, 0), (14, 8), (8, 16), (2, 8)]]),
    "♥": ([(4.3, 5, 4), (11.7, 5, 4)], [[(1, 7), (8, 5), (15, 7), (8, 16)]]),
    "♠": ([(4.5, 9.5, 3.5), (11.5, 9.5, 3.5)], [[(8, 0), (14, 7), (8, 11), (2, 7)], _STEM]),
}


def pixels(columns: ColumnCodes, cells: Places, foundations: Places) -> NDArray[np.uint8]:
    row, step = top_row(cells, foundations), WIDTH + GAP
    frame = Image.new("RGB", (len(row) * step + GAP, FRAME_HEIGHT), FELT)

    def put(x: int, y: int, card: str | None, sign: str = "") -> None:
        face = _face(card, sign)
        frame.paste(face, (x, y), face)

    for index, place in enumerate(row):
        if place:
            put(GAP + index * step, GAP, *place)
    left, top = GAP + (len(row) - len(columns)) * step // 2, HEIGHT + 3 * GAP
    for index, column in enumerate(columns):
        fan = min(FAN, (FRAME_HEIGHT - top - HEIGHT - GAP) // max(len(column) - 1, 1))
        for depth, card in enumerate(column or [None]):
            put(left + index * step, top + depth * fan, card)
    return np.array(frame)


@cache
def _face(card: str | None, sign: str) -> Image.Image:
    text, ink, paper = look(card, sign)
    face = Image.new("RGBA", (WIDTH * _FINE, HEIGHT * _FINE))
    pen = ImageDraw.Draw(face)
    pen.rounded_rectangle((0, 0, face.width - 1, face.height - 1), 5 * _FINE, paper, EDGE, _FINE)
    font = ImageFont.load_default(19 * _FINE)
    pen.text((5 * _FINE, _FINE), text[:-1], ink, font, stroke_width=_FINE // 2)

    def spot(x: float, y: float) -> tuple[float, float]:
        return (WIDTH - 21 + x) * _FINE, (4 + y) * _FINE

    discs, polygons = _SUITS[text[-1]] if text else ([], [])
    for x, y, radius in discs:
        pen.ellipse([spot(x - radius, y - radius), spot(x + radius, y + radius)], ink)
    for corners in polygons:
        pen.polygon([spot(*corner) for corner in corners], ink)
    return face.reduce(_FINE)
