"""My Book Nook for all: the class furnishes one nook, from a hand that hides a list word."""

from collections.abc import Sequence
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from wordshelf.classroom.activities.answers import Answer
from wordshelf.classroom.activities.contest import Brick, Poll, SpellingContest
from wordshelf.classroom.knowledge import Help
from wordshelf.engine.actions import Refusal
from wordshelf.engine.chance import Chance
from wordshelf.engine.setup import Seat, Setup
from wordshelf.games.nook import dealing
from wordshelf.games.nook.cards import Book
from wordshelf.games.nook.drafting import draft_typed, plain_laying
from wordshelf.games.nook.preview import preview, with_word
from wordshelf.games.nook.state import HAND_LIMIT, WORDS_TO_END, Nook, State
from wordshelf.games.nook.view import View, view_of

HAND_SIZE, DECORATIONS = 8, 2


class NookQuestion(Struct, frozen=True, tag=True):
    nook: Nook
    hand: tuple[Book, ...]
    hidden: int | None
    """An entry that can be shelved."""


class NookContest(SpellingContest[NookQuestion]):
    seconds, usual_points = 60, 7

    def pose(self, earlier: Sequence[Poll[NookQuestion]]) -> NookQuestion:
        chance, box = Chance(self.seed, "hand", len(earlier)), self._opening.box
        nook = self.after(earlier[-1]) if earlier else None
        if nook is None or len(nook.words) >= WORDS_TO_END:
            nook = Nook(decorations=tuple(chance.shuffled(box.decorations)[:DECORATIONS]))
        shelved = {book.id for word in nook.words for book in word.books}
        pile = [book for book in chance.shuffled(box.books) if book.id not in shelved]
        layings = (
            (entry, plain_laying(pile, form))
            for words in self.words_to_hide([poll.question.hidden for poll in earlier])
            for entry, form in words
            if len(form) <= HAND_LIMIT
        )
        hidden, needed = next((each for each in layings if all(each[1])), (None, ()))
        pile.sort(key=lambda book: book not in needed)
        hand = sorted(pile[: max(HAND_SIZE, len(needed))], key=lambda b: (b.is_wild, b.letter))
        return NookQuestion(nook, tuple(hand), hidden)

    def grade(self, question: NookQuestion, pupil: int, text: str, help_: Help) -> Answer | Refusal:
        view = self._view(question)
        draft = draft_typed(view, text, self.judge)
        if draft.refusal:
            return draft.refusal
        points = max(1, preview(view, draft.form, draft.laid).points)
        return self.scored(pupil, text, self.judge.word(text, self.language), points)

    def wall(self, poll: Poll[NookQuestion]) -> list[Brick]:
        return self.ranking(poll, poll.question.hidden)

    def after(self, poll: Poll[NookQuestion]) -> Nook:
        """The nook with the best word on its next shelf."""
        view, best = self._view(poll.question), self.best(poll, poll.question.hidden)
        draft = best and draft_typed(view, best.text, self.judge)
        if not draft or draft.refusal:
            return poll.question.nook
        placement = preview(view, draft.form, draft.laid).placement
        return replace(with_word(view, draft.form, draft.laid)[0], placement=placement)

    @cached_property
    def _opening(self) -> State:
        setup = Setup("nook", self.language, (Seat(),), self.seed)
        return dealing.start(setup, dealing.deal(setup, self.judge.library))

    def _view(self, question: NookQuestion) -> View:
        return view_of(replace(self._opening, hands=(question.hand,), nooks=(question.nook,)), 0)
