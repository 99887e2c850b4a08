"""Recognises compounds and forms of blocked words that no list has, such as made-up ones."""

from collections.abc import Iterator

from wordshelf.words.lexicon import Lexicon, Tier
from wordshelf.words.spelling import Language

_SHORTEST_PART = 3
_LONGEST = 40
_SURE_LENGTH = 5
"""Shorter blocked words turn up in slips by chance: cumfort, monggoose."""
_SURE_THOUGH_SHORT = {
    Language.EN: frozenset({"SEX", "CUNT", "FUCK", "PISS", "PORN", "SHIT", "SLUT", "TWAT", "WANK"}),
    Language.DE: frozenset({"SEX", "ANAL", "FICK", "FUCK", "HURE", "KACK", "PISS", "SHIT"}),
}
_LINKS = ("", "S")
_ENDINGS = {
    Language.EN: ("S", "ES", "ED", "ER", "ERS", "ING", "ISH"),
    Language.DE: ("S", "N", "EN", "IN", "INNEN", "TUM", "CHEN", "HAFT"),
}


def is_blocked_compound(form: str, lexicon: Lexicon) -> bool:
    """Whether it is a blocked word with an ending, or a compound with no innocent reading.

    A mere fragment is not enough (Grafick), and Rauschlampe is a kind of Lampe.
    """
    if len(form) > _LONGEST:
        return False
    stems = {form.removesuffix(ending) for ending in _ENDINGS[lexicon.language]}
    if any(len(stem) >= _SURE_LENGTH and _is_blocked(stem, lexicon) for stem in stems):
        return True
    readings = [any(_is_blocked(part, lexicon) for part in pair) for pair in _pairs(form, lexicon)]
    return bool(readings) and all(readings)


def _pairs(form: str, lexicon: Lexicon) -> Iterator[tuple[str, str]]:
    for cut in range(_SHORTEST_PART, len(form) - _SHORTEST_PART + 1):
        if _is_part(form[cut:], lexicon):
            firsts = (form[:cut].removesuffix(link) for link in _LINKS)
            if first := next((first for first in firsts if _is_part(first, lexicon)), None):
                yield first, form[cut:]


def _is_part(form: str, lexicon: Lexicon) -> bool:
    """Short strings spell a rare word too easily."""
    word = lexicon.find(form)
    if word is None or len(form) < _SHORTEST_PART:
        return False
    return len(form) >= _SURE_LENGTH or lexicon.tier_of(word) != Tier.RARE


def _is_blocked(part: str, lexicon: Lexicon) -> bool:
    if len(part) < _SURE_LENGTH:
        return part in _SURE_THOUGH_SHORT[lexicon.language]
    word = lexicon.find(part)
    return word is not None and lexicon.tier_of(word) == Tier.BLOCKED
