import lzma

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordshelf.bundled import DataError
from wordshelf.words.lexicon import Lexicon
from wordshelf.words.library import Library
from wordshelf.words.spelling import ALPHABET, Language, playing_form

WORDS = st.text("abäßz", min_size=1, max_size=5)


@given(st.lists(WORDS, max_size=30), WORDS)
def test_a_lexicon_has_its_words_and_no_others(words, other):
    lexicon = Lexicon.of(words, Language.DE)
    forms = sorted({playing_form(word, Language.DE) for word in words})
    assert [lexicon.form(number) for number in range(len(lexicon))] == forms
    assert [lexicon.find(form) for form in forms] == list(range(len(forms)))
    assert (other.upper() in lexicon) == (other.upper() in forms)
    counts = lexicon.counts(np.arange(len(forms))[::-1])
    assert counts.tolist() == [[form.count(x) for form in reversed(forms)] for x in ALPHABET]


@pytest.mark.parametrize("language", Language)
def test_every_word_is_found_under_its_playing_form(library, language):
    lexicon = library.lexicon(language)
    for word in range(0, len(lexicon), 37):
        assert lexicon.find(playing_form(lexicon.spelling(word), language)) == word


def small_library(folder, *words):
    (folder / "lexicons").mkdir(exist_ok=True)
    text = "version 1\n" + "".join(f"{word}\t30\t2\n" for word in words)
    (folder / "lexicons/en.words.xz").write_bytes(lzma.compress(text.encode()))
    return Library(folder / "cache", folder)


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-100], lambda data: data[:4100] + b"\xff" + data[4101:]],
)
def test_a_damaged_index_is_rebuilt_in_silence(tmp_path, damage):
    small_library(tmp_path, "cat", "dog").lexicon(Language.EN)
    index = tmp_path / "cache/en.index"
    whole = index.read_bytes()
    index.unlink()
    index.write_bytes(damage(whole))
    assert small_library(tmp_path, "cat", "dog").lexicon(Language.EN).spelling(1) == "dog"
    assert index.read_bytes() == whole


def test_the_index_follows_its_word_list(tmp_path):
    small_library(tmp_path, "cat").lexicon(Language.EN)
    assert "EMU" in small_library(tmp_path, "emu").lexicon(Language.EN)


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path):
    (tmp_path / "cache").write_text("a file where the folder should be")
    assert "CAT" in small_library(tmp_path, "cat").lexicon(Language.EN)


def test_a_damaged_word_list_is_named(tmp_path):
    library = small_library(tmp_path)
    (tmp_path / "lexicons/en.words.xz").write_bytes(b"nonsense")
    with pytest.raises(DataError, match=r"en\.words\.xz: damaged"):
        library.lexicon(Language.EN)
