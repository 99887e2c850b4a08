"""The answers that a computer or a hint may draw on."""

from collections.abc import Sequence
from functools import lru_cache

from wordshelf.words.categories.cards import Answer, Category
from wordshelf.words.categories.identity import identities
from wordshelf.words.categories.index import Index, Listing, index_of
from wordshelf.words.categories.usage import Usage, answer_form, listed_form, load_usage
from wordshelf.words.house_words import HouseWords
from wordshelf.words.judge import Judge
from wordshelf.words.lexicon import Tier
from wordshelf.words.spelling import LETTERS, Language, card_letters

_HOUSE_GRADE = 1
_RAREST_GRADE = 3


def answers_for(judge: Judge, language: Language, category_ids: Sequence[str]) -> Sequence[Answer]:
    """The listed answers and house words that fit all the categories, in the order of forms."""
    ids = tuple(category_ids)
    index = index_of(judge, language)
    categories = [category for id in ids if (category := index.deck.category(id))]
    listed: tuple[Answer, ...] = ()
    if ids and len(categories) == len(ids):
        listed = judge.library.for_now(
            ("category answers", language, ids, judge.cards),
            lambda: _listed_answers(judge, index, categories),
        )
    house = {id: house_words(judge.house, index.usage, id) for id in ids}
    learned = [
        _answer(judge, index, spelling, _HOUSE_GRADE, None)
        for key, spelling in {k: s for words in house.values() for k, s in words.items()}.items()
        if all(key in house[id] or _is_listed(index, key, id) for id in ids)
        and not all(_is_listed(index, key, id) for id in ids)
    ]
    return _playable(judge, language, [*listed, *learned]) if learned else listed


@lru_cache(maxsize=64)
def house_words(house: HouseWords, usage: Usage, category_id: str) -> dict[str, str]:
    """The spellings that were voted into a category, by key."""
    spellings = house.spellings(usage.language, category_id)
    return {usage.key_of(word): word for word in spellings}


def _is_listed(index: Index, key: str, category_id: str) -> bool:
    category = index.deck.category(category_id)
    return category is not None and bool(index.listed(key, category))


def _listed_answers(judge: Judge, index: Index, categories: list[Category]) -> tuple[Answer, ...]:
    lines = index.deck.lines_of(categories[0].id)
    answers = {}
    for word in {word for line in lines for word in line.words(index.language)}:
        key = index.usage.key_of(word)
        fits = [index.listed(key, category) for category in categories]
        if all(fits):
            form = answer_form(word, index.language)
            spellings = (each.spelling for each in fits[0])
            spelling = next(s for s in spellings if answer_form(s, index.language) == form)
            firsts = zip((listings[0] for listings in fits), categories, strict=True)
            grade = max(_grade(judge, index, listing, category) for listing, category in firsts)
            answers[form] = _answer(judge, index, spelling, grade, fits[0][0])
    return _playable(judge, index.language, list(answers.values()))


def _grade(judge: Judge, index: Index, listing: Listing, category: Category) -> int:
    """The line's grade, made rarer where the word would not come to mind as readily."""
    line, english = listing.line, load_usage(judge.library, Language.EN)
    if line.en and english.key_of(line.en[0]) in english.loose.get(category.id, ()):
        return _RAREST_GRADE
    lexicon = judge.library.lexicon(index.language)
    word = lexicon.find(answer_form(listing.spelling, index.language))
    is_everyday = word is not None and lexicon.tier_of(word) <= Tier.EVERYDAY
    # A child who knows Kartoffel may not know Erdapfel.
    is_rare_synonym = not is_everyday and listing.spelling != line.words(index.language)[0]
    # Every drink is in the kitchen, but few think of eggnog there.
    is_borrowed = category.type == "property" and category.id not in line.categories
    return min(line.grade + is_rare_synonym + is_borrowed, _RAREST_GRADE)


def _answer(judge: Judge, index: Index, word: str, grade: int, listing: Listing | None) -> Answer:
    form = listed_form(word, index.language)
    marks = identities(judge, index.language, index.usage.key(form), listing)
    translation = index.translation(listing) if listing else ""
    return Answer(word, form, card_letters(form[:1]), grade, translation, marks)


def _playable(judge: Judge, language: Language, answers: list[Answer]) -> tuple[Answer, ...]:
    kept = (
        answer
        for answer in answers
        if answer.form and answer.initial in LETTERS and not judge.is_blocked(answer.form, language)
    )
    return tuple(sorted(kept, key=lambda answer: (answer.form, answer.spelling)))
