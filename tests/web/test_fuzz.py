"""Whatever a device sends, the table stays whole."""

import json
import random

import pytest

from tests.soak.length import soak
from tests.web.laptop import ANNA, eventually, setup_of
from wordshelf.engine.actions import Maker
from wordshelf.engine.replay import record_of, restore
from wordshelf.engine.setup import Seat
from wordshelf.web import limits

ROUNDS = soak(400, 20_000)
ODD = [None, True, -1, 0, 3, 99, 2**70, -1e308, 0.5, "", "?", "ß", "ŉ", "{0}", "<b>", "\0", [], {}]
TARGETS = ["gap", "pile", "word", "hand", "shelf", "tray", "markets", "card", "book", "row"]


@pytest.fixture(autouse=True)
def any_rate(monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_AT_ONCE", 100 * ROUNDS)


def damaged(value):
    """The same with one part wrong."""
    if isinstance(value, dict) and value and random.random() < 0.9:
        key = random.choice([*value, "seat"])
        return value | {key: damaged(value.get(key))}
    if isinstance(value, list) and value and random.random() < 0.7:
        return [*value[:-1], damaged(value[-1])]
    return random.choice(ODD)


def gesture(scene):
    pieces = [piece for zone in scene["zones"] for piece in zone["pieces"]]
    key = random.choice([p for p in pieces if p.get("usable")] * 5 + pieces)["key"]
    offers = scene["offers"]
    if dialog := scene["dialog"]:
        offers = dialog["offers"] + [offer for line in dialog["lines"] for offer in line["offers"]]
    numbers = [random.choice([-99, -1, 0, 1, 2, 5, 99, "x"]) for _ in range(random.randrange(3))]
    target = random.choice([None, [random.choice(TARGETS), *numbers]])
    text = "".join(random.choices("aeinrstäßŉİ?_@ -{}<\0😀", k=random.choice([1, 3, 5, 61])))
    return random.choice(
        [
            *[{"do": "tap", "key": key}] * 4,
            *[{"do": "press", "offer": random.choice([*offers, {"id": "x"}])["id"]}] * 3,
            {"do": "type", "text": text},
            {"do": random.choice(["hold", "drop"]), "key": key, "target": target},
            {"do": "point", "key": target},
            {"do": "back"},
        ]
    )


def test_malformed_messages_are_refused_and_change_nothing(laptop, phone):
    laptop.deal(setup_of("nook"))
    anna = phone().sit("Anna")
    draw = {"type": "act", "id": 5, "gesture": {"do": "tap", "key": ["book deck"]}}
    whole = json.dumps(draw | {"seen": anna.shown["moment"]})
    bad = [whole[:n] for n in range(len(whole))]
    bad += [random.randbytes(n) for n in range(40)]
    bad += [json.dumps(draw), json.dumps(draw | {"seen": ""}), whole.replace("5", "NaN", 1)]
    bad += ['{"x":' + "[" * 4000, '{"type":"hello"}', '{"type":"sit","id":5,"seat":"\\ud800"}']
    for count, message in enumerate(bad, start=1):
        anna.socket.send(message)
        eventually(lambda n=count: sum(m.get("reason") == "malformed" for m in anna.heard) == n)
    assert anna.do("back") is None
    assert laptop.match.log == []


@pytest.mark.parametrize(
    ("game", "options"),
    [("verba", {}), ("nook", {}), ("buecherwurm", {}), ("buecherwurm", {"quiz": 1})],
)
def test_random_requests_never_break_the_table(laptop, phone, game, options):
    setup = setup_of(game, [ANNA, Seat(level=1), Seat(level=1)], **options)
    laptop.deal(setup)
    anna = phone().sit("Anna")
    for _ in range(ROUNDS):
        if laptop.match.outcome:
            laptop.deal(setup)
        request = {"gesture": gesture(anna.scene), "seen": anna.shown["moment"], "stamp": None}
        if random.random() < 0.3:
            anna.last_id, part = anna.last_id + 1, random.choice([*request])
            anna.send({"type": "act", "id": anna.last_id, **request, part: damaged(request[part])})
        else:
            anna.ask("act", **request)
        assert laptop.errors == []
    anna.catch_up()
    record = laptop.do(lambda: (laptop.host.close(), record_of(laptop.match))[1])
    assert all(action.maker is not Maker.RUNNER for action in record.actions)
    assert restore(laptop.match.game, record).state == laptop.match.state
