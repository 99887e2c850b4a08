import builtins

import pytest

from tests.needs import require
from wordshelf.words import adviser
from wordshelf.words.spelling import Language


@pytest.mark.parametrize(
    ("language", "slip", "word"),
    [(Language.EN, "girafe", "giraffe"), (Language.DE, "GIRAFE", "Giraffe")],
)
def test_the_real_enchant_suggests_only_what_counts(judge, language, slip, word):
    require(adviser.dictionary(language), f"Enchant's {adviser.DICTIONARIES[language]}")
    advice = adviser.advise(slip, language, judge)
    assert not advice.known
    assert word in advice.suggestions
    assert adviser.advise(word.upper(), language, judge).known


def test_it_suggests_no_name_and_nothing_blocked(judge):
    require(adviser.dictionary(Language.EN), "Enchant's en_US")
    assert "London" not in adviser.advise("londn", Language.EN, judge).suggestions
    assert "fucking" not in adviser.advise("fuckng", Language.EN, judge).suggestions


@pytest.mark.parametrize("failure", [ImportError, OSError, AssertionError])
def test_without_enchant_there_is_no_advice(judge, monkeypatch, failure):
    real_import = builtins.__import__

    def failing_import(name, *arguments, **keywords):
        if name == "enchant":
            raise failure
        return real_import(name, *arguments, **keywords)

    monkeypatch.setattr(builtins, "__import__", failing_import)
    monkeypatch.setattr(adviser, "dictionary", adviser.dictionary.__wrapped__)
    assert adviser.advise("cat", Language.EN, judge) is None
