"""Knows a header by the names that people give their columns."""

import re
from enum import Enum, auto

from wordshelf.classroom.lists.grid import Row, Sheet
from wordshelf.words.spelling import Language


class Name(Enum):
    """What a header's cell calls its column. Of several in one cell, the first here counts."""

    ASIDE = auto()
    EXAMPLE = auto()
    PLURAL = auto()
    FORMS = auto()
    ARTICLE = auto()
    PICTURE = auto()
    EN = auto()
    DE = auto()
    OTHER_LANGUAGE = auto()
    CUE = auto()
    TOPIC = auto()
    MEANING = auto()
    WORD = auto()
    ANY = auto()


_WORDS = {
    Name.ASIDE: "no nr num number nummer id lfd pos note notes notiz notizen comment comments "
    "kommentar bemerkung bemerkungen anmerkung anmerkungen hinweis hinweise page seite wortart "
    "type lautschrift aussprache pronunciation phonetic phonetics ipa sound audio date datum "
    "level niveau guid notetype synonym synonyms synonyme antonym opposite gegenteil",
    Name.EXAMPLE: "example examples sentence sentences beispiel beispiele beispielsatz "
    "beispielsätze satz sätze context kontext usage",
    Name.PLURAL: "plural mehrzahl",
    Name.FORMS: "forms formen verbformen past participle present perfect präsens präteritum "
    "imperfekt perfekt partizip vergangenheit",
    Name.ARTICLE: "article artikel gender genus",
    Name.PICTURE: "picture bild image emoji",
    Name.EN: "english englisch englische englisches englischer en eng engl gb uk",
    Name.DE: "german deutsch deutsche deutsches deutscher de dt deu ger",
    Name.OTHER_LANGUAGE: "french französisch français spanish spanisch español latin latein "
    "italian italienisch turkish türkisch türkçe russian russisch русский ukrainian ukrainisch "
    "українська arabic arabisch العربية persian persisch farsi dari polish polnisch polski "
    "romanian rumänisch kurdish kurdisch albanian albanisch greek griechisch portuguese "
    "portugiesisch dutch niederländisch chinese chinesisch japanese japanisch vietnamese "
    "vietnamesisch bulgarian bulgarisch herkunftssprache",
    Name.CUE: "cue hilfe",
    Name.TOPIC: "topic topics thema themen theme themenbereich category kategorie subject unit "
    "lektion lesson chapter kapitel group gruppe wortfeld bereich tag tags deck abschnitt section",
    Name.MEANING: "translation translations übersetzung übersetzungen uebersetzung meaning "
    "bedeutung definition erklärung explanation back rückseite answer antwort target "
    "muttersprache",
    Name.WORD: "word words wort wörter vokabel vokabeln vocabulary vocab term begriff front "
    "vorderseite question frage source fremdsprache phrase phrases expression ausdruck singular "
    "einzahl infinitive infinitiv grundform base verb noun nomen substantiv adjective adjektiv",
    Name.ANY: "column spalte field feld in auf language sprache simple form tense ii",
}
_NAME_OF = {word: name for name, words in _WORDS.items() for word in words.split()}
_SIGNS = {"E": Name.EN, "🇬🇧": Name.EN, "🇺🇸": Name.EN, "D": Name.DE, "🇩🇪": Name.DE}
_LANGUAGES = {Name.EN: Language.EN, Name.DE: Language.DE}
SIDES = {Name.EN, Name.DE, Name.OTHER_LANGUAGE, Name.WORD, Name.MEANING}
_LETTERS = re.compile(r"[^\W\d_]{2,}")
_INNER_CAPITAL = re.compile(r"(?<=[a-z])(?=[A-Z])")
_ADDITION = re.compile(r"[(+]| (?:mit|with) ")
_NUMBERED_COLUMN = re.compile(r"(column|spalte|field|feld) ?(\d+|[a-z])", re.IGNORECASE)
_LONGEST_NAME = 60
SECTION = (
    r"(?:unit|lektion|lesson|kapitel|chapter|woche|week|topic|thema|theme|station|module?"
    r"|abschnitt|section|teil|part) (?:no\.? |nr\.? )?(?:\d|(?-i:[A-H]|[IVX]+)\b)"
)
_NUMBERED_TITLE = re.compile(
    rf"\b{SECTION}|\b(klasse|class|page|seite|test|liste?|vokabeln|vocabulary|vokabeltest)"
    r" (?:no\.? |nr\.? )?\d",
    re.IGNORECASE,
)
_LIST_WORD = re.compile(
    r"vo[ck]ab|word ?list|wortliste|wortschatz|wörter\b(?<!^wörter)|^(topic|thema|name)$", re.I
)


def name_of(cell: str) -> Name | None:
    if len(cell) > _LONGEST_NAME:
        return None
    if cell in _SIGNS:
        return _SIGNS[cell]
    words = _LETTERS.findall(_ADDITION.split(_spaced(cell))[0])
    if not words or not all(word in _NAME_OF for word in words):
        return None
    names = {_NAME_OF[word] for word in words}
    if names.isdisjoint(_LANGUAGES):
        names |= _languages_in(cell)
    name = min(names, key=lambda each: each.value)
    return None if name is Name.EN and Name.DE in names else name


def names_a_language(cell: str) -> Language | None:
    """As "English" and "Example (English)" do."""
    found = {_SIGNS[cell]} if cell in _SIGNS else _languages_in(cell) if name_of(cell) else set()
    return _LANGUAGES[found.pop()] if len(found) == 1 else None


def _spaced(cell: str) -> str:
    """In lower case, with "germanWord" as two words."""
    return _INNER_CAPITAL.sub(" ", cell).lower()


def _languages_in(cell: str) -> set[Name]:
    names = map(_NAME_OF.get, _LETTERS.findall(_spaced(cell)))
    return {name for name in names if name and name in _LANGUAGES}


def mentions_a_column(text: str) -> bool:
    return any(_NAME_OF.get(word) in SIDES for word in _LETTERS.findall(text[:500].lower()))


def is_header(row: Row) -> bool:
    """ "English, German" is a header, and "English, Englisch" a word with its translation."""
    cells = row.filled()
    names = list(map(name_of, cells))
    if not any(names):
        return False
    sides = [name for name in names if name in SIDES]
    if len(set(sides)) >= 2:
        # "word, Wort, English" is an entry with its topic.
        return len(sides) != 3 or sides[0] != sides[1] or sides[0] in _LANGUAGES
    if {Language.EN, Language.DE} <= set(map(names_a_language, cells)):
        return True
    if len(sides) == 1 and len(cells) > 1 and all(names):
        # "phrase, Satz" is an entry, and "Wort, Plural" the header of a list in one language.
        is_plain = {Name.PLURAL, Name.ARTICLE, Name.FORMS, Name.CUE, Name.TOPIC}.isdisjoint(names)
        return len(cells) > 2 or sides[0] in _LANGUAGES or not is_plain or cells[0] == "Wort"
    return len(cells) >= 2 and all(map(_NUMBERED_COLUMN.fullmatch, cells))


def header_rows(sheet: Sheet, most: int | None = None) -> list[Row]:
    """Among the first `most`. Where most begin like "English, German", each names its languages."""
    rows = [row for row in sheet.rows[:most] if len(row.cells) > 1]
    found = [row for row in rows if row.number in sheet.marked_headers or is_header(row)]
    if len(found) <= max(2, 0.6 * len(rows)):
        return found
    return [row for row in found if not any(map(names_a_language, row.cells))]


def is_title(cells: list[str], *, at_top: bool) -> bool:
    """Whether cells that could be a word and its translation are a title with a separator."""
    if any(_NUMBERED_TITLE.search(cell[:_LONGEST_NAME]) for cell in cells):
        return True
    says_list = [bool(_LIST_WORD.search(cell)) for cell in cells[:2]]
    return at_top and says_list in ([True], [True, False])
