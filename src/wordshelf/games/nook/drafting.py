"""A word in the making: from typed text to cards, and from laid cards to a word."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from wordshelf.engine.actions import Refusal
from wordshelf.games.nook.actions import Shelve, Why
from wordshelf.games.nook.arranging import best_matching
from wordshelf.games.nook.cards import WILD, WORD_LENGTHS, Book, Scope
from wordshelf.games.nook.conditions import finds, minds_the_books, points_by_word, target, times
from wordshelf.games.nook.preview import Preview, preview, with_word
from wordshelf.games.nook.rules import fits, length_refusal
from wordshelf.games.nook.scoring import rivals_of
from wordshelf.games.nook.search import words_in_order
from wordshelf.games.nook.state import Word
from wordshelf.games.nook.view import View
from wordshelf.words.judge import Ground, Judge
from wordshelf.words.spelling import card_letters, is_playable

MOST_LAYINGS = 300
"""More ways to lay one word take a hand full of wilds, and those with fewest wilds come first."""


class Draft(Struct, frozen=True):
    text: str
    form: str
    """A letter for each place, or WILD where a laid wild has no letter yet."""
    books: tuple[Book | None, ...]
    """None where the hand has no card for the letter."""

    @property
    def laid(self) -> tuple[Book, ...]:
        return tuple(book for book in self.books if book)

    @property
    def missing(self) -> str:
        return "".join(c for c, book in zip(self.form, self.books, strict=True) if book is None)

    @property
    def refusal(self) -> Refusal | None:
        """Why the cards cannot be shelved, whatever the judge would say."""
        if self.form and not is_playable(self.form):
            return Refusal(Ground.NOT_A_WORD, {"word": self.text})
        if self.missing and len(self.form) <= WORD_LENGTHS[-1]:
            return Refusal(Why.MISSING_LETTERS, {"letters": ", ".join(self.missing)})
        return length_refusal(len(self.form))

    def action(self, seat: int, appeal: bool = False) -> Shelve:
        return Shelve(seat, self.text, tuple(book.id for book in self.laid), appeal=appeal)

    def preview(self, view: View) -> Preview | None:
        return None if self.refusal else preview(view, self.form, self.laid)


def draft_typed(view: View, text: str, judge: Judge) -> Draft:
    """The best cards of the hand for a text, or as many as there are."""
    form = judge.word(text, view.language).form
    draft = Draft(text, form, plain_laying(view.hand, form))
    return draft if draft.refusal else replace(draft, books=best_laying(view, form))


def drafts_laid(view: View, books: Sequence[Book], judge: Judge) -> list[Draft]:
    """The words that cards in this order spell, the best known first.

    Wilds and umlauts can give several. If no word is known, the one draft has the bare letters.
    """
    letters = "".join(book.letter for book in books)
    forms = words_in_order(letters, view.language, judge) or [letters]
    return [Draft(form, form, tuple(books)) for form in forms]


def with_letter(draft: Draft, place: int, letter: str) -> Draft:
    """The draft with a wild standing for this letter, or an A, O or U for its umlaut."""
    book = draft.books[place]
    if book is None or len(letter) != 1 or not is_playable(letter) or not fits(book, letter):
        return draft
    form = draft.form[:place] + letter + draft.form[place + 1 :]
    return Draft(form, form, draft.books)


def alternatives(view: View, draft: Draft, place: int) -> tuple[Book, ...]:
    """The other cards that could stand at a place, from the hand or from elsewhere in the word."""
    return tuple(book for book in view.hand if swapped(draft, place, book) != draft)


def swapped(draft: Draft, place: int, book: Book) -> Draft:
    """The draft with this card at a place; unchanged if the word would no longer be spelled."""
    if not fits(book, draft.form[place]):
        return draft
    books, displaced = list(draft.books), draft.books[place]
    if book in books:
        origin = books.index(book)
        if displaced and not fits(displaced, draft.form[origin]):
            return draft
        books[origin] = displaced
    books[place] = book
    return replace(draft, books=tuple(books))


def plain_laying(hand: Sequence[Book], form: str) -> tuple[Book | None, ...]:
    """The first card for each letter, and wilds where there is none."""
    piles: dict[str, list[Book]] = {}
    for book in reversed(hand):
        piles.setdefault(book.letter, []).append(book)
    laid: list[Book | None] = []
    for letter in card_letters(form):
        pile = (piles.get(letter) or piles.get(WILD)) if is_playable(letter) else None
        laid.append(pile.pop() if pile else None)
    return tuple(laid)


def best_laying(view: View, form: str) -> tuple[Book, ...]:
    """The cards that score most for a word that the hand can spell; among equals, fewest wilds."""
    candidates, seat = list(islice(layings(view.hand, form), MOST_LAYINGS)), view.own_seat
    nook, rivals = with_word(view, form, candidates[0])[seat], rivals_of(view.nooks, seat)
    table = [points_by_word(decoration, nook.words, rivals) for decoration in nook.decorations]
    # This runs at every keystroke, so only what differs between layings is worked out again.
    varying = [
        (row, d.condition, d.condition.over is Scope.NOOK, target(d.condition, rivals))
        for row, d in enumerate(nook.decorations)
        if minds_the_books(d.condition)
    ]

    @cache
    def decoration_points(counts: tuple[int, ...]) -> float:
        for (row, _, whole_nook, _), count in zip(varying, counts, strict=True):
            places = len(nook.words) if whole_nook else 1
            table[row][-places:] = [nook.decorations[row].points * count] * places
        return best_matching(table)[0]

    def points(books: tuple[Book, ...]) -> float:
        word = Word(form, form, books, 0)
        scopes = ((word,), (*nook.words[:-1], word))
        counts = [times(c, len(finds(c, scopes[whole])), goal) for _, c, whole, goal in varying]
        return decoration_points(tuple(counts)) + word.spines

    return max(candidates, key=points)


def layings(hand: Sequence[Book], form: str) -> Iterator[tuple[Book, ...]]:
    """Every way to spell a form, by rising number of wilds. Cards that look alike count once."""
    letters = card_letters(form)
    held = Counter(book.letter for book in hand)
    needed = (Counter(letters) - held).total()
    for wilds in range(needed, min(held[WILD], len(letters)) + 1):
        yield from _layings(list(hand), letters, wilds, wilds - needed)


def _layings(hand: list[Book], letters: str, wilds: int, spare: int) -> Iterator[tuple[Book, ...]]:
    """With exactly `wilds` wilds, of which `spare` stand for letters that the hand has."""
    if not letters:
        yield ()
        return
    real = [book for book in hand if book.letter == letters[0]]
    choices = list({book.genre: book for book in reversed(real)}.values())[::-1]
    if wilds < len(letters):
        for book in choices:
            rest = [other for other in hand if other is not book]
            yield from ((book, *tail) for tail in _layings(rest, letters[1:], wilds, spare))
    spare -= len(real) >= letters.count(letters[0])
    if wilds and spare >= 0:
        wild = next(book for book in hand if book.is_wild)
        rest = [other for other in hand if other is not wild]
        yield from ((wild, *tail) for tail in _layings(rest, letters[1:], wilds - 1, spare))
