"""German games for the probes to sit down to."""

from dataclasses import replace

from msgspec import structs

from wordshelf.benchmarks.probes.driver import Driver
from wordshelf.engine.match import Match
from wordshelf.engine.setup import Seat, Setup
from wordshelf.engine.simulation import play_out
from wordshelf.games.catalogue import find_game
from wordshelf.ui.dealer import deal_table
from wordshelf.ui.table.table import Table
from wordshelf.words.spelling import Language


def sit_down(driver: Driver, game: str, *levels: int, seed: int = 1) -> Table:
    """With no clock, so that no time runs out under a probe."""
    driver.window.store.change_settings(clocks=False)
    deal_table(driver.window, _setup(game, levels, seed))
    driver.wait_for_table()
    return driver.table


def played(driver: Driver, game: str, *levels: int, seed: int = 1) -> Match:
    """A whole game among computers, with a person's name on the first seat."""
    setup, judge = _setup(game, levels, seed), driver.window.store.judge()
    match = Match.dealt(find_game(game), setup, judge)
    play_out(match, judge)
    with_person = structs.replace(setup, seats=(Seat(), *setup.seats[1:]))
    again = Match(match.game, with_person, match.deal)
    for entry in match.log:
        again.replay(entry.action)
    return again


def play_to_the_end(driver: Driver, level: int) -> None:
    """Make the person's moves as a computer of this level would, with no waits for show."""
    table, driver.window.pace = driver.table, 0
    while True:
        driver.wait_for(lambda: table.can_move or table.match.outcome or driver.window.panels)
        if table.match.outcome:
            break
        _move(driver, table, level)
    driver.wait_for(lambda: driver.window.panels)
    driver.flush()


def _move(driver: Driver, table: Table, level: int) -> None:
    match, seat = table.match, table.match.people[0]
    mind = replace(match.mind(seat, table.session.judge), level=level)
    decision = match.game.think(match.view(seat), mind)
    assert decision and not driver.window.panels
    refusal = table.session.submit(decision.action)
    assert refusal is None, refusal


def _setup(game: str, levels: tuple[int, ...], seed: int) -> Setup:
    return Setup(game, Language.DE, tuple(Seat(level=level) for level in levels), seed)
