"""Turns entries into questions, offers the help, and grades the answers."""

import re
from collections.abc import Sequence

from msgspec import Struct

from wordshelf.classroom.activities.answers import Answer, Grade
from wordshelf.classroom.activities.marking import ARTICLES, article_of, bare, mark, spelled
from wordshelf.classroom.knowledge import Help
from wordshelf.classroom.lists.model import Entry
from wordshelf.classroom.plans import Prompt, Step
from wordshelf.engine.chance import Chance
from wordshelf.words.pictures import picture_path
from wordshelf.words.spelling import tidy

FIRST_SIGHT_POINTS, LATER_POINTS = 3, 1
CHOICES = 4
GAP = "_____"
_MOST_LETTER_CARDS = 14
"""A longer phrase is laid word by word."""
_NEIGHBOURS = 12
"""Wrong choices come from so many entries on either side, which share the word's topic."""


class WordQuestion(Struct, frozen=True, tag=True):
    entry: int
    prompt: Prompt
    text: str
    """What is shown: words, or the id of a picture."""
    needs_article: bool
    is_first: bool
    """The word has not been asked in this round before."""


class Asker:
    def __init__(self, entries: Sequence[Entry], step: Step, seed: int) -> None:
        self.entries, self.language, self._step, self._seed = entries, step.language, step, seed
        self._alike: dict[str, list[int]] = {}
        """The entries that one meaning or picture asks for."""
        self._forms: set[str] = set()
        for place, entry in enumerate(entries):
            if entry.can_be_asked(self.language):
                for clue in filter(None, (self._meaning(entry), entry.cue, entry.picture)):
                    self._alike.setdefault(clue, []).append(place)
                self._forms.update(bare(word, self.language) for word in entry.words(self.language))

    def question(self, place: int, times_asked: int) -> WordQuestion:
        entry = self.entries[place]
        texts = {
            Prompt.MEANING: self._meaning(entry),
            Prompt.PICTURE: entry.picture if entry.picture and picture_path(entry.picture) else "",
            Prompt.CUE: entry.cue,
            Prompt.EXAMPLE: self._gapped(entry),
        }
        prompts = [prompt for prompt, text in texts.items() if text] or [Prompt.MEANING]
        prompt = self._step.prompt if self._step.prompt in prompts else prompts[0]
        if self._step.prompt is Prompt.MIXED:
            prompt = prompts[(Chance(self._seed, place).below(12) + times_asked) % len(prompts)]
        has_article = bool(article_of(entry, entry.words(self.language)[0], self.language))
        needs_article = self._step.with_article and has_article and prompt is not Prompt.EXAMPLE
        return WordQuestion(place, prompt, texts[prompt], needs_article, not times_asked)

    def solution(self, question: WordQuestion) -> str:
        """As the list's author wrote it."""
        return self.entries[question.entry].shown(self.language)

    def choices(self, question: WordQuestion, pupil: int) -> list[str]:
        """Exactly one is right. Fewer than four only where the list has no more."""
        place, chance = question.entry, Chance(self._seed, question.entry, pupil)
        near = range(max(0, place - _NEIGHBOURS), min(len(self.entries), place + _NEIGHBOURS + 1))
        others = [each for each in chance.shuffled(near) if self.entries[each].words(self.language)]
        others.sort(key=lambda each: self.entries[each].topic != self.entries[place].topic)
        found = {self._word(place, question): None}
        for other in others:
            word = self._word(other, question)
            if len(found) < CHOICES and self._mark(question, word)[0] is not Grade.RIGHT:
                found[word] = None
        return chance.shuffled(found)

    def cards(self, question: WordQuestion, pupil: int) -> list[str]:
        """Letters in disorder. A card that ends in a space is a whole word."""
        word = self.entries[question.entry].words(self.language)[0]
        cards = [each if each == "ß" else each.upper() for each in word if each.isalnum()]
        if len(cards) > _MOST_LETTER_CARDS and " " in word:
            cards = [f"{part} " for part in word.split()]
        mixed = Chance(self._seed, question.entry, pupil).shuffled(cards)
        articles = [f"{each} " for each in ARTICLES] if question.needs_article else []
        return [*articles, *(mixed[1:] + mixed[:1] if mixed == cards else mixed)]

    def grade(self, question: WordQuestion, pupil: int, text: str, help_: Help) -> Answer:
        text = tidy(text)
        grade, word = self._mark(question, text)
        form = bare(text, self.language)
        # Horse for house is another word, and no slip of the pen.
        is_other_word = form in self._forms and not bare(word, self.language).endswith(form)
        if grade is Grade.SLIP and (is_other_word or help_ is Help.CHOICE):
            grade = Grade.WRONG
        can_be_counted = form and grade is not Grade.RIGHT and help_ is not Help.CHOICE
        case = f"{self.language}/{question.entry}/{form}" if can_be_counted else ""
        return Answer(pupil, grade, text, worth(question), question.entry, word, case, help=help_)

    def _mark(self, question: WordQuestion, text: str) -> tuple[Grade, str]:
        places = dict.fromkeys((question.entry, *self._alike.get(question.text, ())))
        entries = [self.entries[place] for place in places]
        return mark(text, entries, self.language, needs_article=question.needs_article)

    def _word(self, place: int, question: WordQuestion) -> str:
        entry, article = self.entries[place], question.prompt is not Prompt.EXAMPLE
        return spelled(entry, entry.words(self.language)[0], self.language, with_article=article)

    def _meaning(self, entry: Entry) -> str:
        return entry.shown(self.language.other) or entry.cue

    def _gapped(self, entry: Entry) -> str:
        """Empty unless the example has the very word, or the word with a plural's ending."""
        if not (example := entry.wording(self.language).example):
            return ""
        words = sorted(entry.words(self.language), key=len, reverse=True)
        for ending in ("", "(?:e?[sn]|e)"):
            pattern = rf"(?<!\w)(?:{'|'.join(map(re.escape, words))})(?={ending}(?!\w))"
            gapped, found = re.subn(pattern, GAP, example, flags=re.IGNORECASE)
            if found:
                return gapped
        return ""


def worth(question: WordQuestion) -> int:
    """Speed earns nothing."""
    return FIRST_SIGHT_POINTS if question.is_first else LATER_POINTS
