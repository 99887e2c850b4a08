"""Figures for each player, worked out from the finished games and stored nowhere else."""

import heapq
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from wordshelf.engine.setup import PERSON
from wordshelf.storage.saves import PlayedWord, Save
from wordshelf.words.spelling import Language, playing_form


@dataclass
class PlayerStatistics:
    games: Counter[str] = field(default_factory=Counter)
    wins: Counter[str] = field(default_factory=Counter)
    words: dict[tuple[Language, str], PlayedWord] = field(default_factory=dict)
    """Each different word, in the order of its first use."""
    unaided: set[tuple[Language, str]] = field(default_factory=set)
    new_words: list[int] = field(default_factory=list)
    """For each game, how many of its words the player had never played before."""

    def longest(self, count: int) -> list[PlayedWord]:
        """Of those that the player found without a hint."""
        own = (key for key in self.words if key in self.unaided)
        return [self.words[key] for key in heapq.nlargest(count, own, lambda k: len(k[1]))]

    def newest(self, count: int) -> list[PlayedWord]:
        return list(reversed(self.words.values()))[:count]


def gather(finished: Iterable[Save]) -> dict[str, PlayerStatistics]:
    """By profile id; guests share the empty one, and a game counts once for them."""
    players: dict[str, PlayerStatistics] = {}
    for save in finished:
        if save.result is None:
            continue
        setup = save.record.setup
        people = {n: seat.profile for n, seat in enumerate(setup.seats) if seat.level == PERSON}
        for profile in dict.fromkeys(people.values()):
            player = players.setdefault(profile, PlayerStatistics())
            known = len(player.words)
            player.games[setup.game] += 1
            winners = save.result.outcome.winners if len(setup.seats) > 1 else ()
            player.wins[setup.game] += any(people.get(seat) == profile for seat in winners)
            for place, word in enumerate(save.result.words):
                if people.get(word.seat) == profile:
                    key = (word.language, playing_form(word.spelling, word.language))
                    player.words.setdefault(key, word)
                    if place not in save.result.hinted:
                        player.unaided.add(key)
            player.new_words.append(len(player.words) - known)
    return players
