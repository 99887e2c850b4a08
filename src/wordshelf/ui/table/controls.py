"""The real widgets that lie on the table: the field for the word, and a button for each offer."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from wordshelf.present.commands import Offer
from wordshelf.present.display import WordField
from wordshelf.present.language import tr
from wordshelf.storage.store import Store
from wordshelf.ui.kit.controls import Button, Emphasis
from wordshelf.ui.kit.keys import written
from wordshelf.ui.kit.look import BOLD, widget_font
from wordshelf.ui.kit.painting import text_width
from wordshelf.ui.table.entry import LetterPad, WordEntry
from wordshelf.ui.table.layout import BAR, Layout
from wordshelf.ui.table.view import TableView


class TableControls:
    def __init__(self, page: QWidget, view: TableView, layout: Layout, store: Store) -> None:
        self._page, self._view, self._layout, self._store = page, view, layout, store
        self.entry = WordEntry(page)
        self._letters = LetterPad(self.entry, page)
        self._letters_button = Button("letters", "ABC", self._toggle_letters)
        self._buttons: dict[str, Button] = {}
        self._offers: dict[str, Offer] = {}
        self._places: dict[QWidget, QRectF | None] = {}
        self._field: WordField | None = None
        self._revision, self._child_has_keys = 0, True
        self.bar_left = BAR.right()

    def retranslate(self) -> None:
        self.entry.setFont(widget_font(22, BOLD))
        self.entry.setAccessibleName(tr("table", "Your word"))
        self._letters_button.setAccessibleName(tr("table", "Letters on the screen"))
        self._letters.retranslate()
        self._offers = {}

    def fit(self) -> None:
        for widget, rect in self._places.items():
            if rect:
                widget.setGeometry(self._view.to_widget(rect))

    def button(self, offer_id: str) -> Button | None:
        return self._buttons.get(offer_id) if offer_id in self._offers else None

    def show_field(self, field: WordField | None) -> None:
        self._field, rect = field, self._layout.place("field") if field else None
        if field:
            self.entry.setPlaceholderText(field.prompt)
            if self.entry.isReadOnly() == field.is_open:
                self.entry.setReadOnly(not field.is_open)
                # For the colour of the text. With `style()`, PySide would first wrap QStyle.
                self.entry.setStyleSheet(self.entry.styleSheet())
            if field.revision != self._revision:
                self._revision = field.revision
                self.entry.setText(field.text)
                if field.is_selected:
                    self.entry.selectAll()
        self._place(self.entry, rect and rect.adjusted(62, 0, 0, 0))
        self._place(
            self._letters_button, rect and QRectF(rect.left(), rect.top(), 58, rect.height())
        )
        wanted = field and field.is_open and self._shows_letters
        self._place(self._letters, self._layout.place("letters") if wanted else None)

    def show_offers(self, offers: Sequence[Offer]) -> None:
        before, self._offers = self._offers, {offer.id: offer for offer in offers if offer.label}
        for offer_id in self._offers:
            if offer_id not in self._buttons:
                self._buttons[offer_id] = Button(offer_id, "", partial(self._press, offer_id))
                self._buttons[offer_id].setParent(self._page)
        self.bar_left = BAR.right()
        for offer in reversed(self._offers.values()):
            button, rect = self._buttons[offer.id], self._layout.place(offer.id)
            kind = Emphasis.MAIN if offer.is_main else Emphasis.PLAIN if rect else Emphasis.QUIET
            if rect is None:
                width = text_width(offer.label, 17, BOLD) + 24
                self.bar_left -= width
                rect = QRectF(self.bar_left, BAR.top(), width, BAR.height())
            if before.get(offer.id) != offer:
                if button.hasFocus() and not offer.enabled:
                    button.clearFocus()
                button.set_label(offer.label, kind)
                button.setEnabled(offer.enabled)
                button.setToolTip(written(offer.keys))
            self._place(button, rect)
        for offer_id in self._buttons.keys() - self._offers.keys():
            self._place(self._buttons[offer_id], None)

    def _press(self, offer_id: str) -> None:
        self._offers[offer_id].run()

    def _place(self, widget: QWidget, rect: QRectF | None) -> None:
        """Lay a control on the table, or with None hide it."""
        if widget in self._places and self._places[widget] == rect:
            return
        self._places[widget] = rect
        if widget.parent() is not self._page:
            widget.setParent(self._page)
        if rect is not None:
            widget.setGeometry(self._view.to_widget(rect))
        elif self._page.window().focusWidget() is widget:
            # Qt would pass the focus through every control that is about to go too.
            widget.clearFocus()
        widget.setVisible(rect is not None)

    @property
    def _shows_letters(self) -> bool:
        for_child = self._field and self._field.needs_keys
        return self._child_has_keys if for_child else self._store.settings.on_screen_letters

    def _toggle_letters(self) -> None:
        if self._field and self._field.needs_keys:
            self._child_has_keys = not self._child_has_keys
        else:
            self._store.change_settings(on_screen_letters=not self._shows_letters)
        self.show_field(self._field)
        self._letters.raise_()
