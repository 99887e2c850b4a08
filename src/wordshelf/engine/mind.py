"""What a computer thinks with, and what it comes up with."""

from dataclasses import dataclass

from msgspec import Struct

from wordshelf.engine.actions import Action
from wordshelf.engine.chance import Chance
from wordshelf.engine.checkpoint import Checkpoint, carry_on
from wordshelf.words.judge import Judge
from wordshelf.words.lexicon import Tier
from wordshelf.words.spelling import Language


@dataclass(frozen=True)
class Mind:
    level: int
    judge: Judge
    chance: Chance
    """Fresh for each move."""
    character: int = 0
    """A seed that lasts the game, for what a computer knows and does not."""
    avoid: frozenset[str] = frozenset()
    """Playing forms that the table has struck out."""
    check: Checkpoint = carry_on
    """Call between pieces of work, so that pause, undo and quit take effect at once."""
    favoured: frozenset[str] = frozenset()
    """Playing forms that `suggest` must not leave out where they can be played."""


class Decision(Struct, frozen=True):
    action: Action
    delay: float = 1.5
    """Seconds before the move is made. In a race the shortest delay wins."""


class Suggestion(Struct, frozen=True):
    action: Action
    form: str
    spelling: str
    language: Language
    cards: tuple[str, ...]
    value: int
    """What the play is worth in the game's own measure: cards shed or points scored."""
    tier: Tier
    commonness: int
    wins: bool = False
