"""What a Decoration scores, and why."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from msgspec import Struct

from wordshelf.games.nook.cards import WILD, Book, Check, Condition, Count, Decoration, Genre, Scope
from wordshelf.games.nook.state import Word
from wordshelf.words.spelling import VOWELS, card_letters

Words = Sequence[Word]
Finds = list[tuple[Book, ...]]
"""The things that a condition has counted, each as the books that make it up."""


class Worth(Struct, frozen=True):
    """A Decoration beside one word. Its condition's `count` and `test` say how to word this."""

    decoration: Decoration
    points: int
    found: int
    """How many of the counted thing the word or the nook has."""
    target: int
    """The condition's number, or the best count among the other nooks."""
    books: tuple[int, ...]
    """The ids of the books that were counted."""


def worth(decoration: Decoration, word: Word | None, nook: Words, rivals: Sequence[Words]) -> Worth:
    """`nook` has all the words of the seat, `word` included. With no word, nothing scores."""
    condition = decoration.condition
    words = nook if condition.over is Scope.NOOK else [word] if word else []
    counted, goal = finds(condition, words), target(condition, rivals)
    points = decoration.points * times(condition, len(counted), goal) if word else 0
    books = tuple(dict.fromkeys(book.id for find in counted for book in find))
    return Worth(decoration, points, len(counted), goal, books)


def points_by_word(decoration: Decoration, nook: Words, rivals: Sequence[Words]) -> list[int]:
    """What the Decoration would score beside each word."""
    condition = decoration.condition
    if condition.over is Scope.WORD:
        return [points_beside(decoration, word) for word in nook]
    found = len(finds(condition, nook))
    return [decoration.points * times(condition, found, target(condition, rivals))] * len(nook)


def points_beside(decoration: Decoration, word: Word) -> int:
    """For a Decoration that looks at its own word alone."""
    condition = decoration.condition
    return decoration.points * times(condition, len(finds(condition, (word,))), condition.number)


def minds_the_books(condition: Condition) -> bool:
    """False if it counts the same whichever books spell the words."""
    return condition.count not in _BY_SPELLING


def finds(condition: Condition, words: Words) -> Finds:
    return _COUNTERS[condition.count](words, condition)


def target(condition: Condition, rivals: Sequence[Words]) -> int:
    if not condition.compares_players:
        return condition.number
    counts = [len(finds(condition, words)) for words in rivals]
    return (max if condition.test is Check.MOST else min)(counts, default=0)


def times(condition: Condition, found: int, goal: int) -> int:
    """How often the card's points are given."""
    return int(_CHECKS[condition.test](found, goal))


_CHECKS: dict[Check, Callable[[int, int], int]] = {
    Check.EACH: lambda found, _: found,
    Check.ANY: lambda found, _: found > 0,
    Check.NONE: lambda found, _: found == 0,
    Check.AT_LEAST: lambda found, goal: found >= goal,
    Check.AT_MOST: lambda found, goal: found <= goal,
    Check.EXACTLY: lambda found, goal: found == goal,
    Check.MOST: lambda found, goal: found >= max(goal, 1),
    Check.FEWEST: lambda found, goal: found <= goal,
}


def _books(words: Words, condition: Condition) -> Finds:
    genres = condition.genres
    return [(b,) for word in words for b in word.books if not genres or b.genre in genres]


def _wilds(words: Words, _: Condition) -> Finds:
    return [(book,) for word in words for book in word.books if book.letter == WILD]


def _bonus_books(words: Words, _: Condition) -> Finds:
    return [(book,) for word in words for book in word.books if book.spine > 0]


def _vowels(words: Words, _: Condition) -> Finds:
    return [(w.books[n],) for w in words for n, letter in enumerate(w.form) if letter in VOWELS]


def _genres(words: Words, _: Condition) -> Finds:
    by_genre: dict[Genre, tuple[Book, ...]] = {}
    for word in words:
        for book in word.books:
            if book.genre:
                by_genre[book.genre] = (*by_genre.get(book.genre, ()), book)
    return list(by_genre.values())


def _main_genre(words: Words, condition: Condition) -> Finds:
    return [(book,) for book in max(_genres(words, condition), key=len, default=())]


def _genre_sets(words: Words, condition: Condition) -> Finds:
    genres = _genres(words, condition)
    return list(zip(*genres, strict=False)) if len(genres) == len(Genre) else []


def _genre_pairs(words: Words, _: Condition) -> Finds:
    return [(a, b) for w in words for a, b in pairwise(w.books) if a.genre and a.genre is b.genre]


def _genre_ends(words: Words, _: Condition) -> Finds:
    ends = ((word.books[0], word.books[-1]) for word in words)
    return [(first, last) for first, last in ends if first.genre and first.genre is last.genre]


def _letter_ends(words: Words, _: Condition) -> Finds:
    return [
        (word.books[0], word.books[-1])
        for word in words
        if card_letters(word.form[0]) == card_letters(word.form[-1])
    ]


def _double_letters(words: Words, _: Condition) -> Finds:
    return [
        word.books[place : place + 2]
        for word in words
        for place, (one, other) in enumerate(pairwise(card_letters(word.form)))
        if one == other
    ]


def _repeated_letters(words: Words, _: Condition) -> Finds:
    repeats: Finds = []
    for word in words:
        by_letter: dict[str, tuple[Book, ...]] = {}
        for letter, book in zip(card_letters(word.form), word.books, strict=True):
            by_letter[letter] = (*by_letter.get(letter, ()), book)
        repeats += [books for books in by_letter.values() if len(books) > 1]
    return repeats


def _vowel_starts(words: Words, _: Condition) -> Finds:
    return [word.books[:1] for word in words if word.form[0] in VOWELS]


def _words(words: Words, condition: Condition) -> Finds:
    return [word.books for word in words if len(word.books) >= condition.length]


def _lengths(words: Words, _: Condition) -> Finds:
    return list({len(word.books): word.books for word in words}.values())


def _longest_word(words: Words, _: Condition) -> Finds:
    return [(book,) for book in max((word.books for word in words), key=len, default=())]


_BY_SPELLING = {
    *(Count.VOWELS, Count.LETTER_ENDS, Count.DOUBLE_LETTERS, Count.REPEATED_LETTERS),
    *(Count.VOWEL_STARTS, Count.WORDS, Count.LENGTHS, Count.LONGEST_WORD),
}
_COUNTERS: dict[Count, Callable[[Words, Condition], Finds]] = {
    Count.BOOKS: _books,
    Count.WILDS: _wilds,
    Count.BONUS_BOOKS: _bonus_books,
    Count.VOWELS: _vowels,
    Count.GENRES: _genres,
    Count.MAIN_GENRE: _main_genre,
    Count.GENRE_SETS: _genre_sets,
    Count.GENRE_PAIRS: _genre_pairs,
    Count.GENRE_ENDS: _genre_ends,
    Count.LETTER_ENDS: _letter_ends,
    Count.DOUBLE_LETTERS: _double_letters,
    Count.REPEATED_LETTERS: _repeated_letters,
    Count.VOWEL_STARTS: _vowel_starts,
    Count.WORDS: _words,
    Count.LENGTHS: _lengths,
    Count.LONGEST_WORD: _longest_word,
}
