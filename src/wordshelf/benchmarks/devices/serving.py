"""The laptop as a process, without its window. It answers each line of its input."""

import json
import os
import sys
import threading
import traceback
from functools import partial

import msgspec
from PySide6.QtWidgets import QApplication

from wordshelf.engine.setup import Setup
from wordshelf.host import openings
from wordshelf.host.host import Host
from wordshelf.storage.invitation import InvitationFile
from wordshelf.storage.store import Store
from wordshelf.ui.application import prepare_application
from wordshelf.ui.i18n import reader_of
from wordshelf.ui.kit.scheduler import QtScheduler
from wordshelf.web.lobby import Lobby
from wordshelf.web.table_room import TableRoom


class _Laptop:
    def __init__(self, application: QApplication) -> None:
        self.store, self.scheduler = Store(), QtScheduler(application)
        self.scheduler.pace = 0.02
        documents = self.store.documents
        file = InvitationFile(documents, self.store.folders.data)
        self.lobby = Lobby(self.scheduler.post, reader_of, documents.disk, file, self.scheduler)
        self.host: Host | None = None

    def obey(self, order: str, argument: object) -> None:
        print(json.dumps(getattr(self, order)(argument)), flush=True)

    def listen(self, port: int) -> tuple[int, str]:
        return self.lobby.listen("127.0.0.1", port), self.lobby.code

    def deal(self, setup: object) -> str:
        if self.host:
            self.host.close()
        for save in self.store.saves.unfinished():
            self.store.saves.discard(save.id)
        moment = self._open(openings.new_game(self.store, msgspec.convert(setup, Setup)))
        # People take longer to find a word than the disk to write the deal, and the benchmark less.
        self.scheduler.advance(0)
        self.store.documents.disk.wait()
        return moment

    def resume(self, _: None) -> str | None:
        saves = self.store.saves.unfinished()
        opening = openings.saved_game(self.store, saves[0]) if saves else None
        return self._open(opening) if opening else None

    def look(self, _: None) -> dict[str, object]:
        assert self.host
        match = self.host.match
        return {
            "moment": self.host.moment,
            "actors": [seat for seat in match.actors if seat in match.people],
            "is_over": bool(match.outcome),
            "log": [(type(each.action).__name__, each.action.seat) for each in match.log],
        }

    def word(self, seat: int) -> str:
        """One that the seat can play, or none."""
        assert self.host
        match = self.host.match
        found = match.game.suggest(match.view(seat), match.mind(seat, self.store.judge()))
        return found[len(found) // 2].form.lower() if found else ""

    def _open(self, opening: openings.Opening) -> str:
        self.host = opening.host(self.scheduler)
        self.lobby.open_room(TableRoom(self.host))
        return self.host.moment


def _take_orders(laptop: _Laptop) -> None:
    for line in sys.stdin:
        laptop.scheduler.post(partial(laptop.obey, *json.loads(line)))
    os._exit(0)


if __name__ == "__main__":
    # Qt would print an error in a slot and carry on, and the figures would mean nothing.
    sys.excepthook = lambda *error: (traceback.print_exception(*error), os._exit(1))
    application = QApplication([])
    prepare_application(application)
    threading.Thread(target=_take_orders, args=[_Laptop(application)], daemon=True).start()
    application.exec()
