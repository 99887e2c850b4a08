"""Runs the real `wordshelf` command with a robot in the person's seat.

It takes orders as lines of JSON on standard input, and answers each on standard output.
"""

import ctypes.util
import dataclasses
import json
import locale
import os
import signal
import subprocess
import sys
import threading
import traceback
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractButton, QLabel

from wordshelf.cli.main import main
from wordshelf.engine.setup import Seat, Setup
from wordshelf.present.gestures import Press, Type
from wordshelf.ui import application, storage_watch
from wordshelf.ui.kit import jobs
from wordshelf.ui.window import Window
from wordshelf.words.spelling import Language

SHORT_GAMES = {"verba": {"stock": 10}, "buecherwurm": {"cards": 2}, "nook": {}}
NAME = "<b>Zoë</b> & 李/.."


def tell(**message):
    os.write(1, json.dumps(message).encode() + b"\n")


def kill_self():
    """With the exit status that a kill from outside gives."""
    if sys.platform == "win32":
        import _winapi

        _winapi.TerminateProcess(_winapi.GetCurrentProcess(), 1)
    os.kill(os.getpid(), signal.SIGKILL)


class Robot(QObject):
    _ordered = Signal(str)

    def __init__(self, window):
        super().__init__(window)
        self.window = window
        window.scheduler.pace = 0
        self._ordered.connect(self._obey)
        # On Windows, loading a DLL waits for a thread that is reading the standard input.
        orders = os.fdopen(os.dup(0), "rb", buffering=0)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        threading.Thread(target=self._listen, args=[orders], daemon=True).start()

    @property
    def host(self):
        return self.window.dealer.host if hasattr(self.window.current, "client") else None

    def look(self):
        window, host = self.window, self.host
        banner = window.storage_watch.banner
        labels = [w.text() for w in window.top.findChildren(QLabel) if w.isVisible()]
        seen = {
            "page": type(window.top).__name__,
            "heading": window.top.accessibleName(),
            "text": "\n".join(labels).replace("\u200b", ""),
            "banner": banner.text() if banner.isVisible() else "",
            "window": int(window.winId()),
            "busy": bool(jobs._running),
            "active": window.isActiveWindow(),
        }
        if host:
            table, match = window.current, host.match
            window.scheduler.advance(0)
            seen |= {
                "actions": len(match.log),
                "over": match.outcome is not None,
                "can_move": table.client.table.can_move and not window.panels,
                "entry": table.entry.text(),
            }
        return seen

    def windows(self):
        """The main window comes first."""
        shown = [window for window in QGuiApplication.topLevelWindows() if window.isVisible()]
        return [
            {
                "size": window.frameGeometry().size().toTuple(),
                "screen": window.screen().geometry().x(),
                "has_keyboard": window is QGuiApplication.focusWindow(),
            }
            for window in sorted(shown, key=lambda w: w is not self.window.windowHandle())
        ]

    def facts(self):
        """What a screen reader should be able to learn, from the game and not from its picture."""
        client, match = self.window.current.client, self.host.match
        view, timer, name = (
            client.table.view,
            client.connection.countdown(),
            client.table.presenter.card_name,
        )
        if match.setup.game == "verba":
            hand = [card.face for card in view.hand]
            lying = list(view.word)
        elif match.setup.game == "nook":
            hand = [book.letter for book in view.hand]
            lying = [name(book.letter) for book in view.book_market if book]
        else:
            hand = [card.face for card in view.hand]
            lying = [topic.en for topic in view.board.topics or view.board.book.topics]
        return {
            "hand": [name(face) for face in hand],
            "table": lying,
            "has_clock": timer is not None,
            "seconds_left": timer and timer.left,
            "events": [told for told in map(client.composer.tell, match.events()) if told],
        }

    def deal(self, game, seed=1, games=1, options=None):
        store = self.window.store
        seat = store.profiles.enrol(Seat(NAME), game, with_language=False)
        seats = (seat, Seat(level=1, matched=True))
        options = SHORT_GAMES[game] | (options or {})
        self.window.dealer.deal(Setup(game, Language.EN, seats, seed, options, games=games))

    def move(self):
        """Move as a computer would in the person's seat, or let the time pass."""
        client, match = self.window.current.client, self.host.match
        seat = client.table.viewer
        mind = dataclasses.replace(match.mind(seat, client.connection.judge), level=2)
        if decision := match.game.think(match.view(seat), mind):
            assert client.connection.submit(decision.action) is None
            self.pass_time(0)
        else:
            self.pass_time(1)

    def listen_at(self, port):
        self.window.listen_at = ("127.0.0.1", port)

    def next_word(self):
        """The seat whose turn it is, and a word that it could play."""
        match = self.host.match
        seat = match.actors[0]
        words = match.game.suggest(match.view(seat), match.mind(seat, self.window.store.judge()))
        return seat, words[0].spelling if words else ""

    def pass_time(self, seconds):
        self.window.scheduler.advance(seconds)

    def press(self, name):
        """False if there is no such button."""
        found = self.window.top.findChildren(QAbstractButton, name)
        shown = [button for button in found if button.isVisible()]
        if shown:
            shown[0].click()
        return bool(shown)

    def spot(self, name):
        """Where a button is on the screen."""
        button = self.window.top.findChild(QAbstractButton, name)
        return button.mapToGlobal(button.rect().center()).toTuple()

    def press_focused(self):
        self.window.focusWidget().click()

    def enter(self, text):
        self.window.current.act(Type(text))
        self.window.current.act(Press("play"))

    def change_settings(self, **changes):
        self.window.change_settings(**changes)

    def speak(self, texts):
        for text, language in texts:
            self.window.audio.speak(text, Language(language))

    def sound(self, name):
        from wordshelf.present.effects import Sound

        self.window.audio.play(Sound(name))

    def has_speakers(self):
        return self.window.audio.has_speakers

    def locale(self):
        return locale.setlocale(locale.LC_TIME)

    def restore(self, backup):
        from wordshelf.ui.backup.steps import offer_restore

        offer_restore(self.window, Path(backup))

    def run(self, command):
        """Inside this process's own mounts."""
        return subprocess.run(command, check=False).returncode

    def quit(self):
        QTimer.singleShot(0, self.window.close)

    def die_at_file_step(self, number, after=""):
        """A kill just before the n-th change to a file, from one with `after` in its path."""
        home, left, counting = str(self.window.store.folders.data.parent), number, False

        def watch(event, arguments):
            nonlocal left, counting
            writes = event == "open" and arguments[2] & os.O_WRONLY
            if (writes or event in ("os.rename", "os.remove")) and home in str(arguments[0]):
                counting = counting or after in Path(arguments[0]).as_posix()
                left -= counting
                if not left:
                    kill_self()

        sys.addaudithook(watch)

    def play_for_ever(self, games, seed):
        """Continue what is unfinished, then deal anew, and tell of every action once it is made."""
        from wordshelf.host.household import GameMode

        def save(mode, save=GameMode.save):
            save(mode)
            match = mode.table.match
            tell(game=mode.save_id, actions=len(match.log), over=match.outcome is not None)

        def begin(mode, table, begin=GameMode.begin):
            begin(mode, table)
            tell(game=mode.save_id, opened_with=len(table.match.log))

        def step():
            nonlocal seed
            page = type(self.window.top).__name__
            if page == "Home":
                if not self.press("continue"):
                    seed += 1
                    self.deal(games[seed % len(games)], seed)
            elif page == "Waiting":
                return
            elif page == "Notice" or self.host is None:
                tell(error=self.look())
            elif self.host._notice:
                return  # Nobody answers a move before the screens have been told of it.
            elif self.host.match.outcome:
                self.window.go_home()
            elif self.window.current.client.table.can_move:
                self.move()
            else:
                self.pass_time(1)

        GameMode.begin, GameMode.save = begin, save
        timer = QTimer(self, interval=2)
        timer.timeout.connect(step)
        timer.start()

    def _listen(self, orders):
        for line in orders:
            self._ordered.emit(line.decode())
        os._exit(2)  # The test has gone.

    def _obey(self, line):
        name, arguments = json.loads(line)
        try:
            tell(answer=getattr(self, name)(**arguments))
        except Exception:
            tell(error=traceback.format_exc())


def window_with_robot(store):
    window = Window(store)
    Robot(window)
    return window


if __name__ == "__main__":
    if hidden := os.environ.get("ROBOT_HIDES_LIBRARY"):
        find = ctypes.util.find_library
        ctypes.util.find_library = lambda name: None if hidden in name else find(name)
    storage_watch._LOOK_EVERY_MS = 100
    application.Window = window_with_robot
    sys.exit(main(sys.argv[1:]))
