"""Screens fill the window, and panels lie over them.

Both keep their state in attributes and make their widgets in `build`, which runs again whenever
the state, the language or the scale changes.
"""

from collections.abc import Iterable

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QLayout,
    QLineEdit,
    QScrollArea,
    QWidget,
)

from wordshelf.present.commands import BACK, Offer
from wordshelf.present.language import tr
from wordshelf.ui.kit.controls import Button, Emphasis
from wordshelf.ui.kit.deletions import Deletions
from wordshelf.ui.kit.keys import run_offer
from wordshelf.ui.kit.layout import Part, boxed, column, row, scrolling, title, wrappable
from wordshelf.ui.kit.look import look, px
from wordshelf.ui.kit.painting import draw_box, smooth
from wordshelf.ui.kit.shell import Layer, Shell

_HELD_BUTTON_MS = 30
_SCROLL_KEYS: dict[int, QAbstractSlider.SliderAction] = {
    Qt.Key.Key_Up: QAbstractSlider.SliderAction.SliderSingleStepSub,
    Qt.Key.Key_Down: QAbstractSlider.SliderAction.SliderSingleStepAdd,
    Qt.Key.Key_PageUp: QAbstractSlider.SliderAction.SliderPageStepSub,
    Qt.Key.Key_PageDown: QAbstractSlider.SliderAction.SliderPageStepAdd,
}


class Page(Layer):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.shell, self.store = shell, shell.store
        self.content: QWidget | None = None
        self.deletions = Deletions(shell)

    def build(self) -> QLayout:
        raise NotImplementedError

    def rebuild(self) -> None:
        """Make the widgets anew, keeping the focus and the scrolling where they were."""
        if any(button.isDown() for button in self.findChildren(QAbstractButton)):
            # A button that is replaced while it is held down would swallow the click.
            QTimer.singleShot(_HELD_BUTTON_MS, self, self._rebuild_if_shown)
            return
        focus = self.shell.focusWidget()
        had_focus = focus is not None and self.isAncestorOf(focus)
        name = focus.objectName() if focus and had_focus else ""
        scrolled = [area.verticalScrollBar().value() for area in self._scroll_areas()]
        old, self.content = self.content, boxed(self.build(), self.margin())
        self.content.setParent(self)
        if old:
            old.hide()
            old.deleteLater()
        self.arrange()
        self.content.show()
        for area, value in zip(self._scroll_areas(), scrolled, strict=False):
            bar = area.verticalScrollBar()
            QTimer.singleShot(0, bar, lambda bar=bar, value=value: bar.setValue(value))
        if had_focus:
            self.take_focus(name)

    def margin(self) -> float:
        return 24

    def arrange(self) -> None:
        if self.content:
            self.content.setGeometry(self.rect())

    def take_focus(self, name: str = "") -> None:
        """Focus the control of that name, or else the gold button, or else the first control."""
        widgets = self.content.findChildren(QWidget) if self.content else []
        usable = [w for w in widgets if w.isEnabled() and w.focusPolicy() & Qt.FocusPolicy.TabFocus]
        named = [w for w in usable if name and w.objectName() == name]
        gold = [w for w in usable if isinstance(w, Button) and w.kind is Emphasis.MAIN]
        chosen = next(iter([*named, *gold, *usable]), self)
        chosen.setFocus()
        if isinstance(chosen, QLineEdit):
            chosen.end(False)

    def uncovered(self) -> None:
        self.rebuild()
        self.take_focus(self.last_focus)

    def go_back(self) -> None:
        """What Esc does."""
        self.shell.go_home()

    def _rebuild_if_shown(self) -> None:
        if self.isVisible():
            self.rebuild()

    def _scroll_areas(self) -> list[QScrollArea]:
        return list(self.content.findChildren(QScrollArea)) if self.content else []

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def offers(self) -> Iterable[Offer]:
        """What the page's keys do, besides Escape."""
        return ()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if run_offer(event, [*self.offers(), *self.deletions.offers(), BACK.offer(self.go_back)]):
            return
        if event.key() in _SCROLL_KEYS and (areas := self._scroll_areas()):
            areas[0].verticalScrollBar().triggerAction(_SCROLL_KEYS[event.key()])
        else:
            event.ignore()


class Screen(Page):
    def top_bar(self, text: str, *parts: Part) -> QLayout:
        back = Button("back", tr("kit", "Back"), self.go_back)
        name = title(text)
        name.setWordWrap(False)
        return row(name, None, *parts, back)


class Panel(Page):
    """A sheet in the middle of the window, with a title, a scrolling body and a row of buttons."""

    width_units = 620
    veil = 150
    """How much the panel hides of what lies behind it, up to 255."""
    sinks = False
    """It lies at the foot of the window, and leaves the middle of a table in sight."""

    def heading(self) -> str:
        raise NotImplementedError

    def body(self) -> list[Part]:
        return []

    def buttons(self) -> list[Part]:
        return [None, Button("close", tr("kit", "Close"), self.go_back, Emphasis.MAIN)]

    def build(self) -> QLayout:
        self.setAccessibleName(self.heading())
        self._body = scrolling(column(*self.body(), None), self.heading())
        self._title = title(wrappable(self.heading()))
        self._buttons = column(*self.deletions.bar(), row(*self.buttons()))
        layout = column(self._title, gap=12)
        layout.addWidget(self._body, 1)
        layout.addLayout(self._buttons)
        return layout

    def arrange(self) -> None:
        if not self.content or not (body := self._body.widget()):
            return
        growth = 1.2 if look.large_type else 1
        frame = 2 * px(self.margin())
        wanted = max(px(self.width_units * growth), self._buttons.sizeHint().width() + frame)
        width = min(wanted, self.width() - px(24))
        inner = width - frame
        needed = (
            body.heightForWidth(inner) if body.hasHeightForWidth() else body.sizeHint().height()
        )
        needed += self._title.heightForWidth(inner) + self._buttons.sizeHint().height()
        height = min(needed + frame + 2 * px(12) + 2, self.height() - px(24))
        left, top = (self.width() - width) // 2, (self.height() - height) // 2
        self.content.setGeometry(left, 2 * top - px(12) if self.sinks else top, width, height)
        self.update()

    def go_back(self) -> None:
        self.dismiss()

    def dismiss(self) -> None:
        self.shell.close_panel(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        veil = QColor(look.colours.edge)
        veil.setAlpha(self.veil)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), veil)
            if self.content:
                sheet = QRectF(self.content.geometry())
                draw_box(smooth(painter), sheet, px(20), look.colours.panel, look.colours.line)
