"""German names and abbreviations, and the source words that are nothing but names."""

import re

import own_lists
import sources

NAME_ENDING = re.compile(
    r".{3,}(mann|m[ae][iy]er|mayr|sk[iy]|cki|witz|wicz|owa|schmidt|müller|huber|bauer"
    r"|berg|berger|burg|bach|hausen|heim|dorf|hofen|stedt|büttel|rode|kirchen|weiler)"
)


def _is_shortened(word: str) -> bool:
    return not word[1:].islower()


class GermanNames:
    def __init__(self) -> None:
        own = own_lists.read("de", "names")
        wiktionary, ding = sources.wiktionary(), sources.ding()
        english = sources.scowl("words")
        foreign = {
            name
            for name in sources.scowl_names(95)
            if sources.commonness(name, "de") >= 25 and english.get(name.lower(), 95) > 60
        }
        self.overruling = set(own["overrule"])
        self.certain = wiktionary.names | sources.people() | sources.german_towns()
        self.certain |= self.overruling | set(own["names"])
        # These sources hold ordinary words too, so they never take a word out of the lexicon.
        self.names = self.certain | ding.names | foreign
        self.abbreviations = wiktionary.abbreviations | set(own["abbreviations"])
        self.abbreviations |= set(filter(_is_shortened, sources.ngerman())) | ding.abbreviations
        self.abbreviations |= {
            short
            for short in {*sources.scowl("abbreviations"), *foreign}
            if short.isupper()
            and sources.commonness(short, "de") >= 28
            and english.get(short.lower(), 95) > 35
        }
        self.names -= {name for name in self.names if name.isupper()} & self.abbreviations
        self._towns = sources.german_towns() | ding.names
        self._well_known = sources.faker_names("first_names") | sources.german_towns()
        self._well_known |= set(own["names"])
        self._own_abbreviations = {short.upper() for short in own["abbreviations"]}
        self.vouched = self._well_known.union(*own.values())
        self.folded = {name.casefold() for name in self.names | self.abbreviations}

    def is_townsperson(self, word: str) -> bool:
        """Aachener, Dresdner and Münchner."""
        stem = word.removesuffix("er")
        return stem != word and not self._towns.isdisjoint((stem, stem[:-1] + "en"))

    def obscure_readings(self, nouns: dict[str, set[str]]) -> set[str]:
        """Spellings of a well-known name that no everyday dictionary has as a word."""
        ding = sources.ding()
        attested = ding.verbs | ding.adjectives | set(filter(str.islower, sources.ngerman()))
        attested.update(*(nouns[lemma] for lemma in nouns.keys() & ding.nouns.keys()))
        readings = self._well_known | {name.lower() for name in self._well_known}
        return readings - attested

    def without_abbreviations(self, names: set[str]) -> set[str]:
        """Some sources file Pkw and Ard under names."""
        return {name for name in names if name.upper() not in self._own_abbreviations}

    def fallback_names(self) -> set[str]:
        """Names from abroad, for playing forms that no word has claimed."""
        english = sources.scowl("words")
        return sources.people_abroad("de") | {
            name
            for name in sources.scowl_names(70) | set(own_lists.read("en", "names")["names"])
            if sources.commonness(name, "de") and english.get(name.lower(), 95) > 70
        }

    def by_their_ending(self) -> set[str]:
        """Strings in use that end like a surname or a town: Thiemann, Jablonski, Wernigerode."""
        return {word.title() for word in sources.frequencies("de") if NAME_ENDING.fullmatch(word)}

    def quoted_abroad(self) -> set[str]:
        """German strings that English text uses too, though no dictionary has them: Petzold.

        A name keeps its spelling in another language, where a word would be translated.
        """
        english, words = sources.frequencies("en"), sources.scowl("words")
        abroad = [sources.frequencies(language) for language in ("en", "fr", "es", "it", "nl")]
        return {
            word.title()
            for word, common in sources.frequencies("de").items()
            if common >= 15 and word in english and word not in words
            if re.fullmatch(r"[a-zäöü]{5,}", word)
            if all(common > other.get(word, 0) for other in abroad)
        }

    def fallback_abbreviations(self) -> set[str]:
        """Short strings in common use that nobody can pronounce (KFW, WWF)."""
        return {
            short.upper()
            for short, common in sources.frequencies("de").items()
            if common >= 25 and re.fullmatch(r"[b-df-hj-np-tv-xz]{2,4}", short)
        }

    def without_names(self, words: set[str], nouns: dict[str, set[str]]) -> set[str]:
        """Drop names and their genitives, unless they are forms of ordinary nouns."""
        ordinary = {form for forms in nouns.values() for form in forms}
        names = self.certain | {name + "s" for name in self.certain}
        dropped = (names - ordinary) | self.overruling | {name + "s" for name in self.overruling}
        return {word for word in words - dropped if not _is_shortened(word)}
