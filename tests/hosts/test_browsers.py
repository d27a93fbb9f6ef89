"""A short game in JupyterLab, in Firefox and in WebKit."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from freecell_widget import Position
from tests.browser.hosts import PANEL, jupyter, write_notebook
from tests.hosts.controls import COPY_POSITION, PASTE
from tests.hosts.support import PATIENCE, WINDOW, eventually

SCREEN = ("1600", "1200")
COLLECT_ERRORS = """
window.errors = [];
addEventListener("error", event => errors.push(event.message));
addEventListener("unhandledrejection", event => errors.push(`${event.reason}`));
const report = console.error;
console.error = (...words) => { errors.push(words.join(" ")); report(...words) };
"""
IS_AT_REST = """
const [board, done] = arguments;
const parts = [board, ...board.querySelectorAll("[data-card]")];
const look = () => JSON.stringify(parts.map(part => part.getBoundingClientRect()));
(async before => {
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
    done(look() === before && !board.getAnimations({subtree: true}).length);
})(look());
"""


def program(name):
    return shutil.which(name) or pytest.skip(f"{name} is not on PATH: see .ci/run")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = str(Path(program("firefox")).resolve())
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)
    width, height = SCREEN
    environment = {**os.environ, "MOZ_HEADLESS_WIDTH": width, "MOZ_HEADLESS_HEIGHT": height}
    service = webdriver.FirefoxService(program("geckodriver"), env=environment)
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit():
    """It has no headless mode, so it gets a screen of its own."""
    driver_path = program("WebKitWebDriver")
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "x".join([*SCREEN, "24"])]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
            environment["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # which is slow without a GPU
            service = webdriver.WebKitGTKService(driver_path, env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


class SeleniumBoard:
    def __init__(self, driver):
        self.driver = driver
        self.root = eventually(lambda: driver.find_elements(By.CSS_SELECTOR, ".freecell"))[0]
        driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", self.root)

    def find(self, selector):
        return eventually(lambda: self.root.find_elements(By.CSS_SELECTOR, selector))[0]

    def rest(self):
        eventually(lambda: self.driver.execute_async_script(IS_AT_REST, self.root))

    def press(self, *names):
        script = """return [...arguments[0].querySelectorAll("button:enabled")].find(button =>
            button.offsetWidth && (button.ariaLabel ?? button.textContent) === arguments[1])"""
        for name in names:
            self.rest()
            eventually(
                lambda name=name: self.driver.execute_script(script, self.root, name)
            ).click()

    def drag(self, card, target):
        self.rest()
        start, end = (self.find(f'[data-card="{name}"]') for name in (card, target))
        mouse = ActionChains(self.driver).click_and_hold(start).move_by_offset(-15, 5)
        mouse.move_to_element(end).release().perform()

    def type(self, keys):
        ActionChains(self.driver).send_keys(keys).perform()

    def card_width(self):
        self.rest()
        return self.find("[data-card]").rect["width"]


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
