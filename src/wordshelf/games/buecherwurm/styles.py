"""How the five computers differ."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Style:
    recall: tuple[float, float, float]
    """The share of a category's answers that come to mind, by grade."""
    race_seconds: tuple[float, float]
    """The least and the most that it takes to find a word in a race."""
    turn_seconds: tuple[float, float]
    """The same when nobody is racing it, which need only be slow enough to follow."""
    usual_grade: int = 1
    """It says a rarer word than this only for want of another."""
    childlike: bool = False
    plans: bool = False


STYLES = {
    1: Style((0.1, 0, 0), (7.5, 11.0), (3.5, 6.0), childlike=True),
    2: Style((0.16, 0.02, 0), (6.0, 10.0), (3.0, 5.5)),
    3: Style((0.32, 0.1, 0.02), (5.0, 8.5), (2.5, 4.5)),
    4: Style((1, 0.9, 0.6), (4.0, 7.0), (2.2, 3.6), usual_grade=2),
    5: Style((1, 1, 1), (3.5, 6.0), (2.0, 3.2), usual_grade=2, plans=True),
}
