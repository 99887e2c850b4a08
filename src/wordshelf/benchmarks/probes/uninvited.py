"""What a game at the laptop alone has loaded or opened for devices."""

import sys
from pathlib import Path

from wordshelf.benchmarks.probes.driver import Driver, Series
from wordshelf.benchmarks.probes.tables import sit_down
from wordshelf.engine.setup import PERSON

_FOR_DEVICES = ("wordshelf.web", "websockets", "segno", "asyncio")


def probe(driver: Driver) -> Series:
    sit_down(driver, "verba", PERSON, 1)
    own = {path.readlink().name for path in Path("/proc/self/fd").iterdir() if path.exists()}
    tables = (Path("/proc/self/net", name) for name in ("tcp", "tcp6"))
    rows = [row for t in tables if t.exists() for row in t.read_text().splitlines()[1:]]
    return {
        "modules loaded for them": [sum(name.startswith(_FOR_DEVICES) for name in sys.modules)],
        "ports open": [sum(f"socket:[{row.split()[9]}]" in own for row in rows)],
    }
