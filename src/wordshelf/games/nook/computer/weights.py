"""The numbers by which a computer weighs its choices, in points. All were tuned by self-play."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Weights:
    hope: float = 0.6
    """The share of a hand's promise that counts while no word is in sight."""
    patience: float = 1.9
    """By how much a word in sight beats the hope of an equal one."""
    shelf: float = 3.0
    """What a word adds to its Ambience card, by its spines and by making room for a Decoration."""
    bare_shelf: float = 3.2
    """What a word without a Decoration will gain from one later, less the cost of drawing it."""
    spare_draw: float = 0.7
    """What a draw that the hand has no use for still gains, by bettering a Decoration."""

    letters: float = 1.0
    """How much it matters that the letters in hand are frequent in long words."""
    wild: float = 0.3
    spine: float = 0.13
    """The share of a spine's points that counts while its card is in hand."""
    imbalance: float = 0.25
    """The cost of each vowel too many or too few."""
    blind_card: float = -0.13

    genre: float = 0.25
    """How likely a book that is kept for a Decoration ends up beside it."""
    steering: float = 0.65
    """The chance of keeping one more word clear of what a Decoration forbids."""
    coming_word: float = 1.0
    """How well a word yet to come suits a Decoration, against a usual word."""
    market: float = 0.0
    """The share that counts of what a Decoration still in the market would add to a word."""
    denial: float = 0.0
    """The share that counts of what the next seat loses with a Decoration."""


SHREWD = Weights(
    hope=0.5,
    patience=2.0,
    shelf=3.2,
    bare_shelf=3.8,
    spare_draw=0.85,
    letters=1.25,
    wild=0.08,
    spine=0.12,
    imbalance=0.3,
    blind_card=-0.05,
    genre=0.22,
    steering=0.6,
    coming_word=1.05,
    market=0.35,
    denial=0.45,
)
