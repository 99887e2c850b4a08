"""One table of a report, the same on the screen and in every file."""

from collections.abc import Sequence
from typing import NamedTuple

from wordshelf.classroom.sheets import Cell, Tinted

GREEN, AMBER, RED, WHITE = "#A9D8B0", "#F7DC8F", "#F0A39A", "#FFFFFF"


class Mark(Tinted):
    """A cell of a grid, where there is room for its sign alone."""

    sign = ""


def mark(text: str, colour: str, sign: str) -> Mark:
    made = Mark(text, colour)
    made.sign = sign
    return made


def short_text(cell: Cell) -> str:
    return cell.sign if isinstance(cell, Mark) else str(cell)


class Section(NamedTuple):
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    shares: Sequence[float]
    """Of the width, for the leading columns. Those after them are a grid of equal ones."""
    grid_width: int = 0
    """The least that a column of the grid needs, in the window's units."""
    remark: str = ""

    @property
    def has_upright_header(self) -> bool:
        return 0 < self.grid_width < 40
