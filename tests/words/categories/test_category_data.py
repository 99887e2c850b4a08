import re
from collections import Counter
from pathlib import Path

import pytest

from wordshelf.benchmarks.category_coverage import coverage
from wordshelf.benchmarks.category_false_friends import false_friends
from wordshelf.benchmarks.category_probe import read_probe
from wordshelf.benchmarks.category_spelling import spelling
from wordshelf.words.categories.accepted import read_accepted
from wordshelf.words.categories.deck import load_deck
from wordshelf.words.categories.judge import answers_for, judge_answer
from wordshelf.words.categories.usage import answer_form, load_usage
from wordshelf.words.judge import Verdict
from wordshelf.words.spelling import Language

HERE = Path(__file__).parent
in_both_languages = pytest.mark.parametrize("language", Language)


@pytest.fixture
def deck(library):
    return load_deck(library)


def words(deck, language):
    return {word for file in deck.files for line in file.lines for word in line.words(language)}


def ordinary_words(deck, language):
    """German capitals say nothing, so the English side tells which lines are names."""
    return {
        word
        for file in deck.files
        for line in file.lines
        if all(deck.category(id).type != "names" for id in line.categories)
        if not (line.en and line.en[0][0].isupper())
        for word in line.words(language)
        if word.islower() or (language is Language.DE and not word.isupper())
    }


def reviewed(language):
    lines = (HERE / f"reviewed.{language}.txt").read_text(encoding="utf-8").splitlines()
    return {word for line in lines if not line.startswith("#") for word in line.split()}


def test_sixty_cards_hold_180_different_categories(deck):
    assert deck.problems == ()
    assert [card.number for card in deck.cards] == list(range(1, 61))
    assert all([c.level for c in card.categories] == [1, 2, 3] for card in deck.cards)
    for field in ("id", "en", "de"):
        assert len({getattr(category, field) for category in deck.categories.values()}) == 180


def test_every_id_that_is_referred_to_exists(deck, library):
    ids = {id for category in deck.categories.values() for id in category.includes}
    for language in Language:
        usage = load_usage(library, language)
        ids |= {*usage.implied, *usage.loose}
        ids |= {id for line in read_accepted(library, language) for id in line.categories}
    assert ids - set(deck.categories) == set()


@in_both_languages
def test_every_card_offers_two_pairs_for_challenging(deck, judge, language):
    for card in deck.cards:
        assert len(card.pairs) >= 2, card
        for pair in card.pairs:
            answers = answers_for(judge, language, [card.categories[place].id for place in pair])
            assert len(answers) >= 12, (card, pair)
            assert len({answer.initial for answer in answers}) >= 8, (card, pair)


@in_both_languages
def test_no_category_is_thin(deck, language):
    sizes = Counter()
    for line in (line for file in deck.files for line in file.lines):
        sizes.update(dict.fromkeys(line.categories, len(line.words(language))))
    assert [id for id in deck.categories if sizes[id] < 100] == []


@in_both_languages
def test_a_word_stands_once_on_a_card(deck, language):
    for file in deck.files:
        forms = Counter(
            answer_form(w, language) for line in file.lines for w in line.words(language)
        )
        assert [form for form, count in forms.items() if count > 1] == [], file.card.number


@in_both_languages
def test_no_answer_is_blocked(deck, judge, language):
    forms = {answer_form(word, language) for word in words(deck, language)}
    assert {form for form in forms if judge.is_blocked(form, language)} == set()


@in_both_languages
def test_every_ordinary_single_word_is_playable_in_the_other_games(deck, judge, language):
    singles = {word for word in ordinary_words(deck, language) if word.isalpha()}
    refused = {word for word in singles if judge.word(word, language).verdict is not Verdict.YES}
    assert refused - reviewed(language) == set()


@in_both_languages
def test_the_words_of_phrases_are_well_spelled(deck, judge, language):
    phrases = (word for word in ordinary_words(deck, language) if not word.isalpha())
    parts = {part for phrase in phrases for part in re.findall(r"[^\W\d]+", phrase)}
    unknown = {part for part in parts if judge.word(part, language).verdict is Verdict.ASK}
    assert unknown - reviewed(language) == set()


@in_both_languages
def test_every_accepted_word_counts_with_the_family_filter_on(judge, language):
    refused = [
        (id, word)
        for line in read_accepted(judge.library, language)
        for id in line.categories
        for word in line.words(language)
        if judge_answer(judge, word, language, [id]).verdict is not Verdict.YES
    ]
    assert refused == []


@pytest.mark.parametrize(
    ("measure", "name"),
    [
        (coverage, "1"),
        (coverage, "2"),
        (coverage, "3"),
        (false_friends, "false-friends"),
        (spelling, "misspellings-1"),
        (spelling, "misspellings-2"),
    ],
)
def test_the_probes_meet_their_targets(deck, judge, measure, name):
    probe = read_probe(HERE / "probes" / f"{name}.txt", deck)
    figures = [figure for figure, _ in measure(judge, probe)]
    assert len(figures) >= 4
    assert [figure for figure in figures if not figure.met] == []
