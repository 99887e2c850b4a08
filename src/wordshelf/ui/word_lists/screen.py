"""The shelf of word lists: import, look at, edit, print, share and delete."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec import structs
from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QLayout, QListWidget, QSizePolicy, QWidget

from wordshelf.classroom.lists.grid import Progress
from wordshelf.classroom.lists.model import WordList
from wordshelf.classroom.lists.own_cards import OwnCards, card_of_section
from wordshelf.classroom.lists.pending_import import PendingImport
from wordshelf.classroom.lists.reading import bytes_of
from wordshelf.classroom.lists.shelf import ListShelf, free_name, new_list
from wordshelf.classroom.lists.starters import is_starter, starter_lists
from wordshelf.classroom.sharing import Added, Pack, is_pack, read_pack
from wordshelf.present.language import reader_language, tr
from wordshelf.ui.kit.controls import Button, Emphasis
from wordshelf.ui.kit.layout import column, heading, note, row
from wordshelf.ui.kit.look import px, widget_font
from wordshelf.ui.kit.notices import Notice, Question
from wordshelf.ui.kit.pages import Screen
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.printing.panel import PrintPanel
from wordshelf.ui.word_lists.cards import OwnCardsPanel
from wordshelf.ui.word_lists.editor import ListEditor
from wordshelf.ui.word_lists.files import ask_for_list, ask_where_to_export
from wordshelf.ui.word_lists.preview import PreviewPanel, read_then
from wordshelf.ui.word_lists.sharing import SharePanel, offer_pack
from wordshelf.ui.word_lists.tables import EntryColumn, EntryModel, Table
from wordshelf.ui.word_lists.wording import card_title, entry_count, shortened
from wordshelf.words.spelling import tidy


class WordListsScreen(Screen):
    def __init__(self, shell: Shell, back: Callable[[], None]) -> None:
        super().__init__(shell)
        self._back = back
        self._own = ListShelf(self.store).own()
        self._place = self._row = 0
        self.setAcceptDrops(True)

    @property
    def lists(self) -> list[WordList]:
        return [*self._own, *starter_lists(reader_language())]

    @property
    def chosen(self) -> WordList:
        return self.lists[self._place]

    def build(self) -> QLayout:
        name = tr("word_lists", "Word lists")
        self.setAccessibleName(name)
        cards = Button("own-cards", tr("word_lists", "Your category cards"), self._own_cards)
        share = Button("share", tr("word_lists", "Share"), self._share)
        ways_in = row(
            Button("import", tr("word_lists", "Import a file"), self._ask_for_file, Emphasis.MAIN),
            Button("paste", tr("word_lists", "Paste"), self._paste),
            Button("new-list", tr("word_lists", "Type a new list"), self._new),
            note(
                tr("word_lists", "Or drop a file here: a spreadsheet, Word, text or a colleague’s.")
            ),
        )
        ways_in.setStretch(3, 1)
        shelf = self._shelf()
        layout = column(self.top_bar(name, cards, share), ways_in, gap=12)
        layout.addLayout(row(shelf, self._details(), gap=18), 1)
        return layout

    def go_back(self) -> None:
        self._back()

    def _shelf(self) -> QWidget:
        shelf = QListWidget()
        shelf.setObjectName("lists")
        shelf.setAccessibleName(tr("word_lists", "Word lists"))
        shelf.setFont(widget_font())
        shelf.setFixedWidth(px(320))
        shelf.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        shelf.addItems([word_list.name for word_list in self.lists])
        shelf.setCurrentRow(self._place)
        shelf.currentRowChanged.connect(self._choose)
        return shelf

    def _details(self) -> QLayout:
        self._about = heading("")
        self._about.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._model = EntryModel(())
        self._table = Table("entries", tr("word_lists", "Entries"), self._model)
        self._edit_button = Button("edit", "", self._edit)
        self._delete_button = Button("delete", tr("word_lists", "Delete"), self._ask_to_delete)
        buttons = row(
            self._edit_button,
            Button("print", tr("word_lists", "Print"), self._print),
            Button("export-xlsx", tr("word_lists", "As XLSX"), partial(self._export, "xlsx")),
            Button("export-csv", tr("word_lists", "As CSV"), partial(self._export, "csv")),
            None,
            self._delete_button,
        )
        self._category_button = Button("make-category", "", self._make_category)
        self._show_chosen()
        self._table.selectionModel().currentRowChanged.connect(lambda at, _: self._mark(at.row()))
        top = row(self._about, self._category_button)
        top.setStretch(0, 1)
        return column(top, self._table, *self.deletions.bar(), buttons)

    def _section(self) -> str:
        """That of the row which is marked in the table."""
        entries = self.chosen.entries
        return entries[min(self._row, len(entries) - 1)].topic if entries else ""

    def _mark(self, at: int) -> None:
        self._row = max(at, 0)
        name = shortened(self._section() or self.chosen.name, 16)
        self._category_button.set_label(
            tr("word_lists", "Make “{name}” a category").format(name=name)
        )
        self._category_button.updateGeometry()

    def _make_category(self) -> None:
        cards, card = OwnCards(self.store), card_of_section(self.chosen, self._section())
        if card is None:
            heading = tr("word_lists", "No category was made")
            text = tr("word_lists", "None of these words can be spelled with letter cards.")
        else:
            if all(card.categories != each.categories for each in cards.all()):
                cards.keep(card)
            heading = tr("word_lists", "The category is ready")
            text = tr("word_lists", "You will find “{name}” under Your category cards.")
            text = text.format(name=shortened(card_title(card)))
        self.shell.open_panel(Notice(self.shell, heading, text))

    def _choose(self, place: int) -> None:
        self._place, self._row = max(place, 0), 0
        self._show_chosen()

    def _show_chosen(self) -> None:
        chosen = self.chosen
        about = [shortened(chosen.name), entry_count(len(chosen.entries))]
        starter = is_starter(chosen.id)
        self._about.setText(" · ".join(about + [tr("word_lists", "starter list")] * starter))
        self._model.show(chosen.entries)
        self._mark(min(self._row, len(chosen.entries) - 1))
        self._table.setCurrentIndex(self._model.index(self._row, EntryColumn.EN))
        self._edit_button.set_label(
            tr("word_lists", "Edit a copy") if starter else tr("word_lists", "Edit")
        )
        self._edit_button.updateGeometry()
        self._delete_button.setEnabled(not starter)

    def _ask_for_file(self) -> None:
        ask_for_list(self.shell, self._import_file)

    def _import_file(self, path: Path) -> None:
        library = self.store.library

        def read(progress: Progress) -> PendingImport | Pack:
            data = bytes_of(path)
            return (
                read_pack(data)
                if is_pack(data)
                else PendingImport.of_bytes(data, library, progress)
            )

        self._preview(read, path.stem)

    def _paste(self) -> None:
        self._import_data(QApplication.clipboard().mimeData())

    def _import_data(self, data: QMimeData | None) -> None:
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if len(files) > 1:
            self._refuse(tr("word_lists", "Please take one file at a time."))
        elif files:
            self._import_file(Path(files[0]))
        elif data and data.text().strip():
            self._preview(partial(PendingImport.of_text, data.text(), self.store.library), "")
        else:
            self._refuse(
                tr(
                    "word_lists",
                    "There is no text to paste. Copy your words first, then try again.",
                )
            )

    def _refuse(self, text: str) -> None:
        self.shell.open_panel(Notice(self.shell, tr("word_lists", "Nothing was imported"), text))

    def _preview(self, work: Callable[[Progress], PendingImport | Pack], name: str) -> None:
        def show(read: PendingImport | Pack) -> None:
            if isinstance(read, Pack):
                offer_pack(self.shell, read, self._take_in)
            else:
                self.shell.open_panel(PreviewPanel(self.shell, read, name, self._keep))

        read_then(self.shell, work, show)

    def _new(self) -> None:
        self.shell.open_panel(ListEditor(self.shell, new_list("", ()), self._keep))

    def _edit(self) -> None:
        self.shell.open_panel(ListEditor(self.shell, self.chosen, self._keep))

    def _keep(self, word_list: WordList) -> None:
        others = [each for each in self._own if each.id != word_list.id]
        wanted = tidy(word_list.name) or tr("word_lists", "My list")
        name = free_name(wanted, [*others, *starter_lists(reader_language())])
        kept = ListShelf(self.store).keep(structs.replace(word_list, name=name))
        self._own = sorted([*others, kept], key=lambda each: each.name.casefold())
        self._place = self._own.index(kept)
        self.rebuild()
        self.take_focus("lists")

    def _take_in(self, added: Added) -> None:
        self._own = sorted([*self._own, *added.lists], key=lambda each: each.name.casefold())
        self._place = self._own.index(added.lists[0]) if added.lists else self._place
        self.rebuild()

    def _share(self) -> None:
        self.shell.open_panel(SharePanel(self.shell, self._own, self.chosen))

    def _print(self) -> None:
        self.shell.open_panel(PrintPanel(self.shell, self.chosen.id))

    def _export(self, suffix: str) -> None:
        ask_where_to_export(self.shell, self.chosen, suffix)

    def _ask_to_delete(self) -> None:
        shelf, chosen = ListShelf(self.store), self.chosen

        def restore() -> None:
            shelf.keep(chosen)
            self._own = shelf.own()
            self._place = next((n for n, own in enumerate(self._own) if own.id == chosen.id), 0)

        def delete() -> None:
            shelf.remove(self._own.pop(self._place).id)
            self.deletions.add(chosen.name, restore)

        asked, verb = tr("word_lists", "Delete this list?"), tr("word_lists", "Delete")
        about = f"{shortened(self.chosen.name)} · {entry_count(len(self.chosen.entries))}"
        self.shell.open_panel(Question(self.shell, asked, about, verb, delete))

    def _own_cards(self) -> None:
        self.shell.open_panel(OwnCardsPanel(self.shell))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self._paste()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            self._accept_as_copy(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        self._accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        self._accept_as_copy(event)
        self._import_data(event.mimeData())

    def _accept_as_copy(self, event: QDropEvent) -> None:
        """After a move, the other program would delete the teacher's original."""
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
