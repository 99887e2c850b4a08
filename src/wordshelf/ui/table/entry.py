"""Where a word is typed, with keys or with letters on the screen."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QSizePolicy, QWidget

from wordshelf.present.language import tr
from wordshelf.present.viewpoint import LONGEST_TEXT
from wordshelf.ui.kit.controls import Button
from wordshelf.ui.kit.look import look, px
from wordshelf.ui.kit.painting import draw_box, smooth
from wordshelf.words.spelling import ALPHABET

_COLUMNS = 11


class WordEntry(QLineEdit):
    """It has no validator and is never rewritten while typing, so dead keys and IMEs work."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("entry")
        self.setProperty("pill", True)
        self.setMaxLength(LONGEST_TEXT)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setInputMethodHints(
            Qt.InputMethodHint.ImhNoPredictiveText | Qt.InputMethodHint.ImhNoAutoUppercase
        )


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
            key.repeats = True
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
