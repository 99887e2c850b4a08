"""Lists as teachers and learners keep them. The samples are model-written."""

import json
from pathlib import Path

import pytest
from docx.oxml import OxmlElement

from tests.classroom.lists.samples import CLEAN, PAIRS, entry, lines, pairs_of, word_file
from wordshelf.classroom.lists.findings import Doubt, Reason
from wordshelf.classroom.lists.model import Wording
from wordshelf.words.spelling import Language

CASES = Path(__file__).with_name("cases")
ASKED = {"records": Doubt.MANY_SKIPPED, "code-columns": Doubt.OTHER_LANGUAGES}
REMARKED = {"hidden-sheet": Doubt.SHEETS_HIDDEN, "grammar-sheet": Doubt.SHEET_UNUSED}


@pytest.mark.parametrize(
    "path", sorted(p for p in CASES.iterdir() if p.suffix != ".expected"), ids=lambda p: p.stem
)
def test_a_sample_file_gives_its_expected_entries(read, path):
    found = read(path.read_bytes())
    expected = list(map(json.loads, path.with_suffix(".expected").read_text("utf-8").splitlines()))
    by_word = {each.en: each for each in found.entries}
    assert len(found.entries) == len(expected)
    for line in expected:
        each = by_word[tuple(line["en"])]
        shown = {side: each.shown(side) for side in Language}
        assert (list(each.de), shown) == (line["de"], line.get("shown", shown))
        assert each.topic == line["topic"] or path.stem == "code-columns"
    doubts = [remark.doubt for remark in found.remarks]
    assert [q.doubt for q in found.questions] == ([ASKED[path.stem]] if path.stem in ASKED else [])
    assert path.stem not in REMARKED or REMARKED[path.stem] in doubts


VERBS = [("go", "gehen"), ("cut", "schneiden"), ("buy", "kaufen")]
NOUNS = [("table", "Tisch"), ("lamp", "Lampe"), ("book", "Buch")]


@pytest.mark.parametrize(
    ("text", "pairs"),
    [
        (
            "go, went, gone = gehen, ging, ist gegangen\ncut, cut, cut = schneiden\nbuy = kaufen",
            VERBS,
        ),
        ("go;verb;gehen;A1\ncut;verb;schneiden;A2\nbuy;noun;kaufen;A1", VERBS),
        ("gehen (to go)\nschneiden (to cut)\nkaufen (to buy)", VERBS),
        ("English,German,go,gehen\nGerman,English,schneiden,cut\nEnglish,German,buy,kaufen", VERBS),
        ("germanWord,englishWord\nTisch,table\nLampe,lamp\nBuch,book", NOUNS),
        ("Lernwort;Meaning\nTisch;table\nLampe;lamp\nBuch;book", NOUNS),
        ("| Ding | To be learnt |\n|--|--|\n|Tisch|table|\n|Lampe|lamp|\n|Buch|book|", NOUNS),
        ("| Tisch | table |\n|--|--|\n| Lampe | lamp |\n| Buch | book |", NOUNS),
        ("Words for Monday\nTisch\ntable\nWolke\nLampe\nlamp\nBuch\nbook", NOUNS),
        ("table\t[ˈteɪbl]\tTisch\nlamp\t[læmp]\tLampe\nbook\t[bʊk]\tBuch", NOUNS),
        (
            "table;you eat at it;Tisch\nlamp;it gives you light;Lampe\nbook;you can read it;Buch",
            NOUNS,
        ),
        ('English sentence,German sentence\n"Yes, I do.","Ja, gern."', [("Yes I do", "Ja gern")]),
    ],
)
def test_the_right_columns_are_found_without_a_question(read, text, pairs):
    found = read(text)
    assert (pairs_of(found.entries), found.questions) == (pairs, [])
    assert not any(each.topic for each in found.entries)


@pytest.mark.parametrize("header", ["", "Infinitive;Simple past;Past participle;Deutsch\n"])
def test_a_verb_table_keeps_the_forms(read, header):
    found = read(f"{header}go;went;gone;gehen\ncut;cut;cut;schneiden\nbuy;bought;bought;kaufen")
    assert (pairs_of(found.entries), found.remarks) == (VERBS, [])
    assert found.entries[0].english.forms == "went, gone"


@pytest.mark.parametrize("header", ["", "Artikel;Nomen;Plural;English;Beispiel\n"])
def test_a_noun_table_keeps_article_plural_and_example(read, header):
    rows = [
        "der;Tisch;Tische;table;Der Tisch ist rund.",
        "die;Lampe;Lampen;lamp;Die Lampe ist hell.",
        "das;Buch;Bücher;book;Ich lese ein Buch.",
    ]
    found = read(header + "\n".join(rows))
    assert (pairs_of(found.entries), found.remarks) == (NOUNS, [])
    assert found.entries[2].german == Wording("", "das", "Bücher", "", "Ich lese ein Buch.")
    assert found.entries[2].shown(Language.DE) == "das Buch"


@pytest.mark.parametrize(
    ("text", "cues"),
    [
        ("Meine Wörter\n\nder Tisch, -e\ndie Lampe, -n\ndas Buch, ¨-er", ["", "", ""]),
        ("Deutsch\nTisch\nLampe\nBuch", ["", "", ""]),
        ("Tisch - стіл\nLampe - лампа\nBuch - كتاب", ["стіл", "лампа", "كتاب"]),
        ("Tisch;стол\nLampe;лампа\nBuch;книга".encode("cp1251"), ["стол", "лампа", "книга"]),
        ("Türkisch;Deutsch\nmasa;Tisch\nlamba;Lampe\nkitap;Buch", ["masa", "lamba", "kitap"]),
    ],
)
def test_a_list_in_one_language(read, text, cues):
    found = read(text)
    assert (pairs_of(found.entries), found.remarks) == ([("", de) for _, de in NOUNS], [])
    assert [each.cue for each in found.entries] == cues
    assert found.entries[2].picture


SECTIONS = [
    entry("spoon", "Löffel", "Abschnitt 1"),
    entry("fork", "Gabel", "Abschnitt 1"),
    entry("cloud", "Wolke", "Abschnitt 2"),
    entry("rain", "Regen", "Abschnitt 2"),
]
FIRST, SECOND = [("spoon", "Löffel"), ("fork", "Gabel")], [("cloud", "Wolke"), ("rain", "Regen")]


def merge_headings(document):
    for row in document.tables[0].rows[::3]:
        row.cells[0].merge(row.cells[1])


def merge_topics(document):
    table = document.tables[0]
    for top in (0, 2):
        table.cell(top, 0).merge(table.cell(top + 1, 0))


@pytest.mark.parametrize(
    "content",
    [
        "Abschnitt 1\nspoon - Löffel\nfork - Gabel\nAbschnitt 2\ncloud - Wolke\nrain - Regen",
        "Abschnitt 1\nspoon\nLöffel\nfork\nGabel\nAbschnitt 2\ncloud\nWolke\nrain\nRegen",
        "Abschnitt 1;;;Abschnitt 2\nEN;DE;;EN;DE\n"
        "spoon;Löffel;;cloud;Wolke\nfork;Gabel;;rain;Regen",
        "Abschnitt 1;;Abschnitt 2\nspoon;Löffel;cloud;Wolke\nfork;Gabel;rain;Regen",
        "Abschnitt 1\nEnglish;German\nspoon;Löffel\nfork;Gabel\n"
        "Abschnitt 2\nNr;Deutsch;Englisch\n1;Wolke;cloud\n2;Regen;rain",
        word_file("# Abschnitt 1", FIRST, "# Abschnitt 2", [("1", *pair[::-1]) for pair in SECOND]),
        word_file("Abschnitt 1", FIRST, "Abschnitt 2", "cloud – Wolke", "rain = Regen"),
        word_file(
            [("Abschnitt 1", ""), *FIRST, ("Abschnitt 2", ""), *SECOND], change=merge_headings
        ),
        word_file(
            [(e.topic * (n % 2 == 0), *e.en, *e.de) for n, e in enumerate(SECTIONS)],
            change=merge_topics,
        ),
    ],
    ids=range(9),
)
def test_sections(read, content):
    found = read(content)
    assert (found.entries, found.questions) == (SECTIONS, [])


def test_a_gender_becomes_the_article(read):
    found = read("word,gender,translation\nTisch,m,table\nLampe,f.,lamp\nBuch,das,book")
    assert [e.shown(Language.DE) for e in found.entries] == ["der Tisch", "die Lampe", "das Buch"]


def test_a_sentence_below_a_word_is_not_its_translation(read):
    [cloud] = read("<div>die Wolke</div><div>Die Wolke ist grau.</div>\tcloud").entries
    assert (cloud.de, cloud.german.example) == (("Wolke",), "Die Wolke ist grau.")
    found = read("".join(f"{de}\n{en}\nHier ist kein {de}.\n" for en, de in NOUNS))
    assert pairs_of(found.entries) == NOUNS
    assert [question.doubt for question in found.questions] == [Doubt.MANY_SKIPPED]


def test_headings_without_a_mark_stand_after_an_empty_line(read):
    found = read("Klasse 5b\n\nTiere\ndog - Hund\nVogel\ncat - Katze\n\nEssen\nbread - Brot")
    assert [each.topic for each in found.entries] == ["Tiere", "Tiere", "Essen"]


def test_word_paragraphs_and_tracked_changes(read):
    def track_an_insertion(document):
        run = document.tables[0].cell(0, 1).paragraphs[0].runs[0].element
        run.addprevious(inserted := OxmlElement("w:ins"))
        inserted.append(run)

    assert read(word_file(*lines("{en} – {de}").splitlines())).entries == CLEAN
    found = read(word_file("Lernt das bis Montag, bitte.", PAIRS, change=track_an_insertion))
    assert (found.entries, [row.reason for row in found.skipped]) == (CLEAN, [Reason.TITLE])


def test_umlauts_of_another_encoding_are_not_taken_for_words(read):
    found = read("dog;Hund\ndoor;TÅr\ncheese;KŠse\ncat;Katze\ncafé;Café")
    assert [row.reason for row in found.skipped] == [Reason.BROKEN_LETTERS] * 2
