import subprocess
import sys
from collections import Counter, defaultdict

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from wordshelf.bundled import DataError, resource
from wordshelf.classroom.lists.starters import starter_lists
from wordshelf.words.pictures import (
    DRAWINGS,
    meanings,
    parse_matches,
    picture_for,
    picture_for_pair,
    picture_name,
    picture_path,
    search_pictures,
)
from wordshelf.words.spelling import Language

EN, DE = Language.EN, Language.DE
CAT, BAT, BEAR, LADDER, BANK, CASTLE, PADLOCK = (
    "1F408", "1F987", "1F43B", "1FA9C", "1F3E6", "1F3F0", "1F512"
)  # fmt: skip
ORANGE_FRUIT, ORANGE_COLOUR, FLY, FLYING, WRITING = "1F34A", "1F7E0", "1FAB0", "1F6EB", "270D"


@pytest.mark.parametrize(
    ("word", "language", "picture"),
    [
        ("cat", EN, CAT),
        (" The  CAT ", EN, CAT),
        ("a cat", EN, CAT),
        ("die Katze, -n", DE, CAT),
        ("katze", DE, CAT),
        ("Baer", DE, BEAR),
        ("der Ba\u0308r", DE, BEAR),
        ("write", EN, WRITING),
        ("(to) write, wrote, written", EN, WRITING),
        ("to fly", EN, FLYING),
        ("die Leiter", DE, LADDER),
    ],
)
def test_a_word_is_found_as_people_write_it(word, language, picture):
    assert picture_for(word, language) == picture


@pytest.mark.parametrize(
    ("language", "words"),
    [
        (EN, ["bat", "bank", "orange", "fly", "can", "left", "saw", "turkey", "watch", "letter"]),
        (DE, ["Bank", "die Bank", "Schloss", "Orange", "Eis", "der Leiter", "arm", "zahlen"]),
        (EN, ["to duck", "to book", "(to) bear", "rise, rose, risen", "mouse (computer)"]),
        (EN, ["Katze", "Hose", "Boot camp", "", " ", ",", "the", "?", "кошка"]),
        (DE, ["Bar", "Gift", "hat", "Kinder garten", "die"]),
    ],
)
def test_a_word_that_may_mean_something_else_gets_no_picture(language, words):
    assert [word for word in words if picture_for(word, language)] == []


@pytest.mark.parametrize(
    ("en", "de", "picture"),
    [
        ("bat", "Fledermaus", BAT),
        ("bat", "Schläger", None),
        ("bank", "die Bank", BANK),
        ("bench", "die Bank", None),
        ("bank", "Ufer", None),
        ("castle", "Schloss", CASTLE),
        ("lock", "Schloss", PADLOCK),
        ("orange", "die Orange", ORANGE_FRUIT),
        ("orange", "Orange", ORANGE_FRUIT),
        ("orange", "orange", ORANGE_COLOUR),
        ("fly", "Fliege", FLY),
        ("fly", "fliegen", FLYING),
        ("bow tie", "Fliege", None),
        ("bear", "ertragen", None),
        ("cat", "Bär", None),
        ("cat; moggy", "Katze / Mieze", CAT),
        ("card", "Weihnachtskarte, Karte", None),
        ("necklace, chain", "Kette", None),
        ("rubber duck, duck", "Quietscheente, Ente", None),
        ("cat", "", CAT),
        (" ", "Fledermaus", BAT),
        ("bat", "", None),
        ("", "", None),
    ],
)
def test_both_sides_must_agree(en, de, picture):
    assert picture_for_pair(en, de) == picture


def test_every_listed_word_leads_to_its_own_picture():
    for meaning in meanings():
        assert picture_for_pair(meaning.en[0].spelling, meaning.de[0].spelling) == meaning.picture
        for language in Language:
            for word in meaning.words(language):
                if not word.is_ambiguous:
                    assert picture_for(word.spelling, language) == meaning.picture, word


def test_no_picture_stands_for_two_entries_of_a_starter_list():
    for starter in starter_lists(EN):
        pictures = [picture_for_pair(entry.en[0], entry.de[0]) for entry in starter.entries]
        assert max(Counter(filter(None, pictures)).values()) == 1, starter.name


def test_the_search_puts_the_word_itself_first_and_offers_each_meaning():
    assert search_pictures("cat", EN)[0] == CAT
    assert search_pictures("die Katze", DE)[0] == CAT
    assert search_pictures("Katze", EN)[0] == CAT
    assert set(search_pictures("schloss", DE)[:2]) == {CASTLE, PADLOCK}
    assert search_pictures("flederm", DE) == [BAT]
    assert BAT in search_pictures("maus", DE)
    assert search_pictures("xqz", EN) == search_pictures("-", EN) == []


def test_the_search_prefers_the_language_asked_for():
    first = [search_pictures("boot", language)[0] for language in (EN, DE)]
    assert first == [picture_for("boots", EN), picture_for("boat", EN)]


def test_an_empty_search_lists_exactly_the_files_that_ship():
    listed = Counter(picture_path(picture) for picture in search_pictures(" ", DE))
    assert listed == Counter(resource(DRAWINGS).glob("*.svg"))


def test_a_picture_has_a_name_in_both_languages():
    assert [picture_name(BAT, language) for language in (EN, DE)] == ["bat", "Fledermaus"]


@pytest.mark.parametrize("picture", ["", "FFFFF", "LICENSE", "../../art/icon"])
def test_an_unknown_id_has_no_file_and_no_name(picture):
    assert picture_path(picture) is None
    assert picture_name(picture, EN) == ""


def test_qt_draws_every_picture_and_no_two_alike(qapp):
    def drawn(picture):
        image = QImage(48, 48, QImage.Format.Format_ARGB32)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            QSvgRenderer(str(picture_path(picture))).render(painter)
        return bytes(image.constBits())

    by_look = defaultdict(list)
    for picture in search_pictures("", EN):
        by_look[drawn(picture)].append(picture)
    assert [alike for pixels, alike in by_look.items() if len(alike) > 1 or not any(pixels)] == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [("1F408 cat = Katze", "first line"), ("version 1\n\n# Pets\ncat = Katze", "line 4")],
)
def test_a_fault_in_the_matches_is_named(text, cause):
    with pytest.raises(DataError, match=cause):
        parse_matches(text)


def test_no_file_is_opened_before_the_first_call():
    script = """
import sys
sys.addaudithook(lambda event, details: event == "open" and print(details[0]))
from wordshelf.words import pictures
print("FIRST CALL")
pictures.picture_for_pair("cat", "Katze")
"""
    said = subprocess.check_output([sys.executable, "-c", script], text=True)
    before, after = said.split("FIRST CALL")
    assert ("matches.txt" in before, "matches.txt" in after, ".svg" in said) == (False, True, False)
