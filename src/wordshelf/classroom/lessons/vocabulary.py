"""A list as the games need it: its playing forms, and a judge who accepts them."""

from dataclasses import replace

from wordshelf.classroom.lists.model import WordList
from wordshelf.classroom.lists.own_cards import cards_of
from wordshelf.words.categories.judge import strip_article
from wordshelf.words.house_words import HouseWord, HouseWords
from wordshelf.words.judge import Judge
from wordshelf.words.spelling import Language, is_playable, playing_form, readings


class Vocabulary:
    def __init__(self, word_list: WordList) -> None:
        self.word_list = word_list
        self.places: dict[Language, dict[str, list[int]]] = {each: {} for each in Language}
        """The entries that have a playing form."""
        for place, entry in enumerate(word_list.entries):
            for language, places in self.places.items():
                for word in entry.words(language):
                    places.setdefault(playing_form(word, language), []).append(place)

    def forms(self, language: Language) -> list[str]:
        """Those that cards can spell."""
        return list(filter(is_playable, self.places[language]))

    def find(self, text: str, language: Language) -> int | None:
        """The entry of a word as it was played or typed."""
        places = self.places[language]
        forms = (playing_form(said, language) for said in (text, strip_article(text, language)))
        found = (places[r][0] for form in forms for r in readings(form, language) if r in places)
        return next(found, None)

    def translation(self, entry: int, language: Language) -> str:
        """Of an entry that was said in `language`."""
        return self.word_list.entries[entry].meaning(language)

    def judge(self, usual: Judge, own_cards: tuple[str, ...] = ()) -> Judge:
        words = [
            HouseWord(language, word)
            for entry in self.word_list.entries
            for language in Language
            for word in entry.words(language)
            if is_playable(playing_form(word, language))
        ]
        return replace(
            usual,
            house=HouseWords([*usual.house.all(), *words]),
            cards=(*cards_of(self.word_list), *own_cards),
            taught=frozenset((each, form) for each in Language for form in self.forms(each)),
        )
