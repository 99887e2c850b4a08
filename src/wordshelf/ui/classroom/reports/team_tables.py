"""A team game's report as sections."""

from wordshelf.classroom.lessons.model import Lesson, Use
from wordshelf.classroom.lessons.results import STAR_POINTS, met, standings, unused, uses
from wordshelf.classroom.sheets import Cell
from wordshelf.present.language import tr
from wordshelf.ui.classroom.reports.section import Section
from wordshelf.ui.classroom.wording import list_words_used
from wordshelf.words.spelling import Language


def sections(lesson: Lesson) -> list[Section]:
    return [_scores(lesson), _used(lesson), _unused(lesson)]


def _scores(lesson: Lesson) -> Section:
    header = [
        tr("reports", "Place"),
        tr("reports", "Team"),
        tr("reports", "Points"),
        tr("reports", "Game"),
        tr("reports", "Stars × {points}").format(points=STAR_POINTS),
        tr("reports", "Written"),
        tr("reports", "Correction"),
        tr("reports", "Pupils"),
    ]
    rows: list[list[Cell]] = []
    for place, score in standings(lesson):
        team = lesson.teams[score.team]
        parts = (score.game, STAR_POINTS * score.stars, score.written, score.correction)
        rows.append([place, team.name, score.total, *parts, "; ".join(sorted(team.members))])
    shares = [0.06, 0.11, 0.07, 0.06, 0.1, 0.09, 0.09, 0.42]
    if not lesson.writings:
        written = header.index(tr("reports", "Written"))
        rows = [cells[:written] + cells[written + 1 :] for cells in rows]
        del header[written], shares[written]
        shares[-1] += 1 - sum(shares)
    return Section(tr("reports", "Scores"), header, rows, tuple(shares))


def _used(lesson: Lesson) -> Section:
    """One row for each entry of the list, in whatever language and form it came; then the rest."""
    header = [
        tr("reports", "Word"),
        tr("reports", "Translation"),
        tr("reports", "On the list"),
        tr("reports", "Teams"),
    ]
    by_word: dict[int | str, list[Use]] = {}
    for use in uses(lesson):
        by_word.setdefault(use.spelling if use.entry is None else use.entry, []).append(use)

    def teams(said: list[Use]) -> str:
        return "; ".join(dict.fromkeys(lesson.teams[use.team].name for use in said))

    rows: list[list[Cell]] = []
    for place in met(lesson):
        entry, said = lesson.word_list.entries[place], by_word.pop(place, [])
        language = said[0].language if said else lesson.teams[0].languages[0]
        rows.append(
            [entry.shown(language), entry.meaning(language), tr("reports", "yes"), teams(said)]
        )
    rows += [[said[0].spelling, said[0].translation, "", teams(said)] for said in by_word.values()]
    title, shares = tr("reports", "Words used"), (0.28, 0.28, 0.17, 0.27)
    return Section(title, header, rows, shares, remark=list_words_used(lesson))


def _unused(lesson: Lesson) -> Section:
    header = [tr("reports", "English"), tr("reports", "German"), tr("reports", "Section")]
    entries = (lesson.word_list.entries[place] for place in unused(lesson))
    rows: list[list[Cell]] = [[*map(e.shown, Language), e.topic] for e in entries]
    remark = tr("reports", "They did not come up. The class may well know them.")
    return Section(tr("reports", "Not used"), header, rows, (0.34, 0.36, 0.3), remark=remark)
