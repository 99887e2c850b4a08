"""Renders the icon as FOLDER/SIZE.png, with FOLDER/wordshelf.ico and .icns beside them."""

import sys
from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from wordshelf.bundled import resource

SIZES = (32, 48, 64, 128, 256, 512)


def render(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    drawing = QSvgRenderer(str(resource("art/icon.svg")))
    for size in SIZES:
        image = QImage(size, size, QImage.Format.Format_ARGB32)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            drawing.render(painter)
        image.save(str(folder / f"{size}.png"))
    with Image.open(folder / f"{SIZES[-1]}.png") as largest:
        largest.save(folder / "wordshelf.ico")
        largest.save(folder / "wordshelf.icns")


if __name__ == "__main__":
    render(Path(sys.argv[1]))
