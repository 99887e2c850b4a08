"""What devices cost: a phone its first load, and a laptop that invites none, nothing."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing
from typing import TYPE_CHECKING

from wordshelf.benchmarks.devices.browser import Phone
from wordshelf.benchmarks.devices.laptop import environment, running_laptop
from wordshelf.benchmarks.figure import Figure
from wordshelf.engine.setup import Seat, Setup
from wordshelf.words.spelling import Language

if TYPE_CHECKING:
    from playwright.sync_api import Browser

_TARGET_KB = 300


def first_load(browser: "Browser") -> Figure:
    """Until the fullest table, My Book Nook for five, is there with its fonts and drawings."""
    seats = (Seat("Anna", device=True), *(Seat(level=level) for level in range(1, 5)))
    with running_laptop() as laptop:
        laptop.order("deal", Setup("nook", Language.DE, seats))
        with closing(Phone(browser, laptop, "Anna")) as phone:
            phone.page.wait_for_timeout(1500)
            size = phone.relay.bytes_down / 1000
    return Figure("the page's first load", size, "kB", f"under {_TARGET_KB} kB", size < _TARGET_KB)


def uninvited() -> Iterator[Figure]:
    command = (sys.executable, "-m", "wordshelf.benchmarks.probes", "uninvited")
    with tempfile.TemporaryDirectory(prefix="wordshelf-") as home:
        counts = json.loads(subprocess.check_output(command, env=environment(home)))
    for name, (count,) in counts.items():
        yield Figure(f"with no devices invited: {name}", count, "", "none", count == 0)
