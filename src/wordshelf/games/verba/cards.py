"""The cards, and the piles that they form on the table."""

from collections.abc import Iterable

from msgspec import Struct

from wordshelf.words.spelling import LETTERS

JOKER = "?"
WHITE = "_"
ANAGRAM = "@"
FACES = LETTERS + JOKER + WHITE + ANAGRAM


class Card(Struct, frozen=True, array_like=True):
    id: int
    face: str

    @property
    def is_letter(self) -> bool:
        """Whether it can lie in the word, as a joker can."""
        return self.face not in (WHITE, ANAGRAM)


class Pile(Struct, frozen=True):
    """One place of the table word. Only its top card counts."""

    card: Card
    letter: str
    """As declared: the letter of a joker, or the umlaut of an A, O or U."""
    depth: int = 1


def faces(cards: Iterable[Card]) -> str:
    return "".join(card.face for card in cards)


def word_of(row: Iterable[Pile]) -> str:
    return "".join(pile.letter for pile in row)
