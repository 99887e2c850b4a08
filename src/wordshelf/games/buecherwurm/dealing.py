"""Shuffles the cards, and lays out the start of a game."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from wordshelf.bundled import DataError
from wordshelf.engine.chance import Chance
from wordshelf.engine.setup import Setup
from wordshelf.games.buecherwurm.cards import COPIES, JOKER, Book, Card, Topic, in_order, letters_of
from wordshelf.games.buecherwurm.options import Rules, hand_sizes, rules_of
from wordshelf.games.buecherwurm.state import Board, State
from wordshelf.words.categories.cards import CategoryCard
from wordshelf.words.categories.deck import deck_of, extra_cards
from wordshelf.words.categories.judge import answers_for
from wordshelf.words.judge import Judge


class Deal(Struct, frozen=True):
    hands: tuple[tuple[Card, ...], ...]
    box: tuple[Card, ...]
    books: tuple[Book, ...]
    seed: int
    """For reshuffles and swaps."""


def deal(setup: Setup, judge: Judge) -> Deal:
    chance, sizes, rules = Chance(setup.seed, "deal"), hand_sizes(setup), rules_of(setup)
    own = extra_cards(judge)
    books = [book_of(card) for card in own or deck_of(judge).cards]
    if not books:
        raise DataError("; ".join(deck_of(judge).problems[:3]) or "there are no category cards")
    if rules.challenging and not own:
        books = [book for book in books if book.pairs] or books
    copies = _answerable_copies(books, rules, judge, sum(sizes)) if own else COPIES
    faces = Counter(copies).elements()
    pile = iter(chance.shuffled(Card(number, face) for number, face in enumerate(faces)))
    hands = tuple(in_order(next(pile) for _ in range(size)) for size in sizes)
    return Deal(hands, tuple(pile), tuple(chance.shuffled(books)), chance.seed())


def book_of(card: CategoryCard) -> Book:
    return Book(tuple(Topic(c.id, c.level, c.en, c.de) for c in card.categories), tuple(card.pairs))


def start(setup: Setup, dealt: Deal) -> State:
    if len(dealt.hands) != len(setup.seats):
        raise ValueError("the deal is for another number of seats")
    board = Board(rules_of(setup), setup.first, dealt.books[0], (None,) * len(setup.seats))
    return State(board, dealt.hands, dealt.box, dealt.books[1:], (), dealt.seed)


def _answerable_copies(
    books: Sequence[Book], rules: Rules, judge: Judge, wanted: int
) -> dict[str, int]:
    """A deck for a class's own topics, in which as far as possible each card has its own word."""
    choices = [book.ids(rows) for book in books for rows in book.choices(rules.challenging)]
    words = [
        {(a.initial, a.form) for ids in choices for a in answers_for(judge, language, ids)}
        for language in dict.fromkeys(rules.languages)
    ]
    supply = {
        face: min(sum(initial in letters_of(face) for initial, _ in found) for found in words)
        for face in COPIES
        if face != JOKER
    }
    copies = {face: min(count, COPIES[face]) for face, count in supply.items() if count}
    copies[JOKER] = COPIES[JOKER]
    while sum(copies.values()) < wanted:
        roomiest = max(copies, key=lambda face: supply.get(face, 0) / copies[face])
        copies[roomiest] += 1
    return copies
