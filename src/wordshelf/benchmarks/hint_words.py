"""`python -m wordshelf.benchmarks.hint_words GAME LANGUAGE`: the words that hints lead to."""

import argparse
from collections.abc import Iterator, Sequence
from itertools import count, islice
from statistics import mean

from wordshelf.coach.hints import choose_hint
from wordshelf.engine.actions import WordAction
from wordshelf.engine.match import Match
from wordshelf.engine.mind import Suggestion
from wordshelf.engine.setup import Seat, Setup
from wordshelf.games.catalogue import GAME_IDS, find_game
from wordshelf.host.simulation import play_out
from wordshelf.words.judge import Judge
from wordshelf.words.lexicon import Tier
from wordshelf.words.library import Library
from wordshelf.words.spelling import Language


def positions(
    game_id: str, language: Language, judge: Judge, seed: int = 1
) -> Iterator[Sequence[Suggestion]]:
    """What could be played at each turn at which one of two level-2 computers played a word."""
    game = find_game(game_id)
    for each in count(seed):
        match = Match.dealt(game, Setup(game_id, language, (Seat(level=2),) * 2, each), judge)
        play_out(match, judge)
        for length, entry in enumerate(match.log):
            if isinstance(entry.action, WordAction):
                before, seat = match.branch(length), entry.action.seat
                if words := game.suggest(before.view(seat), before.mind(seat, judge)):
                    yield words


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAME_IDS)
    parser.add_argument("language", type=Language)
    parser.add_argument("--hints", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    judge = Judge(Library())
    turns = list(islice(positions(given.game, given.language, judge, given.seed), given.hints))
    for reader, known in (("child", Tier.CHILD), ("adult", Tier.EVERYDAY)):
        hints = [hint for words in turns if (hint := choose_hint(words, known))]
        plain = mean(hint.tier is Tier.CHILD for hint in hints)
        best = sum(max(word.value for word in words) for words in turns)
        worth = sum(hint.value for hint in hints) / best
        print(f"{reader}: {plain:.0%} of tier 1, worth {worth:.0%} of the best words")
        print(*(hint.spelling for hint in hints))


if __name__ == "__main__":
    main()
