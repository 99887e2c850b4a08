"""Recognise German compound nouns, and inflect them like their last part."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

import sources

SHORTEST_PART = 3
LINKS = ("", "s", "es", "n", "en", "e", "er")
# Too many surnames and villages end like this for a frequency list to be trusted.
NAME_ENDINGS = (
    "au aue bach bad bauer beck berg berge berger born bruck brück brücken brunn burg bürger "
    "busch dorf eck feld felde felden fels furt garten gau hafen hagen hain hardt hart haus "
    "hausen häuser heide heim hof hofen horn horst hügel hut kamp kirche kirchen land lande "
    "leben ling mann manns mark meier meyer moos müller münde ried rode see stadt städter "
    "stedt stein tal thal wald walde weg weiler werder wig platz straße allee gasse"
)


class Compounds:
    """Learns from known compounds which first and last parts German really uses."""

    def __init__(self, nouns: dict[str, set[str]], others: set[str], known: Iterable[str]) -> None:
        self._nouns = nouns
        self._heads = {lemma.casefold(): lemma for lemma in sorted(nouns, key=_standard_last)}
        self._lemmas_of_form: dict[str, list[str]] = defaultdict(list)
        for lemma in sorted(nouns):
            for form in nouns[lemma]:
                self._lemmas_of_form[form.casefold()].append(lemma)
        self._stems = {form.lower() for forms in nouns.values() for form in forms}
        self._stems |= {lemma.lower() + link for lemma in nouns for link in LINKS}
        self._stems |= {lemma.lower().removesuffix("e") for lemma in nouns}
        self._stems |= others | {word[:-2] for word in others if word.endswith("en")}
        self._stems |= {word[:-1] for word in others if word.endswith("n")}
        self._first_uses: Counter[str] = Counter()
        self._head_uses: Counter[str] = Counter()
        for compound in known:
            if parts := self.split(compound):
                self._first_uses[parts[0].lower()] += 1
                self._head_uses[parts[1]] += 1
        by_use = sorted(self._first_uses, key=lambda first: (self._first_uses[first], first))
        self._firsts = {first.casefold(): first for first in by_use}

    def _splits(self, noun: str) -> Iterator[tuple[str, str]]:
        for cut in range(SHORTEST_PART, len(noun) - SHORTEST_PART + 1):
            head = noun[cut:].capitalize()
            if head in self._nouns and noun[:cut].lower() in self._stems:
                yield noun[:cut], head

    def split(self, noun: str) -> tuple[str, str] | None:
        """The first and the last part; a long and common last part is the likeliest."""
        return max(
            self._splits(noun),
            key=lambda parts: sources.commonness(parts[1], "de") + 5 * len(parts[1]),
            default=None,
        )

    def forms(self, noun: str) -> set[str]:
        """All forms of a compound; any other noun stays as it is."""
        if not (parts := self.split(noun)):
            return {noun}
        first, head = parts
        # Forms such as dem Werke and des Werkes are too rare in compounds to earn their room.
        forms = self._nouns[head] - ({head + "es"} if head + "s" in self._nouns[head] else set())
        forms -= {head + "e"} - sources.wiktionary().plurals.get(head, set())
        return {noun, *(first + form.lower() for form in forms)}

    def is_homely(self, noun: str) -> bool:
        """Short, and made of two parts that are both in daily use."""
        parts = self.split(noun)
        return (
            parts is not None
            and len(noun) <= 16
            and sources.commonness(parts[1], "de") >= 30
            and self._first_uses[parts[0].lower()] >= 10
        )

    def recognise(self, folded: str) -> str | None:
        """The base form, properly spelled, of a case-folded word that looks like a compound."""
        for cut in range(SHORTEST_PART, len(folded) - SHORTEST_PART + 1):
            first, rest = self._firsts.get(folded[:cut]), folded[cut:]
            if first is None or rest not in self._lemmas_of_form:
                continue
            head = self._heads.get(rest) or self._lemmas_of_form[rest][0]
            if len(folded) < 13 and head.lower() in NAME_ENDINGS.split():
                return None
            # Three letters turn up by chance, so they need far more evidence.
            if self._first_uses[first] >= (2 if len(first) > 3 else 25) and (
                self._head_uses[head] >= (3 if len(head) > 3 else 25)
            ):
                return first.capitalize() + head.lower()
        return None


def _standard_last(lemma: str) -> tuple[bool, str]:
    """Lets Straße win over Strasse where a source has the old or the Swiss spelling too."""
    return lemma in sources.ngerman(), lemma
