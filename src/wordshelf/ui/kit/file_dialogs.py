"""The system's dialogs for picking a file. Neither blocks: `chosen` is called later, or never."""

import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog

from wordshelf.ui.kit.shell import Shell

Chosen = Callable[[Path], object]

_KINDS = {"png": "pictures", "zip": "backups"}
"""By suffix. Each kind, and all other files together, remember a folder of their own."""


def ask_to_open(shell: Shell, caption: str, filters: list[str], chosen: Chosen) -> None:
    dialog = _dialog(shell, caption, filters[0].rpartition(".")[2].rstrip(")"), chosen)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.setNameFilters(filters)
    dialog.open()


def ask_to_save(shell: Shell, caption: str, name: str, chosen: Chosen) -> None:
    """The suffix of the proposed name says what kind of file it is."""
    suffix = name.rpartition(".")[2]
    dialog = _dialog(shell, caption, suffix, chosen)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilter(f"{suffix.upper()} (*.{suffix})")
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(name)
    dialog.open()


def _dialog(shell: Shell, caption: str, suffix: str, chosen: Chosen) -> QFileDialog:
    store, kind = shell.store, _KINDS.get(suffix, "documents")

    def remember(name: str) -> None:
        folders = store.settings.last_folders | {kind: str(Path(name).parent)}
        if folders != store.settings.last_folders:
            store.change_settings(last_folders=folders)
        chosen(Path(name))

    places = QStandardPaths.StandardLocation
    usual = places.PicturesLocation if kind == "pictures" else places.DocumentsLocation
    wishes = (store.settings.last_folders.get(kind, ""), QStandardPaths.writableLocation(usual))
    dialog = QFileDialog(shell, caption, next(filter(os.path.isdir, wishes), str(Path.home())))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(remember)
    return dialog
