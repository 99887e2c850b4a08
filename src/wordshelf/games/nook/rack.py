"""What a player does with their books before a move: ordering them, and trying out a word."""

import random
from collections.abc import Sequence

from wordshelf.games.nook.cards import WILD, Book
from wordshelf.games.nook.drafting import Draft, draft_typed, drafts_laid, with_letter
from wordshelf.games.nook.view import View
from wordshelf.words.judge import Judge
from wordshelf.words.spelling import ALPHABET, LETTERS, Language, card_letters, playing_form

NO_DRAFT = Draft("", "", ())


class Rack:
    """A seat's books as its player has set them out."""

    def __init__(self) -> None:
        self.draft = NO_DRAFT
        self.discards: list[Book] = []
        self._order: list[int] = []
        self._declared: dict[int, str] = {}
        """The letters that the player has given to books. Other wilds are guessed."""

    def hand(self, view: View) -> list[Book]:
        """New books join at the right."""
        places = {book: place for place, book in enumerate(self._order)}
        return sorted(view.hand, key=lambda book: places.get(book.id, len(places)))

    def sort(self, view: View) -> None:
        """By letter, or by genre if they stand by letter already."""
        books = sorted(view.hand, key=lambda book: (book.is_wild, book.letter, book.id))
        if books == self.hand(view):
            books.sort(key=lambda book: (book.is_wild, book.genre or ""))
        self._order = [book.id for book in books]

    def shuffle(self, view: View) -> None:
        before = self._order = [book.id for book in self.hand(view)]
        while len(before) > 1 and self._order == before:
            self._order = random.sample(before, len(before))

    def move(self, view: View, book: Book, place: int) -> None:
        self._order = [other.id for other in self.hand(view) if other != book]
        self._order.insert(place, book.id)

    def clear(self) -> None:
        self.draft, self.discards, self._declared = NO_DRAFT, [], {}

    def type(self, view: View, text: str, judge: Judge) -> None:
        self.clear()
        form = playing_form(text, view.language)
        named = _books_named(self.hand(view), form)
        if view.to_discard:
            self.discards = named
        elif WILD in form and len(named) == len(form):
            self._declare_all(Draft(text, form, tuple(named)))
            self.lay(view, named, judge)
        elif form:
            self._declare_all(draft_typed(view, text, judge))

    def lay(self, view: View, books: Sequence[Book], judge: Judge) -> None:
        """Stand books in this order, as the best known word that keeps what was declared."""
        self._declared = {b.id: self._declared[b.id] for b in books if b.id in self._declared}
        fixed = [(n, self._declared[b.id]) for n, b in enumerate(books) if b.id in self._declared]
        letters = "".join(book.letter for book in books)
        bare = Draft(letters, letters, tuple(books))
        for place, letter in fixed:
            bare = with_letter(bare, place, letter)
        known = drafts_laid(view, books, judge) if books else []
        fitting = (d for d in known if all(d.form[place] == letter for place, letter in fixed))
        self.draft = next(fitting, bare)

    def declare(self, place: int, letter: str) -> None:
        self.draft = with_letter(self.draft, place, letter)
        if book := self.draft.books[place]:
            self._declared[book.id] = letter

    def adopt(self, draft: Draft) -> None:
        """The same word with other books."""
        self._declared = {}
        self._declare_all(draft)

    def _declare_all(self, draft: Draft) -> None:
        self.draft = draft
        for letter, book in zip(draft.form, draft.books, strict=True):
            if book and letter != book.letter:
                self._declared[book.id] = letter


def declarable(book: Book, language: Language) -> list[str]:
    """The letters that a book can stand for."""
    alphabet = ALPHABET if language is Language.DE else LETTERS
    return [letter for letter in alphabet if book.letter in (WILD, card_letters(letter))]


def _books_named(hand: Sequence[Book], form: str) -> list[Book]:
    named: list[Book] = []
    for letter in card_letters(form):
        named += [book for book in hand if book.letter == letter and book not in named][:1]
    return named
