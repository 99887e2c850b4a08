"""Words that are frequent enough in text, but that a family would dispute."""

from collections.abc import Callable, Iterable

import sources

CLEAR_LEAD = 3


def with_forms(
    listed: list[str], words: set[str], language: str, inflect: Callable[[str], Iterable[str]]
) -> set[str]:
    """The listed words and their forms. A form that is clearly commoner is a word of its own."""
    found = words.intersection(listed)
    for word in listed:
        most = sources.commonness(word, language) + CLEAR_LEAD
        forms = words.intersection(inflect(word))
        found.update(form for form in forms if sources.commonness(form, language) <= most)
    return found
