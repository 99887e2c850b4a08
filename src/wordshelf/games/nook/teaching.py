"""My Book Nook in a lesson: first hands that spell a list word, and a deck that completes more."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from wordshelf.engine.actions import Cue
from wordshelf.engine.chance import Chance
from wordshelf.engine.setup import Setup
from wordshelf.engine.teaching import Poster, Teaching, WantedWords
from wordshelf.games.nook.cards import WILD, WORD_LENGTHS, Book
from wordshelf.games.nook.drafting import plain_laying
from wordshelf.games.nook.state import DRAWS_PER_TURN, STARTING_HAND, Deal, State
from wordshelf.words.judge import Judge
from wordshelf.words.spelling import Language, card_letters

_TAKEN_TURNS = 3
"""A word that another team has or can spell counts as so many turns further away."""


class NookTeaching(Teaching):
    def stack_deck(self, setup: Setup, deal: Deal, judge: Judge, wanted_words: WantedWords) -> Deal:
        chance, pile = Chance(setup.seed, "lean"), list(deal.books)
        hands: list[Book] = []
        given: set[str] = set()
        for seat in range(len(setup.seats)):
            forms = chance.shuffled(_shelvable(wanted_words.forms[wanted_words.language(seat, 0)]))
            forms.sort(
                key=lambda f: (f in given, max(len(f), STARTING_HAND), f not in wanted_words.urgent)
            )
            given.update(forms[:1])
            hand = [book for form in forms[:1] for book in plain_laying(pile, form) if book]
            hand = [*hand, *(book for book in pile if book not in hand)][:STARTING_HAND]
            pile = [book for book in pile if book not in hand]
            hands += chance.shuffled(hand)
        return replace(deal, books=(*hands, *pile))

    def next_draws(
        self, state: State, wanted_words: WantedWords, now: Language, then: Language
    ) -> tuple[int, ...]:
        """The books that the nearest word lacks, once any word at hand has been shelved."""
        shelved = {word.form for nook in state.nooks for word in nook.words}
        hand = state.hands[state.current]
        others = [each for seat, each in enumerate(state.hands) if seat != state.current]

        def wanted(language: Language) -> list[str]:
            forms = _shelvable(wanted_words.forms[language])
            return sorted(
                forms, key=lambda form: (form in shelved, form not in wanted_words.urgent)
            )

        if ready := next((form for form in wanted(now) if not _lacking(hand, form)), None):
            laid = plain_laying(hand, ready)
            hand = tuple(book for book in hand if book not in laid)
            shelved.add(ready)

        def turns_away(form: str) -> int:
            is_taken = form in shelved or any(not _lacking(each, form) for each in others)
            return -(-len(_lacking(hand, form)) // DRAWS_PER_TURN) + _TAKEN_TURNS * is_taken

        for form in sorted(wanted(then), key=turns_away):
            books = plain_laying(state.book_deck, _lacking(hand, form))
            if all(books):
                return tuple(book.id for book in books if book)
        return ()

    def cue(self, state: State, cue: Cue) -> State:
        places = {number: place for place, number in enumerate(cue.top)}
        deck = sorted(state.book_deck, key=lambda book: places.get(book.id, len(cue.top)))
        return replace(state, language=cue.language, book_deck=tuple(deck))

    def poster(self, state: State) -> Poster:
        return Poster(
            tuple(tuple(book.letter for book in hand) for hand in state.hands),
            tuple(book.letter if book else "" for book in state.book_market),
            row_is_market=True,
            shelves=tuple(tuple(word.spelling for word in nook.words) for nook in state.nooks),
        )


def _shelvable(forms: Iterable[str]) -> list[str]:
    return [form for form in forms if len(form) in WORD_LENGTHS]


def _lacking(hand: Sequence[Book], form: str) -> str:
    held = Counter(book.letter for book in hand)
    return "".join((Counter(card_letters(form)) - held).elements())[held[WILD] :]
