"""How long the game will last, and what the remaining turns are worth with cards unknown."""

from functools import lru_cache

from wordshelf.games.nook.cards import WORD_LENGTHS, Ambience
from wordshelf.games.nook.computer.styles import Style
from wordshelf.games.nook.state import (
    DISCARD_PENALTY,
    DRAWS_PER_TURN,
    HAND_LIMIT,
    STARTING_HAND,
    WORDS_TO_END,
)
from wordshelf.games.nook.view import View

FAR = 24
"""Turns beyond this make no difference to a choice."""
USUAL_PACE = 3.7
"""Turns to a word."""
SOLO_TURN_COST = 1.0
"""Solo turns are free, but a computer should not dawdle."""
ENDING_SHARE = 0.6
"""How much of what the rivals seem to lose by an early end they really lose."""
ENDING_FIRST = 1.0
"""What it is worth to choose the moment of the end."""


class Outlook:
    """The points still to come, less `turn_cost` for each turn that the rivals also get."""

    def __init__(
        self, ambience: tuple[Ambience, ...], style: Style, turn_cost: float, solo: bool
    ) -> None:
        self.turn_cost = turn_cost
        self.discard_cost = DISCARD_PENALTY if solo else 0
        self._piles = {pile.length: pile for pile in ambience}
        self._style = style
        self._known: dict[tuple[int, int, int], float] = {}

    def value(self, turns: int, words: int, cards: int) -> float:
        """At the start of a turn, with this many turns at most, words shelved and cards in hand."""
        if turns <= 0:
            return 0.0
        key = (turns, words, min(cards, HAND_LIMIT))
        if key not in self._known:
            self._known[key] = self._work_out(*key)
        return self._known[key]

    def after_word(self, turns: int, words: int, cards: int, length: int) -> float:
        """The value of shelving a word in the first of these turns."""
        pile = self._piles[length]
        left = min(turns - 1, 1) if words + 1 >= WORDS_TO_END else turns - 1
        rest = self.value(left, words + 1, cards - length + pile.draws)
        return pile.points + self._style.weights.shelf - self.turn_cost + rest

    def after_draws(self, turns: int, words: int, cards: int) -> float:
        """The value of drawing in the first of these turns."""
        return -self.turn_cost + max(
            self.value(turns - 1, words, cards + books)
            + self._style.weights.spare_draw * (DRAWS_PER_TURN - books)
            - self.discard_cost * max(0, cards + books - HAND_LIMIT)
            for books in range(DRAWS_PER_TURN + 1)
        )

    def _work_out(self, turns: int, words: int, cards: int) -> float:
        drawing, total = self.after_draws(turns, words, cards), 0.0
        for waste, chance in enumerate(self._style.waste):
            lengths = range(WORD_LENGTHS[0], min(cards - waste, self._style.longest) + 1)
            plays = [self.after_word(turns, words, cards, length) for length in lengths]
            total += chance * max([drawing, *plays])
        return total


_outlook = lru_cache(maxsize=32)(Outlook)


def outlook(view: View, style: Style) -> Outlook:
    solo_cost = 0.0 if view.challenge else SOLO_TURN_COST
    cost = solo_cost if view.is_solo else style.rate
    return _outlook(view.box.ambience, style, cost, view.is_solo)


def horizon(view: View) -> int:
    """The turns that the seat expects, this one included, unless it ends the game itself."""
    known = view.turns_left(view.own_seat)
    if known is not None:
        return known
    return min([FAR, *(_until_rival_ends(view, rival) for rival in rivals(view))])


def ending_bonus(view: View, style: Style) -> float:
    """What ending the game now denies the rivals, beyond the points of an average turn."""
    if view.last_rounds or view.is_solo or len(view.nooks[view.own_seat].words) != WORDS_TO_END - 1:
        return 0.0
    theirs, denied = _outlook(view.box.ambience, style, 0.0, False), 0.0
    for rival in rivals(view):
        turns, cards = 1 + _is_later(view, rival), view.hand_sizes[rival]
        denied += theirs.value(turns + 1, 0, cards) - theirs.value(turns, 0, cards)
    return ENDING_FIRST + ENDING_SHARE * (denied / len(rivals(view)) - style.rate)


def rivals(view: View) -> list[int]:
    return [seat for seat in range(len(view.nooks)) if seat != view.seat]


def _is_later(view: View, rival: int) -> bool:
    """Whether the rival has yet to move in this round."""
    seats = len(view.nooks)
    return (rival - view.first) % seats > (view.own_seat - view.first) % seats


def _until_rival_ends(view: View, rival: int) -> int:
    words, later = len(view.nooks[rival].words), _is_later(view, rival)
    saved = (view.hand_sizes[rival] - STARTING_HAND) / DRAWS_PER_TURN
    pace = (view.round - later - saved + USUAL_PACE) / (words + 1)
    needed = WORDS_TO_END - words
    return max(needed, round(needed * pace - saved)) + (1 if later else 2)
