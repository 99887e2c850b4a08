"""Any file, once it is read: sheets of numbered rows of text."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

T = TypeVar("T")

Progress = Callable[[float], None]
"""Hears the share that is done. It may raise InterruptedError to stop the work."""

REPORT_EVERY = 1000
_SAMPLE = 300


class Row(NamedTuple):
    number: int
    """As an editor or a spreadsheet shows it."""
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class Sheet:
    name: str
    rows: list[Row]
    """The empty ones are left out."""
    is_text: bool = False
    """Whether separators made the cells, so that one inside a cell may have made too many."""
    is_hidden: bool = False
    marked_headers: frozenset[int] = frozenset()
    """The rows that Markdown underlines, whatever they call their columns."""


def trimmed(cells: Sequence[str]) -> tuple[str, ...]:
    stripped = [cell.strip() for cell in cells]
    while stripped and not stripped[-1]:
        stripped.pop()
    return tuple(stripped)


def column_letter(column: int) -> str:
    higher, last = divmod(column, 26)
    return (column_letter(higher - 1) if higher else "") + chr(ord("A") + last)


def sample(items: Sequence[T]) -> Sequence[T]:
    """A few hundred from all over. The step is odd, so that it meets no alternating pattern."""
    return items[:: len(items) // _SAMPLE | 1]


def unheard(share: float) -> None:
    """The progress of work that nobody watches."""


def part(progress: Progress, start: float, end: float) -> Progress:
    return lambda share: progress(start + (end - start) * share)
