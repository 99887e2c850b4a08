"""Simulated pupils, each on a socket of their own, who do what the page does."""

import asyncio
import contextlib
import json
from itertools import count
from random import Random
from time import monotonic
from typing import Any
from urllib.parse import parse_qs, urlsplit

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException
from websockets.typing import Origin

from wordshelf.benchmarks.school.fixtures import section
from wordshelf.words.spelling import Language

THINKING_SECONDS, SECONDS_A_LETTER, WRONG_SHARE = (2, 10), 0.6, 1 / 5
_RETRY_SECONDS, _PING_SECONDS = 0.4, 1


class Pupil:
    def __init__(self, name: str, speed: float) -> None:
        """Thinking and typing go `speed` times as fast as stated."""
        self.name, self._speed, self._luck = name, speed, Random(name)
        self._words = {e.shown(Language.DE): e.en[0] for e in section().entries}
        self.confirmed: list[tuple[str, str]] = []
        """Each question with the answer that the laptop has acknowledged."""
        self.sent_at: list[float] = []
        self.is_seated = False
        self._token, self._refused = "", 0
        self._view: dict[str, Any] = {}
        self._news, self._ids = asyncio.Event(), count(1)

    async def attend(self, url: str) -> None:
        """Until cancelled. Like the page, it comes back by itself when the socket is lost."""
        address = urlsplit(url)
        hello = {"type": "hello", "code": parse_qs(address.query)["code"][0]}
        origin = Origin(f"http://{address.netloc}")
        while True:
            with contextlib.suppress(OSError, WebSocketException):
                async with connect(
                    f"ws://{address.netloc}/socket", origin=origin, proxy=None
                ) as link:
                    await link.send(json.dumps(hello | {"token": self._token}))
                    await self._stay(link)
            self.is_seated, self._view = False, {}
            await asyncio.sleep(_RETRY_SECONDS)

    async def _stay(self, link: ClientConnection) -> None:
        tasks = [asyncio.create_task(job(link)) for job in (self._listen, self._ping, self._work)]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _listen(self, link: ClientConnection) -> None:
        async for data in link:
            message = json.loads(data)
            if message["type"] == "welcome":
                self._token = message["token"]
            elif message["type"] == "seats" and not self.confirmed:
                # Only the first time: after a kill, the seat must be theirs without a tap.
                for seat in (each for each in message["free"] if each["name"] == self.name):
                    await self._ask(link, {"type": "sit", "seat": seat["key"]})
            elif message["type"] == "view":
                self._view, self.is_seated = message, True
                self._news.set()
            elif message["type"] == "refused":
                self._refused = message.get("id", 0)

    async def _ping(self, link: ClientConnection) -> None:
        while True:
            await link.send(json.dumps({"type": "ping", "sent": monotonic()}))
            await asyncio.sleep(_PING_SECONDS)

    async def _work(self, link: ClientConnection) -> None:
        while True:
            while not (self._view.get("scene", {}).get("field") or {}).get("is_open"):
                await self._next_view()
            zones, seen = self._view["scene"]["zones"], self._view["moment"]
            prompt = next(zone["pieces"][0]["title"] for zone in zones if zone["name"] == "prompt")
            text = self._words[prompt] + "x" * (self._luck.random() < WRONG_SHARE)
            await asyncio.sleep(self._luck.uniform(*THINKING_SECONDS) / self._speed)
            for end in range(1, len(text) + 1):
                await self._act(link, {"do": "type", "text": text[:end]}, seen)
                await asyncio.sleep(SECONDS_A_LETTER / self._speed)
            self.sent_at.append(monotonic())
            sent = await self._act(link, {"do": "press", "offer": "play"}, seen)
            while self._view["done"] < sent:
                await self._next_view()
            if self._refused != sent:
                self.confirmed.append((prompt, text))

    async def _next_view(self) -> None:
        self._news.clear()
        await self._news.wait()

    async def _act(self, link: ClientConnection, gesture: dict[str, str], seen: str) -> int:
        return await self._ask(link, {"type": "act", "gesture": gesture, "seen": seen})

    async def _ask(self, link: ClientConnection, request: dict[str, Any]) -> int:
        number = next(self._ids)
        await link.send(json.dumps(request | {"id": number}))
        return number
