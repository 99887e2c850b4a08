"""Scores, line by line. All of it comes from the nooks, which lie open."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct

from wordshelf.engine.setup import Outcome
from wordshelf.games.nook.cards import Decoration
from wordshelf.games.nook.conditions import Words, Worth, worth
from wordshelf.games.nook.state import DISCARD_PENALTY, Nook

Nooks = Sequence[Nook]


class Source(StrEnum):
    AMBIENCE = "ambience"
    SPINES = "spines"
    DECORATION = "decoration"
    DISCARDS = "discards"
    BONUS = "bonus"


class ScoreLine(Struct, frozen=True):
    source: Source
    points: int
    word: int | None = None
    """The place of the word in the nook; None for discards and the bonus."""
    cards: int = 0
    """The books in the word, the books with something on the spine, or the discards."""
    worth: Worth | None = None


def rivals_of(nooks: Nooks, seat: int) -> list[Words]:
    return [nook.words for other, nook in enumerate(nooks) if other != seat]


def worths(nooks: Nooks, seat: int, decoration: Decoration) -> tuple[Worth, ...]:
    """What a Decoration, held or not, would score beside each word of the seat."""
    words, rivals = nooks[seat].words, rivals_of(nooks, seat)
    return tuple(worth(decoration, word, words, rivals) for word in words)


def best_worth(nooks: Nooks, seat: int, decoration: Decoration) -> tuple[int | None, Worth]:
    """The word beside which a Decoration would score most now; None while there is no word."""
    each = worths(nooks, seat, decoration)
    if not each:
        return None, worth(decoration, None, (), rivals_of(nooks, seat))
    return max(enumerate(each), key=lambda pair: pair[1].points)


def score_lines(nooks: Nooks, seat: int) -> tuple[ScoreLine, ...]:
    """Word by word: its Ambience card, its spines if any are marked, its Decoration if any."""
    nook, rivals = nooks[seat], rivals_of(nooks, seat)
    lines = []
    for place, word in enumerate(nook.words):
        lines.append(ScoreLine(Source.AMBIENCE, word.ambience, place, len(word.books)))
        if marked := sum(book.spine != 0 for book in word.books):
            lines.append(ScoreLine(Source.SPINES, word.spines, place, marked))
        if decoration := nook.beside(place):
            why = worth(decoration, word, nook.words, rivals)
            lines.append(ScoreLine(Source.DECORATION, why.points, place, worth=why))
    if discards := nook.penalised_discards:
        lines.append(ScoreLine(Source.DISCARDS, -DISCARD_PENALTY * discards, cards=discards))
    if nook.bonus:
        lines.append(ScoreLine(Source.BONUS, nook.bonus))
    return tuple(lines)


def word_points(nooks: Nooks, seat: int) -> tuple[int, ...]:
    """What each shelf scores, its Decoration included."""
    lines, places = score_lines(nooks, seat), range(len(nooks[seat].words))
    return tuple(sum(line.points for line in lines if line.word == place) for place in places)


def scores(nooks: Nooks) -> tuple[int, ...]:
    return tuple(sum(line.points for line in score_lines(nooks, s)) for s in range(len(nooks)))


def outcome(nooks: Nooks) -> Outcome:
    """The highest score wins. A tie goes to fewer wilds, and then is shared."""
    totals = scores(nooks)
    ranks = [(total, -nook.wilds) for total, nook in zip(totals, nooks, strict=True)]
    return Outcome(tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks)), totals)
