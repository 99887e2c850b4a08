"""The computers' moves. They read their own hand alone, even where all hands lie open."""

from wordshelf.engine.actions import Action
from wordshelf.engine.chance import Chance
from wordshelf.engine.mind import Decision, Mind
from wordshelf.games.buecherwurm.actions import Answer, Buzz, Change, Choose, GiveUp, Swap
from wordshelf.games.buecherwurm.cards import JOKER, Card, card_for
from wordshelf.games.buecherwurm.clocks import HEAD_START_SECONDS
from wordshelf.games.buecherwurm.hardness import ease, hardness
from wordshelf.games.buecherwurm.knowledge import recalled
from wordshelf.games.buecherwurm.options import Mode
from wordshelf.games.buecherwurm.rules import counts_now
from wordshelf.games.buecherwurm.state import Phase, View
from wordshelf.games.buecherwurm.styles import STYLES
from wordshelf.words.categories.cards import Answer as Listed
from wordshelf.words.categories.judge import answers_for

_CHOOSING_SECONDS = 2.5
_AFTER_BUZZ_SECONDS = 1.0
_GIVING_UP_SECONDS = 11.5
"""Later than any computer's buzz."""
_PONDERING_SECONDS = 1.5
_SECOND_THOUGHT = 0.7
"""A race that goes on finds everyone nearer to a word."""
_QUICKEST_SECONDS = 2.5


def think(view: View, mind: Mind) -> Decision | None:
    board, seat = view.board, view.player
    if seat is None or seat not in board.actors:
        return None
    if board.phase is Phase.CHOOSE:
        return Decision(Choose(seat, _choose_rows(view, mind)), _CHOOSING_SECONDS)
    if board.phase is Phase.SWAP:
        return Decision(Swap(seat, _card_to_swap(view, mind)))
    answer = _find_answer(view, mind, seat)
    if board.rules.mode is Mode.QUIZ:
        return _in_quiz(view, mind, seat, answer)
    if board.rules.mode is Mode.FAST:
        return _in_fast(view, mind, seat, answer)
    delay = mind.chance.between(*STYLES[mind.level].turn_seconds)
    return Decision(answer, delay) if answer else Decision(Change(seat), delay + _PONDERING_SECONDS)


def _in_quiz(view: View, mind: Mind, seat: int, answer: Action | None) -> Decision:
    if view.board.phase is Phase.ANSWER:
        return Decision(answer or GiveUp(seat), _AFTER_BUZZ_SECONDS)
    lockouts = len(view.board.locked_out)
    if answer:
        return Decision(Buzz(seat), _race_delay(view, mind, min(lockouts, 1)))
    return Decision(GiveUp(seat), _GIVING_UP_SECONDS * (_SECOND_THOUGHT if lockouts else 1))


def _in_fast(view: View, mind: Mind, seat: int, answer: Action | None) -> Decision | None:
    board = view.board
    delay = _race_delay(view, mind, 1 if seat == board.seat else 1 + board.streak)
    if board.rules.head_start and not board.head_start and not board.streak:
        # The end of the head start is an action, and must not make it begin its thought anew.
        delay = max(delay - HEAD_START_SECONDS, 0.5)
    if answer:
        return Decision(answer, delay)
    if seat == board.changer and not board.head_start:
        return Decision(Change(seat), delay + _PONDERING_SECONDS)
    return None


def _race_delay(view: View, mind: Mind, second_thoughts: int) -> float:
    """Drawn once for a turn, so that the small actions of others do not change it."""
    chance = Chance(mind.character, "race", view.board.turn)
    seconds = chance.between(*STYLES[mind.level].race_seconds)
    for _ in range(second_thoughts):
        seconds *= _SECOND_THOUGHT
    return max(seconds, _QUICKEST_SECONDS + chance.fraction())


def _find_answer(view: View, mind: Mind, seat: int) -> Answer | None:
    """A joker comes last. A planner spends its hardest card, the others the first word found."""
    costs = hardness(mind.judge.library, view.language)
    style = STYLES[mind.level]

    def preference(answer: Listed) -> tuple[bool, float, int]:
        face = _card(view, answer).face
        hardest_first = -costs[face] if style.plans else 0
        return face == JOKER, hardest_first, max(answer.grade, style.usual_grade)

    known = mind.chance.shuffled(recalled(view, mind, view.board.category_ids))
    for answer in sorted(known, key=preference):
        mind.check()
        card = _card(view, answer)
        if counts_now(view, answer.spelling, card, mind.judge):
            return Answer(seat, answer.spelling, card.id)
    return None


def _choose_rows(view: View, mind: Mind) -> tuple[int, ...]:
    """The choice for which it knows words for most of its cards; of equals, the easier."""
    board, plans = view.board, STYLES[mind.level].plans
    costs = hardness(mind.judge.library, view.language)

    def worth(rows: tuple[int, ...]) -> float:
        ids = board.book.ids(rows)
        initials = {answer.initial for answer in recalled(view, mind, ids)}
        covered = [card for card in view.hand if initials & set(card.letters)]
        if not plans:
            return len(covered)
        rival = board.left_of(board.seat)
        gift = ease(answers_for(mind.judge, board.rules.languages[rival], ids))
        if board.rules.mode is Mode.QUIZ:
            return -gift
        burden = sum(costs[card.face] for card in view.hand) or 1
        own = sum(costs[card.face] for card in covered) / burden
        return own - gift * (3 if view.cards_left[rival] == 1 else 1)

    return max(board.choices, key=worth)


def _card_to_swap(view: View, mind: Mind) -> int | None:
    costs = hardness(mind.judge.library, view.language)
    worst = max(view.hand, key=lambda card: costs[card.face])
    return worst.id if costs[worst.face] > sum(costs.values()) / len(costs) else None


def _card(view: View, answer: Listed) -> Card:
    card = card_for(view.hand, answer.initial)
    assert card is not None
    return card
