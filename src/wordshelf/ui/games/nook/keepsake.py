"""A nook as a picture, to look at and to save."""

import re
from collections.abc import Collection
from datetime import date
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter

from wordshelf.engine.match import Match
from wordshelf.games.nook.cards import Book
from wordshelf.games.nook.scoring import Nooks, scores, word_points
from wordshelf.games.nook.state import WORDS_TO_END
from wordshelf.storage.disk import write_atomically
from wordshelf.ui.games.nook.cabinet import NookPicture, Shelf, Woodwork
from wordshelf.ui.games.nook.faces import Ornament, Spine
from wordshelf.ui.games.nook.sentences import points_label
from wordshelf.ui.i18n import tr
from wordshelf.ui.kit.file_dialogs import ask_to_save
from wordshelf.ui.kit.jobs import Job
from wordshelf.ui.kit.look import USUAL
from wordshelf.ui.kit.notices import Notice, breakable
from wordshelf.ui.kit.painting import smooth
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.people import seat_names

WIDTH, HEIGHT = 480, 400
_BORDER, _PIXELS_TO_A_UNIT = 16, 3
_LONGEST_NAME = 40


def spine_of(book: Book, letter: str = "", *, marked: bool = False) -> Spine:
    return Spine(letter or book.letter, book.genre or "", book.spine, marked)


def shelves_of(nooks: Nooks, seat: int, marked: Collection[int] = ()) -> tuple[Shelf, ...]:
    """`marked` has the ids of cards."""
    nook, shelves = nooks[seat], []
    for place, (word, points) in enumerate(zip(nook.words, word_points(nooks, seat), strict=True)):
        pairs = zip(word.books, word.form, strict=True)
        books = tuple(spine_of(book, letter, marked=book.id in marked) for book, letter in pairs)
        beside = nook.beside(place)
        ornament = Ornament(beside.key, marked=beside.id in marked) if beside else None
        shelves.append(Shelf(books, ornament, str(points).replace("-", "−")))
    return tuple(shelves)


def nook_title(name: str) -> str:
    return tr("nook", "{name}’s nook").format(name=name)


def keepsake(match: Match, seat: int, marked: Collection[int] = ()) -> NookPicture:
    nooks = match.view(None).nooks
    shelves = shelves_of(nooks, seat, marked)
    title, points = nook_title(seat_names(match.setup.seats)[seat]), scores(nooks)[seat]
    woodwork = Woodwork(title, points_label(points), max(WORDS_TO_END, len(shelves)))
    return NookPicture(woodwork, shelves)


def file_name(player: str, day: date) -> str:
    """Letters and digits of any script, and nothing that a file system gives a meaning to."""
    name = " ".join(re.findall(r"[^\W_]+", player))[:_LONGEST_NAME].strip()
    return " ".join(filter(None, ["My Book Nook", name, day.isoformat()])) + ".png"


def save_picture(shell: Shell, match: Match, seat: int) -> None:
    """Ask where, and say how it went."""
    name = file_name(seat_names(match.setup.seats)[seat], date.today())
    image = _image(keepsake(match, seat))
    ask_to_save(
        shell, tr("nook", "Save as a picture"), name, lambda path: _write(shell, image, path)
    )


def _image(picture: NookPicture) -> QImage:
    size = [(side + 2 * _BORDER) * _PIXELS_TO_A_UNIT for side in (WIDTH, HEIGHT)]
    image = QImage(size[0], size[1], QImage.Format.Format_RGB32)
    image.fill(QColor(USUAL.panel))
    with QPainter(image) as painter:
        smooth(painter).scale(_PIXELS_TO_A_UNIT, _PIXELS_TO_A_UNIT)
        picture.paint(painter, QRectF(_BORDER, _BORDER, WIDTH, HEIGHT))
    return image


def _write(shell: Shell, image: QImage, path: Path) -> None:
    def work(job: Job) -> None:
        buffer = QBuffer()
        QImageWriter(buffer, b"png").write(image)
        write_atomically(path, bytes(buffer.data().data()))

    def done(_: None) -> None:
        shell.open_panel(Notice(shell, tr("nook", "The picture is saved"), breakable(path)))

    def failed(error: Exception) -> None:
        if not isinstance(error, OSError):
            raise error
        cause = f"{breakable(path)}: {error.strerror or error}"
        advice = tr("nook", "Your nook is still here. Try another folder.")
        shell.open_panel(Notice(shell, tr("nook", "The picture cannot be saved"), cause, advice))

    Job(shell, work, done, failed=failed)
