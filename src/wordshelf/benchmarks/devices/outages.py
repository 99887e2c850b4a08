"""The real page plays Verba, and at each move loses its network, itself or the laptop."""

import random
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from time import monotonic
from typing import TYPE_CHECKING

from wordshelf.benchmarks.devices.browser import Phone
from wordshelf.benchmarks.devices.laptop import Laptop, running_laptop, wait_for
from wordshelf.benchmarks.figure import Figure
from wordshelf.engine.setup import Seat, Setup
from wordshelf.words.spelling import Language

if TYPE_CHECKING:
    from playwright.sync_api import Browser

OUTAGES, _TARGET_SECONDS = 1000, 2
_NOTE_RETURN = """import('/device.js').then(({link}) => {
    const before = link.socket;
    window.isBack = () => link.isWelcome && link.socket !== before;
})"""


class _Trial:
    def __init__(self, laptop: Laptop, phone: Phone) -> None:
        self.laptop, self.phone, self.chance = laptop, phone, random.Random(1)
        self.lost = Counter({"seats": 0, "confirmed moves": 0, "words in the making": 0})
        self.seconds: dict[str, list[float]] = {}

    def cut(self, *, silently: bool = False) -> None:
        self.phone.relay.cut(silently=silently)
        self.phone.page.wait_for_timeout(self.chance.uniform(0, 2000 if silently else 400))
        self.phone.relay.mend()

    def restart(self) -> None:
        self.laptop.kill()
        self.laptop.start()
        if not self.laptop.order("resume"):
            self.laptop.order("deal", _setup(0))
        self.laptop.order("listen", self.laptop.port)

    def move(self, kind: str, outage: Callable[[], object] | None) -> None:
        """The outage comes before Enter, right after it, or after the confirmation.

        None is a reload, which counts towards the time.
        """
        laptop, phone, page = self.laptop, self.phone, self.phone.page
        game = laptop.turn()
        # Never the last move, after which there would be nothing to resume.
        if game["is_over"] or len(game["log"]) > 16 or not (word := laptop.order("word", 0)):
            laptop.order("deal", _setup(self.chance.getrandbits(32)))
            game, word = laptop.turn(), laptop.order("word", 0)
        if phone.shown(game["moment"])["scene"]["field"]["text"]:
            page.keyboard.press("Escape")
            phone.shown()
        when = self.chance.choice(["typed", "pressed", "confirmed"])
        page.evaluate(_NOTE_RETURN)
        page.keyboard.type(word)
        if when != "typed":
            page.keyboard.press("Enter")
        is_confirmed = when == "confirmed" and phone.shown()["moment"] != game["moment"]
        if outage:
            outage()
        start = monotonic()
        if outage:
            wait_for(lambda: page.evaluate("isBack()"))
        else:
            page.reload()
        shown = phone.shown()
        self.seconds.setdefault(kind, []).append(monotonic() - start)
        if shown["type"] != "view" or shown["scene"]["viewer"] != 0:
            self.lost["seats"] += 1
            page.get_by_role("button", name="Anna").tap()
        elif when == "typed":
            self.lost["words in the making"] += shown["scene"]["field"]["text"] != word
        played = laptop.order("look")["log"][len(game["log"]) :][:1]
        self.lost["confirmed moves"] += is_confirmed and played != [["Play", 0]]


def _setup(seed: int) -> Setup:
    return Setup("verba", Language.EN, (Seat("Anna", device=True), Seat(level=1)), seed)


def figures(browser: "Browser") -> Iterator[Figure]:
    with running_laptop() as laptop:
        laptop.order("deal", _setup(0))
        with closing(Phone(browser, laptop, "Anna")) as phone:
            trial = _Trial(laptop, phone)
            kinds: list[tuple[str, Callable[[], object] | None]] = [
                *[("cuts", trial.cut)] * 4,
                *[("reloads", None)] * 4,
                ("silent cuts", lambda: trial.cut(silently=True)),
                ("restarts", trial.restart),
            ]
            for number in range(OUTAGES):
                trial.move(*kinds[number % len(kinds)])
    for name, count in trial.lost.items():
        yield Figure(f"{name} lost in {OUTAGES:,} outages", count, "", "none", count == 0)
    for kind, seconds in trial.seconds.items():
        slowest, target = max(seconds), f"within {_TARGET_SECONDS} s"
        name = f"back after {len(seconds)} {kind}, at the latest"
        yield Figure(name, slowest, "s", target, slowest <= _TARGET_SECONDS)
