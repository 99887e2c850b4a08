"""Choose what to print, see its pages, and save it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, QUrl
from PySide6.QtGui import QColor, QDesktopServices, QPainter

from wordshelf.bundled import DataError
from wordshelf.classroom.lists.shelf import ListShelf
from wordshelf.classroom.sheets import safe_file_name
from wordshelf.present.language import reader_language, tr
from wordshelf.storage.disk import write_atomically
from wordshelf.storage.store import Store
from wordshelf.ui.kit.choices import Choice
from wordshelf.ui.kit.controls import Button, Emphasis
from wordshelf.ui.kit.faces import Picture
from wordshelf.ui.kit.file_dialogs import ask_to_save
from wordshelf.ui.kit.jobs import Job
from wordshelf.ui.kit.layout import Part, column, label, note, row
from wordshelf.ui.kit.notices import Notice, Waiting, breakable
from wordshelf.ui.kit.pages import Panel
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.printing.list_choice import LIST_KINDS, ListChoice
from wordshelf.ui.printing.pages import Paper, Printout, as_pdf, usual_paper
from wordshelf.ui.printing.printouts import (
    PrintChoice,
    category_offers,
    letter_offers,
    sheet_offers,
)
from wordshelf.words.spelling import Language

_OFFERS: dict[str, Callable[[Store], list[PrintChoice]]] = {
    "categories": category_offers,
    "letters": letter_offers,
    "sheets": sheet_offers,
}
_PREVIEW_HEIGHT = 470


@dataclass(frozen=True)
class _PagePreview:
    printout: Printout | None = None
    place: int = 0

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillRect(rect, QColor("#FFFFFF"))
        if self.printout and self.printout.pages:
            self.printout.paint_page(painter, rect, self.place)


class PrintPanel(Panel):
    width_units = 940

    def __init__(self, shell: Shell, list_id: str = "") -> None:
        super().__init__(shell)
        self.kind, self.key, self.paper = LIST_KINDS[0], list_id, usual_paper()
        self.printout: Printout | None = None
        self._page = 0
        self._list: ListChoice | None = None
        self._job: Job | None = None
        self._language: Language | None = None

    def heading(self) -> str:
        return tr("printing", "Print")

    def body(self) -> list[Part]:
        if self._language is not reader_language():
            self._language, self._list = reader_language(), None
            self._lists = ListShelf(self.store, self._language).all()
            self._find_offers()
        kinds = [
            ("flashcards", tr("printing", "Flashcards")),
            ("test", tr("printing", "Test A and B with key")),
            ("homework", tr("printing", "Homework sheet")),
            ("categories", tr("printing", "Category cards")),
            ("letters", tr("printing", "Letter cards")),
            ("sheets", tr("printing", "Answer sheets for writing rounds")),
        ]
        self._kinds, self._extent = dict(kinds), label("")
        choices = column(
            Choice("kind", tr("printing", "What"), kinds, self.kind, self._choose_kind),
            Choice("offer", tr("printing", "Which"), self._labels, self.key, self._choose_offer),
            *(self._list.controls(self.kind) if self._list and self._is_of_a_list else [None]),
            self._extent,
            note(self._advice()),
            gap=4,
        )
        size = self.paper.size
        zoom = _PREVIEW_HEIGHT / size.height()
        self._preview = Picture(_PagePreview(), size.width(), size.height(), zoom=zoom)
        self._preview.setAccessibleName(tr("printing", "Preview"))
        return [row(choices, self._preview, gap=24)]

    def buttons(self) -> list[Part]:
        papers = [(Paper.A4, "A4"), (Paper.LETTER, "US Letter")]
        self._save_button = Button(
            "save", tr("printing", "Save as PDF"), self._ask_where, Emphasis.MAIN
        )
        self._show_printout()
        return [
            Choice("paper", tr("printing", "Paper"), papers, self.paper, self._choose_paper),
            Button("next-page", tr("printing", "Show the next page"), self._turn_the_page),
            None,
            Button("close", tr("printing", "Close"), self.go_back),
            self._save_button,
        ]

    def leaving(self) -> None:
        if self._job:
            self._job.cancel()

    @property
    def _is_of_a_list(self) -> bool:
        return self.kind in LIST_KINDS

    def _advice(self) -> str:
        return {
            "flashcards": tr(
                "printing", "Print at actual size on both sides, turned on the long edge."
            ),
            "test": tr(
                "printing", "A and B ask the same words in another order. The keys come last."
            ),
            "homework": "",
        }.get(self.kind, tr("printing", "Print at actual size, and cut from mark to mark."))

    def _extent_text(self) -> str:
        if not (printout := self.printout):
            return self._trouble
        pages = tr("printing", "%Ln page(s)", None, len(printout.pages))
        texts = [pages] if printout.pages else [tr("printing", "Nothing to print")]
        if printout.pages and self._is_of_a_list:
            texts.insert(0, tr("printing", "%n word(s)", None, printout.items))
        elif printout.pages and self.kind != "sheets":
            texts.insert(0, tr("printing", "%n card(s)", None, printout.items))
        if printout.left_out:
            lack = tr("printing", "%Ln left out for lack of a translation", None, printout.left_out)
            texts.append(lack)
        return " · ".join(texts)

    def _show_printout(self) -> None:
        """In place, so that the list of sections keeps its row and its scrolling."""
        self._extent.setText(self._extent_text())
        self._save_button.setEnabled(bool(self.printout and self.printout.pages))
        self._preview.face = _PagePreview(self.printout, self._page)
        self._preview.update()

    def _turn_the_page(self) -> None:
        if self.printout and self.printout.pages:
            self._page = (self._page + 1) % len(self.printout.pages)
            self._show_printout()

    def _choose_kind(self, kind: str) -> None:
        self.kind = kind
        self._choose_offer(self._list.word_list.id if self._list and self._is_of_a_list else "")

    def _choose_offer(self, key: str) -> None:
        self.key = key
        self._find_offers()
        self.rebuild()

    def _choose_paper(self, paper: Paper) -> None:
        self.paper = paper
        self.rebuild()

    def _find_offers(self) -> None:
        if self._is_of_a_list:
            self._labels = [(each.id, each.name) for each in self._lists]
            chosen = next((each for each in self._lists if each.id == self.key), self._lists[0])
            self.key = chosen.id
            if not self._list or self._list.word_list is not chosen:
                self._list = ListChoice(chosen, self._list_changed)
            self._compose(self._list.printer(self.kind))
        else:
            offers = _OFFERS[self.kind](self.store)
            self._labels = [(offer.key, offer.label) for offer in offers]
            offer = next((each for each in offers if each.key == self.key), offers[0])
            self.key = offer.key
            self._compose(offer.compose)

    def _list_changed(self) -> None:
        self._find_offers()
        self._show_printout()

    def _compose(self, compose: Callable[[], Printout]) -> None:
        self.leaving()
        self.printout, self._trouble, self._page = None, "", 0
        self._job = Job(self, lambda _: compose(), self._composed, failed=self._not_composed)

    def _composed(self, printout: Printout) -> None:
        self.printout = printout
        self._show_printout()

    def _not_composed(self, error: Exception) -> None:
        if not isinstance(error, DataError):
            raise error
        self._trouble = str(error)
        self._show_printout()

    def _ask_where(self) -> None:
        assert self.printout
        kind = f" – {self._kinds[self.kind]}" if self._is_of_a_list else ""
        name = f"{safe_file_name(self.printout.title + kind)}.pdf"
        ask_to_save(
            self.shell, tr("printing", "Save as PDF"), name, partial(self._save, self.printout)
        )

    def _save(self, printout: Printout, path: Path) -> None:
        shell, paper = self.shell, self.paper

        def write(job: Job) -> None:
            def report(share: float) -> None:
                job.check()
                job.report(share)

            write_atomically(path, as_pdf(printout, paper, report))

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
