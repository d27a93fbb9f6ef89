"""Firefox and WebKit, and a board in them, through Selenium."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By

from tests.hosts.support import eventually

SCREEN = ("1600", "1200")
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
