"""Draws every picture above its words, as Qt renders it, for a review of the matches.

python packaging/pictures/sheets.py build/sheets
"""

import argparse
from collections import defaultdict
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from wordshelf.words.pictures import PicturedWord, meanings, picture_path

COLUMNS, ROWS, WIDTH, HEIGHT, SIZE = 12, 7, 160, 185, 110


def listed(words: tuple[PicturedWord, ...]) -> str:
    return ", ".join(word.spelling + "?" * word.is_ambiguous for word in words)


def draw(cells: list[tuple[str, list[str]]], path: Path) -> None:
    sheet = QImage(COLUMNS * WIDTH, ROWS * HEIGHT, QImage.Format.Format_RGB32)
    sheet.fill("ivory")
    with QPainter(sheet) as painter:
        font = painter.font()
        font.setPixelSize(12)
        painter.setFont(font)
        for place, (picture, lines) in enumerate(cells):
            x, y = place % COLUMNS * WIDTH, place // COLUMNS * HEIGHT
            drawing = QSvgRenderer(str(picture_path(picture)))
            drawing.render(painter, QRectF(x + (WIDTH - SIZE) / 2, y, SIZE, SIZE))
            below = QRectF(x + 3, y + SIZE, WIDTH - 6, HEIGHT - SIZE)
            flags = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(below, flags, "\n".join(lines))
    sheet.save(str(path))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    application = QGuiApplication(["sheets", "-platform", "offscreen"])
    captions = defaultdict(list)
    for meaning in meanings():
        captions[meaning.picture].append(f"{listed(meaning.en)} = {listed(meaning.de)}")
    cells = list(captions.items())
    for number, start in enumerate(range(0, len(cells), COLUMNS * ROWS), 1):
        draw(cells[start : start + COLUMNS * ROWS], folder / f"{number:02}.png")
