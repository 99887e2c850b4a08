"""Finds the answer that a misspelling was meant to be, by its letters and by its sound."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import cologne_phonetics
import jellyfish
import numpy as np
from numpy.typing import NDArray

from wordshelf.words.categories.cards import Category
from wordshelf.words.categories.index import Index, Listing, index_of
from wordshelf.words.judge import Judge
from wordshelf.words.spelling import ALPHABET, Language, card_letters

_LETTER_WEIGHT = 0.5
_PLAIN_WEIGHT = 0.5
_SOUND_WEIGHT = 0.45
_OTHER_FIRST_LETTER = 0.15
# A child more often means a word that children know.
_PER_GRADE = 0.05
# Each step compares fewer answers more closely.
_MOST_SPELLED = 100
_MOST_HEARD = 20


def _rules(text: str) -> list[tuple[re.Pattern[str], str]]:
    pairs = (rule.split(">") for rule in text.split())
    return [(re.compile(written), heard) for written, heard in pairs]


# The sound keys drop vowels, so that they cannot tell a bear from a boar. These rules keep them.
_PLAIN = {
    Language.EN: _rules(
        r"""PH>F ^KN>N ^WR>R WH>W IGH>I CK>K QU?>KW X>KS C(?=[EIY])>S C(?!H)>K D?G(?=[EIY])>J Z>S
        (?<=.)Y>I (?<=[AIOU])([^AEIOU])E$>\1 AI>A OA>O E[AE]>E OW>OU [IU]R>ER (?<=..)[AEO]R$>A
        (?<=[^AEIOU])LE$>EL (.)\1>\1"""
    ),
    Language.DE: _rules(
        r"""PH>F ^PF>F V>F CHS>KS X>KS CK>K QU>KW T[SZ]>Z SCH(?=[PT])>S C(?!H)>K ÄU|O[IY]>EU
        A[IY]>EI Ä>E IE>I Y>I (?<=[AEIOUÖÜ])H> (?<=..)ER$>A (?<=[EIOUÖÜ])R(?![AEIOUÖÜR])>A
        (?<=[^AEIOU])E(?=[LN]$)> B>P D>T G>K (.)\1>\1"""
    ),
}

_BITS = np.zeros(256, np.uint32)
_BITS[list(ALPHABET.encode("latin-1"))] = [1 << ord(c) - ord("A") for c in card_letters(ALPHABET)]


class Guess(NamedTuple):
    distance: float
    """0 for the same word, about 0.3 for one wrong letter in five, over 1 for no likeness."""
    listing: Listing


class _Outlines(NamedTuple):
    """Just enough of many words to tell at once which few deserve a closer look."""

    letters: NDArray[np.uint32]
    first: NDArray[np.uint8]
    length: NDArray[np.int16]

    @classmethod
    def of(cls, keys: Sequence[str]) -> "_Outlines":
        length = np.fromiter(map(len, keys), np.int16, len(keys))
        starts = length.cumsum() - length
        codes = np.frombuffer("".join(keys).encode("latin-1", "replace"), np.uint8)
        return cls(np.bitwise_or.reduceat(_BITS[codes], starts), codes[starts], length)


class Speller:
    def __init__(self, index: Index) -> None:
        self._index = index
        tables = (index.listings, index.accepted)
        self._listings = [e for table in tables for key in table if key for e in table[key]]
        self._outlines = _Outlines.of([each.key for each in self._listings])
        homes: dict[frozenset[str], int] = {}
        places = [homes.setdefault(each.line.categories, len(homes)) for each in self._listings]
        self._homes, self._home_of = list(homes), np.array(places, np.int16)

    def nearest(self, key: str, categories: Sequence[Category], within: float) -> Guess | None:
        """The likeliest answer to all the categories, unless it is too far."""
        language, best = self._index.language, None
        typed = _heard(key, language)
        for distance, listing in self._alike_in_letters(key, categories):
            if distance >= within:
                break
            answer = _heard(listing.key, language)
            distance += _PLAIN_WEIGHT * _apart(typed.plain, answer.plain)
            distance += _SOUND_WEIGHT * _apart(typed.sound, answer.sound)
            if key[0] != listing.key[0] and typed.plain[0] != answer.plain[0]:
                distance += _OTHER_FIRST_LETTER
            if distance < within:
                within, best = distance, Guess(distance, listing)
        return best

    def _alike_in_letters(self, key: str, categories: Sequence[Category]) -> list[Guess]:
        letters, guesses = card_letters(key), []
        for listing in self._alike_in_outline(key, categories[0]):
            if all(self._index.counting(listing.key, other) for other in categories[1:]):
                distance = _LETTER_WEIGHT * _apart(letters, card_letters(listing.key))
                guesses.append(Guess(distance + _PER_GRADE * (listing.line.grade - 1), listing))
        return sorted(guesses, key=lambda guess: guess.distance)[:_MOST_HEARD]

    def _alike_in_outline(self, key: str, category: Category) -> list[Listing]:
        members = self._index.deck.members(category.id)
        at_home = np.array([not members.isdisjoint(home) for home in self._homes])
        places = at_home.take(self._home_of).nonzero()[0]
        letters, first, length = (column.take(places) for column in self._outlines)
        typed = _Outlines.of([key])
        unlike = (
            2 * np.bitwise_count(letters ^ typed.letters)
            + np.abs(length - typed.length)
            + np.int16(4) * (first != typed.first)
        )
        nearest = places.take(unlike.argsort(kind="stable")[:_MOST_SPELLED])
        return [self._listings[place] for place in nearest.tolist()]


def speller_of(judge: Judge, language: Language) -> Speller:
    index = index_of(judge, language)
    return judge.library.once(("category speller", language, judge.cards), lambda: Speller(index))


class _Heard(NamedTuple):
    plain: str
    sound: str


def _heard(key: str, language: Language) -> _Heard:
    plain = key
    for written, heard in _PLAIN[language]:
        plain = written.sub(heard, plain)
    if language is Language.DE:
        return _Heard(plain, "".join(code for _, code in cologne_phonetics.encode(key)))
    return _Heard(plain, jellyfish.metaphone(key))


def _apart(one: str, other: str) -> float:
    return jellyfish.damerau_levenshtein_distance(one, other) / max(len(one), len(other), 1)
