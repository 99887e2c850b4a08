import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.words.test_lexicon_data import body
from wordshelf.bundled import DataError, resource
from wordshelf.words.lexicon import Lexicon
from wordshelf.words.library import Library
from wordshelf.words.spelling import ALPHABET, LETTERS, Language, card_letters, playing_form

WORDS = st.text("abäßzÉA", min_size=1, max_size=9) | st.sampled_from(["a-b", "b’a", "a b", "Œa"])


@given(st.lists(WORDS, max_size=30), WORDS)
def test_a_lexicon_has_its_words_and_no_others(words, other):
    lexicon = Lexicon.of(words, Language.DE)
    forms = sorted({playing_form(word, Language.DE) for word in words})
    assert [lexicon.form(number) for number in range(len(lexicon))] == forms
    assert [lexicon.find(form) for form in forms] == list(range(len(forms)))
    assert (other.upper() in lexicon) == (other.upper() in forms)
    assert lexicon.forms(np.arange(len(forms))) == forms
    spellings = [each for word in range(len(forms)) for each in lexicon.spellings(word)]
    assert sorted(spellings) == sorted(words)
    for strangers in (0, 1):
        near = [n for n, f in enumerate(forms) if len(set(card_letters(f)) - {*"AS"}) <= strangers]
        assert lexicon.made_of("ÄS", strangers).tolist() == near
    assert lexicon.words_by_card() == {x: sum(x in card_letters(f) for f in forms) for x in LETTERS}
    counts = lexicon.counts(np.arange(len(forms))[::-1])
    assert counts.tolist() == [[form.count(x) for form in reversed(forms)] for x in ALPHABET]


@pytest.mark.parametrize("language", Language)
def test_the_index_is_made_of_todays_list(library, language):
    lexicon = library.lexicon(language)
    rows = [line.split("\t") for line in body(language, "words").splitlines()]
    forms = [playing_form(spelling, language) for spelling, _, _ in rows]
    in_order = sorted(set(forms))
    assert lexicon.forms(np.arange(len(lexicon))) == in_order
    number = {form: word for word, form in enumerate(in_order)}
    words = [number[form] for form in forms]
    tier, commonness = np.full(len(number), 99), np.zeros(len(number), int)
    np.minimum.at(tier, words, [int(row[2]) for row in rows])
    np.maximum.at(commonness, words, [int(row[1]) for row in rows])
    assert np.array_equal(lexicon.tier, tier) and np.array_equal(lexicon.commonness, commonness)
    for line in range(0, len(rows), 37):
        assert lexicon.find(forms[line]) == words[line]
        assert rows[line][0] in lexicon.spellings(words[line])


@pytest.mark.parametrize("language", Language)
def test_the_index_of_names_has_todays_names(library, language):
    for spelling, kind in (line.split("\t") for line in body(language, "names").splitlines()):
        assert library.names(language).kind(playing_form(spelling, language)) == kind


@pytest.mark.parametrize("damage", [lambda _: b"", lambda data: data[:-100], lambda _: b"nonsense"])
def test_a_damaged_index_is_named(tmp_path, damage):
    name = "lexicons/en.words.npy"
    (tmp_path / "lexicons").mkdir()
    (tmp_path / name).write_bytes(damage(resource(name).read_bytes()))
    with pytest.raises(DataError, match=r"en\.words\.npy: damaged"):
        Library(tmp_path).lexicon(Language.EN)
