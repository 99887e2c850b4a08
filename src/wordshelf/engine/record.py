"""A match as plain data."""

from typing import Any

from msgspec import Struct

from wordshelf.engine.setup import Setup


class Record(Struct, frozen=True):
    setup: Setup
    deal: Any
    actions: list[Any]
    assisted: bool = False
    hints: tuple[int, ...] = ()
    elapsed: dict[str, float] = {}
    hinted: tuple[tuple[int, str], ...] = ()
