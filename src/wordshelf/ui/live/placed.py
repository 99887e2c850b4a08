"""A piece with its picture and its place on a slide."""

from typing import NamedTuple

from PySide6.QtCore import QRectF

from wordshelf.present.display import Piece
from wordshelf.ui.kit.faces import Face

READABLE = 34
"""The size at which capitals are 3% of the projector's height."""


class Placed(NamedTuple):
    piece: Piece
    face: Face
    rect: QRectF
