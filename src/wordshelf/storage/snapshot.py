"""A match in play, as a save."""

import time

from wordshelf.engine.match import Match
from wordshelf.engine.replay import record_of
from wordshelf.storage.saves import PlayedWord, Result, Save


def snapshot(match: Match, save_id: str) -> Save:
    result = None
    if outcome := match.outcome:
        plays = [play for play in match.plays() if play.word]
        words = tuple(PlayedWord(p.seat, p.language, p.spelling or p.word) for p in plays)
        result = Result(outcome, words, match.position.has_house_words)
    return Save(save_id, time.time(), record_of(match), result)
