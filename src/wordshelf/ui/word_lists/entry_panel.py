"""The picture of one entry, and its plural, verb forms and examples."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec import structs
from PySide6.QtCore import QAbstractListModel, QSize, Qt
from PySide6.QtWidgets import QLayout, QListView

from wordshelf.classroom.lists.cells import as_written
from wordshelf.classroom.lists.entries import reworded
from wordshelf.classroom.lists.findings import LONGEST_CELL
from wordshelf.classroom.lists.layout import Role
from wordshelf.classroom.lists.model import Entry
from wordshelf.present.language import reader_language, tr
from wordshelf.ui.kit.controls import Button
from wordshelf.ui.kit.layout import Part, column, field, heading, label, note, plain_tip, row
from wordshelf.ui.kit.look import look, px
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.word_lists.editor_panel import EditorPanel
from wordshelf.ui.word_lists.tables import ROOT, Index, picture_icon
from wordshelf.ui.word_lists.wording import role_names, shortened
from wordshelf.words.pictures import picture_name, search_pictures
from wordshelf.words.spelling import Language

_PICTURE = 64


class _Pictures(QAbstractListModel):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[str] = []

    def search(self, query: str) -> None:
        self.beginResetModel()
        self.found = search_pictures(query, reader_language())
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.found)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        picture = self.found[index.row()]
        if role == Qt.ItemDataRole.DecorationRole:
            return picture_icon(picture)
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return picture_name(picture, reader_language())
        if role == Qt.ItemDataRole.ToolTipRole:
            return plain_tip(picture_name(picture, reader_language()))
        return None


class EntryPanel(EditorPanel):
    def __init__(self, shell: Shell, entry: Entry, keep: Callable[[Entry], object]) -> None:
        super().__init__(shell)
        self._original = self._entry = entry
        self._keep, self._pictures = keep, _Pictures()
        words = entry.words(reader_language()) + entry.words(reader_language().other)
        self._search(next((w for w in words if search_pictures(w, reader_language())), ""))

    def heading(self) -> str:
        return shortened(" = ".join(filter(None, map(self._original.shown, Language))), 44) or tr(
            "word_lists", "Picture and more"
        )

    def work(self) -> QLayout:
        cue = self._field(
            "cue", tr("word_lists", "The meaning in any language"), self._entry.cue, self._set_cue
        )
        texts = column(
            *(part for language in Language for part in self._fields(language)),
            heading(role_names()[Role.CUE]),
            cue,
            None,
            gap=6,
        )
        both = row(texts, self._picture_choice(), gap=24)
        both.setStretch(0, 1)
        both.setStretch(1, 1)
        return both

    def save_label(self) -> str:
        return tr("word_lists", "Done")

    def take_focus(self, name: str = "") -> None:
        super().take_focus(name or "picture-search")

    def has_changes(self) -> bool:
        return self._entry != self._original

    def save(self) -> None:
        self._keep(self._entry)
        self.dismiss()

    def _field(self, name: str, about: str, text: str, edited: Callable[[str], object]) -> Part:
        return field(name, about, text, edited, LONGEST_CELL)

    def _fields(self, language: Language) -> list[Part]:
        def of(role: Role) -> QLayout:
            text = getattr(self._entry.wording(language), role)
            edited = partial(self._reword, language, role)
            widget = field(f"{role}-{language}", "", text, edited, LONGEST_CELL)
            widget.setAccessibleName(f"{names[Role(language)]}: {names[role]}")
            return column(note(names[role]), widget, gap=0)

        names = role_names()
        short = (Role.ARTICLE, Role.PLURAL, Role.FORMS)[language is Language.EN :]
        return [heading(names[Role(language)]), row(*map(of, short)), of(Role.EXAMPLE)]

    def _picture_choice(self) -> QLayout:
        self._chosen = label("", centre=True)
        self._chosen.setFixedSize(px(_PICTURE + 8), px(_PICTURE + 8))
        self._chosen.setStyleSheet(f"background: {look.colours.paper}; border-radius: {px(12)}px;")
        self._none = Button("no-picture", tr("word_lists", "No picture"), partial(self._choose, ""))
        self._choose(self._entry.picture)
        search = self._field(
            "picture-search", tr("word_lists", "Search for a picture"), self._query, self._search
        )
        grid = QListView()
        grid.setObjectName("pictures")
        grid.setAccessibleName(tr("word_lists", "Pictures"))
        grid.setViewMode(QListView.ViewMode.IconMode)
        grid.setMovement(QListView.Movement.Static)
        grid.setResizeMode(QListView.ResizeMode.Adjust)
        grid.setUniformItemSizes(True)
        grid.setIconSize(QSize(px(_PICTURE), px(_PICTURE)))
        grid.setModel(self._pictures)
        for signal in (grid.clicked, grid.activated):
            signal.connect(lambda index: self._choose(self._pictures.found[index.row()]))
        credit = note(tr("word_lists", "Pictures: OpenMoji, CC BY-SA 4.0"))
        return column(row(self._chosen, search, self._none), grid, credit)

    def _search(self, query: str) -> None:
        self._query = query
        self._pictures.search(query)

    def _choose(self, picture: str) -> None:
        self._entry = structs.replace(self._entry, picture=picture)
        size, ratio = QSize(px(_PICTURE), px(_PICTURE)), self.devicePixelRatioF()
        self._chosen.setPixmap(picture_icon(picture).pixmap(size, ratio))
        self._chosen.setAccessibleName(picture_name(picture, reader_language()))

    def _reword(self, language: Language, role: Role, text: str) -> None:
        self._entry = reworded(self._entry, language, **{role.value: as_written(text)})

    def _set_cue(self, text: str) -> None:
        self._entry = structs.replace(self._entry, cue=as_written(text))
