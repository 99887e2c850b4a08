"""The score to beat in a solo Challenge."""

from threading import Event

from msgspec.structs import replace

from wordshelf.engine.match import Match
from wordshelf.engine.setup import Seat
from wordshelf.engine.simulation import play_out
from wordshelf.games.nook.options import BONUS
from wordshelf.words.judge import Judge

PAR_LEVEL = 2


def par(match: Match, judge: Judge, cancel: Event | None = None) -> int | None:
    """What a computer scores on the same deal, without handicap or house words.

    Only a Challenge has a par: with no limit on turns, every Decoration can be had for nothing.
    """
    if not match.state.challenge:
        return None
    seat = Seat(level=PAR_LEVEL, options={BONUS.key: 0})
    rerun = Match(match.game, replace(match.setup, seats=(seat,)), match.deal)
    play_out(rerun, Judge(judge.library), cancel)
    return match.game.scores(rerun.state)[0]
