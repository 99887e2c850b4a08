"""Verba for all: one word on the table and one hand, in which a list word is always hidden."""

from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher

from msgspec import Struct

from wordshelf.classroom.activities.answers import Answer
from wordshelf.classroom.activities.contest import Brick, Poll, SpellingContest
from wordshelf.classroom.knowledge import Help
from wordshelf.engine.actions import Refusal
from wordshelf.engine.chance import Chance
from wordshelf.games.verba.actions import Play
from wordshelf.games.verba.cards import WHITE, Card, Pile
from wordshelf.games.verba.deck import load_deck
from wordshelf.games.verba.plan import plan_typed, plan_word
from wordshelf.games.verba.state import HouseRules, State, View, view_of
from wordshelf.words.spelling import card_letters

HAND_SIZE = 8
_MOST_WHITES = 3


class VerbaQuestion(Struct, frozen=True, tag=True):
    word: str
    hand: str
    used: tuple[str, ...]
    hidden: int | None
    """An entry that can be played."""


class VerbaContest(SpellingContest[VerbaQuestion]):
    seconds, usual_points = 60, 5

    def pose(self, earlier: Sequence[Poll[VerbaQuestion]]) -> VerbaQuestion:
        word, held, used = self._after(earlier[-1]) if earlier else ("", "", ())
        chance = Chance(self.seed, "hand", len(earlier))
        draws = held + "".join(chance.shuffled(load_deck(self.judge.library, self.language)))
        for words in self.words_to_hide([poll.question.hidden for poll in earlier]):
            # A word that leads to none of the list's is cleared away.
            for on_table, played in ((word, used), ("", ())):
                for entry, form in words:
                    needed = _cards_for(on_table, form)
                    if len(needed) <= HAND_SIZE and needed.count(WHITE) <= _MOST_WHITES:
                        question = VerbaQuestion(on_table, _filled(needed, draws), played, entry)
                        if isinstance(plan_word(self._view(question), form), Play):
                            return question
        return VerbaQuestion("", _filled("AE", draws), (), None)

    def grade(
        self, question: VerbaQuestion, pupil: int, text: str, help_: Help
    ) -> Answer | Refusal:
        play = plan_typed(self._view(question), text, self.judge)
        if isinstance(play, Refusal):
            return play
        return self.scored(pupil, text, self.judge.laid(play.word, self.language), len(play.cards))

    def wall(self, poll: Poll[VerbaQuestion]) -> list[Brick]:
        return self.ranking(poll, poll.question.hidden)

    def _after(self, poll: Poll[VerbaQuestion]) -> tuple[str, str, tuple[str, ...]]:
        question, best = poll.question, self.best(poll, poll.question.hidden)
        play = best and plan_word(self._view(question), best.identities[0])
        if not isinstance(play, Play):
            return "", "", ()
        held = "".join(face for n, face in enumerate(question.hand) if n not in play.cards)
        return play.word, held, (*question.used, play.word)

    def _view(self, question: VerbaQuestion) -> View:
        hand = tuple(Card(*card) for card in enumerate(question.hand))
        letters = enumerate(question.word, HAND_SIZE)
        row = tuple(Pile(Card(n, card_letters(letter)), letter) for n, letter in letters)
        rules = HouseRules((self.language,), HAND_SIZE, (0,))
        return view_of(State(rules, (hand,), ((),), (), 0, row, used=question.used), 0)


def _cards_for(old: str, new: str) -> str:
    """Those that turn one word into the other, while the letters that they share stay."""
    cards = ""
    for kind, a, b, c, d in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if kind != "equal":
            cards += card_letters(new[c:d]) + WHITE * ((b - a) - (d - c))
    return cards


def _filled(needed: str, draws: str) -> str:
    """In the order of the alphabet, which gives nothing away. Special cards do not pile up."""
    hand, spare = needed, Counter(needed)
    for face in draws:
        if spare[face]:
            spare[face] -= 1
        elif len(hand) < HAND_SIZE and hand.count(face) < 1 + face.isalpha():
            hand += face
    return "".join(sorted(hand, key=lambda face: (not face.isalpha(), face)))
