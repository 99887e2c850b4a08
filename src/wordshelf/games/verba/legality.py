"""Whether cards may be laid as a play says. It needs only a view, so a window can ask too."""

from collections.abc import Sequence

from wordshelf.engine.actions import Refusal
from wordshelf.games.verba.actions import Place, Play, Why
from wordshelf.games.verba.cards import ANAGRAM, JOKER, WHITE, Card
from wordshelf.games.verba.state import View
from wordshelf.words.spelling import ALPHABET, LETTERS, card_letters


def declarable(view: View, card: Card) -> tuple[str, ...]:
    """The letters that a card may be laid as."""
    alphabet = ALPHABET if view.rules.has_umlauts else LETTERS
    return tuple(letter for letter in alphabet if card.face in (JOKER, card_letters(letter)))


def is_reordered(row: Sequence[Place]) -> bool:
    """Whether the word reads differently than it would with its piles in their old order."""
    piles = [(place.pile, place.letter) for place in row if place.pile is not None]
    return [letter for _, letter in piles] != [letter for _, letter in sorted(piles)]


def is_repeat(view: View, word: str) -> bool:
    """A single letter may always open."""
    return word in view.used and (bool(view.row) or len(word) > 1)


def check_play(view: View, play: Play) -> Refusal | None:
    """The first rule that a play breaks. Whether its word counts is for the judge to say."""
    return _check_cards(view, play) or _check_piles(view, play) or _check_word(view, play)


def _check_cards(view: View, play: Play) -> Refusal | None:
    hand, played = {card.id: card for card in view.hand}, play.cards
    if not play.row:
        return Refusal(Why.NO_WORD)
    if len(set(played)) < len(played) or not hand.keys() >= set(played):
        return Refusal(Why.CARD_NOT_IN_HAND)
    for place in play.row:
        if place.card is not None and place.letter not in declarable(view, hand[place.card]):
            return Refusal(Why.WRONG_CARD, {"card": hand[place.card].face, "letter": place.letter})
    for card, face in (*((white, WHITE) for white in play.whites), (play.anagram, ANAGRAM)):
        if card is not None and hand[card].face != face:
            return Refusal(Why.WRONG_CARD, {"card": hand[card].face, "letter": face})
    return None


def _check_piles(view: View, play: Play) -> Refusal | None:
    piles = [place.pile for place in play.row if place.pile is not None]
    if len(set(piles)) < len(piles) or not set(piles) <= set(range(len(view.row))):
        return Refusal(Why.BAD_ROW)
    for place in play.row:
        if place.pile is None:
            if place.card is None:
                return Refusal(Why.BAD_ROW)
            continue
        old = view.row[place.pile].letter
        if place.card is None and place.letter != old:
            return Refusal(Why.LETTER_FIXED, {"letter": old})
        if place.card is not None and place.letter == old:
            return Refusal(Why.SAME_LETTER, {"letter": old})
    deleted = len(view.row) - len(piles)
    if len(play.whites) < deleted:
        held = sum(card.face == WHITE for card in view.hand)
        return Refusal(Why.NEEDS_WHITE, {"needed": deleted, "held": held})
    if len(play.whites) > deleted:
        return Refusal(Why.IDLE_WHITE)
    if play.anagram is None and piles != sorted(piles):
        return Refusal(Why.NEEDS_ANAGRAM)
    if play.anagram is not None and not is_reordered(play.row):
        return Refusal(Why.IDLE_ANAGRAM)
    if not play.cards:
        return Refusal(Why.NO_CARD)
    if view.rules.keep_one and view.row and all(place.card is not None for place in play.row):
        return Refusal(Why.KEEP_ONE)
    return None


def _check_word(view: View, play: Play) -> Refusal | None:
    word = play.word
    if word == view.word:
        can_claim = bool(play.whites) and play.anagram is None
        if can_claim and play.other_meaning:
            return None
        return Refusal(Why.SAME_WORD, {"word": word, "can_claim": int(can_claim)})
    return Refusal(Why.USED_BEFORE, {"word": word}) if is_repeat(view, word) else None
