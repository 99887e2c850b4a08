"""The order in which words are asked, and in which the missed ones return."""

from collections import Counter
from collections.abc import Sequence

_GAP = 3
"""So many other words come between a mistake and its second chance."""


class WordQueue:
    """It depends on nothing but what was noted, so the same answers give the same queue."""

    def __init__(self, order: Sequence[int], most_returns: int = 4) -> None:
        """A word that has returned `most_returns` times in a row waits for the next lesson."""
        self.order, self._most_returns = order, most_returns
        self._misses: Counter[int] = Counter()
        self.times_asked: Counter[int] = Counter()
        self._returns: dict[int, int] = {}
        """The words that must return, each with the number of the answer from which it may."""
        self.answers = self._first_unseen = self._lap_place = 0
        self._last: int | None = None
        self._last_was_new = False

    @property
    def unseen(self) -> int:
        return len(self.order) - len(self.times_asked)

    @property
    def settled(self) -> int:
        """Words that have been asked and need not return."""
        return len(self.times_asked) - len(self._returns)

    @property
    def is_done(self) -> bool:
        return not (self.unseen or self._returns)

    def next(self) -> int:
        """Once it is done, the words go round again."""
        due = next((word for word, start in self._returns.items() if start <= self.answers), None)
        # At least every other word is a new one, so that nobody is kept from the rest.
        if self.unseen and (due is None or not self._last_was_new):
            while self.order[self._first_unseen] in self.times_asked:
                self._first_unseen += 1
            return self.order[self._first_unseen]
        waiting = (word for word in self._returns if word != self._last or len(self.order) == 1)
        return next(waiting, self._lap_word())

    def note(self, word: int, *, returns: bool) -> None:
        if not self.unseen and word == self._lap_word():
            self._lap_place += 1 + (word != self.order[self._lap_place % len(self.order)])
        self.answers += 1
        self._last, self._last_was_new = word, word not in self.times_asked
        self.times_asked[word] += 1
        self.settle(word)
        self._misses[word] = self._misses[word] + 1 if returns else 0
        if 0 < self._misses[word] <= self._most_returns:
            self._returns[word] = self.answers + _GAP

    def settle(self, word: int) -> None:
        self._returns.pop(word, None)

    def _lap_word(self) -> int:
        word, following = (self.order[(self._lap_place + n) % len(self.order)] for n in (0, 1))
        return following if word == self._last else word
