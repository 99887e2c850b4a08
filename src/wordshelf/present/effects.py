"""What a screen does once, rather than shows."""

from enum import StrEnum

from msgspec import Struct

from wordshelf.words.spelling import Language


class Sound(StrEnum):
    CARD = "card"
    WORD = "word"
    REFUSED = "refused"
    TICK = "tick"
    TIME_UP = "time-up"
    BUZZ = "buzz"
    GREAT = "great"
    WIN = "win"


class ReadAloud(Struct, frozen=True):
    text: str
    language: Language
    for_child: bool = False
    """Then it is read whatever the settings say."""


class Announcement(Struct, frozen=True):
    """For a screen reader."""

    text: str


Effect = Sound | ReadAloud | Announcement
