"""The best and the plainest words of each tier, for hints and the review."""

from collections.abc import Container, Iterator
from functools import partial

import numpy as np

from wordshelf.engine.mind import Mind, Suggestion
from wordshelf.games.verba.actions import Play
from wordshelf.games.verba.cards import faces
from wordshelf.games.verba.move_finder import MoveFinder, barred_words
from wordshelf.games.verba.plan import plan_word
from wordshelf.games.verba.search import Found, Move
from wordshelf.games.verba.state import View
from wordshelf.games.verba.tallies import Numbers
from wordshelf.words.judge import Verdict
from wordshelf.words.lexicon import OFFERED_TIERS, Tier


def suggest(view: View, mind: Mind) -> list[Suggestion]:
    """The most cards first, then the better known word."""
    finder = MoveFinder(view, mind)
    finds = finder.search(faces(view.hand), view.word)
    barred = barred_words(view.used, view.word)
    moves: dict[str, Move] = {}
    for tier in OFFERED_TIERS:
        for move in _commonest(finder, finds, barred, tier):
            moves.setdefault(move.word, move)
    for form in sorted(mind.favoured - mind.avoid - moves.keys()):
        mind.check()
        if isinstance(play := plan_word(view, form), Play):
            ruling = mind.judge.laid(form, *view.rules.languages)
            if ruling.verdict is Verdict.YES:
                moves[form] = Move(form, len(play.cards), ruling.language, Tier.EVERYDAY, 0)
    best_first = sorted(moves.values(), key=lambda move: -move.cards)
    return [_suggestion(view, mind, move) for move in best_first]


def _commonest(
    finder: MoveFinder, finds: list[Found], barred: Container[str], tier: Tier
) -> Iterator[Move]:
    """The tier's commonest word, then the commonest that takes more cards, and so on."""

    def up_to(most: int, found: Found) -> Numbers:
        return np.minimum(found.cards, most)

    least = 1
    while True:
        move = next(finder.ranked(finds, barred, (tier, tier), partial(up_to, least)), None)
        if move is None or move.cards < least:
            return
        yield move
        least = move.cards + 1


def _suggestion(view: View, mind: Mind, move: Move) -> Suggestion:
    play = plan_word(view, move.word)
    assert isinstance(play, Play)
    face = {card.id: card.face for card in view.hand}
    return Suggestion(
        action=play,
        form=move.word,
        spelling=mind.judge.laid(move.word, move.language).spelling,
        language=move.language,
        cards=tuple(face[card] for card in play.cards),
        value=move.cards,
        tier=move.tier,
        commonness=move.commonness,
        wins=move.cards == view.cards_left[view.player],
    )
