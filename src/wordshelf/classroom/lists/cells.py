"""From a cell as a teacher writes it to the words that can be played."""

import html
import re
from itertools import pairwise

from wordshelf.classroom.lists.grammar import is_inflection, without_grammar, without_lone_articles
from wordshelf.words.spelling import Language, tidy

_LINE_TAG = re.compile(r"</?(?:br|div|p|li)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?(?:[biua]|em|strong|span|font|img|su[bp]|[uo]l)\b[^<>]*>", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{2,8};")
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff\ufffe\uffff]"
)
_NOTE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|<[^<>]*>|(?<!\S)/[^/\s][^/]*(?<!\s)/(?!\w)")
_OPEN_NOTE = re.compile(r"(?<=\w) ?[(\[][^,;\n]*")
_PICTURES = re.compile("[\u2600-\u27bf\u2b00-\u2bff\ufe0f\U0001f000-\U0001faff™®©]")
_FEMININE = re.compile(r"(?<=[a-zß])(?:/-?|[*:_])in(?:nen)?\b|(?<=[a-z]{3})In(?:nen)?\b")
_BETWEEN_WORDS = re.compile(r"[,;/|\n\r\t]|\s\d[.)]\s")
_NUMBERING = re.compile(r"^(?:\d+(?:\.\d+)*(?:\.?\)|[.:](?!\d))|[a-z]\)|[-–—*+>#]+ |[•·▪●◦→])\s*")
_MOST_LAYERS = 8
_AROUND = ' "„“”«»‹›‚‘*_()[]{}'
_SPREADSHEET_ERROR = re.compile(r"#(?:N/A|NV|[A-ZÜ/0]{3,8}[!?])")


def plain(cell: str) -> str:
    """Without Anki's markup and characters that cannot be seen."""
    if "<" in cell:
        cell = _TAG.sub("", _LINE_TAG.sub("\n", cell))
    if "&" in cell:
        cell = _ENTITY.sub(lambda found: html.unescape(found[0]), cell)
    return _INVISIBLE.sub("", cell)


def without_notes(cell: str) -> str:
    """Without all that stands in brackets, be they nested or left open, and without phonetics."""
    return _OPEN_NOTE.sub("", _NOTE.sub("", _NOTE.sub("", plain(cell))))


def topic_of(cell: str) -> str:
    topic = tidy(_INVISIBLE.sub("", cell))
    return topic if any(map(str.isalnum, topic)) else ""


def words_of(cell: str, language: Language) -> tuple[str, ...]:
    """Every translation in a cell. Joined by commas, they give themselves again."""
    if _is_one_plain_word(cell):
        return (cell,)
    if _SPREADSHEET_ERROR.fullmatch(cell):
        return ()
    # One layer of mess can hide another.
    for _ in range(_MOST_LAYERS):
        words = _words(cell, language)
        cell, before = ", ".join(words), cell
        if cell == before or _is_one_plain_word(cell):
            return words
    return ()


def _is_one_plain_word(cell: str) -> bool:
    return cell.isascii() and cell.isalpha() and cell[1:].islower()


def _words(cell: str, language: Language) -> tuple[str, ...]:
    text = _PICTURES.sub(" ", without_notes(cell))
    if language is Language.DE:
        text = _FEMININE.sub("", text)
    parts = [part for part in map(_bare, _BETWEEN_WORDS.split(text)) if part]
    parts = without_lone_articles(parts, language)
    kept = parts[:1] + [b for a, b in pairwise(parts) if not is_inflection(b, a, language)]
    words = (_bare(without_grammar(part, language)) for part in kept)
    return tuple(dict.fromkeys(word for word in words if any(map(str.isalpha, word))))


def _bare(part: str) -> str:
    part = _NUMBERING.sub("", tidy(part)).replace("…", "").replace("...", "").strip(_AROUND)
    part = part.rstrip("!?: ")
    if part.count(".") == 1:
        part = part.removesuffix(".")
    if part.startswith("'") or (part.endswith(("'", "’")) and part[-2:-1] != "s"):
        part = part.strip("'’")
    return tidy(part)
