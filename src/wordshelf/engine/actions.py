"""The actions and events that all games share. Class and field names are stored in saves."""

from enum import Enum, StrEnum, auto
from typing import ClassVar

from msgspec import Struct

from wordshelf.words.judge import Ruling
from wordshelf.words.spelling import Language


class Maker(Enum):
    """Who may make an action."""

    SEAT = auto()
    RUNNER = auto()
    """Whoever runs the table."""
    HOST = auto()
    """The host alone: for a timer, a counted vote or a lesson."""


class Action(Struct, frozen=True, tag=True, omit_defaults=True):
    seat: int

    minor: ClassVar[bool] = False
    """Part of a move, such as a buzz: undo does not stop here."""
    maker: ClassVar[Maker] = Maker.SEAT
    races: ClassVar[bool] = False
    """Several seats may try it at once, and the one who pressed first gets it."""


class WordAction(Action, frozen=True, kw_only=True):
    """An action that needs a word to count. The match stamps the ruling on it."""

    ruling: Ruling | None = None
    appeal: bool = False
    """Ask the table even though the judge took the word for a name or a slip."""


class Vote(Action, frozen=True):
    """The decision of the people at the table on the open ballot."""

    accepted: bool
    maker: ClassVar[Maker] = Maker.HOST
    minor: ClassVar[bool] = True


class Challenge(Action, frozen=True):
    """Put a word that has just been played to the vote. One said aloud has no form."""

    form: str


class EndNow(Action, frozen=True):
    """End the game and score it as it stands."""

    maker: ClassVar[Maker] = Maker.RUNNER


class Handover(Action, frozen=True):
    """Give a seat to a computer of this level, or back to its people."""

    level: int
    maker: ClassVar[Maker] = Maker.RUNNER
    minor: ClassVar[bool] = True


class Cue(Action, frozen=True):
    """In a lesson: the language of the turn that begins, and hidden cards to be drawn next."""

    language: Language
    top: tuple[int, ...] = ()
    trade: tuple[int, int] | None = None
    """A card of the hand and one from elsewhere change places."""
    moves_on: bool = False
    """The task has no answer left, and gives way to the next."""
    maker: ClassVar[Maker] = Maker.HOST
    minor: ClassVar[bool] = True


REFEREE_ACTIONS = (Vote, Challenge, EndNow, Handover, Cue)


class Event(Struct, frozen=True, tag=True):
    """Something that happened. Everyone sees events, so they hold nothing hidden."""

    is_setback: ClassVar[bool] = False
    """For the event's seat."""


class Played(Event, frozen=True):
    """A play of cards, as `simulate`, the statistics and the review see it."""

    seat: int
    word: str
    cards: tuple[str, ...]
    language: Language
    spelling: str = ""
    translation: str = ""
    details: dict[str, str | list[str]] = {}
    """Further keys for `simulate`."""
    aloud: bool = False
    """The word was said to the table, so the game does not know it."""


class WordRefused(Event, frozen=True):
    """A word that cost its seat something, or that the table voted down."""

    is_setback: ClassVar[bool] = True
    seat: int
    refusal: "Refusal"


class WordStruck(Event, frozen=True):
    """A word was taken back after a challenge."""

    is_setback: ClassVar[bool] = True
    seat: int
    spelling: str


class Refusal(Struct, frozen=True):
    """Why an action is not allowed. `present` has a sentence for each reason."""

    reason: StrEnum
    details: dict[str, str | int] = {}
    ruling: Ruling | None = None
    """Set when it was the judge who refused."""


class Why(StrEnum):
    GAME_OVER = "game_over"
    NOT_YOUR_TURN = "not_your_turn"
    NOT_NOW = "not_now"
    VOTE_OPEN = "vote_open"
    VOTE_USED = "vote_used"
    VOTED_DOWN = "voted_down"
    NOT_YOUR_SEAT = "not_your_seat"
    RUNNER_ONLY = "runner_only"
    HOST_ONLY = "host_only"
    TOO_LATE = "too_late"
    PAUSED = "paused"
    OWN_WORD = "own_word"
    VOTE_BEGUN = "vote_begun"
    FOLLOW_NOTE = "follow_note"
    SEAT_COUNT = "seat_count"
    SEAT_LANGUAGE = "seat_language"
    BAD_OPTION = "bad_option"
