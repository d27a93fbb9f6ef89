import pytest

from freecell_widget import FreeCell
from tests.widget.computer import Computer
from tests.widget.page import Page


@pytest.fixture(autouse=True)
def close_boards():
    yield
    FreeCell.close_all()


@pytest.fixture(params=["journal", "autosave", "both", "no file"])
def reopen(request, tmp_path):
    """Gives a page on the board, as it is after a restart if it has a file."""
    names = {"both": ["journal", "autosave"], "no file": []}.get(request.param, [request.param])
    pages = []

    def opened():
        if names or not pages:
            pages.append(Page(FreeCell(**{name: tmp_path / name for name in names})))
        return pages[-1]

    return opened


@pytest.fixture
def here(tmp_path):
    return Computer(tmp_path / "here")
