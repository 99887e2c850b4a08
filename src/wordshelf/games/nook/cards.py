"""What is printed on the cards. These are stored in a saved game's deal."""

from enum import StrEnum

from msgspec import Struct

from wordshelf.words.spelling import Language

WILD = "?"
WORD_LENGTHS = range(2, 11)


class Genre(StrEnum):
    FANTASY = "fantasy"
    NATURE = "nature"
    HORROR = "horror"
    ROMANCE = "romance"
    MYSTERY = "mystery"
    SCIFI = "scifi"


class Book(Struct, frozen=True, omit_defaults=True):
    id: int
    letter: str
    """A to Z, or WILD."""
    genre: Genre | None = None
    spine: int = 0

    @property
    def is_wild(self) -> bool:
        return self.letter == WILD


class Ambience(Struct, frozen=True, forbid_unknown_fields=True):
    """The pile of Ambience cards for words of one length."""

    length: int
    copies: int
    points: int
    draws: int


class Count(StrEnum):
    """What a condition counts."""

    BOOKS = "books"
    """Books, or with `genres` only the books of those."""
    WILDS = "wilds"
    BONUS_BOOKS = "bonus_books"
    VOWELS = "vowels"
    GENRES = "genres"
    """Different genres."""
    MAIN_GENRE = "main_genre"
    """Books of the most frequent genre."""
    GENRE_SETS = "genre_sets"
    """Sets of one book from each of the six genres."""
    GENRE_PAIRS = "genre_pairs"
    """Pairs of neighbours that share a genre. Three in a row are two pairs."""
    GENRE_ENDS = "genre_ends"
    """Words whose first and last book share a genre."""
    LETTER_ENDS = "letter_ends"
    """Words whose first and last letter match."""
    DOUBLE_LETTERS = "double_letters"
    REPEATED_LETTERS = "repeated_letters"
    """Letters that a word has more than once."""
    VOWEL_STARTS = "vowel_starts"
    """Words that start with a vowel."""
    WORDS = "words"
    """Words, or with `length` only those of at least so many books."""
    LENGTHS = "lengths"
    """Different word lengths."""
    LONGEST_WORD = "longest_word"
    """Books in the longest word."""


class Scope(StrEnum):
    WORD = "word"
    """The word that the Decoration stands beside."""
    NOOK = "nook"


class Check(StrEnum):
    """How the count turns into points."""

    EACH = "each"
    ANY = "any"
    NONE = "none"
    AT_LEAST = "at_least"
    AT_MOST = "at_most"
    EXACTLY = "exactly"
    MOST = "most"
    """At least one, and no other nook has more."""
    FEWEST = "fewest"
    """No other nook has fewer."""


class Condition(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    count: Count
    over: Scope = Scope.WORD
    test: Check = Check.EACH
    number: int = 0
    genres: tuple[Genre, ...] = ()
    length: int = 0

    @property
    def compares_players(self) -> bool:
        return self.test in (Check.MOST, Check.FEWEST)


class Wording(Struct, frozen=True, forbid_unknown_fields=True):
    en: str
    de: str

    def of(self, language: Language | str) -> str:
        return self.de if language == Language.DE else self.en


class Decoration(Struct, frozen=True):
    id: int
    """Unique among all cards, Books included."""
    key: str
    """Names the drawing: nook/art/<key>.svg."""
    name: Wording
    text: Wording
    points: int
    condition: Condition

    @property
    def needs_three_players(self) -> bool:
        return self.condition.compares_players
