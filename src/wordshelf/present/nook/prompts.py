"""The lines that tell a player how things stand and what they can do."""

from wordshelf.engine.actions import Refusal
from wordshelf.games.nook.actions import Why
from wordshelf.games.nook.cards import WILD
from wordshelf.games.nook.preview import Preview
from wordshelf.games.nook.state import DISCARD_PENALTY, HAND_LIMIT, Phase
from wordshelf.games.nook.view import View
from wordshelf.present.display import Tone
from wordshelf.present.language import joined, tr
from wordshelf.present.nook import sentences
from wordshelf.present.nook.attention import Attention
from wordshelf.present.nook.sentences import appraisal
from wordshelf.words.judge import Verdict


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


def status(eye: Attention, preview: Preview | None, news: str) -> tuple[str, Tone] | None:
    view, table = eye.view, eye.table
    if decoration := eye.studied:
        why = appraisal(view, eye.seat_for(decoration), decoration)[1]
        movable = decoration == eye.chosen and eye.offers_arranging
        if decoration == eye.chosen and decoration in view.decoration_market:
            return why + (
                " " + tr("nook", "Choose it again to take it.")
            ) * view.can_draw, Tone.UNSURE
        return why + (" " + tr("nook", "Choose its place.")) * movable, Tone.UNSURE
    if table.viewer not in (None, eye.shown_seat) and table.can_move:
        text = tr("nook", "It is your turn. Choose your own seat to see your nook again.")
        return text, Tone.UNSURE
    if table.can_move and view.to_discard:
        details = {"limit": HAND_LIMIT, "count": view.to_discard}
        text = sentences.explain(Refusal(Why.MUST_DISCARD, {**details}))
        cost = tr("nook", "Each discarded book costs %n point(s).", None, DISCARD_PENALTY)
        return f"{text} {cost}" if view.is_solo else text, Tone.UNSURE
    if eye.can_draft and eye.rack.draft.form and not (table.can_move and not view.can_shelve):
        return _on_the_draft(eye, preview)
    if table.can_move:
        return joined(news, _task(view)), Tone.NEWS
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


def _on_the_draft(eye: Attention, preview: Preview | None) -> tuple[str, Tone]:
    draft, table = eye.rack.draft, eye.table
    if WILD in draft.form and not draft.missing:
        return tr("nook", "Add more books, or choose the wild’s letter below it."), Tone.UNSURE
    if refusal := draft.refusal:
        return table.explain(refusal), Tone.UNSURE
    assert preview
    text = sentences.preview_text(draft.form, preview)
    if not table.can_move:
        return text, Tone.NEWS
    result = table.connection.preview(draft.action(table.view.own_seat))
    if isinstance(result, Refusal):
        return table.explain(result), Tone.UNSURE
    if result is Verdict.ASK:
        unknown = tr("nook", "Wordshelf does not know {word}. If you shelve it, the table votes.")
        return unknown.format(word=draft.form), Tone.UNSURE
    return text, Tone.GOOD


def main_button(eye: Attention, gain: int) -> tuple[str, bool]:
    """Its label, and whether it is the thing to do next."""
    view, rack = eye.view, eye.rack
    if view.phase is Phase.OVER:
        return tr("nook", "Count again"), False
    if view.phase is Phase.ARRANGE:
        return tr("nook", "My nook is ready"), not gain
    if view.to_discard:
        return tr("nook", "Discard"), bool(rack.discards)
    if view.can_pass and not rack.draft.form:
        return tr("nook", "Pass"), False
    return tr("nook", "Shelve the word"), view.can_shelve and not rack.draft.refusal


def no_hint(view: View) -> str:
    if view.to_discard:
        return tr("nook", "Discard books that are hard to use, or that you hold twice.")
    if view.can_shelve and not view.can_draw:
        return tr("nook", "These books spell no word. You can only pass.")
    if view.can_confirm:
        return tr("nook", "“Arrange for me” finds the best places.")
    return tr("nook", "Take a book that helps you towards a long word.")
