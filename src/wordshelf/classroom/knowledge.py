"""How well one pupil knows one word, and when it should return."""

from datetime import UTC, datetime
from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING, Annotated, NewType

from msgspec import Meta, Struct

from wordshelf.classroom.lists.model import Entry
from wordshelf.words.spelling import Language, tidy

if TYPE_CHECKING:
    from fsrs import Scheduler

Word = NewType("Word", str)
"""An entry asked in one language. It is the same word on whichever list it stands."""
Moment = Annotated[float, Meta(ge=0, lt=1e10)]
"""Seconds since 1970."""

_HOUR = 3600
_SAME_SITTING = 6 * _HOUR
_EARLY = 8 * _HOUR
"""A word that falls due this afternoon belongs in this morning's lesson."""
_WRONG_ANSWERS_KEPT, _LONGEST_WRONG_ANSWER = 3, 80


def word_of(entry: Entry, language: Language) -> Word:
    text, meaning = (", ".join(entry.words(side)) for side in (language, language.other))
    return Word(f"{language}\t{tidy(text)}\t{tidy(meaning or entry.cue or entry.picture)}")


def parts_of(word: Word) -> tuple[Language, str, str]:
    """Its language, its plain text and its plain meaning."""
    code, text, meaning, *_ = *word.split("\t"), "", ""
    return Language.DE if code == Language.DE else Language.EN, text, meaning


class Help(StrEnum):
    CHOICE = "choice"
    """Choosing among four."""
    LETTERS = "letters"
    """Arranging letter cards."""
    NONE = "none"
    """Writing freely."""


class Standing(StrEnum):
    KNOWN = "known"
    """Written freely at the first try, when it was last asked."""
    SHAKY = "shaky"
    """Right in the end, but with help or after a mistake."""
    MISSED = "missed"
    NOT_ASKED = "not_asked"


class Knowledge(Struct, frozen=True, array_like=True, gc=False):
    standing: Standing = Standing.NOT_ASKED
    help: Help = Help.NONE
    """What fits the next question: one step less after a right answer, one more after a wrong."""
    asked: int = 0
    right: int = 0
    wrong_answers: tuple[str, ...] = ()
    """The latest few, until the word is known."""
    last: Moment = 0
    due: Moment = 0
    stability: Annotated[float, Meta(ge=0)] = 0
    difficulty: Annotated[float, Meta(ge=0, le=10)] = 0
    """This and the stability are the scheduler's."""

    def is_due(self, now: float) -> bool:
        return self.standing is Standing.MISSED or (self.asked > 0 and self.due - _EARLY <= now)

    def after(self, given: str, right: bool, help_: Help, at: float) -> "Knowledge":
        from fsrs import Card, Rating, State

        # Whoever has just been shown the solution has not yet shown that it stays.
        has_just_seen = self.asked > 0 and at - self.last < _SAME_SITTING
        wrong = self.wrong_answers
        if not right:
            standing, rating = Standing.MISSED, Rating.Again
            next_help = Help.LETTERS if help_ is Help.NONE else Help.CHOICE
            if given := tidy(given)[:_LONGEST_WRONG_ANSWER]:
                wrong = (*wrong, given)[-_WRONG_ANSWERS_KEPT:]
        else:
            is_sure = help_ is Help.NONE and (self.standing is Standing.KNOWN or not has_just_seen)
            standing = Standing.KNOWN if is_sure else Standing.SHAKY
            rating, wrong = (Rating.Good, ()) if is_sure else (Rating.Hard, wrong)
            next_help = Help.LETTERS if help_ is Help.CHOICE else Help.NONE
        now, last = (datetime.fromtimestamp(each, UTC) for each in (at, self.last))
        card = Card(0, due=now)
        if self.stability and self.difficulty:
            card = Card(0, State.Review, None, self.stability, self.difficulty, now, last)
        card, _ = _scheduler().review_card(card, rating, now)
        return Knowledge(
            standing,
            next_help,
            self.asked + 1,
            self.right + right,
            wrong,
            round(at),
            round(card.due.timestamp()),
            round(card.stability or 0, 3),
            round(card.difficulty or 0, 3),
        )


NOT_ASKED = Knowledge()


@cache
def _scheduler() -> "Scheduler":
    from fsrs import Scheduler

    # No steps of minutes: within a round, a missed word returns anyway.
    return Scheduler(
        learning_steps=(), relearning_steps=(), maximum_interval=365, enable_fuzzing=False
    )
