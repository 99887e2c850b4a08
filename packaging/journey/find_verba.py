"""Walks from word to word with plenty of cards, and deals the player just those that it used."""

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from common import plain_words, shedding_goals

from wordshelf.engine.chance import Chance
from wordshelf.engine.puzzle import Puzzle
from wordshelf.games.verba.actions import Play
from wordshelf.games.verba.cards import ANAGRAM, JOKER, WHITE, Card, Pile
from wordshelf.games.verba.deck import load_deck
from wordshelf.games.verba.plan import plan_word
from wordshelf.games.verba.search import search
from wordshelf.games.verba.state import HouseRules, State, view_of
from wordshelf.words.judge import Judge
from wordshelf.words.lexicon import Lexicon, Tier
from wordshelf.words.spelling import Language


class Idea(NamedTuple):
    name: str
    tier: Tier
    start: range
    """The length of the first word."""
    steps: tuple[tuple[int, str], ...]
    """For each move its number of cards, and the special ones among them."""
    growth: range = range(-1, 9)
    """Of the word, in each move."""


class Finder:
    ideas = (
        Idea("insert", Tier.CHILD, range(3, 5), ((1, ""),), range(1, 2)),
        Idea("cover", Tier.CHILD, range(3, 6), ((2, ""),), range(1)),
        Idea("several", Tier.CHILD, range(3, 5), ((3, ""),), range(2, 4)),
        Idea("white", Tier.CHILD, range(5, 7), ((3, WHITE),)),
        Idea("joker", Tier.CHILD, range(4, 6), ((4, JOKER),), range(1, 5)),
        Idea("anagram", Tier.CHILD, range(4, 6), ((3, ANAGRAM),), range(1, 3)),
        Idea("steps", Tier.CHILD, range(4, 6), ((2, ""), (3, ""))),
        Idea("leap", Tier.EVERYDAY, range(4, 6), ((5, ""),), range(3, 6)),
        Idea("patience", Tier.EVERYDAY, range(4, 6), ((2, ""), (4, ""))),
        Idea("finale", Tier.EVERYDAY, range(5, 7), ((2, WHITE), (3, ""), (3, ""))),
    )

    def __init__(self, judge: Judge, language: Language) -> None:
        tiers = (Tier.CHILD, Tier.EVERYDAY)
        self._words = {tier: plain_words(judge, language, tier) for tier in tiers}
        self._lexicons = {tier: Lexicon.of(self._words[tier], language) for tier in tiers}
        self._letters = [face for face in load_deck(judge.library, language) if face.isalpha()]
        self._rules = HouseRules((language,), 8, (0,))

    def attempt(self, idea: Idea, chance: Chance) -> Puzzle | None:
        chain, hand = [chance.choice(self._words[idea.tier])], ""
        if len(chain[0]) not in idea.start:
            return None
        for cards, special in idea.steps:
            plenty = "".join(chance.shuffled(self._letters)[:14]) + special.strip(JOKER)
            for word, count in chance.shuffled(self._moves(idea.tier, plenty, chain[-1]).items()):
                if count == cards and len(word) - len(chain[-1]) in idea.growth:
                    used, kept = self._cards(plenty, chain[-1], word)
                    is_related = any(word in other or other in word for other in chain)
                    is_fair = kept >= 2 and special.strip(JOKER) in used
                    if is_fair and special == ANAGRAM:
                        plain = used.replace(ANAGRAM, "")
                        is_fair = word not in self._moves(idea.tier, plain, chain[-1])
                    if is_fair and (cards == 1 or not is_related):
                        break
            else:
                return None
            chain.append(word)
            hand += JOKER + used[1:] if special == JOKER else used
        if len(idea.steps) > 1 and not (
            self._plays_as_planned(idea, hand, chain)
            and self._needs_its_steps(idea, hand, chain[0])
        ):
            return None
        goals, turns = shedding_goals(len(hand)), len(idea.steps)
        return Puzzle(idea.name, turns, goals, tuple(sorted(hand)), (chain[0],), tuple(chain[1:]))

    def _plays_as_planned(self, idea: Idea, hand: str, chain: list[str]) -> bool:
        """A typed word takes all the cards that it can, which may be those of a later move."""
        for (cards, _), (old, new) in zip(idea.steps, pairwise(chain), strict=True):
            if len(used := self._cards(hand, old, new)[0]) != cards:
                return False
            hand = _without(hand, used)
        return True

    def _needs_its_steps(self, idea: Idea, hand: str, start: str) -> bool:
        """No single move will do, and for patience no move with the most cards leads on."""
        moves = self._moves(Tier.EVERYDAY, hand, start)
        most = max(moves.values(), default=len(hand))
        if idea.name != "patience" or most == len(hand):
            return most < len(hand)
        for word in (word for word, cards in moves.items() if cards == most):
            rest = _without(hand, self._cards(hand, start, word)[0])
            if len(rest) in self._moves(Tier.EVERYDAY, rest, word).values():
                return False
        return most > idea.steps[0][0]

    def _moves(self, tier: Tier, hand: str, word: str) -> dict[str, int]:
        found = search(self._lexicons[tier], hand, word)
        return dict(zip(found.lexicon.forms(found.words), found.cards.tolist(), strict=True))

    def _cards(self, hand: str, old: str, new: str) -> tuple[str, int]:
        """The cards that a move plays, and how many letters it leaves uncovered."""
        cards = tuple(Card(*card) for card in enumerate(hand))
        row = tuple(Pile(Card(-1, letter), letter) for letter in old)
        play = plan_word(view_of(State(self._rules, (cards,), ((),), (), 0, row), 0), new)
        if not isinstance(play, Play):
            return "", 0
        return "".join(hand[n] for n in play.cards), sum(p.card is None for p in play.row)


def _without(hand: str, used: str) -> str:
    return "".join((Counter(hand) - Counter(used)).elements())
