"""What the table asks of a person just now."""

from typing import TYPE_CHECKING

from wordshelf.engine.actions import Refusal
from wordshelf.games.buecherwurm.actions import SayAloud
from wordshelf.games.buecherwurm.options import Mode
from wordshelf.games.buecherwurm.preview import card_in_use, move_for
from wordshelf.games.buecherwurm.state import Phase
from wordshelf.ui.games.buecherwurm.buzzers import key_name
from wordshelf.ui.games.buecherwurm.sentences import card_name, explain
from wordshelf.ui.i18n import tr
from wordshelf.ui.table.table import Tone
from wordshelf.words.spelling import Language

if TYPE_CHECKING:
    from wordshelf.ui.games.buecherwurm.table import BuecherwurmTable


def entry_prompt(table: "BuecherwurmTable") -> str:
    view = table.seen
    if not table.can_move or view.player is None:
        return ""
    if view.board.phase is Phase.RACE:
        return tr("buecherwurm", "Buzz first")
    if not table.can_answer:
        return ""
    if len(set(view.board.rules.languages)) > 1:
        german = view.language is Language.DE
        return (
            tr("buecherwurm", "A German word") if german else tr("buecherwurm", "An English word")
        )
    return tr("buecherwurm", "Type your word")


def status_line(table: "BuecherwurmTable") -> tuple[str, Tone] | None:
    """The preview of an answer, or else the news followed by what to do next."""
    if not table.can_move:
        return None
    if table.is_answering and (preview := _preview(table)):
        return preview, Tone.UNSURE
    return "  ".join(filter(None, [table.news(), _next_step(table)])), Tone.NEWS


def play_button(table: "BuecherwurmTable") -> tuple[str, bool]:
    """Its label, and whether it can be pressed."""
    board = table.seen.board
    if board.phase is Phase.SWAP:
        return tr("buecherwurm", "Swap"), table.picked is not None
    if board.phase is Phase.RACE:
        return tr("buecherwurm", "Buzz!"), table.can_move
    if table.meant:
        return tr("buecherwurm", "Yes"), True
    if table.picked is not None and board.rules.spoken and not table.entry.text():
        return tr("buecherwurm", "Said it!"), True
    return tr("buecherwurm", "Play"), table.can_answer


def change_button(table: "BuecherwurmTable") -> tuple[str, bool]:
    board = table.seen.board
    if board.phase is Phase.SWAP:
        return tr("buecherwurm", "Keep my cards"), table.can_move
    if board.rules.mode is not Mode.QUIZ:
        usable = table.changer is not None and not board.head_start
        return tr("buecherwurm", "Change the category"), usable
    if len(table.waiting_people) > 1:
        return tr("buecherwurm", "None of us knows"), True
    return tr("buecherwurm", "No idea"), table.can_move and bool(board.chosen)


def _preview(table: "BuecherwurmTable") -> str:
    view, text = table.seen, table.entry.text()
    card = card_in_use(view, text, table.picked)
    if card is None or isinstance(card, Refusal):
        return explain(card) if card else ""
    if not isinstance(move_for(view, text, table.picked), SayAloud):
        sentence = tr("buecherwurm", "Enter plays the card {card}.")
    elif view.board.rules.spoken:
        sentence = tr("buecherwurm", "{card}: type your word, or say it aloud and press Enter.")
    else:
        sentence = tr("buecherwurm", "{card}: now type your word.")
    return sentence.format(card=card_name(card.face))


def _next_step(table: "BuecherwurmTable") -> str:
    board, seat = table.seen.board, table.seen.player
    assert seat is not None
    others = [other for other in table.waiting_people if other != seat]
    if board.phase is Phase.CHOOSE and table.offers_pairs:
        text = tr("buecherwurm", "{name}, choose a pair of categories.")
    elif board.phase is Phase.CHOOSE:
        text = tr("buecherwurm", "{name}, choose a category.")
    elif board.phase is Phase.SWAP:
        text = tr("buecherwurm", "Stuck for a long time: {name}, you may swap one card.")
    elif board.phase is Phase.RACE and others:
        text = tr("buecherwurm", "Know a word? Press your buzzer!")
    elif board.phase is Phase.RACE:
        text = tr("buecherwurm", "Know a word? Buzz with {key}!")
    elif board.rules.mode is Mode.QUIZ:
        text = tr("buecherwurm", "Start typing, or click a card!")
    elif others:
        text = tr("buecherwurm", "{name} has the keyboard. {other} takes it with {key}.")
    elif board.rules.mode is Mode.FAST and seat == board.seat:
        text = tr("buecherwurm", "Play as many cards as you can!")
    elif board.rules.mode is Mode.FAST:
        text = tr("buecherwurm", "Cut in with a word, or change the category.")
    else:
        return ""
    next_up = (others or [seat])[0]
    key = key_name(table.buzzer_keys.get(next_up, ""))
    return text.format(name=table.name_of(seat), other=table.name_of(next_up), key=key)
