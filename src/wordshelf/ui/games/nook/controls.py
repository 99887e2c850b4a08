"""The buttons and keys of the table."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QKeyEvent

from wordshelf.games.nook.actions import DrawBook, DrawDecoration
from wordshelf.games.nook.state import MARKET_SIZE, Phase
from wordshelf.games.nook.view import View
from wordshelf.ui.games.nook import places
from wordshelf.ui.games.nook.aid import PlayerAid
from wordshelf.ui.games.nook.faces import signed
from wordshelf.ui.games.nook.keepsake import save_picture
from wordshelf.ui.i18n import tr
from wordshelf.ui.kit.controls import Button, Kind
from wordshelf.ui.table.guide import Guide

if TYPE_CHECKING:
    from wordshelf.ui.games.nook.table import NookTable


class Controls(QObject):
    def __init__(self, table: "NookTable") -> None:
        super().__init__(table)
        self._table = table
        actions: dict[str, Callable[[], None]] = {
            "play": table.confirm,
            "clear": table.clear,
            "arrange": table.arrange_best,
            "sort": table.sort_hand,
            "shuffle": table.shuffle_hand,
            "aid": self._show_aid,
            "save-picture": lambda: save_picture(table.shell, table.match, table.shown_seat),
        }
        self._buttons = {name: Button(name, "", action) for name, action in actions.items()}
        # The entry would take Alt with a digit for text.
        for widget in (table, table.entry):
            widget.installEventFilter(self)

    def lay_out(self) -> None:
        table, view, occasion = self._table, self._table.view, self._table.session.occasion
        live, over = occasion.is_live, view.phase is Phase.OVER
        playing, mine = live and view.in_play, table.can_move
        discarding = bool(view.to_discard)
        prompt = tr("nook", "Letters to discard") if discarding else tr("nook", "Type a word")
        open_ = table.can_draft or discarding
        words, guided = view.nooks[table.shown_seat].words, isinstance(occasion, Guide)
        table.letters_box = places.letters_box(len(words), guided=guided)
        table.place_entry(places.ENTRY if playing else None, prompt if open_ else "", open_=open_)
        table.place_hint(places.HINT if playing else None)
        label, ready = self._main(view)
        self._place("play", label, places.MAIN, live, mine or over, gold=ready)
        self._place("clear", tr("nook", "Put back"), places.CLEAR, playing, table.has_begun)
        self._place("save-picture", tr("nook", "Save as a picture"), places.CLEAR, live and over)
        self._place("sort", tr("nook", "Sort"), places.SORT, playing, bool(view.hand))
        self._place("shuffle", tr("nook", "Shuffle"), places.SHUFFLE, playing, bool(view.hand))
        self._place("aid", tr("nook", "Player Aid"), places.AID, live)
        gain, label = table.arranging_gain, tr("nook", "Arrange for me")
        label = f"{label} {signed(gain)}" if gain else label
        self._place("arrange", label, places.ARRANGE, table.offers_arranging, gold=gain > 0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        pressed = event.type() == QEvent.Type.KeyPress
        return pressed and isinstance(event, QKeyEvent) and self._key(event)

    def _main(self, view: View) -> tuple[str, bool]:
        """The label of the main button, and whether it is the thing to do next."""
        desk = self._table.desk
        if view.phase is Phase.OVER:
            return tr("nook", "Count again"), False
        if view.phase is Phase.ARRANGE:
            return tr("nook", "My nook is ready"), not self._table.arranging_gain
        if view.to_discard:
            return tr("nook", "Discard"), bool(desk.discards)
        if view.can_pass and not desk.draft.form:
            return tr("nook", "Pass"), False
        return tr("nook", "Shelve the word"), view.can_shelve and not desk.draft.refusal

    def _place(
        self,
        name: str,
        text: str,
        rect: QRectF,
        shown: bool,
        enabled: bool = True,
        *,
        gold: bool = False,
    ) -> None:
        button = self._buttons[name]
        if button.hasFocus() and not (shown and enabled):
            self._table.take_focus()
        button.set_label(text, Kind.MAIN if gold else Kind.PLAIN)
        button.setEnabled(enabled)
        self._table.place(button, rect if shown else None)

    def _show_aid(self) -> None:
        table = self._table
        table.shell.open_panel(PlayerAid(table.shell, table.view, table.shown_seat))

    def _key(self, event: QKeyEvent) -> bool:
        table, key = self._table, event.key()
        keys: dict[int, Callable[[], None]] = {
            Qt.Key.Key_F5: table.sort_hand,
            Qt.Key.Key_F6: table.shuffle_hand,
            Qt.Key.Key_F7: table.arrange_best,
            Qt.Key.Key_F8: lambda: table.inspect((table.shown_seat + 1) % len(table.view.nooks)),
            Qt.Key.Key_F9: self._show_aid,
        }
        if key in keys:
            keys[key]()
            return True
        modifier, number = Qt.KeyboardModifier, key - Qt.Key.Key_0
        held = event.modifiers() & (modifier.ControlModifier | modifier.AltModifier)
        if held not in (modifier.ControlModifier, modifier.AltModifier):
            return False
        if number not in range(MARKET_SIZE + 1) or table.viewer is None:
            return False
        books = held == modifier.ControlModifier
        market = table.view.book_market if books else table.view.decoration_market
        card = market[number - 1] if number else None
        if (card or not number) and not event.isAutoRepeat():
            table.draw((DrawBook if books else DrawDecoration)(table.viewer, card and card.id))
        return True
