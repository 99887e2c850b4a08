"""The parts of the table that have to be painted again."""

from PySide6.QtCore import QRectF

_MOST_WASTE = 1.25


class Damage:
    """A few rectangles. Qt would cut overlapping cards into strips, which take twice as long."""

    def __init__(self) -> None:
        self._rects: list[QRectF] = []

    def add(self, rect: QRectF) -> None:
        if rect.isEmpty():
            return
        while partner := self._partner(rect):
            self._rects.remove(partner)
            rect = rect.united(partner)
        self._rects.append(rect)

    def add_move(self, before: QRectF, after: QRectF) -> None:
        if before.intersects(after):
            self.add(before.united(after))
        else:
            self.add(before)
            self.add(after)

    def take(self) -> list[QRectF]:
        rects, self._rects = self._rects, []
        return rects

    def _partner(self, rect: QRectF) -> QRectF | None:
        """One that touches it, if a rectangle round both takes in little else."""
        for other in filter(rect.intersects, self._rects):
            if _area(rect.united(other)) <= _MOST_WASTE * (_area(rect) + _area(other)):
                return other
        return None


def _area(rect: QRectF) -> float:
    return rect.width() * rect.height()
