"""Hides a word in the hand and the market, and keeps it if no other everyday word scores more."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from common import plain_words
from msgspec.structs import replace

from wordshelf.coach.journey import Stop, solved
from wordshelf.engine.chance import Chance
from wordshelf.engine.puzzle import Puzzle
from wordshelf.games.nook.cards import WILD
from wordshelf.games.nook.decks import load_books
from wordshelf.games.nook.puzzles import name_of
from wordshelf.games.nook.search import spelled_by
from wordshelf.games.nook.state import DRAWS_PER_TURN, STARTING_HAND
from wordshelf.words.judge import Judge
from wordshelf.words.lexicon import Tier
from wordshelf.words.spelling import Language, card_letters

_GENRES = ("fern", "dragon", "pumpkin", "roses", "magnifier", "rocket")
_SHAPES = ("candle", "socks", "apple", "snow_globe")
_ORDERS = ("bookends", "slippers", "yarn", "suncatcher", "music_box")


class Idea(NamedTuple):
    name: str
    tier: Tier
    turns: int
    length: int
    market: int = 0
    decorations: tuple[str, ...] = ()
    """Two of these are on offer."""
    wild: bool = False


class Finder:
    ideas = (
        Idea("spell", Tier.CHILD, 1, 4),
        Idea("five", Tier.CHILD, 1, 5),
        Idea("wild", Tier.CHILD, 1, 5, wild=True),
        Idea("market", Tier.CHILD, 2, 6, 3),
        Idea("genre", Tier.CHILD, 2, 6, 3, _GENRES),
        Idea("seven", Tier.CHILD, 2, 7, 4),
        Idea("shape", Tier.CHILD, 2, 6, 5, _SHAPES),
        Idea("long", Tier.EVERYDAY, 3, 8, 5),
        Idea("plan", Tier.EVERYDAY, 3, 8, 6, _ORDERS),
        Idea("finale", Tier.EVERYDAY, 4, 10, 6, _GENRES + _ORDERS),
    )

    def __init__(self, judge: Judge, language: Language) -> None:
        self._judge, self._language = judge, language
        self._words = {t: plain_words(judge, language, t) for t in (Tier.CHILD, Tier.EVERYDAY)}
        self._books = load_books(judge.library, language, False)

    def attempt(self, idea: Idea, chance: Chance) -> Puzzle | None:
        word = chance.choice([word for word in self._words[idea.tier] if len(word) == idea.length])
        box, books = chance.shuffled(self._books), []
        letters = chance.shuffled(card_letters(word))
        for letter in [WILD, *letters[1:]] if idea.wild else letters:
            if not (book := next((book for book in box if book.letter == letter), None)):
                return None
            box.remove(book)
            books.append(name_of(book))
        decoys = (name_of(book) for book in box if not book.is_wild)
        held = idea.length - DRAWS_PER_TURN * (idea.turns - 1) + bool(idea.decorations)
        hand = [*books[:held], *(next(decoys) for _ in range(STARTING_HAND - held))]
        market = [*books[held:], *(next(decoys) for _ in range(idea.market - len(books[held:])))]
        table = (*chance.shuffled(market), *chance.shuffled(idea.decorations)[:2])
        blank = Puzzle(idea.name, idea.turns, (0, 0, 0), tuple(chance.shuffled(hand)), table, ())
        own = max(self._ways(blank, word), key=lambda way: way[0], default=None)
        if own is None or "".join(name[0] for name in blank.hand).startswith(word[:3]):
            return None
        best, lexicon = own[0], self._judge.library.lexicon(self._language)
        rivals = spelled_by("".join(name[0] for name in (*hand, *market)), lexicon)
        is_long = lexicon.length[rivals] >= idea.length - 2
        for rival in lexicon.forms(rivals[(lexicon.tier[rivals] <= Tier.EVERYDAY) & is_long]):
            if any(points > best for points, _ in self._ways(blank, rival)):
                return None
        one, two = max(best // 4, 1), max(best * 3 // 5, 2)
        return replace(own[1], goals=(one, two, best)) if best > two else None

    def _ways(self, blank: Puzzle, word: str) -> Iterator[tuple[int, Puzzle]]:
        """The points for a word, with each Decoration that there is a draw left for."""
        missing = Counter(card_letters(word)) - Counter(name[0] for name in blank.hand)
        takes, rest = [], []
        for name in blank.table:
            (takes if missing[name[0]] > 0 else rest).append(name)
            missing[name[0]] -= 1
        draws = DRAWS_PER_TURN * (blank.turns - 1)
        for first in [[name] for name in rest if name.islower()] or [[]]:
            chosen = (*takes, *first, *(name for name in rest if name not in first))[:draws]
            if len(takes) <= draws == len(chosen):
                puzzle = replace(blank, solution=(word,), takes=chosen)
                match = solved(Stop("nook", self._language, 1, puzzle), self._judge)
                if match and match.outcome:
                    yield match.outcome.scores[0], puzzle
