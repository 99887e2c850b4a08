import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordshelf.words.house_words import HouseWord, HouseWords
from wordshelf.words.judge import Ground, Judge, Verdict
from wordshelf.words.spelling import Language, playing_form

EN, DE = Language.EN, Language.DE


@pytest.mark.parametrize(
    ("language", "typed", "spelling"),
    [
        (DE, "Baeume", "Bäume"),
        (DE, unicodedata.normalize("NFD", "  BÄUME "), "Bäume"),
        (DE, "Strasse", "Straße"),
        (DE, "STRAẞE", "Straße"),
        (DE, "Maße", "Maße"),
        (DE, "masse", "Masse"),
        (DE, "Baume", "Baume"),
        (DE, "Feuer", "Feuer"),
        (DE, "Abenteuerbuecher", "Abenteuerbücher"),
        (DE, "Essen", "Essen"),
        (DE, "essen", "essen"),
        (DE, "Ei", "Ei"),
        (DE, "Marsch", "Marsch"),
        (DE, "sechs", "sechs"),
        (EN, "color", "color"),
        (EN, "COLOUR", "colour"),
        (EN, "rain-bow", "rainbow"),
        (EN, "ｃａｔ", "cat"),
        (EN, "china", "china"),
        (EN, "nook", "nook"),
        (EN, "q", "Q"),
    ],
)
def test_words_count_and_are_shown_properly_spelled(judge, language, typed, spelling):
    ruling = judge.word(typed, language)
    assert (ruling.verdict, ruling.spelling) == (Verdict.YES, spelling)


@pytest.mark.parametrize(
    ("language", "typed", "verdict", "ground"),
    [
        (DE, "Mude", Verdict.ASK, Ground.UNKNOWN),
        (EN, "blorptastic", Verdict.ASK, Ground.UNKNOWN),
        (EN, "London", Verdict.NO, Ground.NAME),
        (DE, "Muenchen", Verdict.NO, Ground.NAME),
        (DE, "GmbH", Verdict.NO, Ground.ABBREVIATION),
        (EN, "fucking", Verdict.NO, Ground.BLOCKED),
        (EN, "c4t", Verdict.NO, Ground.NOT_A_WORD),
        (EN, " ", Verdict.NO, Ground.NOT_A_WORD),
    ],
)
def test_other_verdicts(judge, language, typed, verdict, ground):
    ruling = judge.word(typed, language)
    assert (ruling.verdict, ruling.ground) == (verdict, ground)


def test_cards_on_the_table_are_read_literally(judge):
    assert judge.laid("BAEUME", DE).verdict is Verdict.ASK
    assert judge.laid("HÄT", EN, DE).language is DE


def test_either_language_may_count(judge):
    assert judge.word("Eichhörnchen", EN, DE).language is DE
    assert judge.word("squirrel", DE, EN).verdict is Verdict.YES


def test_the_filter_can_be_switched_off(library):
    assert Judge(library, family_filter=False).word("fucking", EN).verdict is Verdict.YES


def test_house_words_count_in_their_language_and_beat_the_names(library):
    house = HouseWords([HouseWord(EN, "blorp"), HouseWord(EN, "London"), HouseWord(EN, "zib", "x")])
    judge = Judge(library, house)
    assert judge.word("BLORP", EN).ground is Ground.HOUSE_WORD
    assert judge.word("london", EN).verdict is Verdict.YES
    assert judge.word("blorp", DE).verdict is judge.word("zib", EN).verdict is Verdict.ASK


@given(st.text(max_size=30), st.sampled_from(Language))
def test_any_text_gets_the_same_verdict_in_every_unicode_form(judge, text, language):
    forms = {playing_form(unicodedata.normalize(f, text), language) for f in ("NFC", "NFD")}
    assert forms == {playing_form(text, language)}
    assert judge.word(text, language).verdict is judge.word(f" {text} ", language).verdict


def test_only_words_in_use_are_offered(judge):
    assert judge.may_offer("HOUSE", EN)
    assert judge.may_offer("ice cream", EN)
    for word in ("GEAPERTER", "ABSTÜND", "RETUSCHIER"):
        assert judge.word(word, DE).verdict is Verdict.YES
        assert not judge.may_offer(word, DE)
    assert judge.may_offer("GEAPERTER", DE, vouched=True)


def test_a_household_vouches_for_use_but_only_a_teacher_for_decency(judge):
    house = HouseWords(HouseWord(EN, word) for word in ("blorft", "shit"))
    home = Judge(judge.library, house, family_filter=False)
    assert home.may_offer("BLORFT", EN)
    assert not home.may_offer("SHIT", EN)
    assert not home.may_offer("holy shit", EN, vouched=True)
    lesson = Judge(judge.library, taught=frozenset({(EN, "BITCH")}))
    assert lesson.may_offer("BITCH", EN)
