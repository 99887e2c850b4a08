"""A table as one screen has it: whose hand is up, what has been typed, what has just been said."""

from collections.abc import Callable
from typing import Any

from wordshelf.coach.hints import HintStep
from wordshelf.engine.actions import Action, Event, Played, Refusal, WordAction
from wordshelf.host.connection import Connection
from wordshelf.host.requests import Request
from wordshelf.present.display import Dialog, Key, Mood, Piece, PieceKind, Tone
from wordshelf.present.effects import Announcement, Effect, Sound
from wordshelf.present.language import tr
from wordshelf.present.people import seat_names, seat_portrait
from wordshelf.present.praise import is_great
from wordshelf.present.presenter import find_presenter
from wordshelf.present.refusals import explain

LONGEST_TEXT = 60


class Viewpoint:
    def __init__(self, connection: Connection) -> None:
        self.connection, self.snapshot = connection, connection.snapshot
        self.presenter = find_presenter(self.snapshot.setup.game)
        self.names = seat_names(self.snapshot.setup.seats)
        self.viewer: int | None = None
        """The person whose hand is shown."""
        self.text, self.revision, self.is_selected = "", 0, False
        self.message: tuple[str, Tone] | None = None
        self.said_at = 0
        """The number of moves when the message was said. The next move ends it."""
        self.appealable: WordAction | None = None
        """The last refused word, while it can still be taken to a vote."""
        self.recent: list[Event] = list(self.snapshot.plays[-1:])
        self.opened: Callable[[], Dialog] | None = None
        """A dialog that the player has asked for."""
        self.effects: list[Effect] = []
        self.seen: str | None = None
        self.stamp: float | None = None
        """With `seen`, when and on what the player made the gesture that is being handled."""
        self.refusal: Refusal | None = None
        self._view: tuple[object, int | None, Any] = (None, None, None)

    @property
    def view(self) -> Any:
        """Composing asks for it hundreds of times."""
        if self._view[0] is not self.snapshot or self._view[1] != self.viewer:
            self._view = (self.snapshot, self.viewer, self.connection.view(self.viewer))
        return self._view[2]

    @property
    def is_live(self) -> bool:
        return self.snapshot.customs.live

    @property
    def is_device(self) -> bool:
        """It is one player's own, so a move can be prepared on it while others play."""
        return not self.connection.runs_table

    @property
    def waiting(self) -> list[int]:
        """The people at this screen whom the game is waiting for."""
        seats = self.connection.seats if self.is_live else ()
        return [seat for seat in self.snapshot.actors if seat in seats]

    @property
    def can_move(self) -> bool:
        return self.viewer in self.waiting

    @property
    def hinted_cards(self) -> tuple[str, ...]:
        """The faces of the cards that a hint has named."""
        hint = self.connection.hint(self.viewer)
        is_named = hint and hint.step >= HintStep.CARDS
        return hint.suggestion.cards if hint and hint.suggestion and is_named else ()

    def translation(self, play: Played) -> str:
        return self.connection.translation(play)

    def seat_piece(self, seat: int, status: str, *more: str, key: Key = ()) -> Piece:
        """`more` is for a screen reader alone."""
        snapshot, name = self.snapshot, self.names[seat]
        portrait = seat_portrait(snapshot.setup.seats[seat], seat, snapshot.levels[seat])
        if seat in snapshot.away and self.is_live:
            status = " · ".join(filter(None, [tr("present", "Away"), status]))
        return Piece(
            key or ("seat", seat),
            PieceKind.SEAT,
            portrait.initial,
            ", ".join(filter(None, [name, status, *more])),
            title=name,
            caption=status,
            art=portrait.art,
            colour=portrait.colour,
            style=self.mood(seat) or "",
            marked=seat in snapshot.actors,
        )

    def mood(self, seat: int) -> Mood | None:
        """People cheer, and the animals also think and sulk."""
        snapshot, is_animal = self.snapshot, seat not in self.snapshot.people
        if snapshot.outcome:
            return (
                Mood.CHEERING
                if seat in snapshot.outcome.winners
                else Mood.SULKING
                if is_animal
                else None
            )
        if is_animal and seat in snapshot.actors:
            return Mood.THINKING
        own = (event for event in reversed(self.recent) if getattr(event, "seat", None) == seat)
        last = next((e for e in own if isinstance(e, Played) or e.is_setback), None)
        if isinstance(last, Played):
            return Mood.CHEERING if self.is_great(last) else None
        return Mood.SULKING if last and is_animal else None

    def is_great(self, play: Played) -> bool:
        return is_great(play, by_child=self.snapshot.setup.seats[play.seat].child)

    def write(self, text: str) -> None:
        """Put a text into the field for the player."""
        if text != self.text:
            self.text, self.revision, self.is_selected = text, self.revision + 1, False

    def select_text(self) -> None:
        self.revision, self.is_selected = self.revision + 1, True

    def say(self, text: str, tone: Tone = Tone.UNSURE) -> None:
        """Show a message until the next key, click or move."""
        self.message, self.said_at = (text, tone), self.connection.snapshot.moves
        self.effects.append(Announcement(text))

    def forget_message(self) -> None:
        self.message = self.appealable = None

    def explain(self, refusal: Refusal) -> str:
        return explain(refusal, self.presenter)

    def refuse(self, refusal: Refusal) -> None:
        self.refusal = refusal
        self.effects.append(Sound.REFUSED)
        self.say(self.explain(refusal), Tone.BAD)

    def attempt(self, asked: Action | Request) -> bool:
        """Ask the host, or say why not and leave everything where it is."""
        refusal = self.connection.submit(asked, self.seen, self.stamp)
        if refusal is None:
            # What follows in the same gesture builds on this.
            self.seen = self.connection.snapshot.moment
            return True
        self.refuse(refusal)
        if isinstance(asked, WordAction) and refusal.ruling and refusal.ruling.can_appeal:
            self.appealable = asked
        return False

    def close_dialog(self) -> None:
        self.opened = None
