"""Finds the words that cards can spell."""

import numpy as np
from numpy.typing import NDArray

from wordshelf.games.nook.cards import WILD, WORD_LENGTHS
from wordshelf.games.nook.word_table import table_of
from wordshelf.words.judge import Judge
from wordshelf.words.lexicon import Lexicon, Tier
from wordshelf.words.spelling import ALPHABET, LETTERS, Language, card_letters

_CODES_OF = {
    card: [code for code, letter in enumerate(ALPHABET) if card in (WILD, card_letters(letter))]
    for card in LETTERS + WILD
}


def read_hand(text: str) -> str:
    """A hand as typed on the command line, in capitals. Raises ValueError with the cause."""
    for card in text:
        if not card.isascii() or card.upper() not in _CODES_OF:
            raise ValueError(f"{card!r} is no Book card: a hand has the letters A to Z and {WILD}")
    if not text:
        raise ValueError("the hand is empty")
    return text.upper()


def spelled_by(hand: str, lexicon: Lexicon) -> NDArray[np.int32]:
    """The numbers of the words that a hand can spell, blocked ones included."""
    table = table_of(lexicon)
    return table.word[table.spelled_by(hand, lexicon)]


def legal_words(hand: str, language: Language, judge: Judge) -> dict[str, int]:
    """Every word that the judge accepts for a hand of letters and wilds, with its card count."""
    found: dict[str, int] = {}
    blocked: list[str] = []
    for lexicon in judge.lexicons(language):
        words = spelled_by(hand, lexicon)
        found.update(zip(lexicon.forms(words), lexicon.length[words].tolist(), strict=True))
        if judge.family_filter:
            blocked += lexicon.forms(words[lexicon.tier[words] == Tier.BLOCKED])
    for form in blocked:
        found.pop(form, None)
    return found


def words_in_order(cards: str, language: Language, judge: Judge, most: int = 30) -> list[str]:
    """The best known words that cards spell as they lie.

    None is blocked, and a wild never stands for a letter that makes a delicate word.
    """
    if len(cards) not in WORD_LENGTHS:
        return []
    ranked: list[tuple[int, int, str]] = []
    for lexicon in judge.lexicons(language):
        words = _walk(cards, lexicon)
        if WILD in cards:
            words = words[lexicon.tier[words] < Tier.DELICATE]
        rank = lexicon.tier[words].astype(np.int32) * 256 - lexicon.commonness[words]
        for word in words[np.argsort(rank, kind="stable")[:most]].tolist():
            ranked.append(
                (lexicon.tier_of(word), -int(lexicon.commonness[word]), lexicon.form(word))
            )
    forms = dict.fromkeys(form for _, _, form in sorted(ranked))
    return [form for form in forms if not judge.is_blocked(form, language)][:most]


def _walk(cards: str, lexicon: Lexicon) -> NDArray[np.int32]:
    nodes, words = np.zeros(1, np.intp), np.zeros(1, np.int32)
    for card in cards:
        masks, firsts = lexicon.child_mask[nodes], lexicon.first_child[nodes]
        bits = np.uint32(1) << np.array(_CODES_OF[card], np.uint32)
        code, parent = np.nonzero(masks & bits[:, None])
        nodes = firsts[parent] + np.bitwise_count(masks[parent] & (bits[code] - 1))
        words = words[parent] + lexicon.words_before[nodes]
    return words[lexicon.ends_word[nodes]]
