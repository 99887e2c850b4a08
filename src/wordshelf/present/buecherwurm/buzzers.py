"""The buzzer keys of people who share a keyboard."""

from collections.abc import Sequence

from wordshelf.present.language import tr

SPACE = "Space"
_KEYS = ("10", "150", "1470", "13680", "135680", "1346790", "12457890", "123567890", "1234567890")
"""For two people and more, from left to right, and as far apart as that number allows."""


def buzzer_keys(people: Sequence[int]) -> dict[int, str]:
    """Only someone alone has Space: a rival's late press would land in the winner's word."""
    return dict(zip(people, _KEYS[len(people) - 2] if len(people) > 1 else [SPACE], strict=False))


def key_name(key: str) -> str:
    if key == SPACE:
        return tr("buecherwurm", "Space")
    return tr("buecherwurm", "Key {key}").format(key=key)
