"""Words that several of the classroom's pages use."""

from PySide6.QtCore import QDateTime, QLocale

from wordshelf.classroom.lessons.model import Lesson
from wordshelf.classroom.lessons.results import met
from wordshelf.present.language import tr
from wordshelf.present.presenter import find_presenter


def team_name(place: int) -> str:
    """After the colour of its seat."""
    return (
        tr("classroom", "Red"),
        tr("classroom", "Blue"),
        tr("classroom", "Purple"),
        tr("classroom", "Green"),
        tr("classroom", "Orange"),
        tr("classroom", "Grey"),
    )[place]


def day_of(lesson: Lesson) -> str:
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(int(lesson.began)).date(), _date_form())


def _date_form() -> str:
    return tr("classroom", "d MMMM yyyy")


def about(lesson: Lesson) -> str:
    return " · ".join([day_of(lesson), find_presenter(lesson.game).title, lesson.word_list.name])


def list_words_used(lesson: Lesson) -> str:
    text = tr("classroom", "{used} of {whole} list words used")
    return text.format(used=len(met(lesson)), whole=len(lesson.word_list.entries))
