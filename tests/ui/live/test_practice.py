from PySide6.QtTest import QTest

from tests.ui.classroom.teacher import choose
from tests.ui.player import LEFT, PLAIN
from wordshelf.storage.progress import KeptWord
from wordshelf.words.spelling import Language


def asked(player):
    lesson = player.table.lesson
    return lesson.opening.entries[lesson.run.turn(0).question.entry].en[0]


def begin(player, words):
    player.click("practise")
    choose(player, "list_id", words)
    choose(player, "language", Language.EN)
    assert player.faults() == []
    player.click("start")


def test_a_missed_word_comes_first_the_next_time_as_cards_to_click(launch):
    player = launch()
    begin(player, "starter-animals")
    missed = asked(player)
    player.enter("xylophone")
    player.pass_time(60)
    assert missed in player.table.view.accessibleName()
    player = launch()
    begin(player, "starter-animals")
    assert asked(player) == missed
    for letter in missed.upper().replace(" ", ""):
        view = player.table.view
        card = next(c for c in view.placed if c.piece.face == letter and not c.piece.marked)
        spot = view._origin() + card.rect.center() * view._scale()
        QTest.mouseClick(view, LEFT, PLAIN, spot.toPoint())
    player.press("Return")
    assert "Right!" in player.table.view.accessibleName()
    assert player.faults() == []


def test_kept_words_are_practised_to_the_end(player):
    for spelling in ("Hunde", "Katze", "Xqzzy"):
        player.store.progress.keep_word("", KeptWord(Language.DE, spelling))
    begin(player, "kept-words")
    for _ in range(2):
        player.enter(asked(player))
        player.press("Return")
    assert "2 of 2 words" in player.texts()
    player.click("more")
    assert "0 of 2 words" in player.texts()
