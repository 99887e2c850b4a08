"""However a list is saved or typed, it gives the entries of the clean one."""

import pytest

from tests.classroom.lists.samples import (
    CLEAN,
    PAIRS,
    entry,
    lines,
    merged_ods,
    merged_xlsx,
    ods,
    pairs_of,
    xlsx,
)
from wordshelf.classroom.lists.findings import MOST_BYTES, Doubt, FileFault, ListRefused, Reason
from wordshelf.classroom.lists.grid import unheard
from wordshelf.classroom.lists.workbooks import read_workbook
from wordshelf.classroom.lists.zip_members import unpacked

PATTERNS = [
    "{en}\t{de}", "{en};{de}", "{en} ; {de}", '"{en}","{de}"', '"{en}", "{de}"',
    '"{en}" ; "{de}" ', "{en},{de}", "{en}|{de}", "| {en} | {de} |", "{en}={de}", "{en} = {de}",
    "{en} - {de}", "{en} – {de}", "{en}—{de}", "{en} -- {de}", "{en}: {de}", "{en} -> {de}",
    "{en} → {de}", "{en} => {de}", "{en}     {de}", "{en} / {de}", "{en} ..... {de}",
    "{en}\t\t{de}", "{en}\t-\t{de}", "{de};{en}", "{de} - {en}", "{n};{en};{de}",
    "{n}. {en} - {de}", "{n}) {de} = {en}", "{n} {en}\t{de}", "{n}.\t{en} - {de}",
    "{n} - {en} - {de}", "- {en} - {de}", "-{en} = {de}", "• {en}: {de}", ";{en};;{de};;\n;;;;;",
    "„{en}“ – „{de}“", "'{en}','{de}'", "{en}\n{de}\n",
    "{en}\xa0-\xa0{de}", '"{en};{de}"', "{en}\t=\t{de}",
    "\x1b[1;31m{en}\x1b[0m\x1b[K;{de}",
]  # fmt: skip


@pytest.mark.parametrize("pattern", PATTERNS)
def test_separators_numbering_quotes_and_order(read, pattern):
    found = read(lines(pattern))
    assert (found.entries, found.skipped, found.remarks) == (CLEAN, [], [])


@pytest.mark.parametrize("pattern", ["{en} (a, b - c) - {de} (x; y = z)", "{en} (1, 2),{de}"])
def test_a_separator_in_brackets_is_none(read, pattern):
    found = read(lines(pattern))
    assert (pairs_of(found.entries), found.skipped, found.remarks) == (PAIRS, [], [])


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding",
    [
        "utf-8",
        "utf-8-sig",
        "utf-16",
        "utf-16-le",
        "utf-16-be",
        "utf-32",
        "cp1252",
        "mac_roman",
        "cp850",
    ],
)
def test_encodings_and_line_endings(read, encoding, ending):
    found = read(("\n" + lines("{en};{de}") + "oops").replace("\n", ending).encode(encoding))
    assert found.entries == CLEAN
    assert [skipped.row for skipped in found.skipped] == [10]


def test_mixed_and_twice_encoded_files(read):
    both = [entry("door", "Tür"), entry("cheese", "Käse")]
    assert read("door;Tür\n".encode() + "cheese;Käse".encode("cp1252")).entries == both
    assert read("door;Tür\ncheese;Käse".encode().decode("cp1252")).entries == both


@pytest.mark.parametrize(
    ("top", "titles"),
    [
        ("English;German\n", 0),
        ("ENGLISCH ; DEUTSCH\n", 0),
        ("English word;Deutsche Übersetzung (DE)\n", 0),
        ("en;de\n", 0),
        ("Term;Definition\n", 0),
        ("Wort;Übersetzung\n", 0),
        ("Column1;Column2\n", 0),
        ("sep=;\nEnglish;German\n", 0),
        ("E;D\n", 0),
        ("Englisch (UK);Deutsch (mit Artikel)\n", 0),
        ("Pets and more\n", 1),
        ("Animals; plants and more\n", 1),
        ("Unit 3 - Haustiere\n", 1),
        ("Vocabulary: Pets\n\n", 1),
        ("Vokabeln, Klasse 5b;\nFrau Meier;12.03.2024\n;\nEnglisch;Deutsch\n", 2),
        ("Deutsch - Englisch\nEnglish;German\n", 1),
        ("Vocabulary;Vokabeln\nEnglish;German\n", 1),
    ],
)
def test_titles_and_headers(read, top, titles):
    found = read(top + lines("{en};{de}"))
    assert (found.entries, found.remarks) == (CLEAN, [])
    assert [skipped.reason for skipped in found.skipped] == [Reason.TITLE] * titles


@pytest.mark.parametrize(
    "pair",
    [
        "English;Englisch",
        "German;Deutsch",
        "word;Wort",
        "topic;Thema",
        "question;Frage",
        "vocabulary;Wortschatz",
        "name;Name",
    ],
)
def test_a_word_that_could_name_a_column_stays_an_entry(read, pair):
    assert read(f"{pair}\n" + lines("{en};{de}")).entries == [entry(*pair.split(";")), *CLEAN]


def test_a_typed_list_may_change_its_separator_and_its_order(read):
    found = read(
        "dog - Hund\ncat = Katze\nhorse: Pferd\nVogel - bird\ncow-Kuh\nhen -Henne\npig\tSchwein"
    )
    assert [e.en + e.de for e in found.entries] == [
        ("dog", "Hund"), ("cat", "Katze"), ("horse", "Pferd"), ("bird", "Vogel"), ("cow", "Kuh"),
        ("hen", "Henne"), ("pig", "Schwein"),
    ]  # fmt: skip
    assert [(r.doubt, r.detail) for r in found.remarks] == [(Doubt.ROWS_TURNED, "4")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "dog Hund\nice cream das Eis\nto go gehen",
            [("dog", "Hund"), ("ice cream", "Eis"), ("go", "gehen")],
        ),
        ("yes;ja\nno;nein", [("yes", "ja"), ("no", "nein")]),
        ("a. dog - Hund\nb. cat - Katze", [("dog", "Hund"), ("cat", "Katze")]),
        ("dog = Hund, cat = Katze", [("dog", "Hund"), ("cat", "Katze")]),
        ("dog\tHund\tThe dog is big.\ncat\tKatze\tI like it.", [("dog", "Hund"), ("cat", "Katze")]),
        ("German,Topic\nHund,Pets\nKatze,Pets", [("", "Hund"), ("", "Katze")]),
        ("dog-Hund\ncat-Katze", [("dog", "Hund"), ("cat", "Katze")]),
        ("der Lehrer, - - teacher\nder Hund, -e - dog", [("teacher", "Lehrer"), ("dog", "Hund")]),
        ("teacher - der Lehrer, -\ndog - der Hund, –e", [("teacher", "Lehrer"), ("dog", "Hund")]),
        ("dog, hound;Hund, Köter", [("dog, hound", "Hund, Köter")]),
        (
            "dog; hound,Hund; Köter\nbig; large,groß",
            [("dog, hound", "Hund, Köter"), ("big, large", "groß")],
        ),
        ('"dog\nhound";Hund\ncat;Katze', [("dog, hound", "Hund"), ("cat", "Katze")]),
        ('"dog;Hund\ncat;Katze\n"cow";Kuh', [("dog", "Hund"), ("cat", "Katze"), ("cow", "Kuh")]),
        ('dog;"Hund\ncat;Katze\ncow;Kuh"', [("dog", "Hund"), ("cat", "Katze"), ("cow", "Kuh")]),
        ("dog,Hund;cat,Katze;cow,Kuh;", [("dog", "Hund"), ("cat", "Katze"), ("cow", "Kuh")]),
        ("dog\tHund; Köter;cat\tKatze", [("dog", "Hund, Köter"), ("cat", "Katze")]),
        (
            "dog;der;Hund\ncat;die;Katze\nhorse;das;Pferd",
            [("dog", "Hund"), ("cat", "Katze"), ("horse", "Pferd")],
        ),
        (
            "dog;Hund;;cat;Katze\ncow;Kuh;;pig;Schwein\nhen;Henne",
            [
                ("dog", "Hund"),
                ("cow", "Kuh"),
                ("hen", "Henne"),
                ("cat", "Katze"),
                ("pig", "Schwein"),
            ],
        ),
        (
            "English;German 1;German 2\ndog;Hund;Köter\ncat;Katze;",
            [("dog", "Hund, Köter"), ("cat", "Katze")],
        ),
        ("Dog;Hund\nCat;Katze", [("Dog", "Hund"), ("Cat", "Katze")]),
        ("hund;dog\nkatze;cat", [("dog", "hund"), ("cat", "katze")]),
        (
            "dog, Hund\ncat, Katze, Mieze\ncow, Kuh\nbig, large, groß",
            [("dog", "Hund"), ("cat", "Katze, Mieze"), ("cow", "Kuh"), ("big, large", "groß")],
        ),
    ],
)
def test_lists_that_are_easily_misread(read, text, expected):
    assert pairs_of(read(text).entries) == expected


TOPICAL = [
    entry("dog", "Hund", "Pets"),
    entry("cat", "Katze", "Pets"),
    entry("bread", "Brot", "Food"),
    entry("milk", "Milch", "Food"),
]


@pytest.mark.parametrize(
    ("header", "pattern"),
    [
        ("English,German,Topic\n", "{en},{de},{topic}"),
        ("Nr.;Thema;Deutsch;Englisch\n", "7;{topic};{de};{en}"),
        ("", "{en};{de};{topic}"),
        ("", "{topic};{en};{de}"),
        ("", "{de} - {en} - {topic}"),
        ("", "{en}, {de}, {topic}"),
        ("English;German;\n", "{en};{de};{topic}"),
        ("#separator:tab\n#html:true\n#tags column:3\n", "<b>{en}</b>\t{de}<br>\t{topic}"),
        (
            "#separator:Semicolon\n#guid column:1\n#notetype column:2\n#deck column:3\n",
            '"a#{en}";Basic;English::{topic};{de};{en}',
        ),
    ],
)
def test_a_topic_column(read, header, pattern):
    rows = (pattern.format(en=e.en[0], de=e.de[0], topic=e.topic) for e in TOPICAL)
    found = read(header + "\n".join(rows))
    assert (found.entries, found.skipped, found.remarks) == (TOPICAL, [], [])


@pytest.mark.parametrize(
    "content",
    [
        "Pets:\ndog - Hund\ncat - Katze\n\nFood:\nbread - Brot\nmilk - Milch",
        "# Pets\ndog = Hund\ncat = Katze\n# Food\nbread = Brot\nmilk = Milch",
        "Topic;English;German\nPets;dog;Hund\n;cat;Katze\nFood;bread;Brot\n;milk;Milch",
        xlsx(
            {
                "Pets": [("dog", "Hund"), ("cat", "Katze")],
                "Empty": [],
                "Food": [("Brot", "bread"), ("Milch", "milk")],
            }
        ),
    ],
    ids=["colons", "hashes", "first rows", "sheets"],
)
def test_guessed_topics_are_announced(read, content):
    found = read(content)
    assert found.entries == TOPICAL
    assert {remark.doubt for remark in found.remarks} == {Doubt.TOPICS_GUESSED}


@pytest.mark.parametrize("book", [xlsx, ods])
def test_spreadsheets(read, book):
    rows = [("", "Week 12"), (), ("", "Nr", "Deutsch", "", "Englisch")]
    rows += [("", str(n), de, "", en) for n, (en, de) in enumerate(PAIRS[:5])]
    found = read(book({"Tabelle1": rows, "Tabelle2": PAIRS[5:], "Notes": [("Test on Friday",)]}))
    assert found.entries == CLEAN
    assert [(s.sheet, s.row) for s in found.skipped] == [("Tabelle1", 1), ("Notes", 1)]
    assert read(book({"One column": [(f"{en} - {de}",) for en, de in PAIRS]})).entries == CLEAN


def test_merged_topics_and_words_that_became_values(read):
    rows = [("Topic", "English", "German"), ("Logic", True, True), (None, False, False)]
    found = read(xlsx({"A": rows}, lambda sheet: sheet.merge_cells("A2:A3")))
    assert found.entries == [entry("true", "wahr", "Logic"), entry("false", "falsch", "Logic")]


@pytest.mark.parametrize("book", [merged_xlsx, merged_ods])
@pytest.mark.parametrize("spans", [[2], [3, 1, 2], [1200], [2] * 1100], ids=len)
def test_a_merged_topic_belongs_to_every_row_beside_it(book, spans):
    groups = [(f"Unit {n}", span) for n, span in enumerate(spans)]
    (sheet,) = read_workbook(unpacked(book(groups)), unheard)
    assert [row.cells[1] for row in sheet.rows] == [t for t, span in groups for _ in range(span)]


@pytest.mark.parametrize("book", [merged_xlsx, merged_ods])
def test_a_merged_cell_counts_once_for_each_of_its_rows(read, book):
    with pytest.raises(ListRefused) as refusal:
        read(book([("x" * 30_000, MOST_BYTES // 30_000 + 2)]))
    assert refusal.value.why is FileFault.TOO_BIG_UNPACKED


def test_every_skipped_row_has_its_number_and_reason(read):
    rows = ["English;German", "dog;Hund", "", "cat;", ";Maus", "dog ; Hund", "just a remark"]
    rows += ["English;German", "# later", "door;T\ufffdr", "long;" + "x" * 301, "12;34", "cow;Kuh"]
    found = read("\n".join(rows))
    assert found.entries == [entry("dog", "Hund"), entry("cow", "Kuh")]
    assert [(s.row, s.reason, s.detail) for s in found.skipped] == [
        (4, Reason.NO_GERMAN, ""),
        (5, Reason.NO_ENGLISH, ""),
        (6, Reason.DUPLICATE, "2"),
        (7, Reason.NO_PAIR, ""),
        (8, Reason.HEADER, ""),
        (9, Reason.COMMENT, ""),
        (10, Reason.BROKEN_LETTERS, ""),
        (11, Reason.TOO_LONG, ""),
        (12, Reason.NO_PAIR, ""),
    ]


def test_a_shifted_row_is_not_misread(read):
    found = read("English,German,Topic\ndog,hound,Hund,Pets\ncat,Katze,Pets")
    assert found.entries == [entry("cat", "Katze", "Pets")]
    assert [(s.row, s.reason) for s in found.skipped] == [(2, Reason.UNCLEAR_CELLS)]


def test_an_unused_column_is_named(read):
    found = read("English;Note;German\ndog;It barks.;Hund")
    assert found.entries == [entry("dog", "Hund")]
    assert [(r.doubt, r.detail) for r in found.remarks] == [(Doubt.COLUMN_UNUSED, "B")]


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("hand;Hand\narm;Arm\nfinger;Finger", Doubt.WHICH_LANGUAGE),
        ("big;large\nsmall;little", Doubt.ONE_LANGUAGE),
        ("chien;Hund\ncheval;Pferd\noiseau;Vogel", Doubt.ONE_LANGUAGE),
        ("dog;Hund;Köter\ncar;Auto;Wagen\nfast;schnell;rasch", Doubt.SEVERAL_COLUMNS),
        ("dog;Hund;chien\ncat;Katze;chat\nhorse;Pferd;cheval", Doubt.SEVERAL_COLUMNS),
        ("dog;Nomen\ncat;Nomen\nhorse;Nomen", Doubt.ONE_LANGUAGE),
        ("one;1\ntwo;2\nthree;3", Doubt.ONE_LANGUAGE),
        ("Liebe Eltern, wir schreiben einen Test.\nBitte üben Sie dafür.", Doubt.ONE_LANGUAGE),
        ("English;German\ndog;Tier\ncat;Tier\nhorse;Tier", Doubt.NEVER_VARIES),
        ("dog;Katze\ncat;Pferd\nhorse;Vogel\nbird;Hund", Doubt.NOT_TRANSLATIONS),
        ("dog;Hund\ncat;\nhorse;\nbird;", Doubt.MANY_SKIPPED),
        (lines("{en};{de}") + "laufen;rennen\nHaus;Häuser\nBaum;Wald", Doubt.MANY_ODD_ROWS),
        ("German;English\ndog;Hund\ncat;Katze", Doubt.HEADER_DISAGREES),
    ],
)
def test_an_ambiguous_list_asks(read, text, doubt):
    assert [question.doubt for question in read(text).questions] == [doubt]


def test_a_header_settles_words_of_both_languages(read):
    found = read("Deutsch;Englisch\nGift;poison\nKind;child\nHand;hand\nbald;soon\nRock;skirt")
    assert [e.de[0] for e in found.entries] == ["Gift", "Kind", "Hand", "bald", "Rock"]
    assert not found.remarks
