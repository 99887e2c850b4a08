import re
from functools import cache

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordshelf.games.nook.game import GAME
from wordshelf.games.nook.search import legal_words, spelled_by, words_in_order
from wordshelf.words.house_words import HouseWord, HouseWords
from wordshelf.words.judge import Judge
from wordshelf.words.lexicon import Lexicon, Tier
from wordshelf.words.spelling import Language, card_letters


def slow_search(hand, forms):
    found = {}
    for form in forms:
        cards = list(hand)
        for letter in form.replace("Ä", "A").replace("Ö", "O").replace("Ü", "U"):
            if letter not in cards and "?" not in cards:
                break
            cards.remove(letter if letter in cards else "?")
        else:
            if 2 <= len(form) <= 10:
                found[form] = len(form)
    return found


@cache
def allowed_forms(lexicon):
    words = np.flatnonzero((lexicon.tier != Tier.BLOCKED) & (lexicon.length <= 11))
    return [lexicon.form(word) for word in words.tolist()]


@pytest.mark.parametrize(
    ("language", "hand"),
    [("en", "POSSESSED?"), ("en", "QZ??EATRI"), ("en", "GRANDMOTHERS"), ("de", "SAUSSEGU??")],
)
def test_the_search_agrees_with_a_slow_one_on_the_real_words(judge, language, hand):
    language = Language(language)
    expected = slow_search(hand, allowed_forms(judge.library.lexicon(language)))
    assert len(expected) > 100
    assert GAME.moves(hand.lower(), "", language, judge) == expected


@given(st.lists(st.text("AÄEZ", min_size=1, max_size=11), min_size=1), st.text("AEZ?", max_size=12))
def test_the_search_counts_any_number_of_equal_letters(forms, hand):
    lexicon = Lexicon.of(forms, Language.DE)
    assert {lexicon.form(word) for word in spelled_by(hand, lexicon)} == set(
        slow_search(hand, forms)
    )


def test_house_words_are_found(library):
    judge = Judge(library, HouseWords([HouseWord(Language.EN, "blorft")]))
    assert legal_words("TFROL?", Language.EN, judge)["BLORFT"] == 6
    assert words_in_order("BL?RFT", Language.EN, judge) == ["BLORFT"]


def test_blocked_words_are_legal_only_without_the_filter_and_never_offered(library, judge):
    lexicon, lax = library.lexicon(Language.EN), Judge(library, family_filter=False)
    form = lexicon.form(
        int(np.flatnonzero((lexicon.tier == Tier.BLOCKED) & (lexicon.length < 9))[0])
    )
    assert form not in legal_words(form, Language.EN, judge)
    assert form in legal_words(form, Language.EN, lax)
    assert form not in words_in_order(form, Language.EN, lax)


def test_a_wild_is_never_read_as_part_of_a_delicate_word(judge):
    assert words_in_order("PENIS", Language.EN, judge) == ["PENIS"]
    assert "PENIS" not in words_in_order("PEN?S", Language.EN, judge)


@pytest.mark.parametrize(("language", "cards"), [("en", "?A?E"), ("de", "BA?ME"), ("de", "?U?")])
def test_cards_in_order_spell_what_a_pattern_finds(judge, language, cards):
    language, pattern = Language(language), re.compile(cards.replace("?", "."))
    lexicon = judge.library.lexicon(language)
    forms = lexicon.forms(np.flatnonzero(lexicon.tier < Tier.DELICATE))
    expected = [f for f in forms if len(f) == len(cards) and pattern.match(card_letters(f))]
    assert expected
    assert set(words_in_order(cards, language, judge, most=10_000)) == set(expected)


@pytest.mark.parametrize(
    ("hand", "word", "cause"),
    [
        ("AB_", "", "'_'"),
        ("AÄ", "", "'Ä'"),
        ("ß", "", "'ß'"),
        ("", "", "empty"),
        ("AB", "X", "word"),
    ],
)
def test_a_hand_that_cannot_occur_is_named(judge, hand, word, cause):
    with pytest.raises(ValueError, match=cause):
        GAME.moves(hand, word, Language.DE, judge)
