"""The file dialogs, and the export that follows one."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from wordshelf.classroom.lists.export import export_list
from wordshelf.classroom.lists.model import WordList
from wordshelf.classroom.sheets import safe_file_name
from wordshelf.ui.i18n import interface_language, tr
from wordshelf.ui.kit.notices import Notice, Waiting, breakable

if TYPE_CHECKING:
    from wordshelf.ui.window import Window


def ask_for_list(parent: QWidget, chosen: Callable[[Path], object]) -> None:
    dialog = _dialog(parent, tr("word_lists", "Import a file"), chosen)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    lists, everything = tr("word_lists", "Word lists"), tr("word_lists", "All files")
    dialog.setNameFilters([f"{lists} (*.csv *.tsv *.txt *.xlsx *.ods)", f"{everything} (*)"])
    dialog.open()


def ask_where_to_export(shell: "Window", word_list: WordList, suffix: str) -> None:
    dialog = _dialog(
        shell, tr("word_lists", "Export the list"), lambda path: _export(shell, word_list, path)
    )
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilter(f"{suffix.upper()} (*.{suffix})")
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(f"{safe_file_name(word_list.name)}.{suffix}")
    dialog.open()


def _dialog(parent: QWidget, caption: str, chosen: Callable[[Path], object]) -> QFileDialog:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent, caption, folder if Path(folder).is_dir() else str(Path.home()))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(lambda name: chosen(Path(name)))
    return dialog


def _export(shell: "Window", word_list: WordList, path: Path) -> None:
    language = interface_language()

    def done(_: None) -> None:
        shell.open_panel(Notice(shell, tr("word_lists", "The list is exported"), breakable(path)))

    def failed(error: Exception) -> None:
        if not isinstance(error, OSError):
            raise error
        advice = tr(
            "word_lists",
            "If another program has the file open, close it there. Or pick another folder.",
        )
        heading = tr("word_lists", "The file could not be written")
        shell.open_panel(Notice(shell, heading, f"{breakable(path)}: {error.strerror}", advice))

    heading = tr("word_lists", "Export the list")
    shell.open_panel(
        Waiting(shell, heading, lambda _: export_list(word_list, path, language), done, failed)
    )
