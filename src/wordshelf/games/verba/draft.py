"""The row as a player has arranged it so far. Whether it may be played is for the rules to say."""

from dataclasses import dataclass, replace

from wordshelf.games.verba.actions import Place, Play
from wordshelf.games.verba.state import View


@dataclass(frozen=True)
class Spot:
    letter: str
    pile: int | None = None
    card: int | None = None
    deleted: bool = False
    """`card` is a white card."""


@dataclass
class RowDraft:
    view: View
    spots: list[Spot]
    anagram: int | None = None

    @classmethod
    def untouched(cls, view: View) -> "RowDraft":
        return cls(view, [Spot(pile.letter, place) for place, pile in enumerate(view.row)])

    @classmethod
    def of(cls, view: View, play: Play) -> "RowDraft":
        spots = [Spot(place.letter, place.pile, place.card) for place in play.row]
        kept = {place.pile for place in play.row}
        missing = [pile for pile in range(len(view.row)) if pile not in kept]
        for pile, white in zip(missing, play.whites, strict=True):
            after = next((n + 1 for n, spot in enumerate(spots) if spot.pile == pile - 1), 0)
            spots.insert(after, Spot(view.row[pile].letter, pile, white, deleted=True))
        return cls(view, spots, play.anagram)

    @property
    def cards(self) -> set[int]:
        return {c for c in (*(spot.card for spot in self.spots), self.anagram) if c is not None}

    @property
    def is_touched(self) -> bool:
        return self != RowDraft.untouched(self.view)

    def play(self) -> Play:
        row = tuple(Place(s.letter, s.pile, s.card) for s in self.spots if not s.deleted)
        whites = tuple(s.card for s in self.spots if s.deleted and s.card is not None)
        return Play(self.view.player, row, whites, self.anagram)

    def place_of(self, card: int) -> int | None:
        return next((n for n, spot in enumerate(self.spots) if spot.card == card), None)

    def insert(self, gap: int, card: int, letter: str) -> None:
        stays = Spot(letter, None, card)
        self.spots.insert(gap, stays)
        self._lift(card, sparing=stays)

    def cover(self, place: int, card: int, letter: str, *, deleted: bool = False) -> None:
        """A card that lay there in this move goes back to the hand."""
        stays = self.spots[place] = Spot(letter, self.spots[place].pile, card, deleted)
        self._lift(card, sparing=stays)

    def declare(self, place: int, letter: str) -> None:
        self.spots[place] = replace(self.spots[place], letter=letter)

    def move(self, place: int, gap: int) -> None:
        self.spots.insert(gap - (gap > place), self.spots.pop(place))

    def take_back(self, card: int) -> None:
        if card != self.anagram:
            self._lift(card)
            return
        self.anagram = None
        piles = iter(
            sorted((s for s in self.spots if s.pile is not None), key=lambda s: s.pile or 0)
        )
        self.spots = [spot if spot.pile is None else next(piles) for spot in self.spots]

    def _lift(self, card: int, sparing: Spot | None = None) -> None:
        spots = []
        for spot in self.spots:
            if spot.card != card or spot is sparing:
                spots.append(spot)
            elif spot.pile is not None:
                spots.append(Spot(self.view.row[spot.pile].letter, spot.pile))
        self.spots = spots
