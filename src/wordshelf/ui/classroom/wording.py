"""Words that several of the classroom's pages use."""

from PySide6.QtCore import QDateTime, QLocale

from wordshelf.classroom.lessons.model import Lesson
from wordshelf.present.language import tr
from wordshelf.present.presenter import find_presenter
from wordshelf.words.spelling import Language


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


def language_label(language: Language) -> str:
    return tr("classroom", "German") if language is Language.DE else tr("classroom", "English")


def minutes_label(minutes: int) -> str:
    return tr("classroom", "%n minute(s)", None, minutes)


def day_of(lesson: Lesson) -> str:
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(int(lesson.began)).date(), _date_form())


def _date_form() -> str:
    return tr("classroom", "d MMMM yyyy")


def about(lesson: Lesson) -> str:
    return " · ".join([day_of(lesson), find_presenter(lesson.game).title, lesson.word_list.name])
