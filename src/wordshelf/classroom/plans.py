"""What a teacher prepares: this week's words and a sequence of activities."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct, structs

from wordshelf.classroom.knowledge import Help, Word, word_of
from wordshelf.classroom.lessons.model import Group
from wordshelf.classroom.lists.model import Entry, WordList
from wordshelf.words.spelling import Language

MOST_STEPS, MOST_MINUTES = 8, 90


class Activity(StrEnum):
    """All but the last are for everyone at once."""

    WORDS = "words"
    BUECHERWURM = "buecherwurm"
    VERBA = "verba"
    NOOK = "nook"
    TEAM_GAME = "team_game"


class Prompt(StrEnum):
    """What asks for a word. An entry that lacks it is asked by its meaning."""

    MEANING = "meaning"
    PICTURE = "picture"
    CUE = "cue"
    EXAMPLE = "example"
    """With a gap."""
    MIXED = "mixed"


class Step(Struct, frozen=True):
    activity: Activity
    language: Language
    """In which the pupils answer."""
    minutes: Annotated[int, Meta(ge=1, le=MOST_MINUTES)] = 15
    on_paper: bool = False
    """Without devices: the teacher taps who missed."""

    prompt: Prompt = Prompt.MEANING
    with_article: bool = False
    help: Help | None = None
    """None fits it to each pupil and word."""
    teacher_paced: bool = False
    with_due_words: bool = True
    """Each pupil's due words of earlier lessons return in a word round."""

    game: str = "buecherwurm"
    """Of the team game."""
    options: dict[str, int] = {}
    """The team game's house rules."""
    own_cards: bool = False
    """Bücherwurm also asks the teacher's own category cards."""


class Plan(Struct, frozen=True):
    """Ready to run."""

    word_list: WordList
    sections: tuple[str, ...]
    """The list's topics of this week. With none, the whole list."""
    steps: tuple[Step, ...]
    groups: tuple[Group, ...] = ()
    """The class's table groups, without those who are absent. A quick lesson has none."""
    other_lists: tuple[WordList, ...] = ()
    """From which due words may return."""
    name: str = ""

    def chosen(self) -> WordList:
        """The list with this week's sections alone."""
        wanted = set(self.sections)
        entries = (each for each in self.word_list.entries if not wanted or each.topic in wanted)
        return structs.replace(self.word_list, entries=tuple(entries))

    def entries_by_word(self, language: Language) -> dict[Word, Entry]:
        """To look up a pupil's due words, in any list."""
        return {
            word_of(entry, language): entry
            for word_list in (*self.other_lists, self.word_list)
            for entry in word_list.entries
            if entry.can_be_asked(language)
        }
