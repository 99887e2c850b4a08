"""The unfinished games."""

from functools import partial

from PySide6.QtCore import QDateTime, QLocale

from wordshelf.present.commands import Offer
from wordshelf.present.language import language_name, listed, tr
from wordshelf.present.people import seat_names
from wordshelf.present.presenter import find_presenter
from wordshelf.storage.saves import Save, SaveLabel
from wordshelf.ui.dealing import Dealing
from wordshelf.ui.kit.layout import Part, note
from wordshelf.ui.kit.list_panel import ListPanel
from wordshelf.ui.kit.shell import Shell

_LAST_SECOND = 2**35


def moment(seconds: float) -> str:
    when = QDateTime.fromSecsSinceEpoch(int(min(max(seconds, 0), _LAST_SECOND)))
    return QLocale().toString(when, "d MMM yyyy, HH:mm")


class SavedGamesPanel(ListPanel[SaveLabel]):
    width_units = 820

    def __init__(self, shell: Shell, dealer: Dealing) -> None:
        super().__init__(shell)
        self._dealer = dealer

    def heading(self) -> str:
        return tr("screens", "Saved games")

    def body(self) -> list[Part]:
        return super().body() or [note(tr("screens", "Every game has been played to its end."))]

    def rows(self) -> list[SaveLabel]:
        return self.store.saves.labels()

    def text(self, row: SaveLabel) -> str:
        language = language_name(row.record.setup.language)
        return f"{_title(row)}\n{moment(row.saved_at)} · {language}"

    def row_offers(self) -> list[Offer]:
        return [
            Offer("resume", tr("screens", "Continue"), self._resume, ("Return",), is_main=True),
            Offer("delete", tr("screens", "Delete"), self._delete, ("Del",)),
        ]

    def _resume(self) -> None:
        save = self.store.saves.open(self.marked.id)
        self._dealer.resume(save) if save else self.rebuild()

    def _delete(self) -> None:
        label = self.marked
        if save := self.store.saves.open(label.id):
            self.store.saves.discard(save.id)
            self.deletions.add(_title(label), partial(self._restore, label, save))
        else:
            self.rebuild()

    def _restore(self, label: SaveLabel, save: Save) -> None:
        self.store.saves.store(save)
        self.mark(label)


def _title(label: SaveLabel) -> str:
    setup = label.record.setup
    return f"{find_presenter(setup.game).title} · {listed(seat_names(setup.seats))}"
