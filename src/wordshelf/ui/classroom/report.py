"""A lesson's report on the screen, from where it is exported."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QHeaderView, QLayout, QTableView

from wordshelf.classroom.lessons.model import Lesson
from wordshelf.present.language import tr
from wordshelf.ui.classroom.report_files import write_report
from wordshelf.ui.classroom.report_tables import Section, sections
from wordshelf.ui.classroom.wording import about, day_of
from wordshelf.ui.kit.controls import Button, Kind
from wordshelf.ui.kit.layout import column, heading, row
from wordshelf.ui.kit.look import px, typeface, widget_font
from wordshelf.ui.kit.pages import Screen
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.word_lists.files import ask_where_to_write

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_DISPLAY = Qt.ItemDataRole.DisplayRole
_PDF_TYPE = 12


class SectionModel(QAbstractTableModel):
    def __init__(self, section: Section, parent: QTableView) -> None:
        super().__init__(parent)
        self._section = section

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._section.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self._section.header)

    def data(self, index: Index, role: int = _DISPLAY) -> str | None:
        return str(self._section.rows[index.row()][index.column()]) if role == _DISPLAY else None

    def headerData(self, place: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> object:
        across = orientation is Qt.Orientation.Horizontal
        return self._section.header[place] if across and role == _DISPLAY else None


class ReportScreen(Screen):
    def __init__(self, shell: Shell, lesson: Lesson, back: Callable[[], None]) -> None:
        super().__init__(shell)
        self._lesson, self._back = lesson, back

    def build(self) -> QLayout:
        lesson, name = self._lesson, tr("classroom", "Report")
        self.setAccessibleName(name)
        save = tr("classroom", "Save as {kind}")
        buttons = [
            Button(
                f"export-{kind}",
                save.format(kind=kind.upper()),
                partial(self._export, kind),
                Kind.MAIN if kind == "pdf" else Kind.PLAIN,
            )
            for kind in ("pdf", "xlsx", "csv")
        ]
        scores, used, missed = sections(lesson)
        words = row(gap=14)
        for name_, section, share in (("used", used, 3), ("missed", missed, 2)):
            title = heading(f"{section.title}: {len(section.rows)}")
            words.addLayout(column(title, _view(name_, section), gap=4), share)
        ranking = _view("scores", scores)
        ranking.setFixedHeight(px(32) * len(scores.rows) + px(42))
        top = self.top_bar(name, *buttons)
        layout = column(top, heading(f"{lesson.class_name} · {about(lesson)}"), ranking)
        layout.addLayout(words, 1)
        return layout

    def go_back(self) -> None:
        self._back()

    def _export(self, kind: str) -> None:
        lesson = self._lesson
        title = tr("classroom", "Report for {name}").format(name=lesson.class_name)
        content = (title, about(lesson), sections(lesson), typeface(_PDF_TYPE))

        def write(path: Path) -> None:
            write_report(path, kind, *content)

        caption, done = tr("classroom", "Save the report"), tr("classroom", "The report is saved")
        ask_where_to_write(self.shell, caption, f"{title}, {day_of(lesson)}", kind, write, done)


def _view(name: str, section: Section) -> QTableView:
    view = QTableView()
    view.setObjectName(name)
    view.setAccessibleName(section.title)
    view.setModel(SectionModel(section, view))
    view.setFont(widget_font(15))
    view.setTabKeyNavigation(False)
    view.setWordWrap(False)
    view.setAlternatingRowColors(True)
    view.verticalHeader().hide()
    view.verticalHeader().setDefaultSectionSize(px(32))
    header = view.horizontalHeader()
    header.setFont(widget_font(15))
    header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
    header.setMaximumSectionSize(px(220) if name != "scores" else px(1200))
    header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    header.setStretchLastSection(True)
    return view
