"""A live lesson: the real window, and thirty simulated pupils on loopback sockets."""

import asyncio
import contextlib
import os
import sys
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import monotonic
from urllib.parse import urlsplit

from wordshelf.benchmarks.figure import Figure, percentile
from wordshelf.benchmarks.school.fixtures import CLASS, MINUTES, PUPILS, WORDS
from wordshelf.benchmarks.school.laptop import laptop
from wordshelf.benchmarks.school.pupils import SECONDS_A_LETTER, THINKING_SECONDS, Pupil
from wordshelf.benchmarks.targets.bench import open_bench
from wordshelf.benchmarks.targets.school_years import class_figures
from wordshelf.classroom.activities.answers import Answer
from wordshelf.classroom.activities.log import Log
from wordshelf.classroom.records import Records
from wordshelf.storage.folders import Folders
from wordshelf.storage.store import Store
from wordshelf.words.judge import Judge

SPEED = 10
"""The pupils and the lesson's clock go so much faster, and the laptop does not."""
QUESTIONS, KILLS = 120, 10
_PATIENCE_SECONDS, _REJOIN_SECONDS = 600, 10


def measure(judge: Judge) -> Iterator[Figure | str]:
    if getattr(sys, "frozen", False):
        raise OSError("this part needs Wordshelf installed with pip or uv")
    if hasattr(os, "getloadavg"):
        yield f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}"
    least, most = THINKING_SECONDS
    yield (
        f"{PUPILS} pupils think for {least} to {most} s, type a letter in {SECONDS_A_LETTER} s and"
        f" get a fifth wrong; they and the lesson's clock run {SPEED} times as fast"
    )
    for part in (word_round, results, kills):
        with TemporaryDirectory(ignore_cleanup_errors=True) as home:
            yield from asyncio.run(asyncio.wait_for(part(Path(home)), _PATIENCE_SECONDS))
    with open_bench() as bench:
        yield from class_figures(bench)


@contextlib.asynccontextmanager
async def _attending(url: str, speed: int = SPEED) -> AsyncIterator[list[Pupil]]:
    pupils = [Pupil(name, speed) for name in CLASS.pupils]
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(pupil.attend(url)) for pupil in pupils]
        yield pupils
        for task in tasks:
            task.cancel()


async def word_round(home: Path, speed: int = SPEED) -> list[Figure]:
    async with (
        laptop(home, "teaching", "own", speed, 0) as window,
        _attending((await window.report())["join"], speed) as pupils,
    ):
        await window.report()
        await asyncio.sleep(60 * MINUTES / speed)
        given = [pupil.confirmed[:] for pupil in pupils]
    answers, words = min(map(len, given)), min(len(dict(each)) for each in given)
    return [
        Figure(
            f"answers in {MINUTES} minutes, of the pupil with fewest",
            answers,
            "",
            "40 or more",
            answers >= 40,
        ),
        Figure(
            "words asked in that time, of the pupil with fewest",
            words,
            "",
            f"all {WORDS}",
            words == WORDS,
        ),
    ]


async def results(home: Path, questions: int = QUESTIONS, speed: int = SPEED) -> list[Figure]:
    """At the teacher's pace, where the last answer brings the solution."""
    delays: list[float] = []
    async with (
        laptop(home, "teaching", "teacher", speed, 0) as window,
        _attending((await window.report())["join"], speed) as pupils,
    ):
        while len(delays) < questions:
            if painted := (await window.report()).get("painted"):
                last = max(at for pupil in pupils for at in pupil.sent_at if at < painted)
                delays.append(1000 * (painted - last))
    slow = percentile(delays, 0.99)
    name = "last answer to the painted result, 99th percentile"
    return [
        Figure(name, slow, "ms", "under 200", slow < 200),
        Figure(f"  median of {questions} questions", percentile(delays, 0.5), "ms"),
    ]


async def kills(home: Path, times: int = KILLS, seed: int = 1) -> list[Figure]:
    luck, lost, stranded = Random(seed), 0, 0
    async with contextlib.AsyncExitStack() as running, contextlib.AsyncExitStack() as attending:
        window = await running.enter_async_context(laptop(home, "teaching", "own", SPEED, 0))
        url = (await window.report())["join"]
        pupils = await attending.enter_async_context(_attending(url))
        await window.report()
        for _ in range(times):
            await asyncio.sleep(luck.uniform(2.5, 6))
            await running.aclose()
            await _until(lambda: not any(pupil.is_seated for pupil in pupils))
            lost = max(lost, _lost_answers(home, pupils))
            again = laptop(home, "teaching", "resume", SPEED, urlsplit(url).port)
            await (await running.enter_async_context(again)).report()
            await _until(lambda: all(pupil.is_seated for pupil in pupils))
            stranded += sum(not pupil.is_seated for pupil in pupils)
        confirmed = sum(len(pupil.confirmed) for pupil in pupils)
    name = f"answers lost in {times} kills, of {confirmed} confirmed"
    return [
        Figure(name, lost, "", "none", lost == 0 < confirmed),
        Figure("pupils who did not rejoin by themselves", stranded, "", "none", stranded == 0),
    ]


async def _until(condition: Callable[[], bool]) -> None:
    end = monotonic() + _REJOIN_SECONDS
    while not condition() and monotonic() < end:
        await asyncio.sleep(0.05)


def _lost_answers(home: Path, pupils: Sequence[Pupil]) -> int:
    """Those that the pupils' records or the lesson's log lack."""
    store = Store(Folders.within(home), read_only=True)
    log = Log.of(store, CLASS.id)
    opening = log.read()
    attempts = Records.of_class(store, CLASS.id).attempts(opening.id if opening else "")
    answers = (line for line in log.lines if isinstance(line, Answer))
    recorded = Counter((each.pupil, each.given) for each in attempts)
    logged = Counter((CLASS.pupils[each.pupil], each.text) for each in answers)
    confirmed = Counter((pupil.name, text) for pupil in pupils for _, text in pupil.confirmed)
    return (confirmed - (recorded & logged)).total()
