"""The buzzer keys. None is a letter, so the tail of a typed word never buzzes."""

from collections.abc import Sequence

from wordshelf.ui.i18n import tr

SPACE = " "
_KEYS = (
    *(SPACE, "10", "1 0", "16 0", "147 0", "1358 0"),
    *("13468 0", "124578 0", "1235678 0", "1234567890"),
)
"""By the number of people, from left to right, and as far apart as that number allows."""


def buzzer_keys(people: Sequence[int]) -> dict[int, str]:
    return dict(zip(people, _KEYS[len(people) - 1], strict=False))


def key_name(key: str) -> str:
    if key == SPACE:
        return tr("buecherwurm", "Space")
    return tr("buecherwurm", "Key {key}").format(key=key)
