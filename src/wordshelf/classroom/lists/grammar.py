"""The grammar that a vocabulary list writes around a word: articles, "to", endings, genders."""

import re

from wordshelf.words.spelling import Language

EN, DE = Language.EN, Language.DE


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


ARTICLES = {EN: word_set("the a an to"), DE: word_set("der die das ein eine")}
_LIKE_AN_ARTICLE = {
    EN: word_set("towards toward until till at in into on for after by one too this that"),
    DE: word_set(
        "dieser diese dieses dies jener jene jenes welcher welche welches wer was eins einer"
        " dem den des dessen deren denen einen einem eines dass daß"
    ),
}
"""Beside one of these, an article is itself a translation: "towards, to"."""
_BELONGS_TO_ARTICLE = {
    EN: re.compile(r"an? (lot|few|little|bit)( of)?$|to (the|and) ", re.IGNORECASE),
    DE: re.compile(
        r"ein (bisschen|paar|wenig)$|(der|die|das) (ist|sind|war|hat|macht|geht|tut|kostet"
        r"|heißt|stimmt|gefällt|schmeckt|kann|weiß ich)\b",
        re.IGNORECASE,
    ),
}
_PLACEHOLDERS = {
    language: re.compile(rf"(?<![^\s/])(?:{short})\.?(?:['’]s|Akk\.|Dat\.)?(?: ?/ ?|(?![^\s,;]))")
    for language, short in (
        (EN, r"sb|sth|s\.o|s\.th|s\.b|smb|smth"),
        (DE, r"j(?:m?d[mns]?|[mns]|-[dmns])|etw"),
    )
}
_GOVERNS = re.compile(r"(?<=\w) ?\+ ?-?[A-Za-z].*| (?:mit )?(?:Akk|Dat|Gen)(?:usativ|iv|itiv)?\.?$")
_PERFECT = re.compile(r"(?:hat|ist) (?:sich )?[a-zäöüß]+(?:t|n)$")
_PAST_TENSES = word_set(
    "ate became began bent bit bled blew bought broke brought built burnt came caught chose crept"
    " dealt did drank dreamt drew drove dug fed fell felt fled flew forbade forgave forgot fought"
    " found froze gave got grew had heard held hid hung kept knew laid lay learnt led left lent lit"
    " lost made meant met paid ran rang rode rose said sang sank sat saw sent shone shook shot"
    " showed slept slid smelt sold sought spelt spent spoke sprang stole stood struck stuck stung"
    " swam swept swore swung taught thought threw told took tore understood was went wept woke won"
    " wore wrote"
)
LABELS = word_set("m f n nt masc fem neut pl sg v vb adj adv prep präp conj ugs irr ae be bre ame")
_LABEL_AFTER = re.compile(r"(?<=\w) (m|f|n|nt|[Pp]l|[Ss]g|v|adj|adv|AE|BE|BrE|AmE)\.?$")
_PLURAL_AFTER = re.compile(r"(^| )([Pp]l|[Pp]lural)(\.:?|:) ?\w.*|^[Pp]l \w+$")
_ENDING = r"(?:[-–~¨\"\u0308] ?){1,3}[äöü]?(?:-?(?:e|e?n|e?r|e?s|nen|ses?|ies|ves|ien|ten|i|a))?"
_ONLY_ENDING = re.compile(
    rf"{_ENDING}|[-~][a-zäöüß]+|[-–~]? ?[äöüÄÖÜ]u?[-,]?\s?-?(e|er)?", re.IGNORECASE
)
_ENDING_AFTER = re.compile(rf"(?<=\w) {_ENDING}$")
_SCHOOL_ARTICLE = re.compile(r"[res]\.? (?=[A-ZÄÖÜ])")
_PLURAL_ENDINGS = {EN: word_set("s es"), DE: word_set("e n en er s nen se")}
_NOT_NOUNS = word_set("her our your their it do go toward forward backward afterward beside")
"""With an s, these are other words and no plurals."""
_NOT_PLURALS = word_set("Cousine Ecke Eis Etikette Karre Quelle Ritze Röhre Spalte Türe Zehe")
"""Words of their own, though they look like the plural of a near synonym."""
_WITHOUT_UMLAUTS = str.maketrans("äöüÄÖÜ", "aouAOU")
_IRREGULAR_PLURALS = {
    "child": "children",
    "foot": "feet",
    "goose": "geese",
    "man": "men",
    "mouse": "mice",
    "ox": "oxen",
    "tooth": "teeth",
    "woman": "women",
}


def without_lone_articles(parts: list[str], language: Language) -> list[str]:
    """ "Hund, der" is one word, and "der, die, das" three."""
    words = [part for part in parts if part.lower() not in ARTICLES[language]]
    return parts if _LIKE_AN_ARTICLE[language].issuperset(map(str.lower, words)) else words


def without_placeholders(text: str, language: Language) -> str:
    """Without "sb./sth." and "jn./etw.", unless that is all there is."""
    shorter = _PLACEHOLDERS[language].sub("", text)
    return shorter if shorter.strip() else text


def are_verb_forms(words: list[str], language: Language) -> bool:
    """As in "go, went, gone" and "gehen, ging, ist gegangen"."""
    if language is DE:
        return len(words) > 1 and words[0].endswith("n") and bool(_PERFECT.match(words[-1]))
    if len(words) < 3 or words[1].partition(" ")[0] not in _PAST_TENSES:
        return False
    return words[0][:1] == words[-1][:1] and words[0] not in _PAST_TENSES - {"lay"}


def without_grammar(part: str, language: Language) -> str:
    if " " not in part:
        return part
    for pattern in (_GOVERNS, _PLURAL_AFTER, _ENDING_AFTER, _LABEL_AFTER):
        part = pattern.sub("", part).strip() or part
    first, _, rest = part.partition(" ")
    if rest and first.lower() in ARTICLES[language]:
        # Before no noun, it is a pronoun: "Das reicht".
        is_pronoun = language is DE and rest.islower() and (" " in rest or first.istitle())
        return part if is_pronoun or _BELONGS_TO_ARTICLE[language].match(part) else rest
    if language is DE:
        noun, _, last = part.rpartition(" ")
        if last in ARTICLES[DE] and noun[:1].isupper() and " " not in noun:
            return noun
        if _SCHOOL_ARTICLE.match(part):
            return rest
    return part


def is_ending(text: str) -> bool:
    return _ONLY_ENDING.fullmatch(text) is not None


def is_inflection(part: str, before: str, language: Language) -> bool:
    """Whether a part of a cell only gives the ending, gender or plural of the part before it."""
    if is_ending(part) or _PLURAL_AFTER.match(part):
        return True
    if (part.lower() in LABELS and part != "be") or part.startswith("+"):
        return True
    word, other = without_grammar(before, language), without_grammar(part, language)
    if language is EN:
        stems = (word + "s", word + "es", word[:-1] + "ies", word.rstrip("fe") + "ves")
        is_plural = other in stems or other == _IRREGULAR_PLURALS.get(word)
        return part in _PLURAL_ENDINGS[EN] or (is_plural and word not in _NOT_NOUNS)
    if not word[:1].isupper():
        return False
    if part in _PLURAL_ENDINGS[DE] or part in ("E", "N", "S"):
        return True
    if other in _NOT_PLURALS:
        return False
    stem, plural = word.translate(_WITHOUT_UMLAUTS), other.translate(_WITHOUT_UMLAUTS)
    return plural.startswith(stem) and plural[len(stem) :] in {"", *_PLURAL_ENDINGS[DE]}
