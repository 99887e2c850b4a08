"""The buttons and keys of My Book Nook's table."""

from wordshelf.present.commands import Command
from wordshelf.present.language import tr

TAKE_BOOK = Command(
    "take-book",
    lambda: tr("nook", "Take a book: 0 from the deck, 1 to 6 from the market"),
    tuple(f"Ctrl+{number}" for number in range(7)),
)
TAKE_DECORATION = Command(
    "take-decoration",
    lambda: tr("nook", "Take a Decoration in the same way"),
    tuple(f"Alt+{number}" for number in range(7)),
)
SORT = Command(
    "sort",
    lambda: tr("nook", "Sort"),
    ("F5",),
    lambda: tr("nook", "Sort by letter or genre"),
    repeats=True,
)
SHUFFLE = Command("shuffle", lambda: tr("nook", "Shuffle"), ("F6",), repeats=True)
ARRANGE = Command("arrange", lambda: tr("nook", "Arrange for me"), ("F7",))
NEXT_NOOK = Command("next-nook", lambda: tr("nook", "Look at the next nook"), ("F8",), repeats=True)
AID = Command("aid", lambda: tr("nook", "Player Aid"), ("F9",))
COMMANDS = (TAKE_BOOK, TAKE_DECORATION, SORT, SHUFFLE, ARRANGE, NEXT_NOOK, AID)
