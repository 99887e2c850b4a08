"""The categories that a team game of Bücherwurm asks."""

import re
from collections import Counter, defaultdict

from msgspec import structs

from wordshelf.classroom.lists.headers import SECTION
from wordshelf.engine.chance import Chance
from wordshelf.engine.teaching import WantedWords
from wordshelf.words.categories.cards import Category
from wordshelf.words.categories.deck import extra_cards, load_deck
from wordshelf.words.categories.index import index_of
from wordshelf.words.judge import Judge
from wordshelf.words.spelling import Language

_FEWEST_WORDS, _MOST_CATEGORIES, _PER_CARD = 3, 24, 3
_NUMBERED = re.compile(rf"\d|{SECTION}", re.IGNORECASE)
_Words = set[tuple[Language, str]]


def lesson_categories(
    judge: Judge, wanted: WantedWords, list_name: str, own_cards: int, chance: Chance
) -> tuple[Category, ...]:
    """Those with the most pressing words first, and one of the teacher's own on every card.

    The last `own_cards` of the judge's cards are the teacher's; the others hold the sections.
    """
    cards = [card.categories for card in extra_cards(judge)]
    split = len(cards) - own_cards
    sections, own = ([c for card in part for c in card] for part in (cards[:split], cards[split:]))
    words = _words_by_category(judge, wanted)
    # “Pets” says what its words mean. “Unit 3” and the list's name do not.
    real = [c for c in sections if c.en != list_name and not _NUMBERED.search(c.en)]
    left = _Words().union(*(words[c.id] for c in sections)).difference(*(words[c.id] for c in real))
    bundled = chance.shuffled(
        c for c in load_deck(judge.library).categories.values() if c.level < 3
    )
    while bundled:
        best = max(bundled, key=lambda each: (len(words[each.id] & left), -each.level))
        if (
            max(Counter(side for side, _ in words[best.id] & left).values(), default=0)
            < _FEWEST_WORDS
        ):
            break
        real.append(best)
        left -= words[best.id]
    rest = [_as_task(c, list_name) for c in sections if not left.isdisjoint(words[c.id])]

    def urgency(category: Category) -> int:
        return -sum(form in wanted.urgent for _, form in words[category.id])

    asked = [c for part in (real, rest) for c in sorted(chance.shuffled(part), key=urgency)]
    for place, category in enumerate(chance.shuffled(own)):
        asked.insert(place * _PER_CARD, category)
    return tuple(asked[:_MOST_CATEGORIES])


def _words_by_category(judge: Judge, wanted: WantedWords) -> defaultdict[str, _Words]:
    words = defaultdict[str, _Words](set)
    for language in {each for languages in wanted.languages for each in languages}:
        index = index_of(judge, language)
        for form in wanted.forms[language]:
            for listing in index.listings.get(index.usage.key(form), ()):
                for category in listing.line.categories if listing.line.grade == 1 else ():
                    words[category].add((language, form))
    return words


def _as_task(section: Category, list_name: str) -> Category:
    if section.en == list_name:
        return structs.replace(section, en="A word from our list", de="Ein Wort von unserer Liste")
    return structs.replace(section, en=f"A word from {section.en}", de=f"Ein Wort aus {section.de}")
