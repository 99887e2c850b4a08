"""A team game's report on the screen, from where it is exported."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout

from wordshelf.classroom.lessons.model import Lesson
from wordshelf.present.language import tr
from wordshelf.ui.classroom.reports.files import write_report
from wordshelf.ui.classroom.reports.team_tables import sections
from wordshelf.ui.classroom.reports.view import ROW_HEIGHT, SectionView
from wordshelf.ui.classroom.wording import about, day_of
from wordshelf.ui.kit.controls import Button, Emphasis
from wordshelf.ui.kit.layout import column, heading, note, row
from wordshelf.ui.kit.look import px
from wordshelf.ui.kit.pages import Screen
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.word_lists.files import ask_where_to_write


class TeamReportScreen(Screen):
    def __init__(self, shell: Shell, lesson: Lesson, back: Callable[[], None]) -> None:
        super().__init__(shell)
        self._lesson, self._back = lesson, back

    def build(self) -> QLayout:
        lesson, name = self._lesson, tr("reports", "Report")
        self.setAccessibleName(name)
        save = tr("reports", "Save as {kind}")
        buttons = [
            Button(
                f"export-{kind}",
                save.format(kind=kind.upper()),
                partial(self._export, kind),
                Emphasis.MAIN if kind == "pdf" else Emphasis.PLAIN,
            )
            for kind in ("pdf", "xlsx", "csv")
        ]
        scores, used, unused = sections(lesson)
        words = row(gap=14)
        for view, share in ((SectionView("used", used), 3), (SectionView("unused", unused), 2)):
            title, remark = heading(view.section.title), note(view.section.remark)
            words.addLayout(column(title, remark, view, gap=4), share)
        ranking = SectionView("scores", scores)
        ranking.setFixedHeight(px(ROW_HEIGHT) * (len(scores.rows) + 1) + px(6))
        top = self.top_bar(name, *buttons)
        layout = column(top, heading(f"{lesson.class_name} · {about(lesson)}"), ranking)
        layout.addLayout(words, 1)
        return layout

    def go_back(self) -> None:
        self._back()

    def _export(self, kind: str) -> None:
        lesson = self._lesson
        title = tr("reports", "Report for {name}").format(name=lesson.class_name)
        write = partial(
            write_report, kind=kind, title=title, about=about(lesson), sections=sections(lesson)
        )
        caption, done = tr("reports", "Save the report"), tr("reports", "The report is saved")
        ask_where_to_write(self.shell, caption, f"{title}, {day_of(lesson)}", kind, write, done)
