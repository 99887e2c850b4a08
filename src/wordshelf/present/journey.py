"""What is said on the journey: the rooms, each puzzle's idea, and how it went."""

from importlib import import_module
from types import ModuleType

from wordshelf.coach.journey import MOST_STARS, Stop
from wordshelf.host.journey import PuzzleDetails
from wordshelf.present.display import Dialog, Line
from wordshelf.present.language import listed, reader_language, tr
from wordshelf.present.viewpoint import Viewpoint


def room_name(room: int) -> str:
    return (
        tr("present", "Picture books"),
        tr("present", "Fairy tales"),
        tr("present", "Adventures"),
        tr("present", "Mysteries"),
        tr("present", "The tower"),
    )[room - 1]


def stars_text(count: int) -> str:
    return tr("present", "%n star(s)", None, count)


def idea_of(stop: Stop) -> tuple[str, str]:
    """Its name, and the tip that the table shows."""
    name, tip = _texts(stop).ideas()[stop.puzzle.idea]
    word = stop.puzzle.solution[-1]
    return name, tip.format(letter=word[0], length=len(word))


def caption(details: PuzzleDetails) -> str:
    text = tr("present", "Puzzle {number}: {idea}")
    return text.format(number=details.stop.number, idea=idea_of(details.stop)[0])


def note(table: Viewpoint, details: PuzzleDetails) -> str:
    stop = details.stop
    return "" if table.snapshot.outcome else f"{idea_of(stop)[1]}\n{_texts(stop).goal(details)}"


def result(table: Viewpoint, details: PuzzleDetails) -> Dialog:
    stars, goals, label = details.stars, details.stop.puzzle.goals, table.presenter.score_label
    heading = (
        tr("present", "Not yet"),
        tr("present", "A good start!"),
        tr("present", "Nearly perfect!"),
        tr("present", "Solved!"),
    )[stars]
    lines = []
    if stars == MOST_STARS - 1 and details.had_help:
        lines.append(
            Line(tr("present", "The third star is for doing it with no hint and no vote."))
        )
    elif stars < MOST_STARS:
        own = tr("present", "Your result: {score}").format(score=label(table.snapshot.scores[0]))
        goal = label(goals[stars]) if goals[stars] else tr("present", "play all your cards")
        lines += [Line(own), Line(tr("present", "For the next star: {score}").format(score=goal))]
    if names := [each.name(reader_language()) for each in details.gained]:
        text = tr("present", "New in your reading room: {things}")
        lines.append(Line(title=text.format(things=listed(names))))
    return Dialog("puzzle done", heading, tuple(lines), (), table.close_dialog)


def _texts(stop: Stop) -> ModuleType:
    return import_module(f"wordshelf.present.{stop.game}.puzzles")
