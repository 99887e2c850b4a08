"""The move in the making: from a player's gestures to an action, and to what they see meanwhile."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from importlib import import_module
from typing import Any, Generic, TypeVar

from wordshelf.coach.hints import beginning, cards_tell_more
from wordshelf.engine.actions import Event, Played, WordRefused, WordStruck
from wordshelf.engine.mind import Suggestion
from wordshelf.present import dialogs
from wordshelf.present.commands import PLAY, SORT, Offer
from wordshelf.present.display import Dialog, Key, Piece, PieceKind, Tone, Zone, ZoneRole
from wordshelf.present.effects import Effect
from wordshelf.present.language import joined, listed, reader_language, tr
from wordshelf.present.viewpoint import Viewpoint
from wordshelf.words.judge import Ruling

View = TypeVar("View")
T = TypeVar("T")


class Composer(ABC, Generic[View]):
    """One for each screen. A game supplies `hand` and `confirm`, and may change all the rest."""

    def __init__(self, table: Viewpoint) -> None:
        self.table = table
        self._is_sorted = False
        self._kept: dict[object, tuple[object, Any]] = {}

    @property
    def view(self) -> View:
        view: View = self.table.view
        return view

    # What is on the table.

    @abstractmethod
    def hand(self) -> Sequence[str]:
        """The faces of the viewer's cards."""

    def zones(self) -> Iterable[Zone]:
        table, snapshot = self.table, self.table.snapshot
        cards = (
            Piece(("card", n), PieceKind.LETTER, face, face, marked=face in table.hinted_cards)
            for n, face in enumerate(self.hand())
        )
        yield Zone("hand", ZoneRole.HAND, tuple(cards))
        for seat, score in enumerate(snapshot.scores):
            plate = table.seat_piece(seat, table.presenter.score_label(score))
            yield Zone("seat", ZoneRole.SEAT, (plate,), seat=seat)

    def offers(self) -> Iterable[Offer]:
        if self.prompt() is not None:
            yield PLAY.offer(self.confirm, enabled=self.table.can_move, is_main=True)

    def prompt(self) -> str | None:
        """For the empty field. None takes the field away."""
        if not self.table.is_live or self.table.snapshot.outcome or not self.table.connection.seats:
            return None
        return tr("present", "Type your word") if self.takes_text else ""

    @property
    def takes_text(self) -> bool:
        return self.table.can_move or self.table.is_device

    @property
    def takes_hints(self) -> bool:
        return self.table.can_move

    def status(self) -> tuple[str, Tone] | None:
        """The preview of the move. Without one the news is shown."""
        return None

    def caption(self) -> str:
        return ""

    def hides_hands(self) -> bool:
        """Whether people who share a screen need the curtain between their turns."""
        return True

    def result(self) -> Dialog:
        return dialogs.result(self.table)

    # What the player does.

    @abstractmethod
    def confirm(self) -> None:
        """Play what has been put together."""

    def typed(self) -> None:
        """The text of the field has changed."""

    def tap(self, key: Key) -> None:
        """A usable piece was clicked, tapped, or pressed with the keyboard."""

    def hold(self, key: Key, target: Key | None) -> None:
        """A movable piece is being held there."""

    def drop(self, key: Key, target: Key | None) -> None:
        """It was let go there."""

    def point_at(self, key: Key | None) -> None:
        """The pointer or the keyboard's focus rests on a piece."""

    @property
    def has_begun(self) -> bool:
        return bool(self.table.text)

    def clear(self) -> None:
        self.table.write("")

    def changed(self, events: Sequence[Event]) -> None:
        """An action was made or undone, or another hand is shown."""
        if any(isinstance(e, Played) and e.seat == self.table.viewer for e in events):
            self.clear()

    def take_suggestion(self, suggestion: Suggestion) -> None:
        self.table.write(suggestion.spelling)
        self.typed()

    # Sentences and sounds.

    def describe(self, event: Event) -> str:
        """A sentence on what happened; empty for what needs no telling."""
        if not isinstance(event, Played):
            return ""
        told = tr("present", "{name} played {word}.")
        told = told.format(name=self.table.names[event.seat], word=event.spelling or event.word)
        return joined(told, self.table.translation(event))

    def effects_of(self, event: Event) -> Iterable[Effect]:
        return ()

    def tell(self, event: Event) -> str:
        names = self.table.names
        if isinstance(event, WordRefused):
            return f"{names[event.seat]}: {self.table.explain(event.refusal)}"
        if isinstance(event, WordStruck) and not event.spelling:
            struck = tr("present", "The answer does not count, so {name} plays again.")
        elif isinstance(event, WordStruck):
            struck = tr("present", "“{word}” does not count, so {name} plays again.")
        else:
            return self.describe(event)
        return struck.format(word=event.spelling, name=names[event.seat])

    def news(self) -> str:
        return next(filter(None, map(self.tell, reversed(self.table.recent))), "")

    def cards_hint(self, suggestion: Suggestion) -> str:
        """Letters first and sorted, since the order in which they are laid would spell the word."""
        names = map(self.table.presenter.card_name, suggestion.cards)
        cards = listed(sorted(names, key=lambda name: (len(name) > 1, name)))
        hint = tr("present", "Use these cards: {cards}.").format(cards=cards)
        start = tr("present", "The word begins “{start}…”").format(start=beginning(suggestion))
        return hint if cards_tell_more(suggestion) else f"{hint} {start}"

    def no_hint(self) -> str:
        return tr("present", "There is no word to be made with these cards.")

    def vote_context(self, ruling: Ruling) -> list[str]:
        """Lines that voters need besides the word, such as its category."""
        return []

    # For a game's composer to use.

    def kept(self, name: object, inputs: tuple[object, ...], make: Callable[[], T]) -> T:
        """Made anew only when its inputs differ, so that a key costs only what it changes."""
        inputs = (*inputs, reader_language())
        if name not in self._kept or self._kept[name][0] != inputs:
            self._kept[name] = inputs, make()
        made: T = self._kept[name][1]
        return made

    def in_order(self, cards: Sequence[T], face: Callable[[T], str]) -> Sequence[T]:
        """As they were dealt, or by letter once a device has asked for that."""
        return (
            sorted(cards, key=lambda c: (not face(c)[0].isalpha(), face(c)))
            if self._is_sorted
            else cards
        )

    def sorting(self) -> Iterable[Offer]:
        if self.table.is_device and self.prompt() is not None and not self._is_sorted:
            yield SORT.offer(self._sort)

    def _sort(self) -> None:
        self._is_sorted = True


def find_composer(game_id: str) -> type[Composer[Any]]:
    composer: type[Composer[Any]] = import_module(f"wordshelf.present.{game_id}.composer").COMPOSER
    return composer
