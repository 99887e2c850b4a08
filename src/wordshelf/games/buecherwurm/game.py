"""Bücherwurm as the engine sees it."""

from collections.abc import Sequence
from types import MappingProxyType

from wordshelf.engine.actions import Action, Refusal, WordAction
from wordshelf.engine.game import Game, Step, Timer
from wordshelf.engine.mind import Decision, Mind, Suggestion
from wordshelf.engine.setup import Outcome, Setup
from wordshelf.games.buecherwurm import bot, clocks, dealing, flow, hints, rules
from wordshelf.games.buecherwurm.actions import ACTIONS, Answer, Why
from wordshelf.games.buecherwurm.dealing import Deal
from wordshelf.games.buecherwurm.hardness import hardness
from wordshelf.games.buecherwurm.options import OPTIONS, Mode, check_table
from wordshelf.games.buecherwurm.state import Phase, State, View, view_of
from wordshelf.games.buecherwurm.teaching import BuecherwurmTeaching
from wordshelf.words.categories.judge import prepare
from wordshelf.words.judge import Judge, Ruling

_SETUP_FAULTS: dict[str, str] = {
    Why.TWO_RACES: "the variants quiz and fast exclude each other",
    Why.TOO_FEW_TO_RACE: "the variants quiz and fast need {fewest} or more seats",
    Why.TOO_MANY_CARDS: "the hands need {wanted} letter cards, and there are {most}",
}


class Buecherwurm(Game[Deal, State, View]):
    id = "buecherwurm"
    seat_counts = range(2, 11)
    options = OPTIONS
    actions = ACTIONS
    deal_type = Deal
    teaching = BuecherwurmTeaching()
    has_seat_languages = True
    is_short = True
    # The rival chooses, so that the player answers first and cannot lose without a miss.
    daily_first = 1
    # A result means nothing if cards can be played without a word.
    daily_options = MappingProxyType({"spoken": 0})

    def check(self, setup: Setup) -> Refusal | None:
        return super().check(setup) or check_table(setup)

    def explain_setup(self, refusal: Refusal) -> str:
        if refusal.reason in _SETUP_FAULTS:
            return _SETUP_FAULTS[refusal.reason].format_map(refusal.details)
        return super().explain_setup(refusal)

    def prepare(self, setup: Setup, judge: Judge) -> None:
        for language in self.languages(setup):
            hardness(judge.library, language)
            prepare(judge, language)

    def deal(self, setup: Setup, judge: Judge) -> Deal:
        return dealing.deal(setup, judge)

    def start(self, setup: Setup, deal: Deal) -> State:
        return dealing.start(setup, deal)

    def apply(self, state: State, action: Action) -> Step[State] | Refusal:
        return rules.apply(state, action)

    def rule_on(self, state: State, action: WordAction, judge: Judge) -> Ruling:
        assert isinstance(action, Answer)
        return rules.rule_on(state, action, judge)

    def penalty(self, state: State, action: WordAction) -> Step[State] | None:
        return rules.penalty(state, action.seat)

    def finish(self, state: State) -> Step[State]:
        return Step(flow.finish(state))

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def actors(self, state: State) -> tuple[int, ...]:
        return state.board.actors

    def turn(self, state: State) -> int:
        return state.board.turn

    def moment(self, state: State) -> int:
        # In Fast a word still counts when the other seat has played one meanwhile.
        board = state.board
        return board.books_turned if board.rules.mode is Mode.FAST else board.turn

    def timers(self, state: State) -> tuple[Timer, ...]:
        return clocks.timers(state.board)

    def scores(self, state: State) -> tuple[int, ...]:
        return state.cards_left

    def outcome(self, state: State) -> Outcome | None:
        return Outcome.lowest(state.cards_left) if state.board.phase is Phase.OVER else None

    def think(self, view: View, mind: Mind) -> Decision | None:
        return bot.think(view, mind)

    def suggest(self, view: View, mind: Mind) -> Sequence[Suggestion]:
        return hints.suggest(view, mind) if view.player in view.board.actors else ()


GAME = Buecherwurm()
