import pytest

from freecell_widget import FreeCell


@pytest.fixture(autouse=True)
def close_boards():
    yield
    FreeCell.close_all()
