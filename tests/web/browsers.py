"""Real browsers that reach nothing but loopback, and a player who uses the page by touch."""

import contextlib
import json
import os
import shutil
import subprocess
from math import dist
from time import monotonic, sleep

from tests.needs import require
from tests.web.laptop import NAME, PATIENCE, eventually
from wordshelf.benchmarks.devices.browser import SHOWN

PHONE, TABLET = (360, 640), (1024, 700)
_SPOT = """(selector) => {
    const found = document.querySelector(selector);
    if (!found || found.getAnimations().length) return null;
    const box = found.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    return found.contains(document.elementFromPoint(x, y)) ? [x, y] : null;
}"""
"""Where a tap will land, unless the element has yet to come, to stop or to be scrolled to."""


class Touch:
    """What a player does, whichever browser it is."""

    def shown(self):
        """Once all that was asked has been answered."""
        return eventually(lambda: self.evaluate(SHOWN))

    _last_spot, _last_time = None, 0.0

    def tap(self, selector):
        """Two quick taps on one spot act once, whatever lies there, so this waits between them."""
        spot = self.evaluate(f"({_SPOT})({json.dumps(selector)})")
        if not (spot and self._last_spot and dist(spot, self._last_spot) > 24):
            sleep(max(0, self._last_time + 0.45 - monotonic()))
        self.touch(selector)
        self._last_spot, self._last_time = spot, monotonic()
        return self.shown()

    def piece(self, *key):
        return self.tap(f"button[data-key='{json.dumps(key, separators=(',', ':'))}']")

    def press(self, offer):
        return self.tap(f"button[data-offer={offer}]:enabled")

    def sit(self, place=1):
        return self.tap(f"[data-zone=seats] button:nth-child({place})")

    def spell(self, word):
        """With the page's own keys."""
        if not self.texts(".keys"):
            self.touch("#field")
        for letter in filter(str.isalpha, word.lower()):
            self.touch(f"[data-letter='{letter}']")
        self._last_spot, self._last_time = None, monotonic()
        return self.shown()

    def texts(self, selector):
        found = f"[...document.querySelectorAll({json.dumps(selector)})]"
        return self.evaluate(f"{found}.map((each) => each.textContent)")


class Chromium(Touch):
    def __init__(self, browser, size=PHONE, **more):
        viewport = dict(zip(("width", "height"), size, strict=True))
        more = {"reduced_motion": "reduce", "locale": "en-GB"} | more
        context = browser.new_context(viewport=viewport, has_touch=True, is_mobile=True, **more)
        self.page, self.errors = context.new_page(), []
        self.page.set_default_timeout(PATIENCE * 1000)
        self.page.on("pageerror", self.errors.append)
        self.page.on("console", self._note)
        self.evaluate, self.touch = self.page.evaluate, self.page.tap

    def visit(self, laptop):
        self.page.goto(laptop.lobby.join_url(NAME))
        return self

    def close(self):
        self.page.context.close()
        assert self.errors == []

    def _note(self, message):
        if message.type == "error" and "WebSocket" not in message.text:
            self.errors.append(message.text)


class WebKit(Touch):
    def __init__(self, driver):
        self.driver = driver

    def visit(self, laptop):
        self.driver.get(laptop.lobby.join_url("127.0.0.1"))
        return self

    def evaluate(self, script):
        return self.driver.execute_script(f"return {script}")

    def touch(self, selector):
        self.driver.find_element("css selector", selector).click()


@contextlib.contextmanager
def webkit(monkeypatch):
    from selenium import webdriver

    program = shutil.which("WebKitWebDriver")
    require(program and shutil.which("Xvfb"), "WebKitWebDriver with Xvfb")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x1000x24"]
    with contextlib.ExitStack() as stack:
        screen = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        stack.callback(screen.terminate)
        for name in [each for each in os.environ if each.lower().endswith("_proxy")]:
            monkeypatch.delenv(name)
        monkeypatch.setenv("DISPLAY", f":{screen.stdout.readline().strip()}")
        monkeypatch.setenv("SE_OFFLINE", "true")
        monkeypatch.setenv("SE_AVOID_STATS", "true")
        driver = webdriver.WebKitGTK(service=webdriver.WebKitGTKService(program))
        stack.callback(driver.quit)
        driver.implicitly_wait(PATIENCE)
        yield WebKit(driver)
