"""A solo game of a few turns. The decks are empty, so nothing is left to luck."""

from collections.abc import Mapping

from wordshelf.engine.actions import Action
from wordshelf.engine.puzzle import SOLVER, Puzzle, Staging
from wordshelf.engine.setup import Setup
from wordshelf.games.nook.actions import Arrange, Confirm, DrawBook, DrawDecoration
from wordshelf.games.nook.arranging import best_placement
from wordshelf.games.nook.cards import Book
from wordshelf.games.nook.decks import load_ambience, load_books, load_decorations
from wordshelf.games.nook.drafting import draft_typed
from wordshelf.games.nook.state import DRAWS_PER_TURN, Deal, Phase, State
from wordshelf.games.nook.view import view_of
from wordshelf.words.judge import Judge


def name_of(book: Book) -> str:
    """As a puzzle writes it: `E:nature`, or `?`. A Decoration goes by its key."""
    return f"{book.letter}:{book.genre}" if book.genre else book.letter


class NookStaging(Staging):
    has_keeper = False

    def options(self, puzzle: Puzzle) -> Mapping[str, int]:
        return {"challenge": puzzle.turns}

    def deal(self, puzzle: Puzzle, setup: Setup, judge: Judge) -> Deal:
        decorations = {each.key: each for each in load_decorations(judge.library)}
        box = list(load_books(judge.library, setup.language, False))
        books = [
            box.pop(next(place for place, book in enumerate(box) if name_of(book) == name))
            for name in (*puzzle.hand, *puzzle.table)
            if name not in decorations
        ]
        offered = tuple(decorations[name] for name in puzzle.table if name in decorations)
        return Deal(tuple(books), offered, load_ambience(judge.library), 0)

    def word_due(self, puzzle: Puzzle, state: State) -> str | None:
        return puzzle.solution[0] if state.turn == puzzle.turns - 1 else None

    def solve(self, puzzle: Puzzle, state: State, judge: Judge) -> Action | None:
        if state.phase is Phase.ARRANGE:
            best = best_placement(state.nooks, SOLVER)
            is_best = best == state.nooks[SOLVER].placement
            return Confirm(SOLVER) if is_best else Arrange(SOLVER, best)
        if word := self.word_due(puzzle, state):
            return draft_typed(view_of(state, SOLVER), word, judge).action(SOLVER)
        name = puzzle.takes[DRAWS_PER_TURN * state.turn + (state.phase is Phase.SECOND_DRAW)]
        draws: dict[str, Action] = {
            **{name_of(b): DrawBook(SOLVER, b.id) for b in state.book_market if b},
            **{d.key: DrawDecoration(SOLVER, d.id) for d in state.decoration_market if d},
        }
        return draws.get(name)


STAGING = NookStaging()
