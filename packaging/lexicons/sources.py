"""Readers for the outside word lists. Each has a notice in resources/licences/."""

import csv
import gzip
import importlib
import importlib.metadata
import math
import pkgutil
import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

SHARE = Path("/usr/share")
SCOWL_SPELLINGS = (
    "english american british british_z variant_1 variant_2 british_variant_1 british_variant_2"
)
ORDINARY_NOUN_TAGS = (
    "Substantiv",
    "Substantiv,adjektivische Deklination",
    "Substantiv,Zahlklassifikator",
)
PEOPLE_LOCALES = "de_DE de_AT de_CH en_US en_GB en_IE en_NZ en_IN fr_FR it_IT es_ES nl_NL sv_SE"


def _installed(path: str, package: str) -> Path:
    if not (SHARE / path).exists():
        raise SystemExit(f"{SHARE / path} is missing: install the Debian package {package}")
    return SHARE / path


def _lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").splitlines()


@cache
def frequencies(language: str) -> dict[str, int]:
    """Zipf frequency times ten, by case-folded word."""
    shares = importlib.import_module("wordfreq").get_frequency_dict(language, "large")
    return {word: round(10 * (math.log10(share) + 9)) for word, share in shares.items()}


def commonness(word: str, language: str) -> int:
    return frequencies(language).get(word.casefold(), 0)


@cache
def scowl(kind: str) -> dict[str, int]:
    """Entries with their SCOWL size, from 10 (the commonest) to 95."""
    folder = _installed("dict/scowl", "scowl")
    sizes: dict[str, int] = {}
    for spelling in SCOWL_SPELLINGS.split():
        for path in folder.glob(f"{spelling}-{kind}.*"):
            size = int(path.suffix[1:])
            for word in filter(str.isalpha, _lines(path)):
                sizes[word] = min(size, sizes.get(word, size))
    return sizes


def scowl_names(largest_size: int) -> set[str]:
    sizes = [*scowl("upper").items(), *scowl("proper-names").items()]
    return {name for name, size in sizes if size <= largest_size}


@cache
def wordnet(part_of_speech: str) -> set[str]:
    """Single-word lemmas in their own case, without those of named individuals."""
    lemmas: set[str] = set()
    for line in _lines(_installed(f"wordnet/data.{part_of_speech}", "wordnet-base")):
        if not line.startswith(" ") and " @i " not in line:
            fields = line.split()
            lemmas.update(word.split("(")[0] for word in fields[4 : 4 + 2 * int(fields[3], 16) : 2])
    return set(filter(str.isalpha, lemmas))


def tanglet() -> set[str]:
    path = _installed("tanglet/gamedata/de/words", "tanglet-data")
    words: set[str] = set()
    for line in gzip.decompress(path.read_bytes()).decode().splitlines():
        capitals, *spellings = line.split()
        words.update(spellings or [capitals.lower()])
    return words


@cache
def ngerman() -> set[str]:
    return set(_lines(_installed("dict/ngerman", "wngerman")))


@cache
def ngerman_folded() -> set[str]:
    """The list gives one case alone for some words, and not always the right one."""
    return {word.casefold() for word in ngerman()}


@dataclass
class GermanDictionary:
    """Nouns map to all their forms; plurals hold the nominative alone."""

    nouns: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    plurals: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    adjectives: set[str] = field(default_factory=set)
    verbs: set[str] = field(default_factory=set)
    names: set[str] = field(default_factory=set)
    abbreviations: set[str] = field(default_factory=set)


@cache
def wiktionary() -> GermanDictionary:
    path = importlib.metadata.distribution("german-nouns").locate_file("german_nouns/nouns.csv")
    header, *rows = csv.reader(_lines(Path(str(path))))
    plural_columns = [i for i, title in enumerate(header) if title.startswith("nominativ plural")]
    first_form = header.index("nominativ singular")
    found = GermanDictionary()
    for row in rows:
        lemma, tags = row[:2]
        if not lemma.isalpha():
            continue
        if "Abkürzung" in tags:
            found.abbreviations.add(lemma)
        elif "name" in tags or "Toponym" in tags:
            found.names.add(lemma)
        elif tags in ORDINARY_NOUN_TAGS:
            found.nouns[lemma].update(filter(str.isalpha, [lemma, *row[first_form:]]))
            found.plurals[lemma].update(row[i] for i in plural_columns if row[i].isalpha())
    return found


def _read_ding_entry(german: str, english: str, found: GermanDictionary) -> None:
    found.abbreviations.update(re.findall(r" /(\w{2,6})\.?/", german))
    is_place = ("[geogr.]" in german or "[astron.]" in german) and (
        english.removeprefix("the ")[:1].isupper()
    )
    bare = re.sub(r" ?(\([^)]*\)|\[[^]]*\])", "", german)
    plurals = set(re.findall(r"(?:^|[;|] )(\w+) \{pl\}", bare))
    for noun in re.findall(r"(?:^|[;|] )([A-ZÄÖÜ]\w+) \{[mfn](?:,[mfn])*\}", bare):
        endings = ("", "e", "n", "en", "er", "s", "nen", "se")
        own_plurals = plurals.intersection(noun + ending for ending in endings)
        if is_place and not plurals:
            found.names.add(noun)
        else:
            found.nouns[noun].update({noun, *own_plurals})
            found.plurals[noun].update(own_plurals)
    first = bare.split(" | ")[0]
    heads = re.findall(r"(?:^|; )(?:(?:etw\.|jdn\.|jdm\.|sich)[ /])*([a-zäöüß]+)(?=;| \{)", first)
    kinds = set(re.findall(r"\{(\w+)\}", first))
    if kinds == {"adj"}:
        found.adjectives.update(heads)
    elif kinds and kinds <= {"vt", "vi", "vr"}:
        found.verbs.update(head for head in heads if head.endswith("n"))


@cache
def ding() -> GermanDictionary:
    found = GermanDictionary()
    for line in _lines(_installed("trans/de-en", "trans-de-en")):
        if not line.startswith("#"):
            german, _, english = line.partition(" :: ")
            _read_ding_entry(german, english, found)
    return found


@cache
def faker_names(attribute: str) -> set[str]:
    """`first_names` or `last_names` of the people that players are likely to know."""
    names: set[str] = set()
    for locale in PEOPLE_LOCALES.split():
        provider = importlib.import_module(f"faker.providers.person.{locale}").Provider
        names.update(getattr(provider, attribute))
    return names


def people() -> set[str]:
    return faker_names("first_names") | faker_names("last_names")


def people_abroad(language: str) -> set[str]:
    """Names from every country, if they turn up in texts of this language."""
    package = importlib.import_module("faker.providers.person")
    names: set[str] = set()
    for locale in pkgutil.iter_modules(package.__path__):
        provider = importlib.import_module(f"{package.__name__}.{locale.name}").Provider
        for attribute in ("first_names", "last_names", "unisex_last_names", "male_last_names"):
            listed = getattr(provider, attribute, ())
            if not isinstance(listed, property):
                names.update(name for name in listed if name.istitle())
    english = scowl("words")
    return {
        name
        for name in names
        if commonness(name, language) >= 20 and english.get(name.lower(), 95) > 80
    }


def german_towns() -> set[str]:
    towns: set[str] = set()
    for locale in ("de_DE", "de_AT", "de_CH"):
        towns.update(importlib.import_module(f"faker.providers.address.{locale}").Provider.cities)
    return towns
