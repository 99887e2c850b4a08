"""Compares what a pupil has written with an entry."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from enum import StrEnum
from typing import NamedTuple

import jellyfish

from wordshelf.classroom.activities.answers import Grade
from wordshelf.classroom.lists.cells import words_of
from wordshelf.classroom.lists.model import Entry
from wordshelf.words.spelling import Language, playing_form, readings, tidy

ARTICLES = ("der", "die", "das")
_GENDERS = {"m": "der", "f": "die", "n": "das", "nt": "das"}
_LEADS = {Language.EN: ("the", "a", "an", "to"), Language.DE: (*ARTICLES, "ein", "eine")}
_DIGITS = re.compile(r"\d")
_LETTERS_TO_A_SLIP = 4
"""One letter in so many may be off in what is still nearly right."""


class Fit(StrEnum):
    """How a letter of the solution, or one too many, was written."""

    RIGHT = "right"
    WRONG = "wrong"
    MISSING = "missing"
    EXTRA = "extra"


class Letter(NamedTuple):
    fit: Fit
    wanted: str
    given: str


def bare(text: str, language: Language) -> str:
    """Only what is marked: no case, spaces or punctuation."""
    return "".join(filter(str.isalnum, playing_form(text, language)))


def article_of(entry: Entry, word: str, language: Language) -> str:
    """Of a German noun, in whichever of the usual ways the list gives it."""
    if language is not Language.DE:
        return ""
    noun, shown = re.escape(word), entry.shown(language)
    if before := re.search(rf"\b([Dd](?:er|ie|as))\)? {noun}(?!\w)", shown):
        return before[1].lower()
    after = re.search(rf"(?<!\w){noun},? [(\[{{]?(der|die|das|m|f|nt?)\b(?! \w)", shown)
    return _GENDERS.get(after[1], after[1]) if after else ""


def spelled(entry: Entry, word: str, language: Language, *, with_article: bool) -> str:
    return f"{article_of(entry, word, language) if with_article else ''} {word}".strip()


def mark(
    text: str, entries: Iterable[Entry], language: Language, *, needs_article: bool
) -> tuple[Grade, str]:
    """The grade, and the word of these entries that comes nearest."""
    typed = set(readings(bare(text, language), language))
    wanted: list[tuple[str, str]] = []
    accepted: dict[str, str] = {}
    for entry in entries:
        for word in entry.words(language):
            article = article_of(entry, word, language) if needs_article else ""
            whole = f"{article} {word}".strip()
            wanted.append((word, whole))
            ways = [whole] if article else [word, *(f"{lead} {word}" for lead in _LEADS[language])]
            # A tablet's letter keys have no digits.
            ways += [_DIGITS.sub("", way) for way in ways]
            accepted |= {bare(way, language): whole for way in ways}
        accepted.setdefault(bare(entry.shown(language), language), wanted[-1][1])
    if known := sorted(typed & accepted.keys() - {""}):
        return Grade.RIGHT, accepted[known[0]]
    # "couch, sofa" and "look after sb." are right, and a row of guesses is not.
    parts = [bare(part, language) for part in words_of(text.lower(), language)]
    if parts and all(part in accepted for part in parts):
        return Grade.RIGHT, accepted[parts[0]]
    said = parts[0] if len(parts) == 1 else bare(text, language)

    def distance(word: str) -> int:
        return jellyfish.damerau_levenshtein_distance(said, bare(word, language))

    word, whole = min(wanted, key=lambda each: distance(each[0]))
    allowed = max(1, len(bare(word, language)) // _LETTERS_TO_A_SLIP)
    is_near = len(said) > 1 and distance(word) <= allowed
    return Grade.SLIP if is_near else Grade.WRONG, whole


def letter_by_letter(text: str, solution: str, language: Language) -> list[Letter]:
    """The solution with each place where the text differs from it."""
    lead, _, rest = (text := tidy(text)).partition(" ")
    if rest and lead.lower() in _LEADS[language] and " " not in solution:
        text = rest
    given, wanted = ([each.lower() for each in side] for side in (text, solution))
    letters = []
    for kind, a, b, c, d in SequenceMatcher(None, given, wanted, autojunk=False).get_opcodes():
        for place in range(max(b - a, d - c)):
            had, needed = text[a:b][place : place + 1], solution[c:d][place : place + 1]
            if kind == "equal" or not (had + needed).strip(" -'’.,!?"):
                fit = Fit.RIGHT
            else:
                fit = Fit.WRONG if had and needed else Fit.MISSING if needed else Fit.EXTRA
            if needed or fit is Fit.EXTRA:
                letters.append(Letter(fit, needed, had))
    return letters
