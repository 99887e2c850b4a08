"""What the window needs to know about a game, beyond its rules."""

from abc import ABC, abstractmethod
from importlib import import_module
from typing import TYPE_CHECKING, ClassVar

from wordshelf.ui.i18n import tr
from wordshelf.ui.kit.faces import Face, LetterCard
from wordshelf.words.spelling import Language

if TYPE_CHECKING:
    from wordshelf.engine.actions import Refusal
    from wordshelf.engine.match import Match
    from wordshelf.engine.setup import Option
    from wordshelf.ui.printing.cards import PrintedLetter
    from wordshelf.ui.table.guide import Script
    from wordshelf.ui.table.table import Table
    from wordshelf.words.judge import Judge
    from wordshelf.words.library import Library

COVER_WIDTH, COVER_HEIGHT = 330, 190


class Presenter(ABC):
    """The home screen loads every presenter, so each imports its rules and its table late."""

    id: ClassVar[str]
    title: ClassVar[str]
    cover: ClassVar[Face]
    """The picture on the home screen, COVER_WIDTH by COVER_HEIGHT."""
    has_letter_cards: ClassVar[bool] = False

    @abstractmethod
    def tagline(self) -> str: ...

    @abstractmethod
    def facts(self) -> str:
        """How many players, and how long."""

    @abstractmethod
    def rules(self) -> list[tuple[str, str]]:
        """Headings with their paragraphs."""

    def shortcuts(self) -> list[tuple[str, str]]:
        """The keys of this table alone, with what they do."""
        return []

    def first_seat_label(self) -> str:
        return tr("shell", "Who starts")

    @abstractmethod
    def option_label(self, option: "Option") -> str: ...

    @abstractmethod
    def choice_label(self, option: "Option", value: int) -> str:
        """For an option that is more than a switch."""

    def presets(self) -> list[tuple[str, dict[str, int]]]:
        """Named sets of house rules."""
        return []

    @abstractmethod
    def score_label(self, score: int) -> str: ...

    @abstractmethod
    def value_label(self, value: int) -> str:
        """What a `Suggestion.value` means, such as "3 cards"."""

    @abstractmethod
    def explain(self, refusal: "Refusal") -> str:
        """A sentence that names the rule, for each of the game's own reasons."""

    def card_face(self, face: str) -> Face:
        """A card of the hand, as plain as it can be."""
        return LetterCard(face)

    def keepsake(self, match: "Match", seat: int) -> Face | None:
        """A picture of what a seat has built, 480 by 400, for the family's bookshelf."""
        return None

    def letter_cards(self, language: Language, library: "Library") -> list["PrintedLetter"]:
        """The whole deck for printing, if it `has_letter_cards`. Runs off the GUI thread."""
        return []

    @abstractmethod
    def table_type(self) -> type["Table"]: ...

    @abstractmethod
    def guide(self, language: Language, judge: "Judge") -> "Script":
        """The guided first game."""


def find_presenter(game_id: str) -> Presenter:
    presenter: Presenter = import_module(f"wordshelf.ui.games.{game_id}.presenter").PRESENTER
    return presenter


def seconds_label(seconds: int) -> str:
    if not seconds:
        return tr("shell", "No clock")
    if seconds > 90 and seconds % 60 == 0:
        return tr("shell", "%n minute(s)", None, seconds // 60)
    return tr("shell", "%n second(s)", None, seconds)
