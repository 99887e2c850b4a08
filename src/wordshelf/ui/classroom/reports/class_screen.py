"""Who knows what in a class, for the teacher's eyes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QLayout

from wordshelf.classroom.lessons.model import SchoolClass
from wordshelf.classroom.lists.model import WordList
from wordshelf.classroom.lists.shelf import ListShelf
from wordshelf.classroom.records import PupilRecord, Records
from wordshelf.classroom.reports import ClassReport, items_asked, items_of, last_taught
from wordshelf.present.language import reader_language, tr
from wordshelf.ui.classroom.plans.wording import answers_in, section_name
from wordshelf.ui.classroom.reports import class_tables as tables
from wordshelf.ui.classroom.reports.section import Section
from wordshelf.ui.classroom.reports.view import SectionView
from wordshelf.ui.kit.choices import Choice
from wordshelf.ui.kit.controls import Button, Emphasis
from wordshelf.ui.kit.jobs import Job
from wordshelf.ui.kit.layout import Part, column, label, note, row
from wordshelf.ui.kit.notices import Notice
from wordshelf.ui.kit.pages import Screen
from wordshelf.ui.kit.shell import Shell
from wordshelf.words.spelling import Language

_TABS = ("grid", "hardest", "weeks")


@dataclass(frozen=True)
class ReportScope:
    """Which words a report is about."""

    records: Sequence[PupilRecord]
    lists: Sequence[WordList]
    language: Language
    word_list: WordList | None
    """None for all that was asked."""
    section: str | None = None

    def report(self) -> ClassReport:
        if self.word_list is None:
            return ClassReport(self.records, items_asked(self.records, self.language, self.lists))
        entries = (e for e in self.word_list.entries if self.section in (None, e.topic))
        return ClassReport(self.records, items_of(entries, self.language))

    def about(self) -> str:
        words = self.word_list.name if self.word_list else tr("reports", "All words asked")
        return " · ".join(filter(None, (words, self.section, answers_in(self.language))))


@dataclass(frozen=True)
class ShownReport:
    scope: ReportScope
    report: ClassReport
    sections: Sequence[Section]


class ClassReportScreen(Screen):
    def __init__(self, shell: Shell, school_class: SchoolClass, back: Callable[[], None]) -> None:
        super().__init__(shell)
        self._class, self._back, self._tab = school_class, back, 0
        self.shown: ShownReport | None = None
        self._job = Job(self, lambda job: _worked_out(self._read(job), job), self._show)

    def build(self) -> QLayout:
        self.setAccessibleName(self._title())
        if self.shown is None:
            waiting = note(tr("reports", "Reading the answers…"), centre=True)
            return column(self.top_bar(self._title()), None, waiting, None)
        if not any(record.words for record in self.shown.scope.records):
            empty = tr(
                "reports",
                "There are no answers yet. They come from the word round and the games for all.",
            )
            return column(self.top_bar(self._title()), None, label(empty, centre=True), None)
        section = self.shown.sections[self._tab]
        view, self._remark = SectionView(_TABS[self._tab], section), note(section.remark)
        if not self._tab:
            view.selectionModel().currentChanged.connect(self._explain)
        layout = column(self.top_bar(self._title()), self._choices(self.shown.scope))
        layout.addLayout(row(*self._tabs(self.shown), None, *self._exports(self.shown)))
        layout.addWidget(view, 1)
        layout.addWidget(self._remark)
        return layout

    def go_back(self) -> None:
        self._back()

    def leaving(self) -> None:
        self._job.cancel()

    def _title(self) -> str:
        return tr("reports", "Who knows what in {name}").format(name=self._class.name)

    def _read(self, job: Job) -> ReportScope:
        stored, records = Records.of_class(self.store, self._class.id), []
        for pupil in self._class.pupils:
            job.check()
            records.append(stored.of(pupil))
        lists = ListShelf(self.store, reader_language()).all()
        word_list, language = last_taught(records, lists) or (None, reader_language().other)
        return ReportScope(records, lists, language, word_list)

    def _show(self, shown: ShownReport) -> None:
        self.shown = shown
        self.rebuild()

    def _look_at(self, scope: ReportScope) -> None:
        self._job.cancel()
        self._job = Job(self, partial(_worked_out, scope), self._show)

    def _choices(self, scope: ReportScope) -> QLayout:
        def choose_list(list_id: str) -> None:
            chosen = next((each for each in scope.lists if each.id == list_id), None)
            self._look_at(replace(scope, word_list=chosen, section=None))

        lists = [("", tr("reports", "All words asked")), *((e.id, e.name) for e in scope.lists)]
        chosen = scope.word_list.id if scope.word_list else ""
        parts: list[Part] = [Choice("list", tr("reports", "Word list"), lists, chosen, choose_list)]
        if scope.word_list and len(topics := scope.word_list.sections()) > 1:
            sections: list[tuple[str | None, str]] = [(None, tr("reports", "All sections"))]
            sections += [(topic, section_name(topic)) for topic in topics]
            parts.append(
                Choice(
                    "section",
                    tr("reports", "Section"),
                    sections,
                    scope.section,
                    lambda topic: self._look_at(replace(scope, section=topic)),
                )
            )
        language = Choice(
            "language",
            tr("reports", "Language"),
            [(each, answers_in(each)) for each in Language],
            scope.language,
            lambda each: self._look_at(replace(scope, language=each)),
        )
        return row(*parts, language, None)

    def _tabs(self, shown: ShownReport) -> list[Part]:
        return [
            Button(
                f"show-{name}",
                section.title,
                partial(self._turn_to, place),
                Emphasis.MAIN if place == self._tab else Emphasis.PLAIN,
            )
            for place, (name, section) in enumerate(zip(_TABS, shown.sections, strict=True))
        ]

    def _exports(self, shown: ShownReport) -> list[Part]:
        sheets = tr("reports", "Practice sheets")
        buttons: list[Part] = [Button("practice-sheets", sheets, partial(self._sheets, shown))]
        for kind in ("pdf", "xlsx"):
            button = Button(f"export-{kind}", kind.upper(), partial(self._export, shown, kind))
            button.setAccessibleName(tr("reports", "Save as {kind}").format(kind=kind.upper()))
            buttons.append(button)
        return buttons

    def _turn_to(self, tab: int) -> None:
        self._tab = tab
        self.rebuild()

    def _explain(self, index: QModelIndex) -> None:
        if self.shown and index.isValid():
            report, pupil = self.shown.report, index.column() - tables.WORD_COLUMNS
            record, item = report.records[max(pupil, 0)], report.items[index.row()]
            detail = tables.in_detail(record.pupil, item.text, report.knowledge(record, item))
            self._remark.setText(detail if pupil >= 0 else self.shown.sections[0].remark)

    def _export(self, shown: ShownReport, kind: str) -> None:
        # Imported late: with the printing and NumPy, they would slow the report's opening.
        from wordshelf.ui.classroom.reports.files import write_report
        from wordshelf.ui.word_lists.files import ask_where_to_write

        title, about = self._title(), f"{shown.scope.about()} · {tables.today()}"

        def write(path: Path) -> None:
            numbers = [tables.weeks_as_numbers(shown.report)] if kind == "xlsx" else []
            write_report(path, kind, title, about, [*shown.sections, *numbers])

        caption, done = tr("reports", "Save the report"), tr("reports", "The report is saved")
        ask_where_to_write(self.shell, caption, f"{title}, {tables.today()}", kind, write, done)

    def _sheets(self, shown: ShownReport) -> None:
        from wordshelf.ui.classroom.reports.practice_sheets import write_practice_sheets
        from wordshelf.ui.word_lists.files import ask_where_to_write

        name = tr("reports", "Practice sheets")
        if not any(map(shown.report.to_practise, shown.report.records)):
            reason = tr("reports", "Nobody has words to practise here.")
            return self.shell.open_panel(Notice(self.shell, name, reason))
        about = f"{self._class.name} · {shown.scope.about()} · {tables.today()}"
        ask_where_to_write(
            self.shell,
            name,
            f"{name} {self._class.name}, {tables.today()}",
            "pdf",
            lambda path: write_practice_sheets(path, shown.report, about),
            tr("reports", "The practice sheets are saved"),
        )


def _worked_out(scope: ReportScope, job: Job) -> ShownReport:
    report, sections = scope.report(), []
    for make in (tables.pupils_by_words, tables.hardest_words, tables.pupils_over_weeks):
        job.check()
        sections.append(make(report))
    return ShownReport(scope, report, sections)
