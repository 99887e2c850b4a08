"""The teacher's keys."""

from wordshelf.present.commands import Command
from wordshelf.present.language import tr

ACCEPT_ANSWER = Command(
    "answer",
    lambda: tr("classroom", "Accept an answer from the column at the right"),
    tuple("123456789"),
)
REJECT = Command("reject", lambda: tr("classroom", "Does not count"), ("0",))
NOTE = Command(
    "note",
    lambda: tr("classroom", "Note a word"),
    ("Ctrl+N",),
    lambda: tr("classroom", "Note a word while play goes on"),
)
MORE_SECONDS = Command(
    "more-seconds", lambda: tr("classroom", "15 seconds more"), ("+",), repeats=True
)
MORE_MINUTES = Command(
    "more-minutes", lambda: tr("classroom", "5 minutes more"), ("Ctrl+T",), repeats=True
)
CORRECT = Command("scores", lambda: tr("classroom", "Correct points"), ("Ctrl+S",))
SWITCH_VIEW = Command(
    "switch-view",
    lambda: tr("classroom", "Projector view"),
    ("Ctrl+B",),
    lambda: tr("classroom", "Switch between the projector view and the table"),
)
TEACHER_COMMANDS = (
    ACCEPT_ANSWER,
    REJECT,
    NOTE,
    MORE_SECONDS,
    MORE_MINUTES,
    CORRECT,
    SWITCH_VIEW,
)
