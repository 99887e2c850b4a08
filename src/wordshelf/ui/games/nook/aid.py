"""The Player Aid."""

from PySide6.QtWidgets import QGridLayout

from wordshelf.games.nook.cards import Genre
from wordshelf.games.nook.state import DISCARD_PENALTY, HAND_LIMIT
from wordshelf.games.nook.view import View
from wordshelf.ui.games.nook.faces import GenreSign
from wordshelf.ui.games.nook.sentences import decoration_rule, genre_name
from wordshelf.ui.i18n import tr
from wordshelf.ui.kit.faces import Picture
from wordshelf.ui.kit.layout import Part, column, heading, label, row
from wordshelf.ui.kit.look import look, px
from wordshelf.ui.kit.pages import Panel
from wordshelf.ui.kit.shell import Shell


def ambience_rows(view: View) -> list[tuple[str, ...]]:
    """Headings, then a row for each pile."""
    head = (tr("nook", "Books"), tr("nook", "Points"), tr("nook", "Draw"), tr("nook", "Left"))
    piles = ((p.length, p.points, p.draws, view.ambience_left(p.length)) for p in view.box.ambience)
    return [head, *(tuple(map(str, pile)) for pile in piles)]


class PlayerAid(Panel):
    width_units = 940

    def __init__(self, shell: Shell, view: View, seat: int) -> None:
        super().__init__(shell)
        self._view, self._nook = view, view.nooks[seat]

    def heading(self) -> str:
        return tr("nook", "Player Aid")

    def body(self) -> list[Part]:
        ambience = column(heading(tr("nook", "Ambience cards")), self._ambience(), None)
        top = row(column(*self._reminders(), None, gap=5), ambience, gap=28)
        top.setStretch(0, 1)
        genres = row(gap=6)
        for genre in Genre:
            genres.addWidget(Picture(GenreSign(genre), 30, 30))
            genres.addWidget(label(genre_name(genre), 16, wrap=False), 1)
        held = [label(decoration_rule(decoration), 15) for decoration in self._nook.decorations]
        title = [heading(tr("nook", "Decorations of this nook"))] if held else []
        return [top, heading(tr("nook", "Genres")), genres, *title, *held]

    def _reminders(self) -> list[Part]:
        turn = tr("nook", "Shelve a word from your hand, or take 2 cards: books or Decorations.")
        limit = tr("nook", "Afterwards you may keep {limit} books.").format(limit=HAND_LIMIT)
        end = tr("nook", "After anyone’s fourth word, finish the round and play one more.")
        if self._view.is_solo:
            cost = tr("nook", "Each discarded book costs %n point(s).", None, DISCARD_PENALTY)
            limit, end = (
                f"{limit} {cost}",
                tr("nook", "After your fourth word you get one last turn."),
            )
        points = tr(
            "nook",
            "Each word scores its Ambience card, the numbers on its spines and the one "
            "Decoration beside it. You can move Decorations at any time. A star is a wild: "
            "any letter, but no genre.",
        )
        return [
            heading(tr("nook", "Your turn")),
            label(f"{turn} {limit}", 16),
            heading(tr("nook", "Points")),
            label(points, 16),
            heading(tr("nook", "The end")),
            label(end, 16),
        ]

    def _ambience(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(px(16))
        grid.setVerticalSpacing(px(3))
        for line, cells in enumerate(ambience_rows(self._view)):
            colour = look.colours.paper if line else look.colours.muted
            for place, text in enumerate(cells):
                grid.addWidget(label(text, 16, colour=colour, wrap=False, centre=True), line, place)
        return grid
