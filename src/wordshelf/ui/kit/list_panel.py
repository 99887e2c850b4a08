"""A panel with a list of any length, whose buttons act on the marked row."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QListWidget

from wordshelf.present.commands import Offer
from wordshelf.present.language import tr
from wordshelf.ui.kit.controls import Button, button_for
from wordshelf.ui.kit.layout import Part
from wordshelf.ui.kit.look import px, widget_font
from wordshelf.ui.kit.pages import Panel
from wordshelf.ui.kit.shell import Shell

T = TypeVar("T")

_HEIGHT = 380


class ListPanel(Panel, Generic[T]):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._rows: list[T] = []
        self._place = self._scrolled = 0
        self._wanted: T | None = None

    def rows(self) -> list[T]:
        raise NotImplementedError

    def text(self, row: T) -> str:
        raise NotImplementedError

    def row_offers(self) -> list[Offer]:
        """What can be done with the `marked` row. A double click takes the main offer."""
        raise NotImplementedError

    @property
    def marked(self) -> T:
        return self._rows[self._place]

    def mark(self, row: T) -> None:
        """At the next rebuild."""
        self._wanted = row

    def body(self) -> list[Part]:
        self._rows = rows = self.rows()
        if not rows:
            return []
        if self._wanted in rows:
            self._place = rows.index(self._wanted)
        self._place, self._wanted = min(self._place, len(rows) - 1), None
        view = QListWidget()
        view.setObjectName("rows")
        view.setAccessibleName(self.heading())
        view.setFont(widget_font())
        view.setUniformItemSizes(True)
        view.setAlternatingRowColors(True)
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        view.setFixedHeight(px(_HEIGHT))
        view.addItems([self.text(row) for row in rows])
        view.setCurrentRow(self._place)
        view.currentRowChanged.connect(self._follow)
        view.doubleClicked.connect(self._take_main_offer)
        QTimer.singleShot(0, view, lambda: self._keep_scrolling(view))
        return [view]

    def buttons(self) -> list[Part]:
        close = Button("close", tr("kit", "Close"), self.go_back)
        return [*map(button_for, self.offers()), None, close]

    def offers(self) -> Iterable[Offer]:
        return self.row_offers() if self._rows else []

    def take_focus(self, name: str = "") -> None:
        super().take_focus(name or "rows")

    def _follow(self, place: int) -> None:
        self._place = max(place, 0)

    def _take_main_offer(self) -> None:
        if main := next((offer for offer in self.row_offers() if offer.is_main), None):
            main.run()

    def _keep_scrolling(self, view: QListWidget) -> None:
        bar = view.verticalScrollBar()
        bar.setValue(self._scrolled)
        view.scrollTo(view.currentIndex())
        self._scrolled = bar.value()
        bar.valueChanged.connect(self._note_scrolling)

    def _note_scrolling(self, value: int) -> None:
        self._scrolled = value
