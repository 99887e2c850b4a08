"""Every word of the cards in one language, by key, and the forms that stand for them."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from wordshelf.words.categories.accepted import read_accepted
from wordshelf.words.categories.cards import AnswerLine, CardFile, Category, CategoryDeck
from wordshelf.words.categories.deck import FOLDER, deck_of, load_deck
from wordshelf.words.categories.inflection import Base, Inflected, bases, longer_forms
from wordshelf.words.categories.parsed import read_parsed
from wordshelf.words.categories.usage import Usage, listed_form, load_usage
from wordshelf.words.judge import Judge
from wordshelf.words.spelling import Language


class Listing(Struct, frozen=True, gc=False):
    """A word where a card lists it."""

    spelling: str
    key: str
    line: AnswerLine


class Index:
    def __init__(self, deck: CategoryDeck, usage: Usage) -> None:
        self.deck = deck
        self.usage = usage
        self.language = usage.language
        self.listings: dict[str, tuple[Listing, ...]] = {}
        self.accepted: dict[str, tuple[Listing, ...]] = {}
        """Words that count but that no card has for the category."""

    def add(self, files: Iterable[CardFile], keys: Sequence[str] = ()) -> None:
        """Give their `keys_of`, if those are known already."""
        lines = [line for file in files for line in file.lines]
        self._enter(lines, keys or keys_of(lines, self.usage), self.listings)

    def accept(self, lines: Sequence[AnswerLine]) -> None:
        self._enter(lines, keys_of(lines, self.usage), self.accepted)

    def _enter(
        self,
        lines: Iterable[AnswerLine],
        keys: Iterable[str],
        table: dict[str, tuple[Listing, ...]],
    ) -> None:
        coming = iter(keys)
        for line in lines:
            for word in line.words(self.language):
                key = next(coming)
                table[key] = (*table.get(key, ()), Listing(word, key, line))

    def translations(self, listing: Listing) -> tuple[str, ...]:
        return listing.line.words(self.language.other)

    def translation(self, listing: Listing) -> str:
        return next(iter(self.translations(listing)), "")

    def listed(self, key: str, category: Category) -> list[Listing]:
        """Where a category has this very word: its own lines first, then the best known."""
        if key not in self.listings:
            return []
        members = self.deck.members(category.id)
        found = [each for each in self.listings[key] if each.line.categories & members]
        return sorted(found, key=lambda each: (each.line.card != category.card, each.line.grade))

    def counting(self, key: str, category: Category) -> list[Listing]:
        """Like `listed`, with the words that are merely accepted."""
        if (listed := self.listed(key, category)) or key not in self.accepted:
            return listed
        members = self.deck.members(category.id)
        return [each for each in self.accepted[key] if each.line.categories & members]

    def find(self, key: str, category: Category) -> Listing | None:
        """The answer of a category that this word is, or is a form of."""
        if exact := self.counting(key, category):
            return exact[0]
        found = bases(key, self.usage)
        for base, change in found:
            for listing in self.counting(base, category):
                if self._takes(change, listing, category):
                    return listing
        # Swims and swam lead to swimming by way of swim.
        verbs = [base for base, _ in found] if self.language is Language.EN else []
        for stem in (key, *verbs):
            for longer in longer_forms(stem, self.usage):
                for listing in self.counting(longer, category):
                    roots = self.roots(listing)
                    if (stem, Inflected.VERB) in roots or (key, Inflected.PLURAL) in roots:
                        return listing
        for head in sorted(self.usage.implied.get(category.id, ())):
            # Belly stands for belly dance, and oak tree for oak.
            for other in (key + head, key.removesuffix(head), key.removesuffix(head + "S")):
                if listed := self.listed(other, category):
                    return listed[0]
        return None

    def roots(self, listing: Listing) -> list[Base]:
        """What an answer that is itself inflected comes from: Nudeln from Nudel."""
        changes = {Inflected.PLURAL}
        if self._has_verbs(listing) and self.language is Language.EN:
            changes.add(Inflected.VERB)
        elif self._has_verbs(listing) and listing.key.endswith("N"):
            return []  # Zelten, the pastime, is no plural of Zelt.
        if listing.key in self.usage.plural_only:
            return []
        return [base for base in bases(listing.key, self.usage) if base[1] in changes]

    def _has_verbs(self, listing: Listing) -> bool:
        homes = map(self.deck.category, listing.line.categories)
        return any("verbs" in home.traits for home in homes if home)

    def _takes(self, change: Inflected, listing: Listing, category: Category) -> bool:
        """Whether the listed word is of a sort that changes in this way."""
        verbs = self._has_verbs(listing)
        if self.language is Language.EN:
            return verbs or change is not Inflected.VERB
        is_noun = listing.spelling.rpartition(" ")[2][:1].isupper()
        match change:
            case Inflected.VERB:
                return verbs or not is_noun
            case Inflected.ADJECTIVE:
                return not is_noun
            case Inflected.FEMININE if "gendered" in category.traits:
                return False
        return is_noun and (category.type != "names" or change is Inflected.PLURAL)


def keys_of(lines: Iterable[AnswerLine], usage: Usage) -> list[str]:
    """Of every word of every line, in their order."""
    language = usage.language
    forms = [listed_form(word, language) for line in lines for word in line.words(language)]
    # All in one text, which is several times as quick as a call for each.
    return usage.key("\n".join(forms)).split("\n")


def index_of(judge: Judge, language: Language) -> Index:
    library = judge.library

    def new(deck: CategoryDeck) -> Index:
        return Index(deck, load_usage(library, language))

    def bundled() -> Index:
        index, parsed = new(load_deck(library)), read_parsed(library.resources / FOLDER)
        index.add(index.deck.files, parsed.keys(language) if parsed else ())
        index.accept(list(read_accepted(library, language)))
        return index

    def with_extra_cards() -> Index:
        index = new(deck_of(judge))
        index.listings, index.accepted = dict(base.listings), base.accepted
        index.add(index.deck.files[len(base.deck.files) :])
        return index

    base = library.once(("category index", language), bundled)
    if not judge.cards:
        return base
    return library.once(("category index", language, judge.cards), with_extra_cards)
