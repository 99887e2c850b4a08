"""What follows a move in each variant. The moves have been found legal already."""

from typing import Any

from msgspec.structs import replace

from wordshelf.engine.actions import Event
from wordshelf.engine.chance import Chance
from wordshelf.engine.game import Step
from wordshelf.games.buecherwurm.actions import Chosen, Stalled, Swapped, Unanswered
from wordshelf.games.buecherwurm.cards import Card, in_order
from wordshelf.games.buecherwurm.options import Mode
from wordshelf.games.buecherwurm.state import Phase, Said, State

IDLE_CATEGORIES_PER_SEAT = 3
MOST_IDLE_CATEGORIES = 120
"""Twice through the book stack: by then no card will be played any more."""


def on_board(state: State, **changes: Any) -> State:
    return replace(state, board=replace(state.board, **changes))


def finish(state: State) -> State:
    return on_board(state, phase=Phase.OVER, buzzer=None, head_start=False)


def choose(state: State, rows: tuple[int, ...]) -> Step[State]:
    board, mode = state.board, state.board.rules.mode
    keeps_the_lead = mode is Mode.QUIZ or (mode is Mode.FAST and board.books_turned > 1)
    state = on_board(
        state,
        chosen=rows,
        phase=Phase.RACE if mode is Mode.QUIZ else Phase.ANSWER,
        seat=board.seat if keeps_the_lead else board.left_of(board.seat),
        head_start=mode is Mode.FAST and board.rules.head_start,
    )
    return Step(state, (Chosen(board.seat, state.board.topics),))


def play(state: State, seat: int, said: Said, names: dict[str, str], news: Event) -> Step[State]:
    board, rules = state.board, state.board.rules
    hand = tuple(card for card in state.hands[seat] if card != said.card)
    state = on_board(
        _with_hand(state, seat, hand),
        played=(*board.played, said.card),
        last_said=(*board.last_said[:seat], said, *board.last_said[seat + 1 :]),
        named=board.named | names,
        answered=True,
        idle=0,
    )
    if not hand:
        return Step(finish(_next_turn(state)), (news,))
    if rules.mode is Mode.QUIZ:
        return change(state, seat, news)
    state = _next_turn(state)
    if rules.mode is Mode.TURNS:
        return Step(on_board(state, seat=board.left_of(seat)), (news,))
    if seat == board.seat:
        return Step(on_board(state, streak=board.streak + 1), (news,))
    return Step(on_board(state, seat=seat, streak=0, head_start=rules.head_start), (news,))


def change(state: State, chooser: int, *events: Event) -> Step[State]:
    """Close the category. After a long standstill the seats may swap before the next one."""
    board = state.board
    idle = 0 if board.answered else board.idle + 1
    state = on_board(
        _next_turn(state),
        seat=chooser,
        idle=idle,
        chosen=(),
        answered=False,
        named=board.named if board.rules.once_a_game else {},
        buzzer=None,
        locked_out=(),
        head_start=False,
        streak=0,
    )
    if idle >= MOST_IDLE_CATEGORIES:
        return Step(finish(state), (*events, Stalled()))
    seats = board.rules.seats
    stuck = idle and idle % (IDLE_CATEGORIES_PER_SEAT * seats) == 0
    if stuck and board.rules.swap and (state.box or board.played):
        # The chooser comes last, and so keeps the laptop.
        swappers = tuple((chooser + step) % seats for step in range(1, seats + 1))
        return Step(on_board(state, phase=Phase.SWAP, swappers=swappers), events)
    return Step(_turn_book(state), events, reveals=True)


def lock_out(state: State, seat: int, *events: Event) -> Step[State]:
    board = state.board
    state = on_board(state, phase=Phase.RACE, buzzer=None, locked_out=(*board.locked_out, seat))
    if state.board.actors:
        return Step(state, events)
    return change(state, board.seat, *events, Unanswered(board.seat))


def swap(state: State, seat: int, card: Card | None) -> Step[State]:
    board = state.board
    if card:
        new = Chance(state.seed, "swap", board.turn, seat).choice((*state.box, *board.played))
        hand = in_order([*(held for held in state.hands[seat] if held != card), new])
        box = (*(boxed for boxed in state.box if boxed != new), card)
        played = tuple(old for old in board.played if old != new)
        state = on_board(replace(_with_hand(state, seat, hand), box=box), played=played)
    state = on_board(state, swappers=board.swappers[1:])
    last = not state.board.swappers
    events = (Swapped(seat, kept=card is None),)
    return Step(_turn_book(state) if last else state, events, reveals=last or card is not None)


def _turn_book(state: State) -> State:
    board = state.board
    stack, discards = state.stack, (*state.discards, board.book)
    if not stack:
        pile = Chance(state.seed, "reshuffle", board.books_turned).shuffled(discards)
        # A change must bring another card, wherever there is one.
        stack, discards = tuple(pile[1:] + pile[:1] if pile[0] == board.book else pile), ()
    state = replace(state, stack=stack[1:], discards=discards)
    return on_board(state, phase=Phase.CHOOSE, book=stack[0], books_turned=board.books_turned + 1)


def _next_turn(state: State) -> State:
    return on_board(state, turn=state.board.turn + 1, begun=())


def _with_hand(state: State, seat: int, hand: tuple[Card, ...]) -> State:
    return replace(state, hands=(*state.hands[:seat], hand, *state.hands[seat + 1 :]))
