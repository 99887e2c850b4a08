"""The version, and every notice in full."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QPlainTextEdit

from wordshelf import __version__
from wordshelf.present.language import tr
from wordshelf.ui.about.credits import FONTS, LIBRARIES, OWN, PICTURES, WORDS, credits_in
from wordshelf.ui.kit.layout import Part, label, note, row
from wordshelf.ui.kit.look import BOLD, look, px, widget_font
from wordshelf.ui.kit.pages import Panel
from wordshelf.ui.kit.shell import Shell

_LIST_WIDTH, _HEIGHT, _HEIGHT_IN_LARGE_TYPE = 330, 410, 370
_TEXT = Qt.ItemDataRole.UserRole


class AboutPanel(Panel):
    width_units = 1180

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._row = 0

    def heading(self) -> str:
        return f"Wordshelf {__version__}"

    def body(self) -> list[Part]:
        licence = tr(
            "about",
            "Wordshelf is free software under the GNU General Public License, version 3 or later."
            " You may share and change it. It comes with no warranty.",
        )
        privacy = tr("about", "It never uses the internet. What it saves stays on this computer.")
        self._text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self._text.setObjectName("notice")
        self._text.setAccessibleName(tr("about", "Credit and licence"))
        self._text.setFont(widget_font(14))
        self._list = self._names()
        for widget in (self._list, self._text):
            widget.setFixedHeight(px(_HEIGHT_IN_LARGE_TYPE if look.large_type else _HEIGHT))
        self._list.currentRowChanged.connect(self._show)
        self._list.setCurrentRow(self._row)
        return [label(licence), note(privacy), row(self._list, self._text, gap=12)]

    def take_focus(self, name: str = "") -> None:
        super().take_focus(name or "credits")

    def _names(self) -> QListWidget:
        names = QListWidget()
        names.setObjectName("credits")
        names.setAccessibleName(tr("about", "Word lists, pictures, fonts and libraries"))
        names.setFont(widget_font(15))
        names.setFixedWidth(px(_LIST_WIDTH))
        names.setWordWrap(True)
        names.setTextElideMode(Qt.TextElideMode.ElideNone)
        names.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for credit in credits_in(OWN):
            QListWidgetItem(tr("about", "Wordshelf’s licence"), names).setData(_TEXT, credit.text)
        for folder, group in (
            (WORDS, tr("about", "Word lists")),
            (PICTURES, tr("about", "Pictures")),
            (FONTS, tr("about", "Fonts")),
            (LIBRARIES, tr("about", "Libraries")),
        ):
            caption = QListWidgetItem(group, names)
            caption.setFlags(Qt.ItemFlag.NoItemFlags)
            caption.setFont(widget_font(19, BOLD, serif=True))
            for credit in credits_in(folder):
                QListWidgetItem(credit.title, names).setData(_TEXT, credit.text)
        return names

    def _show(self, number: int) -> None:
        if item := self._list.item(number):
            self._row = number
            self._text.setPlainText(item.data(_TEXT))
