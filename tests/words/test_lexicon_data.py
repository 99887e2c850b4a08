"""The bundled lexicon files, read without the game's own loader."""

import lzma
import re
import unicodedata
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PROBES = Path(__file__).parent / "probes"
BLOCKED = 9
both_languages = pytest.mark.parametrize("language", ["en", "de"])


def playing_form(text, language):
    letters = unicodedata.normalize("NFD", text.upper())
    if language == "de":
        letters = letters.replace("A\u0308", "Ä").replace("O\u0308", "Ö").replace("U\u0308", "Ü")
    return re.sub("[\u0300-\u036f]", "", letters)


@cache
def body(language, kind):
    packed = (ROOT / "packaging/lexicons/built" / f"{language}.{kind}.xz").read_bytes()
    version, _, rest = lzma.decompress(packed).decode().partition("\n")
    assert version == "version 1"
    return rest


@cache
def tiers(language):
    fields = body(language, "words").split()
    return dict(zip(fields[::3], map(int, fields[2::3]), strict=True))


@cache
def forms(language, kind):
    spellings = tiers(language) if kind == "words" else body(language, kind).split()[::2]
    return set(playing_form(" ".join(spellings), language).split())


def probe(language, kind):
    lines = (PROBES / f"{language}.{kind}.txt").read_text(encoding="utf-8").splitlines()
    return {word for line in lines[1:] if not line.startswith("#") for word in line.split()}


def tiers_of(language, words):
    return {word: tiers(language).get(word) for word in words.split()}


@pytest.fixture(scope="module", autouse=True)
def free_the_lists():
    yield
    for loader in (body, tiers, forms):
        loader.cache_clear()


@both_languages
@pytest.mark.parametrize(
    ("kind", "fields"), [("words", r"\d\d?\t[123459]"), ("names", "(?:name|abbreviation)")]
)
def test_lines_are_well_formed_and_sorted(language, kind, fields):
    text = body(language, kind)
    assert re.findall(rf"(?m)^(?![^\W\d_]{{2,}}\t{fields}$).+", text) == []
    lines = text.splitlines()
    assert lines == sorted(lines)


@pytest.mark.parametrize(("language", "least"), [("en", 110_000), ("de", 600_000)])
def test_size_without_repeats(language, least):
    assert len(tiers(language)) == body(language, "words").count("\n")
    assert len(forms(language, "words")) >= least


@both_languages
def test_no_name_plays_like_a_word(language):
    assert forms(language, "names") & forms(language, "words") == set()


@both_languages
@pytest.mark.parametrize(("kind", "size", "share"), [("words", 1000, 0.99), ("names", 300, 0.98)])
def test_probes(language, kind, size, share):
    words = probe(language, kind)
    missed = [word for word in words if playing_form(word, language) not in forms(language, kind)]
    assert len(words) >= size
    assert len(missed) <= (1 - share) * len(words), sorted(missed)


@both_languages
def test_no_everyday_word_is_blocked(language):
    assert [word for word in probe(language, "words") if tiers(language).get(word) == BLOCKED] == []


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "app wifi ebook café color colour Monday April English Christmas bill china"),
        ("de", "Ei du ja Öl Bäume Straße Café essen Essen Maße Masse Ernst Sonne rausgefunden"),
        ("de", "Aufgabenblätter Festwagens Nachttischlampen Topflappen"),
        ("en", "nook class welfare assess cocktail shiitake mishit analysis tit ass cock"),
        ("de", "Marsch Barsch sechs Tischlampe Muckefuck Tapisserie Fuhre Vögeln Schwanz"),
        ("de", "japsen Fotzelschnitte Duschlampe Mentor Systems malte"),
    ],
)
def test_playable_in_their_real_spelling(language, words):
    found = tiers_of(language, words)
    assert [word for word, tier in found.items() if tier in (None, BLOCKED)] == []


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "cs ks kb berlin anna"), ("de", "Deutschland Klaus Pkw Mude Haushaus Schluß")],
)
def test_not_words(language, words):
    assert set(tiers_of(language, words).values()) == {None}


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "fuck fucked motherfuckers shitty bitches nigger faggots wanker"),
        ("de", "Scheiße Arschlöcher gefickt Hurensohn Neger Hundescheiße Schwuchteln verarscht"),
        ("en", "shat honkey whiteys jerkoff"),
        ("de", "Judensäue Polack tuntigen gebumste Vollspast Motherfucker"),
    ],
)
def test_blocked_with_inflections_and_compounds(language, words):
    assert set(tiers_of(language, words).values()) == {BLOCKED}


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "john york harry lee gonna"), ("de", "Dietrich Bayer Augsburger flash scholl")],
)
def test_words_that_owe_their_frequency_to_a_name_or_to_slang_are_rare(language, words):
    assert set(tiers_of(language, words).values()) == {4}


@pytest.mark.parametrize(
    ("language", "kind", "words"),
    [
        ("de", "name", "Albert Frank Gloria Ellen Schiller Lesbos"),
        ("de", "abbreviation", "Pkw Lkw Kfz ARD"),
        ("de", None, "Mude Kase Hande Friday"),
        ("en", "name", "Lesbos"),
    ],
)
def test_what_the_names_list_calls_it(language, kind, words):
    fields = body(language, "names").split()
    kinds = dict(zip(map(str.upper, fields[::2]), fields[1::2], strict=True))
    assert {kinds.get(word.upper()) for word in words.split()} == {kind}


@pytest.mark.parametrize(
    ("language", "known", "unknown"),
    [
        ("en", "dog mice hopped bigger babies", "mortgage kill thus damper skied moos"),
        ("de", "Hund Mäuse gespielt läuft sagte Kräne", "Hypothek töten Hundes Krane raste"),
    ],
)
def test_childrens_tier(language, known, unknown):
    assert set(tiers_of(language, known).values()) == {1}
    assert set(tiers_of(language, unknown).values()) <= {2, 3, 4, 5}
    assert list(tiers(language).values()).count(1) >= 5000


@pytest.mark.parametrize(("language", "word"), [("en", "the"), ("de", "und")])
def test_commonness_is_zipf_times_ten(language, word):
    assert 70 <= int(re.search(rf"\n{word}\t(\d+)", body(language, "words"))[1]) <= 80
