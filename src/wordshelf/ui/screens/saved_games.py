"""The unfinished games."""

from functools import partial

from PySide6.QtCore import QDateTime, QLocale

from wordshelf.games.catalogue import GAME_IDS
from wordshelf.present.language import language_name, listed, tr
from wordshelf.present.people import seat_names
from wordshelf.present.presenter import find_presenter
from wordshelf.storage.saves import Save
from wordshelf.ui.dealing import Dealing
from wordshelf.ui.kit.controls import Button
from wordshelf.ui.kit.layout import Part, column, label, note, row
from wordshelf.ui.kit.look import BOLD
from wordshelf.ui.kit.notices import Question
from wordshelf.ui.kit.pages import Panel
from wordshelf.ui.kit.shell import Shell

_LAST_SECOND = 2**35


def moment(seconds: float) -> str:
    when = QDateTime.fromSecsSinceEpoch(int(min(max(seconds, 0), _LAST_SECOND)))
    return QLocale().toString(when, "d MMM yyyy, HH:mm")


class SavedGamesPanel(Panel):
    width_units = 820

    def __init__(self, shell: Shell, dealer: Dealing) -> None:
        super().__init__(shell)
        self._dealer = dealer

    def heading(self) -> str:
        return tr("screens", "Saved games")

    def body(self) -> list[Part]:
        saves = [s for s in self.store.saves.unfinished() if s.record.setup.game in GAME_IDS]
        lines: list[Part] = [self._line(number, save) for number, save in enumerate(saves)]
        return lines or [note(tr("screens", "Every game has been played to its end."))]

    def _line(self, number: int, save: Save) -> Part:
        setup = save.record.setup
        what = f"{find_presenter(setup.game).title} · {listed(seat_names(setup.seats))}"
        when = f"{moment(save.saved_at)} · {language_name(setup.language)}"
        line = row(
            column(label(what, 18, BOLD), note(when), gap=0),
            Button(
                f"resume-{number}", tr("screens", "Continue"), partial(self._dealer.resume, save)
            ),
            Button(f"delete-{number}", tr("screens", "Delete"), partial(self._ask, save, what)),
        )
        line.setStretch(0, 1)
        return line

    def _ask(self, save: Save, what: str) -> None:
        def delete() -> None:
            self.store.saves.discard(save.id)
            self.rebuild()

        heading, verb = tr("screens", "Delete this game?"), tr("screens", "Delete")
        self.shell.open_panel(Question(self.shell, heading, what, verb, delete))
