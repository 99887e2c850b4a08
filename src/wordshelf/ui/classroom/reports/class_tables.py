"""A class's report as sections."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from wordshelf.classroom.knowledge import Knowledge, Standing
from wordshelf.classroom.records import Tally
from wordshelf.classroom.reports import ClassReport
from wordshelf.classroom.sheets import Cell, Tinted
from wordshelf.present.language import tr
from wordshelf.ui.classroom.reports.section import AMBER, GREEN, RED, WHITE, Mark, Section, mark

WORD_COLUMNS = 2
"""Before the pupils begin."""
_GOOD_SHARE, _FAIR_SHARE = 0.8, 0.5


def marks() -> dict[Standing, Mark]:
    return {
        Standing.KNOWN: mark(tr("reports", "known"), GREEN, "+"),
        Standing.SHAKY: mark(tr("reports", "shaky"), AMBER, "o"),
        Standing.MISSED: mark(tr("reports", "missed"), RED, "×"),
        Standing.NOT_ASKED: mark(tr("reports", "not yet asked"), WHITE, ""),
    }


def pupils_by_words(report: ClassReport) -> Section:
    header = [tr("reports", "Word"), tr("reports", "Meaning")]
    header += [record.pupil for record in report.records]
    signs = marks()
    rows: list[list[Cell]] = [
        [item.text, item.meaning, *(signs[each] for each in report.standings(item))]
        for item in report.items
    ]
    legend = tr(
        "reports",
        "+ known: written freely at the first try.   o shaky: right with help or at a later try.   "
        "× missed.   Empty: not yet asked.",
    )
    return Section(tr("reports", "Pupils and words"), header, rows, (0.16, 0.16), 26, legend)


def hardest_words(report: ClassReport) -> Section:
    header = [
        tr("reports", "Word"),
        tr("reports", "Meaning"),
        tr("reports", "Missed"),
        tr("reports", "Shaky"),
        tr("reports", "Known"),
        tr("reports", "Wrong answers"),
    ]
    rows: list[list[Cell]] = [
        [
            hard.item.text,
            hard.item.meaning,
            *(hard.standings[each] for each in (Standing.MISSED, Standing.SHAKY, Standing.KNOWN)),
            "; ".join(text + f" ({count}×)" * (count > 1) for text, count in hard.wrong_answers),
        ]
        for hard in report.hardest()
    ]
    remark = tr("reports", "The numbers count pupils, by their latest answer.")
    if not rows:
        remark = tr("reports", "Nobody has missed any of these words or is shaky on them.")
    shares = (0.17, 0.17, 0.08, 0.08, 0.08, 0.42)
    return Section(tr("reports", "Hardest words"), header, rows, shares, remark=remark)


def pupils_over_weeks(report: ClassReport) -> Section:
    weeks = dict(reversed(report.weeks().items()))
    header = [
        tr("reports", "Pupil"),
        tr("reports", "Known"),
        tr("reports", "Shaky"),
        tr("reports", "Missed"),
        tr("reports", "Not asked"),
        *(_day(monday, tr("reports", "d MMM yy")) for monday in weeks),
    ]
    rows: list[list[Cell]] = []
    for place, record in enumerate(report.records):
        counts = report.of_pupil(record)
        tallies = (_tally(week[place]) for week in weeks.values())
        rows.append([record.pupil, *(counts[each] for each in Standing), *tallies])
    remark = tr(
        "reports",
        "The four counts are of the chosen words. "
        "Each week, the latest first, shows the right answers out of all that were given.",
    )
    shares = (0.17, 0.075, 0.075, 0.075, 0.105)
    return Section(tr("reports", "Pupils over the weeks"), header, rows, shares, 96, remark)


def weeks_as_numbers(report: ClassReport) -> Section:
    """For a spreadsheet to reckon with."""
    header = [
        tr("reports", "Pupil"),
        tr("reports", "Week"),
        tr("reports", "Answers"),
        tr("reports", "Right"),
    ]
    weeks = report.weeks()
    rows: list[list[Cell]] = [
        [record.pupil, monday.isoformat(), week[place].asked, week[place].right]
        for place, record in enumerate(report.records)
        for monday, week in weeks.items()
        if week[place].asked
    ]
    return Section(tr("reports", "Answers by week"), header, rows, (0.25,) * 4)


def in_detail(pupil: str, word: str, known: Knowledge) -> str:
    parts = [f"{pupil} · {word}: {marks()[known.standing]}"]
    if known.asked:
        tally = tr("reports", "right {right} of {asked}")
        parts.append(tally.format(right=known.right, asked=known.asked))
    if known.wrong_answers:
        wrong = tr("reports", "wrong answers: {answers}")
        parts.append(wrong.format(answers="; ".join(known.wrong_answers)))
    return " · ".join(parts)


def today() -> str:
    return _day(date.today(), tr("reports", "d MMMM yyyy"))


def _day(day: date, form: str) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), form)


def _tally(tally: Tally) -> Tinted:
    if not tally.asked:
        return Tinted("", WHITE)
    share = tally.right / tally.asked
    colour = GREEN if share >= _GOOD_SHARE else AMBER if share >= _FAIR_SHARE else RED
    return Tinted(f"{tally.right}/{tally.asked}", colour)
