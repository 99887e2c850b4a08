"""How quickly My Book Nook finds words and its strongest computer moves."""

from functools import partial

from wordshelf.benchmarks.figure import Figure, milliseconds, percentile
from wordshelf.engine.chance import Chance
from wordshelf.engine.match import Match
from wordshelf.engine.setup import Seat, Setup
from wordshelf.games.nook.actions import Shelve
from wordshelf.games.nook.cards import WILD
from wordshelf.games.nook.decks import load_books
from wordshelf.games.nook.drafting import draft_typed
from wordshelf.games.nook.game import GAME
from wordshelf.games.nook.state import HAND_LIMIT
from wordshelf.host.simulation import play_next
from wordshelf.words.judge import Judge
from wordshelf.words.spelling import Language

HANDS = 300
GAMES = 6
SEARCH_MS = 25
MOVE_MS = 1000


def measure(judge: Judge) -> list[Figure]:
    figures = []
    for language in Language:
        setups = [Setup(GAME.id, language, (Seat(level=5),) * 2, seed) for seed in range(GAMES)]
        GAME.prepare(setups[0], judge)
        hands = _hands_with_wilds(language, judge)
        searches = [milliseconds(partial(GAME.moves, h, "", language, judge)) for h in hands]
        moves, drafts = _play(setups, judge)
        figures += [
            Figure(f"Nook search with wilds, {language}, median", percentile(searches, 0.5), "ms"),
            _slowest(f"Nook search with wilds, {language}", searches, SEARCH_MS),
            _slowest(f"Nook level-5 move, {language}", moves, MOVE_MS),
            Figure(f"Nook cards for a typed word, {language}, p99", percentile(drafts, 0.99), "ms"),
        ]
    return figures


def _slowest(name: str, times: list[float], limit: int) -> Figure:
    value = percentile(times, 0.99)
    return Figure(f"{name}, p99", value, "ms", f"< {limit}", value < limit)


def _hands_with_wilds(language: Language, judge: Judge) -> list[str]:
    """Full hands as the deck deals them, those without a wild left out."""
    letters = [book.letter for book in load_books(judge.library, language)]
    chance = Chance("nook benchmark")
    hands: list[str] = []
    while len(hands) < HANDS:
        if WILD in (hand := "".join(chance.shuffled(letters)[:HAND_LIMIT])):
            hands.append(hand)
    return hands


def _play(setups: list[Setup], judge: Judge) -> tuple[list[float], list[float]]:
    """The time of each computer move, and of picking cards for each word as if it were typed."""
    moves, drafts = [], []
    for setup in setups:
        match = Match.dealt(GAME, setup, judge)
        while match.outcome is None:
            view = match.view(match.actors[0])
            moves.append(milliseconds(partial(play_next, match, judge)))
            if isinstance(action := match.log[-1].action, Shelve):
                drafts.append(milliseconds(partial(draft_typed, view, action.word, judge)))
    return moves, drafts
