"""Draws letters and categories, and counts the ways to give each category a letter of its own."""

from collections import Counter
from functools import cache
from math import factorial
from typing import NamedTuple

from common import shedding_goals

from wordshelf.engine.chance import Chance
from wordshelf.engine.puzzle import Puzzle
from wordshelf.games.buecherwurm.cards import COPIES, JOKER, letters_of
from wordshelf.games.buecherwurm.puzzles import BOTH
from wordshelf.words.categories.deck import load_deck
from wordshelf.words.categories.judge import answers_for
from wordshelf.words.judge import Judge
from wordshelf.words.lexicon import Tier
from wordshelf.words.spelling import Language

_LONGEST_TITLE = 24
_TYPICAL_COMMONNESS = 42
_PLAIN = tuple(face for face in COPIES if len(face) == 1 and face != JOKER)
_SHARED = ("C/K", "J/Q", "X/Y/Z")


class Idea(NamedTuple):
    name: str
    cards: int
    level: int
    """Of the hardest category."""
    ways: int = 0
    """The most that there may be in well-known words. With 0, every order must work."""
    faces: tuple[str, ...] = ()
    """One of these is in the hand."""
    tier: Tier = Tier.CHILD


class Finder:
    ideas = (
        Idea("name", 2, 1),
        Idea("row", 3, 1),
        Idea("save", 2, 1, 1),
        Idea("joker", 3, 2, 2, (JOKER,)),
        Idea("shared", 3, 2, 2, _SHARED),
        Idea("backwards", 4, 2, 4),
        Idea("awkward", 4, 2, 3, ("U", "V", "I", "J/Q"), Tier.EVERYDAY),
        Idea("both", 3, 3, 2, (), Tier.EVERYDAY),
        Idea("plan", 5, 3, 6, (), Tier.EVERYDAY),
        Idea("finale", 5, 3, 3, _SHARED, Tier.EVERYDAY),
    )

    def __init__(self, judge: Judge, language: Language) -> None:
        self._judge, self._language = judge, language
        cards = load_deck(judge.library).cards
        self._levels = {
            category.id: category.level
            for card in cards
            for category in card.categories
            if len(category.title(language)) <= _LONGEST_TITLE and category.type != "names"
        }
        pairs = ([card.categories[row].id for row in pair] for card in cards for pair in card.pairs)
        self._pairs = [BOTH.join(ids) for ids in pairs if self._levels.keys() >= set(ids)]
        answers = (a for each in self._levels for a in answers_for(judge, language, (each,)))
        self._homes = Counter(answer.form for answer in answers if answer.grade == 1)
        self._answers, self._pools = cache(self._read_answers), cache(self._read_pool)

    def attempt(self, idea: Idea, chance: Chance) -> Puzzle | None:
        special = [chance.choice(idea.faces)] if idea.faces else []
        hand = list(dict.fromkeys([*special, *chance.shuffled(_PLAIN)]))[: idea.cards]
        table = [self._home_of(face, hand, idea, chance) for face in hand]
        if None in table or len(set(table)) < len(table):
            return None
        # The category with the most choice comes first, where choosing wrongly is easiest.
        table.sort(key=lambda ids: -len(self._answers(ids, idea.tier)[0].intersection(hand)))
        known, plain = zip(*(self._answers(ids, idea.tier) for ids in table), strict=True)
        ways: list[tuple[str, ...]] = [()]
        for faces in reversed(known):
            ways = [(f, *way) for way in ways for f in hand if f in faces and f not in way]
        easy = [way for way in ways if all(f in p for f, p in zip(way, plain, strict=True))]
        if not idea.ways:
            is_good = len(easy) == factorial(len(hand))
        else:
            # The first category tempts with a card that is needed later.
            tempts = (set(hand) & plain[0].keys()) - {way[0] for way in ways}
            is_good = bool(easy and tempts) and len(ways) <= idea.ways
        if idea.name == "backwards":
            is_good &= len(known[-1] & set(hand)) == 1
        if not is_good:
            return None
        words = tuple(each[face] for face, each in zip(easy[0], plain, strict=True))
        goals = shedding_goals(idea.cards)
        return Puzzle(idea.name, idea.cards, goals, tuple(sorted(hand)), tuple(table), words)

    def _home_of(self, face: str, hand: list[str], idea: Idea, chance: Chance) -> str | None:
        """Of a few categories with a plain word for this card, the one that takes fewest others."""
        pool = self._pools(face, idea)
        some = [chance.choice(pool) for _ in range(idea.cards if idea.ways else 1)] if pool else []
        widths = {ids: len(self._answers(ids, idea.tier)[0].intersection(hand)) for ids in some}
        return min(widths, key=widths.__getitem__, default=None)

    def _read_pool(self, face: str, idea: Idea) -> list[str]:
        singles = [each for each, level in self._levels.items() if level <= idea.level]
        every = self._pairs if idea.name == "both" else singles
        return [ids for ids in every if face in self._answers(ids, idea.tier)[1]]

    def _vagueness(self, form: str, commonness: int) -> int:
        """A word that fits many categories, or is very common, is typical of none."""
        return self._homes[form] + abs(commonness - _TYPICAL_COMMONNESS)

    def _read_answers(self, ids: str, tier: Tier) -> tuple[set[str], dict[str, str]]:
        """The faces that have a well-known answer, and the plainest word for those with one."""
        lexicon = self._judge.library.lexicon(self._language)
        answers = answers_for(self._judge, self._language, tuple(ids.split(BOTH)))
        ranked = sorted(
            (self._vagueness(a.form, int(lexicon.commonness[word])), a.initial, a.spelling)
            for a in answers
            if a.grade == 1 and a.spelling.isalpha()
            if (word := lexicon.find(a.form)) is not None and lexicon.tier_of(word) <= tier
        )
        initials = {answer.initial for answer in answers if answer.grade == 1}
        known = {face for face in COPIES if initials & set(letters_of(face))}
        plain = {
            face: spelling
            for _, initial, spelling in reversed(ranked)
            for face in COPIES
            if initial in letters_of(face)
        }
        return known, plain
