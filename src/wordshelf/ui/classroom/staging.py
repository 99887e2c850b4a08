"""From the state of a lesson to its slides."""

import math
from typing import TYPE_CHECKING

from wordshelf.classroom.lessons.conductor import Conductor
from wordshelf.classroom.lessons.model import Lesson
from wordshelf.classroom.lessons.results import standings
from wordshelf.engine.teaching import Poster
from wordshelf.ui.classroom.slides import Standing, Turn
from wordshelf.ui.classroom.wording import language_label
from wordshelf.ui.i18n import tr
from wordshelf.ui.kit.faces import Countdown
from wordshelf.ui.people import person_avatar
from wordshelf.words.spelling import Language

if TYPE_CHECKING:
    from wordshelf.ui.table.table import Table

_URGENT_SECONDS = 5


def team_colour(team: int) -> str:
    return person_avatar("", "", team).colour


def ranked(lesson: Lesson) -> tuple[Standing, ...]:
    return tuple(
        Standing(
            lesson.teams[score.team].name,
            team_colour(score.team),
            score.total,
            place,
            points_text="−" * (score.total < 0)
            + tr("classroom", "%n point(s)", None, abs(score.total)),
        )
        for place, score in standings(lesson)
    )


def countdown(left: float, whole: float) -> Countdown:
    seconds = math.ceil(left)
    return Countdown(seconds, min(seconds / whole, 1), seconds <= _URGENT_SECONDS)


def turn_slide(table: "Table", conductor: Conductor) -> Turn:
    match, lesson = table.match, conductor.lesson
    poster = match.game.teaching.poster(match.state)
    picture = table.presenter.card_face
    ballot, timer = match.position.ballot, table.session.countdown()
    seat = ballot.action.seat if ballot else next(iter(match.actors), None)
    teams = tuple(
        Standing(
            lesson.teams[score.team].name,
            team_colour(score.team),
            score.total,
            place,
            tuple(x if x[0].isalpha() else picture(x) for x in poster.hands[score.team]),
        )
        for place, score in sorted(standings(lesson), key=lambda each: each[1].team)
    )
    headline, subline, language = tr("classroom", "The game is over"), "", match.setup.language
    if seat is not None:
        language = conductor.language(match, seat)
        headline = conductor.spokesperson(seat) or teams[seat].name
        task = (
            tr("classroom", "{team}: choose a category")
            if poster.choosing
            else tr("classroom", "{team}: play in {language}")
        )
        subline = task.format(team=teams[seat].name, language=language_label(language))
    line, starred = _line(table, lesson)
    return Turn(
        teams,
        seat,
        headline,
        subline,
        tuple(
            f"{number}   " * poster.choosing + title[language]
            for number, title in enumerate(poster.titles, 1)
        ),
        tuple(picture(face) if face else None for face in poster.row),
        _row_caption(poster),
        () if seat is None else tuple(map(picture, poster.hands[seat])),
        line,
        starred,
        countdown(match.timers.remaining(timer), timer.seconds) if timer else None,
    )


def _row_caption(poster: Poster) -> str:
    if poster.row_is_market:
        return tr("classroom", "Cards to take")
    if poster.row:
        return tr("classroom", "The word on the table")
    return tr("classroom", "Begin with any word")


def _line(table: "Table", lesson: Lesson) -> tuple[str, bool]:
    """A message, or what is being typed, or else the latest word."""
    if table.message or table.entry.text():
        return table.message[0] if table.message else table.entry.text(), False
    use = next((use for each in lesson.rounds[-1:] for use in reversed(each.uses)), None)
    if use is None:
        return "", False
    return " – ".join(filter(None, [use.spelling, use.translation])), use.entry is not None


def prompt(lesson: Lesson, entry: int, language: Language) -> str:
    return lesson.word_list.entries[entry].shown(language)
