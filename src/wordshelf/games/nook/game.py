"""My Book Nook as the engine sees it."""

from collections.abc import Sequence
from types import MappingProxyType

from wordshelf.engine.actions import Action, Refusal, WordAction
from wordshelf.engine.game import Game, Step
from wordshelf.engine.mind import Decision, Mind, Suggestion
from wordshelf.engine.setup import PERSON, Outcome, Setup
from wordshelf.games.nook import bot, dealing, rules, scoring, search, suggestions
from wordshelf.games.nook.actions import ACTIONS, Shelve
from wordshelf.games.nook.computer.known_words import known_words
from wordshelf.games.nook.computer.styles import STYLES
from wordshelf.games.nook.options import OPTIONS
from wordshelf.games.nook.state import Deal, Phase, State
from wordshelf.games.nook.teaching import NookTeaching
from wordshelf.games.nook.view import View, view_of
from wordshelf.games.nook.word_table import table_of
from wordshelf.words.judge import Judge, Ruling
from wordshelf.words.spelling import Language


class MyBookNook(Game[Deal, State, View]):
    id = "nook"
    seat_counts = range(1, 6)
    options = OPTIONS
    actions = ACTIONS
    deal_type = Deal
    teaching = NookTeaching()
    lowest_wins = False
    waiting_pays = True
    daily_levels = (PERSON,)
    daily_options = MappingProxyType({"challenge": 12})

    def prepare(self, setup: Setup, judge: Judge) -> None:
        super().prepare(setup, judge)
        for lexicon in judge.lexicons(setup.language):
            table_of(lexicon)
        for level in {seat.level for seat in setup.seats} & STYLES.keys():
            known_words(judge, setup.language, STYLES[level])

    def deal(self, setup: Setup, judge: Judge) -> Deal:
        return dealing.deal(setup, judge.library)

    def start(self, setup: Setup, deal: Deal) -> State:
        return dealing.start(setup, deal)

    def apply(self, state: State, action: Action) -> Step[State] | Refusal:
        return rules.apply(state, action)

    def rule_on(self, state: State, action: WordAction, judge: Judge) -> Ruling:
        assert isinstance(action, Shelve)
        return rules.rule_on(state, action, judge)

    def finish(self, state: State) -> Step[State]:
        return rules.finish(state)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def actors(self, state: State) -> tuple[int, ...]:
        return rules.actors(state)

    def turn(self, state: State) -> int:
        return state.turn

    def scores(self, state: State) -> tuple[int, ...]:
        return scoring.scores(state.nooks)

    def outcome(self, state: State) -> Outcome | None:
        return scoring.outcome(state.nooks) if state.phase is Phase.OVER else None

    def think(self, view: View, mind: Mind) -> Decision | None:
        return bot.think(view, mind)

    def suggest(self, view: View, mind: Mind) -> Sequence[Suggestion]:
        return suggestions.suggest(view, mind)

    def moves(self, hand: str, word: str, language: Language, judge: Judge) -> dict[str, int]:
        if word:
            raise ValueError("nook has no word on the table, so it takes no --word")
        return search.legal_words(search.read_hand(hand), language, judge)


GAME = MyBookNook()
