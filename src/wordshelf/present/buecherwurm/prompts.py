"""What the table asks of a person just now."""

from wordshelf.engine.actions import Refusal
from wordshelf.games.buecherwurm.actions import SayAloud
from wordshelf.games.buecherwurm.options import Mode
from wordshelf.games.buecherwurm.preview import card_in_use, move_for
from wordshelf.games.buecherwurm.state import Phase
from wordshelf.present.buecherwurm.buzzers import key_name
from wordshelf.present.buecherwurm.commands import CHANGE
from wordshelf.present.buecherwurm.sentences import card_name, explain
from wordshelf.present.buecherwurm.turn import Answering
from wordshelf.present.language import tr
from wordshelf.words.spelling import Language


def field_prompt(turn: Answering) -> str:
    view, table = turn.view, turn.table
    if table.can_move and view.board.phase is Phase.RACE:
        return tr("buecherwurm", "Buzz first")
    if not turn.can_answer:
        return tr("buecherwurm", "Prepare a word") if table.is_device and view.board.chosen else ""
    if len(set(view.board.rules.languages)) == 1:
        return tr("buecherwurm", "Type your word")
    if view.language is Language.DE:
        return tr("buecherwurm", "A German word")
    return tr("buecherwurm", "An English word")


def play_button(turn: Answering) -> tuple[str, bool]:
    """Its label, and whether it can be pressed."""
    board, table = turn.board, turn.table
    if board.phase is Phase.SWAP:
        return tr("buecherwurm", "Swap"), table.can_move and turn.picked is not None
    if board.phase is Phase.RACE:
        return tr("buecherwurm", "Buzz!"), table.can_move
    if turn.meant:
        return tr("buecherwurm", "Yes"), True
    if turn.picked is not None and board.rules.spoken and not table.text:
        return tr("buecherwurm", "Said it!"), turn.can_answer
    return tr("buecherwurm", "Play"), turn.can_answer


def change_button(turn: Answering) -> tuple[str, bool]:
    board, table = turn.board, turn.table
    if board.phase is Phase.SWAP:
        return tr("buecherwurm", "Keep my cards"), table.can_move
    if board.rules.mode is not Mode.QUIZ:
        return CHANGE.label(), turn.changer is not None and not board.head_start
    if len(table.waiting) > 1:
        return tr("buecherwurm", "None of us knows"), True
    return tr("buecherwurm", "No idea"), table.can_move and bool(board.chosen)


def preview(turn: Answering) -> str:
    view, text, is_device = turn.view, turn.table.text, turn.table.is_device
    card = card_in_use(view, text, turn.picked)
    if card is None or isinstance(card, Refusal):
        return explain(card) if card else ""
    is_aloud = isinstance(move_for(view, text, turn.picked), SayAloud)
    if not is_aloud and is_device:
        sentence = tr("buecherwurm", "This word plays the card {card}.")
    elif not is_aloud:
        sentence = tr("buecherwurm", "Enter plays the card {card}.")
    elif not view.board.rules.spoken:
        sentence = tr("buecherwurm", "{card}: now type your word.")
    elif is_device:
        sentence = tr("buecherwurm", "{card}: type your word, or say it aloud.")
    else:
        sentence = tr("buecherwurm", "{card}: type your word, or say it aloud and press Enter.")
    return sentence.format(card=card_name(card.face))


def next_step(turn: Answering) -> str:
    board, table, seat = turn.board, turn.table, turn.view.player
    assert seat is not None
    others = [other for other in table.waiting if other != seat]
    if board.phase is Phase.CHOOSE and turn.offers_pairs:
        text = tr("buecherwurm", "{name}, choose a pair of categories.")
    elif board.phase is Phase.CHOOSE:
        text = tr("buecherwurm", "{name}, choose a category.")
    elif board.phase is Phase.SWAP:
        text = tr("buecherwurm", "Stuck for a long time: {name}, you may swap one card.")
    elif board.phase is Phase.RACE and (others or table.is_device):
        text = tr("buecherwurm", "Know a word? Press your buzzer!")
    elif board.phase is Phase.RACE:
        text = tr("buecherwurm", "Know a word? Buzz with {key}!")
    elif board.rules.mode is Mode.QUIZ:
        text = tr("buecherwurm", "Start typing, or choose a card!")
    elif others:
        text = tr("buecherwurm", "{name} has the keyboard. {other} takes it with {key}.")
    elif board.rules.mode is Mode.FAST and seat == board.seat:
        text = tr("buecherwurm", "Play as many cards as you can!")
    elif board.rules.mode is Mode.FAST:
        text = tr("buecherwurm", "Cut in with a word, or change the category.")
    else:
        return ""
    next_up = (others or [seat])[0]
    key = key_name(turn.buzzer_keys.get(next_up, ""))
    return text.format(name=table.names[seat], other=table.names[next_up], key=key)


def doing(turn: Answering, seat: int) -> str:
    """What a seat's plate says."""
    table, board, snapshot = turn.table, turn.board, turn.table.snapshot
    if snapshot.outcome:
        return tr("buecherwurm", "Wins") if seat in snapshot.outcome.winners else ""
    if seat in board.locked_out:
        return tr("buecherwurm", "Out")
    if seat not in board.actors:
        sits_out = board.rules.mode is Mode.QUIZ and board.chosen and seat == board.seat
        return tr("buecherwurm", "Sits out") if sits_out else ""
    if board.phase is Phase.CHOOSE:
        return tr("buecherwurm", "Chooses")
    if board.phase is Phase.SWAP:
        return tr("buecherwurm", "May swap")
    if seat in snapshot.typing:
        return tr("buecherwurm", "Is answering")
    if board.rules.mode is Mode.FAST and seat != board.seat:
        return tr("buecherwurm", "May cut in")
    if board.phase is Phase.RACE and seat in snapshot.people:
        return tr("buecherwurm", "May buzz")
    if seat in table.connection.seats:
        return tr("buecherwurm", "Your turn")
    return tr("buecherwurm", "Is thinking")
