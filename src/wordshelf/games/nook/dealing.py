"""Shuffles the decks and lays out the table."""

from typing import TypeVar

from wordshelf.engine.chance import Chance
from wordshelf.engine.setup import Setup
from wordshelf.games.nook.cards import WORD_LENGTHS
from wordshelf.games.nook.decks import load_ambience, load_books, load_decorations
from wordshelf.games.nook.options import AS_PRINTED, BONUS, CHALLENGE, OPEN_HANDS
from wordshelf.games.nook.state import MARKET_SIZE, STARTING_HAND, Box, Deal, Nook, State
from wordshelf.words.library import Library

T = TypeVar("T")


def deal(setup: Setup, library: Library) -> Deal:
    chance = Chance(setup.seed, "nook")
    books = load_books(library, setup.language, bool(setup.value(AS_PRINTED)))
    decorations = [
        decoration
        for decoration in load_decorations(library)
        if len(setup.seats) >= 3 or not decoration.needs_three_players
    ]
    return Deal(
        tuple(chance.shuffled(books)),
        tuple(chance.shuffled(decorations)),
        load_ambience(library),
        chance.seed(),
    )


def start(setup: Setup, deal: Deal) -> State:
    if [pile.length for pile in deal.ambience] != list(WORD_LENGTHS):
        raise ValueError("the Ambience cards are incomplete")
    seats = range(len(setup.seats))
    dealt = STARTING_HAND * len(seats)
    return State(
        language=setup.language,
        box=Box(
            tuple(sorted(deal.books, key=lambda book: book.id)),
            tuple(sorted(deal.decorations, key=lambda decoration: decoration.id)),
            deal.ambience,
        ),
        hands=tuple(deal.books[s * STARTING_HAND : (s + 1) * STARTING_HAND] for s in seats),
        nooks=tuple(Nook(bonus=setup.value(BONUS, seat)) for seat in seats),
        book_market=_market(deal.books[dealt:]),
        book_deck=deal.books[dealt + MARKET_SIZE :],
        decoration_market=_market(deal.decorations),
        decoration_deck=deal.decorations[MARKET_SIZE:],
        reshuffle_seed=deal.reshuffle_seed,
        first=setup.first,
        open_hands=bool(setup.value(OPEN_HANDS)),
        challenge=setup.value(CHALLENGE) if len(seats) == 1 else 0,
    )


def _market(deck: tuple[T, ...]) -> tuple[T | None, ...]:
    return (*deck, *[None] * MARKET_SIZE)[:MARKET_SIZE]
