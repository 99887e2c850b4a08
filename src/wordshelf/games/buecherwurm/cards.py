"""The letter cards, and the category cards as a deal stores them."""

from collections.abc import Iterable

from msgspec import Struct

from wordshelf.words.spelling import LETTERS, Language, card_letters

JOKER = "?"
COPIES = {
    **dict.fromkeys("A B C/K D E F H I M O P R S T".split(), 3),  # noqa: SIM905
    **dict.fromkeys(("G", "J/Q", "L", "N", "U", "V", "W", "X/Y/Z", JOKER), 2),
}
DECK_SIZE = sum(COPIES.values())


class Card(Struct, frozen=True):
    id: int
    face: str

    @property
    def letters(self) -> str:
        return letters_of(self.face)


class Topic(Struct, frozen=True):
    """One category as it is printed."""

    id: str
    level: int
    en: str
    de: str

    def title(self, language: Language) -> str:
        return self.de if language is Language.DE else self.en


class Book(Struct, frozen=True):
    """A category card of the book stack."""

    topics: tuple[Topic, ...]
    pairs: tuple[tuple[int, int], ...] = ()
    """The rows that have enough answers in common for Challenging."""

    def choices(self, challenging: bool) -> tuple[tuple[int, ...], ...]:
        """A class's own card may have no pairs, and then offers single rows all the same."""
        singles = tuple((row,) for row in range(len(self.topics)))
        return self.pairs if challenging and self.pairs else singles

    def ids(self, rows: Iterable[int]) -> tuple[str, ...]:
        return tuple(self.topics[row].id for row in rows)


def letters_of(face: str) -> str:
    return LETTERS if face == JOKER else face.replace("/", "")


def initial_of(form: str) -> str:
    return card_letters(form[:1])


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda card: (card.face == JOKER, card.face, card.id)))


def card_for(hand: Iterable[Card], initial: str) -> Card | None:
    """The card that a word with this initial spends: a joker only if no other will do."""
    fitting = (card for card in hand if initial and initial in card.letters)
    return min(fitting, key=lambda card: card.face == JOKER, default=None)
