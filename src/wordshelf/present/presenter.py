"""What is said of a game away from its table: its name, its rules, its house rules."""

from abc import ABC, abstractmethod
from importlib import import_module
from typing import TYPE_CHECKING, ClassVar

from wordshelf.present.commands import Command
from wordshelf.present.language import tr

if TYPE_CHECKING:
    from wordshelf.engine.actions import Refusal
    from wordshelf.engine.setup import Option


class Presenter(ABC):
    """The home screen loads every presenter, so none imports its game's rules at once."""

    id: ClassVar[str]
    title: ClassVar[str]
    commands: ClassVar[tuple[Command, ...]] = ()
    """Those of this table alone."""
    has_tutorial: ClassVar[bool] = False
    """Whether a module `tutorial` lies beside it."""

    @abstractmethod
    def rules(self) -> list[tuple[str, str]]:
        """Headings with their paragraphs."""

    def tagline(self) -> str:
        return ""

    def facts(self) -> str:
        """How many players, and how long."""
        return ""

    def first_seat_label(self) -> str:
        return tr("present", "Who starts")

    def option_label(self, option: "Option") -> str:
        return option.key

    def choice_label(self, option: "Option", value: int) -> str:
        """For an option that is more than a switch."""
        return str(value)

    def presets(self) -> list[tuple[str, dict[str, int]]]:
        """Named sets of house rules."""
        return []

    def score_label(self, score: int) -> str:
        return tr("present", "%n card(s) left", None, score)

    def value_label(self, value: int) -> str:
        """What a `Suggestion.value` means."""
        return tr("present", "%n card(s)", None, value)

    def card_name(self, face: str) -> str:
        return face

    def explain(self, refusal: "Refusal") -> str:
        """A sentence that names the rule, for each of the game's own reasons."""
        return tr("present", "That is not possible just now.")


def find_presenter(game_id: str) -> Presenter:
    presenter: Presenter = import_module(f"wordshelf.present.{game_id}.presenter").PRESENTER
    return presenter


def rules_of(presenter: Presenter) -> list[tuple[str, str]]:
    unknown_words = tr(
        "present",
        "The table votes on them, once a turn, and can have them remembered. "
        "To challenge anyone’s word, open “Words” before the next person moves.",
    )
    return [
        *presenter.rules(),
        (tr("present", "Words that Wordshelf does not know"), unknown_words),
    ]


def seconds_label(seconds: int) -> str:
    if not seconds:
        return tr("present", "No clock")
    if seconds > 90 and seconds % 60 == 0:
        return tr("present", "%n minute(s)", None, seconds // 60)
    return tr("present", "%n second(s)", None, seconds)
