"""Verba's cards and refusals in words."""

from collections.abc import Sequence

from wordshelf.engine.actions import Event, Played, Refusal
from wordshelf.games.verba.actions import Cleared, Passed, Why
from wordshelf.games.verba.cards import ANAGRAM, JOKER, WHITE
from wordshelf.present.language import joined, tr


def card_name(face: str) -> str:
    names = {
        JOKER: tr("verba", "joker"),
        WHITE: tr("verba", "white card"),
        ANAGRAM: tr("verba", "anagram card"),
    }
    return names.get(face, face)


def card_caption(face: str) -> str:
    """What a card without a letter says."""
    return {WHITE: tr("verba", "remove"), ANAGRAM: tr("verba", "anagram")}.get(face, "")


def describe(event: Event, names: Sequence[str], translation: str) -> str:
    match event:
        case Played(seat, ""):
            text = tr("verba", "{name} had no letter and discarded a card.")
        case Played(seat, word, cards):
            text = tr("verba", "{name} played {word} with %n card(s).", None, len(cards))
            return joined(text.format(name=names[seat], word=word), translation)
        case Passed(seat, True):
            text = tr("verba", "{name} ran out of time.")
        case Passed(seat):
            text = tr("verba", "{name} passed.")
        case Cleared(_, seat):
            text = tr("verba", "Everyone passed. {name} opens a new word.")
        case _:
            return ""
    return text.format(name=names[seat])


def where_to_put(face: str | None) -> str:
    """For a card from the hand, or with None for a letter of the row."""
    if face is None:
        return tr("verba", "Choose a + to move the letter there.")
    if face == WHITE:
        return tr("verba", "Choose the letter to remove.")
    if face == ANAGRAM:
        return tr("verba", "Lay it on the table, then move the letters.")
    return tr("verba", "Choose a letter to cover, or a + to slip the card in.")


def explain(refusal: Refusal) -> str:
    details = refusal.details
    whites_short = max(1, int(details.get("needed", 1)) - int(details.get("held", 0)))
    count = int(details.get("count", 1))
    sentences: dict[str, str] = {
        Why.NO_WORD: tr("verba", "Type a word, or lay some cards."),
        Why.NO_CARD: tr("verba", "A move needs at least one card from your hand."),
        Why.CARD_NOT_IN_HAND: tr("verba", "That card is not in your hand."),
        Why.BAD_ROW: tr("verba", "Each pile can take only one card in a move."),
        Why.WRONG_CARD: tr("verba", "That card cannot be laid as {letter}."),
        Why.LETTER_FIXED: tr(
            "verba", "The {letter} on the table can only be covered, not changed."
        ),
        Why.SAME_LETTER: tr("verba", "{letter} can only be covered with a different letter."),
        Why.NEEDS_WHITE: tr(
            "verba", "Removing letters takes white cards, and you are %n short.", None, whites_short
        ),
        Why.IDLE_WHITE: tr("verba", "A white card has to remove a letter."),
        Why.NEEDS_ANAGRAM: tr("verba", "Changing the order of the letters takes an anagram card."),
        Why.IDLE_ANAGRAM: tr(
            "verba", "With an anagram card, the order of the letters has to change."
        ),
        Why.KEEP_ONE: tr("verba", "House rule: at least one letter must stay uncovered."),
        Why.SAME_WORD: tr("verba", "{word} is on the table already. The word has to change."),
        Why.USED_BEFORE: tr("verba", "{word} has been played before in this game."),
        Why.MISSING_LETTERS: tr("verba", "You have no card(s) for {letters}.", None, count),
        Why.CANNOT_DISCARD: tr(
            "verba", "You may discard only when you must open and have no letter."
        ),
    }
    if refusal.reason is Why.SAME_WORD and details.get("can_claim"):
        return tr(
            "verba", "{word} again counts only with another meaning, after a vote."
        ).format_map(details)
    if refusal.reason is Why.MISSING_LETTERS and details.get("jokers"):
        short = tr(
            "verba", "You lack {letters}, and have only %n joker(s).", None, int(details["jokers"])
        )
        return short.format_map(details)
    return sentences[refusal.reason].format_map(details)
