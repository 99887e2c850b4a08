"""The guided first game of Bücherwurm."""

from collections.abc import Callable
from dataclasses import replace
from itertools import count

from wordshelf.engine.actions import Action, EndNow, Vote
from wordshelf.engine.mind import Mind
from wordshelf.engine.setup import Seat, Setup
from wordshelf.games.buecherwurm.actions import Answer, Change, Choose, SayAloud
from wordshelf.games.buecherwurm.cards import JOKER, Card
from wordshelf.games.buecherwurm.dealing import Deal, book_of
from wordshelf.games.buecherwurm.hints import suggest
from wordshelf.games.buecherwurm.state import View
from wordshelf.host.tutorial import OPPONENT, Script, TutorialStep
from wordshelf.present.language import tr
from wordshelf.words.categories.deck import load_deck
from wordshelf.words.judge import Judge
from wordshelf.words.spelling import Language

_HANDS = (("B", "H", JOKER), ("E", "M", "P", "R", "S", JOKER))
_FIRST_CATEGORIES = ("animals", "fruit")
_EXAMPLES = {Language.EN: "bear", Language.DE: "Bär"}
_MOUSE_WORDS = {
    Language.EN: "ELEPHANT RABBIT PIG STRAWBERRY MELON",
    Language.DE: "ELEFANT PFERD REH ERDBEERE MELONE",
}


def script(language: Language, judge: Judge) -> Script:
    ids = count()
    hands = tuple(tuple(Card(next(ids), face) for face in hand) for hand in _HANDS)
    books = [book_of(card) for card in load_deck(judge.library).cards]
    books.sort(key=lambda book: book.topics[0].id not in _FIRST_CATEGORIES)
    setup = Setup("buecherwurm", language, (Seat(), Seat(level=1)), options={"seconds": 0})

    def mouse_answers(view: View, mind: Mind) -> Action:
        words = suggest(view, replace(mind, favoured=frozenset(_MOUSE_WORDS[language].split())))
        return words[0].action if words else EndNow(OPPONENT)

    def step(
        text: Callable[[], str], ends: Callable[[Action], bool], *, reply: bool
    ) -> TutorialStep:
        return TutorialStep(
            lambda: text().format(word=_EXAMPLES[language]),
            ends,
            (mouse_answers,) if reply else (),
        )

    steps = (
        step(
            lambda: tr(
                "buecherwurm",
                "Each card has three categories, from easy to hard. "
                "Choose the top one: click it, or press 1.",
            ),
            lambda action: isinstance(action, Choose) and action.rows == (0,),
            reply=True,
        ),
        step(
            lambda: tr(
                "buecherwurm",
                "Your letters lie at the bottom. Name an animal that starts with one of them: "
                "type “{word}” or your own idea, then press Enter.",
            ),
            _plays_a_card,
            reply=True,
        ),
        step(
            lambda: tr(
                "buecherwurm",
                "You need not type. Click a letter card, say another animal aloud, "
                "and press “Said it!” or Enter.",
            ),
            _plays_a_card,
            reply=True,
        ),
        step(
            lambda: tr(
                "buecherwurm",
                "When you cannot think of a word, or the clock runs out, you change the category "
                "instead. Try it now: “Change the category”.",
            ),
            lambda action: isinstance(action, Change),
            reply=False,
        ),
        step(
            lambda: tr(
                "buecherwurm", "Choose any of the three. The next player gets to answer first."
            ),
            lambda action: isinstance(action, Choose),
            reply=True,
        ),
        step(
            lambda: tr(
                "buecherwurm",
                "Play your last card to win! A star is a joker for any letter. "
                "If nothing comes to mind, ask for a hint.",
            ),
            lambda action: _plays_a_card(action) or isinstance(action, Change),
            reply=False,
        ),
    )
    first = replace(steps[0], points_at=(("row", 0),))
    return Script(setup, Deal(hands, (), tuple(books), 0), (first, *steps[1:]))


def _plays_a_card(action: Action) -> bool:
    return isinstance(action, Answer | SayAloud) or (isinstance(action, Vote) and action.accepted)
