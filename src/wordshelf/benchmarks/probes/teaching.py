"""Plays the teacher of a live lesson until it is killed, and prints a line for what it sees."""

import json
from time import monotonic

from PySide6.QtCore import QTimer

from wordshelf.benchmarks.probes.driver import Driver
from wordshelf.benchmarks.school.fixtures import CLASS, MINUTES, PUPILS, section
from wordshelf.classroom.knowledge import Help
from wordshelf.classroom.lessons.register import Register
from wordshelf.classroom.plans import MOST_STEPS, Activity, Plan, Step
from wordshelf.ui.live.screen import LiveScreen
from wordshelf.ui.live.slide import SlideFace
from wordshelf.words.spelling import Language

_HURRY_MS = 25
_READING_SECONDS = 3


def probe(driver: Driver, pace: str, speed: str, port: str) -> None:
    """`pace` is own, teacher or resume. The lesson's clock runs `speed` times as fast."""
    window = driver.window
    window.listen_at, window.prints_invitation = ("127.0.0.1", int(port)), True
    if pace == "resume":
        window.dealer.resume_plan(CLASS.id)
    else:
        step = Step(
            Activity.WORDS, Language.EN, MINUTES, help=Help.NONE, teacher_paced=pace == "teacher"
        )
        Register(window.store).keep_class(CLASS)
        window.dealer.run_plan(Plan(section(), (), (step,) * MOST_STEPS), CLASS, CLASS.pupils)
    driver.wait_for(lambda: isinstance(window.top, LiveScreen))
    screen = window.top
    assert isinstance(screen, LiveScreen)
    driver.wait_for(lambda: len(screen.lesson.roll.connected()) == PUPILS)
    hurry = QTimer(interval=_HURRY_MS)
    hurry.timeout.connect(lambda: window.scheduler.advance((float(speed) - 1) * _HURRY_MS / 1000))
    hurry.start()
    while True:
        while not screen.lesson.run:
            driver.click("next")
        _say(began=monotonic())
        if pace != "teacher":
            driver.wait(60 * MINUTES)
            continue
        driver.wait_for(lambda: _shows_solution(screen))
        driver.paint()
        _say(painted=monotonic())
        driver.wait(_READING_SECONDS / float(speed))
        driver.click("next")


def _shows_solution(screen: LiveScreen) -> bool:
    face = screen.board.face
    return isinstance(face, SlideFace) and any(zone.name == "solution" for zone in face.slide.zones)


def _say(**facts: float) -> None:
    print(json.dumps(facts), flush=True)
