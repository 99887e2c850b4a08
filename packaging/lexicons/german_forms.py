"""Regular German inflection of verbs and adjectives."""

import re

ADJECTIVE_ENDINGS = ("e", "em", "en", "er", "es")
INSEPARABLE = re.compile(r"(be|ent|er|ge|ver|zer|über|unter).*[aeiouäöü].*[aeiouäöü]|.*..ieren$")


def decline(adjective: str) -> list[str]:
    stem = re.sub(r"(?<=[bk])el$", "l", adjective).removesuffix("e")
    return [stem + ending for ending in ADJECTIVE_ENDINGS]


def conjugate(verb: str) -> dict[str, str]:
    """The forms of a weak verb without a separable prefix."""
    stem = verb[:-1] if verb.endswith(("eln", "ern")) else verb[:-2]
    link = "e" if re.search(r"([dt]|([bdfgkpt]|ch)[mn])$", stem) else ""
    third = stem + link + "t"
    return {
        "ich": stem[:-2] + "le" if verb.endswith("eln") else stem + "e",
        "du": third if stem.endswith(("s", "ß", "x", "z")) else stem + link + "st",
        "er": third,
        "ich, past": third + "e",
        "du, past": third + "est",
        "wir, past": third + "en",
        "ihr, past": third + "et",
        "participle": third if INSEPARABLE.match(verb) else "ge" + third,
    }


def all_verb_forms(verb: str) -> list[str]:
    forms = conjugate(verb)
    return [*forms.values(), *decline(forms["participle"]), verb + "d", *decline(verb + "d")]


def plain_verb_forms(verb: str) -> list[str]:
    """The forms that a child uses."""
    return [form for name, form in conjugate(verb).items() if "past" not in name]


def past_forms(verb: str) -> list[str]:
    forms = conjugate(verb)
    return [forms["ich, past"], forms["wir, past"]]
