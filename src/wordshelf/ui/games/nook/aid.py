"""The Player Aid, with the signs of the genres."""

from wordshelf.games.nook.cards import Genre
from wordshelf.present.language import tr
from wordshelf.present.nook.sentences import genre_name
from wordshelf.ui.games.nook.faces import GenreSign
from wordshelf.ui.kit.faces import Picture
from wordshelf.ui.kit.layout import Part, column, heading, label, row
from wordshelf.ui.table.panels import DialogPanel


class PlayerAid(DialogPanel):
    width_units = 940
    veil = 150

    def body(self) -> list[Part]:
        turn, points, end, title, ambience, *held = super().body()
        top = row(column(turn, points, end, None, gap=5), column(title, ambience, None), gap=28)
        top.setStretch(0, 1)
        genres = row(gap=6)
        for genre in Genre:
            genres.addWidget(Picture(GenreSign(genre), 30, 30))
            genres.addWidget(label(genre_name(genre), 16, wrap=False), 1)
        return [top, heading(tr("nook", "Genres")), genres, *held]
