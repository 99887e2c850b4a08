"""What a game supplies to the engine."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from wordshelf.engine.actions import Action, Event, Refusal, Why, WordAction
from wordshelf.engine.mind import Decision, Mind, Suggestion
from wordshelf.engine.setup import LEVELS, PERSON, Option, Outcome, Setup
from wordshelf.engine.teaching import Teaching
from wordshelf.engine.tournament import standings
from wordshelf.words.judge import Judge, Ruling
from wordshelf.words.spelling import Language

Deal = TypeVar("Deal")
State = TypeVar("State")
View = TypeVar("View")


@dataclass(frozen=True, slots=True)
class Step(Generic[State]):
    state: State
    events: tuple[Event, ...] = ()
    reveals: bool = False
    """A hidden card was drawn or turned, so undoing this step is an advantage."""


class Timer(Struct, frozen=True):
    """`action` is made once `seconds` of play have passed since `key` first appeared."""

    key: str
    seconds: float
    action: Action
    shown: bool = True
    """Shown as the countdown of the table."""


class Game(ABC, Generic[Deal, State, View]):
    """Rules as pure functions over frozen values.

    `start` and `apply` use nothing but their arguments, so that a saved game replays the same
    after the words, the decks or Python have changed.
    """

    id: ClassVar[str]
    seat_counts: ClassVar[range]
    options: ClassVar[tuple[Option, ...]] = ()
    actions: ClassVar[tuple[type[Action], ...]]
    deal_type: ClassVar[type[Struct]]
    teaching: ClassVar[Teaching] = Teaching()
    lowest_wins: ClassVar[bool] = True
    has_tournaments: ClassVar[bool] = False
    is_short: ClassVar[bool] = False
    """One deal is over so soon that the usual game is a match, in which all seats start alike."""
    has_seat_languages: ClassVar[bool] = False
    waiting_pays: ClassVar[bool] = False
    """A turn without a word may be good play, so a review does not call it a missed chance."""
    daily_levels: ClassVar[tuple[int, ...]] = (PERSON, 3)
    daily_first: ClassVar[int] = 0
    daily_options: ClassVar[Mapping[str, int]] = MappingProxyType({})

    def check(self, setup: Setup) -> Refusal | None:
        """Why this table cannot be dealt, if it cannot."""
        counts = self.seat_counts
        if len(setup.seats) not in counts:
            return Refusal(Why.SEAT_COUNT, {"fewest": counts[0], "most": counts[-1]})
        if not self.has_seat_languages and any(seat.language for seat in setup.seats):
            return Refusal(Why.SEAT_LANGUAGE)
        choices = {option.key: option.choices for option in self.options}
        for values in (setup.options, *(seat.options for seat in setup.seats)):
            for key, value in values.items():
                if value not in choices.get(key, ()):
                    return Refusal(Why.BAD_OPTION, {"option": key})
        if setup.first not in range(len(setup.seats)):
            return Refusal(Why.BAD_OPTION, {"option": "first"})
        if any(seat.level not in (PERSON, *LEVELS) for seat in setup.seats):
            return Refusal(Why.BAD_OPTION, {"option": "level"})
        return None

    def explain_setup(self, refusal: Refusal) -> str:
        """A refusal of `check` as a line of English, for the command line."""
        if refusal.reason is Why.SEAT_COUNT:
            return "{} takes {fewest} to {most} seats".format(self.id, **refusal.details)
        if refusal.reason is Why.SEAT_LANGUAGE:
            return f"in {self.id} a seat cannot have a language of its own"
        return f"{self.id} cannot be played with this set-up: {refusal.reason} {refusal.details}"

    def languages(self, setup: Setup) -> tuple[Language, ...]:
        """The languages whose words this table needs."""
        return tuple(dict.fromkeys(setup.language_of(s) for s in range(len(setup.seats))))

    def prepare(self, setup: Setup, judge: Judge) -> None:
        """Load all that play will need, so that the window never waits for it later."""
        for language in self.languages(setup):
            judge.library.names(language)
            judge.lexicons(language)  # Last, as another thread may be building its index.

    @abstractmethod
    def deal(self, setup: Setup, judge: Judge) -> Deal:
        """Shuffle by `setup.seed`. The deal is saved, and holds all that is printed on a card."""

    @abstractmethod
    def start(self, setup: Setup, deal: Deal) -> State: ...

    @abstractmethod
    def apply(self, state: State, action: Action) -> Step[State] | Refusal:
        """The rules. A word comes with its ruling, but the verdict is the referee's to weigh."""

    @abstractmethod
    def rule_on(self, state: State, action: WordAction, judge: Judge) -> Ruling:
        """Ask the judge about the word of an action."""

    def penalty(self, state: State, action: WordAction) -> Step[State] | None:
        """What a refused word costs, in a game where it costs something."""
        return None

    @abstractmethod
    def finish(self, state: State) -> Step[State]:
        """End the game early."""

    @abstractmethod
    def view(self, state: State, seat: int | None) -> View:
        """What one seat may see, or with None what everyone may."""

    @abstractmethod
    def actors(self, state: State) -> tuple[int, ...]:
        """The seats that the game is waiting for."""

    @abstractmethod
    def turn(self, state: State) -> int:
        """The number of turns that are over."""

    def moment(self, state: State) -> int:
        """An action that was chosen at another moment comes too late."""
        return self.turn(state)

    def timers(self, state: State) -> tuple[Timer, ...]:
        return ()

    @abstractmethod
    def scores(self, state: State) -> tuple[int, ...]: ...

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None:
        """None until the game is over."""

    def standings(self, outcomes: Sequence[Outcome]) -> Outcome:
        """Over the deals of a match, or the games of a tournament."""
        if not self.is_short:
            return standings(outcomes)
        return Outcome.lowest(
            tuple(map(sum, zip(*(each.scores for each in outcomes), strict=True)))
        )

    @abstractmethod
    def think(self, view: View, mind: Mind) -> Decision | None:
        """A computer's move. None waits for another seat or a timer."""

    @abstractmethod
    def suggest(self, view: View, mind: Mind) -> Sequence[Suggestion]:
        """Words that the seat could play now: the best of each tier at least, none blocked."""

    def moves(self, hand: str, word: str, language: Language, judge: Judge) -> dict[str, int]:
        """For a game of spelling: each legal word with the most cards that it can play.

        `hand` is a string of card faces and `word` what lies on the table. A hand or a word
        that cannot occur raises ValueError with the cause.
        """
        raise ValueError(f"{self.id} has no list of moves")


AnyGame = Game[Any, Any, Any]
