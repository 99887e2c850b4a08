"""The panel from which a backup is made or restored."""

import time
from functools import partial

from wordshelf.present.language import tr
from wordshelf.storage.backup.restoring import replaced_backups
from wordshelf.ui.backup.steps import back_up, offer_restore
from wordshelf.ui.kit.controls import Button, Emphasis
from wordshelf.ui.kit.file_dialogs import ask_to_open, ask_to_save
from wordshelf.ui.kit.layout import Part, column, label, note, row
from wordshelf.ui.kit.pages import Panel


class BackupPanel(Panel):
    width_units = 680

    def heading(self) -> str:
        return tr("backup", "Backup")

    def body(self) -> list[Part]:
        what = tr(
            "backup",
            "One file holds all your games, players, word lists, classes and settings."
            " Keep it on a USB stick, or take it to another computer.",
        )
        save = Button("back-up", tr("backup", "Save a backup…"), self._ask_where, Emphasis.MAIN)
        restore = Button("restore", tr("backup", "Restore a backup…"), self._ask_which)
        parts: list[Part] = [label(what), row(save, restore, None)]
        if replaced := replaced_backups(self.store.folders):
            undo = partial(offer_restore, self.shell, replaced[-1])
            parts += [
                note(tr("backup", "Wordshelf has kept what the last restore replaced.")),
                row(Button("undo-restore", tr("backup", "Undo the last restore"), undo), None),
            ]
        return [column(*parts, gap=14)]

    def buttons(self) -> list[Part]:
        return [None, Button("close", tr("backup", "Close"), self.go_back)]

    def _ask_where(self) -> None:
        name = f"Wordshelf-{time.strftime('%Y-%m-%d')}.zip"
        ask_to_save(self.shell, tr("backup", "Save a backup"), name, partial(back_up, self.shell))

    def _ask_which(self) -> None:
        backups, everything = tr("backup", "Backups"), tr("backup", "All files")
        filters = [f"{backups} (*.zip)", f"{everything} (*)"]
        restore = partial(offer_restore, self.shell)
        ask_to_open(self.shell, tr("backup", "Restore a backup"), filters, restore)
