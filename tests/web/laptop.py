"""The laptop without its window: a lobby on loopback, and a thread that plays the host's."""

import queue
import threading
from concurrent.futures import Future
from dataclasses import replace
from time import monotonic, sleep

from wordshelf.benchmarks.devices.browser import NAME
from wordshelf.engine.match import Match
from wordshelf.engine.replay import restore
from wordshelf.engine.setup import Seat, Setup
from wordshelf.games.catalogue import find_game
from wordshelf.host.connection import Connection
from wordshelf.host.host import Host
from wordshelf.host.household import GameMode
from wordshelf.host.scheduler import Scheduler
from wordshelf.storage.invitation import InvitationFile
from wordshelf.storage.store import Store
from wordshelf.ui.i18n import reader_of
from wordshelf.web.lobby import Lobby
from wordshelf.web.table_room import TableRoom
from wordshelf.words.spelling import Language

PATIENCE = 15
ANNA, BEN = Seat("Anna", device=True, avatar="panda"), Seat("Ben", device=True, avatar="frog")


def setup_of(game, seats=(ANNA, BEN), language=Language.EN, seed=1, **options):
    return Setup(game, language, tuple(seats), seed, options)


def eventually(condition):
    end = monotonic() + PATIENCE
    while not (result := condition()):
        assert monotonic() < end, "it never happened"
        sleep(0.002)
    return result


class Laptop:
    def __init__(self, library, port=0):
        self.store = Store()
        self.store.library = library
        self.scheduler, self.host, self.errors = Scheduler(), None, []
        self.scheduler.pace = 0
        self._calls = queue.SimpleQueue()
        documents = self.store.documents
        file = InvitationFile(documents, self.store.folders.data)
        self.lobby = Lobby(self._calls.put, reader_of, documents.disk, file, self.scheduler)
        self.port = self.lobby.listen("127.0.0.1", port, names=[NAME])
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def do(self, call, *arguments):
        """On the host's thread."""
        answer = Future()

        def run():
            try:
                answer.set_result(call(*arguments))
            except Exception as error:
                answer.set_exception(error)

        self._calls.put(run)
        return answer.result(PATIENCE)

    def deal(self, setup, deal=None, save_id=""):
        game = find_game(setup.game)
        self._open(Match(game, setup, deal or game.deal(setup, self.store.judge())), save_id)

    def resume(self):
        (save,) = self.store.saves.unfinished()
        self._open(restore(find_game(save.record.setup.game), save.record), save.id)

    def decision(self, seat):
        """What a good player would do in that seat."""

        def think():
            mind = replace(self.match.mind(seat, self.store.judge()), level=4)
            decision = self.match.game.think(self.match.view(seat), mind)
            return decision and decision.action

        return self.do(think)

    def word(self, seat):
        mind = self.match.mind(seat, self.store.judge())
        return self.match.game.suggest(self.match.view(seat), mind)[0].spelling

    def ask(self, asked):
        """As the window would."""
        assert self.do(self.window.submit, asked) is None

    @property
    def match(self):
        return self.host.match

    def close(self):
        if self._thread.is_alive():
            self.do(lambda: (self.host and self.host.close(), self.lobby.close()))
            self._calls.put(None)
            self._thread.join()
            self.store.documents.disk.wait()
        if self.errors:
            raise self.errors[0]

    def _open(self, match, save_id):
        def open_table():
            if self.host:
                self.host.close()
            self.host = Host(match, GameMode(self.store, save_id), self.scheduler)
            self.window = Connection(self.host, runs_table=True)
            self.lobby.open_room(TableRoom(self.host))

        self.do(open_table)

    def _run(self):
        start = monotonic()
        while True:
            due = self.scheduler.next_time()
            try:
                call = self._calls.get(timeout=due and max(due - self.scheduler.now(), 0))
            except queue.Empty:
                call = int
            if call is None:
                return
            try:
                self.scheduler.advance(monotonic() - start - self.scheduler.now())
                call()
            except Exception as error:
                self.errors.append(error)
