"""What sets the five levels apart."""

from dataclasses import dataclass, field

from wordshelf.games.nook.computer.weights import SHREWD, Weights
from wordshelf.words.lexicon import Tier


@dataclass(frozen=True)
class Style:
    tier: Tier
    """The rarest words that it knows."""
    longest: int
    waste: tuple[float, ...] = (1.0,)
    """How likely it finds a word of all its cards, of all but one, and so on."""
    rate: float = 0.0
    """The points that it expects a rival to make in a turn."""
    breadth: int = 1
    """How many words of a kind it tries out on its Decorations."""
    times_the_end: bool = False
    """Whether it counts what its last word denies the rivals."""
    weights: Weights = field(default_factory=Weights)


STYLES = {
    1: Style(Tier.CHILD, 5),
    2: Style(Tier.EVERYDAY, 5, (0.2, 0.4, 0.4), 4.0),
    3: Style(Tier.EVERYDAY, 8, (0.2, 0.4, 0.4), 5.0, breadth=2),
    4: Style(Tier.WELL_READ, 10, (0.3, 0.4, 0.3), 6.0, breadth=3),
    5: Style(
        Tier.WELL_READ, 10, (0.26, 0.4, 0.34), 5.75, breadth=8, times_the_end=True, weights=SHREWD
    ),
}
