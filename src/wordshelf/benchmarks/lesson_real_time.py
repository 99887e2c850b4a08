"""The timed parts of `lesson` in real time, for a machine too slow or busy for ten times that."""

import asyncio
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from wordshelf.benchmarks.figure import Figure
from wordshelf.benchmarks.lesson import results, word_round
from wordshelf.words.judge import Judge

QUESTIONS = 25
_PATIENCE_SECONDS = 1800


def measure(judge: Judge) -> Iterator[Figure]:
    for part in (partial(word_round, speed=1), partial(results, questions=QUESTIONS, speed=1)):
        with TemporaryDirectory(ignore_cleanup_errors=True) as home:
            yield from asyncio.run(asyncio.wait_for(part(Path(home)), _PATIENCE_SECONDS))
