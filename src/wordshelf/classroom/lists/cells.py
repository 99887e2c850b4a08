"""From a cell to its text as the teacher wrote it, and to the words in it that can be played."""

import html
import re
import unicodedata

from wordshelf.classroom.lists.grammar import (
    are_verb_forms,
    is_inflection,
    without_grammar,
    without_lone_articles,
    without_placeholders,
)
from wordshelf.classroom.lists.phrases import alternatives, is_sentence
from wordshelf.words.spelling import Language, tidy

_LINE_TAG = re.compile(r"</?(?:br|div|p|li)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?(?:[biua]|em|strong|span|font|img|su[bp]|[uo]l)\b[^<>]*>", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{2,8};")
_SOUND = re.compile(r"\[sound:[^\[\]]*\]")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|`|__?)(?=[^\s*_])([^*`_]+)(?<!\s)\1(?![\w*])")
# The joiners U+200C and U+200D stay: Persian and emoji are spelled with them.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ufffe\uffff]"
)
_BULLET = re.compile(r"^(?:[-–—*+>] +|[•·▪●◦→]\s*)+")
_QUOTED = re.compile(r"""["„“«»]([^"„“”«»]*)["“”«»]|'([^']*)'|"([^"]*)|([^"„“]*\D)" """.strip())
_NOTE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|<[^<>]*>|(?<!\S)/[^/\s][^/]*(?<!\s)/(?!\w)")
_OPEN_NOTE = re.compile(r"(?<=\w) ?[(\[][^,;\n]*")
_PICTURES = re.compile("[\u2600-\u27bf\u2b00-\u2bff\ufe0f\U0001f000-\U0001faff™®©]")
_JOINERS = re.compile("[\u200c\u200d]")
_FEMININE = re.compile(r"(?<=[a-zß])(?:/-?|[*:_])in(?:nen)?\b|(?<=[a-z]{3})In(?:nen)?\b")
_BETWEEN_SENSES = re.compile(r"[;|\n\r\t]|\s\d[.)]\s")
_NUMBERING = re.compile(r"^(?:\d+(?:\.\d+)*(?:\.?\)|[.:](?!\d))|[a-z]\)|[-–—*+>#]+ |[•·▪●◦→])\s*")
_USAGE = re.compile(r"^(?:hier|here|auch|also|etwa|bes|[A-Z]{2}|(?:Br|Am)E|\w+\.)\.?: +(?=\S)")
_MOST_LAYERS = 8
_AROUND = ' "„“”«»‹›‚‘*_()[]{}'
_SPREADSHEET_ERROR = re.compile(r"#(?:N/A|NV|[A-ZÜ/0]{3,8}[!?])")
_QUANTITY = re.compile(r"[°%€$£⁄]")


def plain(cell: str) -> str:
    """Without the markup of Anki and Markdown, and characters that cannot be seen."""
    if "<" in cell:
        cell = _TAG.sub("", _LINE_TAG.sub("\n", cell))
    if "&" in cell:
        cell = _ENTITY.sub(lambda found: html.unescape(found[0]), cell)
    return _INVISIBLE.sub("", _EMPHASIS.sub(r"\2", _SOUND.sub("", cell)))


def as_written(cell: str) -> str:
    """On one line, without markup, a bullet, or quotes around the whole."""
    if cell.isascii() and cell.isalpha():
        return cell
    lines = [_BULLET.sub("", tidy(line)).strip(",; ") for line in plain(cell).splitlines()]
    glue = "; " if any("," in line or line.endswith((".", "!", "?")) for line in lines) else ", "
    text = glue.join(filter(None, lines))
    if quoted := _QUOTED.fullmatch(text):
        text = quoted[quoted.lastindex or 0].strip()
    return "" if _SPREADSHEET_ERROR.fullmatch(text) or text in ("-", "–", "—") else text


def word_and_example(cell: str) -> tuple[str, str]:
    """As written. On a card of Anki's, sentences on the lines below a word are its example."""
    if "\n" not in cell and "<" not in cell:
        return as_written(cell), ""
    first, *rest = list(filter(str.strip, plain(cell).splitlines())) or [""]
    examples = [line for line in rest if line.count(" ") > 1 and is_sentence(line)]
    if not examples or is_sentence(first):
        return as_written(cell), ""
    words = [first, *(line for line in rest if line not in examples)]
    return as_written("\n".join(words)), " ".join(map(as_written, examples))


def without_notes(cell: str) -> str:
    """Without all that stands in brackets, be they nested or left open, and without phonetics."""
    return _OPEN_NOTE.sub("", _NOTE.sub("", _NOTE.sub("", plain(cell))))


def topic_of(cell: str) -> str:
    topic = tidy(_INVISIBLE.sub("", cell))
    return topic if any(map(str.isalnum, topic)) else ""


def words_of(cell: str, language: Language) -> tuple[str, ...]:
    """Every translation in a cell, without the grammar around it."""
    if cell.isascii() and cell.isalpha() and cell[1:].islower():
        return (cell,)
    if _SPREADSHEET_ERROR.fullmatch(cell):
        return ()
    text = _JOINERS.sub("", _PICTURES.sub(" ", without_notes(cell)))
    if language is Language.DE:
        text = _FEMININE.sub("", text)
    parts: list[str] = []
    sentences = set()
    for sense in _BETWEEN_SENSES.split(without_placeholders(text, language)):
        for phrase in alternatives(_unlabelled(sense)):
            if part := _bare(phrase):
                parts.append(part)
                if is_sentence(phrase) and part.count(" ") > 1:
                    sentences.add(part)
    kept: list[str] = []
    for part in without_lone_articles(parts, language):
        if not (kept and is_inflection(part, kept[-1], language)):
            kept.append(part)
    words = [part if part in sentences else _word(part, language) for part in kept]
    words = words[:1] if are_verb_forms(words, language) else words
    return tuple(dict.fromkeys(filter(_says_something, words)))


def _word(part: str, language: Language) -> str:
    # One layer of grammar can hide another.
    for _ in range(_MOST_LAYERS):
        part, before = _bare(without_grammar(part, language)), part
        if part == before:
            break
    return part


def _says_something(word: str) -> bool:
    """A bare number is no word, but "27 ℃" and "50 %" are what a pupil is to say."""
    letters = unicodedata.normalize("NFKC", word)
    return any(map(str.isalpha, letters)) or (len(letters) > 1 and bool(_QUANTITY.search(letters)))


def _unlabelled(part: str) -> str:
    return _USAGE.sub("", _NUMBERING.sub("", tidy(part)))


def _bare(part: str) -> str:
    part = _unlabelled(part).replace("…", "").replace("...", "").strip(_AROUND).rstrip("!?: ")
    if part.count(".") == 1:
        part = part.removesuffix(".")
    if part.startswith("'") or (part.endswith(("'", "’")) and part[-2:-1] != "s"):
        part = part.strip("'’")
    # No card has a comma, and what is left of them stands inside one phrase.
    return tidy(part.replace(", ", " "))
