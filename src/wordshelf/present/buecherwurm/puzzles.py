"""What the puzzles of Bücherwurm ask for."""

from wordshelf.host.journey import PuzzleDetails
from wordshelf.present.language import tr


def goal(details: PuzzleDetails) -> str:
    if not details.to_come:
        return tr("buecherwurm", "This is the last category. If you are stuck, undo a move.")
    titles = " › ".join(title[details.stop.language] for title in details.to_come)
    return tr("buecherwurm", "Still to come: {categories}").format(categories=titles)


def ideas() -> dict[str, tuple[str, str]]:
    """The name and the tip of each."""
    return {
        "name": (
            tr("buecherwurm", "First words"),
            tr("buecherwurm", "Type a word that fits and starts with one of your letters."),
        ),
        "row": (
            tr("buecherwurm", "Three in a row"),
            tr("buecherwurm", "Each category takes one of your letters."),
        ),
        "save": (
            tr("buecherwurm", "Save a letter"),
            tr("buecherwurm", "Which letter will you need later? Keep it."),
        ),
        "joker": (
            tr("buecherwurm", "The joker"),
            tr("buecherwurm", "Keep the joker for where no other card fits."),
        ),
        "shared": (
            tr("buecherwurm", "Shared cards"),
            tr("buecherwurm", "A card with several letters plays for any one of them."),
        ),
        "backwards": (
            tr("buecherwurm", "From the end"),
            tr("buecherwurm", "Find the word for the last category first."),
        ),
        "awkward": (
            tr("buecherwurm", "Odd letters"),
            tr("buecherwurm", "Find a place for your hardest letter first."),
        ),
        "both": (
            tr("buecherwurm", "Two at once"),
            tr("buecherwurm", "Each word must fit both categories."),
        ),
        "plan": (
            tr("buecherwurm", "The whole plan"),
            tr("buecherwurm", "Plan all five words before you play one."),
        ),
        "finale": (
            tr("buecherwurm", "Masterpiece"),
            tr("buecherwurm", "Hardly any order works. Find one that does."),
        ),
    }
