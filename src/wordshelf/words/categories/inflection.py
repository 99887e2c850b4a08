"""Guesses the base forms of an inflected word. The caller keeps those that it knows."""

import re
from collections.abc import Iterator
from enum import Enum, auto

from wordshelf.words.categories.usage import Usage
from wordshelf.words.spelling import Language, card_letters


class Inflected(Enum):
    PLURAL = auto()
    DIMINUTIVE = auto()
    FEMININE = auto()
    ADJECTIVE = auto()
    VERB = auto()


Base = tuple[str, Inflected]
_SHORTEST = 2


def _rules(text: str) -> list[tuple[re.Pattern[str], str]]:
    """Each rule is a pattern for the end of a word, ">" and what stands in its place."""
    pairs = (rule.split(">") for rule in text.split())
    return [(re.compile(f"(?:{ending})$"), base) for ending, base in pairs]


_ENGLISH = {
    Inflected.PLURAL: _rules(
        """(?<=..[^S])S> (?<=[SXZO])ES> (?<=[CS]H)ES> (?<=.[^AEOU])IES>Y (?<=ZZ)ES> ZZES>Z
        (?<=[LR])VES>F (?<=EA|OA|OO|IE)VES>F (?<=KNI|.WI|.LI)VES>FE (?<=...)MEN>MAN
        (?<=....)I>US (?<=....)AE>A (?<=EAU)X> FEET>FOOT TEETH>TOOTH GEESE>GOOSE
        (?<=....)MICE>MOUSE (?<=....)LICE>LOUSE CHILDREN>CHILD PEOPLE>PERSON"""
    ),
    Inflected.VERB: _rules(
        r"""(?<=..)(?:ING|ED)> (?<=..)(?:ING|ED)>E (?<=([^AEIOU]))\1(?:ING|ED)>
        IED>Y YING>IE"""
    ),
}
_GERMAN = {
    Inflected.PLURAL: _rules(
        """(?<=E)N> (?<=E[LR])N> (?<=[^E])E> (?<=[^E])EN> (?<=..[^S])S>
        (?<=IN)NEN> (?<=[IUA]S)SEN?> (?<=...)EN>A (?<=...)EN>UM (?<=...)EN>US (?<=....)EN>O
        (?<=[LR])IEN> (?<=...)LEUTE>MANN"""
    ),
    Inflected.DIMINUTIVE: _rules(
        "(?<=...)(?:CHEN|LEIN)> (?<=...)(?:CHEN|LEIN)>E (?<=..E)LEIN>L (?<=..G)LEIN>EL"
    ),
    Inflected.FEMININE: _rules(
        "(?<=...)IN(?:NEN)?> (?<=...)IN(?:NEN)?>E (?<=....)FRAU(?:EN)?>MANN"
    ),
    Inflected.ADJECTIVE: _rules("(?<=...)E[MNRS]?> (?<=...E)[MNRS]> LE[MNRS]?>EL RE[MNRS]?>ER"),
    Inflected.VERB: _rules(
        "(?<=...)(?:E|E?S?T|E?TEN?|END)>EN (?<=E[LR])(?:E|S?T|TEN?|ND)>N LE>ELN"
    ),
}
_PARTICIPLE = re.compile("GE(.{3,}?)(?:E?T|EN)")
_LAST_UMLAUT = re.compile("[ÄÖÜ](?=[^ÄÖÜ]*$)")
_UMLAUT_E_PLURAL = re.compile("(.*[ÄÖÜ]U?[^AEIOUÄÖÜ]+)EN?")
# Few nouns form these plurals. As open rules they would make a Fußballer two footballs.
_ER_PLURAL = re.compile(
    """(ÄMT|BÄD|BÄND|BILD|BLÄTT|BRETT|BÜCH|DÄCH|DÖRF|EI|FÄCH|FÄSS|FELD|GEIST|GELD|GEMÄCH|GESICHT
    |GESPENST|GEWÄND|GLÄS|GLIED|GÖTT|GRÄB|GRÄS|GÜT|HÄUS|HÖLZ|HÖRN|HÜHN|KÄLB|KIND|KLEID|KÖRN|KRÄUT
    |LÄMM|LÄND|LEIB|LICHT|LID|LIED|LÖCH|MÄL|MÄNN|MÄUL|MÜND|NEST|RÄD|RÄND|RIND|SCHILD|SCHLÖSS
    |SCHWERT|SKI|STRÄUCH|TÄL|TÜCH|TÜM|VIECH|VÖLK|WÄLD|WÖRT|WÜRM)ERN?$""",
    re.VERBOSE,
)
_UMLAUT_ONLY_PLURAL = re.compile(
    """(ÄCKER|ÄPFEL|BÖDEN|BÖGEN|BRÜDER|FÄDEN|GÄRTEN|GRÄBEN|HÄFEN|HÄMMER|KÄSTEN|KLÖSTER|KRÄGEN|LÄDEN
    |MÄGEN|MÄNTEL|MÜTTER|NÄGEL|ÖFEN|SÄTTEL|SCHÄDEN|SCHNÄBEL|SCHWÄGER|TÖCHTER|VÄTER|VÖGEL|WÄGEN)N?$""",
    re.VERBOSE,
)
_UMLAUTED = {"AU": "ÄU", "A": "Ä", "O": "Ö", "U": "Ü"}
# German marks its nouns, so the noun Fliege can still be a form of the verb fliegen.
_OF_OTHER_WORDS = {Language.EN: (), Language.DE: (Inflected.VERB,)}


def bases(key: str, usage: Usage) -> list[Base]:
    """What a word may be a form of, the likeliest first. Rinde is no form of Rind."""
    found = [(base, _irregular_change(base)) for base in usage.irregular.get(key, ())]
    found = [(base.removeprefix("TO-"), change) for base, change in found]
    guesses = _german(key) if usage.language is Language.DE else _apply(_ENGLISH, key)
    if key in usage.own_words:
        guesses = (guess for guess in guesses if guess[1] in _OF_OTHER_WORDS[usage.language])
    elif key[:-1] in usage.own_words and key.endswith(("N", "S")):
        guesses = (g for g in guesses if g[0] == key[:-1] or g[1] is Inflected.VERB)
    found += [(usage.key(base), change) for base, change in guesses if len(base) >= _SHORTEST]
    return list(dict.fromkeys(found))


def _irregular_change(base: str) -> Inflected:
    return Inflected.VERB if base.startswith("TO-") else Inflected.PLURAL


def _apply(rules: dict[Inflected, list[tuple[re.Pattern[str], str]]], key: str) -> Iterator[Base]:
    for change, endings in rules.items():
        for ending, base in endings:
            if match := ending.search(key):
                yield key[: match.start()] + base, change


def _german(key: str) -> Iterator[Base]:
    if plural := _ER_PLURAL.search(key):
        yield key[: plural.start()] + card_letters(plural[1]), Inflected.PLURAL
    if plural := _UMLAUT_ONLY_PLURAL.search(key):
        yield key[: plural.start()] + card_letters(plural[1]), Inflected.PLURAL
    if plural := _UMLAUT_E_PLURAL.fullmatch(key):
        yield _without_umlaut(plural[1]), Inflected.PLURAL
    for base, change in _apply(_GERMAN, key):
        yield base, change
        if change not in (Inflected.PLURAL, Inflected.ADJECTIVE):
            yield _without_umlaut(base), change
    if participle := _PARTICIPLE.fullmatch(key):
        yield participle[1] + "EN", Inflected.VERB
        yield participle[1] + "N", Inflected.VERB


def _without_umlaut(form: str) -> str:
    return _LAST_UMLAUT.sub(lambda umlaut: card_letters(umlaut[0]), form)


def longer_forms(key: str, usage: Usage) -> list[str]:
    """Guesses at how a card may list a word: Nudeln for Nudel, skiing for ski."""
    if usage.language is Language.DE:
        guesses = [key + ending for ending in ("N", "E", "EN", "S", "ER")]
        umlauted = re.sub("(AU|[AOU])(?=[^AEIOU]*(?:E[LR])?$)", lambda v: _UMLAUTED[v[0]], key)
        guesses += [umlauted + ending for ending in ("", "E", "ER")]
    else:
        stems = (key, key[:-1], key + key[-1:])
        guesses = [key + "S", key + "ES", key[:-1] + "IES", key[:-1] + "VES"]
        guesses += [stem + "ING" for stem in stems]
    return [guess for guess in guesses if guess != key]
