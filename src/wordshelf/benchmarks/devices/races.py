"""Two real pages press their buzzers 50 ms apart, each through its own bad Wi-Fi."""

from collections.abc import Iterator
from contextlib import closing
from time import time
from typing import TYPE_CHECKING

from wordshelf.benchmarks.devices.browser import Phone
from wordshelf.benchmarks.devices.laptop import Laptop, running_laptop, wait_for
from wordshelf.benchmarks.figure import Figure
from wordshelf.engine.setup import Seat, Setup
from wordshelf.words.spelling import Language

if TYPE_CHECKING:
    from playwright.sync_api import Browser

RACES, _TARGET, _LEAD_MS, _JITTER = 200, 98, 50, (0.02, 0.2)
_SLACK_MS = 3
_PRESS = """(when) => {
    const now = () => performance.timeOrigin + performance.now();
    window.pressed = new Promise((done) => setTimeout(() => {
        while (now() < when);
        const event = new PointerEvent('pointerdown');
        document.querySelector('.buzzer')?.dispatchEvent(event);
        done(performance.timeOrigin + event.timeStamp);
    }, when - now() - 10));
}"""


def figures(browser: "Browser") -> Iterator[Figure]:
    with running_laptop() as laptop:
        laptop.order("deal", _setup(0))
        with (
            closing(Phone(browser, laptop, "Anna", 1)) as anna,
            closing(Phone(browser, laptop, "Ben", 2)) as ben,
        ):
            for phone in (anna, ben):
                # So that it reckons the laptop's clock through the jitter alone.
                phone.relay.jitter = _JITTER
                phone.page.reload()
            anna.page.wait_for_timeout(4000)
            wins: list[bool] = []
            for number in range(3 * RACES):
                if len(wins) < RACES and (won := _race(laptop, [anna, ben], number)) is not None:
                    wins.append(won)
    share, name = 100 * sum(wins) / len(wins), f"{len(wins)} races won by the {_LEAD_MS} ms faster"
    yield Figure(name, share, "%", f"{_TARGET}%", share >= _TARGET)


def _setup(seed: int) -> Setup:
    seats = (Seat("Anna", device=True), Seat("Ben", device=True), Seat(level=1))
    return Setup("buecherwurm", Language.EN, seats, seed, {"quiz": 1, "seconds": 0}, first=2)


def _race(laptop: Laptop, phones: list[Phone], number: int) -> bool | None:
    """None if a busy machine has not pressed the two at the right distance."""
    laptop.order("deal", _setup(number))
    moment, faster = laptop.turn()["moment"], number % 2
    for phone in phones:
        phone.shown(moment)
        phone.page.wait_for_selector(".buzzer")
    start = 1000 * time() + 150
    for seat, phone in enumerate(phones):
        phone.page.evaluate(_PRESS, start + _LEAD_MS * (seat != faster))
    pressed = [phone.page.evaluate("pressed") for phone in phones]
    if abs(pressed[1 - faster] - pressed[faster] - _LEAD_MS) > _SLACK_MS:
        return None
    buzzes = wait_for(lambda: [s for name, s in laptop.order("look")["log"] if name == "Buzz"])
    return bool(buzzes[0] == faster)
