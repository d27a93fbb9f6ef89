"""A short game in JupyterLab, in Firefox and in WebKit."""

import pytest
from selenium.webdriver import Keys

from freecell_widget import Position
from tests.browser.hosts import PANEL, PATIENCE, jupyter, write_notebook
from tests.hosts.controls import COPY_POSITION, PASTE
from tests.hosts.other_browsers import SeleniumBoard, firefox, webkit
from tests.hosts.support import WINDOW, eventually

COLLECT_ERRORS = """
window.errors = [];
addEventListener("error", event => errors.push(event.message));
addEventListener("unhandledrejection", event => errors.push(`${event.reason}`));
const report = console.error;
console.error = (...words) => { errors.push(words.join(" ")); report(...words) };
"""


@pytest.fixture(scope="module")
def lab_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    with jupyter(folder) as address_of:
        yield folder, address_of


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's own WebKit class does
@pytest.mark.parametrize("open_browser", [firefox, webkit])
def test_a_short_game(open_browser, lab_server):
    (folder, address_of), name = lab_server, open_browser.__name__
    write_notebook(folder / f"{name}.ipynb", "from freecell_widget import *\nFreeCell(617)")
    with open_browser() as driver:
        driver.set_window_size(**WINDOW)
        driver.set_script_timeout(PATIENCE)
        driver.get(address_of(name))
        is_ready = f"""return window.jupyterapp && !document.getElementById("jupyterlab-splash")
            && {PANEL}?.sessionContext?.session?.kernel?.status === "idle" """
        eventually(lambda: driver.execute_script(is_ready))
        run_cell = "jupyterapp.commands.execute('notebook:run-cell').then(() => window.hasRun = 1)"
        driver.execute_script(COLLECT_ERRORS + run_cell)
        eventually(lambda: driver.execute_script("return window.hasRun"))
        board = SeleniumBoard(driver)
        board.drag("QH", "KC")
        board.find('[data-moves="1"]')
        board.type("53")
        board.find('[data-moves="2"]')
        board.press("Hint")
        board.find('[data-hint="target"]')

        width = board.card_width()
        board.press("Full screen")
        eventually(lambda: board.card_width() > width)
        board.type("6a")
        board.find('[data-moves="3"]')
        board.press("Leave full screen")
        eventually(lambda: board.card_width() == width)

        board.press(*COPY_POSITION)
        assert eventually(lambda: board.find('[role="status"]').text).startswith("Copied")
        board.press(*PASTE)
        box = board.find('[aria-label="Board or solution"]')
        box.click()
        box.send_keys(Keys.CONTROL, "v")
        pasted = Position.parse(eventually(lambda: box.get_property("value")))
        assert pasted == Position.from_deal(617).after("83").after("53").after("6a")
        assert driver.execute_script("return errors") == []
