"""Checks rules and decks by self-play: `python -m wordshelf.benchmarks.verba_self_play GAMES`."""

import sys
from collections import Counter
from collections.abc import Iterator
from statistics import median

from wordshelf.engine.chance import Chance
from wordshelf.engine.match import Match
from wordshelf.engine.setup import LEVELS, Seat, Setup
from wordshelf.games.verba.cards import FACES, faces
from wordshelf.games.verba.game import GAME
from wordshelf.host.simulation import play_out
from wordshelf.words.judge import Judge
from wordshelf.words.library import Library
from wordshelf.words.spelling import Language


def matches(language: Language, games: int, judge: Judge) -> Iterator[Match]:
    """Finished games that go through the seat counts in turn, with levels drawn by lot."""
    for seed in range(games):
        chance = Chance(seed, "levels")
        count = GAME.seat_counts[seed % len(GAME.seat_counts)]
        seats = tuple(Seat(level=chance.choice(LEVELS)) for _ in range(count))
        match = Match.dealt(GAME, Setup(GAME.id, language, seats, seed), judge)
        play_out(match, judge)
        yield match


def report(language: Language, games: int, judge: Judge) -> Iterator[str]:
    turns: dict[int, list[int]] = {}
    held: Counter[str] = Counter()
    played: Counter[str] = Counter()
    gone_out = plays = 0
    for match in matches(language, games, judge):
        turns.setdefault(len(match.setup.seats), []).append(match.state.turn)
        gone_out += 0 in match.state.cards_left
        plays += len(match.plays())
        played.update(faces(match.state.spent))
        for entry in match.log:
            held.update(faces(entry.before.state.hands[entry.action.seat]))
    passes = 1 - plays / sum(map(sum, turns.values()))
    yield f"{language}: {gone_out} of {games} games won by going out, {passes:.0%} of turns passed"
    for seats, lengths in turns.items():
        yield f"  {seats} seats: median {median(lengths):.0f} turns, longest {max(lengths)}"
    waits = (f"{face} {held[face] / played[face]:.1f}" for face in FACES if played[face])
    yield f"  turns in hand for each card played: {', '.join(waits)}"


if __name__ == "__main__":
    for each in Language:
        print(*report(each, int(sys.argv[1]) // len(Language), Judge(Library())), sep="\n")
