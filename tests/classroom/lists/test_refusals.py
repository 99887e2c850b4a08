"""Limits, damaged files, and a result or a clear refusal for any bytes at all."""

import random
import re

import pytest

from tests.classroom.lists.samples import (
    CLEAN,
    PAIRS,
    lines,
    ods,
    ods_cell,
    ods_row,
    unzipped,
    word_file,
    xlsx,
    zipped,
)
from tests.soak.caps import capped
from tests.soak.length import soak
from wordshelf.classroom.lists.findings import MOST_BYTES, MOST_ROWS, FileFault, ListRefused
from wordshelf.classroom.lists.pending_import import PendingImport
from wordshelf.words.library import Library

BOOK = xlsx({"A": PAIRS})
SHEET = "xl/worksheets/sheet1.xml"


def far(address):
    return xlsx({"A": PAIRS}, lambda sheet: sheet.__setitem__(address, "x"))


def one_long_text_in_many_cells():
    members = unzipped(xlsx({"A": [("dog", "dog")] * 200}))
    return zipped(
        {
            name: data.replace(b">dog<", b">" + b"x" * 60_000 + b"<")
            for name, data in members.items()
        }
    )


def in_word(rows):
    members = unzipped(word_file([("dog", "Hund")]))
    text = members["word/document.xml"].replace(b"</w:tbl>", rows.encode() + b"</w:tbl>")
    return zipped({**members, "word/document.xml": text})


def with_understated_size():
    size = 2 * MOST_BYTES
    data = zipped({**unzipped(BOOK), SHEET: b" " * size})
    return data.replace(size.to_bytes(4, "little"), (100).to_bytes(4, "little"))


SPACES = ods_cell("here").replace("here", '<text:s text:c="900000000"/>')
CASES = {
    "big": (lambda: b"a" * (MOST_BYTES + 1), FileFault.TOO_BIG),
    "rows": (lambda: b"dog;Hund\n" * (MOST_ROWS + 1), FileFault.TOO_MANY_ROWS),
    "cards on one line": (lambda: b"dog,Hund;" * (MOST_ROWS + 1), FileFault.TOO_MANY_ROWS),
    "unpacked": (
        lambda: zipped({**unzipped(BOOK), SHEET: b" " * MOST_BYTES}),
        FileFault.TOO_BIG_UNPACKED,
    ),
    "shared text": (one_long_text_in_many_cells, FileFault.TOO_BIG_UNPACKED),
    "far corner": (lambda: far("XFD1048576"), FileFault.FAR_CELL),
    "far down": (lambda: far("A1000000"), FileFault.FAR_CELL),
    "far right": (lambda: far("XFD1"), FileFault.TOO_MANY_COLUMNS),
    "repeated rows": (
        lambda: ods({"A": [ods_row("dog", "Hund", repeats=10**9)]}),
        FileFault.TOO_MANY_ROWS,
    ),
    "repeated cells": (
        lambda: ods({"A": [ods_row(ods_cell("x", 16000), repeats=900)]}),
        FileFault.FAR_CELL,
    ),
    "repeated gap": (
        lambda: ods({"A": [ods_row("", repeats=10**9), PAIRS[0]]}),
        FileFault.FAR_CELL,
    ),
    "repeated spaces": (lambda: ods({"A": [ods_row(SPACES)]}), FileFault.TOO_BIG_UNPACKED),
    "rows of all sheets": (
        lambda: ods({n: [ods_row("a", "b", repeats=30_000)] for n in "AB"}),
        FileFault.TOO_MANY_ROWS,
    ),
    "cut off": (lambda: BOOK[:-300], FileFault.DAMAGED),
    "entities": (
        lambda: zipped({**unzipped(BOOK), SHEET: '<!DOCTYPE a [<!ENTITY b "c">]><a/>'}),
        FileFault.DAMAGED,
    ),
    "xls": (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", FileFault.OLD_OR_LOCKED),
    "broken docx": (lambda: zipped({"word/document.xml": "<a/>"}), FileFault.DAMAGED),
    "docx rows": (
        lambda: in_word("<w:tr><w:tc><w:t/></w:tc></w:tr>" * 50_002),
        FileFault.TOO_MANY_ROWS,
    ),
    "docx span": (
        lambda: in_word(
            '<w:tr><w:tc><w:tcPr><w:gridSpan w:val="999999999"/></w:tcPr></w:tc></w:tr>'
        ),
        FileFault.TOO_MANY_COLUMNS,
    ),
    "docx unpacked": (lambda: in_word(" " * MOST_BYTES), FileFault.TOO_BIG_UNPACKED),
    "understated size": (with_understated_size, FileFault.DAMAGED),
    "odt": (
        lambda: zipped({"mimetype": "application/vnd.oasis.opendocument.text"}),
        FileFault.OTHER_FORMAT,
    ),
    "anki": (lambda: zipped({"collection.anki21b": "x", "media": ""}), FileFault.ANKI_PACKAGE),
    "json": (lambda: b'[{"de": "Hund", "en": "dog"}]', FileFault.OTHER_FORMAT),
    "pdf": (lambda: b"%PDF-1.7\ndog;Hund", FileFault.PDF),
    "rtf": (lambda: rb"{\rtf1 dog - Hund}", FileFault.OTHER_FORMAT),
    "noise": (lambda: random.Random(1).randbytes(5000), FileFault.OTHER_FORMAT),
    "nothing": (lambda: b"\xef\xbb\xbf \r\n;;\r\n", FileFault.EMPTY),
    "empty book": (lambda: xlsx({"A": []}), FileFault.EMPTY),
}


@pytest.mark.parametrize("case", CASES)
def test_a_refusal_names_its_cause_without_waiting_for_a_lexicon(case, tmp_path):
    make, why = CASES[case]
    with pytest.raises(ListRefused) as refused:
        PendingImport.of_bytes(make(), Library(resources=tmp_path))
    assert refused.value.why is why


def test_formatting_far_away_is_no_content(read):
    def format_a_far_cell(sheet):
        sheet["XFD1048576"].number_format = "@"

    assert read(xlsx({"A": PAIRS}, format_a_far_cell)).entries == CLEAN


def test_a_list_at_the_limit_is_read_with_rising_progress(library):
    text = "English;German;Topic\n" + "".join(f"dog;Hund;{n}\n" for n in range(MOST_ROWS))
    shares = []
    assert len(PendingImport.of_text(text, library, shares.append).understood.entries) == MOST_ROWS
    assert (
        shares == sorted(shares) and len(shares) > 50 and shares[0] == 0 and 0.9 < shares[-1] <= 1
    )


def test_stopping_is_not_taken_for_damage(library):
    def stop(share):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        PendingImport.of_bytes(BOOK, library, stop)


SNIPPETS = [
    *'";,\t\n\r()-=#\0<>/ ',
    " - ",
    "99999999",
    "-1",
    "English",
    "#tags column:9\n",
    "sep=",
    "ä",
    "&#xD800;",
]


def damaged(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 6)):
        at = chance.randrange(len(data) + 1)
        new = chance.choice([b"", chance.randbytes(1), *[chance.choice(SNIPPETS).encode()] * 4])
        data[at : at + chance.choice([0, 0, 1, 3, 20])] = new
    return bytes(data)


def damaged_inside(data, chance):
    members = unzipped(data)
    name = chance.choice([n for n in members if re.search(r"sheet|content|Strings|t\.xml$", n)])
    if chance.random() < 0.5:
        return zipped({**members, name: damaged(members[name], chance)})
    # Well-formed XML with wrong numbers gets past the parser to the reader.
    number = chance.choice([b"0", b"-1", b"7", b"4294967295", b"1e9", b"", b"9" * 30])
    pieces = members[name].split(b"1")
    at = chance.randrange(len(pieces))
    return zipped({**members, name: b"1".join(pieces[:at]) + number + b"1".join(pieces[at:])})


def outcome(read, data):
    try:
        with capped():
            found = read(data)
    except ListRefused:
        return "refused"
    assert all(entry.en or entry.de for entry in found.entries)
    repr(found).encode()
    return "read"


@pytest.mark.parametrize("pattern", ['"{en}","{de}"', "{n}. {en} - {de}", "{de}\t{en}\tPets"])
def test_damaged_text_is_read_or_refused(read, pattern):
    chance = random.Random(pattern)
    whole = lines(pattern).encode()
    outcomes = [outcome(read, damaged(whole, chance)) for _ in range(soak(100, 5000))]
    assert outcomes.count("read") > 0.8 * len(outcomes)


@pytest.mark.parametrize("book", [xlsx, ods, lambda sheets: word_file(sheets["A"])])
@pytest.mark.parametrize("damage", [damaged, damaged_inside])
def test_a_damaged_office_file_is_read_or_refused(read, book, damage):
    chance, data = random.Random(7), book({"A": PAIRS})
    assert "refused" in {outcome(read, damage(data, chance)) for _ in range(soak(100, 5000))}
