"""A dialog of the table, as a panel in the window."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby

from PySide6.QtWidgets import QGridLayout, QLabel

from wordshelf.present.client import TableClient
from wordshelf.present.commands import Offer
from wordshelf.present.display import Dialog, Line, Piece
from wordshelf.present.gestures import Back, Gesture, Press
from wordshelf.present.people import Portrait
from wordshelf.ui.dealing import Dealing
from wordshelf.ui.kit.controls import Button, Emphasis
from wordshelf.ui.kit.faces import Avatar, Picture
from wordshelf.ui.kit.keys import written
from wordshelf.ui.kit.layout import Part, column, heading, label, note, wrappable
from wordshelf.ui.kit.look import BOLD, REGULAR, look, px
from wordshelf.ui.kit.pages import Panel
from wordshelf.ui.kit.shell import Shell

_LETTER_COLUMNS, _WORD_COLUMNS = 9, 3


@dataclass(frozen=True)
class Sitting:
    """The window at a table: all that its panels may know."""

    shell: Shell
    dealer: Dealing
    client: TableClient
    act: Callable[[Gesture], None]


class DialogPanel(Panel):
    veil = 90

    def __init__(self, sitting: Sitting, dialog: Dialog) -> None:
        super().__init__(sitting.shell)
        self.sitting, self.dialog, self.table = sitting, dialog, sitting.client.table
        self._texts: dict[int, QLabel] = {}

    def follow(self, dialog: Dialog) -> None:
        """Texts change in place, so that no button moves from under the pointer."""
        old, self.dialog = self.dialog, dialog
        if dialog == old:
            return
        pairs = list(enumerate(zip(old.lines, dialog.lines, strict=False)))
        changed = {n: new.text for n, (was, new) in pairs if was != new}
        lines = tuple(replace(was, text=new.text) for _, (was, new) in pairs)
        if replace(old, lines=lines) != dialog or not changed.keys() <= self._texts.keys():
            self.rebuild()
            return
        for number, text in changed.items():
            self._texts[number].setText(text)
            self.shell.announcer.say(text)
        self.arrange()

    def heading(self) -> str:
        return self.dialog.heading

    def body(self) -> list[Part]:
        parts: list[Part] = []
        self._texts = {}
        for is_table, lines in groupby(enumerate(self.dialog.lines), lambda n: bool(n[1].cells)):
            if is_table:
                parts.append(grid_of(line for _, line in lines))
            else:
                parts += [self.line(number, line) for number, line in lines]
        return parts

    def line(self, number: int, line: Line) -> Part:
        if line.offers:
            return column(*[heading(line.title)] * bool(line.title), self._choices(line.offers))
        if line.title:
            return column(heading(line.title), *[label(line.text, 16)] if line.text else [], gap=1)
        said = wrappable(line.text)
        text = self._texts[number] = note(said) if line.is_quiet else label(said)
        if not line.text:
            text.setMinimumHeight(label("\n", wrap=False).sizeHint().height())
        return text

    def buttons(self) -> list[Part]:
        buttons = [self.button(offer) for offer in self.dialog.offers]
        return [*buttons[:-1], None, *buttons[-1:]]

    def button(self, offer: Offer) -> Button:
        is_digit = offer.keys and offer.keys[0].isdigit()
        text = f"{written(offer.keys)}  {offer.label}" if is_digit else offer.label
        kind = Emphasis.MAIN if offer.is_main else Emphasis.PLAIN
        return Button(offer.id, text, partial(self.sitting.act, Press(offer.id)), kind)

    def offers(self) -> Iterable[Offer]:
        offers = (
            *self.dialog.offers,
            *(offer for line in self.dialog.lines for offer in line.offers),
        )
        return (replace(each, run=partial(self.sitting.act, Press(each.id))) for each in offers)

    def go_back(self) -> None:
        self.sitting.act(Back())

    def _choices(self, offers: tuple[Offer, ...]) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(0)
        columns = _LETTER_COLUMNS if len(offers[0].label) == 1 else _WORD_COLUMNS
        for place, offer in enumerate(offers):
            grid.addWidget(self.button(offer), *divmod(place, columns))
        return grid


class VotePanel(DialogPanel):
    def take_focus(self, name: str = "") -> None:
        """No button, which the tail of a typed word or a second Enter would press."""
        super().take_focus(name) if name else self.setFocus()


class Curtain(DialogPanel):
    width_units = 520
    veil = 60
    sinks = True


def portrait_of(piece: Piece) -> Avatar:
    return Avatar(Portrait(piece.art, piece.face, piece.colour))


def grid_of(lines: Iterable[Line]) -> QGridLayout:
    grid, c = QGridLayout(), look.colours
    grid.setHorizontalSpacing(px(16))
    grid.setVerticalSpacing(px(5))
    for number, line in enumerate(lines):
        style = (
            (BOLD, c.gold_text) if line.marked else (REGULAR, c.muted if line.is_quiet else c.paper)
        )
        if piece := line.piece:
            grid.addWidget(Picture(portrait_of(piece), 44, 44), number, 0)
        if name := line.title or line.text:
            below = [note(line.text)] if line.title and line.text else []
            grid.addLayout(column(label(wrappable(name), 19, *style), *below, gap=0), number, 1)
            grid.setColumnStretch(1, 1)
        for place, text in enumerate(line.cells, start=2):
            grid.addWidget(label(text, 17, *style, wrap=False, centre=not name), number, place)
    return grid
