"""The guided first game of Verba."""

from collections.abc import Callable
from itertools import count

from PySide6.QtCore import QRectF

from wordshelf.engine.actions import Action, EndNow
from wordshelf.engine.match import Match
from wordshelf.engine.setup import Seat, Setup
from wordshelf.games.verba.actions import Play
from wordshelf.games.verba.cards import Card
from wordshelf.games.verba.deck import Deal
from wordshelf.games.verba.plan import plan_word
from wordshelf.ui.i18n import tr
from wordshelf.ui.table.guide import GuideStep, Script
from wordshelf.words.spelling import Language

# Each special card is drawn just before its step, or a typed word would use it up earlier.
_STOCKS = {
    Language.EN: ("CEATBNRT" + "ILD_@?E", "OGSWNEIP" + "RDLUMEY"),
    Language.DE: ("HEUTLNRC" + "IDG_@?E", "ASHWHEIP" + "RDBOMEK"),
}
_WORDS = {
    Language.EN: ("CAT", "COAT", "BOAT", "GOAT", "OAT", "OATS", "TOAST"),
    Language.DE: ("HUT", "HAUT", "LAUT", "LAUS", "AUS", "HAUS", "SCHAU"),
}
_BOX = QRectF(24, 56, 396, 160)


def script(language: Language) -> Script:
    ids = count()
    deal = Deal(tuple(tuple(Card(next(ids), face) for face in s) for s in _STOCKS[language]))
    setup = Setup("verba", language, (Seat(), Seat(level=1)), options={"seconds": 0})
    words = _WORDS[language]

    def step(text: Callable[[], str], number: int) -> GuideStep:
        word = words[number]
        return GuideStep(
            lambda: text().format(word=word, letter=word[0], old=words[number - 1][0]),
            _BOX,
            lambda action: isinstance(action, Play) and action.word == word,
            tuple(map(_reply, words[number + 1 : number + 2])),
        )

    steps = (
        step(
            lambda: tr(
                "verba",
                "Your cards lie at the bottom. Open the game with {word}: type it or click its "
                "letters, then press Play.",
            ),
            0,
        ),
        step(
            lambda: tr(
                "verba",
                "Mouse slipped a letter in. You can also cover one: put your {letter} on the "
                "{old} to make {word}.",
            ),
            2,
        ),
        step(
            lambda: tr(
                "verba",
                "You drew a white card. It removes a letter: put it on the {old} to make {word}.",
            ),
            4,
        ),
        step(
            lambda: tr(
                "verba",
                "An anagram card changes the order. Just type {word}, and the game works out the"
                " cards.",
            ),
            6,
        ),
        GuideStep(
            lambda: tr(
                "verba",
                "The star is a joker for any letter. Use as many cards as you can in each move: "
                "the first to have none left wins.",
            ),
            _BOX,
            replies=(lambda _: EndNow(0),),
        ),
    )
    return Script(setup, deal, steps)


def _reply(word: str) -> Callable[[Match], Action]:
    def play(match: Match) -> Action:
        plan = plan_word(match.view(1), word)
        assert isinstance(plan, Play)
        return plan

    return play
