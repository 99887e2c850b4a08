"""Gathers the attested words and phrases that end in an answer and do not count yet.

    python packaging/categories/candidates.py de furniture [--ending Stuhl] [--least 15]

Read them, and put those that fit into resources/categories/accepted/.
"""

import re
import tomllib
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Container, Iterator
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from wordshelf.storage.store import Store
from wordshelf.words.categories.index import Index, index_of
from wordshelf.words.categories.inflection import Inflected, bases
from wordshelf.words.categories.usage import answer_form
from wordshelf.words.judge import Judge
from wordshelf.words.lexicon import Lexicon, Tier
from wordshelf.words.spelling import Language

GENERAL_WORDS = Path(__file__).with_name("general_words.toml")
WORDNET = Path("/usr/share/wordnet/data.noun")
SHORTEST_PART = 3
# The commonness of a word that some other category lists.
ON_A_CARD = 50
# Only these kinds have German answers that are no nouns: hellblau, kopfrechnen.
NOT_ONLY_NOUNS = {"colours", "feelings", "sports"}
# WordNet sorts its nouns into numbered files, which tell a hot dog from a sheep dog.
WORDNET_FILES = {
    4: "sports games dances",
    5: "animals birds fish insects mammals pets reptiles predators",
    6: "furniture tools kitchen-utensils clothes footwear toys containers instruments vehicles "
    "boats buildings fabrics games",
    7: "colours",
    8: "body-parts",
    10: "music-styles kinds-of-stories",
    12: "feelings",
    13: "food fruit vegetables herbs-and-spices drinks sweets cakes dairy dishes meat",
    17: "landscapes waters",
    18: "jobs family fantasy-creatures",
    19: "weather",
    20: "plants flowers trees",
    26: "illnesses",
    27: "materials metals gemstones",
}


class Candidate(NamedTuple):
    word: str
    last_part: str
    """As a key."""
    kinds: tuple[str, ...]
    """Those of the last part in which the word does not count yet."""
    commonness: int


def gather(judge: Judge, language: Language) -> list[Candidate]:
    """The most used first."""
    index, lexicon = index_of(judge, language), judge.library.lexicon(language)
    kinds_of = _kinds_by_answer(index, lexicon)
    outside = _german(lexicon) if language is Language.DE else _english(lexicon)
    found: dict[str, Candidate] = {}
    for word, possible, commonness in chain(outside, _on_cards(index)):
        key = index.usage.key_of(word)
        for end in _last_parts(word, key, kinds_of, index, lexicon):
            kinds = kinds_of[end] if possible is None else kinds_of[end] & possible
            kinds = {id for id in kinds if not index.find(key, index.deck.categories[id])}
            if kinds:
                kinds.update(found[key].kinds if key in found else ())
                found[key] = Candidate(word, end, tuple(sorted(kinds)), commonness)
            break
    plain = (each for key, each in found.items() if not _is_form_of_another(key, found, index))
    return sorted(plain, key=lambda each: (-each.commonness, each.word))


def _is_form_of_another(key: str, found: dict[str, Candidate], index: Index) -> bool:
    changes = (Inflected.PLURAL, Inflected.FEMININE)
    return any(base in found and change in changes for base, change in bases(key, index.usage))


def _kinds_by_answer(index: Index, lexicon: Lexicon) -> dict[str, set[str]]:
    kinds = {id for id, category in index.deck.categories.items() if category.type == "kind"}
    found = defaultdict(set)
    for key, listings in index.listings.items():
        for listing in listings:
            if ids := listing.line.categories & kinds:
                # A card lists Nudeln, and the word lists have Bandnudel.
                singulars = (root for root, _ in index.roots(listing) if root in lexicon)
                for each in (key, *singulars):
                    found[each] |= ids
    general = tomllib.loads(GENERAL_WORDS.read_text(encoding="utf-8"))[index.language]
    for id, words in general.items():
        for word in words.split():
            found[index.usage.key_of(word)].add(id)
    return {key: ids for key, ids in found.items() if ids}


def _last_parts(
    word: str, key: str, answers: Container[str], index: Index, lexicon: Lexicon
) -> Iterator[str]:
    """The keys of the answers that follow a real first part, the longest first."""
    if gaps := list(re.finditer("[ -]", word)):
        ends = (index.usage.key_of(word[gap.end() :]) for gap in gaps)
        yield from (end for end in ends if end in answers)
        return
    for cut in range(2, len(key) - SHORTEST_PART + 1):
        if key[cut:] in answers and _is_first_part(key[:cut], lexicon):
            yield key[cut:]


def _is_first_part(part: str, lexicon: Lexicon) -> bool:
    """German adds a link (Arbeit-s-hose) or drops an ending (Kirsch-baum)."""
    if len(part) < SHORTEST_PART:
        return part in ("EI", "ÖL")
    stems = [part]
    if lexicon.language is Language.DE:
        stems += [part.removesuffix("S"), part + "E", part + "EN", part + "N"]
    return any(stem in lexicon for stem in stems)


Attested = tuple[str, set[str] | None, int]
"""A word, the kinds that it can be of at all (None for any), and its commonness."""


def _on_cards(index: Index) -> Iterator[Attested]:
    for listings in index.listings.values():
        yield listings[0].spelling, None, ON_A_CARD


def _german(lexicon: Lexicon) -> Iterator[Attested]:
    for word in (lexicon.tier != Tier.BLOCKED).nonzero()[0].tolist():
        spelling = min(lexicon.spellings(word), key=str.islower)
        possible = NOT_ONLY_NOUNS if spelling.islower() else None
        yield spelling, possible, int(lexicon.commonness[word])


def _english(lexicon: Lexicon) -> Iterator[Attested]:
    """A phrase is taken to be as common as its rarest word."""
    if not WORDNET.exists():
        raise SystemExit(f"{WORDNET} is missing: install the Debian package wordnet-base")
    for line in WORDNET.read_text(encoding="utf-8").splitlines():
        fields = line.split()
        if line.startswith(" ") or " @i " in line or int(fields[1]) not in WORDNET_FILES:
            continue
        for lemma in fields[4 : 4 + 2 * int(fields[3], 16) : 2]:
            parts = [lexicon.find(answer_form(p, Language.EN)) for p in re.split("[_-]", lemma)]
            if None not in parts and all(lexicon.tier_of(p) != Tier.BLOCKED for p in parts):
                commonness = min(int(lexicon.commonness[part]) for part in parts)
                kinds = set(WORDNET_FILES[int(fields[1])].split())
                yield lemma.replace("_", " "), kinds, commonness


def main() -> None:
    parser = ArgumentParser(description="List the words to be labelled, by their last part.")
    parser.add_argument("language", type=Language, choices=list(Language))
    parser.add_argument("kinds", nargs="*", metavar="CATEGORY", help="default: every kind")
    parser.add_argument("--ending", help="only words with this last part")
    parser.add_argument("--least", type=int, default=0, help="commonness, as Zipf × 10")
    arguments = parser.parse_args()
    judge = Judge(Store(read_only=True).library)
    index = index_of(judge, arguments.language)
    if unknown := set(arguments.kinds) - set(index.deck.categories):
        parser.error(f"unknown category {min(unknown)!r}")
    ending = arguments.ending and index.usage.key_of(arguments.ending)
    rows = defaultdict(list)
    for each in gather(judge, arguments.language):
        kinds = " ".join(id for id in each.kinds if id in (arguments.kinds or each.kinds))
        if kinds and each.commonness >= arguments.least and ending in (None, each.last_part):
            rows[kinds, each.last_part].append(each.word)
    for (kinds, _), words in sorted(rows.items()):
        print(f"{kinds}: {', '.join(words)}")


if __name__ == "__main__":
    main()
