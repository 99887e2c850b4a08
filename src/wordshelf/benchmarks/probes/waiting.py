"""The processor's share while the table waits for a person."""

from time import perf_counter, process_time

from wordshelf.benchmarks.probes.driver import Driver, Series
from wordshelf.benchmarks.probes.tables import sit_down
from wordshelf.engine.setup import PERSON

_SETTLING_SECONDS, _SECONDS = 1.5, 3


def probe(driver: Driver, game: str) -> Series:
    table = sit_down(driver, game, PERSON, 3).client.table
    driver.wait_for(lambda: table.can_move)
    driver.wait(_SETTLING_SECONDS)
    start, used = perf_counter(), process_time()
    driver.wait(_SECONDS)
    assert table.can_move and not driver.window.panels
    return {"share": [(process_time() - used) / (perf_counter() - start)]}
