"""The guided first game of My Book Nook."""

from collections.abc import Callable

from wordshelf.engine.actions import Action, EndNow
from wordshelf.engine.setup import Seat, Setup
from wordshelf.games.nook import dealing
from wordshelf.games.nook.actions import Arrange, Confirm, DrawBook, DrawDecoration, Shelve
from wordshelf.games.nook.cards import WILD, Book, Genre
from wordshelf.games.nook.drafting import draft_typed
from wordshelf.games.nook.state import Deal
from wordshelf.host.tutorial import OPPONENT, Reply, Script, TutorialStep
from wordshelf.present.display import Key
from wordshelf.present.language import tr
from wordshelf.words.judge import Judge
from wordshelf.words.spelling import Language

# The first word, the letter that it lacks, the hand, the word with a wild, and the computer's.
_STORIES = {
    Language.EN: ("FOREST", "S", "TOFER", "OWL", "CAT"),
    Language.DE: ("BÜCHER", "C", "HERBU", "EIS", "HUT"),
}
_MARKET = "NA{}DIM"


def script(language: Language, judge: Judge) -> Script:
    setup = Setup("nook", language, (Seat(), Seat(level=1)))
    word, letter, _, wild_word, reply = _STORIES[language]
    deal = _deal(setup, judge)
    wanted = next(
        book for book in dealing.start(setup, deal).book_market if book and book.letter == letter
    )

    def step(
        text: Callable[[], str],
        expects: Callable[[Action], bool] | None,
        *replies: Reply,
        at: Key | None = None,
    ) -> TutorialStep:
        values = {"word": word, "letter": letter, "second": wild_word}
        return TutorialStep(
            lambda: text().format_map(values), expects, replies, (at,) if at else ()
        )

    steps = (
        step(
            lambda: tr(
                "nook",
                "Your books, at the bottom, are letters. Long words score most, and {word} "
                "needs just one more: click the {letter} in the Book market.",
            ),
            lambda action: action == DrawBook(0, wanted.id),
            at=("book", wanted.id),
        ),
        step(
            lambda: tr(
                "nook",
                "When you draw, you take 2 cards. Now take a Decoration: the Fern likes green "
                "Nature books, and you have some.",
            ),
            lambda action: action == DrawDecoration(0, deal.decorations[0].id),
            lambda view, _: draft_typed(view, reply, judge).action(OPPONENT),
            at=("decoration", deal.decorations[0].id),
        ),
        step(
            lambda: tr(
                "nook",
                "Instead of drawing, you can spell. Type {word} or click its books, then press "
                "“Shelve the word”.",
            ),
            lambda a: isinstance(a, Shelve) and judge.word(a.word, language).form == word,
        ),
        step(
            lambda: tr(
                "nook",
                "A Decoration scores only beside a word. Drag the Fern onto your shelf, or press "
                "“Arrange for me”.",
            ),
            lambda action: isinstance(action, Arrange) and any(action.placement),
            *[lambda *_: DrawBook(OPPONENT)] * 2,
            at=("decoration", deal.decorations[0].id),
        ),
        step(
            lambda: tr(
                "nook",
                "Your word brought you new books. The star is a wild for any letter. Shelve "
                "a word with it, such as {second}.",
            ),
            lambda action: isinstance(action, Shelve),
        ),
        step(
            lambda: tr(
                "nook",
                "A real game goes on until someone has four words, and then for one more round. "
                "We stop here and count.",
            ),
            None,
            lambda *_: EndNow(0),
        ),
        step(
            lambda: tr(
                "nook",
                "At the end you may move your Decorations once more. "
                "Then press “My nook is ready”.",
            ),
            lambda action: isinstance(action, Confirm),
        ),
    )
    return Script(setup, deal, steps)


def _deal(setup: Setup, judge: Judge) -> Deal:
    """The real cards, stacked so that the story comes about."""
    _, letter, hand, wild_word, reply = _STORIES[setup.language]
    shuffled = dealing.deal(setup, judge.library)
    rest = list(shuffled.books)

    def take(letters: str, genre: Genre | None = None) -> list[Book]:
        taken = []
        for wanted in letters:
            fitting = (book for book in rest if book.letter == wanted)
            taken.append(max(fitting, key=lambda book: book.genre is genre))
            rest.remove(taken[-1])
        return taken

    top = take(hand[:3], Genre.NATURE) + take(hand[3:], Genre.ROMANCE) + take(reply + "EN")
    top += take(_MARKET.format(letter))
    reward = take(wild_word[0] + WILD + wild_word[2])
    # One book refills the market, and the computer draws for its word.
    between = 1 + next(pile.draws for pile in shuffled.ambience if pile.length == len(reply))
    books = (*top, *rest[:between], *reward, *rest[between:])
    decorations = sorted(shuffled.decorations, key=lambda decoration: decoration.key != "fern")
    return Deal(books, tuple(decorations), shuffled.ambience, shuffled.reshuffle_seed)
