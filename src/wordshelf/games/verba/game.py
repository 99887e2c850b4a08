"""Verba as the engine sees it."""

from collections.abc import Sequence
from types import MappingProxyType

from msgspec.structs import replace

from wordshelf.engine.actions import Action, Refusal, WordAction
from wordshelf.engine.game import Game, Step, Timer
from wordshelf.engine.mind import Decision, Mind, Suggestion
from wordshelf.engine.setup import Outcome, Setup
from wordshelf.games.verba import bot, hints, rules
from wordshelf.games.verba.actions import Discard, Pass, Play, TimeOut
from wordshelf.games.verba.burden import burdens
from wordshelf.games.verba.deck import Deal, deal_deck, load_deck
from wordshelf.games.verba.options import OPTIONS, languages_of
from wordshelf.games.verba.search import legal_words
from wordshelf.games.verba.state import State, View, view_of
from wordshelf.games.verba.teaching import VerbaTeaching
from wordshelf.words.judge import Judge, Ruling
from wordshelf.words.spelling import Language


class Verba(Game[Deal, State, View]):
    id = "verba"
    seat_counts = range(2, 9)
    options = OPTIONS
    actions = (Play, Pass, Discard, TimeOut)
    deal_type = Deal
    teaching = VerbaTeaching()
    has_tournaments = True
    daily_options = MappingProxyType({"stock": 30})

    def languages(self, setup: Setup) -> tuple[Language, ...]:
        return languages_of(setup)

    def prepare(self, setup: Setup, judge: Judge) -> None:
        super().prepare(setup, judge)
        load_deck(judge.library, setup.language)
        burdens(judge.library, setup.language)

    def deal(self, setup: Setup, judge: Judge) -> Deal:
        return deal_deck(setup, load_deck(judge.library, setup.language))

    def start(self, setup: Setup, deal: Deal) -> State:
        return rules.start(setup, deal)

    def apply(self, state: State, action: Action) -> Step[State] | Refusal:
        return rules.apply(state, action)

    def rule_on(self, state: State, action: WordAction, judge: Judge) -> Ruling:
        assert isinstance(action, Play)
        return rules.rule_on(state, action, judge)

    def finish(self, state: State) -> Step[State]:
        return Step(replace(state, over=True))

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def actors(self, state: State) -> tuple[int, ...]:
        return () if state.over else (state.to_move,)

    def turn(self, state: State) -> int:
        return state.turn

    def timers(self, state: State) -> tuple[Timer, ...]:
        seconds = state.rules.seconds[state.to_move]
        if state.over or not seconds:
            return ()
        return (Timer(f"turn {state.turn}", seconds, TimeOut(state.to_move)),)

    def scores(self, state: State) -> tuple[int, ...]:
        return state.cards_left

    def outcome(self, state: State) -> Outcome | None:
        return Outcome.lowest(state.cards_left) if state.over else None

    def think(self, view: View, mind: Mind) -> Decision | None:
        return None if view.over or view.player != view.to_move else bot.think(view, mind)

    def suggest(self, view: View, mind: Mind) -> Sequence[Suggestion]:
        return () if view.over else hints.suggest(view, mind)

    def moves(self, hand: str, word: str, language: Language, judge: Judge) -> dict[str, int]:
        faces = "".join(face.upper() if face.isascii() else face for face in hand)
        form = judge.word(word, language).form or word.strip()
        return dict(legal_words(faces, form, judge, language))


GAME = Verba()
