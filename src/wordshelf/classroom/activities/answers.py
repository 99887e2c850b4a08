"""An answer and what it is worth. A pupil is named by their place in the lesson's roll."""

from enum import StrEnum

from msgspec import Struct, structs

from wordshelf.classroom.knowledge import Help

WHOLE_CLASS = -1
"""In place of a pupil: the hand on the projector, or a word that the teacher has typed."""
LONGEST_ANSWER = 200


class Grade(StrEnum):
    RIGHT = "right"
    SLIP = "slip"
    """Nearly right."""
    WRONG = "wrong"
    UNKNOWN = "unknown"
    """The teacher has yet to rule on it."""


class Answer(Struct, frozen=True, tag=True, omit_defaults=True):
    pupil: int
    grade: Grade
    text: str = ""
    """As typed. Empty on paper, and where the pupil had no answer."""
    points: int = 0
    """What it is worth if it counts."""
    entry: int | None = None
    """The list's entry that was asked for, or that the word is."""
    word: str = ""
    """The real spelling of what was meant."""
    case: str = ""
    """Answers that share it get one ruling. Empty where there is nothing to rule on."""
    identities: tuple[str, ...] = ()
    """Answers that share one name the same thing."""
    help: Help = Help.NONE

    @property
    def counts(self) -> bool:
        return self.grade is Grade.RIGHT

    def ruled(self, counts: bool | None) -> "Answer":
        """None is no ruling. A slip that does not count stays a slip."""
        if counts:
            return structs.replace(self, grade=Grade.RIGHT)
        if counts is not None and self.grade is Grade.UNKNOWN:
            return structs.replace(self, grade=Grade.WRONG)
        return self
