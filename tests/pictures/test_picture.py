"""Still pictures of positions, with arrows, marks and captions."""

import itertools
import pickle
import re
import shutil
import subprocess
import zlib
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from freecell_widget import Card, NotationError, Position, Rules
from tests.support import positions

SVG = "{http://www.w3.org/2000/svg}"
POSITION = Position.from_piles(["KS QH JS", "KD", "KC QS", "JH KH"], "QC", rules=Rules(cells=2))


def drawn(picture, kind):
    root = ElementTree.fromstring(picture.svg)
    return [group.get(kind) for group in root.iter(f"{SVG}g") if group.get(kind)]


@pytest.mark.parametrize(
    ("arrow", "ends"),
    [
        ("15", "KS 5"),
        ("15v2", "QH 5"),
        ("1h", "JS hs"),
        ("2h", "KD hd"),
        ("21", "KD 1"),
        ("hs5", "TS 5"),
        (POSITION.legal_moves()[0], "JS hs"),
        (("qh", Card.parse("KC")), "QH KC"),
        ([np.int64(3), "cell"], "QS b"),
        (("J♥", "foundation"), "JH hh"),
        ((5, "a"), "5 a"),
        (("AS", 8), "AS 8"),
    ],
)
def test_every_kind_of_arrow(arrow, ends):
    assert drawn(POSITION.picture(arrows=[arrow]), "data-arrow") == [ends]


def test_marks_are_cards_or_piles_and_one_needs_no_list():
    picture = POSITION.picture(marks=["10♦", Card.parse("KS"), 3, "A", "home", "hs"])
    assert drawn(picture, "data-mark") == ["TD", "KS", "3", "a", "hc", "hd", "hh", "hs"]
    assert POSITION.picture(arrows="1h", marks="KS, 3") == POSITION.picture(
        arrows=["1h"], marks=["KS", 3]
    )


@pytest.mark.parametrize(
    ("keywords", "error", "cause"),
    [
        ({"marks": ["ZZ"]}, NotationError, "'ZZ' is not a card or a pile"),
        ({"marks": [9]}, NotationError, "9 is not a card or a pile"),
        ({"marks": ["c"]}, NotationError, "no cell c"),
        ({"arrows": ["1c"]}, NotationError, "no cell c"),
        ({"arrows": ["1x"]}, NotationError, "'1x'.* is not a move"),
        ({"arrows": ["1a 2b"]}, NotationError, "not an arrow"),
        ({"arrows": ("QH", "KC")}, NotationError, "'QH' is not an arrow"),
        ({"arrows": [(1, 2, 3)]}, NotationError, "not an arrow"),
        ({"arrows": [("JS", 1)]}, NotationError, "ends where it starts"),
        ({"arrows": [("home", 1)]}, NotationError, "several piles"),
        ({"arrows": ["5h"]}, NotationError, "name its foundation"),
        ({"arrows": None}, TypeError, "arrows must be a list"),
        ({"marks": itertools.repeat("KS")}, ValueError, "too many marks"),
        ({"caption": 3}, TypeError, "caption must be text"),
    ],
)
def test_bad_input_is_refused_with_its_cause(keywords, error, cause):
    with pytest.raises(error, match=cause):
        POSITION.picture(**keywords)


@given(st.text(st.sampled_from("<>&\"' \n\x00\ud800aW界♥"), max_size=150))
def test_a_caption_stays_text(caption):
    root = ElementTree.fromstring(POSITION.picture(caption=caption).svg.encode())
    shown = "".join(span.text for span in root.iter(f"{SVG}tspan"))
    assert shown.replace(" ", "") == "".join(c for c in caption if c not in " \n\x00\ud800")


@given(positions())
def test_each_legal_move_and_its_notation_give_one_arrow_from_its_deepest_card(position):
    moves = position.legal_moves()
    picture = position.picture(arrows=moves)
    assert picture == position.picture(arrows=map(str, moves))
    assert [ends[:4] for ends in drawn(picture, "data-arrow")] == [
        f"{move.cards[0]} {move.target}" for move in moves
    ]


def test_a_picture_is_a_value_that_saves_as_svg(tmp_path):
    picture = POSITION.picture(caption="K♠")
    assert {pickle.loads(pickle.dumps(picture))} == {picture}
    picture.save(tmp_path / "ending.svg")
    assert (tmp_path / "ending.svg").read_text("utf-8") == picture.svg == picture._repr_svg_()
    with pytest.raises(ValueError, match=r"should end in \.svg"):
        picture.save(tmp_path / "ending.png")


def test_a_hebrew_caption_starts_at_the_right_and_keeps_its_cards_whole():
    root = ElementTree.fromstring(POSITION.picture(caption="K♣ מקבל את 10♥").svg)
    caption = root.findall(f"{SVG}text")[-1]
    assert caption.get("direction") == "rtl"
    assert int(caption[0].get("x")) > 0.9 * int(root.get("width"))
    assert caption[0].text == "\u2066K♣\u2069 מקבל את \u206610♥\u2069"


def test_the_pdf_for_latex_names_every_card_and_has_a_true_table_of_its_parts():
    position = Position.from_deal(617)
    pdf = position.picture(arrows=["83"], marks=["AC"], caption="Où?")._repr_pdf_()
    starts = map(int, re.findall(rb"(\d{10}) 00000 n", pdf))
    assert [pdf[start:].split()[0] for start in starts] == [b"1", b"2", b"3", b"4"]
    assert pdf[int(pdf.split()[-2]) :].startswith(b"xref")
    content = zlib.decompress(re.search(rb"stream\n(.*)\nendstream", pdf, re.DOTALL)[1]).decode()
    assert len(set(re.findall(r"<(\w+)> Tj /suits \S+ Tf <(\w+)>", content))) == 52
    assert f"<{'Où?'.encode('cp1252').hex()}>" in content


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="poppler-utils is not installed")
@pytest.mark.parametrize(
    ("caption", "shown"),
    [
        ("先把 A♣ 挖出来。", "先把A♣挖出来。"),
        ("¿Que\u0301 va al 9♥\ufe0f?", "¿Quéva al 9♥?"),
        ("Gdzie leży król? " * 9, "(This PDF has no font for the caption.)"),
        ("K♣ מקבל את 10♥", "(This PDF has no font for the caption.)"),
    ],
)
def test_a_pdf_has_the_right_caption_or_says_that_it_has_none(caption, shown):
    def text_of(picture):
        command = ["pdftotext", "-raw", "-", "-"]
        done = subprocess.run(command, input=picture._repr_pdf_(), capture_output=True, check=True)
        if b"language pack" in done.stderr:
            pytest.skip("poppler-data is not installed")
        return "".join(done.stdout.decode().split())

    cards = text_of(POSITION.picture())
    assert text_of(POSITION.picture(caption=caption)) == cards + shown.replace(" ", "")
