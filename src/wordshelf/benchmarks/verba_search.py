"""The speed of Verba's move search, planner and strongest computer, in German."""

from collections.abc import Iterator
from functools import partial
from statistics import median

from wordshelf.benchmarks.figure import Figure, milliseconds, percentile
from wordshelf.engine.chance import Chance
from wordshelf.engine.match import Match
from wordshelf.engine.mind import Mind
from wordshelf.engine.setup import Seat, Setup
from wordshelf.games.verba.cards import faces
from wordshelf.games.verba.game import GAME
from wordshelf.games.verba.hand import Hand, without
from wordshelf.games.verba.layout import best_layout
from wordshelf.games.verba.plan import plan_typed
from wordshelf.games.verba.search import search
from wordshelf.games.verba.state import View
from wordshelf.host.simulation import play_out
from wordshelf.words.judge import Judge
from wordshelf.words.lexicon import Lexicon
from wordshelf.words.spelling import Language

_GAMES = 16
_SCANS = 10
_THOUGHTS = 150
_WORST_HAND = "????__@E"
_WORST_WORDS = ("REIS", "STEINER", "STERNEN", "ANSTREITEN", "VERSTEINERTEN", "UNTERNEHMERINNEN")


def measure(judge: Judge) -> list[Figure]:
    lexicon = judge.library.lexicon(Language.DE)
    turns = list(_turns(judge))
    views = [view for view, _ in turns]
    searches = [milliseconds(partial(search, lexicon, faces(v.hand), v.word)) for v in views]
    worst = max(milliseconds(partial(search, lexicon, _WORST_HAND, w)) for w in _WORST_WORDS)
    plans = [milliseconds(partial(plan_typed, view, word, judge)) for view, word in turns if word]
    thoughts = [
        milliseconds(partial(GAME.think, view, Mind(5, judge, Chance(0))))
        for view in views[:_THOUGHTS]
    ]
    return [
        *_against_plain_scan(lexicon, views[:: len(views) // _SCANS][:_SCANS]),
        Figure("Verba search, median", median(searches), "ms"),
        _under("Verba search, 99th percentile", percentile(searches, 0.99), 100),
        _under("Verba search, worst hand", worst, 1000),
        Figure("Verba typed word, 99th percentile", percentile(plans, 0.99), "ms"),
        Figure("Verba level-5 move, median", median(thoughts), "ms"),
        _under("Verba level-5 move, 99th percentile", percentile(thoughts, 0.99), 1000),
    ]


def plain_scan(forms: list[str], faces: str, old: str) -> dict[str, int]:
    """Tries each word of the list in turn, with the quick tests first."""
    hand, cards = Hand(faces), {}
    shortest, longest = len(old) - hand.whites, len(old) + hand.size
    for form in forms:
        if not shortest <= len(form) <= longest or form == old:
            continue
        if len(hand.lacking(without(form, old))) > hand.jokers:
            continue
        if layout := best_layout(old, form, hand):
            cards[form] = layout.cards
    return cards


def _against_plain_scan(lexicon: Lexicon, views: list[View]) -> list[Figure]:
    forms = [lexicon.form(word) for word in range(len(lexicon))]

    def compare(hand: str, word: str) -> tuple[float, float, int]:
        scanned: dict[str, int] = {}
        slow = milliseconds(lambda: scanned.update(plain_scan(forms, hand, word)))
        fast = milliseconds(lambda: search(lexicon, hand, word))
        found = search(lexicon, hand, word)
        searched = {move.word: move.cards for move in found.moves(range(len(found.words)))}
        return slow, fast, len(scanned.items() ^ searched.items())

    rows = [compare(faces(view.hand), view.word) for view in views]
    slow, fast, faults = (sum(column) for column in zip(*rows, strict=True))
    return [
        Figure("Verba plain scan, mean", slow / len(rows), "ms"),
        Figure("Verba search against plain scan", slow / fast, "×", "≥ 40", slow / fast >= 40),
        Figure("Verba words on which the two differ", faults, "words", "0", faults == 0),
    ]


def _turns(judge: Judge) -> Iterator[tuple[View, str]]:
    """Each turn of some games between levels 3 and 4, and the word that was played at it."""
    for seed in range(_GAMES):
        setup = Setup(GAME.id, Language.DE, (Seat(level=3), Seat(level=4)), seed)
        match = Match.dealt(GAME, setup, judge)
        play_out(match, judge)
        for entry in match.log:
            view = GAME.view(entry.before.state, entry.action.seat)
            yield view, getattr(entry.action, "word", "")


def _under(name: str, value: float, limit: int) -> Figure:
    return Figure(name, value, "ms", f"< {limit}", value < limit)
