"""The slow tests of other hosts and browsers. Run them with `pytest tests/hosts`."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.hosts import CHROMIUM, PATIENCE
from tests.hosts.support import OFFLINE_CHROMIUM, WINDOW


# Playwright holds an event loop while it runs, so it must end before other tests need one.
@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("Chromium is not installed: put `chromium` on PATH, or its path in CHROMIUM")
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE_CHROMIUM)


@pytest.fixture
def outside_the_checkout(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)


@pytest.fixture
def page(browser):
    context = browser.new_context(
        viewport=WINDOW, reduced_motion="reduce", permissions=["clipboard-read", "clipboard-write"]
    )
    context.set_default_timeout(PATIENCE * 1000)
    yield context.new_page()
    context.close()
