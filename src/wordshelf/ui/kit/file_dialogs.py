"""The system's dialogs for picking a file. Neither blocks: `chosen` is called later, or never."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

Chosen = Callable[[Path], object]


def ask_to_open(parent: QWidget, caption: str, filters: list[str], chosen: Chosen) -> None:
    dialog = _dialog(parent, caption, QStandardPaths.StandardLocation.DocumentsLocation, chosen)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.setNameFilters(filters)
    dialog.open()


def ask_to_save(parent: QWidget, caption: str, name: str, chosen: Chosen) -> None:
    """The suffix of the proposed name says what kind of file it is."""
    suffix, places = name.rpartition(".")[2], QStandardPaths.StandardLocation
    place = places.PicturesLocation if suffix == "png" else places.DocumentsLocation
    dialog = _dialog(parent, caption, place, chosen)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilter(f"{suffix.upper()} (*.{suffix})")
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(name)
    dialog.open()


def _dialog(
    parent: QWidget, caption: str, place: QStandardPaths.StandardLocation, chosen: Chosen
) -> QFileDialog:
    folder = QStandardPaths.writableLocation(place)
    dialog = QFileDialog(
        parent, caption, folder if folder and Path(folder).is_dir() else str(Path.home())
    )
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(lambda name: chosen(Path(name)))
    return dialog
