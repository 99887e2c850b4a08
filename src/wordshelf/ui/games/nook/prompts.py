"""The lines that tell a player how things stand and what they can do."""

from typing import TYPE_CHECKING

from wordshelf.engine.actions import Refusal
from wordshelf.games.nook.actions import Why
from wordshelf.games.nook.cards import WILD
from wordshelf.games.nook.state import DISCARD_PENALTY, HAND_LIMIT, Phase
from wordshelf.games.nook.view import View
from wordshelf.ui.games.nook import sentences
from wordshelf.ui.games.nook.picture import appraisal
from wordshelf.ui.i18n import tr
from wordshelf.ui.table.refusals import explain
from wordshelf.ui.table.table import Tone

if TYPE_CHECKING:
    from wordshelf.ui.games.nook.table import NookTable


def caption(view: View) -> str:
    if not view.in_play:
        return tr("nook", "Time to decorate") if view.phase is Phase.ARRANGE else ""
    if view.challenge:
        text = tr("nook", "Challenge: turn {turn} of {turns}")
        now = text.format(turn=view.round, turns=view.challenge)
    else:
        now = tr("nook", "Round {number}").format(number=view.round)
    left = view.turns_left(view.current)
    if left == 1:
        return f"{now}  ·  " + tr("nook", "Last round!")
    return f"{now}  ·  " + tr("nook", "One more round follows") if view.last_rounds else now


def status(table: "NookTable") -> tuple[str, Tone] | None:
    view: View = table.view
    if decoration := table.studied:
        why = appraisal(view, table.seat_for(decoration), decoration)[1]
        movable = decoration == table.chosen and table.offers_arranging
        return why + (" " + tr("nook", "Choose its place.")) * movable, Tone.UNSURE
    if table.viewer not in (None, table.shown_seat) and table.can_move:
        text = tr("nook", "It is your turn. Choose your own seat to see your nook again.")
        return text, Tone.UNSURE
    if table.can_move and view.to_discard:
        details = {"limit": HAND_LIMIT, "count": view.to_discard}
        text = sentences.explain(Refusal(Why.MUST_DISCARD, {**details}))
        cost = tr("nook", "Each discarded book costs %n point(s).", None, DISCARD_PENALTY)
        return f"{text} {cost}" if view.is_solo else text, Tone.UNSURE
    if table.can_draft and table.desk.draft.form and not (table.can_move and not view.can_shelve):
        return _on_the_draft(table)
    if table.can_move:
        return "  ·  ".join(filter(None, [table.news(), _task(view)])), Tone.NEWS
    return None


def _task(view: View) -> str:
    if view.can_confirm:
        return tr("nook", "Put your Decorations where they score most.")
    if view.phase is Phase.SECOND_DRAW:
        return tr("nook", "Take one more card.")
    if view.can_pass:
        return tr("nook", "Nothing is left to draw: spell a word or pass.")
    if view.turns_left(view.current) == 1:
        return tr("nook", "Your last turn: spell a word or take 2 cards.")
    return tr("nook", "Your turn: spell a word or take 2 cards.")


def _on_the_draft(table: "NookTable") -> tuple[str, Tone]:
    draft = table.desk.draft
    if WILD in draft.form and not draft.missing:
        return tr("nook", "Add more books, or choose the wild’s letter below it."), Tone.UNSURE
    if refusal := draft.refusal:
        return explain(refusal, table.presenter), Tone.UNSURE
    assert table.preview
    text = sentences.preview_text(draft.form, table.preview)
    if not table.can_move:
        return text, Tone.NEWS
    result = table.session.preview(draft.action(table.view.own_seat))
    if isinstance(result, Refusal):
        return explain(result, table.presenter), Tone.UNSURE
    if result.state.ballot:
        unknown = tr("nook", "Wordshelf does not know {word}. If you shelve it, the table votes.")
        return unknown.format(word=draft.form), Tone.UNSURE
    return text, Tone.GOOD
