"""Level 5: deals the unseen cards into next turn's market, and times the end of the game."""

import math
from dataclasses import replace
from itertools import combinations

import numpy as np

from wordshelf.games.nook.actions import Shelve
from wordshelf.games.nook.cards import WILD, Book
from wordshelf.games.nook.computer.outlook import ending_bonus
from wordshelf.games.nook.computer.planner import Books, Plan, Planner, letters_of
from wordshelf.games.nook.state import DRAWS_PER_TURN, HAND_LIMIT
from wordshelf.games.nook.view import View
from wordshelf.games.nook.word_table import bits_of

STAYS = 0.75
"""The chance that a rival leaves a letter in the market."""
OVERESTIMATE = 4.0
"""By how much the best of many roughly valued words turns out worse than it looked."""
MOST_WORDS_WEIGHED = 1500
FEWEST_CARDS = 5
"""For a smaller hand the next market says little."""


def foresee(planner: Planner) -> list[Plan]:
    """The planner's plans, with every draw from the market valued by what could follow it."""
    bonus = ending_bonus(planner.view, planner.style)
    plans = [
        replace(plan, value=plan.value + bonus) if isinstance(plan.action, Shelve) else plan
        for plan in planner.plans()
    ]
    if planner.turns < 3 or len(planner.hand) + planner.draws < FEWEST_CARDS:
        return plans
    futures = _Futures(planner)
    in_sight: dict[frozenset[Book], float] = {}
    for plan in plans:
        if plan.length and not plan.blind and not isinstance(plan.action, Shelve):
            key = frozenset(plan.books)
            in_sight[key] = max(plan.value, in_sight.get(key, plan.value))
    foreseen = []
    for decorations, gain in enumerate(planner.decoration_gains[: planner.draws + 1]):
        count = planner.draws - decorations
        base = gain - planner.draw_cost(count)
        for books in combinations(planner.market, count):
            planner.mind.check()
            value = futures.value(books, in_sight.get(frozenset(books), -1000.0) - base)
            action = planner.first_draw(books, decorations)
            foreseen.append(Plan(base + value, action, 0, books, 0, decorations))
    return [plan for plan in plans if plan.length or not foreseen] + foreseen


def unseen_books(view: View) -> list[Book]:
    """The cards in the deck and in the rivals' hands."""
    shelved = (book for nook in view.nooks for word in nook.words for book in word.books)
    seen = {book.id for book in (*view.hand, *view.book_market, *view.discards, *shelved) if book}
    return [book for book in view.box.books if book.id not in seen]


class _Futures:
    """The same made-up markets for every choice, so that luck does not pick among them."""

    def __init__(self, planner: Planner) -> None:
        self._planner, view, chance = planner, planner.view, planner.mind.chance
        unseen = letters_of(unseen_books(view)) or [""]
        stays = 1.0
        for _ in view.nooks[1:]:
            stays *= STAYS
        self._markets = [
            [
                (
                    book
                    if book and chance.fraction() < stays * (view.is_solo or not book.is_wild)
                    else None,
                    chance.choice(unseen),
                )
                for book in view.book_market
            ]
            for _ in range(planner.style.samples)
        ]
        rows = planner.within_reach(planner.hand, planner.draws + DRAWS_PER_TURN)
        shortest = min(len(planner.hand), HAND_LIMIT) - 3
        self._rows = rows[rows >= planner.known.starts[max(0, shortest)]]
        self._bits = planner.known.table.bits[self._rows]

    def value(self, books: Books, in_sight: float) -> float:
        """The mean value of the next turn, after taking these cards now."""
        planner, turns = self._planner, self._planner.turns - 1
        hand, outlook = planner.hand + books, planner.outlook
        size, letters = min(len(hand), HAND_LIMIT), letters_of(hand)
        hoping = outlook.after_draws(turns, planner.words, size) + planner.hope(hand)
        floor = max(in_sight, hoping)

        lacking = np.bitwise_count(self._bits & ~np.uint64(bits_of(letters)))
        near = np.flatnonzero(lacking <= letters.count(WILD) + DRAWS_PER_TURN)
        rows, lacking = self._rows[near], lacking[near]
        ready = lacking <= letters.count(WILD)
        if ready.any():
            values = planner.rough_values(
                rows[ready], hand, planner.by_length(turns, size), planner.carry(turns)
            )
            floor = max(floor, float(values.max()) - OVERESTIMATE)

        carry = planner.carry(turns - 1)
        by_length = planner.by_length(turns - 1, size + DRAWS_PER_TURN)
        values = planner.rough_values(rows, hand, by_length, carry) + lacking * planner.wild_cost(
            carry
        )
        values -= outlook.turn_cost + outlook.discard_cost * max(
            0, size + DRAWS_PER_TURN - HAND_LIMIT
        )
        values -= OVERESTIMATE
        # Cards from the market do not spare the wilds that a word needs beyond them.
        least_wilds = np.maximum(lacking, DRAWS_PER_TURN) - DRAWS_PER_TURN
        best = values - least_wilds * planner.wild_cost(carry)
        better = np.flatnonzero(best > floor)
        better = better[np.argsort(-best[better], kind="stable")[:MOST_WORDS_WEIGHED]]
        if not len(better):
            return floor

        offers = [
            letters
            + "".join([new if old is None or old in books else old.letter for old, new in market])
            for market in self._markets
        ]
        absent = ~np.array([bits_of(offer) for offer in offers], np.uint64)
        wilds = np.array([offer.count(WILD) for offer in offers])
        gaps = np.bitwise_count(self._bits[near[better]] & absent[:, None])
        worths = values[better] - np.maximum(gaps, least_wilds[better]) * planner.wild_cost(carry)
        outcomes = np.where(gaps <= wilds[:, None], worths, floor).max(axis=1, initial=floor)
        return math.fsum(outcomes.tolist()) / len(offers)
