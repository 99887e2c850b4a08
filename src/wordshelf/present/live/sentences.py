"""Activities, teams and refusals in words."""

from wordshelf.classroom.activities.buecherwurm import UNIQUE_BONUS
from wordshelf.classroom.activities.contest import Why
from wordshelf.classroom.activities.goal import Side
from wordshelf.classroom.lessons.results import STAR_POINTS
from wordshelf.classroom.plans import Activity, Step
from wordshelf.engine.actions import Refusal
from wordshelf.present.language import tr
from wordshelf.present.people import person_portrait
from wordshelf.present.presenter import find_presenter
from wordshelf.present.refusals import explain
from wordshelf.words.spelling import Language


def activity_name(step: Step) -> str:
    if step.activity is Activity.WORDS:
        return tr("live", "Word round")
    if step.activity is Activity.TEAM_GAME:
        return tr("live", "{game} in teams").format(game=find_presenter(step.game).title)
    return tr("live", "{game} for all").format(game=find_presenter(step.activity).title)


def how_to_play(step: Step) -> str:
    return {
        Activity.WORDS: tr("live", "Right answers fill your team’s shelf. Take your time."),
        Activity.BUECHERWURM: tr(
            "live", "Find a word for the category. If nobody else has it, it earns {bonus} more."
        ).format(bonus=UNIQUE_BONUS),
        Activity.VERBA: tr(
            "live", "Change the word with as many cards as you can. The best goes on the table."
        ),
        Activity.NOOK: tr("live", "Spell a word with the books. The best goes on the shelf."),
        Activity.TEAM_GAME: tr("live", "Put the devices away and sit with your team."),
    }[step.activity]


def write_in(language: Language) -> str:
    if language is Language.EN:
        return tr("live", "Write it in English")
    return tr("live", "Write it in German")


def hidden_word(meaning: str) -> str:
    text = tr("live", "List words earn {bonus} more. Hidden here: {meaning}")
    return text.format(bonus=STAR_POINTS, meaning=meaning)


def nothing_to_ask(language: Language) -> str:
    if language is Language.EN:
        return tr("live", "None of these words is in English with a meaning to ask for it.")
    return tr("live", "None of these words is in German with a meaning to ask for it.")


def quoted(word: str) -> str:
    return tr("live", "“{word}”").format(word=word)


def points_text(points: int) -> str:
    return tr("live", "%n point(s)", None, points)


def side_name(side: Side, count: int) -> str:
    if count == 1:
        return tr("live", "All together")
    colours = (
        tr("live", "Team Red"),
        tr("live", "Team Blue"),
        tr("live", "Team Purple"),
        tr("live", "Team Green"),
        tr("live", "Team Orange"),
        tr("live", "Team Grey"),
    )
    return side.name or colours[side.colour % len(colours)]


def side_colour(side: Side) -> str:
    return person_portrait("", "", side.colour).colour


def explain_refusal(refusal: Refusal, step: Step) -> str:
    if refusal.reason is Why.NO_CARD_FOR_WORD:
        return tr("live", "“{word}” begins with none of your cards.").format_map(refusal.details)
    return explain(refusal, find_presenter(step.activity))
