"""The final score, counted out line by line."""

from itertools import accumulate

from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QGridLayout, QLabel

from wordshelf.games.nook.scoring import ScoreLine, Source, score_lines, scores
from wordshelf.games.nook.state import Nook
from wordshelf.host.household import AskPar, GameDetails
from wordshelf.host.simulation import PAR_LEVEL
from wordshelf.present.display import Dialog
from wordshelf.present.effects import Sound
from wordshelf.present.language import signed, tr
from wordshelf.present.nook.sentences import line_text, points_label
from wordshelf.present.people import character_name
from wordshelf.ui.games.nook.keepsake import HEIGHT, WIDTH, keepsake, save_picture
from wordshelf.ui.kit.controls import Button, Emphasis
from wordshelf.ui.kit.faces import Picture
from wordshelf.ui.kit.layout import Part, column, label, note, row
from wordshelf.ui.kit.look import BOLD, REGULAR, look, px
from wordshelf.ui.kit.painting import RIGHT
from wordshelf.ui.table.panels import DialogPanel, Sitting

_LINE_MS = 1500


class Counting(DialogPanel):
    """It counts by itself until the player takes over the pace by asking for a line."""

    width_units = 1160
    veil = 215

    def __init__(self, sitting: Sitting, dialog: Dialog) -> None:
        super().__init__(sitting, dialog)
        snapshot, view = self.table.snapshot, self.table.view
        self._nooks: tuple[Nook, ...] = view.nooks
        self._seats = snapshot.ranking[::-1]
        self._timer = QTimer(self, interval=round(_LINE_MS * self.shell.scheduler.pace))
        self._timer.timeout.connect(self._count_line)
        self._begin()
        self._par: int | None = None
        # The daily deal shows a par of its own.
        self._has_par = bool(view.challenge and not snapshot.setup.mode)
        if self._has_par:
            self.table.connection.submit(AskPar())

    def follow(self, dialog: Dialog) -> None:
        details = self.table.snapshot.details
        if self._has_par and isinstance(details, GameDetails) and details.par != self._par:
            self._par = details.par
            self._show_count()

    def heading(self) -> str:
        return tr("nook", "Counting for {name}").format(name=self._shown[-1])

    def body(self) -> list[Part]:
        self._picture = Picture(keepsake(*self._shown), WIDTH, HEIGHT)
        self._sum = label("", 36, BOLD, look.colours.gold_text, wrap=False, centre=True)
        self._sum.setObjectName("sum")
        self._par_line = label("", 19, BOLD, look.colours.gold_text)
        lines = column(self._grid(), *map(note, self._remarks()), None, self._par_line)
        both = row(column(self._picture, self._sum, None), lines, gap=20)
        both.setStretch(1, 1)
        return [both]

    def buttons(self) -> list[Part]:
        save = tr("nook", "Save as a picture")
        self._onward = Button("next", "", self._step, Emphasis.MAIN)
        self._skip = Button("result", tr("nook", "Skip to the result"), self.go_back)
        self._show_count()
        return [
            Button("save-picture", save, lambda: save_picture(self.shell, *self._shown)),
            None,
            self._skip,
            self._onward,
        ]

    def leaving(self) -> None:
        self._timer.stop()

    @property
    def _shown(self) -> tuple[tuple[Nook, ...], int, str]:
        return self._nooks, self._seats[0], self.table.names[self._seats[0]]

    def _begin(self) -> None:
        self._lines, self._counted = score_lines(self._nooks, self._seats[0]), 0
        self._totals = [0, *accumulate(line.points for line in self._lines)]
        self._timer.start()

    def _grid(self) -> QGridLayout:
        grid, nook, c = QGridLayout(), self._nooks[self._seats[0]], look.colours
        grid.setHorizontalSpacing(px(14))
        grid.setVerticalSpacing(px(4))
        grid.setColumnStretch(0, 1)
        self._rows: list[list[QLabel]] = []
        size = 16 if len(self._lines) > 10 else 19
        for number, line in enumerate(self._lines):
            opens = line.source is Source.AMBIENCE or line.word is None
            cells = [
                label(line_text(line, nook), size, BOLD if opens else REGULAR),
                label(signed(line.points), size, BOLD, c.gold_text, wrap=False),
                label(f"= {_number(self._totals[number + 1])}", size, colour=c.muted, wrap=False),
            ]
            cells[0].setIndent(0 if opens else px(18))
            cells[1].setAlignment(RIGHT)
            for place, cell in enumerate(cells):
                # A line keeps its room while it is hidden, so that nothing jumps.
                policy = cell.sizePolicy()
                policy.setRetainSizeWhenHidden(True)
                cell.setSizePolicy(policy)
                grid.addWidget(cell, number, place)
            self._rows.append(cells)
        return grid

    def _remarks(self) -> list[str]:
        seat, totals = self._seats[0], scores(self._nooks)
        remarks = [] if self._lines else [tr("nook", "This nook has no words.")]
        if totals[seat] == max(totals) and totals.count(totals[seat]) > 1:
            tie = tr("nook", "A tie goes to fewer wilds. Wilds in this nook: {count}")
            remarks.append(tie.format(count=self._nooks[seat].wilds))
        return remarks

    def _step(self) -> None:
        self._timer.stop()
        if self._counted < len(self._lines):
            self._count_line()
        elif len(self._seats) > 1:
            del self._seats[0]
            self._begin()
            self.rebuild()
        else:
            self.go_back()

    def _count_line(self) -> None:
        if self._counted == len(self._lines):
            self._timer.stop()
            return
        self._counted += 1
        self.shell.audio.play(Sound.CARD)
        self._show_count()
        cells = self._rows[self._counted - 1]
        self._body.ensureWidgetVisible(cells[0], 0, 0)
        self.shell.announcer.say(f"{cells[0].text()}: {self._sum.text()}")

    def _show_count(self) -> None:
        counted, total = self._counted, self._totals[self._counted]
        for number, cells in enumerate(self._rows):
            for cell in cells:
                cell.setHidden(number >= counted)
        line = self._lines[counted - 1] if counted else None
        picture = keepsake(*self._shown, self._cards_of(line) if line else ())
        to_come = {later.word for later in self._lines[counted:]}
        shelves = (
            replace(s, points="") if n in to_come else s for n, s in enumerate(picture.shelves)
        )
        woodwork = replace(picture.woodwork, points=points_label(total))
        self._picture.face = replace(picture, woodwork=woodwork, shelves=tuple(shelves))
        self._picture.update()
        if line:
            before, sign = _number(total - line.points), "−" if line.points < 0 else "+"
            self._sum.setText(f"{before} {sign} {abs(line.points)} = {_number(total)}")
        else:
            self._sum.setText("0")
        if self._par is not None and counted == len(self._lines):
            text = tr("nook", "Par: {points}, as scored by {name} on the same cards.")
            name, points = character_name(PAR_LEVEL), points_label(self._par)
            self._par_line.setText(text.format(name=name, points=points))
        self._onward.set_label(self._onward_label())
        if counted == len(self._lines) and len(self._seats) == 1:
            self._skip.hide()

    def _onward_label(self) -> str:
        if self._counted < len(self._lines):
            return tr("nook", "Next line")
        return tr("nook", "Next nook") if len(self._seats) > 1 else tr("nook", "To the result")

    def _cards_of(self, line: ScoreLine) -> list[int]:
        if line.worth:
            return [line.worth.decoration.id, *line.worth.books]
        books = () if line.word is None else self._nooks[self._seats[0]].words[line.word].books
        return [book.id for book in books if book.spine or line.source is Source.AMBIENCE]


def _number(value: int) -> str:
    return str(value).replace("-", "−")
