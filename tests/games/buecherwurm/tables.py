"""Small exact deals."""

from itertools import count

from tests.games.contract import table
from wordshelf.engine.actions import Refusal
from wordshelf.engine.match import Match
from wordshelf.games.buecherwurm.actions import Answer, Choose
from wordshelf.games.buecherwurm.cards import Card
from wordshelf.games.buecherwurm.dealing import Deal, book_of
from wordshelf.games.buecherwurm.game import GAME
from wordshelf.words.categories.deck import load_deck


def books_of(judge, *first):
    """The bundled cards, with those first whose top category is named."""
    books = {book.topics[0].id: book for book in map(book_of, load_deck(judge.library).cards)}
    return tuple(books[key] for key in dict.fromkeys([*first, *books]))


def deal_of(judge, hands, box="", books=None):
    """Hands are written as "B C/K ?"."""
    ids = count()

    def cards(text):
        return tuple(Card(next(ids), face) for face in text.split())

    books = books or books_of(judge, "animals", "fruit")
    return Deal(tuple(map(cards, hands)), cards(box), books, 7)


class Game:
    """A match among people, with each move checked."""

    def __init__(self, judge, *hands, language="en", box="", books=None, setup=None, **options):
        setup = setup or table(GAME, language, [0] * len(hands), **options)
        self.judge = judge
        self.match = Match(GAME, setup, deal_of(judge, hands, box, books))

    @property
    def board(self):
        return self.match.state.board

    def do(self, *actions):
        for action in actions:
            step = self.match.submit(action, self.judge)
            assert not isinstance(step, Refusal), step
        return self

    def refusal(self, action):
        before = self.match.position
        result = self.match.submit(action, self.judge)
        assert self.match.position == before
        return result.reason

    def choose(self):
        """The top row, or the first pair."""
        return self.do(Choose(self.board.seat, self.board.choices[0]))

    def say(self, seat, *words):
        return self.do(*(Answer(seat, word) for word in words))

    def hand(self, seat):
        return " ".join(card.face for card in self.match.state.hands[seat])

    def card(self, seat, face):
        return next(card.id for card in self.match.state.hands[seat] if card.face == face)

    def countdown(self):
        return self.match.timers.soonest(shown_only=True)

    def wait(self):
        """Until the next timer runs out, and for how long that was."""
        timer = self.match.timers.soonest()
        seconds = self.match.timers.remaining(timer)
        self.match.timers.advance(seconds)
        self.do(timer.action)
        return seconds
