"""What the whole class sees. No name stands beside an answer, and teams keep their places."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from wordshelf.classroom.activities.answers import WHOLE_CLASS
from wordshelf.classroom.activities.asking import WordQuestion
from wordshelf.classroom.activities.buecherwurm import CategoryQuestion, examples_for
from wordshelf.classroom.activities.contest import Brick
from wordshelf.classroom.activities.marking import spelled
from wordshelf.classroom.activities.nook import NookContest, NookQuestion
from wordshelf.classroom.activities.verba import VerbaQuestion
from wordshelf.classroom.knowledge import Help
from wordshelf.host.live.lesson import LiveLesson
from wordshelf.host.live.run import Run
from wordshelf.host.live.together import Phase, Together
from wordshelf.present.display import Piece, PieceKind, Zone, ZoneRole
from wordshelf.present.effects import ReadAloud
from wordshelf.present.language import joined, listed, tr
from wordshelf.present.live import sentences, zones
from wordshelf.present.live.zones import text_zone

_HARDEST_SHOWN = 4
_FEWEST_TO_COUNT = 4
"""Among fewer pupils, the number of right answers tells who was wrong."""
BOOKS_TO_A_SHELF = 40


class InvitationSize(Enum):
    NONE = auto()
    SMALL = auto()
    LARGE = auto()


@dataclass(frozen=True)
class Slide:
    heading: str
    zones: tuple[Zone, ...]
    """From top to bottom."""
    shelves: tuple[Piece, ...] = ()
    """One for each team: `count` books stand on it, and `badge` has a star for each full one."""
    invitation: InvitationSize = InvitationSize.NONE
    seconds: tuple[int, int] | None = None
    """Left for the question, and in all."""
    time_left: str = ""
    pronounced: ReadAloud | None = None
    """When the slide appears."""


def slide_of(lesson: LiveLesson) -> Slide:
    if run := lesson.run:
        return _running(lesson, run)
    # After a round on paper, the class has yet to join.
    if lesson.ended and not (lesson.needs_devices and lesson.ended.on_paper):
        return _result(lesson, lesson.ended)
    if not (step := lesson.next_step):
        return Slide(tr("live", "Well played!"), ())
    shown = [text_zone("task", ZoneRole.NOTE, sentences.how_to_play(step))]
    if lesson.next_is_on_paper:
        shown.insert(0, text_zone("prompt", ZoneRole.TABLE, tr("live", "Paper and pen, please!")))
    if not lesson.needs_devices:
        return Slide(sentences.activity_name(step), tuple(shown))
    here = [lesson.roll.names[pupil] for pupil in lesson.roll.connected()]
    names = (Piece(("name", name), PieceKind.WORD, name=name, title=name) for name in here)
    shown.append(Zone("wall", ZoneRole.TABLE, tuple(names)))
    count = text_zone("status", ZoneRole.STATUS, tr("live", "%n here", None, len(here)))
    return Slide(sentences.activity_name(step), (*shown, count), invitation=InvitationSize.LARGE)


def time_left(run: Run) -> str:
    minutes = math.ceil(run.seconds_left / 60)
    return tr("live", "%n min", None, minutes) if minutes else ""


def _running(lesson: LiveLesson, run: Run) -> Slide:
    countdown = run.countdown()
    if lesson.clock.is_paused:
        shown = [text_zone("prompt", ZoneRole.TABLE, tr("live", "Pause"))]
    elif isinstance(run, Together):
        shown = list(_solved(run) if run.shows_solution else _asked(run))
    else:
        shown = [text_zone("status", ZoneRole.STATUS, _right_answers(run))]
    invitation = InvitationSize.NONE if isinstance(run, Together) else InvitationSize.SMALL
    return Slide(
        sentences.activity_name(run.step),
        tuple(shown),
        _shelves(run),
        invitation,
        (math.ceil(countdown.left), round(countdown.whole)) if countdown else None,
        time_left(run),
        _pronounced(run),
    )


def _pronounced(run: Run) -> ReadAloud | None:
    question = run.poll.question if isinstance(run, Together) and run.shows_solution else None
    if not isinstance(question, WordQuestion):
        return None
    entry, language = run.setting.opening.entries[question.entry], run.step.language
    return ReadAloud(
        spelled(entry, entry.words(language)[0], language, with_article=True), language
    )


def _asked(run: Together) -> Iterator[Zone]:
    question, help_ = run.poll.question, (run.on_paper and run.step.help) or Help.NONE
    for zone in zones.asking(run, question, help_):
        if zone.name != "prompt" or not isinstance(question, NookQuestion):
            yield zone
    has_own_hands = isinstance(question, CategoryQuestion) and not run.on_paper
    hand = zones.cards(question, WHOLE_CLASS, help_, run.asker)
    if hand and not has_own_hands:
        title = tr("live", "Your cards") if isinstance(question, VerbaQuestion) else ""
        yield Zone("hand", ZoneRole.HAND, tuple(hand), title)
    if run.phase is Phase.CLOSED:
        yield text_zone("status", ZoneRole.STATUS, tr("live", "The words are being checked…"))
    elif not run.on_paper:
        given = len(run.poll.answers)
        text = tr("live", "Answers: {given} of {all}")
        count = text.format(given=given, all=given + len(run.waiting_for()))
        yield text_zone("status", ZoneRole.STATUS, count)


def _solved(run: Together) -> Iterator[Zone]:
    poll, question, bricks = run.poll, run.poll.question, run.contest.wall(run.poll)
    prompt = [zone for zone in zones.asking(run, question) if zone.name == "prompt"]
    if isinstance(question, WordQuestion):
        yield from prompt
        entry = run.setting.opening.entries[question.entry]
        yield zones.word_solution(entry, question, run.step.language)
        right = sum(answer.counts for answer in poll.answers.values())
        if right and len(poll.answers) >= _FEWEST_TO_COUNT:
            yield text_zone(
                "status", ZoneRole.STATUS, tr("live", "%n right answer(s)", None, right)
            )
    elif isinstance(question, CategoryQuestion):
        yield from prompt
        examples = (Brick(w, 0, 0, False, False) for w in examples_for(question, WHOLE_CLASS))
        yield zones.wall("wall", bricks or examples)
        gold = tr("live", "Gold: nobody else had it.   ★ from the list")
        yield text_zone(
            "status", ZoneRole.STATUS, gold if bricks else tr("live", "These would have fitted")
        )
    elif bricks:
        caption = joined(tr("live", "The best word"), sentences.points_text(bricks[0].points))
        if isinstance(run.contest, NookContest):
            yield zones.nook_shelves(run.contest, poll)
            yield text_zone("status", ZoneRole.STATUS, f"{caption}: {bricks[0].word}")
        else:
            yield text_zone(
                "solution", ZoneRole.TABLE, bricks[0].word, caption=caption, marked=True
            )
        if bricks[1:]:
            yield zones.wall("wall", bricks[1:13])


def _result(lesson: LiveLesson, run: Run) -> Slide:
    goal, language = run.goal, run.step.language
    names = [sentences.side_name(side, len(goal.sides)) for side in goal.sides]
    full = [name for name, shelves in zip(names, goal.shelves, strict=True) if shelves >= 1]
    heading, praise = tr("live", "Well played!"), _right_answers(run)
    if full and len(full) == len(names):
        heading = tr("live", "Every shelf is full!")
    elif full:
        praise = joined(praise, tr("live", "Goal reached: {teams}").format(teams=listed(full)))
    shown = [text_zone("task", ZoneRole.NOTE, praise)] if goal.side_of else []
    entries = [lesson.opening.entries[place] for place in run.hardest()[:_HARDEST_SHOWN]]
    pairs = [" – ".join(filter(None, (e.shown(language), e.meaning(language)))) for e in entries]
    if pairs and len(goal.side_of) >= _FEWEST_TO_COUNT:
        pieces = (Piece(("hard", pair), PieceKind.WORD, name=pair, title=pair) for pair in pairs)
        shown.append(
            Zone("hardest", ZoneRole.TABLE, tuple(pieces), tr("live", "Worth another look"))
        )
    if step := lesson.next_step:
        coming = tr("live", "Next: {activity}").format(activity=sentences.activity_name(step))
        shown.append(text_zone("status", ZoneRole.STATUS, coming))
    return Slide(heading, tuple(shown), _shelves(run))


def _right_answers(run: Run) -> str:
    right = sum(answer.counts for answers in run.answers.values() for answer in answers)
    return tr("live", "%n right answer(s)", None, right)


def _shelves(run: Run) -> tuple[Piece, ...]:
    goal = run.goal
    return tuple(
        Piece(
            ("shelf", side.colour),
            PieceKind.SEAT,
            title=sentences.side_name(side, len(goal.sides)),
            badge=zones.STAR * int(shelves),
            colour=sentences.side_colour(side),
            count=int(shelves * BOOKS_TO_A_SHELF),
        )
        for side, shelves in zip(goal.sides, goal.shelves, strict=True)
        if goal.side_of
    )
