"""The window in a process of its own, with the probe that plays the teacher."""

import asyncio
import contextlib
import json
import os
import sys
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

from wordshelf.storage.folders import HOME_VARIABLE


class Laptop:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self._process = process

    async def report(self) -> dict[str, Any]:
        """The probe's next line."""
        line = self._process.stdout and await self._process.stdout.readline()
        if not line:
            raise OSError("the window of the lesson has closed")
        report: dict[str, Any] = json.loads(line)
        return report


@contextlib.asynccontextmanager
async def laptop(home: Path, probe: str, *arguments: object) -> AsyncIterator[Laptop]:
    """It is killed at the end, with no chance to save."""
    command = (sys.executable, "-m", "wordshelf.benchmarks.probes", probe, *map(str, arguments))
    environment = os.environ | {HOME_VARIABLE: str(home), "QT_QPA_PLATFORM": "offscreen"}
    process = await asyncio.create_subprocess_exec(
        *command, env=environment, stdout=asyncio.subprocess.PIPE
    )
    try:
        yield Laptop(process)
    finally:
        with contextlib.suppress(ProcessLookupError):
            process.kill()
        await process.wait()
