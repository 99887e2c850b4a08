"""The real page in Chromium, as a phone that reaches nothing but loopback."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from wordshelf.benchmarks.devices.laptop import Laptop, wait_for
from wordshelf.benchmarks.devices.relay import Relay

if TYPE_CHECKING:
    from playwright.sync_api import Browser

NAME = "table.test"
"""Chromium is told that it means loopback. Unlike 127.0.0.1 it is no secure context."""
SHOWN = """import('/device.js').then(({state, link}) =>
    link.isWelcome && state.shown.done >= link.lastId ? state.shown : null)"""
"""What the page shows, once all that it has asked for is confirmed."""


def program() -> str | None:
    return shutil.which("chromium") or shutil.which("google-chrome")


@contextmanager
def chromium() -> Iterator["Browser"]:
    from playwright.sync_api import sync_playwright

    names = f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=program(), args=["--no-proxy-server", names]
        )


class Phone:
    def __init__(self, browser: "Browser", laptop: Laptop, name: str, seed: int = 0) -> None:
        self.relay = Relay(laptop.port, seed)
        self.page = browser.new_page(
            viewport={"width": 360, "height": 640}, has_touch=True, reduced_motion="reduce"
        )
        self.page.goto(f"http://127.0.0.1:{self.relay.port}/?code={laptop.code}")
        self.page.get_by_role("button", name=name).tap()
        self.shown()

    def shown(self, moment: str | None = None) -> Any:
        def fitting() -> Any:
            shown = self.page.evaluate(SHOWN)
            return shown if shown and moment in (None, shown.get("moment")) else None

        return wait_for(fitting)

    def close(self) -> None:
        self.page.close()
        self.relay.close()
