"""Only parts of the table are painted again, and pictures are kept. Neither may ever show."""

import random

from PySide6.QtCore import QRectF
from PySide6.QtTest import QAbstractItemModelTester

from wordshelf.present.display import Display, Piece, PieceKind, Zone, ZoneRole
from wordshelf.ui.kit.controls import Button, Emphasis
from wordshelf.ui.kit.faces import LetterCard
from wordshelf.ui.table.layout import Layout, Sprite
from wordshelf.ui.table.model import PieceRole, TableModel
from wordshelf.ui.table.view import TableView


class Scattered(Layout):
    def __init__(self):
        super().__init__(Display((), (), None, None, None, True, False))
        self.laid_out = []

    def lay_out(self, zone):
        self.laid_out.append(zone.name)
        for piece in zone.pieces:
            chance = random.Random(piece.place)
            width = chance.choice([60, 90])
            rect = QRectF(chance.randrange(1100), chance.randrange(560), width, width * 1.4)
            face, angle = LetterCard(piece.face, marked=piece.marked), chance.choice([0, 4])
            yield Sprite(piece.key, face, rect, angle, piece.key[0], exit=QRectF(9, 9, 9, 9))


def card(number, face="A", **more):
    return Piece((number,), PieceKind.LETTER, face, f"card {number}", **more)


def some_cards(chance):
    cards = [
        card(n, chance.choice("ABC"), place=chance.randrange(999), marked=chance.random() < 0.5)
        for n in chance.sample(range(40), 30)
    ]
    return [
        Zone("hand", ZoneRole.HAND, tuple(cards[:15])),
        Zone("row", ZoneRole.TABLE, tuple(cards[15:])),
    ]


def shown(qtbot, zones, layout=None):
    model = TableModel(None)
    model.show(zones)
    view = TableView(model, layout or Scattered(), None)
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


def test_the_models_keep_qts_rules_through_any_change(qtbot):
    chance, model = random.Random(2), TableModel(None)
    model.show(some_cards(chance))
    hand = next(iter(model.zones.values()))
    tester = QAbstractItemModelTester(hand, QAbstractItemModelTester.FailureReportingMode.Warning)
    for _ in range(20):
        model.show(zones := some_cards(chance))
        rows = [hand.index(row, 0).data(PieceRole.PIECE) for row in range(hand.rowCount())]
        assert tuple(rows) == zones[0].pieces
    assert tester.model() is hand


def test_a_change_signals_its_own_rows_and_lays_out_its_own_zone(qtbot):
    row, layout, signals = Zone("row", ZoneRole.TABLE, (card(9),)), Scattered(), []
    model, view = shown(
        qtbot, [Zone("hand", ZoneRole.HAND, (card(1), card(2), card(3))), row], layout
    )
    hand = next(iter(model.zones.values()))
    hand.rowsRemoved.connect(lambda _, first, last: signals.append(("removed", first)))
    hand.rowsInserted.connect(lambda _, first, last: signals.append(("inserted", first)))
    hand.dataChanged.connect(lambda index: signals.append(("changed", index.row())))
    layout.laid_out.clear()
    model.show([Zone("hand", ZoneRole.HAND, (card(1), card(3, marked=True), card(4))), row])
    assert signals == [("removed", 1), ("changed", 1), ("inserted", 2)]
    view.table_scene.catch_up()
    assert layout.laid_out == ["hand"]
    assert hand.index(1, 0).data(PieceRole.MARKED) is True


def test_a_button_shows_each_change(qtbot):
    button = Button("play", "Play", print)
    qtbot.addWidget(button)
    button.resize(200, 50)
    changes = (
        lambda: None,
        lambda: button.set_label("Pass"),
        lambda: button.set_label("Pass", Emphasis.MAIN),
        lambda: button.setDown(True),
        lambda: button.setEnabled(False),
    )
    pictures = []
    for change in changes:
        change()
        picture = button.grab().toImage()
        assert picture not in pictures
        pictures.append(picture)
