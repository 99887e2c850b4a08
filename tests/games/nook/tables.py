"""Small tables for exact cases. A card is a letter with an optional genre: "Cf An T ?"."""

from itertools import count

from msgspec.structs import replace

from wordshelf.engine.actions import Refusal
from wordshelf.engine.match import Match
from wordshelf.engine.referee import Position
from wordshelf.engine.setup import Seat, Setup
from wordshelf.games.nook.actions import Shelve
from wordshelf.games.nook.cards import Book, Genre
from wordshelf.games.nook.decks import load_ambience, load_decorations
from wordshelf.games.nook.game import GAME
from wordshelf.games.nook.state import Nook, Word
from wordshelf.words.library import Library
from wordshelf.words.spelling import Language, card_letters

GENRES = {genre[0]: genre for genre in Genre}
SPINES = {"?": -1, "K": 2, "Q": 3, "Z": 3}
DECORATIONS = {decoration.key: decoration for decoration in load_decorations(Library())}
AMBIENCE = {pile.length: pile for pile in load_ambience(Library())}
_ids = count(2000)


def books(cards):
    """Cards without a genre are Mystery. Written without spaces, each letter is a card."""
    return tuple(
        Book(
            next(_ids),
            card[0],
            None if card == "?" else GENRES[card[1:] or "m"],
            SPINES.get(card[0], 0),
        )
        for card in (cards.split() if " " in cards else cards)
    )


def word(text):
    """ "CAT", or with its cards "CAT=Cf ? Tn"."""
    form, _, cards = text.partition("=")
    return Word(form, form.lower(), books(cards or card_letters(form)), AMBIENCE[len(form)].points)


def nook(*words, held=(), placed=(), **fields):
    """`placed` has a key, or None, for the first words; `held` are further Decorations."""
    placement = [key and DECORATIONS[key].id for key in placed]
    return Nook(
        tuple(map(word, words)),
        tuple(DECORATIONS[key] for key in (*placed, *held) if key),
        (*placement, *[None] * (len(words) - len(placed))),
        **fields,
    )


def ids(cards):
    return tuple(card.id for card in cards)


class Table:
    """A match among people, with any part of its opening state replaced."""

    def __init__(self, judge, *hands, language="en", options=None, first=0, **state):
        seats = tuple(Seat() for _ in hands)
        setup = Setup("nook", Language(language), seats, 1, options or {}, first)
        self.judge, self.match = judge, Match.dealt(GAME, setup, judge)
        opening = replace(self.match.state, hands=tuple(map(books, hands)), **state)
        self.match.opening = Position(opening, (0,) * len(hands))

    @property
    def state(self):
        return self.match.state

    def view(self, seat=None):
        return self.match.view(self.state.current if seat is None else seat)

    def do(self, action):
        step = self.match.submit(action, self.judge)
        assert not isinstance(step, Refusal), step
        return step

    def refusal(self, action):
        before = self.match.position
        result = self.match.submit(action, self.judge)
        assert self.match.position is before
        return result.reason

    def shelving(self, text, size=None):
        """The word, laid with the first cards of the current hand."""
        seat = self.state.current
        return Shelve(seat, text, ids(self.state.hands[seat][: size or len(text)]))
