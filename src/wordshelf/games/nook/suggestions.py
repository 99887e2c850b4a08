"""The words that a coach can point to."""

import numpy as np

from wordshelf.engine.mind import Mind, Suggestion
from wordshelf.games.nook.actions import Shelve
from wordshelf.games.nook.drafting import best_laying
from wordshelf.games.nook.preview import preview
from wordshelf.games.nook.search import spelled_by
from wordshelf.games.nook.view import View
from wordshelf.words.lexicon import OFFERED_TIERS, Lexicon, Tier
from wordshelf.words.spelling import LETTERS

LONGEST_OF_A_TIER = 12
BEST_OF_A_LENGTH = 2


def suggest(view: View, mind: Mind) -> list[Suggestion]:
    """For each tier its best and its plainest words, and the best of every length, by points."""
    if not view.can_shelve:
        return []
    found: dict[str, Suggestion] = {}
    for lexicon in mind.judge.lexicons(view.language):
        for word in _shortlist(view, lexicon, mind.favoured):
            mind.check()
            form = lexicon.form(word)
            if form not in mind.avoid and mind.judge.may_offer(form, view.language):
                found.setdefault(form, _suggestion(view, lexicon, word))
    return sorted(found.values(), key=lambda s: (-s.value, s.tier, -s.commonness, s.form))


def _shortlist(view: View, lexicon: Lexicon, favoured: frozenset[str]) -> list[int]:
    words = spelled_by("".join(book.letter for book in view.hand), lexicon)
    length = lexicon.length[words].astype(np.int64)
    points = np.array([pile.points for pile in view.box.ambience])[
        length - view.box.ambience[0].length
    ]
    wild = min((book.spine for book in view.hand if book.is_wild), default=0)
    points += wild * length
    counts = lexicon.counts(words)
    for row, letter in enumerate(LETTERS):
        if held := [book.spine for book in view.hand if book.letter == letter]:
            used = np.minimum(counts[row], len(held)).astype(np.int64)
            points += (held[0] - wild) * used
    order = np.argsort(-(points * 256 + lexicon.commonness[words]), kind="stable")
    words, length = words[order], length[order]
    chosen: list[int] = sorted(set(words.tolist()) & set(map(lexicon.find, favoured)))
    for tier in OFFERED_TIERS:
        of_tier = lexicon.tier[words] == tier
        chosen += words[of_tier][:LONGEST_OF_A_TIER].tolist()
        # A word is plain for its points if no word with as many is commoner.
        commonness = lexicon.commonness[words[of_tier]]
        _, firsts = np.unique(np.maximum.accumulate(commonness), return_index=True)
        chosen += words[of_tier][firsts].tolist()
        for pile in view.box.ambience:
            chosen += words[of_tier & (length == pile.length)][:BEST_OF_A_LENGTH].tolist()
    return list(dict.fromkeys(chosen))


def _suggestion(view: View, lexicon: Lexicon, word: int) -> Suggestion:
    form = lexicon.form(word)
    books = best_laying(view, form)
    return Suggestion(
        Shelve(view.own_seat, form, tuple(book.id for book in books)),
        form,
        lexicon.spelling(word),
        view.language,
        tuple(book.letter for book in books),
        preview(view, form, books).points,
        Tier(lexicon.tier_of(word)),
        int(lexicon.commonness[word]),
    )
