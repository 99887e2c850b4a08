"""From a press of Play until the last device has the move, while Owl thinks about its answer."""

import asyncio
import json
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack
from itertools import count
from statistics import median
from time import perf_counter

from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Origin

from wordshelf.benchmarks.devices.laptop import PATIENCE_SECONDS, Laptop, running_laptop
from wordshelf.benchmarks.figure import Figure, percentile
from wordshelf.engine.setup import LEVELS, Seat, Setup
from wordshelf.web.seating import seat_keys
from wordshelf.words.spelling import Language

_MOVES, _TEAMS, _TARGET_MS, _RATIO = 300, 3, 100, 3


class _Device:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket, self.view, self.at, self._ids = socket, b"", 0.0, count(1)
        self._wanted: tuple[Callable[[bytes], bool], asyncio.Future[float]] | None = None

    async def read(self) -> None:
        while data := await self.socket.recv(decode=False):
            if not data.startswith((b'{"type":"pong', b'{"type":"effects', b'{"type":"refused')):
                self.view, self.at = data, perf_counter()
                self._check()

    async def ping(self) -> None:
        while True:
            await asyncio.sleep(0.5)
            await self.socket.send('{"type":"ping","sent":0}')

    def gets(self, fits: Callable[[bytes], bool]) -> "asyncio.Future[float]":
        """When the first view that fits has arrived."""
        arrival: asyncio.Future[float] = asyncio.Future()
        self._wanted = (fits, arrival)
        self._check()
        return arrival

    async def ask(self, **request: object) -> bytes:
        """Gives what the view that confirms it will hold."""
        number = next(self._ids)
        await self.socket.send(json.dumps({"id": number, **request}))
        return b'"done":%d,' % number

    async def do(self, **request: object) -> None:
        mark = await self.ask(**request)
        await self.gets(lambda view: mark in view)

    def _check(self) -> None:
        if self._wanted and self._wanted[0](self.view):
            self._wanted[1].set_result(self.at)
            self._wanted = None


async def _open(stack: AsyncExitStack, port: int, hello: str = "") -> _Device:
    origin, address = Origin(f"http://127.0.0.1:{port}"), f"ws://127.0.0.1:{port}/socket"
    device = _Device(await stack.enter_async_context(connect(address, origin=origin, proxy=None)))
    stack.callback(asyncio.create_task(device.read()).cancel)
    if hello:
        await device.socket.send(hello)
        stack.callback(asyncio.create_task(device.ping()).cancel)
    return device


async def _all_get(devices: list[_Device], fits: Callable[[bytes], bool]) -> float:
    arrivals = asyncio.gather(*(device.gets(fits) for device in devices))
    return max(await asyncio.wait_for(arrivals, PATIENCE_SECONDS))


def _showing(moment: str, *, still: bool = True) -> Callable[[bytes], bool]:
    mark = f'"moment":"{moment}"'.encode()
    return lambda view: (mark in view[:200]) == still


def _setup(devices: int, seed: int) -> Setup:
    """Each team is followed by an Owl."""
    members = tuple(map(str, range(devices // _TEAMS - 1)))
    teams = (Seat(f"Team {n}", members=members, device=True) for n in range(_TEAMS))
    seats = tuple(seat for team in teams for seat in (team, Seat(level=LEVELS[-1])))
    return Setup("verba", Language.DE, seats, seed, {"seconds": 0})


async def _play(laptop: Laptop, echo_port: int, size: int) -> tuple[list[float], list[float]]:
    """Our times and the echo's, taken in turn."""
    ours: list[float] = []
    bare: list[float] = []
    async with AsyncExitStack() as stack:
        laptop.order("deal", _setup(size, 0))
        hello = json.dumps({"type": "hello", "code": laptop.code, "language": "de"})
        devices = [await _open(stack, laptop.port, hello) for _ in range(size)]
        peers = [await _open(stack, echo_port) for _ in range(size)]
        for number, device in enumerate(devices):
            await device.do(type="sit", seat=seat_keys(_setup(size, 0))[2 * (number % _TEAMS)])
        for seed in range(1, 2 * _MOVES):
            game = await asyncio.to_thread(laptop.turn)
            if game["is_over"]:
                await asyncio.to_thread(laptop.order, "deal", _setup(size, seed))
                continue
            seat, moment = game["actors"][0], game["moment"]
            word = await asyncio.to_thread(laptop.order, "word", seat)
            mover = devices[seat // 2]
            await _all_get(devices, _showing(moment))
            bare.append(await _echo(peers, len(mover.view)))
            await mover.do(type="act", seen=moment, gesture={"do": "type", "text": word})
            press = {"do": "press", "offer": "play" if word else "pass"}
            start = perf_counter()
            await mover.ask(type="act", seen=moment, gesture=press)
            end = await _all_get(devices, _showing(moment, still=False))
            ours.append(1000 * (end - start))
            if len(ours) == _MOVES:
                break
    return ours, bare


async def _echo(peers: list[_Device], size: int) -> float:
    for peer in peers:
        peer.view = b""
    start = perf_counter()
    await peers[0].socket.send(str(size))
    return 1000 * (await _all_get(peers, bool) - start)


def figures() -> Iterator[Figure]:
    command = (sys.executable, "-m", f"{__package__}.echo")
    with subprocess.Popen(command, stdout=subprocess.PIPE) as echo:
        try:
            port = int(echo.stdout.readline() if echo.stdout else 0)
            for size in (6, 60):
                with running_laptop() as laptop:
                    ours, bare = asyncio.run(_play(laptop, port, size))
                slow, peer = percentile(ours, 0.99), percentile(bare, 0.99)
                name, target = f"a move to {size} devices", f"under {_TARGET_MS} ms"
                yield Figure(f"{name}, 99th percentile", slow, "ms", target, slow < _TARGET_MS)
                yield Figure("  median", median(ours), "ms")
                yield Figure("  a bare echo of the same size, 99th percentile", peer, "ms")
                yield Figure("  ratio", slow / peer, "×", f"aim {_RATIO} ×", slow <= _RATIO * peer)
        finally:
            echo.kill()
