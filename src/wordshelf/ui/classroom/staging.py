"""From the state of a lesson to its slides."""

import math

from wordshelf.classroom.lessons.model import Lesson
from wordshelf.classroom.lessons.results import scores, standings
from wordshelf.engine.teaching import Poster
from wordshelf.host.lesson import LessonDetails
from wordshelf.host.snapshot import OpenVote
from wordshelf.present.language import language_label, tr
from wordshelf.present.people import person_portrait
from wordshelf.present.viewpoint import Viewpoint
from wordshelf.ui.classroom.slides import Dispute, TeamStanding, TurnSlide
from wordshelf.ui.games.art import find_art
from wordshelf.ui.kit.faces import ClockFace
from wordshelf.ui.table.screen import URGENT_SECONDS

_SOLUTIONS = 3


def team_colour(team: int) -> str:
    return person_portrait("", "", team).colour


def ranked(lesson: Lesson) -> tuple[TeamStanding, ...]:
    return tuple(
        TeamStanding(
            lesson.teams[score.team].name,
            team_colour(score.team),
            score.total,
            place,
            points_text="−" * (score.total < 0)
            + tr("classroom", "%n point(s)", None, abs(score.total)),
        )
        for place, score in standings(lesson)
    )


def with_members(lesson: Lesson) -> tuple[TeamStanding, ...]:
    return tuple(
        TeamStanding(team.name, team_colour(score.team), score.total, 0, lines=team.members)
        for team, score in zip(lesson.teams, scores(lesson), strict=True)
    )


def dispute_slide(details: LessonDetails, vote: OpenVote) -> Dispute:
    team = with_members(details.lesson)[vote.seat]
    heading = tr("classroom", "{team}: does this count?").format(team=team.name)
    categories = " + ".join(title[details.language] for title in details.poster.titles)
    return Dispute(heading, vote.ruling.spelling or "?", categories, team)


def countdown(left: float, whole: float) -> ClockFace:
    seconds = math.ceil(left)
    return ClockFace(seconds, min(seconds / whole, 1), seconds <= URGENT_SECONDS)


def turn_slide(table: Viewpoint, details: LessonDetails) -> TurnSlide:
    lesson, poster, seat, language = details.lesson, details.poster, details.team, details.language
    picture, timer = find_art(lesson.game).card_face, table.connection.countdown()
    hands = poster.hands or ((),) * len(lesson.teams)
    teams = tuple(
        TeamStanding(
            lesson.teams[score.team].name,
            team_colour(score.team),
            score.total,
            place,
            tuple(x if x[0].isalpha() else picture(x) for x in hands[score.team]),
            lines=poster.shelves[score.team] if poster.shelves else (),
        )
        for place, score in sorted(standings(lesson), key=lambda each: each[1].team)
    )
    headline, subline = tr("classroom", "The game is over"), ""
    if seat is not None:
        headline = details.speaker or teams[seat].name
        task = (
            tr("classroom", "{team}: choose a category")
            if poster.choosing
            else tr("classroom", "{team}: play in {language}")
        )
        subline = task.format(team=teams[seat].name, language=language_label(language))
    line, starred = _line(table, details)
    return TurnSlide(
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
        () if seat is None else tuple(map(picture, hands[seat])),
        line,
        starred,
        countdown(timer.left, timer.whole) if timer else None,
        bool(poster.shelves),
    )


def notice_of(details: LessonDetails) -> str:
    """What has just happened without a team's doing."""
    if details.has_moved_on:
        return tr("classroom", "No word is left here. On to a new category!")
    if details.timed_out is None:
        return ""
    team, solutions = details.lesson.teams[details.timed_out.team], details.timed_out.solutions
    text = tr("classroom", "Time is up for {team}.").format(team=team.name)
    possible = tr("classroom", "Possible: {words}").format(words=", ".join(solutions[:_SOLUTIONS]))
    return f"{text} {possible}" if solutions else text


def _row_caption(poster: Poster) -> str:
    if poster.row_is_market:
        return tr("classroom", "Cards to take")
    if poster.row:
        return tr("classroom", "The word on the table")
    return tr("classroom", "Begin with any word")


def _line(table: Viewpoint, details: LessonDetails) -> tuple[str, bool]:
    """A message, or what is being typed, or else the latest word."""
    if table.message or table.text:
        return table.message[0] if table.message else table.text, False
    if notice := notice_of(details):
        return notice, False
    lesson = details.lesson
    use = next((use for each in lesson.rounds[-1:] for use in reversed(each.uses)), None)
    if use is None:
        return "", False
    return " – ".join(filter(None, [use.spelling, use.translation])), use.entry is not None
