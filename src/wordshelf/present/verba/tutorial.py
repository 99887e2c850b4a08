"""The guided first game of Verba."""

from collections.abc import Callable
from itertools import count

from wordshelf.engine.actions import Action, EndNow
from wordshelf.engine.mind import Mind
from wordshelf.engine.setup import Seat, Setup
from wordshelf.games.verba.actions import Play
from wordshelf.games.verba.cards import ANAGRAM, WHITE, Card
from wordshelf.games.verba.deck import Deal
from wordshelf.games.verba.plan import plan_word
from wordshelf.games.verba.state import View
from wordshelf.host.tutorial import Reply, Script, TutorialStep
from wordshelf.present.language import tr
from wordshelf.words.judge import Judge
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


def script(language: Language, judge: Judge) -> Script:
    ids = count()
    deal = Deal(tuple(tuple(Card(next(ids), face) for face in s) for s in _STOCKS[language]))
    setup = Setup("verba", language, (Seat(), Seat(level=1)), options={"seconds": 0})
    words = _WORDS[language]

    def step(text: Callable[[], str], number: int, faces: str) -> TutorialStep:
        word = words[number]
        cards = (next(card for card in deal.stocks[0] if card.face == face) for face in faces)
        return TutorialStep(
            lambda: text().format(word=word, letter=word[0], old=words[number - 1][0]),
            lambda action: isinstance(action, Play) and action.word == word,
            tuple(map(_reply, words[number + 1 : number + 2])),
            tuple(("card", card.id) for card in cards),
        )

    steps = (
        step(
            lambda: tr(
                "verba",
                "Your cards lie at the bottom. Open the game with {word}: type it or click its "
                "letters, then press Play.",
            ),
            0,
            words[0],
        ),
        step(
            lambda: tr(
                "verba",
                "Mouse slipped a letter in. You can also cover one: put your {letter} on the "
                "{old} to make {word}.",
            ),
            2,
            words[2][0],
        ),
        step(
            lambda: tr(
                "verba",
                "You drew a white card. It removes a letter: put it on the {old} to make {word}.",
            ),
            4,
            WHITE,
        ),
        step(
            lambda: tr(
                "verba",
                "An anagram card changes the order. Just type {word}, and the game works out the"
                " cards.",
            ),
            6,
            ANAGRAM,
        ),
        TutorialStep(
            lambda: tr(
                "verba",
                "The star is a joker for any letter. Use as many cards as you can in each move: "
                "the first to have none left wins.",
            ),
            replies=(lambda *_: EndNow(0),),
        ),
    )
    return Script(setup, deal, steps)


def _reply(word: str) -> Reply:
    def play(view: View, mind: Mind) -> Action:
        plan = plan_word(view, word)
        assert isinstance(plan, Play)
        return plan

    return play
