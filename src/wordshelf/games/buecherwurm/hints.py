"""Words that a seat could play, for hints and the review."""

from itertools import islice

from wordshelf.engine.mind import Mind, Suggestion
from wordshelf.games.buecherwurm.actions import Answer
from wordshelf.games.buecherwurm.cards import JOKER, card_for
from wordshelf.games.buecherwurm.knowledge import is_childs_word, open_answers
from wordshelf.games.buecherwurm.rules import counts_now
from wordshelf.games.buecherwurm.state import View
from wordshelf.words.categories.cards import Answer as Listed
from wordshelf.words.lexicon import Tier

_WORDS_PER_TIER = 3
_TYPICAL_COMMONNESS = 43
"""Commoner words tend to owe that to another sense: "people" is a poor hint for an animal."""


def suggest(view: View, mind: Mind) -> list[Suggestion]:
    """The best known words of each tier, and all favoured ones. A joker is the last resort."""
    if view.player is None or not view.board.chosen:
        return []
    answers = open_answers(view, mind, view.board.category_ids)
    offers = [offer for answer in answers if (offer := _offer(view, mind, answer))]
    offers.sort(key=lambda offer: (offer.tier, -offer.commonness))
    chosen = [offer for offer in offers if offer.form in mind.favoured]
    for tier in (Tier.CHILD, Tier.EVERYDAY, Tier.WELL_READ):
        known = [offer for offer in offers if offer.tier <= tier]
        spares_joker = any(offer.cards != (JOKER,) for offer in known)
        fitting = (
            offer
            for offer in known
            if offer.tier is tier
            and offer.form not in mind.favoured
            and not (spares_joker and offer.cards == (JOKER,))
        )
        chosen += islice(fitting, _WORDS_PER_TIER)
    return [offer for offer in chosen if _counts(view, mind, offer)]


def _offer(view: View, mind: Mind, answer: Listed) -> Suggestion | None:
    card, language = card_for(view.hand, answer.initial), view.language
    if card is None or view.player is None:
        return None
    lexicon = mind.judge.library.lexicon(language)
    word = lexicon.find(answer.form)
    tier = Tier.EVERYDAY if answer.grade < 3 else Tier.WELL_READ
    zipf = 0 if word is None else int(lexicon.commonness[word])
    commonness = max(min(zipf, 2 * _TYPICAL_COMMONNESS - zipf), 0) // answer.grade
    return Suggestion(
        action=Answer(view.player, answer.spelling, card.id),
        form=answer.form,
        spelling=answer.spelling,
        language=language,
        cards=(card.face,),
        value=1,
        tier=Tier.CHILD if is_childs_word(answer, language, mind.judge) else tier,
        commonness=commonness,
    )


def _counts(view: View, mind: Mind, offer: Suggestion) -> bool:
    mind.check()
    card = next(card for card in view.hand if (card.face,) == offer.cards)
    return counts_now(view, offer.spelling, card, mind.judge)
