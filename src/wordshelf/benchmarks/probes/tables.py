"""German games for the probes to sit down to."""

from dataclasses import replace

from msgspec import structs

from wordshelf.benchmarks.probes.driver import Driver
from wordshelf.engine.match import Match
from wordshelf.engine.setup import Seat, Setup
from wordshelf.games.catalogue import find_game
from wordshelf.host.requests import Cover
from wordshelf.host.simulation import play_out
from wordshelf.ui.table.screen import TableScreen
from wordshelf.words.spelling import Language


def sit_down(driver: Driver, game: str, *levels: int, seed: int = 1) -> TableScreen:
    """With no clock, so that no time runs out under a probe."""
    driver.window.store.change_settings(clocks=False)
    driver.window.dealer.deal(_setup(game, levels, seed))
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


def show(driver: Driver, match: Match) -> None:
    """Put another position on the table, where nobody will move on by themselves."""
    driver.table.connection.submit(Cover())
    driver.host.show(match)
    driver.table.client.refresh()


def play_to_the_end(driver: Driver, level: int) -> None:
    """Make the person's moves as a computer of this level would, with no waits for show."""
    table, match, driver.window.scheduler.pace = driver.table, driver.host.match, 0
    while True:
        driver.wait_for(lambda: match.people[0] in match.actors or match.outcome)
        if match.outcome:
            break
        mind = replace(match.mind(match.people[0], table.connection.judge), level=level)
        decision = match.game.think(match.view(match.people[0]), mind)
        assert decision and not driver.window.panels
        refusal = table.connection.submit(decision.action)
        assert refusal is None, refusal
        driver.flush()
    driver.wait_for(lambda: driver.window.panels)
    driver.flush()


def _setup(game: str, levels: tuple[int, ...], seed: int) -> Setup:
    return Setup(game, Language.DE, tuple(Seat(level=level) for level in levels), seed)
