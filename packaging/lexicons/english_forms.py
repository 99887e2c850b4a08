"""Regular English inflection."""

import re


def plural(word: str) -> str:
    if re.search(r"(s|x|z|ch|sh)$", word):
        return word + "es"
    if re.search(r"[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + "s"


def _with_ending(word: str, ending: str) -> str:
    if word.endswith("e") and not (ending == "ing" and word.endswith("ee")):
        return word[:-1] + ending
    if re.search(r"[^aeiou]y$", word) and ending != "ing":
        return word[:-1] + "i" + ending
    if re.fullmatch(r"(un|re)?([^aeiou]|qu)*[aeiou][^aeiouwxy]", word):
        return word + word[-1] + ending
    return word + ending


def inflect(word: str, section: str) -> list[str]:
    """The regular forms of a word that stands in this section of a list."""
    if section == "nouns":
        return [plural(word)]
    if section == "verbs":
        return [plural(word), _with_ending(word, "ed"), _with_ending(word, "ing")]
    if section == "adjectives":
        return [_with_ending(word, "er"), _with_ending(word, "est")]
    return []
