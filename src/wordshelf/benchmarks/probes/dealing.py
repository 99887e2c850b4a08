"""From the click on Play, by way of the set-up panel, to the painted table."""

from time import perf_counter

from wordshelf.benchmarks.probes.driver import Driver, Series
from wordshelf.words.spelling import Language


def probe(driver: Driver, game: str, seconds_at_home: str = "0") -> Series:
    """Half as long as at home is spent on the panel, and not counted."""
    driver.wait(float(seconds_at_home))
    start = perf_counter()
    driver.click(f"play-{game}")
    if at_the_panel := float(seconds_at_home) / 2:
        driver.wait(at_the_panel)
        start += at_the_panel
    driver.click("deal")
    driver.wait_for_table()
    taken = (perf_counter() - start) * 1000
    assert driver.host.match.setup.language is Language.DE
    return {"ms": [taken]}
