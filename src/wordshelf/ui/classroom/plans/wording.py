"""How plans and their parts are called."""

from collections.abc import Sequence

from wordshelf.classroom.knowledge import Help
from wordshelf.classroom.lists.model import WordList
from wordshelf.classroom.plan_shelf import SavedPlan
from wordshelf.classroom.plans import Activity, Plan, Prompt, Step
from wordshelf.games.catalogue import GAME_IDS
from wordshelf.present.language import tr
from wordshelf.present.presenter import find_presenter
from wordshelf.words.spelling import Language

_SECTIONS_NAMED = 3


def answers_in(language: Language) -> str:
    if language is Language.DE:
        return tr("plans", "Answers in German")
    return tr("plans", "Answers in English")


def section_name(topic: str) -> str:
    return topic or tr("plans", "Without a section")


def minutes_label(minutes: int) -> str:
    return tr("plans", "%n minute(s)", None, minutes)


def activity_name(activity: Activity, game: str) -> str:
    """`game` is that of a team game."""
    if activity is Activity.WORDS:
        return tr("plans", "Word round")
    if activity is Activity.TEAM_GAME:
        title = find_presenter(game).title if game in GAME_IDS else game
        return tr("plans", "{game} in teams").format(game=title)
    return tr("plans", "{game} for all").format(game=find_presenter(activity.value).title)


def prompt_names() -> list[tuple[Prompt, str]]:
    return [
        (Prompt.MEANING, tr("plans", "Show the meaning")),
        (Prompt.PICTURE, tr("plans", "Show the picture")),
        (Prompt.CUE, tr("plans", "Show the cue")),
        (Prompt.EXAMPLE, tr("plans", "Show a gapped example")),
        (Prompt.MIXED, tr("plans", "Show a mix of these")),
    ]


def help_names() -> list[tuple[Help | None, str]]:
    return [
        (None, tr("plans", "Help fits each pupil")),
        (Help.CHOICE, tr("plans", "Choose among four")),
        (Help.LETTERS, tr("plans", "Arrange letter cards")),
        (Help.NONE, tr("plans", "Write freely")),
    ]


def words_of(plan: SavedPlan, word_list: WordList | None) -> str:
    if word_list is None:
        return tr("plans", "Deleted list")
    named = [*map(section_name, plan.sections[:_SECTIONS_NAMED])]
    named += ["…"] * (len(plan.sections) > _SECTIONS_NAMED)
    return f"{word_list.name}: {', '.join(named)}" if named else word_list.name


def plan_name(plan: SavedPlan, word_list: WordList | None) -> str:
    return plan.name or words_of(plan, word_list)


def sequence_of(steps: Sequence[Step]) -> str:
    part = tr("plans", "{activity}, {minutes} min")
    return " · ".join(
        part.format(activity=activity_name(step.activity, step.game), minutes=step.minutes)
        for step in steps
    )


def fault_of(plan: SavedPlan, word_list: WordList | None) -> str:
    """Why the plan cannot start. Empty if it can."""
    if word_list is None:
        return tr("plans", "The list of this plan has been deleted. Choose another.")
    if lost := plan.lost_sections(word_list):
        text = tr("plans", "The list no longer has the section “{name}”. Tick the sections anew.")
        return text.format(name=section_name(lost[0]))
    entries = Plan(word_list, plan.sections, plan.steps).chosen().entries
    for number, step in enumerate(plan.steps, 1):
        text = ""
        if step.activity is Activity.TEAM_GAME and step.game not in GAME_IDS:
            text = tr("plans", "Activity {number} is a game that this release does not have.")
        elif not any(entry.words(step.language) for entry in entries):
            text = tr("plans", "The list has no words in the language of activity {number}.")
        elif step.activity is Activity.WORDS and not any(
            entry.can_be_asked(step.language) for entry in entries
        ):
            text = tr("plans", "Activity {number} needs words with a meaning, a cue or a picture.")
        if text:
            return text.format(number=number)
    return ""
