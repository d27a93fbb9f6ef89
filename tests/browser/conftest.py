import itertools

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.hosts import CHROMIUM, QUIET_CHROMIUM, Notebook, jupyter, write_notebook

WIDE = {"width": 1400, "height": 1100}
_names = (f"test{number}" for number in itertools.count())


# Playwright holds an event loop while it runs, so it must end before other tests need one.
@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("Chromium is not installed: put `chromium` on PATH, or its path in CHROMIUM")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET_CHROMIUM)


@pytest.fixture(scope="module")
def lab_server(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    with jupyter(folder) as address_of:
        yield folder, address_of


@pytest.fixture(scope="module")
def open_lab(browser, lab_server):
    """Opens a notebook of its own, with its own kernel, in a new window."""
    folder, address_of = lab_server

    def open_notebook(name=None, **window):
        if name is None:
            name = next(_names)
            write_notebook(folder / f"{name}.ipynb", "")
        page = browser.new_context(**{"viewport": WIDE, **window}).new_page()
        notebook = Notebook(page, address_of(name))
        notebook.close_sidebar()
        return notebook

    return open_notebook


@pytest.fixture(scope="module")
def shared_lab(open_lab):
    return open_lab(permissions=["clipboard-read", "clipboard-write"])


@pytest.fixture
def lab(shared_lab):
    yield shared_lab
    shared_lab.page.mouse.up()
    shared_lab.page.set_viewport_size(WIDE)
    shared_lab.clear()
    errors, shared_lab.page_errors[:] = list(shared_lab.page_errors), []
    assert not errors
