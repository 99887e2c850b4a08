"""The keeper lays a word and then passes, while the player changes it."""

from collections.abc import Mapping
from itertools import count

from wordshelf.engine.actions import Action, EndNow
from wordshelf.engine.puzzle import KEEPER, SOLVER, Puzzle, Staging
from wordshelf.engine.setup import Setup
from wordshelf.games.verba.actions import Pass, Play
from wordshelf.games.verba.cards import Card
from wordshelf.games.verba.deck import Deal
from wordshelf.games.verba.plan import plan_word
from wordshelf.games.verba.state import State, view_of
from wordshelf.words.judge import Judge
from wordshelf.words.spelling import card_letters

_SPARE = "Q"
"""Without a card left over, the keeper would win with its opening."""


class VerbaStaging(Staging):
    def options(self, puzzle: Puzzle) -> Mapping[str, int]:
        return {"seconds": 0, "open_hands": 0}

    def deal(self, puzzle: Puzzle, setup: Setup, judge: Judge) -> Deal:
        ids, stocks = count(), (puzzle.hand, card_letters(puzzle.table[0]) + _SPARE)
        return Deal(tuple(tuple(Card(next(ids), face) for face in stock) for stock in stocks))

    def reply(self, puzzle: Puzzle, state: State) -> Action | None:
        if state.turn == 0:
            return _play(state, KEEPER, puzzle.table[0])
        has_passed = not state.row or (state.to_move == KEEPER and state.passes)
        if has_passed or state.turn >= 2 * puzzle.turns:
            return EndNow(KEEPER)
        return Pass(KEEPER) if state.to_move == KEEPER else None

    def word_due(self, puzzle: Puzzle, state: State) -> str | None:
        return next(iter(puzzle.solution[state.turn // 2 :]), None)

    def solve(self, puzzle: Puzzle, state: State, judge: Judge) -> Action | None:
        return _play(state, SOLVER, self.word_due(puzzle, state) or "")


def _play(state: State, seat: int, word: str) -> Play | None:
    play = plan_word(view_of(state, seat), word)
    return play if isinstance(play, Play) else None


STAGING = VerbaStaging()
