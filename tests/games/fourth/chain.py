"""Chain, a tiny fourth game: play a card with a word that starts with its letter.

With screens.py it is all that a game has to write, and it edits nothing that is shared.
"""

from msgspec import Struct, structs

from wordshelf.engine.actions import Played, Refusal, Why, WordAction
from wordshelf.engine.chance import Chance
from wordshelf.engine.game import Game, Step
from wordshelf.engine.mind import Decision, Suggestion
from wordshelf.engine.setup import Outcome
from wordshelf.words.lexicon import Tier
from wordshelf.words.spelling import Language


class Hands(Struct, frozen=True):
    hands: tuple[str, ...]
    language: Language
    spent: str = ""
    over: bool = False


class Seen(Struct, frozen=True):
    seat: int | None
    hand: str
    language: Language


class Name(WordAction, frozen=True):
    word: str


class Chain(Game):
    id = "chain"
    seat_counts = range(2, 4)
    actions = (Name,)
    deal_type = Hands

    def deal(self, setup, judge):
        cards = "".join(Chance(setup.seed).shuffled("BDFGHKLMNPRSTW"))
        return Hands(
            tuple(cards[3 * s : 3 * s + 3] for s in range(len(setup.seats))), setup.language
        )

    def start(self, setup, deal):
        return deal

    def apply(self, state, action):
        seat, letter = action.seat, action.ruling.form[:1]
        if (seat,) != self.actors(state):
            return Refusal(Why.NOT_YOUR_TURN)
        if not letter or letter not in state.hands[seat]:
            return Refusal(Why.NOT_NOW)
        hands = tuple(hand.replace(letter, "") for hand in state.hands)
        played = Played(seat, action.ruling.form, (letter,), state.language, action.ruling.spelling)
        return Step(Hands(hands, state.language, state.spent + letter, not hands[seat]), (played,))

    def rule_on(self, state, action, judge):
        return judge.word(action.word, state.language)

    def finish(self, state):
        return Step(structs.replace(state, over=True))

    def view(self, state, seat):
        return Seen(seat, "" if seat is None else state.hands[seat], state.language)

    def actors(self, state):
        return () if state.over else (len(state.spent) % len(state.hands),)

    def turn(self, state):
        return len(state.spent)

    def scores(self, state):
        return tuple(map(len, state.hands))

    def outcome(self, state):
        return Outcome.lowest(self.scores(state)) if state.over else None

    def think(self, view, mind):
        return Decision(mind.chance.choice(self.suggest(view, mind)).action)

    def suggest(self, view, mind):
        seat, hand, language = view.seat, view.hand, view.language
        lexicon = mind.judge.library.lexicon(language)
        easy = (lexicon.tier == Tier.CHILD).nonzero()[0][::40]
        words = [(lexicon.form(word), lexicon.spelling(word)) for word in easy]
        return [
            Suggestion(Name(seat, text), form, text, language, (form[0],), 1, Tier.CHILD, 0)
            for form, text in words
            if form[0] in hand
        ]


GAME = Chain()
