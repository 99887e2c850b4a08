"""Knows a header by the names that people give their columns."""

import re
from enum import Enum, auto

from wordshelf.classroom.lists.grid import Row


class Name(Enum):
    """What a header's cell calls its column."""

    EN = auto()
    DE = auto()
    OTHER_LANGUAGE = auto()
    TOPIC = auto()
    ASIDE = auto()
    MEANING = auto()
    WORD = auto()
    ANY = auto()


_WORDS = {
    Name.EN: "english englisch englische englisches englischer en eng engl gb uk",
    Name.DE: "german deutsch deutsche deutsches deutscher de dt deu ger",
    Name.OTHER_LANGUAGE: "french französisch français spanish spanisch español latin latein "
    "italian italienisch turkish türkisch russian russisch ukrainian ukrainisch arabic arabisch",
    Name.TOPIC: "topic topics thema themen theme themenbereich category kategorie subject unit "
    "lektion lesson chapter kapitel group gruppe wortfeld bereich tag tags deck",
    Name.ASIDE: "no nr num number nummer id lfd pos example examples sentence beispiel beispiele "
    "beispielsatz satz note notes notiz notizen comment comments kommentar bemerkung anmerkung "
    "hinweis page seite plural article artikel gender genus wortart lautschrift aussprache "
    "pronunciation phonetics ipa date datum level guid notetype",
    Name.MEANING: "translation translations übersetzung übersetzungen uebersetzung meaning "
    "bedeutung definition back rückseite answer antwort target muttersprache",
    Name.WORD: "word words wort wörter vokabel vokabeln vocabulary vocab term begriff front "
    "vorderseite question frage source fremdsprache phrase",
    Name.ANY: "column spalte field feld in auf language sprache",
}
_NAME_OF = {word: name for name, words in _WORDS.items() for word in words.split()}
_SIGNS = {"E": Name.EN, "🇬🇧": Name.EN, "🇺🇸": Name.EN, "D": Name.DE, "🇩🇪": Name.DE}
_SIDES = {Name.EN, Name.DE, Name.OTHER_LANGUAGE, Name.WORD, Name.MEANING}
_LETTERS = re.compile(r"[^\W\d_]{2,}")
_NUMBERED_COLUMN = re.compile(r"(column|spalte|field|feld) ?(\d+|[a-z])", re.IGNORECASE)
_LONGEST_NAME = 60
_NUMBERED_TITLE = re.compile(
    r"\b(unit|lektion|lesson|kapitel|chapter|klasse|class|woche|week|page|seite|topic|thema"
    r"|station|module?|test|liste?|vokabeln|vocabulary|vokabeltest) (?:no\.? |nr\.? )?\d",
    re.IGNORECASE,
)
_LIST_WORD = re.compile(r"vo[ck]ab|word ?list|wortliste|wortschatz|^(topic|thema|name)$", re.I)


def name_of(cell: str) -> Name | None:
    if len(cell) > _LONGEST_NAME:
        return None
    if cell in _SIGNS:
        return _SIGNS[cell]
    words = _LETTERS.findall(cell.partition("(")[0].lower())
    if not words or not all(word in _NAME_OF for word in words):
        return None
    names = {_NAME_OF[word] for word in words}
    if names.isdisjoint((Name.EN, Name.DE)):
        in_brackets = map(_NAME_OF.get, _LETTERS.findall(cell.lower()))
        names |= {name for name in in_brackets if name in (Name.EN, Name.DE)}
    if Name.ASIDE in names:
        return Name.ASIDE
    return None if {Name.EN, Name.DE} <= names else min(names, key=lambda name: name.value)


def mentions_a_column(text: str) -> bool:
    return any(_NAME_OF.get(word) in _SIDES for word in _LETTERS.findall(text[:500].lower()))


def is_header(row: Row) -> bool:
    """ "English, German" is a header, and "English, Englisch" a word with its translation."""
    cells = row.filled()
    names = list(map(name_of, cells))
    sides = [name for name in names if name in _SIDES]
    if len(set(sides)) >= 2:
        # "word, Wort, English" is an entry with its topic.
        return len(sides) != 3 or sides[0] != sides[1] or sides[0] in (Name.EN, Name.DE)
    if sides in ([Name.EN], [Name.DE]) and Name.TOPIC in names and all(names):
        return True
    return len(cells) >= 2 and all(map(_NUMBERED_COLUMN.fullmatch, cells))


def is_title(cells: list[str], *, at_top: bool) -> bool:
    """Whether cells that could be a word and its translation are a title with a separator."""
    if any(_NUMBERED_TITLE.search(cell[:_LONGEST_NAME]) for cell in cells):
        return True
    return at_top and [bool(_LIST_WORD.search(cell)) for cell in cells[:2]] == [True, False]
