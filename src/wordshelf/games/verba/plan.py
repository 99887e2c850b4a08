"""Works out the cards for a word, so that a player only has to type it."""

from msgspec.structs import replace

from wordshelf.engine.actions import Refusal
from wordshelf.games.verba.actions import Place, Play, Why
from wordshelf.games.verba.cards import ANAGRAM, JOKER, WHITE, faces
from wordshelf.games.verba.hand import Hand, without
from wordshelf.games.verba.layout import Arrangement, best_layout, in_order
from wordshelf.games.verba.legality import is_repeat
from wordshelf.games.verba.state import View
from wordshelf.words.judge import Ground, Judge, Verdict
from wordshelf.words.spelling import Language, card_letters, playing_form, readings, tidy


def plan_typed(
    view: View, text: str, judge: Judge, *, other_meaning: bool = False
) -> Play | Refusal:
    """The play with the most cards for a typed word, be it known or not.

    `other_meaning` claims another meaning for the word that is on the table.
    """
    languages = view.rules.languages
    typed_in = Language.DE if view.rules.has_umlauts else Language.EN
    form = playing_form(text, typed_in)
    if not form:
        return Refusal(Why.NO_WORD)
    rulings = [judge.laid(reading, *languages) for reading in readings(form, typed_in)]
    meant = (
        [ruling for ruling in rulings if ruling.verdict is Verdict.YES]
        or [ruling for ruling in rulings if ruling.verdict is Verdict.NO]
        or rulings
    )
    if meant[0].ground in (Ground.BLOCKED, Ground.NOT_A_WORD):
        ruling = replace(meant[0], spelling=tidy(text))
        return Refusal(ruling.ground, {"word": ruling.spelling}, ruling)
    first = plan_word(view, meant[0].form, other_meaning=other_meaning)
    if isinstance(first, Play):
        return first
    others = (plan_word(view, ruling.form, other_meaning=other_meaning) for ruling in meant[1:])
    return next((plan for plan in others if isinstance(plan, Play)), first)


def plan_word(view: View, word: str, *, other_meaning: bool = False) -> Play | Refusal:
    """The play with the most cards for letters exactly as they are to lie."""
    old, hand, keep_one = view.word, Hand(faces(view.hand)), view.rules.keep_one
    if not word:
        return Refusal(Why.NO_WORD)
    if word == old:
        layout = in_order(old, word, hand, keep_one)
        if layout and layout.whites and other_meaning:
            return replace(play_of(view, word, layout), other_meaning=True)
        can_claim = bool(layout and layout.whites)
        return Refusal(Why.SAME_WORD, {"word": word, "can_claim": int(can_claim)})
    if is_repeat(view, word):
        return Refusal(Why.USED_BEFORE, {"word": word})
    lacking = hand.lacking(without(word, old))
    if len(lacking) > hand.jokers:
        letters = ", ".join(card_letters(lacking))
        return Refusal(
            Why.MISSING_LETTERS, {"letters": letters, "count": len(lacking), "jokers": hand.jokers}
        )
    layout = best_layout(old, word, hand, keep_one)
    return play_of(view, word, layout) if layout else _obstacle(old, word, hand, keep_one)


def play_of(view: View, word: str, layout: Arrangement) -> Play:
    """Pick the cards for a layout from the hand, a joker only where no letter card is left."""
    cards = list(view.hand)

    def take(face: str) -> int:
        left = faces(cards)
        return cards.pop(left.index(face if face in left else JOKER)).id

    row = tuple(
        Place(letter, slot.pile, take(card_letters(letter)) if slot.laid else None)
        for letter, slot in zip(word, layout.slots, strict=True)
    )
    whites = tuple(take(WHITE) for _ in range(layout.whites))
    return Play(view.player, row, whites, take(ANAGRAM) if layout.anagram else None)


def _obstacle(old: str, word: str, hand: Hand, keep_one: bool) -> Refusal:
    """Why a word cannot be laid although table and hand have its letters between them."""
    if keep_one and best_layout(old, word, hand):
        return Refusal(Why.KEEP_ONE)
    needed = len(old) - len(word)
    if needed <= hand.whites:
        needed = hand.whites + 1
        if not in_order(old, word, Hand(hand.faces + WHITE), keep_one):
            return Refusal(Why.NEEDS_ANAGRAM)
    return Refusal(Why.NEEDS_WHITE, {"needed": needed, "held": hand.whites})
