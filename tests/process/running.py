"""Programs that a test starts, talks to and ends."""

import contextlib
import json
import os
import queue
import signal
import subprocess
import sys
import threading
import time

PATIENCE_SECONDS = 60
KILLED = 1 if sys.platform == "win32" else -signal.SIGKILL
"""The exit status after a kill."""


def wait_until(condition, what=lambda: ""):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, f"waited in vain: {what()}"
        time.sleep(0.01)
    return result


class Running:
    """A process in a group of its own, so that what it starts ends with it."""

    def __init__(self, command, environment):
        self.process = subprocess.Popen(
            list(map(str, command)),
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            bufsize=0,
            start_new_session=True,
        )
        self._lines, self._errors = queue.Queue(), bytearray()
        self._error_reader = threading.Thread(target=self._read_errors, daemon=True)
        self._error_reader.start()
        threading.Thread(target=self._read, daemon=True).start()

    @property
    def errors(self):
        if self.process.poll() is not None:
            self._error_reader.join(2)
        return self._errors.decode(errors="replace")

    def line(self):
        """The next line of its output, or None once it has ended."""
        try:
            return self._lines.get(timeout=PATIENCE_SECONDS)
        except queue.Empty:
            raise AssertionError(f"no answer\n{self.errors}") from None

    def message(self):
        line = self.line()
        message = line and json.loads(line)
        assert not message or "error" not in message, f"{message['error']}\n{self.errors}"
        return message

    def order(self, order, /, **arguments):
        self.process.stdin.write(json.dumps([order, arguments]).encode() + b"\n")

    def ask(self, order, /, **arguments):
        self.order(order, **arguments)
        message = self.message()
        assert message, f"it has ended\n{self.errors}"
        return message["answer"]

    def end(self):
        if self.process.poll() is None:
            if sys.platform != "win32":
                os.killpg(self.process.pid, signal.SIGTERM)
                with contextlib.suppress(subprocess.TimeoutExpired):
                    self.process.wait(2)
            self.process.kill()
            self.process.wait()
        self.process.stdin.close()

    def _read_errors(self):
        with self.process.stderr as errors:
            while chunk := errors.read(4096):
                self._errors += chunk

    def _read(self):
        with os.fdopen(os.dup(self.process.stdout.fileno()), encoding="utf-8") as output:
            self.process.stdout.close()
            for line in output:
                self._lines.put(line.strip())
        self._lines.put(None)


class Wordshelf(Running):
    """See `robot.py` for its orders."""

    def see(self, condition):
        def seen():
            now = self.ask("look")
            return condition(now) and now

        return wait_until(seen, lambda: f"{self.ask('look')}\n{self.errors}")

    def see_page(self, name):
        return self.see(lambda now: now["page"] == name)

    def turn(self):
        """Wait for the person's turn or the end of the game."""
        return self.see(lambda now: now.get("can_move") or now.get("over"))

    def move(self):
        self.turn()
        self.ask("move")
        return self.turn()

    def press(self, name):
        assert self.ask("press", name=name), f"no {name!r} in {self.ask('look')}"

    def quit(self):
        self.ask("quit")
        self.has_quit()

    def has_quit(self):
        assert self.process.wait(PATIENCE_SECONDS) == 0, self.errors
        assert "Traceback" not in self.errors
