"""The way from one word to another that takes the most cards, in letters alone.

A white card can go on any pile that is not kept: where a card would cover the pile, it is inserted
in its place. So the more letters come from the hand, the more cards a move takes, and both
planners only have to lay as many letters as they can.
"""

from collections.abc import Iterator
from typing import NamedTuple

from wordshelf.games.verba.hand import Hand, without
from wordshelf.words.spelling import card_letters

_DELETED = " "


class Slot(NamedTuple):
    """A letter of the new word: its old pile, if any, and whether a card is laid for it."""

    pile: int | None
    laid: bool


class Arrangement(NamedTuple):
    slots: tuple[Slot, ...]
    whites: int
    anagram: bool = False

    @property
    def laid(self) -> int:
        return sum(slot.laid for slot in self.slots)

    @property
    def cards(self) -> int:
        return self.laid + self.whites + self.anagram


def best_layout(old: str, new: str, hand: Hand, keep_one: bool = False) -> Arrangement | None:
    """The most cards, and for these the fewest jokers. The words must differ."""
    plain = in_order(old, new, hand, keep_one)
    if not hand.has_anagram:
        return plain
    most = _most_laid(old, new, hand, keep_one)
    for laid in range(most, plain.laid - 1 if plain else -1, -1):
        if layout := reordered(old, new, hand, laid):
            return layout
    return plain


def in_order(old: str, new: str, hand: Hand, keep_one: bool = False) -> Arrangement | None:
    """The best layout without an anagram card."""
    if not len(old) - hand.whites <= len(new) <= len(old) + hand.size:
        return None
    # By piles passed and cards left: the fewest whites that it takes, and the slots so far.
    paths: dict[tuple[int, int], tuple[int, tuple[Slot, ...]]] = {(0, hand.all_bits): (0, ())}
    for place, letter in enumerate(new):
        before, paths = paths, {}
        for (passed, left), (whites, slots) in before.items():
            after = hand.take(left, letter)
            steps = [] if after is None else [(passed, after, whites, Slot(None, True))]
            for pile in range(passed, min(len(old), passed + hand.whites - whites + 1)):
                if old[pile] == letter:
                    steps.append((pile + 1, left, whites + pile - passed, Slot(pile, False)))
                elif after is not None:
                    steps.append((pile + 1, after, whites + pile - passed, Slot(pile, True)))
            for reached, rest, spent, slot in steps:
                if spent + len(old) - reached - (len(new) - place - 1) > hand.whites:
                    continue
                if (reached, rest) not in paths or spent < paths[reached, rest][0]:
                    paths[reached, rest] = (spent, (*slots, slot))
    ends = [
        (left.bit_count(), -(left & hand.joker_bits).bit_count(), whites + len(old) - passed, slots)
        for (passed, left), (whites, slots) in paths.items()
        if not (keep_one and old and hand.size - left.bit_count() == len(new))
    ]
    if not ends:
        return None
    *_, whites, slots = min(ends, key=lambda end: end[:3])
    row = list(slots)
    for place, slot in enumerate(slots):
        if slot.laid and slot.pile is not None and whites < hand.whites:
            row[place], whites = Slot(None, True), whites + 1
    return Arrangement(tuple(row), whites)


def reordered(old: str, new: str, hand: Hand, laid: int) -> Arrangement | None:
    """A layout with an anagram card, so many letters from the hand, and all whites that fit."""
    given_up = len(old) - (len(new) - laid)
    whites = min(hand.whites, given_up)
    if len(old) - whites < 2 or whites < 0 or given_up - whites > laid:
        return None
    for letters in _letters_to_lay(old, new, hand, laid):
        kept = without(new, letters)
        for tops in _tops(old, kept, letters, whites, "", set()):
            reading = tops.replace(_DELETED, "")
            for places in _placings(new, reading):
                if "".join(new[place] for place in places) != reading:
                    return Arrangement(_slots(old, new, tops, places), whites, True)
    return None


def _most_laid(old: str, new: str, hand: Hand, keep_one: bool) -> int:
    most = min(len(new), len(new) - len(hand.lacking(new)) + hand.jokers)
    return min(most, len(new) - 1) if keep_one and old else most


def _letters_to_lay(old: str, new: str, hand: Hand, laid: int) -> Iterator[str]:
    """Each choice of `laid` letters for which the table has the rest, fewest jokers first."""
    needed = without(new, old)
    if len(needed) > laid:
        return
    optional = without(new, needed)
    spare = Hand(without(hand.letters, card_letters(needed)))
    optional = "".join(sorted(optional, key=lambda letter: (not spare.fitting(letter), letter)))
    forced = len(hand.lacking(needed))
    fewest = max(forced, laid - len(new) + len(hand.lacking(new)))

    def extend(letters: str, rest: str, left: int, jokers: int) -> Iterator[str]:
        if len(letters) == laid:
            if not jokers:
                yield letters
            return
        for place, letter in enumerate(rest[: len(rest) - (laid - len(letters)) + 1]):
            if place and letter == rest[place - 1]:
                continue
            if (after := spare.take(left, letter)) is not None:
                yield from extend(letters + letter, rest[place + 1 :], after, jokers)
            elif jokers:
                yield from extend(letters + letter, rest[place + 1 :], left, jokers - 1)

    for jokers in range(fewest, hand.jokers + 1):
        yield from extend(needed, optional, spare.all_bits, jokers - forced)


def _tops(
    old: str, kept: str, letters: str, whites: int, tops: str, seen: set[tuple[str, str, int]]
) -> Iterator[str]:
    """What the old piles can show, in their old order, once cards and whites are on them."""
    key = (tops.replace(_DELETED, ""), kept, whites)
    if key in seen:
        return
    seen.add(key)
    if len(tops) == len(old):
        yield tops
        return
    given_up = without(old[len(tops) :], kept)
    # A letter cannot cover itself, so each needs enough cards of other letters, or whites.
    if any(given_up.count(x) + letters.count(x) > len(letters) + whites for x in set(given_up)):
        return
    letter = old[len(tops)]
    if letter in kept:
        yield from _tops(old, without(kept, letter), letters, whites, tops + letter, seen)
    if letter not in given_up:
        return
    if whites:
        yield from _tops(old, kept, letters, whites - 1, tops + _DELETED, seen)
    if len(given_up) > whites:
        for cover in dict.fromkeys(letters.replace(letter, "")):
            yield from _tops(old, kept, without(letters, cover), whites, tops + cover, seen)


def _placings(new: str, reading: str) -> Iterator[list[int]]:
    """Places of the new word for these letters. If any reads differently, one of these does.

    Each letter in turn goes as far to one side as it can, and all others to the other side.
    """
    first, last = {}, {}
    for letter in dict.fromkeys(reading):
        places = [place for place, other in enumerate(new) if other == letter]
        count = reading.count(letter)
        first[letter], last[letter] = places[:count], places[-count:]
    yield sorted(place for places in first.values() for place in places)
    for letter in first:
        if first[letter] != last[letter]:
            for own, others in ((last, first), (first, last)):
                yield sorted(p for x in first for p in (own if x == letter else others)[x])


def _slots(old: str, new: str, tops: str, places: list[int]) -> tuple[Slot, ...]:
    slots, pile_of = [Slot(None, True)] * len(new), dict[str, int]()
    for place in places:
        letter = new[place]
        pile = pile_of[letter] = tops.index(letter, pile_of.get(letter, -1) + 1)
        slots[place] = Slot(pile, old[pile] != letter)
    return tuple(slots)
