"""What the table says about cards, events and refusals."""

from collections.abc import Sequence

from wordshelf.engine.actions import Event, Played, Refusal
from wordshelf.games.buecherwurm.actions import (
    Buzzed,
    Changed,
    Chosen,
    LockedOut,
    Stalled,
    Swapped,
    Unanswered,
    Why,
)
from wordshelf.games.buecherwurm.cards import JOKER, Topic
from wordshelf.games.buecherwurm.state import Said
from wordshelf.present.language import joined, reader_language, tr


def card_name(face: str) -> str:
    return tr("buecherwurm", "Joker") if face == JOKER else face


def titles(topics: Sequence[Topic]) -> str:
    return " + ".join(topic.title(reader_language()) for topic in topics)


def said_text(said: Said, translation: str) -> str:
    aloud = tr("buecherwurm", "{card}, said aloud").format(card=card_name(said.card.face))
    return joined(said.spelling, translation) or aloud


def describe(event: Event, names: Sequence[str]) -> str:
    values = {}
    match event:
        case Played(seat, "", cards):
            text = tr("buecherwurm", "{name} answered aloud and played {card}.")
            values = {"card": card_name(cards[0])}
        case Played(seat, word):
            text, values = tr("buecherwurm", "{name} said “{word}”."), {"word": word}
        case Chosen(seat, topics):
            text, values = tr("buecherwurm", "{name} chose “{title}”."), {"title": titles(topics)}
        case Changed(seat, True):
            text = tr("buecherwurm", "Time is up: {name} must change the category.")
        case Changed(seat):
            text = tr("buecherwurm", "{name} changes the category.")
        case Buzzed(seat):
            text = tr("buecherwurm", "{name} buzzed first!")
        case LockedOut(seat, True):
            text = tr("buecherwurm", "{name} took too long and is out for this category.")
        case LockedOut(seat):
            text = tr("buecherwurm", "{name} has no idea.")
        case Unanswered(seat):
            text = tr("buecherwurm", "Nobody found a word, so {name} draws again.")
        case Swapped(seat, True):
            text = tr("buecherwurm", "{name} keeps all cards.")
        case Swapped(seat):
            text = tr("buecherwurm", "{name} swapped a card.")
        case Stalled():
            return tr("buecherwurm", "Nobody can play any more. The fewest cards win.")
        case _:
            return ""
    return text.format(name=names[seat], **values)


def explain(refusal: Refusal) -> str:
    details = refusal.details
    if refusal.reason is Why.NAMED_BEFORE and details["word"] != details["earlier"]:
        again = tr("buecherwurm", "“{word}” has been named before, as “{earlier}”.")
        return again.format_map(details)
    sentences: dict[str, str] = {
        Why.TWO_RACES: tr("buecherwurm", "Choose Quiz or Fast, not both."),
        Why.TOO_FEW_TO_RACE: tr("buecherwurm", "Quiz and Fast need {fewest} or more players."),
        Why.TOO_MANY_CARDS: tr("buecherwurm", "That takes {wanted} cards, and there are {most}."),
        Why.CHOOSE_FIRST: tr("buecherwurm", "Choose a category first."),
        Why.NOT_OFFERED: tr("buecherwurm", "Too few words fit both. Choose one of the pairs."),
        Why.NOT_IN_HAND: tr("buecherwurm", "That card is not in your hand."),
        Why.NO_CARD: tr("buecherwurm", "You have no card for a word that starts with {letter}."),
        Why.WRONG_LETTER: tr("buecherwurm", "For this card the word must start with {card}."),
        Why.NAMED_BEFORE: tr("buecherwurm", "“{word}” has been named before."),
        Why.MUST_TYPE: tr("buecherwurm", "At this table answers are typed."),
        Why.BUZZ_FIRST: tr("buecherwurm", "Buzz first, then answer."),
        Why.SITS_OUT: tr("buecherwurm", "Whoever drew the category sits this one out."),
        Why.LOCKED_OUT: tr("buecherwurm", "You are out until the next category."),
        Why.NEIGHBOUR_CHANGES: tr("buecherwurm", "Only the next player may change the category."),
        Why.HEAD_START: tr("buecherwurm", "Whoever takes over has three seconds before a change."),
    }
    return sentences[refusal.reason].format_map(details)
