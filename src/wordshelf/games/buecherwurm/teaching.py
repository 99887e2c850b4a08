"""Bücherwurm in a lesson: hands and category cards that lead to the list's words."""

from collections.abc import Sequence
from itertools import cycle, islice
from types import MappingProxyType

from msgspec.structs import replace

from wordshelf.engine.actions import Action, Cue, Played
from wordshelf.engine.chance import Chance
from wordshelf.engine.setup import Setup
from wordshelf.engine.teaching import Poster, Teaching, WantedWords
from wordshelf.games.buecherwurm.actions import SayAloud
from wordshelf.games.buecherwurm.cards import (
    JOKER,
    Book,
    Card,
    card_for,
    in_order,
    initial_of,
    letters_of,
)
from wordshelf.games.buecherwurm.dealing import Deal
from wordshelf.games.buecherwurm.flow import on_board
from wordshelf.games.buecherwurm.options import SECONDS
from wordshelf.games.buecherwurm.state import Phase, State
from wordshelf.words.categories.deck import extra_cards
from wordshelf.words.categories.judge import answers_for, strip_article
from wordshelf.words.categories.usage import answer_form
from wordshelf.words.judge import Judge
from wordshelf.words.spelling import Language


class BuecherwurmTeaching(Teaching):
    options = MappingProxyType({"seconds": 30, "cards": 4, "open_hands": 1})
    adjustable = (SECONDS,)
    uses_categories = True

    def stack_deck(self, setup: Setup, deal: Deal, judge: Judge, wanted_words: WantedWords) -> Deal:
        def urgency(book: Book) -> int:
            return sum(
                answer.form in wanted_words.urgent
                for topic in book.topics
                for language in wanted_words.forms
                for answer in answers_for(judge, language, (topic.id,))
            )

        if not extra_cards(judge):
            return deal
        books = tuple(sorted(deal.books, key=lambda book: -urgency(book)))
        return replace(_with_initials(deal, wanted_words), books=books)

    def cue(self, state: State, cue: Cue) -> State:
        rules = state.board.rules
        languages = (*rules.languages[: cue.seat], cue.language, *rules.languages[cue.seat + 1 :])
        return on_board(state, rules=replace(rules, languages=languages))

    def poster(self, state: State) -> Poster:
        board = state.board
        choosing = board.phase is Phase.CHOOSE
        topics = board.book.topics if choosing else board.topics
        return Poster(
            tuple(tuple(card.face for card in hand) for hand in state.hands),
            titles=tuple({each: topic.title(each) for each in Language} for topic in topics),
            choosing=choosing,
        )

    def spoken_moves(self, state: State, seat: int) -> Sequence[tuple[str, Action]]:
        hand = state.hands[seat] if state.board.may_answer(seat) else ()
        return [(card.face, SayAloud(seat, card.id)) for card in hand]

    def may_have_said(self, play: Played, text: str) -> bool:
        initial = initial_of(answer_form(strip_article(text, play.language), play.language))
        return bool(initial) and initial in letters_of(play.cards[0])


def _with_initials(deal: Deal, wanted_words: WantedWords) -> Deal:
    """Seat by seat, a card for a word of its own, as long as words and cards last."""
    chance = Chance(deal.seed, "lean")
    pile = [card for hand in (*deal.hands, deal.box) for card in hand]
    waiting = {
        language: sorted(chance.shuffled(forms), key=lambda form: form not in wanted_words.urgent)
        for language, forms in wanted_words.forms.items()
    }
    hands: list[list[Card]] = [[] for _ in deal.hands]
    for seat in islice(cycle(range(len(hands))), len(hands) * max(map(len, deal.hands))):
        if len(hands[seat]) == len(deal.hands[seat]):
            continue
        forms, card = waiting[wanted_words.language(seat, len(hands[seat]))], None
        letters = [each for each in pile if each.face != JOKER]
        while forms and card is None:
            card = card_for(letters, initial_of(forms.pop(0)))
        card = card or next((each for each in pile if each.face == JOKER), pile[0])
        pile.remove(card)
        hands[seat].append(card)
    return replace(deal, hands=tuple(map(in_order, hands)), box=tuple(pile))
