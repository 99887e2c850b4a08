"""The rules of a move, tried out in every way. It shares no code with the product."""

from collections import Counter

CARD_OF = {"Ä": "A", "Ö": "O", "Ü": "U"}


def ways(piles, places):
    """Each way of giving every place a pile of its own, or none."""
    if not places:
        yield ()
        return
    for pile in (None, *piles):
        for rest in ways([other for other in piles if other != pile], places - 1):
            yield (pile, *rest)


def most_cards(old, new, hand, keep_one=False):
    """0 where the word cannot be laid."""
    most, held = 0, Counter(hand)
    for way in ways(range(len(old)), len(new)) if old != new else ():
        row = list(zip(way, new, strict=True))
        piles = [(pile, letter) for pile, letter in row if pile is not None]
        whites = len(old) - len(piles)
        if whites > held["_"]:
            continue
        anagram = piles != sorted(piles)
        reads_differently = [x for _, x in piles] != [x for _, x in sorted(piles)]
        if anagram and not (held["@"] and reads_differently):
            continue
        laid = [CARD_OF.get(x, x) for pile, x in row if pile is None or old[pile] != x]
        if keep_one and old and len(laid) == len(new):
            continue
        if (Counter(laid) - held).total() <= held["?"]:
            most = max(most, len(laid) + whites + anagram)
    return most
