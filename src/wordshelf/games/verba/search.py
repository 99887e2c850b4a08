"""Every legal word for a hand and a table word, with the most cards that can be played for it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np

from wordshelf.games.verba.cards import FACES
from wordshelf.games.verba.deck import SPECIAL_CARDS
from wordshelf.games.verba.effort import Effort
from wordshelf.games.verba.hand import Hand
from wordshelf.games.verba.reorder import can_reorder
from wordshelf.games.verba.sweep import sweep
from wordshelf.games.verba.tallies import Numbers
from wordshelf.games.verba.walk import walk
from wordshelf.words.judge import Judge
from wordshelf.words.lexicon import Lexicon, Tier
from wordshelf.words.spelling import LETTERS, Language, is_playable

MOST_CARDS = 30
LONGEST_WORD = 120
_SMALL = 1000
"""A lexicon for which it pays to ask first whether any word is long enough."""


class Move(NamedTuple):
    word: str
    cards: int
    language: Language
    tier: Tier
    commonness: int


@dataclass(frozen=True)
class Found:
    """The words of one lexicon, by number, and the cards for each."""

    lexicon: Lexicon
    words: Numbers
    cards: Numbers

    def within(self, easiest: Tier, hardest: Tier) -> "Found":
        tier = self.lexicon.tier[self.words]
        chosen = (tier >= easiest) & (tier <= hardest)
        return Found(self.lexicon, self.words[chosen], self.cards[chosen])

    def moves(self, indices: Iterable[int]) -> Iterator[Move]:
        lexicon = self.lexicon
        for index in indices:
            word = int(self.words[index])
            tier, commonness = Tier(lexicon.tier_of(word)), int(lexicon.commonness[word])
            yield Move(
                lexicon.form(word), int(self.cards[index]), lexicon.language, tier, commonness
            )


def legal_words(
    hand: str,
    word: str,
    judge: Judge,
    *languages: Language,
    keep_one: bool = False,
    used: Iterable[str] = (),
) -> list[tuple[str, int]]:
    """Each word and its most cards: the highest count first, then by code point.

    `hand` is a string of faces and `word` a playing form, empty for an opening. A ValueError
    names what is wrong with either.
    """
    if strange := sorted(set(hand) - set(FACES)):
        raise ValueError(f"{strange[0]!r} is not a card: use A-Z, ?, _ and @")
    if not 0 < len(hand) <= MOST_CARDS:
        raise ValueError(f"a hand has 1 to {MOST_CARDS} cards")
    for face, most in SPECIAL_CARDS.items():
        if hand.count(face) > most:
            raise ValueError(f"the deck has only {most} cards {face!r}")
    if word and (not is_playable(word) or len(word) > LONGEST_WORD):
        raise ValueError(f"the table word must be at most {LONGEST_WORD} letters and nothing else")
    cards: dict[str, int] = {}
    for lexicon in lexicons_of(judge, languages):
        found = search(lexicon, hand, word, keep_one)
        allowed = (lexicon.tier[found.words] != Tier.BLOCKED) | (not judge.family_filter)
        forms = map(lexicon.form, found.words[allowed].tolist())
        cards.update(zip(forms, found.cards[allowed].tolist(), strict=True))
    for form in used:
        if word or len(form) > 1:
            cards.pop(form, None)
    return sorted(cards.items(), key=lambda move: (-move[1], move[0]))


def lexicons_of(judge: Judge, languages: Sequence[Language]) -> list[Lexicon]:
    """All words that count: the bundled ones, the household's and the single letters."""
    lexicons = [lexicon for language in languages for lexicon in judge.lexicons(language)]
    return [*lexicons, single_letters(languages[0])]


@cache
def single_letters(language: Language) -> Lexicon:
    return Lexicon.of(LETTERS, language, Tier.CHILD)


def search(
    lexicon: Lexicon, faces: str, old: str, keep_one: bool = False, effort: Effort | None = None
) -> Found:
    """The words of one lexicon, blocked ones included."""
    hand, effort = Hand(faces), effort or Effort()
    if len(lexicon) < _SMALL and len(old) - hand.whites > int(lexicon.length.max(initial=0)):
        return Found(lexicon, np.zeros(0, np.int64), np.zeros(0, np.int64))
    words, laid = walk(lexicon, old, hand, keep_one, effort)
    anagram = np.zeros(len(words), bool)
    if hand.has_anagram and len(old) > 1:
        in_order, laid_in_order = words, laid
        words, laid = sweep(lexicon, old, hand, keep_one, effort)
        # Where the old order allows fewer letters or none, the best layout is a reordered one.
        anagram = np.ones(len(words), bool)
        places = np.searchsorted(words, in_order)
        ties = places[laid[places] == laid_in_order]
        anagram[ties] = can_reorder(lexicon, words[ties], laid[ties], old, hand, effort)
    given_up = len(old) - (lexicon.length[words] - laid)
    cards = laid + np.minimum(given_up, hand.whites) + anagram
    same = lexicon.find(old)
    changed = words != (-1 if same is None else same)
    return Found(lexicon, words[changed], cards[changed])
