"""Every save replaces only an empty file or one of its own kind."""

import shutil
from pathlib import Path

import pytest

from freecell_widget import Game, Study, puzzles

STUDY, LESSON = Study.parse('[Deal "1"] {Dig.} 6a'), puzzles(1, seed=1)
SAVES = {
    "game": Game(1).save,
    "study": STUDY.save,
    "study's page": STUDY.save_page,
    "picture": STUDY.start.picture().save,
    "lesson": LESSON.save,
    "worksheet": LESSON.save_page,
}
OTHERS = {
    "journal": lambda path: Game(STUDY, journal=path),
    "notebook": lambda path: path.write_text('{"cells": [], "nbformat": 4}'),
    "web page": lambda path: path.write_text("<!DOCTYPE html><html><main><h1>Our club</h1></main>"),
    "chess game": lambda path: path.write_text('[Event "Club"]\n\n1. e4 e5'),
    "note": lambda path: path.write_text("Game 1 - Ana 3/8, Ben 5/8"),
    "bytes": lambda path: path.write_bytes(bytes(range(256))),
}


@pytest.mark.parametrize("kind", SAVES)
def test_a_file_of_another_kind_is_named_and_left(tmp_path, kind):
    for other, make in (SAVES | OTHERS).items():
        make(path := tmp_path / other)
        before = path.read_bytes()
        if other == kind:
            SAVES[kind](path)
        else:
            with pytest.raises(ValueError, match=f"{other} is not a .*left as it is"):
                SAVES[kind](path)
            assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("kind", "name"),
    [("study's page", "study.html"), ("worksheet", "worksheet.html"), ("picture", "picture.svg")],
)
def test_a_page_or_picture_of_an_earlier_release_is_known(tmp_path, kind, name):
    path = Path(shutil.copyfile(Path(__file__).parent / "released" / name, tmp_path / "old"))
    for other in SAVES.keys() - {kind}:
        with pytest.raises(ValueError, match="left as it is"):
            SAVES[other](path)
    SAVES[kind](path)
    SAVES[kind](new := tmp_path / "new")
    assert path.read_bytes() == new.read_bytes()


@pytest.mark.parametrize("kind", SAVES)
def test_an_empty_file_is_replaced(tmp_path, kind):
    (path := tmp_path / "new").touch()
    SAVES[kind](path)
    assert path.read_bytes()
