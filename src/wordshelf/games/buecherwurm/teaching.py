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
    Topic,
    card_for,
    in_order,
    initial_of,
    letters_of,
)
from wordshelf.games.buecherwurm.dealing import Deal
from wordshelf.games.buecherwurm.flow import change, on_board
from wordshelf.games.buecherwurm.options import SECONDS
from wordshelf.games.buecherwurm.rules import named_before
from wordshelf.games.buecherwurm.state import Phase, State
from wordshelf.words.categories.cards import TAGS
from wordshelf.words.categories.judge import answers_for, strip_article
from wordshelf.words.categories.usage import answer_form
from wordshelf.words.judge import Judge
from wordshelf.words.spelling import Language


class BuecherwurmTeaching(Teaching):
    options = MappingProxyType({"seconds": 30, "cards": 4, "open_hands": 1, "once_a_game": 0})
    adjustable = (SECONDS,)
    uses_categories = True

    def stack_deck(self, setup: Setup, deal: Deal, judge: Judge, wanted_words: WantedWords) -> Deal:
        if not (categories := wanted_words.categories):
            return deal
        books = (
            Book(tuple(Topic(c.id, row, c.en, c.de) for row, c in enumerate(on_card, 1)))
            for start in range(0, len(categories), len(TAGS))
            for on_card in [categories[start : start + len(TAGS)]]
        )
        return replace(_with_initials(deal, wanted_words), books=tuple(books))

    def answerable(self, state: State, cue: Cue, judge: Judge, wanted_words: WantedWords) -> Cue:
        """A hand without a card for a list word trades one. With no word left, a card is turned."""
        board, hand = state.board, state.hands[cue.seat]
        if board.phase is not Phase.ANSWER:
            return cue
        answers = answers_for(judge, cue.language, board.category_ids)
        listed = [each for each in answers if (cue.language, each.form) in judge.taught]
        left = [
            each
            for each in listed or answers
            if not named_before(board, (*each.identities, f"{cue.language} {each.form}"))
        ]
        if any(card_for(hand, each.initial) for each in left):
            return cue
        chance = Chance(state.seed, "trade", board.turn)
        left = sorted(chance.shuffled(left), key=lambda each: each.form not in wanted_words.urgent)
        for pile in ((*state.box, *board.played), sum(state.hands, ())):
            if new := next(filter(None, (card_for(pile, each.initial) for each in left)), None):
                return replace(cue, trade=(chance.choice(hand).id, new.id))
        return replace(cue, moves_on=True)

    def cue(self, state: State, cue: Cue) -> State:
        rules = state.board.rules
        languages = (*rules.languages[: cue.seat], cue.language, *rules.languages[cue.seat + 1 :])
        state = on_board(state, rules=replace(rules, languages=languages))
        if cue.moves_on and state.board.phase is Phase.ANSWER:
            return change(state, cue.seat).state
        return _traded(state, *cue.trade) if cue.trade else state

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


def _traded(state: State, one: int, other: int) -> State:
    piles = (state.box, state.board.played, *state.hands)
    cards = {card.id: card for pile in piles for card in pile}
    partners = {one: cards[other], other: cards[one]} if {one, other} <= cards.keys() else {}
    box, played, *hands = (tuple(partners.get(card.id, card) for card in pile) for pile in piles)
    return on_board(replace(state, box=box, hands=tuple(map(in_order, hands))), played=played)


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
