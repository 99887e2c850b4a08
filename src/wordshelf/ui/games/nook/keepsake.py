"""A nook as a picture, to look at and to save."""

import re
from collections.abc import Collection, Sequence
from datetime import date
from itertools import groupby
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter

from wordshelf.games.nook.scoring import Nooks, scores
from wordshelf.games.nook.state import WORDS_TO_END
from wordshelf.present.display import Piece, PieceKind
from wordshelf.present.language import tr
from wordshelf.present.nook.pieces import shelved
from wordshelf.present.nook.sentences import nook_title, points_label
from wordshelf.storage.disk import write_atomically
from wordshelf.ui.games.nook.cabinet import NookPicture, Shelf, Woodwork
from wordshelf.ui.games.nook.faces import Ornament, Spine
from wordshelf.ui.kit.file_dialogs import ask_to_save
from wordshelf.ui.kit.jobs import Job
from wordshelf.ui.kit.look import USUAL
from wordshelf.ui.kit.notices import Notice, breakable
from wordshelf.ui.kit.painting import smooth
from wordshelf.ui.kit.shell import Shell

WIDTH, HEIGHT = 480, 400
_BORDER, _PIXELS_TO_A_UNIT = 16, 3
_LONGEST_NAME = 40


def spine_of(piece: Piece) -> Spine:
    return Spine(piece.face, "".join(piece.symbols), piece.badge, piece.marked)


def shelves_of(pieces: Sequence[Piece]) -> tuple[Shelf, ...]:
    """From a whole nook, in which each shelf ends with its coin."""
    shelves = []
    for _, shelf in groupby(pieces, lambda piece: piece.place):
        *things, coin = shelf
        books = tuple(spine_of(piece) for piece in things if piece.kind is PieceKind.BOOK)
        beside = (Ornament(piece.art, marked=piece.marked) for piece in things if piece.art)
        shelves.append(Shelf(books, next(beside, None), coin.face))
    return tuple(shelves)


def keepsake(nooks: Nooks, seat: int, name: str, marked: Collection[int] = ()) -> NookPicture:
    shelves, points = shelves_of(shelved(nooks, seat, marked)), points_label(scores(nooks)[seat])
    return NookPicture(Woodwork(nook_title(name), points, max(WORDS_TO_END, len(shelves))), shelves)


def file_name(player: str, day: date) -> str:
    """Letters and digits of any script, and nothing that a file system gives a meaning to."""
    name = " ".join(re.findall(r"[^\W_]+", player))[:_LONGEST_NAME].strip()
    return " ".join(filter(None, ["My Book Nook", name, day.isoformat()])) + ".png"


def save_picture(shell: Shell, nooks: Nooks, seat: int, player: str) -> None:
    """Ask where, and say how it went."""
    name = file_name(player, date.today())
    image = _image(keepsake(nooks, seat, player))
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
