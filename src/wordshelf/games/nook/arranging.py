"""Puts Decorations beside words: one at a time, or all in the best way."""

from collections.abc import Sequence

from wordshelf.games.nook.conditions import points_by_word
from wordshelf.games.nook.scoring import Nooks, rivals_of
from wordshelf.games.nook.state import Nook, Placement


def moved(nook: Nook, decoration: int, word: int | None) -> Placement:
    """The placement with a Decoration beside a word, or put aside. What stood there swaps."""
    displaced = None if word is None else nook.placement[word]
    return tuple(
        decoration if place == word else displaced if number == decoration else number
        for place, number in enumerate(nook.placement)
    )


def best_placement(nooks: Nooks, seat: int) -> Placement:
    """The most points; among equals the most Decorations on show, then the fewest moved."""
    nook, rivals = nooks[seat], rivals_of(nooks, seat)
    step = len(nook.words) + 1
    table = [
        [
            (points * step + 1) * step + (nook.placement[place] == decoration.id)
            for place, points in enumerate(points_by_word(decoration, nook.words, rivals))
        ]
        for decoration in nook.decorations
    ]
    chosen = {column: row for row, column in best_matching(table)[1]}
    return tuple(
        nook.decorations[chosen[place]].id if place in chosen else None
        for place in range(len(nook.words))
    )


def best_points(nooks: Nooks, seat: int) -> int:
    """What the seat's Decorations score when they stand in the best way."""
    nook, rivals = nooks[seat], rivals_of(nooks, seat)
    return int(best_matching([points_by_word(d, nook.words, rivals) for d in nook.decorations])[0])


def best_matching(table: Sequence[Sequence[float]]) -> tuple[float, tuple[tuple[int, int], ...]]:
    """The highest sum of cells that share no row or column, and those cells.

    A nook has five words at most, so keeping the best sum for each set of columns is quick.
    """
    best: dict[int, tuple[float, tuple[tuple[int, int], ...]]] = {0: (0, ())}
    for row, values in enumerate(table):
        cells = [(column, 1 << column, value) for column, value in enumerate(values) if value > 0]
        for used, (total, chosen) in list(best.items()):
            for column, bit, value in cells:
                if not used & bit:
                    known = best.get(used | bit)
                    if known is None or total + value > known[0]:
                        best[used | bit] = (total + value, (*chosen, (row, column)))
    return max(best.values())
