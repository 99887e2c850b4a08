"""Tables on simulated time, with a device for each person."""

from msgspec import structs

from tests.games.buecherwurm.tables import deal_of
from tests.tables import setup_for, verba_deal
from wordshelf.engine.match import Match
from wordshelf.games.catalogue import find_game
from wordshelf.host.connection import Connection
from wordshelf.host.host import Host
from wordshelf.host.modes import TableMode
from wordshelf.host.scheduler import Scheduler


class Counted(TableMode):
    saves = 0

    def __init__(self, judge):
        super().__init__(judge)
        self.remembered = []

    def save(self):
        self.saves += 1

    def remember(self, ruling):
        self.remembered.append(ruling.spelling)


class Table:
    def __init__(self, judge, setup, deal=None, *, devices=True):
        seats = (structs.replace(s, device=devices and not s.level) for s in setup.seats)
        setup, game = structs.replace(setup, seats=tuple(seats)), find_game(setup.game)
        self.match = Match(game, setup, deal or game.deal(setup, judge))
        self.scheduler, self.mode = Scheduler(), Counted(judge)
        self.host = Host(self.match, self.mode, self.scheduler)
        self.laptop = Connection(self.host, runs_table=True)
        self.devices = [Connection(self.host, device_seats=[s]) for s in self.match.people]
        self.wait(0)

    def wait(self, seconds):
        self.scheduler.advance(seconds)

    @property
    def words(self):
        return [play.spelling.lower() for play in self.match.plays()]


def verba(judge, *stocks, levels=None, devices=True, **options):
    setup = setup_for("verba", "en", levels or (0,) * len(stocks), **options)
    return Table(judge, setup, verba_deal(*stocks), devices=devices)


def buecherwurm(judge, *hands, devices=True, **options):
    setup = setup_for("buecherwurm", "en", (0,) * len(hands), **options)
    return Table(judge, setup, deal_of(judge, hands), devices=devices)
