"""Verba's cards and refusals in words."""

from wordshelf.engine.actions import Refusal
from wordshelf.games.verba.actions import Why
from wordshelf.games.verba.cards import ANAGRAM, JOKER, WHITE
from wordshelf.ui.i18n import tr


def card_name(face: str) -> str:
    names = {
        JOKER: tr("verba", "joker"),
        WHITE: tr("verba", "white card"),
        ANAGRAM: tr("verba", "anagram card"),
    }
    return names.get(face, face)


def explain(refusal: Refusal) -> str:
    details = refusal.details
    needed, count = int(details.get("needed", 1)), int(details.get("count", 1))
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
            "verba",
            "Removing letters takes %n white card(s) here, and you have {held}.",
            None,
            needed,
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
