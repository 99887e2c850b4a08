"""What a device is sent does not depend on the cards that its seat has not seen.

A whole game is played. It is then played again up to several points, each time with all cards
that Anna has not seen by then dealt anew, and her socket must carry the same.
"""

import json
import random

import pytest
from msgspec import Struct, structs

from tests.web.laptop import ANNA, BEN, setup_of
from wordshelf.engine.setup import Seat
from wordshelf.web import limits
from wordshelf.words.spelling import Language

THREE = (ANNA, BEN, Seat("Cleo", device=True))
FACE_DOWN = {
    "verba": lambda s: (s.hands[1:], s.stocks, s.aside),
    "nook": lambda s: (s.hands[1:], s.book_deck, s.decoration_deck),
    "buecherwurm": lambda s: (s.hands[1:], s.box, s.stack),
}
SETUPS = {
    "verba": setup_of("verba", stock=15, open_hands=0, seconds=0),
    "nook": setup_of("nook", language=Language.DE),
    "buecherwurm": setup_of("buecherwurm", THREE, seconds=0, cards=4),
    "quiz": setup_of("buecherwurm", THREE, seconds=0, cards=3, quiz=1),
    "fast": setup_of("buecherwurm", THREE, seconds=0, cards=4, fast=1, head_start=0),
}


@pytest.fixture(autouse=True)
def any_rate(monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_AT_ONCE", 10_000)


def cards_in(value):
    if isinstance(value, Struct) and type(value).__name__ in ("Card", "Book", "Decoration"):
        yield value
    elif type(value).__name__ != "Box":  # The list of all cards, as the rulebook has it.
        parts = structs.astuple(value) if isinstance(value, Struct) else value
        for part in parts if isinstance(parts, tuple) else ():
            yield from cards_in(part)


def exchanged(value, others):
    if isinstance(value, tuple):
        return tuple(exchanged(part, others) for part in value)
    if isinstance(value, Struct):
        return others.get(value) or type(value)(*exchanged(structs.astuple(value), others))
    return value


def dealt_anew(deal, hidden):
    others = {}
    for kind in dict.fromkeys(map(type, hidden)):
        cards = [card for card in hidden if type(card) is kind]
        others |= zip(cards, random.sample(cards, len(cards)), strict=True)
    return exchanged(deal, others)


def news(phone):
    """All since the last time, but for the counters and the random name of the moment."""
    phone.catch_up()
    heard, latest = phone.heard[:], phone.shown
    phone.heard[: len(heard)] = [latest]
    blank = {"done": 0, "visit": 0, "moment": ""}
    return {json.dumps(each | blank) for each in heard if each["type"] != "pong"}


def watch(laptop, phone, setup, deal, actions):
    laptop.deal(setup, deal, "same")
    news(phone), news(phone)
    seen = [news(phone)]
    for action in actions:
        laptop.do(laptop.host.make, action)
        seen.append(news(phone))
    return seen


def moves_to_the_end(laptop):
    for _ in range(300):
        if laptop.match.outcome:
            return
        yield next(filter(None, map(laptop.decision, laptop.match.actors)))
    pytest.fail("no end")


@pytest.mark.parametrize("name", SETUPS)
def test_hidden_cards_leave_no_trace_on_the_socket(laptop, phone, name):
    setup, laptop.scheduler.pace = SETUPS[name], 1000
    laptop.deal(setup)
    anna, ben = phone().sit("Anna"), phone().sit("Ben")
    whole = watch(laptop, anna, setup, None, moves_to_the_end(laptop))
    match, bens_differ = laptop.match, False
    states = [*(entry.before.state for entry in match.log), match.state]
    actions = [entry.action for entry in match.log]
    for length in sorted({len(actions) * part // 5 for part in range(6)}):
        seen = set(cards_in(tuple(match.game.view(state, 0) for state in states[: length + 1])))
        hidden = [c for c in cards_in(FACE_DOWN[setup.game](states[length])) if c not in seen]
        twin = dealt_anew(match.deal, hidden)
        assert twin != match.deal
        assert watch(laptop, anna, setup, twin, actions[:length]) == whole[: length + 1]
        ben.catch_up()
        own = {card.id for card in match.game.view(states[length], 1).hand}
        bens_differ |= {piece["key"][1] for piece in ben.pieces("hand")} != own
    assert bens_differ
