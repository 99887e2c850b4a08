"""The deck of each language, and dealing it."""

from collections import Counter

from msgspec import Struct

from wordshelf.bundled import DataError
from wordshelf.engine.chance import Chance
from wordshelf.engine.setup import Setup
from wordshelf.games.verba.cards import ANAGRAM, FACES, JOKER, WHITE, Card
from wordshelf.games.verba.options import STOCK
from wordshelf.words.library import Library
from wordshelf.words.spelling import Language

DECK_SIZE = 120
SPECIAL_CARDS = {JOKER: 6, WHITE: 6, ANAGRAM: 3}
VERSION_LINE = "version 1"


class Deal(Struct, frozen=True):
    stocks: tuple[tuple[Card, ...], ...]
    """Each seat's cards in the order that it draws them."""
    aside: tuple[Card, ...] = ()
    """Left over, and out of the game unseen."""


def load_deck(library: Library, language: Language) -> str:
    """The faces of all 120 cards."""
    name = f"verba/{language}.txt"
    return library.once(name, lambda: parse_deck(library.text(name), name))


def parse_deck(text: str, name: str) -> str:
    lines = [line.strip() for line in text.splitlines()]
    if lines[:1] != [VERSION_LINE]:
        raise DataError(f"{name}: the first line must be '{VERSION_LINE}'")
    counts: Counter[str] = Counter()
    for number, line in enumerate(lines[1:], start=2):
        match line.partition("#")[0].split():
            case []:
                pass
            case [face, count] if face in set(FACES) and count.isdecimal() and len(count) <= 3:
                counts[face] += int(count)
            case _:
                raise DataError(f"{name}, line {number}: expected a card and its count, as 'E 12'")
    if missing := [face for face in FACES if not counts[face]]:
        raise DataError(f"{name}: no card {' '.join(missing)}")
    if counts.total() != DECK_SIZE:
        raise DataError(f"{name}: {counts.total()} cards in place of {DECK_SIZE}")
    return "".join(face * counts[face] for face in FACES)


def deal_deck(setup: Setup, deck: str) -> Deal:
    cards = Chance(setup.seed, "deal").shuffled(Card(*card) for card in enumerate(deck))
    seats = len(setup.seats)
    share = len(cards) // seats
    stocks, aside = [], cards[seats * share :]
    for seat in range(seats):
        own = cards[seat * share : (seat + 1) * share]
        size = setup.value(STOCK, seat) or share
        stocks.append(tuple(own[:size]))
        aside += own[size:]
    return Deal(tuple(stocks), tuple(aside))


def hand_size(seats: int) -> int:
    return 8 if seats <= 4 else 6
