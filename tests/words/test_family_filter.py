"""What the filter blocks, what counts but is never offered, and what it leaves alone."""

import importlib
from pathlib import Path

import numpy as np
import pytest

from wordshelf.words.judge import Ground, Judge, Verdict
from wordshelf.words.lexicon import Tier
from wordshelf.words.spelling import Language

EN, DE = Language.EN, Language.DE
BUILD = Path(__file__).parents[2] / "packaging" / "lexicons"


def cases(*rows):
    return pytest.mark.parametrize(("language", "words"), [(a, b.split()) for a, b in rows])


@cases(
    (DE, "Analsex sexgeil Sexclubs Vaginalgel Oralverkehr Masturbation Koitus Pornofilme"),
    (DE, "Halbjude Vierteljuden Volljude Judenbengel Rassenschande Herrenrasse Untermenschen"),
    (DE, "Negerkuss Zigeunerschnitzel Krüppel Spasti Lahmarsch Lustsaft Arschlöcher"),
    (EN, "fellatio masturbating coitus sodomy pornographic orgies bestiality retards"),
    (DE, "Sexkeller Negerhäuptling Judenhure Fickmonster Scheißlehrer Pornokeller Hundeficker"),
    (EN, "fuckmonkey shitweasel pornshop sexdoll niggerlover bitchface deepthroating"),
    (DE, "Schwanzlutscherin Untermenschentum Herrenvolk Judenpest Koprophagie"),
)
def test_blocked_with_their_compounds_even_made_up_ones(judge, language, words):
    assert [word for word in words if judge.word(word, language).ground is not Ground.BLOCKED] == []
    lax = Judge(judge.library, family_filter=False)
    assert [word for word in words if lax.word(word, language).verdict is Verdict.NO] == []
    assert [word for word in words if lax.may_offer(word, language, vouched=True)] == []


@cases(
    (DE, "Penis Vagina Hoden Busen geil Schwanz Mord erschossen Attentat Drogen Nazis Idioten"),
    (EN, "penis vagina nipples cock sex rape killed gunmen overdose vodka moron"),
)
def test_delicate_words_count_but_are_never_offered(judge, language, words):
    assert {judge.word(word, language).verdict for word in words} == {Verdict.YES}
    assert [word for word in words if judge.may_offer(word, language, vouched=True)] == []


@cases(
    (DE, "Sextett Marschkapelle Staatsexamen Analyse Kanal Methoden Ansporn Hausaufgabe knackt"),
    (DE, "Nachbarschaft Nachttischlampen Sandwichs Pferdeschwanz Raumordnung weiblich lesbar"),
    (EN, "sextet analysis cocktail peacock raccoon therapist title grapes Saturday sclerotic"),
)
def test_a_mere_fragment_does_no_harm(judge, language, words):
    assert {judge.word(word, language).verdict for word in words} == {Verdict.YES}
    assert [word for word in words if not judge.may_offer(word, language, vouched=True)] == []


@cases(
    (DE, "Grafick Rauschlampe Kirschlampe Eselsmarsch Mondfuhre Fußballexperte Futball"),
    (EN, "cumfort monggoose pacifick thotful crapapple"),
)
def test_a_slip_or_an_innocent_compound_is_not_blocked(judge, language, words):
    assert [word for word in words if judge.word(word, language).ground is Ground.BLOCKED] == []


@cases(
    (DE, "Wahns Gemetzels Cytochrom Westkreuz Pythia Wüstenrot farciertet Senhorita"),
    (EN, "quoth spheroidal vetch miler thither eigenvalue"),
)
def test_words_that_few_people_use_count_but_are_not_offered(judge, language, words):
    assert {judge.word(word, language).verdict for word in words} == {Verdict.YES}
    assert [word for word in words if judge.may_offer(word, language)] == []


@pytest.fixture
def filter_of(monkeypatch):
    monkeypatch.syspath_prepend(BUILD)
    family_filter = importlib.import_module("family_filter")
    return lambda language: family_filter.FamilyFilter(language, lambda word, section: ())


@pytest.mark.parametrize("word", ["Judenkram", "Analzeug", "Marscharschkram", "Kanalanalzeug"])
def test_a_rebuild_fails_on_a_word_that_nobody_has_decided(filter_of, word):
    for words, on_cards in (({word, "Marsch"}, set()), ({"Marsch"}, {word})):
        with pytest.raises(SystemExit, match=f": {word}$"):
            filter_of("de").tiers(words, on_cards)


@pytest.mark.parametrize("language", Language)
def test_the_lists_object_to_no_offered_word_and_have_decided_the_cards(
    library, filter_of, language
):
    lexicon = library.lexicon(language)
    offered = {lexicon.spelling(word) for word in np.flatnonzero(lexicon.tier < Tier.RARE).tolist()}
    family_filter = filter_of(language.value)
    on_cards = importlib.import_module("cards").all_words(language.value)
    assert family_filter.tiers(offered, on_cards) == {}
