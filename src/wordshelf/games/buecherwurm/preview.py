"""What a text would do if it were played, worked out at every keystroke."""

from wordshelf.engine.actions import Refusal
from wordshelf.games.buecherwurm.actions import Answer, SayAloud
from wordshelf.games.buecherwurm.cards import Card, initial_of
from wordshelf.games.buecherwurm.rules import card_to_play
from wordshelf.games.buecherwurm.state import View
from wordshelf.words.categories.judge import strip_article
from wordshelf.words.categories.usage import answer_form
from wordshelf.words.spelling import LETTERS, tidy


def card_in_use(view: View, text: str, picked: int | None = None) -> Card | Refusal | None:
    """The card that the text or the pick stands for; None while there is nothing to go by."""
    initial = initial_of(answer_form(strip_article(text, view.language), view.language))
    if not initial or initial not in LETTERS:
        return next((card for card in view.hand if card.id == picked), None)
    return card_to_play(view.hand, initial, picked)


def move_for(view: View, text: str, picked: int | None = None) -> Answer | SayAloud | None:
    """A card alone, be it picked or named by its letter, stands for an answer said aloud."""
    if view.player is None:
        return None
    text = tidy(text)
    card = card_in_use(view, text, picked)
    if len(text) <= 1 and not text.isdigit() and isinstance(card, Card):
        return SayAloud(view.player, card.id)
    return Answer(view.player, text, picked) if text else None
