"""The buzzer keys of people who share a keyboard."""

from collections.abc import Sequence

from wordshelf.present.language import tr

SPACE = "Space"
_KEYS = (
    *(" ", "10", "1 0", "16 0", "147 0", "1358 0"),
    *("13468 0", "124578 0", "1235678 0", "1234567890"),
)
"""By the number of people, from left to right, and as far apart as that number allows."""


def buzzer_keys(people: Sequence[int]) -> dict[int, str]:
    keys = (key.strip() or SPACE for key in _KEYS[len(people) - 1])
    return dict(zip(people, keys, strict=False))


def key_name(key: str) -> str:
    if key == SPACE:
        return tr("buecherwurm", "Space")
    return tr("buecherwurm", "Key {key}").format(key=key)
