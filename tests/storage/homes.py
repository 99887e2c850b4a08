"""Home folders for tests, and damage to do to what is in them."""

import json
import shutil
from pathlib import Path

SAMPLES = Path(__file__).with_name("samples")
FIRST = SAMPLES / "1"
SAVES = sorted(FIRST.glob("data/*finished/*.json"))

_ODD_VALUES = (None, True, -1, 0, 1, 2, 7, 99, 2**63 - 1, -0.5, 1e300, "", "ß", "?", "A" * 300)


def fill(home, sample=FIRST):
    for folder in ("settings", "data"):
        shutil.copytree(sample / folder, home / folder, dirs_exist_ok=True)


def documents_in(home):
    """The bytes of each document by its name, apart from hidden folders."""
    paths = (*home.glob("[sd]*/**/*.json"), *home.glob("[sd]*/**/*.jsonl"))
    found = {path.relative_to(home).as_posix(): path for path in paths}
    return {name: path.read_bytes() for name, path in found.items() if "/." not in name}


def with_changed_bytes(data, chance):
    data, place = bytearray(data), chance.randrange(len(data))
    match chance.randrange(5):
        case 0:
            del data[place:]
        case 1:
            del data[place : place + chance.randint(1, 30)]
        case 2:
            data[place : place + 4] = chance.choice((b"\0", b"\xff")) * 4
        case _:
            data[place] ^= 1 << chance.randrange(8)
    return bytes(data)


def with_changed_value(data, chance):
    """Still JSON. The walk goes by depth, so that a long deck does not get all the damage."""
    document = json.loads(data)
    parent, key = document, "content"
    while isinstance(inner := parent[key], dict | list) and inner and chance.random() < 0.93:
        keys = list(inner) if isinstance(inner, dict) else range(len(inner))
        sizes = [len(json.dumps(inner[each])) ** 0.4 for each in keys]
        parent, key = inner, chance.choices(keys, sizes)[0]
    value = parent[key]
    alike = [odd for odd in _ODD_VALUES if type(odd) is type(value)]
    if isinstance(value, list):
        alike = [[], value[:1], value[1:], value * 2, value[::-1]]
    if chance.random() < 0.1:
        del parent[key]
    else:
        parent[key] = chance.choice(alike if alike and chance.random() < 0.85 else _ODD_VALUES)
    return json.dumps(document).encode()
