"""A lesson's report as plain tables, the same on the screen and in every file."""

from collections import Counter
from typing import NamedTuple

from wordshelf.classroom.lessons.model import Lesson
from wordshelf.classroom.lessons.results import STAR_POINTS, missed, standings, uses
from wordshelf.classroom.sheets import Cell
from wordshelf.present.language import tr
from wordshelf.ui.classroom.wording import language_label
from wordshelf.words.spelling import Language


class Section(NamedTuple):
    title: str
    header: list[str]
    rows: list[list[Cell]]


def sections(lesson: Lesson) -> list[Section]:
    return [_scores(lesson), _used(lesson), _missed(lesson)]


def _scores(lesson: Lesson) -> Section:
    header = [
        tr("classroom", "Place"),
        tr("classroom", "Team"),
        tr("classroom", "Points"),
        tr("classroom", "Game"),
        tr("classroom", "Stars × {points}").format(points=STAR_POINTS),
        tr("classroom", "Written"),
        tr("classroom", "Correction"),
        tr("classroom", "Pupils"),
    ]
    rows: list[list[Cell]] = []
    for place, score in standings(lesson):
        team = lesson.teams[score.team]
        parts = (score.game, STAR_POINTS * score.stars, score.written, score.correction)
        rows.append([place, team.name, score.total, *parts, "; ".join(sorted(team.members))])
    return Section(tr("classroom", "Scores"), header, rows)


def _used(lesson: Lesson) -> Section:
    header = [
        tr("classroom", "Word"),
        tr("classroom", "Translation"),
        tr("classroom", "Language"),
        tr("classroom", "On the list"),
        tr("classroom", "Team"),
        tr("classroom", "Times"),
    ]
    yes, everyone = tr("classroom", "yes"), tr("classroom", "All write")
    lines = [
        (
            use.spelling,
            use.translation,
            language_label(use.language),
            yes * (use.entry is not None),
            lesson.teams[use.team].name,
        )
        for use in uses(lesson)
    ]
    for writing in lesson.writings:
        for entry in (lesson.word_list.entries[place] for place in writing.known):
            word, translation = entry.shown(writing.language), entry.meaning(writing.language)
            lines.append((word, translation, language_label(writing.language), yes, everyone))
    rows: list[list[Cell]] = [[*line, times] for line, times in Counter(lines).items()]
    return Section(tr("classroom", "Words used"), header, rows)


def _missed(lesson: Lesson) -> Section:
    header = [tr("classroom", "English"), tr("classroom", "German"), tr("classroom", "Topic")]
    entries = (lesson.word_list.entries[place] for place in missed(lesson))
    rows: list[list[Cell]] = [[*map(e.shown, Language), e.topic] for e in entries]
    return Section(tr("classroom", "Words missed"), header, rows)
