"""A child at the table, two languages at one laptop, and the moment before the hand-over."""

import pytest
from msgspec import structs

from tests.games.buecherwurm.tables import deal_of
from tests.host.tables import Table, verba
from tests.tables import play_of, setup_for, verba_deal
from wordshelf.games.buecherwurm import actions as bw
from wordshelf.games.nook.actions import DrawBook
from wordshelf.present.client import TableClient
from wordshelf.present.display import Mood
from wordshelf.present.effects import ReadAloud, Sound
from wordshelf.present.gestures import Press, Tap, Type
from wordshelf.ui.i18n import reader_of
from wordshelf.words.spelling import Language


def with_seat(setup, number, **changes):
    seats = list(setup.seats)
    seats[number] = structs.replace(seats[number], **changes)
    return structs.replace(setup, seats=tuple(seats))


def laptop_of(table):
    return TableClient(table.laptop, lambda: None, reader_of(Language.EN), reader_of)


def test_a_child_gets_time_keys_a_voice_and_a_picture(judge):
    setup = with_seat(setup_for("buecherwurm", levels=(0, 0), open_hands=1), 1, child=True)
    table = Table(judge, setup, deal_of(judge, ["B H", "C"]), devices=False)
    laptop = laptop_of(table)
    assert not laptop.display().field.needs_keys
    laptop.handle(Tap(("row", 0)))
    assert ReadAloud("Animals", Language.EN, for_child=True) in laptop.take_effects()
    assert (table.laptop.countdown().whole, laptop.display().field.needs_keys) == (35, True)
    laptop.handle(Press("hint"))
    table.wait(0)
    assert (judge.library.resources / laptop.display().find(("status",)).art).is_file()


@pytest.mark.parametrize(
    ("own", "seconds"), [({}, None), ({"seconds": 10}, 2), ({"seconds": 60}, 52)]
)
def test_a_longer_clock_is_longer_after_a_buzz_too(judge, own, seconds):
    setup = with_seat(setup_for("buecherwurm", levels=(0, 0, 0), quiz=1, seconds=0), 1, options=own)
    table = Table(judge, setup, devices=False)
    for action in (bw.Choose(0, (0,)), bw.Buzz(1)):
        assert table.laptop.submit(action) is None
    countdown = table.laptop.countdown()
    assert (countdown and countdown.whole) == seconds


def test_a_turn_and_its_vote_speak_the_players_language(judge):
    setup = with_seat(setup_for("verba", levels=(0, 0)), 1, reads=Language.DE)
    table = Table(judge, setup, verba_deal("CATXXXXX", "XQXXXXXX"), devices=False)
    laptop = laptop_of(table)
    assert laptop.display().zone("heading").pieces[0].caption == "English words"
    laptop.handle(Type("cat"))
    laptop.handle(Press("play"))
    assert laptop.display().zone("heading").pieces[0].caption == "Englische Wörter"
    laptop.handle(Type("catq"))
    laptop.handle(Press("play"))
    assert laptop.display().dialog.heading == "Gilt „catq“?"


def test_a_move_lands_and_shows_what_was_drawn_before_the_curtain(judge):
    table = verba(judge, "CATXXXXXEFG", "XXXXXXXX", devices=False, open_hands=0)
    laptop = laptop_of(table)
    for gesture in (Press("reveal"), Type("cat"), Press("play")):
        laptop.handle(gesture)
    table.wait(1.5)
    assert (laptop.display().dialog, laptop.composer.hand()[-3:]) == (None, ["E", "F", "G"])
    assert table.laptop.countdown().left == 60
    table.wait(1)
    assert (laptop.display().dialog.id, laptop.display().zone("hand")) == ("curtain", None)


def test_my_book_nook_with_open_hands_needs_no_curtain(judge):
    table = Table(judge, setup_for("nook", levels=(0, 0), open_hands=1), devices=False)
    laptop = laptop_of(table)
    for _ in range(2):
        table.laptop.submit(DrawBook(0))
    table.wait(0)
    assert (laptop.display().dialog, laptop.display().viewer) == (None, 1)
    laptop.handle(Tap(("seat", 0)))
    shown = laptop.display().zone("hand").pieces
    assert [p.face for p in shown] == [book.letter for book in table.match.state.hands[0]]


def test_a_great_word_gets_a_moment_and_the_animals_think_and_sulk(judge):
    table = verba(judge, "PLANETXXXX", "QQQQQQQQ", levels=(0, 1), devices=False)
    laptop = laptop_of(table)
    table.laptop.submit(play_of(table.match, "PLANET"))
    table.wait(0)
    assert Sound.GREAT in laptop.take_effects()
    assert [laptop.display().find(("seat", s)).style for s in (0, 1)] == [
        Mood.CHEERING,
        Mood.THINKING,
    ]
    table.wait(30)
    assert laptop.display().find(("seat", 1)).style == Mood.SULKING
