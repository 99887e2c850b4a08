"""What a seat sees: all that a table draws, and all that a computer knows."""

from msgspec import Struct

from wordshelf.games.nook.cards import Book, Decoration
from wordshelf.games.nook.state import HAND_LIMIT, Box, Ending, Nook, Phase, State
from wordshelf.words.spelling import Language


class View(Struct, frozen=True, kw_only=True):
    seat: int | None
    language: Language
    box: Box
    hand: tuple[Book, ...]
    """Empty in the view that everyone may see."""
    hand_sizes: tuple[int, ...]
    open_hands: tuple[tuple[Book, ...], ...] = ()
    """Every seat's, at a table that plays with open hands."""
    nooks: tuple[Nook, ...]
    book_market: tuple[Book | None, ...]
    decoration_market: tuple[Decoration | None, ...]
    book_deck: int
    decoration_deck: int
    discards: tuple[Book, ...]
    has_book_to_draw: bool
    """The Book deck has a card, or will have after a reshuffle."""
    anything_to_draw: bool
    phase: Phase
    current: int
    first: int
    turn: int
    turn_limit: int | None
    challenge: int
    last_rounds: bool
    """A seat has shelved its fourth word."""
    ending: Ending | None

    @property
    def is_solo(self) -> bool:
        return len(self.nooks) == 1

    @property
    def in_play(self) -> bool:
        return self.phase not in (Phase.ARRANGE, Phase.OVER)

    @property
    def round(self) -> int:
        """Counted from 1."""
        return max(0, self.turn - (not self.in_play)) // len(self.nooks) + 1

    def turns_left(self, seat: int) -> int | None:
        """The seat's turns, one under way included; None while the end is not in sight."""
        if not self.in_play:
            return 0
        if self.turn_limit is None:
            return None
        seats = len(self.nooks)
        return len(range(self.turn + (seat - self.current) % seats, self.turn_limit, seats))

    def ambience_left(self, length: int) -> int:
        taken = sum(len(word.books) == length for nook in self.nooks for word in nook.words)
        return max(0, self.box.ambience_for(length).copies - taken)

    @property
    def can_shelve(self) -> bool:
        return self.seat == self.current and self.phase is Phase.CHOOSE

    @property
    def can_draw(self) -> bool:
        drawing = self.phase in (Phase.CHOOSE, Phase.SECOND_DRAW)
        return self.seat == self.current and drawing and self.anything_to_draw

    @property
    def can_pass(self) -> bool:
        return self.can_shelve and not self.anything_to_draw

    @property
    def to_discard(self) -> int:
        discarding = self.seat == self.current and self.phase is Phase.DISCARD
        return len(self.hand) - HAND_LIMIT if discarding else 0

    @property
    def can_arrange(self) -> bool:
        if self.seat is None or self.phase is Phase.OVER:
            return False
        return not self.nooks[self.seat].confirmed

    @property
    def can_confirm(self) -> bool:
        return self.phase is Phase.ARRANGE and self.can_arrange

    @property
    def own_seat(self) -> int:
        """The seat, for what makes no sense in the view that everyone may see."""
        if self.seat is None:
            raise ValueError("this view belongs to no seat")
        return self.seat


def view_of(state: State, seat: int | None) -> View:
    return View(
        seat=seat,
        language=state.language,
        box=state.box,
        hand=() if seat is None else state.hands[seat],
        hand_sizes=tuple(map(len, state.hands)),
        open_hands=state.hands if state.open_hands else (),
        nooks=state.nooks,
        book_market=state.book_market,
        decoration_market=state.decoration_market,
        book_deck=len(state.book_deck),
        decoration_deck=len(state.decoration_deck),
        discards=state.discards,
        has_book_to_draw=state.has_book_to_draw,
        anything_to_draw=state.can_draw,
        phase=state.phase,
        current=state.current,
        first=state.first,
        turn=state.turn,
        turn_limit=state.turn_limit,
        challenge=state.challenge,
        last_rounds=state.last_rounds_end is not None,
        ending=state.ending,
    )
