"""A hand as the planner and the search see it."""

from wordshelf.games.verba.cards import ANAGRAM, JOKER, WHITE
from wordshelf.words.spelling import card_letters


class Hand:
    """The cards that can lie in a word are bits, the jokers highest.

    Taking the lowest bit that fits a letter thus spends a joker only where it must.
    """

    def __init__(self, faces: str) -> None:
        self.faces = faces
        self.jokers = faces.count(JOKER)
        self.whites = faces.count(WHITE)
        self.has_anagram = ANAGRAM in faces
        self.letters = "".join(face for face in faces if face not in (JOKER, WHITE, ANAGRAM))
        self.size = len(self.letters) + self.jokers
        self.all_bits = (1 << self.size) - 1
        self.joker_bits = self.all_bits >> len(self.letters) << len(self.letters)
        self._fitting: dict[str, int] = {}

    def fitting(self, letter: str) -> int:
        """The bits of the cards that can be laid as this letter."""
        if letter not in self._fitting:
            card = card_letters(letter)
            own = sum(1 << bit for bit, face in enumerate(self.letters) if face == card)
            self._fitting[letter] = own | self.joker_bits
        return self._fitting[letter]

    def take(self, left: int, letter: str) -> int | None:
        """The bits that are left after laying a letter, or None if no card fits."""
        fitting = left & self.fitting(letter)
        return left ^ (fitting & -fitting) if fitting else None

    def lacking(self, letters: str) -> str:
        """Those of these letters that the hand has no letter card for."""
        own, lacking = self.letters, ""
        for letter, card in zip(letters, card_letters(letters), strict=True):
            if card in own:
                own = own.replace(card, "", 1)
            else:
                lacking += letter
        return lacking


def without(letters: str, others: str) -> str:
    """`letters` less one occurrence for each of `others`."""
    for letter in others:
        letters = letters.replace(letter, "", 1)
    return letters
