"""Says whether a spelled word counts. It never calls a word wrong for not knowing it."""

from dataclasses import dataclass, field
from enum import StrEnum

from msgspec import Struct

from wordshelf.words.blocked_compounds import is_blocked_compound
from wordshelf.words.house_words import HouseWords
from wordshelf.words.lexicon import OFFERED_TIERS, Lexicon, Tier
from wordshelf.words.library import Library
from wordshelf.words.spelling import LETTERS, Language, is_playable, playing_form, readings, tidy


class Verdict(StrEnum):
    YES = "yes"
    CLOSE = "close"
    ASK = "ask"
    NO = "no"


class Ground(StrEnum):
    """Why a verdict was given."""

    LISTED = "listed"
    HOUSE_WORD = "house_word"
    SLIP = "slip"
    UNKNOWN = "unknown"
    OTHER_MEANING = "other_meaning"
    NAME = "name"
    ABBREVIATION = "abbreviation"
    BLOCKED = "blocked"
    NOT_A_WORD = "not_a_word"


class Ruling(Struct, frozen=True, omit_defaults=True):
    """A verdict with all that a replay needs to know about the word."""

    verdict: Verdict
    ground: Ground
    language: Language
    form: str
    spelling: str
    """The real spelling; for a word that the judge does not accept, the text as typed."""
    translation: str = ""
    categories: tuple[str, ...] = ()
    """The categories that the word was judged against."""
    identities: tuple[str, ...] = ()
    """Two rulings that share one of these name the same thing (mouse, mice, Maus)."""

    @property
    def can_appeal(self) -> bool:
        """Whether a table may vote on a word that the judge did not let through."""
        return self.ground in (Ground.NAME, Ground.ABBREVIATION, Ground.SLIP)


@dataclass(frozen=True)
class Judge:
    library: Library
    house: HouseWords = field(default_factory=HouseWords)
    family_filter: bool = True
    cards: tuple[str, ...] = ()
    """Category cards that are not bundled, such as a teacher's own, as the texts of their files."""
    taught: frozenset[tuple[Language, str]] = frozenset()
    """Playing forms from a teacher's list, which the family filter lets through."""

    def lexicons(self, language: Language) -> list[Lexicon]:
        """All that a search must sweep: the bundled words, then the household's."""
        house = self.house.lexicon(language)
        return [self.library.lexicon(language), *([house] if len(house) else [])]

    def word(self, text: str, *languages: Language) -> Ruling:
        """Judge typed text, in which AE may stand for Ä. The kindest language decides."""
        return _kindest([self._rule(text, language, literal=False) for language in languages])

    def laid(self, form: str, *languages: Language) -> Ruling:
        """Judge letters exactly as they lie on the table."""
        rulings = [self._rule(form, language, literal=True) for language in languages]
        return _kindest([ruling for ruling in rulings if ruling.form == form] or rulings)

    def is_blocked(self, form: str, language: Language) -> bool:
        """Whether the family filter knows this form, be it switched on or off."""
        return (language, form) not in self.taught and self._tier(form, language) == Tier.BLOCKED

    def may_offer(self, text: str, *languages: Language, vouched: bool = False) -> bool:
        """Whether the game may come up with this by itself, as a computer's word or as advice.

        People must really use it in one of the languages, and it must be fit for the projector in
        all of them, with the family filter on or off. `vouched` takes its use for granted, as for
        the well-known answers of a category. A teacher's list outranks both conditions.
        """
        in_use = vouched
        for language in languages:
            form = playing_form(text, language)
            if (language, form) in self.taught:
                return True
            words = [playing_form(word, language) for word in text.replace("-", " ").split()]
            tiers = {each: self._tier(each, language) for each in (form, *words)}
            if max(tiers.values()) >= Tier.DELICATE:
                return False
            in_use = (
                in_use
                or all(tiers[word] in OFFERED_TIERS or len(word) == 1 for word in words)
                or self.house.find(form, language) is not None
            )
        return in_use

    def _tier(self, form: str, language: Language) -> int:
        lexicon = self.library.lexicon(language)
        word = lexicon.find(form)
        if word is not None:
            return lexicon.tier_of(word)
        if is_blocked_compound(form, lexicon) and form not in self.library.names(language):
            return Tier.BLOCKED
        return Tier.RARE

    def _rule(self, text: str, language: Language, *, literal: bool) -> Ruling:
        typed, form = tidy(text), playing_form(text, language)
        if literal:
            # Cards have no case. Most German words that no list has are nouns.
            typed = typed.capitalize() if language is Language.DE else typed.lower()
        if not is_playable(form):
            return Ruling(Verdict.NO, Ground.NOT_A_WORD, language, form, typed)
        if len(form) == 1 and form in LETTERS:
            return Ruling(Verdict.YES, Ground.LISTED, language, form, form)
        forms = [form] if literal else readings(form, language)
        for ground, lexicon in zip(_SOURCES, self.lexicons(language), strict=False):
            for reading in forms:
                word = lexicon.find(reading)
                if word is None:
                    continue
                filtered = self.family_filter and (language, reading) not in self.taught
                if filtered and lexicon.tier_of(word) == Tier.BLOCKED:
                    return Ruling(Verdict.NO, Ground.BLOCKED, language, reading, typed)
                spelling = lexicon.spelling(word, "" if literal else typed)
                return Ruling(Verdict.YES, ground, language, reading, spelling)
        names = self.library.names(language)
        for reading in forms:
            if kind := names.kind(reading):
                return Ruling(Verdict.NO, Ground(kind), language, reading, typed)
        if self.family_filter and any(self.is_blocked(reading, language) for reading in forms):
            return Ruling(Verdict.NO, Ground.BLOCKED, language, form, typed)
        return Ruling(Verdict.ASK, Ground.UNKNOWN, language, form, typed)


_SOURCES = (Ground.LISTED, Ground.HOUSE_WORD)


def _kindest(rulings: list[Ruling]) -> Ruling:
    """A word of any language counts; failing that, a known reason beats not knowing."""
    return min(
        rulings,
        key=lambda r: (
            r.verdict != Verdict.YES,
            r.ground != Ground.BLOCKED,
            r.verdict != Verdict.NO,
        ),
    )
