"""Small tables, laid out by hand."""

from itertools import count

from wordshelf.games.verba.cards import Card, Pile
from wordshelf.games.verba.state import HouseRules, State, view_of
from wordshelf.words.house_words import HouseWords
from wordshelf.words.judge import Judge
from wordshelf.words.lexicon import Lexicon, Tier
from wordshelf.words.library import Library
from wordshelf.words.names import Names, name_entry
from wordshelf.words.spelling import Language, card_letters
from wordshelf.words.word_index import Entry, build_index


def state_of(word, *hands, stocks=None, languages=("de",), used=(), **rules):
    """Seat 0 is to move. The ids of its cards are their places in its hand."""
    ids = count()

    def cards(faces):
        return tuple(Card(next(ids), face) for face in faces)

    hands = tuple(map(cards, hands if len(hands) > 1 else (*hands, "XXQ")))
    stocks = tuple(map(cards, stocks or [""] * len(hands)))
    spent = cards(card_letters(word))
    return State(
        HouseRules(tuple(map(Language, languages)), 8, (60,) * len(hands), **rules),
        hands,
        stocks,
        aside=(),
        to_move=0,
        row=tuple(map(Pile, spent, word)),
        spent=spent,
        used=(*used, word) if word else tuple(used),
    )


def view_at(word, *hands, **rules):
    return view_of(state_of(word, *hands, **rules), 0)


def judge_of(en=(), de=(), house=(), **options):
    """A judge who knows these words alone, each a spelling or a spelling and its tier."""
    library = Library()
    for language, words in ((Language.EN, en), (Language.DE, de)):
        pairs = [(word, Tier.CHILD) if isinstance(word, str) else word for word in words]
        lexicon = Lexicon(language, build_index([Entry(w, 40, t) for w, t in pairs], language))
        library.once(("lexicon", language), lambda lexicon=lexicon: lexicon)
        names = Names(Lexicon(language, build_index([name_entry("Tom", "name")], language)))
        library.once(("names", language), lambda names=names: names)
    return Judge(library, HouseWords(house), **options)
