"""What a lesson has come to: the standings, and the words that were used."""

from collections.abc import Iterator
from dataclasses import dataclass

from wordshelf.classroom.lessons.model import Lesson, Use

STAR_POINTS = 2


@dataclass(frozen=True)
class Score:
    team: int
    game: int
    stars: int
    written: int
    correction: int

    @property
    def total(self) -> int:
        return self.game + STAR_POINTS * self.stars + self.written + self.correction


def uses(lesson: Lesson) -> Iterator[Use]:
    return (use for each in lesson.rounds for use in each.uses)


def scores(lesson: Lesson) -> list[Score]:
    starred = [use.team for use in uses(lesson) if use.played and use.entry is not None]
    return [
        Score(
            team,
            sum(sum(each.points[team : team + 1]) for each in lesson.rounds),
            starred.count(team),
            sum(sum(each.points[team : team + 1]) for each in lesson.writings),
            sum(points for whose, points in lesson.corrections if whose == team),
        )
        for team in range(len(lesson.teams))
    ]


def standings(lesson: Lesson) -> list[tuple[int, Score]]:
    """The best first, each with its place. Equal totals share one."""
    ranked = sorted(scores(lesson), key=lambda score: -score.total)
    return [(1 + sum(other.total > score.total for other in ranked), score) for score in ranked]


def met(lesson: Lesson) -> list[int]:
    """The entries that a team has played, said or written."""
    entries = lesson.word_list.entries
    used = {use.entry for use in uses(lesson)}.union(*(each.known for each in lesson.writings))
    # A list may have the same pair under two topics.
    pairs = {(entry.en, entry.de) for place, entry in enumerate(entries) if place in used}
    return [place for place, entry in enumerate(entries) if (entry.en, entry.de) in pairs]


def unused(lesson: Lesson) -> list[int]:
    """All other entries, which says nothing of whether the class knows them."""
    used = set(met(lesson))
    return [place for place in range(len(lesson.word_list.entries)) if place not in used]
