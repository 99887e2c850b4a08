"""The keys of Bücherwurm's table. None is a letter, so the tail of a typed word presses none."""

from wordshelf.present.commands import Command
from wordshelf.present.language import tr

CHOOSE = Command("choose", lambda: tr("buecherwurm", "Choose a category or a pair"), tuple("123"))
CHANGE = Command(
    "change",
    lambda: tr("buecherwurm", "Change the category"),
    ("Ctrl+P",),
    lambda: tr("buecherwurm", "Change the category, leave a race, or keep your cards"),
)
BUZZERS = Command(
    "buzzer",
    lambda: tr("buecherwurm", "Buzzers: each seat shows its own"),
    ("Space", *"0123456789"),
    repeats=True,
)
COMMANDS = (CHOOSE, CHANGE, BUZZERS)
