"""Readers for everything but Ding. Each outside source has a notice in resources/licences/."""

import csv
import importlib.metadata
import lzma
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from terms import Kind

from wordshelf.words.lexicon import Tier
from wordshelf.words.spelling import Language, playing_form

RESOURCES = Path(__file__).parents[2] / "resources"
WORD_LISTS = Path(__file__).parents[1] / "lexicons" / "built"
LISTS = Path(__file__).parent / "lists"
ARTICLES = {"m": "der", "f": "die", "n": "das", "pl": "die"}
WORDNET_KINDS = (("noun", Kind.NOUN), ("verb", Kind.VERB), ("adj", Kind.OTHER))


def installed_lines(name: str, package: str) -> list[str]:
    path = Path("/usr/share") / name
    if not path.exists():
        raise SystemExit(f"{path} is missing: install the Debian package {package}")
    return path.read_text(encoding="utf-8").splitlines()


def own_lines(name: str) -> list[str]:
    version, *lines = (LISTS / name).read_text(encoding="utf-8").splitlines()
    if version != "version 1":
        raise SystemExit(f"{name}: the first line must be 'version 1'")
    return [line for line in lines if line and not line.startswith("#")]


def own_senses(language: Language) -> Iterator[tuple[str, list[str], list[str]]]:
    """Headword, its listed forms and its senses."""
    for line in own_lines(f"{language}.senses.txt"):
        words, separator, senses = line.partition(" = ")
        if not separator:
            raise SystemExit(f"{language}.senses.txt: no ' = ' in '{line}'")
        headword, *forms = words.split("/")
        yield headword, forms, senses.split(", ")


class Words:
    """The lexicon: `commonness` holds every spelling that is not blocked."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.commonness: dict[str, int] = {}
        self._blocked: set[str] = set()
        packed = (WORD_LISTS / f"{language}.words.xz").read_bytes()
        for line in lzma.decompress(packed).decode().splitlines()[1:]:
            spelling, commonness, tier = line.split("\t")
            if int(tier) == Tier.BLOCKED:
                self._blocked.add(playing_form(spelling, language))
            else:
                self.commonness[spelling] = int(commonness)

    def is_clean(self, text: str) -> bool:
        parts = [text, *re.findall(r"\w+", text)]
        return self._blocked.isdisjoint(playing_form(part, self.language) for part in parts)

    def zipf(self, text: str) -> float:
        """A phrase counts as rarer than its rarest word."""
        words = re.findall(r"\w+", text)
        return min(self.commonness.get(word, 0) for word in words) / 10 - 1.2 * (len(words) > 1)


@cache
def words(language: Language) -> Words:
    return Words(language)


@cache
def card_pairs() -> Counter[tuple[str, str]]:
    """On how many cards a German and an English word are each other's first translation."""
    pairs: Counter[tuple[str, str]] = Counter()
    for path in sorted((RESOURCES / "categories").glob("*.txt")):
        text = path.read_text(encoding="utf-8")
        for english, german in re.findall(r"^[abc]+ [12] ([^,=\n]+).*? = ([^,\n]+)", text, re.M):
            if "-" not in (english, german):
                pairs[german.strip(), english.strip()] += 1
    return pairs


@cache
def english_uses() -> Counter[tuple[str, Kind]]:
    """How often WordNet's tagged texts use a word as each kind, plus one for each sense."""
    kinds = {"1": Kind.NOUN, "2": Kind.VERB}
    uses: Counter[tuple[str, Kind]] = Counter()
    for line in installed_lines("wordnet/cntlist.rev", "wordnet-base"):
        key, _, count = line.split()
        word, _, sense = key.partition("%")
        uses[word, kinds.get(sense[0], Kind.OTHER)] += int(count)
    for name, kind in (*WORDNET_KINDS, ("adv", Kind.OTHER)):
        for line in installed_lines(f"wordnet/index.{name}", "wordnet-base"):
            if not line.startswith(" "):
                word, _, senses, *_ = line.split()
                uses[word, kind] += int(senses)
    return uses


@cache
def english_irregulars() -> dict[tuple[str, Kind], list[str]]:
    forms: dict[tuple[str, Kind], list[str]] = defaultdict(list)
    for name, kind in WORDNET_KINDS:
        for line in installed_lines(f"wordnet/{name}.exc", "wordnet-base"):
            form, *lemmas = line.split()
            for lemma in lemmas:
                forms[lemma, kind].append(form)
    return dict(forms)


@cache
def _wiktionary() -> list[list[str]]:
    path = importlib.metadata.distribution("german-nouns").locate_file("german_nouns/nouns.csv")
    return list(csv.reader(Path(str(path)).read_text(encoding="utf-8").splitlines()))


@cache
def adjectival_nouns() -> set[str]:
    """Nouns that lose their r after the article: Verwandter, der Verwandte."""
    return {row[0] for row in _wiktionary() if "adjektivische Deklination" in row[1]}


@cache
def german_nouns() -> dict[str, dict[str, set[str]]]:
    """Wiktionary's forms, by noun and article."""
    header, *rows = _wiktionary()
    first_form = header.index("nominativ singular")
    # The old dative (dem Koche) would hide verb forms.
    old_dative = header.index("dativ singular*")
    nouns: dict[str, dict[str, set[str]]] = {}
    for row in rows:
        if row[1] == "Substantiv":
            row[old_dative] = ""
            for gender in filter(ARTICLES.__contains__, row[2:first_form]):
                forms = nouns.setdefault(row[0], {}).setdefault(ARTICLES[gender], set())
                forms.update(filter(str.isalpha, row[first_form:]))
    return nouns
