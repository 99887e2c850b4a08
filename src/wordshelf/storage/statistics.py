"""Figures for each player, worked out from the finished games and stored nowhere else."""

import heapq
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from wordshelf.engine.record import Record
from wordshelf.engine.setup import PERSON, Outcome
from wordshelf.games.catalogue import GAME_IDS, find_game
from wordshelf.storage.saves import PlayedWord, Save
from wordshelf.words.spelling import Language, playing_form


@dataclass
class PlayerStatistics:
    games: Counter[str] = field(default_factory=Counter)
    wins: Counter[str] = field(default_factory=Counter)
    words: dict[tuple[Language, str], PlayedWord] = field(default_factory=dict)
    """Each different word, in the order of its first use."""
    unaided: set[tuple[Language, str]] = field(default_factory=set)
    best: dict[str, int] = field(default_factory=dict)
    """By game: the most points or, where cards are shed, the widest win. None was assisted."""
    ahead_of: Counter[int] = field(default_factory=Counter)
    behind: Counter[int] = field(default_factory=Counter)
    """By a computer's level, the games that the player ended before it or after it."""

    def add(self, word: PlayedWord, *, hinted: bool = False) -> None:
        key = (word.language, playing_form(word.spelling, word.language))
        self.words.setdefault(key, word)
        if not hinted:
            self.unaided.add(key)

    def longest(self, count: int) -> list[PlayedWord]:
        """Of those that the player found without a hint."""
        own = (key for key in self.words if key in self.unaided)
        return [self.words[key] for key in heapq.nlargest(count, own, lambda k: len(k[1]))]

    def newest(self) -> list[PlayedWord]:
        return list(reversed(self.words.values()))


def gather(
    finished: Iterable[Save], found: Iterable[tuple[str, PlayedWord]] = ()
) -> dict[str, PlayerStatistics]:
    """By profile id; guests share the empty one, and a game counts once for them.

    `found` are the words of each profile's puzzles.
    """
    players: dict[str, PlayerStatistics] = {}
    for profile, word in found:
        players.setdefault(profile, PlayerStatistics()).add(word)
    for save in finished:
        if save.result is None:
            continue
        setup = save.record.setup
        people = {n: seat.profile for n, seat in enumerate(setup.seats) if seat.level == PERSON}
        for profile in dict.fromkeys(people.values()):
            player = players.setdefault(profile, PlayerStatistics())
            player.games[setup.game] += 1
            winners = save.result.outcome.winners if len(setup.seats) > 1 else ()
            player.wins[setup.game] += any(people.get(seat) == profile for seat in winners)
            for place, word in enumerate(save.result.words):
                if people.get(word.seat) == profile:
                    player.add(word, hinted=place in save.result.hinted)
            if setup.game in GAME_IDS and len(save.result.outcome.scores) == len(setup.seats):
                own = [seat for seat in people if people[seat] == profile]
                _compare(player, save.record, save.result.outcome, own)
    return players


def _compare(player: PlayerStatistics, record: Record, outcome: Outcome, own: list[int]) -> None:
    setup, sheds = record.setup, find_game(record.setup.game).lowest_wins
    ranks = [(n in outcome.winners, -s if sheds else s) for n, s in enumerate(outcome.scores)]
    seat = max(own, key=ranks.__getitem__)
    for level in {each.level for each in setup.seats} - {PERSON}:
        rival = max(r for r, each in zip(ranks, setup.seats, strict=True) if each.level == level)
        player.ahead_of[level] += ranks[seat] > rival
        player.behind[level] += ranks[seat] < rival
    others = [score for n, (_, score) in enumerate(ranks) if n != seat]
    score = ranks[seat][1] - (max(others, default=0) if sheds else 0)
    if not record.assisted and score > player.best.get(setup.game, 0):
        player.best[setup.game] = score
