"""A game in Firefox and in WebKit, on the served page and in the pocket."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.pocket.phones import READY
from tests.server.servers import serving

pytestmark = pytest.mark.slow
_REDRAWN = [
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
]


def program(name):
    """CI installs these, so there a missing one is a failure."""
    if not (path := shutil.which(name)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return path


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("--headless")
    options.set_preference("network.proxy.type", 0)
    service = webdriver.FirefoxService(program("geckodriver"), env=home)
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(home):
    path, options = program("WebKitWebDriver"), webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            env = {**home, "DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(path, env=env)
            with webdriver.WebKitGTK(options=options, service=service) as driver:
                yield driver
        finally:
            screen.terminate()


class Player:
    def __init__(self, driver):
        self.driver, self._wait = driver, WebDriverWait(driver, 90, 0.1, _REDRAWN)

    def text(self):
        return self.driver.execute_script("return document.body.textContent")

    def sees(self, text):
        try:
            self._wait.until(lambda _: text in self.text())
        except exceptions.TimeoutException:
            pytest.fail(f"{text!r} is not in {self.text()!r}")

    def _click(self, name):
        named = f"starts-with(normalize-space(), '{name}') or @aria-label='{name}' or b='{name}'"
        path = f"(//button[{named}][not(@aria-disabled='true')] | //label[{named}])[last()]"
        self.driver.find_element(By.XPATH, path).click()

    def presses(self, name):
        self._wait.until(lambda _: self._click(name) or True)

    def presses_until(self, name, text):
        """For a button that is deaf for a moment, having taken another's place."""
        self._wait.until(lambda _: text in self.text() or self._click(name))

    def reopens(self):
        # The driver's own refresh is a forced one, which goes round a service worker.
        self.driver.get(self.driver.current_url)

    def throws(self, face, told):
        self.presses(f"Face {face}")
        self.sees(told)


@pytest.fixture(params=[firefox, webkit])
def player(request, tmp_path):
    with request.param({**os.environ, "HOME": str(tmp_path)}) as driver:
        driver.set_window_size(500, 800)
        yield Player(driver)


def play_pig(player):
    for name in ("Pig", "Real dice", "Play"):
        player.presses(name)
    player.throws(1, "Player 1 threw 1")
    player.throws(5, "5 at stake")
    player.reopens()
    for total in range(11, 102, 6):
        player.throws(6, f"{total} at stake")
    player.presses_until("Hold", "Player 2 wins")
    player.presses_until("Review", "Download the record")
    player.sees("Player 2100.0%")  # The key of the review's graph.


def test_a_served_game(player, tmp_path):
    with serving(tmp_path) as server:
        player.driver.get(server.url)
        play_pig(player)


def test_a_game_in_the_pocket_with_its_host_stopped(player, host):
    player.driver.get(host.url)
    player.sees(READY)
    host.stop()
    player.reopens()
    play_pig(player)
