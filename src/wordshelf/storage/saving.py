"""A match in play, as a save."""

import time

from wordshelf.engine.match import Match
from wordshelf.engine.replay import record_of
from wordshelf.storage.saves import PlayedWord, Result, Save


def save_of(match: Match, save_id: str) -> Save:
    result = None
    if outcome := match.outcome:
        plays = [play for play in match.plays() if play.word]
        words = tuple(PlayedWord(p.seat, p.language, p.spelling or p.word) for p in plays)
        hinted = tuple(place for place, play in enumerate(plays) if match.was_hinted(play))
        result = Result(outcome, words, match.position.has_house_words, hinted)
    return Save(save_id, time.time(), record_of(match), result)
