"""The class and its words."""

from wordshelf.classroom.lessons.model import SchoolClass
from wordshelf.classroom.lists.model import WordList
from wordshelf.classroom.lists.starters import starter_lists
from wordshelf.words.spelling import Language

PUPILS, WORDS, MINUTES = 30, 30, 15
CLASS = SchoolClass("benchmark", "5b", tuple(f"Pupil {number + 1}" for number in range(PUPILS)))


def section() -> WordList:
    return WordList("section", "Animals", starter_lists(Language.EN)[1].entries[:WORDS])
