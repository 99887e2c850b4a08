"""Tells the commas and slashes that part translations from those inside one phrase."""

import re

from wordshelf.classroom.lists.grammar import LABELS, word_set

_SENTENCE = re.compile(r"(?!To )[A-ZÄÖÜ].*?(\w*)(?:[.!?…]|\.\.\.)[\"“”]?")
_ABBREVIATIONS = LABELS | word_set("usw etc akk dat gen inf plural")
_AFTER_A_SENTENCE = re.compile(r"(?<=[.!?]) ?[,/] ?(?=[A-ZÄÖÜ])")
_COMMA = re.compile(r"(?<!\d),|,(?!\d)| [-–] (?=\w)")
_CLAUSE = re.compile(r" ?(dass|daß|weil|ob|wenn|aber|sondern|desto|umso|but|because) \w")
_POLITE = re.compile(r"(yes|no|ja|nein), (please|thanks|thank you|bitte|danke)", re.IGNORECASE)
_SLASH = re.compile(r"(?<!\d) ?/ ?| ?/ ?(?!\d)")
_SMALL_WORDS = word_set(
    "about across after against along around at away back by down for from in into of off on onto"
    " out over through to towards under up upon with without a an the my your his her our their"
    " he she it we they me you him us them somebody someone something this that"
    " am an auf aus bei beim durch für gegen im ins mit nach um unter über von vom vor zu zum zur"
    " der die das den dem ein eine einen mein dein er sie es du ihr dir dich euch Ihnen Sie"
    " jemanden jemandem etwas hat ist"
)
_BEGINS_AN_OBJECT = word_set("a an the my your one's one’s some")
_LIGHT_VERBS = word_set("do make take have get give")
_NEEDS_MORE = word_set("be feel go play")


def is_sentence(text: str) -> bool:
    found = _SENTENCE.fullmatch(text.strip())
    return found is not None and found[1].lower() not in _ABBREVIATIONS


def alternatives(text: str) -> list[str]:
    """ "dog, hound" and "wait for/on" are two each, and "No, thanks." is one."""
    pieces = [part for each in _AFTER_A_SENTENCE.split(text) for part in _at_commas(each)]
    return [phrase for piece in pieces for phrase in _at_slashes(piece.strip())]


def _at_commas(text: str) -> list[str]:
    if is_sentence(text) or _POLITE.fullmatch(text):
        return [text]
    parts: list[str] = []
    for part in _COMMA.split(text):
        if parts and " " in parts[-1].strip() and _CLAUSE.match(part):
            parts[-1] += f",{part}"
        else:
            parts.append(part)
    return parts


def _at_slashes(text: str) -> list[str]:
    pieces = _SLASH.split(text)
    if len(pieces) == 1 or not all(pieces) or any(" " in piece for piece in pieces[1:-1]):
        return pieces
    (*before, first), (last, *after) = pieces[0].split(), pieces[-1].split()
    choices = [first, *pieces[1:-1], last]
    if (after and last in before) or not _share_the_rest(before, choices, after):
        return pieces
    return [" ".join([*before, choice, *after]) for choice in choices]


def _share_the_rest(before: list[str], choices: list[str], after: list[str]) -> bool:
    small = [choice.rstrip(".!?") in _SMALL_WORDS for choice in choices]
    if any(small):
        return all(small)
    if before in ([], ["to"]):  # take/shoot a photo
        return bool(after) and (after[0] in _BEGINS_AN_OBJECT or _LIGHT_VERBS.issuperset(choices))
    are_german_verbs = all(choice.islower() and choice.endswith("n") for choice in choices)
    follow_a_noun = len(before) > 1 and before[-1].istitle()  # ein Foto machen/schießen
    return before[-1] in _NEEDS_MORE or (are_german_verbs and follow_a_noun and not after)
