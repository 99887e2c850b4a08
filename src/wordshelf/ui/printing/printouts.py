"""The games' cards and answer sheets that can be printed."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial

from wordshelf.classroom.lists.model import WordList
from wordshelf.classroom.lists.own_cards import OwnCard, OwnCards, cards_of
from wordshelf.classroom.lists.shelf import ListShelf
from wordshelf.games.catalogue import GAME_IDS
from wordshelf.present.language import language_name, reader_language, tr
from wordshelf.present.presenter import Presenter, find_presenter
from wordshelf.storage.store import Store
from wordshelf.ui.games.art import find_art
from wordshelf.ui.printing.answer_sheet import AnswerSheet
from wordshelf.ui.printing.cards import CATEGORY_CARD, LETTER_CARD, PrintedCategories, PrintedLetter
from wordshelf.ui.printing.pages import Printout, card_printout
from wordshelf.words.categories.cards import CategoryCard
from wordshelf.words.categories.deck import extra_cards, load_deck
from wordshelf.words.judge import Judge
from wordshelf.words.library import Library
from wordshelf.words.spelling import Language


@dataclass(frozen=True)
class PrintChoice:
    key: str
    label: str
    compose: Callable[[], Printout]
    """May read files, so it runs off the GUI thread."""


def category_offers(store: Store) -> list[PrintChoice]:
    bundled, own = tr("printing", "The game’s own deck"), tr("printing", "My own cards")
    offers = [PrintChoice("bundled", bundled, partial(_bundled, store.library))]
    if cards := OwnCards(store).all():
        offers.append(PrintChoice("own", own, partial(_own, own, cards)))
    for word_list in ListShelf(store, reader_language()).all():
        label = tr("printing", "Topics of: {name}").format(name=word_list.name)
        offers.append(PrintChoice(word_list.id, label, partial(_topics, store.judge(), word_list)))
    return offers


def letter_offers(store: Store) -> list[PrintChoice]:
    games = [game for game in map(find_presenter, GAME_IDS) if find_art(game.id).has_letter_cards]
    languages = (reader_language(), reader_language().other)
    return [_letter_offer(game, each, store.library) for game in games for each in languages]


def sheet_offers(store: Store) -> list[PrintChoice]:
    sheets = (
        (AnswerSheet(6), tr("printing", "6 rounds to a page")),
        (AnswerSheet(2), tr("printing", "2 long rounds to a page")),
        (AnswerSheet(4, 2), tr("printing", "Two half pages of 4 short rounds")),
    )
    title = tr("printing", "Answer sheet")
    return [
        PrintChoice(
            f"rounds-{s.rounds}", label, partial(card_printout, title, [s] * s.to_a_page, s.size)
        )
        for s, label in sheets
    ]


def _letter_offer(game: Presenter, language: Language, library: Library) -> PrintChoice:
    title = f"{game.title} ({language_name(language)})"
    return PrintChoice(
        f"{game.id}-{language}",
        title,
        lambda: card_printout(
            title,
            [PrintedLetter(*card) for card in find_art(game.id).letter_cards(language, library)],
            LETTER_CARD,
        ),
    )


def _bundled(library: Library) -> Printout:
    cards = [_printed(card, str(card.number)) for card in load_deck(library).cards]
    return card_printout(tr("printing", "Category cards"), cards, CATEGORY_CARD)


def _topics(judge: Judge, word_list: WordList) -> Printout:
    cards = extra_cards(replace(judge, cards=cards_of(word_list)))
    return card_printout(
        word_list.name, [_printed(c, word_list.name) for c in cards], CATEGORY_CARD
    )


def _own(title: str, cards: Iterable[OwnCard]) -> Printout:
    titles = (tuple((c.en, c.de) for c in card.categories) for card in cards)
    return card_printout(title, [PrintedCategories(each, "") for each in titles], CATEGORY_CARD)


def _printed(card: CategoryCard, source: str) -> PrintedCategories:
    pairs = ", ".join(f"{first + 1}+{second + 1}" for first, second in card.pairs)
    return PrintedCategories(
        tuple((category.en, category.de) for category in card.categories),
        source,
        tr("printing", "Two at once: {pairs}").format(pairs=pairs) if pairs else "",
    )
