"""Whether an anagram card can be added to a move that would take as many letters without it.

It nearly always can, and two proofs from letter counts show so for most words at once. The few
that remain go to the planner.
"""

import numpy as np
from numpy.typing import NDArray

from wordshelf.games.verba.cards import JOKER, WHITE
from wordshelf.games.verba.effort import Effort
from wordshelf.games.verba.hand import Hand
from wordshelf.games.verba.layout import reordered
from wordshelf.games.verba.tallies import Numbers, Tally, tally_cards, tally_letters
from wordshelf.words.lexicon import Lexicon, by_card
from wordshelf.words.spelling import ALPHABET, LETTERS, card_letters

_FOREIGN = "."


def can_reorder(
    lexicon: Lexicon, words: Numbers, laid: Numbers, old: str, hand: Hand, effort: Effort
) -> NDArray[np.bool_]:
    """Whether each word, laid with so many letters, can read differently by an anagram card."""
    effort.spend(300 + len(words))
    counts = lexicon.counts(words)
    given_up = len(old) - (lexicon.length[words] - laid)
    covers = np.maximum(given_up - hand.whites, 0)
    result = _is_proven(counts, laid, given_up, old, hand)

    # Foreign letters, whose cards are not in the table word, can cover any pile. Two different
    # ones can swap piles. Failing that it does not matter which they are, so words share cases.
    related = card_letters(old)
    foreign = counts * np.array([[card not in related] for card in card_letters(ALPHABET)])
    result |= (covers >= 2) & (np.count_nonzero(foreign, axis=0) >= 2)
    jokers = hand.jokers - np.maximum(by_card(foreign) - tally_cards(hand.letters), 0).sum(axis=0)
    blurred = {ord(x): _FOREIGN for x in ALPHABET if card_letters(x) not in related}
    faces = "".join(card for card in hand.letters if card in related) + WHITE * hand.whites

    cases: dict[tuple[str, int, int], bool] = {}
    unsure = np.flatnonzero(~result & (len(old) - given_up + covers >= 2))
    columns = (column[unsure].tolist() for column in (words, laid, jokers, covers))
    for index, word, count, spare, covered in zip(unsure, *columns, strict=True):
        new = lexicon.form(word).translate(blurred)
        if not covered:
            new, count = new.replace(_FOREIGN, ""), count - new.count(_FOREIGN)
        case = (new, count, spare)
        if case not in cases:
            effort.spend(80)
            cards = Hand(faces + _FOREIGN * new.count(_FOREIGN) + JOKER * spare)
            cases[case] = reordered(old, new, cards, count) is not None
        result[index] = cases[case]
    return result


def _is_proven(
    counts: Tally, laid: Numbers, given_up: Numbers, old: str, hand: Hand
) -> NDArray[np.bool_]:
    """Finds two ways to put the same letters on the piles. At most one reads as the word does.

    Both proofs use a new letter: one that the table word lacks, and that so covers any pile.
    """
    letters = list(dict.fromkeys(old))
    rows = [ALPHABET.index(letter) for letter in letters]
    from_hand = _some_choice(counts, laid, old, hand)[rows]
    gone = tally_letters(old)[rows] - counts[rows] + from_hand
    has_new_letter = from_hand.sum(axis=0) < laid
    covers = given_up - hand.whites

    # One cover: the new letter can lie on either side of a pile that is kept.
    first = np.where(gone > 0, [[old.index(x)] for x in letters], len(old)).min(axis=0)
    last = np.where(gone > 0, [[old.rindex(x)] for x in letters], -1).max(axis=0)
    can_move = (covers == 1) & (last - first + 1 > given_up)

    # More: it can swap piles with another letter, and enough is left for the other covers.
    has_partner = ((from_hand > 0) & (given_up - gone >= 2)).any(axis=0)
    has_room = (covers == 2) | ((gone + from_hand).max(axis=0) <= laid + hand.whites - 2)
    proven: NDArray[np.bool_] = has_new_letter & (can_move | (covers >= 2) & has_partner & has_room)
    return proven


def _some_choice(counts: Tally, laid: Numbers, old: str, hand: Hand) -> Tally:
    """Letters to lay: what the table lacks, then what there are cards for, then jokers."""
    choice: Tally = np.maximum(counts - tally_letters(old), 0)
    spare = np.maximum(tally_cards(hand.letters) - by_card(choice), 0)
    more = (laid - choice.sum(axis=0)).astype(np.int16)
    for with_jokers in (False, True):
        for letter in dict.fromkeys(old):
            row, card = ALPHABET.index(letter), LETTERS.index(card_letters(letter))
            taken = np.minimum(counts[row] - choice[row], more)
            if not with_jokers:
                taken = np.minimum(taken, spare[card])
                spare[card] -= taken
            choice[row] += taken
            more -= taken
    return choice
