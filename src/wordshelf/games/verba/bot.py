"""The computer players."""

import numpy as np

from wordshelf.engine.mind import Decision, Mind, Suggestion
from wordshelf.games.verba.actions import Discard, Pass, Play
from wordshelf.games.verba.cards import faces
from wordshelf.games.verba.legality import is_repeat
from wordshelf.games.verba.plan import plan_word
from wordshelf.games.verba.search import lexicons_of, search
from wordshelf.games.verba.state import View


def suggest(view: View, mind: Mind) -> list[Suggestion]:
    out = []
    face = {card.id: card.face for card in view.hand}
    for lexicon in lexicons_of(mind.judge, view.rules.languages):
        found = search(lexicon, faces(view.hand), view.word, view.rules.keep_one, mind.check)
        order = np.argsort(-found.cards, kind="stable")
        for tier in range(1, 5):
            for move in found.moves(order[lexicon.tier[found.words[order]] == tier]):
                if is_repeat(view, move.word) or move.word in mind.avoid:
                    continue
                play = plan_word(view, move.word)
                assert isinstance(play, Play)
                spelling = mind.judge.laid(move.word, move.language).spelling
                cards = tuple(face[card] for card in play.cards)
                out.append(
                    Suggestion(
                        play,
                        move.word,
                        spelling,
                        move.language,
                        cards,
                        move.cards,
                        move.tier,
                        move.commonness,
                    )
                )
                break
    return sorted(out, key=lambda suggestion: -suggestion.value)


def think(view: View, mind: Mind) -> Decision:
    if view.can_discard:
        return Decision(Discard(view.player, view.hand[0].id))
    known = (s.action for s in suggest(view, mind) if s.tier <= mind.level)
    return Decision(next(known, Pass(view.player)))
