"""Whole games on the page, by touch alone. The engine says what a good player would do."""

import pytest

from tests.games.fourth.screens import register
from tests.web.browsers import TABLET, webkit
from tests.web.laptop import ANNA, BEN, eventually, setup_of
from wordshelf.engine.setup import Seat
from wordshelf.games.buecherwurm import actions as buecherwurm
from wordshelf.games.nook import actions as nook
from wordshelf.games.verba import actions as verba
from wordshelf.words.spelling import Language

fourth_game = pytest.fixture(name="fourth_game")(register)
MOUSE = Seat(level=1)


def make(action, page):
    match action:
        case buecherwurm.Choose(_, (row,)):
            page.piece("row", row)
        case buecherwurm.Buzz():
            page.tap(".buzzer")
        case buecherwurm.Change() | buecherwurm.GiveUp() | buecherwurm.Swap():
            page.press("change")
        case verba.Pass():
            page.press("pass")
        case nook.DrawBook(_, book):
            page.piece(*(("book deck",) if book is None else ("book", book)))
        case nook.DrawDecoration(_, None):
            page.piece("decoration deck")
        case nook.DrawDecoration(_, decoration):
            page.piece("decoration", decoration)
            page.piece("decoration", decoration)
        case nook.Discard(_, books):
            for book in books:
                page.piece("book", book)
            page.press("play")
        case nook.Shelve(_, word, books):
            shelve(page, word, books)
        case nook.Arrange():
            page.press("arrange")
        case nook.Confirm() | nook.Pass():
            page.press("play")
        case _:
            page.spell(action.text if isinstance(action, buecherwurm.Answer) else action.word)
            page.press("play")


def shelve(page, word, books):
    for book in books:
        shown = page.piece("book", book)
    if shown["scene"]["field"]["text"] != word.lower():  # A wild has to be told its letter.
        page.press("clear")
        page.spell(word)
    page.press("play")


def play_to_the_end(laptop, pages):
    """`pages` has a page for each seat that is played on one."""

    def next_move():
        due = (seat for seat in laptop.match.actors if seat in pages)
        return laptop.match.outcome or next(filter(None, map(laptop.decision, due)), None)

    for _ in range(120):
        action, length = eventually(next_move), len(laptop.match.log)
        if laptop.match.outcome:
            return
        page = pages[action.seat]
        eventually(lambda page=page: page.shown()["moment"] == laptop.host.moment)
        make(action, page)
        eventually(lambda n=length: len(laptop.match.log) > n)
    pytest.fail("no end")


def heading_of_the_result(page):
    return eventually(lambda: page.texts("[data-dialog=result] h2"))[0]


def test_verba_on_two_phones_in_two_languages(laptop, device):
    laptop.deal(setup_of("verba", stock=12, open_hands=0))
    anna, ben = device().visit(laptop), device(locale="de-DE").visit(laptop)
    assert eventually(lambda: ben.texts("h1") == ["Wer bist du?"])
    ben.sit(2), anna.sit(1)
    faces = anna.evaluate(
        "[...document.querySelectorAll('[data-zone=hand] [data-card]')].map((c) => c.dataset.card)"
    )
    assert faces == [card.face for card in laptop.match.view(0).hand]
    play_to_the_end(laptop, {0: anna, 1: ben})
    assert "win" in heading_of_the_result(anna) and "gewinn" in heading_of_the_result(ben)
    assert {play.seat for play in laptop.match.plays()} == {0, 1}


def test_my_book_nook_on_a_phone_with_motion(laptop, device):
    laptop.deal(setup_of("nook", [ANNA, MOUSE]))
    anna = device(reduced_motion="no-preference").visit(laptop)
    anna.sit()
    play_to_the_end(laptop, {0: anna})
    anna.press("result")
    assert heading_of_the_result(anna) == "Anna wins!"


def test_a_quiz_of_buecherwurm_on_a_phone_and_a_tablet(laptop, device):
    laptop.scheduler.pace = 0.01
    laptop.deal(
        setup_of("buecherwurm", [ANNA, BEN, MOUSE], Language.DE, quiz=1, cards=2, seconds=0)
    )
    pages = {0: device().visit(laptop), 1: device(TABLET).visit(laptop)}
    pages[1].sit(2), pages[0].sit(1)
    laptop.scheduler.pace = 0.3
    play_to_the_end(laptop, pages)
    assert "win" in heading_of_the_result(pages[1])
    buzzes = [each.action for each in laptop.match.log if isinstance(each.action, buecherwurm.Buzz)]
    assert {buzz.seat for buzz in buzzes} & set(pages)


def test_a_game_that_the_page_has_never_heard_of(fourth_game, laptop, device):
    laptop.deal(setup_of("chain", [ANNA, MOUSE]))
    anna = device().visit(laptop)
    anna.sit()
    assert anna.texts("[data-zone=hand] [data-card]") == list(laptop.match.view(0).hand)
    play_to_the_end(laptop, {0: anna})
    assert heading_of_the_result(anna) == "Anna wins!"


def test_buecherwurm_in_webkit(laptop, monkeypatch):
    laptop.deal(setup_of("buecherwurm", [ANNA, MOUSE], cards=3, seconds=0))
    with webkit(monkeypatch) as anna:
        anna.visit(laptop).sit()
        play_to_the_end(laptop, {0: anna})
        assert heading_of_the_result(anna) == "Anna wins!"
