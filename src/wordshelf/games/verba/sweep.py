"""Finds the words that an anagram card allows, by counting letters over the whole lexicon."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from wordshelf.games.verba.cards import JOKER, WHITE
from wordshelf.games.verba.hand import Hand
from wordshelf.games.verba.layout import reordered
from wordshelf.games.verba.walk import Numbers
from wordshelf.words.lexicon import Lexicon
from wordshelf.words.spelling import ALPHABET, LETTERS, UMLAUTS, card_letters

Counts = NDArray[np.int16]
"""A row for each letter or card, a column for each word."""

_UMLAUT_CARDS = [LETTERS.index(card) for card in card_letters(UMLAUTS)]
_FOREIGN = "."
_CHECK_EVERY = 64


def sweep(
    lexicon: Lexicon, old: str, hand: Hand, keep_one: bool, check: Callable[[], None]
) -> tuple[Numbers, Numbers]:
    """The words that can be laid in any order of piles, and the most letters from the hand."""
    words = _candidates(lexicon, old, hand)
    check()
    counts, length = _counts(lexicon, words), lexicon.length[words].astype(np.int64)
    table, own = _column(old, ALPHABET), _column(hand.letters, LETTERS)
    needed = np.maximum(counts - table, 0).sum(axis=0)
    laid = np.minimum(_most_laid(counts, own, hand.jokers), length - int(keep_one))
    # A letter cannot cover itself, which caps how often it can come from the hand.
    unsure = np.arange(len(words))
    while len(unsure):
        check()
        some, tried = counts[:, unsure], laid[unsure].astype(np.int16)
        caps = np.minimum(some, (tried + hand.whites + some - table) >> 1)
        unsure = unsure[(_most_laid(caps, own, hand.jokers) < tried) & (tried >= needed[unsure])]
        laid[unsure] -= 1
    return words[laid >= needed], laid[laid >= needed]


def can_reorder(
    lexicon: Lexicon, words: Numbers, laid: Numbers, old: str, hand: Hand, check: Callable[[], None]
) -> NDArray[np.bool_]:
    """Whether each word, laid with so many letters, can read differently by an anagram card."""
    given_up = len(old) - (lexicon.length[words] - laid)
    covers = np.maximum(given_up - hand.whites, 0)
    piles = len(old) - given_up + covers
    # Letters that have nothing to do with the table word can cover any pile. Two different ones
    # can swap piles. Failing that it does not matter which they are, so many words share a case.
    related = card_letters(old)
    counts = _by_card(_counts(lexicon, words))
    counts[[LETTERS.index(card) for card in related]] = 0
    result: NDArray[np.bool_] = (covers >= 2) & (np.count_nonzero(counts, axis=0) >= 2)
    jokers = hand.jokers - np.maximum(counts - _column(hand.letters, LETTERS), 0).sum(axis=0)
    foreign = "".join(letter for letter in ALPHABET if card_letters(letter) not in related)
    blurred = str.maketrans(foreign, _FOREIGN * len(foreign))
    letters = "".join(card for card in hand.letters if card in related) + WHITE * hand.whites
    cases: dict[tuple[str, int, int], bool] = {}
    unsure = np.flatnonzero(~result & (piles >= 2))
    columns = (column[unsure].tolist() for column in (words, laid, jokers, covers))
    for number, (word, count, spare, covered) in enumerate(zip(*columns, strict=True)):
        if number % _CHECK_EVERY == 0:
            check()
        new = lexicon.form(word).translate(blurred)
        if not covered:
            new, count = new.replace(_FOREIGN, ""), count - new.count(_FOREIGN)
        case = (new, count, spare)
        if case not in cases:
            cards = Hand(letters + _FOREIGN * new.count(_FOREIGN) + JOKER * spare)
            cases[case] = reordered(old, new, cards, count) is not None
        result[unsure[number]] = cases[case]
    return result


def _candidates(lexicon: Lexicon, old: str, hand: Hand) -> Numbers:
    """The words of a fitting length whose letters table and hand have between them."""
    at_hand = sum(1 << LETTERS.index(card) for card in set(card_letters(old) + hand.letters))
    strangers = lexicon.card_mask & np.uint32(~at_hand & ((1 << len(LETTERS)) - 1))
    near = np.bitwise_count(strangers) <= hand.jokers if hand.jokers else strangers == 0
    near &= lexicon.length >= min(255, max(0, len(old) - hand.whites))
    near &= lexicon.length <= min(255, len(old) + hand.size)
    words = np.flatnonzero(near)
    needed = _by_card(np.maximum(_counts(lexicon, words) - _column(old, ALPHABET), 0))
    lacking = np.maximum(needed - _column(hand.letters, LETTERS), 0).sum(axis=0, dtype=np.int16)
    found: Numbers = words[lacking <= hand.jokers]
    return found


def _most_laid(counts: Counts, own: Counts, jokers: int) -> Numbers:
    with_letters = np.minimum(_by_card(counts), own).sum(axis=0)
    most: Numbers = np.minimum(counts.sum(axis=0), with_letters + jokers)
    return most


def _counts(lexicon: Lexicon, words: Numbers) -> Counts:
    return lexicon.counts.take(words, axis=0).T.astype(np.int16, order="C")


def _column(letters: str, alphabet: str) -> Counts:
    return np.array([[letters.count(letter)] for letter in alphabet], np.int16)


def _by_card(counts: Counts) -> Counts:
    cards = counts[: len(LETTERS)].copy()
    cards[_UMLAUT_CARDS] += counts[len(LETTERS) :]
    return cards
