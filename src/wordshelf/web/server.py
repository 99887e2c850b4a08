"""The network's thread. It serves the page, answers pings, and passes all else to the host's."""

import asyncio
import contextlib
import logging
import re
import socket
import threading
from collections import deque
from collections.abc import Callable, Collection, Iterable
from functools import partial
from http import HTTPStatus
from time import monotonic
from typing import Protocol

import msgspec
from websockets.asyncio.server import ServerConnection, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from wordshelf.web import limits, messages
from wordshelf.web.files import Files
from wordshelf.web.messages import Goodbye, Hello, Message, Parting, Ping, Pong, Refused

Post = Callable[[Callable[[], object]], object]
"""Has a function called on the host's thread. Any thread may use it."""

_HOST = re.compile(r"(?P<name>(?P<number>\d+\.\d+\.\d+\.\d+|\[[0-9a-f:]+\])|[\w.-]+)(:\d+)?", re.A)
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    # Safari 14 does not count a socket as 'self'.
    "connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_MOST_UNSENT = 64
_QUIET = logging.Logger("wordshelf.web", logging.CRITICAL)
"""A phone that hangs up in the middle of a request is no news."""


class Link:
    """One socket. The host's thread reads its address, and uses it through the `Server`."""

    def __init__(self, connection: ServerConnection) -> None:
        self.address: str = (connection.remote_address or ("",))[0]
        self.loop, self._connection = connection.loop, connection
        self._notes: deque[bytes] = deque(maxlen=_MOST_UNSENT)
        self._view: bytes | None = None
        self._is_ending = False
        self._has_mail = asyncio.Event()

    def put(self, message: Message, data: bytes) -> None:
        """Only the newest view is kept, so a device that never reads costs no memory."""
        if isinstance(message, messages.View | messages.Seats):
            self._view = data
        else:
            self._notes.append(data)
        self._is_ending |= isinstance(message, Goodbye)
        self._has_mail.set()

    async def write(self) -> None:
        with contextlib.suppress(ConnectionClosed):
            while self._notes or not self._is_ending:
                if self._notes:
                    await self._connection.send(self._notes.popleft(), text=True)
                elif view := self._view:
                    self._view = None
                    await self._connection.send(view, text=True)
                else:
                    self._has_mail.clear()
                    await self._has_mail.wait()
            await self._connection.close()


class Listener(Protocol):
    """Called on the host's thread."""

    def visited(self) -> None: ...

    def greeted(self, link: Link, hello: Hello) -> None: ...

    def asked(self, link: Link, request: messages.Request) -> None: ...

    def lost(self, link: Link) -> None: ...


class Server:
    def __init__(
        self,
        at: tuple[str, int],
        post: Post,
        listener: Listener,
        files: Files,
        names: Collection[str],
    ) -> None:
        """Raises OSError. `names` are those that `Host` may have, besides a number."""
        family = socket.AF_INET6 if ":" in at[0] else socket.AF_INET
        self._socket = socket.create_server(at, family=family)
        # Or a view would wait 40 ms behind the note before it. Accepted sockets inherit this.
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.port: int = self._socket.getsockname()[1]
        self._post, self._listener, self._files, self._names = post, listener, files, names
        self._transports: set[asyncio.Transport] = set()
        self._loop, self._stop = asyncio.new_event_loop(), asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="devices", daemon=True)
        self._thread.start()

    def send(self, mail: Iterable[tuple[Link, Message]]) -> None:
        encoded = [(link, message, messages.encode(message)) for link, message in mail]
        if encoded:
            self._loop.call_soon_threadsafe(_deliver, encoded)

    def is_source_of(self, link: Link) -> bool:
        return link.loop is self._loop

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        transports = self._transports

        class Counted(ServerConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                transports.add(self.transport)
                if len(transports) > limits.MOST_CONNECTIONS:
                    self.transport.abort()

            def connection_lost(self, exc: Exception | None) -> None:
                transports.discard(self.transport)
                super().connection_lost(exc)

        async with serve(
            self._talk,
            sock=self._socket,
            create_connection=Counted,
            process_request=self._answer,
            server_header=None,
            compression=None,
            max_size=limits.LARGEST_MESSAGE,
            open_timeout=limits.SILENT_SECONDS,
            close_timeout=1,
            ping_interval=None,
            logger=_QUIET,
        ) as server:
            await self._stop.wait()
            server.server.close()
            for transport in list(transports):
                transport.abort()

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets it become a socket."""
        host, address = ", ".join(request.headers.get_all("Host")), request.path.partition("?")[0]
        # Any other name could be a stranger's, pointed at this laptop.
        known = _HOST.fullmatch(host.lower())
        if not (known and (known["number"] or known["name"] in self._names)):
            return _response(HTTPStatus.FORBIDDEN)
        if address == "/socket":
            is_ours = request.headers.get_all("Origin") == [f"http://{host}"]
            return None if is_ours else _response(HTTPStatus.FORBIDDEN)
        if not (file := self._files.find(address)):
            return _response(HTTPStatus.NOT_FOUND)
        if address == "/":
            self._post(self._listener.visited)
        headers = {"ETag": file.tag, "Content-Security-Policy": _POLICY.format(host=host)}
        if file.tag in request.headers.get_all("If-None-Match"):
            return _response(HTTPStatus.NOT_MODIFIED, b"", headers)
        headers |= {"Content-Type": file.content_type, "Vary": "Accept-Encoding"}
        if "gzip" in "".join(request.headers.get_all("Accept-Encoding")):
            return _response(HTTPStatus.OK, file.zipped, headers | {"Content-Encoding": "gzip"})
        return _response(HTTPStatus.OK, file.plain, headers)

    async def _talk(self, connection: ServerConnection) -> None:
        link = Link(connection)
        writing = asyncio.create_task(link.write())
        try:
            with contextlib.suppress(ConnectionClosed, TimeoutError):
                goodbye = Goodbye(await self._read(connection, link))
                link.put(goodbye, messages.encode(goodbye))
                await asyncio.wait_for(writing, 1)
        finally:
            writing.cancel()
            connection.transport.abort()
            self._post(partial(self._listener.lost, link))

    async def _read(self, connection: ServerConnection, link: Link) -> Parting:
        allowance = limits.Allowance(limits.MESSAGES_AT_ONCE, limits.MESSAGES_A_SECOND)
        has_greeted = False
        while allowance.spend():
            async with asyncio.timeout(limits.SILENT_SECONDS):
                message = _decoded(await connection.recv(decode=False))
            if not has_greeted:
                if not isinstance(message, Hello):
                    return Parting.MALFORMED
                has_greeted = True
                self._post(partial(self._listener.greeted, link, message))
            elif isinstance(message, messages.Request):
                self._post(partial(self._listener.asked, link, message))
            else:
                answer: Message = Refused(Parting.MALFORMED)
                if isinstance(message, Ping):
                    answer = Pong(message.sent, monotonic())
                link.put(answer, messages.encode(answer))
        return Parting.TOO_FAST


def _deliver(mail: list[tuple[Link, Message, bytes]]) -> None:
    for link, message, data in mail:
        link.put(message, data)


def _decoded(data: bytes) -> Message | None:
    try:
        message: Message = messages.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
    return message


def _response(
    status: HTTPStatus, body: bytes = b"", more: dict[str, str] | None = None
) -> Response:
    headers = {
        "Connection": "close",
        "Content-Length": str(len(body)),
        "Cache-Control": "no-cache",
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }
    return Response(status, status.phrase, Headers(headers | (more or {})), body)
