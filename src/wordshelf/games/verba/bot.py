"""The computer players."""

from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from wordshelf.engine.actions import Action
from wordshelf.engine.mind import Decision, Mind
from wordshelf.games.verba.actions import Discard, Pass, Play
from wordshelf.games.verba.cards import faces
from wordshelf.games.verba.move_finder import MoveFinder, barred_words
from wordshelf.games.verba.plan import plan_word
from wordshelf.games.verba.search import Found
from wordshelf.games.verba.state import View
from wordshelf.games.verba.strategist import Strategist
from wordshelf.games.verba.tallies import Numbers
from wordshelf.words.lexicon import Tier


class Amateur(NamedTuple):
    """Thinks of a few of the commonest words within its reach, and plays the best of them."""

    tier: Tier
    reach: int
    """The most cards that it plays while there is an easier move."""
    longest: int
    """Likewise the most letters. Short words are also easier for a child to change."""
    glances: int


AMATEURS = {
    1: Amateur(Tier.CHILD, reach=2, longest=5, glances=1),
    2: Amateur(Tier.EVERYDAY, reach=4, longest=7, glances=3),
    3: Amateur(Tier.EVERYDAY, reach=6, longest=10, glances=12),
}
GREEDY = 4

_COMMONEST = 60


def think(view: View, mind: Mind) -> Decision:
    mind.check()
    return Decision(_action(view, mind), delay=mind.chance.between(1.2, 2.2))


def _action(view: View, mind: Mind) -> Action:
    if view.can_discard:
        # The anagram card, which sorts first, is the harder one to get rid of later.
        return Discard(view.player, min(view.hand, key=lambda card: card.face).id)
    if mind.level in AMATEURS:
        word = _amateur_word(view, mind, AMATEURS[mind.level])
    elif mind.level == GREEDY:
        word = _greedy_word(view, mind)
    else:
        word = Strategist(view, mind).choose()
    if word is None:
        return Pass(view.player)
    play = plan_word(view, word)
    assert isinstance(play, Play)
    return play


def _greedy_word(view: View, mind: Mind) -> str | None:
    finder = MoveFinder(view, mind)
    finds = finder.search(faces(view.hand), view.word)
    moves = finder.ranked(finds, barred_words(view.used, view.word))
    return next((move.word for move in moves), None)


def _amateur_word(view: View, mind: Mind, amateur: Amateur) -> str | None:
    finder = MoveFinder(view, mind)
    finds = finder.search(faces(view.hand), view.word)
    barred, tiers = barred_words(view.used, view.word), (Tier.CHILD, amateur.tier)
    best = next(finder.ranked(finds, barred, tiers), None)
    if best is None:
        return None
    if best.cards == view.cards_left[view.player] <= amateur.reach:
        return best.word

    def strain(cards: Any, length: Any) -> Any:
        return np.maximum(cards - amateur.reach, 0) + np.maximum(length - amateur.longest, 0)

    def ease(found: Found) -> Numbers:
        length = found.lexicon.length[found.words].astype(np.int64)
        return np.asarray(-strain(found.cards, length))

    moves = list(islice(finder.ranked(finds, barred, tiers, ease), _COMMONEST))
    # A single letter is a word by the rules, but a dull one.
    moves = [move for move in moves if len(move.word) > 1] or moves
    least = strain(moves[0].cards, len(moves[0].word))
    easiest = [move for move in moves if strain(move.cards, len(move.word)) == least]
    noticed = mind.chance.shuffled(easiest)[: amateur.glances]
    return max(noticed, key=lambda move: move.cards).word
