"""Chromium as a phone: it opens an invitation, takes the free seat and plays a word.

python phone.py ADDRESS WORD SCREENSHOT, with Playwright installed
"""

import shutil
import sys

from playwright.sync_api import sync_playwright

_PATIENCE_MS = 120_000
_ONLY_LOOPBACK = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


def play(address: str, word: str, screenshot: str) -> None:
    with sync_playwright() as playwright:
        program = shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=program, args=_ONLY_LOOPBACK)
        page = browser.new_page(viewport={"width": 360, "height": 640}, has_touch=True)
        page.set_default_timeout(_PATIENCE_MS)
        try:
            page.goto(address)
            page.tap("[data-zone=seats] button")
            page.wait_for_selector(".field.open")
            page.keyboard.type(word, delay=100)
            page.keyboard.press("Enter")
            page.wait_for_selector("#field .prompt", state="attached")  # The field is empty again.
        finally:
            page.screenshot(path=screenshot)


if __name__ == "__main__":
    play(*sys.argv[1:])
