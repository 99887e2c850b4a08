"""A bad Wi-Fi between a browser and the laptop: it delays, cuts and counts."""

import asyncio
import contextlib
import random
import socket
import threading
from functools import partial
from time import monotonic

from wordshelf.benchmarks.devices.laptop import PATIENCE_SECONDS


class Relay:
    def __init__(self, laptop_port: int, seed: int = 0) -> None:
        self.jitter = (0.0, 0.0)
        """The least and the most seconds that anything takes, each way."""
        self.bytes_down = 0
        self._laptop_port, self._chance = laptop_port, random.Random(seed)
        self._cuts, self._is_cut, self._is_silent = 0, False, False
        self._transports: set[asyncio.WriteTransport] = set()
        self._loop, self._stop = asyncio.new_event_loop(), asyncio.Event()
        self._socket = socket.create_server(("127.0.0.1", 0))
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.port: int = self._socket.getsockname()[1]
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def cut(self, *, silently: bool) -> None:
        """No connection that is open, or is opened before `mend`, ever carries anything again."""
        self._cuts, self._is_cut, self._is_silent = self._cuts + 1, True, silently
        if not silently:
            self._loop.call_soon_threadsafe(self._abort_all)

    def mend(self) -> None:
        self._is_cut = False

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join(PATIENCE_SECONDS)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            server = runner.run(asyncio.start_server(self._carry, sock=self._socket))
            runner.run(self._stop.wait())
            server.close()
            self._abort_all()
            runner.run(asyncio.sleep(self.jitter[1] + 0.05))

    def _abort_all(self) -> None:
        for transport in list(self._transports):
            transport.abort()

    async def _carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        ends, pipe = [writer.transport], partial(self._pipe, -1 if self._is_cut else self._cuts)
        with contextlib.suppress(OSError):
            if self._is_silent or not self._is_cut:
                answers, requests = await asyncio.open_connection("127.0.0.1", self._laptop_port)
                ends.append(requests.transport)
                self._transports.update(ends)
                await asyncio.gather(pipe(reader, requests), pipe(answers, writer, is_down=True))
        self._transports.difference_update(ends)
        for end in ends:
            end.close()

    async def _pipe(
        self,
        cuts: int,
        reader: asyncio.StreamReader,
        writer: asyncio.StreamWriter,
        *,
        is_down: bool = False,
    ) -> None:
        due = 0.0
        while data := await reader.read(2**16):
            if cuts == self._cuts:
                self.bytes_down += len(data) * is_down
                # As in TCP, nothing overtakes.
                due = max(due + 1e-6, monotonic() + self._chance.uniform(*self.jitter))
                self._loop.call_at(due, _write, writer, data)
        await asyncio.sleep(max(due - monotonic(), 0) + 0.001)
        if cuts == self._cuts:
            writer.close()


def _write(writer: asyncio.StreamWriter, data: bytes) -> None:
    if not writer.is_closing():
        writer.write(data)
