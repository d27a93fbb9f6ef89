"""One JupyterLab, one page and one kernel serve all the tests that a process runs."""

import json

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.hosts import CHROMIUM, QUIET_CHROMIUM, Notebook, jupyter, write_notebook

WIDE = {"width": 1200, "height": 800}
SAME_DEALS_AND_PUZZLES = """import freecell_widget.course.running.tutor, random
freecell_widget.solver.levels._chance = random.Random(0)
freecell_widget.course.running.tutor._KERNEL_SEED = "seed"
"""
# These redraw themselves, out of sight, with each new cell and each message from the kernel.
# tests/hosts has the whole of JupyterLab.
UNUSED_EXTENSIONS = """
    audio celltags completer console csvviewer debugger documentsearch extensionmanager fileeditor
    help htmlviewer hub imageviewer inspector launcher logconsole lsp markdownviewer mermaid
    metadataform pluginmanager running settingeditor terminal toc tooltip video workspaces
""".split()  # noqa: SIM905
UNUSED_PLUGINS = [
    *(f"@jupyterlab/{name}-extension" for name in UNUSED_EXTENSIONS),
    "@jupyterlab/application-extension:faviconbusy",
    "@jupyterlab/apputils-extension:kernel-status",
    "@jupyterlab/notebook-extension:execution-indicator",
    "@jupyterlab/notebook-extension:tools",
    "@jupyter-notebook/lab-extension",
    "@jupyterlite/pyodide-kernel-extension",
    "@voila-dashboards/jupyterlab-preview",
]


# Playwright holds an event loop while it runs, so it must end before other tests need one.
@pytest.fixture(scope="package")
def browser():
    if not CHROMIUM:
        pytest.skip("Chromium is not installed: put `chromium` on PATH, or its path in CHROMIUM")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET_CHROMIUM)


@pytest.fixture(scope="package")
def lab_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("lab")


@pytest.fixture(scope="package")
def shared_lab(browser, lab_folder):
    write_notebook(lab_folder / "tests.ipynb", "")
    config = lab_folder / ".state/JUPYTER_CONFIG_DIR/labconfig/page_config.json"
    config.parent.mkdir(parents=True, exist_ok=True)
    config.write_text(json.dumps({"disabledExtensions": dict.fromkeys(UNUSED_PLUGINS, True)}))
    with jupyter(lab_folder) as address_of:
        context = browser.new_context(
            viewport=WIDE, has_touch=True, permissions=["clipboard-read", "clipboard-write"]
        )
        yield Notebook(context.new_page(), address_of("tests"))
        context.close()


@pytest.fixture
def lab(shared_lab):
    """An empty notebook. Cards do not glide in it, because every test would wait for them."""
    page = shared_lab.page
    page.emulate_media(reduced_motion="reduce", forced_colors="none")
    shared_lab.close_sidebar()
    shared_lab.do(SAME_DEALS_AND_PUZZLES)
    yield shared_lab
    page.mouse.up()
    shared_lab.clear()
    if page.viewport_size != WIDE:
        page.set_viewport_size(WIDE)
    errors, shared_lab.page_errors[:] = list(shared_lab.page_errors), []
    assert not errors


@pytest.fixture
def animated(lab):
    lab.page.emulate_media(reduced_motion="no-preference")


@pytest.fixture
def release(lab, lab_folder):
    flag = lab_folder / "release"
    yield flag.touch
    flag.touch()  # a test that failed must not leave the kernel busy for the next
    lab.python("None")
    flag.unlink(missing_ok=True)
