"""What the parts of the build hand to each other."""

from enum import StrEnum
from typing import NamedTuple


class Kind(StrEnum):
    NOUN = "noun"
    VERB = "verb"
    OTHER = "other"


class Term(NamedTuple):
    """A dictionary form. Only German nouns have an article."""

    text: str
    kind: Kind
    article: str = ""

    @property
    def with_article(self) -> str:
        return f"{self.article} {self.text}".lstrip()

    @property
    def as_english_sense(self) -> str:
        return f"to {self.text}" if self.kind is Kind.VERB else self.text


class Pair(NamedTuple):
    german: Term
    english: Term


class Reading(NamedTuple):
    """One thing that a spelling may mean. The heaviest is shown."""

    weight: float
    headword: str
    translation: str


MOST_SENSES = 3
