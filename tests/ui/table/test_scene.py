"""Only parts of the table are painted again, and pictures are kept. Neither may ever show."""

import random

from PySide6.QtCore import QRectF

from wordshelf.ui.kit.controls import Button, Kind
from wordshelf.ui.kit.faces import LetterCard
from wordshelf.ui.table.sprites import Sprite, SpriteModel
from wordshelf.ui.table.view import TableView


def some_cards(chance):
    def card(key):
        width = chance.choice([60, 90])
        rect = QRectF(chance.randrange(1100), chance.randrange(560), width, width * 1.4)
        face = LetterCard(chance.choice("ABC"), marked=chance.random() < 0.5)
        return Sprite(key, face, rect, angle=chance.choice([0, 4]), z=key, exit=QRectF(9, 9, 9, 9))

    return [card(key) for key in chance.sample(range(40), 30)]


def shown(qtbot, sprites):
    model = SpriteModel()
    model.show(sprites)
    view = TableView(model)
    qtbot.addWidget(view)
    view.resize(640, 360)
    with qtbot.waitExposed(view):
        view.show()
    return model, view


def on_the_screen(qtbot, view):
    """Unlike `grab`, this paints nothing anew."""
    qtbot.waitUntil(lambda: not view.table_scene.is_moving)
    qtbot.wait(1)
    return view.screen().grabWindow(view.winId()).toImage()


def test_cards_that_were_sent_on_in_mid_flight_end_as_if_laid_there(qtbot):
    chance = random.Random(1)
    model, view = shown(qtbot, some_cards(chance))
    at_first = on_the_screen(qtbot, view)
    for _ in range(4):
        model.show(cards := some_cards(chance))
        qtbot.wait(40)
    at_last = on_the_screen(qtbot, view)
    view.hide()
    assert at_first != at_last == on_the_screen(qtbot, shown(qtbot, cards)[1])


def test_a_button_shows_each_change(qtbot):
    button = Button("play", "Play", print)
    qtbot.addWidget(button)
    button.resize(200, 50)
    changes = (
        lambda: None,
        lambda: button.set_label("Pass"),
        lambda: button.set_label("Pass", Kind.MAIN),
        lambda: button.setDown(True),
        lambda: button.setEnabled(False),
    )
    pictures = []
    for change in changes:
        change()
        picture = button.grab().toImage()
        assert picture not in pictures
        pictures.append(picture)
