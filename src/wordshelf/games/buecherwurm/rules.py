"""Which moves are legal."""

from collections.abc import Sequence

from wordshelf.engine.actions import Action, Played, Refusal
from wordshelf.engine.actions import Why as General
from wordshelf.engine.game import Step
from wordshelf.games.buecherwurm import flow
from wordshelf.games.buecherwurm.actions import (
    Answer,
    Begin,
    Buzz,
    Buzzed,
    Change,
    Changed,
    Choose,
    GiveUp,
    HeadStartOver,
    LockedOut,
    NobodyBuzzed,
    SayAloud,
    Swap,
    TimeOut,
    Unanswered,
    Why,
)
from wordshelf.games.buecherwurm.cards import Card, card_for, initial_of
from wordshelf.games.buecherwurm.options import Mode
from wordshelf.games.buecherwurm.state import Board, Phase, Said, State, View
from wordshelf.words.categories.judge import judge_answer, strip_article
from wordshelf.words.categories.usage import answer_form
from wordshelf.words.judge import Ground, Judge, Ruling, Verdict

Result = Step[State] | Refusal


def apply(state: State, action: Action) -> Result:
    board, seat = state.board, action.seat
    if board.phase is Phase.OVER:
        return Refusal(General.GAME_OVER)
    if isinstance(action, NobodyBuzzed) and board.phase is Phase.RACE:
        return flow.change(state, board.seat, Unanswered(board.seat))
    if seat not in board.actors:
        return _out_of_turn(board, seat)
    match board.phase, action:
        case Phase.CHOOSE, Choose(rows=rows):
            return flow.choose(state, rows) if rows in board.choices else Refusal(Why.NOT_OFFERED)
        case Phase.CHOOSE, Answer() | SayAloud() | Change():
            return Refusal(Why.CHOOSE_FIRST)
        case Phase.SWAP, Swap(card=None):
            return flow.swap(state, seat, None)
        case Phase.SWAP, Swap(card=int(number)):
            card = _held(state.hands[seat], number)
            return card if isinstance(card, Refusal) else flow.swap(state, seat, card)
        case Phase.RACE, Buzz():
            return Step(flow.on_board(state, phase=Phase.ANSWER, buzzer=seat), (Buzzed(seat),))
        case Phase.RACE, Answer() | SayAloud():
            return Refusal(Why.BUZZ_FIRST)
        case Phase.RACE | Phase.ANSWER, GiveUp() if board.rules.mode is Mode.QUIZ:
            return flow.lock_out(state, seat, LockedOut(seat))
        case Phase.ANSWER, _:
            return _while_answering(state, action)
    return Refusal(General.NOT_NOW)


def rule_on(state: State, action: Answer, judge: Judge) -> Ruling:
    """A correction that the seat declines, or has no card for, leaves the word as typed."""
    language, ids = state.board.rules.languages[action.seat], state.board.category_ids
    typed = strip_article(action.text, language)
    form = answer_form(typed, language)
    as_typed = Ruling(Verdict.ASK, Ground.UNKNOWN, language, form, typed, categories=ids)
    ruling = judge_answer(judge, action.text, language, ids) if ids else as_typed
    if ruling.verdict is Verdict.CLOSE:
        card = card_to_play(state.hands[action.seat], initial_of(ruling.form), action.card)
        if action.appeal or isinstance(card, Refusal):
            return as_typed
    return ruling


def counts_now(view: View, text: str, card: Card, judge: Judge) -> bool:
    """Whether the judge and the rules would let this word through without a vote."""
    ruling = judge_answer(judge, text, view.language, view.board.category_ids)
    fits = isinstance(card_to_play([card], initial_of(ruling.form), card.id), Card)
    fresh = not named_before(view.board, identities_of(ruling))
    return ruling.verdict is Verdict.YES and fits and fresh


def penalty(state: State, seat: int) -> Step[State] | None:
    """In Quiz a refused answer is the seat's only one."""
    return flow.lock_out(state, seat) if state.board.buzzer == seat else None


def card_to_play(hand: Sequence[Card], initial: str, number: int | None) -> Card | Refusal:
    if number is None:
        return card_for(hand, initial) or Refusal(Why.NO_CARD, {"letter": initial})
    card = _held(hand, number)
    if isinstance(card, Card) and not (initial and initial in card.letters):
        return Refusal(Why.WRONG_LETTER, {"card": card.face})
    return card


def named_before(board: Board, identities: Sequence[str]) -> str:
    """The earlier answer that names the same thing, if there is one."""
    return next((board.named[name] for name in identities if name in board.named), "")


def identities_of(ruling: Ruling) -> tuple[str, ...]:
    return (*ruling.identities, f"{ruling.language} {ruling.form}")


def _out_of_turn(board: Board, seat: int) -> Refusal:
    if seat in board.locked_out:
        return Refusal(Why.LOCKED_OUT)
    if board.rules.mode is Mode.QUIZ and board.chosen and seat == board.seat:
        return Refusal(Why.SITS_OUT)
    return Refusal(General.NOT_YOUR_TURN)


def _while_answering(state: State, action: Action) -> Result:
    board, seat = state.board, action.seat
    match action:
        case Answer(ruling=Ruling() as ruling):
            return _answer(state, action, ruling)
        case SayAloud(card=number):
            card = _held(state.hands[seat], number)
            if not board.rules.spoken:
                return Refusal(Why.MUST_TYPE)
            return card if isinstance(card, Refusal) else _play(state, seat, Said(card), ())
        case Begin() if seat not in board.begun:
            return Step(flow.on_board(state, begun=(*board.begun, seat)))
        case HeadStartOver() if board.head_start:
            return Step(flow.on_board(state, head_start=False))
        case TimeOut() if seat == board.buzzer:
            return flow.lock_out(state, seat, LockedOut(seat, too_slow=True))
        case TimeOut() if seat == board.changer:
            return flow.change(state, seat, Changed(seat, forced=True))
        case Change() if board.changer is not None:
            if seat != board.changer:
                return Refusal(Why.NEIGHBOUR_CHANGES)
            if board.head_start:
                return Refusal(Why.HEAD_START)
            return flow.change(state, seat, Changed(seat))
    return Refusal(General.NOT_NOW)


def _answer(state: State, action: Answer, ruling: Ruling) -> Result:
    card = card_to_play(state.hands[action.seat], initial_of(ruling.form), action.card)
    if isinstance(card, Refusal):
        return card
    identities = identities_of(ruling)
    if earlier := named_before(state.board, identities):
        return Refusal(Why.NAMED_BEFORE, {"word": ruling.spelling, "earlier": earlier})
    return _play(state, action.seat, Said(card, ruling.spelling, ruling.translation), identities)


def _play(state: State, seat: int, said: Said, identities: Sequence[str]) -> Step[State]:
    news = Played(
        seat,
        said.spelling,
        (said.card.face,),
        state.board.rules.languages[seat],
        said.spelling,
        said.translation,
        {"categories": list(state.board.category_ids)},
        aloud=not said.spelling,
    )
    return flow.play(state, seat, said, dict.fromkeys(identities, said.spelling), news)


def _held(hand: Sequence[Card], number: int) -> Card | Refusal:
    return next((card for card in hand if card.id == number), Refusal(Why.NOT_IN_HAND))
