"""How an action changes the game."""

from typing import TypeVar

from msgspec.structs import replace

from wordshelf.engine import actions as shared
from wordshelf.engine.actions import Action, Played, Refusal
from wordshelf.engine.game import Step
from wordshelf.engine.setup import Setup
from wordshelf.games.verba.actions import Cleared, Discard, Pass, Passed, Place, Play, TimeOut, Why
from wordshelf.games.verba.cards import FACES, Card, Pile
from wordshelf.games.verba.deck import Deal, hand_size
from wordshelf.games.verba.legality import check_play
from wordshelf.games.verba.options import KEEP_ONE, OPEN_HANDS, SECONDS, languages_of
from wordshelf.games.verba.state import HouseRules, State, view_of
from wordshelf.words.judge import Ground, Judge, Ruling, Verdict

T = TypeVar("T")


def start(setup: Setup, deal: Deal) -> State:
    seats = len(setup.seats)
    if len(deal.stocks) != seats or not all(deal.stocks):
        raise ValueError("each seat needs a stock")
    if not {card.face for stock in (*deal.stocks, deal.aside) for card in stock} <= set(FACES):
        raise ValueError("a card has an unknown face")
    size = hand_size(seats)
    rules = HouseRules(
        languages=languages_of(setup),
        hand_size=size,
        seconds=tuple(setup.seconds(SECONDS, seat) for seat in range(seats)),
        open_hands=bool(setup.value(OPEN_HANDS)),
        keep_one=bool(setup.value(KEEP_ONE)),
    )
    hands = tuple(stock[:size] for stock in deal.stocks)
    stocks = tuple(stock[size:] for stock in deal.stocks)
    return State(rules, hands, stocks, deal.aside, setup.first)


def rule_on(state: State, play: Play, judge: Judge) -> Ruling:
    ruling = judge.laid(play.word, *state.rules.languages)
    if play.other_meaning and play.word == state.word and ruling.ground is not Ground.BLOCKED:
        return replace(ruling, verdict=Verdict.ASK, ground=Ground.OTHER_MEANING)
    return ruling


def apply(state: State, action: Action) -> Step[State] | Refusal:
    if state.over:
        return Refusal(shared.Why.GAME_OVER)
    if action.seat != state.to_move:
        return Refusal(shared.Why.NOT_YOUR_TURN)
    match action:
        case Play():
            return check_play(view_of(state, action.seat), action) or _play(state, action)
        case Discard():
            return _discard(state, action)
        case Pass() | TimeOut():
            return _pass(state, Passed(action.seat, isinstance(action, TimeOut)))
    return Refusal(shared.Why.NOT_NOW)


def _play(state: State, play: Play) -> Step[State]:
    hand = {card.id: card for card in state.hands[play.seat]}
    cards = tuple(hand[card] for card in play.cards)

    def pile(place: Place) -> Pile:
        if place.card is None:
            assert place.pile is not None
            return state.row[place.pile]
        below = 0 if place.pile is None else state.row[place.pile].depth
        return Pile(hand[place.card], place.letter, below + 1)

    ruling = play.ruling
    event = Played(
        play.seat,
        play.word,
        tuple(card.face for card in cards),
        ruling.language if ruling else state.rules.languages[0],
        ruling.spelling if ruling else play.word,
        ruling.translation if ruling else "",
        {"on": state.word},
    )
    laid = replace(state, row=tuple(map(pile, play.row)), used=(*state.used, play.word))
    return _spend(laid, cards, event)


def _discard(state: State, discard: Discard) -> Step[State] | Refusal:
    if not view_of(state, discard.seat).can_discard:
        return Refusal(Why.CANNOT_DISCARD)
    card = next((card for card in state.hands[discard.seat] if card.id == discard.card), None)
    if card is None:
        return Refusal(Why.CARD_NOT_IN_HAND)
    event = Played(discard.seat, "", (card.face,), state.rules.languages[0], details={"on": ""})
    return _spend(state, (card,), event)


def _spend(state: State, cards: tuple[Card, ...], event: Played) -> Step[State]:
    """Take the cards from the hand, refill it and end the turn."""
    seat = state.to_move
    stock = state.stocks[seat]
    drawn = stock[: len(cards)]
    hand = (*(card for card in state.hands[seat] if card not in cards), *drawn)
    after = replace(
        _next_turn(state),
        hands=_with(state.hands, seat, hand),
        stocks=_with(state.stocks, seat, stock[len(drawn) :]),
        spent=state.spent + cards,
        passes=0,
        over=not hand,
    )
    return Step(after, (event,), reveals=bool(drawn))


def _pass(state: State, event: Passed) -> Step[State]:
    after = replace(_next_turn(state), passes=state.passes + 1)
    if after.passes < len(state.hands):
        return Step(after, (event,))
    if not state.row:
        return Step(replace(after, over=True), (event,))
    # The last of a full round of passes is the seat that made the last change.
    cleared = replace(after, row=(), passes=0, to_move=event.seat)
    return Step(cleared, (event, Cleared(state.word, event.seat)))


def _next_turn(state: State) -> State:
    return replace(state, to_move=(state.to_move + 1) % len(state.hands), turn=state.turn + 1)


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
