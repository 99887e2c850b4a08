"""A device without a browser, which keeps every message that it gets."""

import contextlib
import json
import threading
from time import monotonic

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.web.laptop import eventually


def open_socket(port, **more):
    more = {"origin": f"http://127.0.0.1:{port}", "proxy": None, "max_size": None} | more
    return connect(f"ws://127.0.0.1:{port}/socket", **more).__enter__()


class Phone:
    def __init__(self, laptop, **hello):
        self.socket, self.heard, self.last_id = open_socket(laptop.port), [], 0
        self.send({"type": "hello", "code": laptop.lobby.code} | hello)
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        eventually(lambda: self.shown or self.parting)

    def last(self, *types):
        return next((each for each in self.heard[::-1] if each["type"] in types), {})

    @property
    def shown(self):
        return self.last("view", "seats")

    @property
    def parting(self):
        return self.last("goodbye").get("reason")

    @property
    def is_connected(self):
        return self._reader.is_alive() and not self.parting

    @property
    def token(self):
        return self.last("welcome")["token"]

    @property
    def free(self):
        return [seat["name"] for seat in self.shown.get("free", ())]

    @property
    def scene(self):
        return self.shown.get("scene")

    def pieces(self, zone):
        zones = self.scene["zones"] if self.scene else ()
        return [piece for each in zones if each["name"] == zone for piece in each["pieces"]]

    def send(self, message):
        self.socket.send(json.dumps(message))

    def ask(self, kind, **fields):
        """Waits for the confirmation, and gives the reason of a refusal."""
        self.last_id += 1
        self.send({"type": kind, "id": self.last_id, **fields})
        eventually(lambda: self.shown["done"] == self.last_id)
        refusal = self.last("refused")
        return refusal["reason"] if refusal.get("id") == self.last_id else None

    def sit(self, name):
        eventually(lambda: name in self.free)
        key = next(seat["key"] for seat in self.shown["free"] if seat["name"] == name)
        assert self.ask("sit", seat=key) is None
        return self

    def do(self, do, seen=None, stamp=None, **gesture):
        seen = seen or self.shown["moment"]
        return self.ask("act", gesture={"do": do, **gesture}, seen=seen, stamp=stamp)

    def catch_up(self):
        self.do("point", key=None)

    def close(self):
        self.socket.close()
        self._reader.join()

    def _read(self):
        with contextlib.suppress(ConnectionClosed):
            pinged = monotonic()
            for _ in range(1_000_000):
                with contextlib.suppress(TimeoutError):
                    self.heard.append(json.loads(self.socket.recv(timeout=1)))
                if monotonic() - pinged > 1:
                    pinged = monotonic()
                    self.send({"type": "ping", "sent": 0})
