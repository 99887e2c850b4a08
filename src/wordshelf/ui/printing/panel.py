"""Choose what to print, see its first page, and save it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, QUrl
from PySide6.QtGui import QColor, QDesktopServices, QPainter

from wordshelf.bundled import DataError
from wordshelf.classroom.sheets import safe_file_name
from wordshelf.present.language import reader_language, tr
from wordshelf.storage.disk import write_atomically
from wordshelf.storage.store import Store
from wordshelf.ui.kit.choices import Choice
from wordshelf.ui.kit.controls import Button, Kind
from wordshelf.ui.kit.faces import Picture
from wordshelf.ui.kit.file_dialogs import ask_to_save
from wordshelf.ui.kit.jobs import Job
from wordshelf.ui.kit.layout import Part, column, heading, label, note, row
from wordshelf.ui.kit.notices import Notice, Waiting, breakable
from wordshelf.ui.kit.pages import Panel
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.printing.pages import Page, Paper, Printout, as_pdf, usual_paper
from wordshelf.ui.printing.printouts import Offer, category_offers, letter_offers, sheet_offers

_OFFERS: dict[str, Callable[[Store], list[Offer]]] = {
    "categories": category_offers,
    "letters": letter_offers,
    "sheets": sheet_offers,
}
_PREVIEW_HEIGHT = 460


@dataclass(frozen=True)
class Preview:
    page: Page | None

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillRect(rect, QColor("#FFFFFF"))
        if self.page:
            self.page.paint(painter, rect)


class PrintPanel(Panel):
    width_units = 860

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.kind, self.key, self.paper = "categories", "", usual_paper()
        self.printout: Printout | None = None
        self._trouble = ""
        self._job: Job | None = None
        self._compose()

    def heading(self) -> str:
        return tr("printing", "Print")

    def body(self) -> list[Part]:
        if self._language is not reader_language():
            self._compose()
        kinds = [
            ("categories", tr("printing", "Category cards")),
            ("letters", tr("printing", "Letter cards")),
            ("sheets", tr("printing", "Answer sheets for writing rounds")),
        ]
        offers = [(offer.key, offer.label) for offer in self._offers]
        papers = [(Paper.A4, "A4"), (Paper.LETTER, "US Letter")]
        what, which, paper = (
            tr("printing", "What"),
            tr("printing", "Which"),
            tr("printing", "Paper"),
        )
        choices = column(
            heading(what),
            Choice("kind", what, kinds, self.kind, self._choose_kind),
            heading(which),
            Choice("offer", which, offers, self.key, self._choose_offer),
            heading(paper),
            Choice("paper", paper, papers, self.paper, self._choose_paper),
            None,
            label(self._extent()),
            note(tr("printing", "Print at actual size, and cut from mark to mark.")),
        )
        size, pages = self.paper.size, self.printout.pages() if self.printout else []
        first = Preview(pages[0] if pages else None)
        preview = Picture(first, size.width(), size.height(), zoom=_PREVIEW_HEIGHT / size.height())
        preview.setAccessibleName(tr("printing", "The first page"))
        return [row(choices, preview, gap=24)]

    def buttons(self) -> list[Part]:
        save = Button("save", tr("printing", "Save as PDF"), self._ask_where, Kind.MAIN)
        save.setEnabled(bool(self.printout and self.printout.cards))
        return [None, Button("close", tr("printing", "Close"), self.go_back), save]

    def leaving(self) -> None:
        if self._job:
            self._job.cancel()

    def _extent(self) -> str:
        if not self.printout:
            return self._trouble
        if not self.printout.cards:
            return tr("printing", "Nothing here can be put on a card.")
        pages = tr("printing", "%n page(s)", None, len(self.printout.pages()))
        if self.kind == "sheets":
            return pages
        cards = tr("printing", "%n card(s)", None, len(self.printout.cards))
        return f"{cards} · {pages}"

    def _choose_kind(self, kind: str) -> None:
        self.kind = kind
        self._choose_offer("")

    def _choose_offer(self, key: str) -> None:
        self.key = key
        self._compose()
        self.rebuild()

    def _choose_paper(self, paper: Paper) -> None:
        self.paper = paper
        self.rebuild()

    def _compose(self) -> None:
        self.leaving()
        self._language, self._offers = reader_language(), _OFFERS[self.kind](self.store)
        offer = next((each for each in self._offers if each.key == self.key), self._offers[0])
        self.key, self.printout, self._trouble = offer.key, None, ""
        self._job = Job(self, lambda _: offer.compose(), self._composed, failed=self._not_composed)

    def _composed(self, printout: Printout) -> None:
        self.printout = printout
        self.rebuild()

    def _not_composed(self, error: Exception) -> None:
        if not isinstance(error, DataError):
            raise error
        self._trouble = str(error)
        self.rebuild()

    def _ask_where(self) -> None:
        assert self.printout
        name = f"{safe_file_name(self.printout.title)}.pdf"
        ask_to_save(self, tr("printing", "Save as PDF"), name, partial(self._save, self.printout))

    def _save(self, printout: Printout, path: Path) -> None:
        shell, paper = self.shell, self.paper

        def write(job: Job) -> None:
            data = as_pdf(printout, paper, job.report)
            if not job.cancelled.is_set():
                write_atomically(path, data)

        def done(_: None) -> None:
            shell.open_panel(Saved(shell, path))

        def failed(error: Exception) -> None:
            if not isinstance(error, OSError):
                raise error
            subject = tr("printing", "The file could not be written")
            advice = tr(
                "printing",
                "If another program has the file open, close it there. Or pick another folder.",
            )
            shell.open_panel(Notice(shell, subject, f"{breakable(path)}: {error.strerror}", advice))

        shell.open_panel(Waiting(shell, tr("printing", "Save as PDF"), write, done, failed))


class Saved(Notice):
    def __init__(self, shell: Shell, path: Path) -> None:
        super().__init__(shell, tr("printing", "The PDF is saved"), breakable(path))
        self._path = path

    def buttons(self) -> list[Part]:
        return [Button("open", tr("printing", "Open it to print"), self._open), *super().buttons()]

    def _open(self) -> None:
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(self._path)):
            lack = tr("printing", "This computer has no program that shows a PDF.")
            self.paragraphs = (breakable(self._path), lack)
            self.rebuild()
