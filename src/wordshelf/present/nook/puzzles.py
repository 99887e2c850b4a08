"""What the puzzles of My Book Nook ask for."""

from wordshelf.host.journey import PuzzleDetails
from wordshelf.present.language import tr


def goal(details: PuzzleDetails) -> str:
    points = details.stop.puzzle.goals[-1]
    return tr("nook", "Three stars for {points} points.").format(points=points)


def ideas() -> dict[str, tuple[str, str]]:
    """The name and the tip of each."""
    return {
        "spell": (
            tr("nook", "First words"),
            tr("nook", "Spell a word with four of your books."),
        ),
        "five": (
            tr("nook", "All five"),
            tr("nook", "Longer words score more. Can you use every book?"),
        ),
        "wild": (
            tr("nook", "The wild"),
            tr("nook", "The wild is whichever letter you lack. Use all five books."),
        ),
        "market": (
            tr("nook", "To market"),
            tr("nook", "Take two books from the market, then spell a word of {length}."),
        ),
        "genre": (
            tr("nook", "Colours count"),
            tr("nook", "Take one book, and the Decoration that suits your colours."),
        ),
        "seven": (
            tr("nook", "Seven books"),
            tr("nook", "Two books from the market complete a word with {letter} at its start."),
        ),
        "shape": (
            tr("nook", "Made to measure"),
            tr("nook", "Take one book and a Decoration, and spell the word that it asks for."),
        ),
        "long": (
            tr("nook", "Worth the wait"),
            tr(
                "nook",
                "Draw for two turns. The word has {length} books and starts with {letter}.",
            ),
        ),
        "plan": (
            tr("nook", "The whole plan"),
            tr("nook", "Take three books and a Decoration. The word starts with {letter}."),
        ),
        "finale": (
            tr("nook", "Masterpiece"),
            tr("nook", "Take five books and a Decoration. The word starts with {letter}."),
        ),
    }
