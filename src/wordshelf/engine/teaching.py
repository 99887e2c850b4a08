"""What a game supplies so that a class can play it with a word list."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from msgspec import Struct

from wordshelf.engine.actions import Action, Cue, Played
from wordshelf.engine.setup import Option, Setup
from wordshelf.words.categories.cards import Category
from wordshelf.words.judge import Judge
from wordshelf.words.spelling import Language


@dataclass(frozen=True)
class WantedWords:
    """The words that the cards should lead to."""

    forms: Mapping[Language, Sequence[str]]
    urgent: frozenset[str]
    """Those of the forms that come first."""
    languages: tuple[tuple[Language, ...], ...]
    """For each seat, the languages that it plays by turns."""
    categories: tuple[Category, ...] = ()
    """To deal, in this order."""

    def language(self, seat: int, turns_done: int) -> Language:
        return self.languages[seat][turns_done % len(self.languages[seat])]


class Poster(Struct, frozen=True):
    """What a class must see to make its move."""

    hands: tuple[tuple[str, ...], ...] = ()
    """The faces of each seat's cards."""
    row: tuple[str, ...] = ()
    """The faces of the cards in the middle."""
    row_is_market: bool = False
    titles: tuple[Mapping[Language, str], ...] = ()
    """The category, or those to choose from."""
    choosing: bool = False
    shelves: tuple[tuple[str, ...], ...] = ()
    """The words that stay in front of each seat."""


class Teaching:
    """As it stands here, a class plays the game with an ordinary deal."""

    options: ClassVar[Mapping[str, int]] = {}
    """The house rules of a lesson."""
    adjustable: ClassVar[tuple[Option, ...]] = ()
    uses_categories: ClassVar[bool] = False

    def stack_deck(self, setup: Setup, deal: Any, judge: Judge, wanted_words: WantedWords) -> Any:
        """The same cards in an order that leads to the wanted words."""
        return deal

    def next_draws(
        self, state: Any, wanted_words: WantedWords, now: Language, then: Language
    ) -> tuple[int, ...]:
        """For `Cue.top`, as a turn in `now` begins: cards for the seat's next turn, in `then`."""
        return ()

    def answerable(self, state: Any, cue: Cue, judge: Judge, wanted_words: WantedWords) -> Cue:
        """The cue with whatever it takes to give its turn an answer."""
        return cue

    def cue(self, state: Any, cue: Cue) -> Any:
        """The state with the seat's language set and the cue's cards on top."""
        return state

    def poster(self, state: Any) -> Poster:
        return Poster()

    def spoken_moves(self, state: Any, seat: int) -> Sequence[tuple[str, Action]]:
        """Moves that take the teacher's word for an answer, each with the face of its card."""
        return ()

    def may_have_said(self, play: Played, text: str) -> bool:
        """Whether a word fits a play that was made without one."""
        return False
