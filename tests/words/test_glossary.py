import re

import pytest

from tests.words.test_lexicon_data import body
from wordshelf.bundled import DataError, resource
from wordshelf.words.glossary import Gloss, Glossary, load_glossary
from wordshelf.words.lexicon import Tier
from wordshelf.words.library import Library
from wordshelf.words.spelling import Language, playing_form

EN, DE = Language.EN, Language.DE


@pytest.fixture(scope="module")
def bundled():
    return Library()


def entries(language):
    lines = resource(f"glossary/{language}.tsv").read_text("utf-8").splitlines()
    return (line.split("\t") for line in lines[1:])


def words_of(language):
    return body(language, "words").splitlines()


@pytest.mark.parametrize(
    ("language", "word", "headword", "first_sense"),
    [
        (DE, "Hunde", "der Hund", "dog"),
        (DE, "HÄUSERN", "das Haus", "house"),
        (DE, "Baeume", "der Baum", "tree"),
        (DE, "STRASSE", "die Straße", "road"),
        (DE, "ging", "gehen", "to go"),
        (DE, "angefangen", "anfangen", "to start"),
        (DE, "anzufangen", "anfangen", "to start"),
        (DE, "kälteren", "kalt", "cold"),
        (DE, "ist", "sein", "to be"),
        (DE, "durften", "dürfen", "to be allowed to"),
        (DE, "koche", "kochen", "to cook"),
        (DE, "Verwandter", "der Verwandte", "relative"),
        (DE, "Weg", "der Weg", "way"),
        (DE, "weg", "weg", "away"),
        (DE, "Zudecke", "die Zudecke", "blanket"),
        (DE, "zudecke", "zudecken", "to blanket"),
        (DE, "Eichen", "die Eiche", "oak"),
        (DE, "Feste", "das Fest", "feast"),
        (DE, "Maße", "das Maß", "measure"),
        (DE, "Masse", "die Masse", "mass"),
        (EN, "dogs", "dog", "der Hund"),
        (EN, " Mice ", "mouse", "die Maus"),
        (EN, "swans", "swan", "der Schwan"),
        (EN, "WENT", "go", "gehen"),
        (EN, "happiest", "happy", "glücklich"),
        (EN, "bed", "bed", "das Bett"),
        (EN, "seed", "seed", "der Samen"),
        (EN, "they", "they", "sie"),
        (EN, "trains", "train", "der Zug"),
        (EN, "ducked", "duck", "sich ducken"),
    ],
)
def test_a_form_gets_its_headword_and_the_everyday_sense(
    bundled, language, word, headword, first_sense
):
    gloss = load_glossary(bundled, language).look_up(word)
    assert (gloss.headword, gloss.translation.split(", ")[0]) == (headword, first_sense)


@pytest.mark.parametrize(
    ("spelling", "headword"),
    [
        ("Zudecke", "die Zudecke"),
        ("Schnelltest", "der Schnelltest"),
        ("Locken", "die Locke"),
        ("zudecken", "zudecken"),
        ("schrieben", "schreiben"),
        ("würden", "werden"),
    ],
)
def test_cards_are_shown_and_glossed_as_the_likelier_kind_of_word(judge, spelling, headword):
    assert judge.laid(playing_form(spelling, DE), DE).spelling == spelling
    assert load_glossary(judge.library, DE).look_up(spelling).headword == headword


def test_a_word_gets_no_gloss_rather_than_that_of_another_kind():
    text = "version 1\nSCHAB\tE,EN\tschaben\tto scrape\nTEIL\t,S\tder Teil\tpart\n"
    look_up = Glossary(DE, text.encode()).look_up
    assert (look_up("Schabe"), look_up("teils")) == (None, None)
    assert {look_up(word).headword for word in ("schabe", "SCHABE", "Schaben")} == {"schaben"}


@pytest.mark.parametrize("text", ["", " ", "xqzzy", "dog\t,S", "123", "犬", "\ud800", "z" * 500])
def test_other_text_has_no_gloss(bundled, text):
    assert load_glossary(bundled, EN).look_up(text) is None


def test_the_first_and_last_lines_and_shared_stems_are_found():
    text = "version 1\nAB\t\tab\tfrom\nEI\t,ER\tdas Ei\tegg\nEI\tLE,LT\teilen\tto hurry\n"
    glossary = Glossary(DE, f"{text}ÖL\t,E\tdas Öl\toil\n".encode())
    assert glossary.look_up("ab") == Gloss("ab", "from")
    assert glossary.look_up("Eier") == Gloss("das Ei", "egg")
    assert glossary.look_up("eilt") == Gloss("eilen", "to hurry")
    assert glossary.look_up("Öle") == Gloss("das Öl", "oil")
    assert [glossary.look_up(word) for word in ("a", "eil", "über", "version")] == [None] * 4


@pytest.mark.parametrize("language", Language)
def test_entries_are_sorted_short_and_give_german_nouns_their_article(language):
    stems = []
    for stem, _, headword, translation in entries(language):
        stems.append(stem)
        senses = translation.split(", ")
        assert 1 <= len(senses) <= 3 and all(senses), headword
        for german in [headword] if language is DE else senses:
            assert not (german.istitle() and " " not in german) or german in (
                "Sie",
                "Entschuldigung",
            )
    assert stems == sorted(stems)


def test_no_blocked_word_is_shown_or_translated(bundled):
    blocked = {
        language: {
            playing_form(line.split("\t")[0], language)
            for line in words_of(language)
            if line.endswith(f"\t{Tier.BLOCKED.value}")
        }
        for language in Language
    }
    for language in Language:
        assert blocked[language]
        assert not any(map(load_glossary(bundled, language).look_up, blocked[language]))
        _, _, headwords, translations = zip(*entries(language), strict=True)
        for texts, side in ((headwords, language), (translations, language.other)):
            assert not blocked[side].intersection(re.findall(r"\w+", " ".join(texts).upper()))


@pytest.mark.parametrize("language", Language)
def test_the_commonest_words_are_covered(bundled, language):
    rows = (line.split("\t") for line in words_of(language))
    known = [row for row in rows if row[1] != "0" and int(row[2]) != Tier.BLOCKED]
    known.sort(key=lambda row: -int(row[1]))
    sample = [spelling for spelling, _, _ in known[:20_000:10]]
    glossary = load_glossary(bundled, language)
    assert sum(glossary.look_up(word) is not None for word in sample) >= 0.93 * len(sample)


def test_a_glossary_is_loaded_once(bundled):
    assert load_glossary(bundled, EN) is load_glossary(bundled, EN)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "glossary/en.tsv"),
        (b"version 2\n", "version 1"),
        (b"version 1\nDOG\t", "cut short"),
    ],
)
def test_a_bad_file_is_named_with_the_cause(tmp_path, content, cause):
    if content:
        (tmp_path / "glossary").mkdir()
        (tmp_path / "glossary" / "en.tsv").write_bytes(content)
    with pytest.raises(DataError, match=cause):
        load_glossary(Library(resources=tmp_path), EN)
