"""What the puzzles of Verba ask for."""

from wordshelf.host.journey import PuzzleDetails
from wordshelf.present.language import tr


def goal(details: PuzzleDetails) -> str:
    return tr("verba", "Play all your cards in %n move(s).", None, details.stop.puzzle.turns)


def ideas() -> dict[str, tuple[str, str]]:
    """The name and the tip of each."""
    return {
        "insert": (
            tr("verba", "One more"),
            tr("verba", "Add your letter to the word, and make a new one."),
        ),
        "cover": (
            tr("verba", "Cover up"),
            tr("verba", "Lay your cards on top of two letters."),
        ),
        "several": (
            tr("verba", "Let it grow"),
            tr("verba", "You can add and cover in the same move."),
        ),
        "white": (
            tr("verba", "The white card"),
            tr("verba", "The white card takes a letter away."),
        ),
        "joker": (
            tr("verba", "The joker"),
            tr("verba", "The joker is whichever letter you lack."),
        ),
        "anagram": (
            tr("verba", "Shake it up"),
            tr("verba", "The anagram card lets you change the order."),
        ),
        "steps": (
            tr("verba", "Stepping stone"),
            tr("verba", "Your first word prepares the second."),
        ),
        "leap": (
            tr("verba", "The big leap"),
            tr("verba", "Look for a word of {length} letters."),
        ),
        "patience": (
            tr("verba", "Less is more"),
            tr("verba", "The biggest first move is a dead end. Begin with two cards."),
        ),
        "finale": (
            tr("verba", "Masterpiece"),
            tr("verba", "Begin with the white card and one letter."),
        ),
    }
