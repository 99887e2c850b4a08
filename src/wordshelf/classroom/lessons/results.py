"""What a lesson has come to: the standings, and the words that were used and missed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wordshelf.classroom.lessons.model import Lesson, Use
from wordshelf.classroom.lessons.vocabulary import Vocabulary
from wordshelf.classroom.lists.model import WordList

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


def missed(lesson: Lesson) -> list[int]:
    """The entries that nobody has played, said or written. Those missed before come first."""
    entries = lesson.word_list.entries
    met = {use.entry for use in uses(lesson)}.union(*(each.known for each in lesson.writings))
    # A list may have the same pair under two topics.
    pairs = {(entry.en, entry.de) for place, entry in enumerate(entries) if place in met}
    left = [place for place, entry in enumerate(entries) if (entry.en, entry.de) not in pairs]
    before = set(lesson.missed_before)
    return sorted(left, key=lambda place: place not in before)


def missed_earlier(word_list: WordList, earlier: Sequence[Lesson]) -> tuple[int, ...]:
    """The entries that were missed when the class last had them. `earlier` is latest first."""
    places = Vocabulary(word_list).places if earlier else {}
    was_missed: dict[int, bool] = {}
    for lesson in (each for each in earlier if each.writings or any(uses(each))):
        left = set(missed(lesson))
        for language, forms in Vocabulary(lesson.word_list).places.items():
            for form in forms.keys() & places[language].keys():
                for place in places[language][form]:
                    was_missed.setdefault(place, left.issuperset(forms[form]))
    return tuple(sorted(place for place, left_out in was_missed.items() if left_out))
