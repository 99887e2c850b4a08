"""The keeper turns up a known row of categories, and each must get one of the player's cards."""

from collections.abc import Mapping

from wordshelf.engine.actions import Action, EndNow
from wordshelf.engine.puzzle import KEEPER, SOLVER, Puzzle, Staging
from wordshelf.engine.setup import Setup
from wordshelf.games.buecherwurm.actions import Answer, Change, Choose
from wordshelf.games.buecherwurm.cards import JOKER, Book, Card, in_order
from wordshelf.games.buecherwurm.dealing import Deal, book_of
from wordshelf.games.buecherwurm.state import Phase, State
from wordshelf.words.categories.deck import load_deck
from wordshelf.words.judge import Judge
from wordshelf.words.spelling import Language

BOTH = "+"
"""Joins two categories that one word must fit."""


class BuecherwurmStaging(Staging):
    def options(self, puzzle: Puzzle) -> Mapping[str, int]:
        return {"seconds": 0, "spoken": 0, "challenging": int(BOTH in puzzle.table[0])}

    def deal(self, puzzle: Puzzle, setup: Setup, judge: Judge) -> Deal:
        cards = load_deck(judge.library).cards
        topics = {topic.id: topic for card in cards for topic in book_of(card).topics}
        books = tuple(
            Book(tuple(topics[each] for each in ids.split(BOTH)), ((0, 1),) * (BOTH in ids))
            for ids in puzzle.table
        )
        hand = in_order(Card(number, face) for number, face in enumerate(puzzle.hand))
        return Deal((hand, (Card(len(hand), JOKER),)), (), books, 0)

    def reply(self, puzzle: Puzzle, state: State) -> Action | None:
        board = state.board
        if board.phase is Phase.CHOOSE:
            # It is the player's choice only after giving a category up.
            return Choose(KEEPER, board.choices[0]) if board.seat == KEEPER else EndNow(KEEPER)
        return Change(KEEPER) if board.seat == KEEPER else None

    def to_come(self, puzzle: Puzzle, state: State) -> tuple[Mapping[Language, str], ...]:
        books = state.stack[: max(puzzle.turns - state.board.books_turned, 0)]
        return tuple(
            {each: " + ".join(topic.title(each) for topic in book.topics) for each in Language}
            for book in books
        )

    def word_due(self, puzzle: Puzzle, state: State) -> str | None:
        return next(iter(puzzle.solution[len(state.board.played) :]), None)

    def solve(self, puzzle: Puzzle, state: State, judge: Judge) -> Action | None:
        return Answer(SOLVER, self.word_due(puzzle, state) or "")


STAGING = BuecherwurmStaging()
