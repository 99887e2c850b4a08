"""What a seat may do, and what comes of it."""

from collections.abc import Sequence

from msgspec.structs import replace

from wordshelf.engine.actions import Action, Played, Refusal
from wordshelf.engine.actions import Why as SharedWhy
from wordshelf.engine.game import Step
from wordshelf.games.nook.actions import (
    AmbienceTaken,
    Arrange,
    Arranged,
    BookDrawn,
    Confirm,
    Confirmed,
    DecorationDrawn,
    Discard,
    Discarded,
    DrawBook,
    DrawDecoration,
    LastRoundsBegan,
    Pass,
    Passed,
    Shelve,
    Why,
)
from wordshelf.games.nook.cards import WILD, WORD_LENGTHS, Book
from wordshelf.games.nook.flow import Flow
from wordshelf.games.nook.state import (
    DISCARD_PENALTY,
    HAND_LIMIT,
    WORDS_TO_END,
    Ending,
    Phase,
    State,
    Word,
)
from wordshelf.words.judge import Judge, Ruling
from wordshelf.words.spelling import card_letters, playing_form

Result = Step[State] | Refusal


def apply(state: State, action: Action) -> Result:
    if state.phase is Phase.OVER:
        return Refusal(SharedWhy.GAME_OVER)
    if isinstance(action, Arrange | Confirm):
        if state.nooks[action.seat].confirmed:
            return Refusal(Why.ALREADY_CONFIRMED)
        return _arrange(state, action) if isinstance(action, Arrange) else _confirm(state, action)
    if refusal := _out_of_order(state, action):
        return refusal
    match action:
        case Shelve(ruling=Ruling() as ruling):
            return _shelve(state, action, ruling)
        case DrawBook():
            return _draw_book(state, action)
        case DrawDecoration():
            return _draw_decoration(state, action)
        case Discard():
            return _discard(state, action)
        case Pass():
            return _pass(state)
    return Refusal(SharedWhy.NOT_NOW)


def rule_on(state: State, action: Shelve, judge: Judge) -> Ruling:
    """Typed, AE may mean Ä. Laid with two cards, it does not."""
    ruling = judge.word(action.word, state.language)
    literal = playing_form(action.word, state.language)
    if len(ruling.form) != len(action.books) == len(literal):
        return judge.laid(literal, state.language)
    return ruling


def finish(state: State) -> Step[State]:
    """Stop play and let the seats arrange. Asked again, score the nooks as they stand."""
    flow = Flow(state)
    if state.phase is Phase.ARRANGE:
        flow.change(phase=Phase.OVER)
    else:
        flow.end_play(Ending.EARLY)
    return flow.step()


def actors(state: State) -> tuple[int, ...]:
    if state.phase is Phase.ARRANGE:
        return tuple(seat for seat, nook in enumerate(state.nooks) if not nook.confirmed)
    return () if state.phase is Phase.OVER else (state.current,)


def fits(book: Book, letter: str) -> bool:
    return book.letter in (WILD, letter) or book.letter == card_letters(letter)


def length_refusal(length: int) -> Refusal | None:
    if length < WORD_LENGTHS[0]:
        return Refusal(Why.TOO_SHORT, {"fewest": WORD_LENGTHS[0]})
    if length > WORD_LENGTHS[-1]:
        return Refusal(Why.TOO_LONG, {"most": WORD_LENGTHS[-1]})
    return None


def _out_of_order(state: State, action: Action) -> Refusal | None:
    if state.phase is Phase.ARRANGE:
        return Refusal(Why.PLAY_IS_OVER)
    if action.seat != state.current:
        return Refusal(SharedWhy.NOT_YOUR_TURN)
    if state.phase is Phase.SECOND_DRAW and not isinstance(action, DrawBook | DrawDecoration):
        return Refusal(Why.MUST_DRAW_AGAIN)
    if state.phase is Phase.DISCARD and not isinstance(action, Discard):
        return _must_discard(state)
    return None


def _must_discard(state: State) -> Refusal:
    excess = len(state.hands[state.current]) - HAND_LIMIT
    return Refusal(Why.MUST_DISCARD, {"count": excess, "limit": HAND_LIMIT})


def _from_hand(state: State, ids: Sequence[int]) -> tuple[Book, ...] | None:
    hand = {book.id: book for book in state.hands[state.current]}
    books = tuple(hand.pop(number) for number in ids if number in hand)
    return books if len(books) == len(ids) else None


def _shelve(state: State, action: Shelve, ruling: Ruling) -> Result:
    seat, form = action.seat, ruling.form
    if refusal := length_refusal(len(form)):
        return refusal
    books = _from_hand(state, action.books)
    if books is None:
        return Refusal(Why.NOT_IN_HAND)
    if len(books) != len(form) or not all(map(fits, books, form)):
        return Refusal(Why.WRONG_BOOKS, {"word": form})
    ambience, nook = state.box.ambience_for(len(books)), state.nooks[seat]
    words = (*nook.words, Word(form, ruling.spelling, books, ambience.points))
    letters = tuple(book.letter for book in books)
    flow = Flow(state)
    flow.tell(Played(seat, form, letters, state.language, ruling.spelling, ruling.translation))
    flow.set_nook(seat, replace(nook, words=words, placement=(*nook.placement, None)))
    flow.remove_from_hand(books)
    drawn = flow.take_books(ambience.draws)
    flow.add_to_hand(drawn)
    flow.tell(AmbienceTaken(seat, ambience, len(drawn)))
    if len(words) == WORDS_TO_END and state.last_rounds_end is None:
        flow.change(last_rounds_end=(state.turn // state.seats + 2) * state.seats)
        if state.turn + 1 != state.challenge:
            flow.tell(LastRoundsBegan(seat))
    flow.close_turn()
    return flow.step()


def _draw_book(state: State, action: DrawBook) -> Result:
    flow = Flow(state)
    if action.book is None:
        if not state.has_book_to_draw:
            return Refusal(Why.DECK_EMPTY)
        flow.add_to_hand(flow.take_books(1))
        flow.tell(BookDrawn(action.seat, None))
    else:
        book = next((b for b in state.book_market if b and b.id == action.book), None)
        if book is None:
            return Refusal(Why.NOT_IN_MARKET)
        flow.change(book_market=tuple(None if b is book else b for b in state.book_market))
        flow.add_to_hand((book,))
        flow.tell(BookDrawn(action.seat, book))
    flow.count_draw()
    return flow.step()


def _draw_decoration(state: State, action: DrawDecoration) -> Result:
    flow, market = Flow(state), state.decoration_market
    if action.decoration is None:
        drawn = flow.take_decorations(1)
        if not drawn:
            return Refusal(Why.DECK_EMPTY)
    else:
        drawn = tuple(d for d in market if d and d.id == action.decoration)
        if not drawn:
            return Refusal(Why.NOT_IN_MARKET)
        flow.change(decoration_market=tuple(None if d is drawn[0] else d for d in market))
    nook = state.nooks[action.seat]
    flow.set_nook(action.seat, replace(nook, decorations=nook.decorations + drawn))
    flow.tell(DecorationDrawn(action.seat, drawn[0], action.decoration is not None))
    flow.count_draw()
    return flow.step()


def _discard(state: State, action: Discard) -> Result:
    excess = len(state.hands[action.seat]) - HAND_LIMIT
    if excess < max(1, len(action.books)):
        return Refusal(Why.TOO_MANY_DISCARDS, {"limit": HAND_LIMIT})
    if not action.books:
        return _must_discard(state)
    books = _from_hand(state, action.books)
    if books is None:
        return Refusal(Why.NOT_IN_HAND)
    nook, penalised = state.nooks[action.seat], len(books) if state.seats == 1 else 0
    flow = Flow(state)
    flow.remove_from_hand(books)
    flow.change(discards=state.discards + books)
    flow.set_nook(
        action.seat, replace(nook, penalised_discards=nook.penalised_discards + penalised)
    )
    flow.tell(Discarded(action.seat, books, -DISCARD_PENALTY * penalised))
    flow.close_turn()
    return flow.step()


def _pass(state: State) -> Result:
    if state.can_draw:
        return Refusal(Why.CAN_STILL_DRAW)
    flow = Flow(state)
    flow.tell(Passed(state.current))
    flow.close_turn(passes=state.passes + 1)
    return flow.step()


def _arrange(state: State, action: Arrange) -> Result:
    nook = state.nooks[action.seat]
    placed = [number for number in action.placement if number is not None]
    if len(action.placement) != len(nook.words) or len(set(placed)) != len(placed):
        return Refusal(Why.ONE_TO_A_WORD)
    if not {decoration.id for decoration in nook.decorations}.issuperset(placed):
        return Refusal(Why.NOT_YOUR_DECORATION)
    flow = Flow(state)
    flow.set_nook(action.seat, replace(nook, placement=action.placement))
    flow.tell(Arranged(action.seat))
    return flow.step()


def _confirm(state: State, action: Confirm) -> Result:
    if state.phase is not Phase.ARRANGE:
        return Refusal(SharedWhy.NOT_NOW)
    flow = Flow(state)
    flow.set_nook(action.seat, replace(state.nooks[action.seat], confirmed=True))
    flow.tell(Confirmed(action.seat))
    flow.score_when_confirmed()
    return flow.step()
