"""Judges a kind of thing by its last part: an Apfelbaum is a Baum, a dining chair a chair."""

import re
from collections.abc import Iterator

from wordshelf.words.categories.cards import Category
from wordshelf.words.categories.index import Index, Listing
from wordshelf.words.categories.inflection import Change, bases
from wordshelf.words.categories.usage import answer_form
from wordshelf.words.lexicon import Lexicon, Tier
from wordshelf.words.names import Names
from wordshelf.words.spelling import Language, readings

_SHORTEST_PART = 3
_SHORT_FIRST_PARTS = ("EI", "ÖL")
_SURE_LENGTH = 5
_RAREST_GRADE = 3
_WELL_WORN = 35
_MOST_WORDS = 3
_LINKS = ("", "S", "ES", "N", "EN", "E", "ER")
_EVERY_CATEGORY = "all"
_GAP = re.compile(r"[\s\-‐‑–]+")


def words_of(text: str) -> list[str]:
    return [word for word in _GAP.split(text) if word]


class Compounds:
    def __init__(self, index: Index, lexicon: Lexicon, names: Names) -> None:
        self._index, self._usage = index, index.usage
        self._lexicon, self._names = lexicon, names

    def fits(self, text: str, form: str, category: Category) -> bool:
        """`form` is the reading of the typed `text` that is to be judged."""
        deck = self._index.deck
        members = (deck.categories[id] for id in sorted(deck.members(category.id)))
        kinds = [member for member in members if member.type == "kind"]
        wholes = self._singulars(self._usage.key(form))
        if not kinds or not self._usage.false_compounds.isdisjoint(wholes):
            return False
        known = next((self._index.listings[w] for w in wholes if w in self._index.listings), ())
        if not known and any(map(self._is_well_worn, wholes)) and len(words_of(text)) == 1:
            return False
        for head in self._heads(text, form):
            if any(self._is_kind(head, form, kind, known) for kind in kinds):
                return True
            if any(word in self._index.listings for word in self._singulars(head)):
                # The longest known part decides: a Riesenseehund is a Seehund, not a Hund.
                return False
        return False

    def _is_well_worn(self, form: str) -> bool:
        """A compound this common that no card lists has mostly drifted, as Spielraum has."""
        word = self._lexicon.find(form)
        return word is not None and bool(self._lexicon.commonness[word] >= _WELL_WORN)

    def _singulars(self, key: str) -> list[str]:
        return [key, *(b for b, change in bases(key, self._usage) if change is Change.PLURAL)]

    def _is_kind(self, head: str, whole: str, kind: Category, known: tuple[Listing, ...]) -> bool:
        singulars = self._singulars(head)
        listing = self._index.find(head, kind)
        members = self._index.deck.members(kind.id)
        homes = listing.line.categories & members if listing else ()
        meanings = (*singulars, listing.key) if listing else singulars
        for scope in (_EVERY_CATEGORY, kind.id, *homes):
            if not self._usage.false_heads.get(scope, frozenset()).isdisjoint(meanings):
                return False
        if listing and not self._can_end(head, listing, whole):
            return False
        if known:
            return listing is not None and self._keeps_meaning(known, listing, kind)
        general = not self._usage.heads.get(kind.id, frozenset()).isdisjoint(singulars)
        return listing is not None or (general and self._may_be_noun(whole))

    def _can_end(self, head: str, listing: Listing, whole: str) -> bool:
        """Horizontale holds no Ale, and bezahlbar no Bar."""
        if self._index.language is Language.EN:
            return True
        if listing.spelling[0].isupper() and not (
            self._may_be_noun(whole) and self._may_be_noun(head)
        ):
            return False
        word = self._lexicon.find(head)
        everyday = word is not None and self._lexicon.tier_of(word) <= Tier.EVERYDAY
        return len(head) >= _SURE_LENGTH or (everyday and listing.line.grade < _RAREST_GRADE)

    def _may_be_noun(self, form: str) -> bool:
        word = self._lexicon.find(form) if self._index.language is Language.DE else None
        return word is None or any(each[0].isupper() for each in self._lexicon.spellings(word))

    def _keeps_meaning(self, known: tuple[Listing, ...], head: Listing, kind: Category) -> bool:
        """Whether a compound that other categories list still means what its last part does.

        An Eisbär is a polar bear, but a Seehund is no dog, and a Teddybär is listed as a toy.
        """
        deck = self._index.deck
        if any(each.line.card == kind.card for each in known):
            return False
        homes = {id for each in known for id in each.line.categories}
        kinds = [deck.members(id) for id in homes if deck.categories[id].type == "kind"]
        if kinds and not any(members & deck.members(kind.id) for members in kinds):
            return False
        ends = tuple(word.lower() for word in self._index.translations(head))
        return any(
            w.lower().endswith(ends) for each in known for w in self._index.translations(each)
        )

    def _heads(self, text: str, form: str) -> Iterator[str]:
        """The last parts that follow a real first part, the longest first."""
        language = self._index.language
        words = [answer_form(word, language) for word in words_of(text)]
        if 1 < len(words) <= _MOST_WORDS:
            for place, word in enumerate(words[:-1], 1):
                if not any(map(self._is_modifier, readings(word, language))):
                    return
                for head in readings("".join(words[place:]), language):
                    if form.endswith(head):
                        yield self._usage.key(head)
        elif language is Language.DE and len(words) == 1:
            for cut in range(2, len(form) - _SHORTEST_PART + 1):
                if form[:cut] != form[cut:] and self._is_first_part(form[:cut]):
                    yield self._usage.key(form[cut:])

    def _is_modifier(self, word: str) -> bool:
        stems = (word, *(base for base, _ in bases(word, self._usage)))
        if not self._usage.empty_modifiers.isdisjoint(stems):
            return False
        return len(word) >= _SHORTEST_PART and (self._is_word(word) or word in self._names)

    def _is_first_part(self, part: str) -> bool:
        if len(part) < _SHORTEST_PART:
            return part in _SHORT_FIRST_PARTS
        if self._is_blocked(part):
            return False
        stems = [part.removesuffix(link) for link in _LINKS if part.endswith(link)]
        if not self._usage.empty_modifiers.isdisjoint(stems[:2]):
            return False
        # Kirsch(e)baum and Schreib(en)tisch drop an ending.
        stems = [stem for stem in stems if len(stem) >= _SHORTEST_PART] + [part + "E", part + "EN"]
        return any(map(self._is_word, stems))

    def _is_word(self, form: str) -> bool:
        """Among short strings there are too many rare words to trust them."""
        word = self._lexicon.find(form)
        if word is None:
            return form in self._index.listings
        rarest = Tier.RARE if len(form) > _SURE_LENGTH else Tier.WELL_READ
        return self._lexicon.tier_of(word) <= rarest

    def _is_blocked(self, form: str) -> bool:
        word = self._lexicon.find(form)
        return word is not None and self._lexicon.tier_of(word) == Tier.BLOCKED
