"""Where a word is typed, with keys or with letters on the screen."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QSizePolicy, QWidget

from wordshelf.ui.i18n import tr
from wordshelf.ui.kit.controls import Button
from wordshelf.ui.kit.jobs import give_way
from wordshelf.ui.kit.look import look, px
from wordshelf.ui.kit.painting import draw_box, smooth
from wordshelf.words.spelling import ALPHABET

_LONGEST_ENTRY = 60
_COLUMNS = 11
_PREVIEW_SECONDS = 0.016


class WordEntry(QLineEdit):
    """It has no validator and is never rewritten while typing, so dead keys and IMEs work."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("entry")
        self.setProperty("pill", True)
        self.setMaxLength(_LONGEST_ENTRY)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setInputMethodHints(
            Qt.InputMethodHint.ImhNoPredictiveText | Qt.InputMethodHint.ImhNoAutoUppercase
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        give_way(_PREVIEW_SECONDS)
        enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        control = event.modifiers() == Qt.KeyboardModifier.ControlModifier
        if control and event.key() == Qt.Key.Key_Z and not self.text():
            event.ignore()
        elif not (enter and event.isAutoRepeat()):
            super().keyPressEvent(event)
            if enter:
                event.accept()


class LetterPad(QWidget):
    def __init__(self, entry: WordEntry, parent: QWidget) -> None:
        super().__init__(parent)
        self._entry = entry
        grid = QGridLayout(self)
        grid.setSpacing(0)
        grid.setContentsMargins(4, 4, 4, 4)
        keys = [Button(f"key-{c}", c, partial(self._type, c.lower())) for c in ALPHABET + "ß"]
        self._space = Button("key-space", "", partial(self._type, " "))
        self._erase = Button("key-erase", "", self._backspace)
        for place, key in enumerate([*keys, self._space, self._erase]):
            key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            key.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            grid.addWidget(key, *divmod(place, _COLUMNS), 1, 2 if key is self._erase else 1)

    def retranslate(self) -> None:
        self._space.set_label("_")
        self._space.setAccessibleName(tr("table", "Space"))
        self._erase.set_label(tr("table", "Erase"))

    def _type(self, text: str) -> None:
        if not self._entry.isReadOnly():
            self._entry.insert(text)

    def _backspace(self) -> None:
        if not self._entry.isReadOnly():
            self._entry.backspace()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            c = look.colours
            draw_box(smooth(painter), QRectF(self.rect()), px(16), c.panel, c.line)
