"""Small Verba matches on fixed cards, for testing what all games share."""

from itertools import count

from wordshelf.engine.match import Match
from wordshelf.engine.setup import Seat, Setup
from wordshelf.games.verba.cards import Card
from wordshelf.games.verba.deck import Deal
from wordshelf.games.verba.game import GAME
from wordshelf.games.verba.plan import plan_word
from wordshelf.words.spelling import Language


def setup_for(game, language="en", levels=(0, 2), seed=1, **options):
    return Setup(game, Language(language), tuple(Seat(level=n) for n in levels), seed, options)


def verba_deal(*stocks):
    ids = count()
    return Deal(tuple(tuple(Card(next(ids), face) for face in stock) for stock in stocks))


def verba_match(*stocks, levels=(0, 0), language="en", **options):
    return Match(GAME, setup_for("verba", language, levels, **options), verba_deal(*stocks))


def play_of(match, word):
    return plan_word(match.view(match.state.to_move), word)
