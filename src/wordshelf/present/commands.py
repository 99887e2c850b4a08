"""Each command is declared once. Its button, its keys and its line of help come from that."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from wordshelf.present.language import tr


@dataclass(frozen=True)
class Offer:
    """Something that a player can do now."""

    id: str
    label: str
    """Empty if it has keys and no button."""
    run: Callable[[], object] = field(compare=False)
    keys: tuple[str, ...] = ()
    enabled: bool = True
    is_main: bool = False
    races: bool = False
    """The moment of pressing counts."""
    repeats: bool = False


@dataclass(frozen=True)
class Command:
    id: str
    label: Callable[[], str]
    keys: tuple[str, ...] = ()
    """As Qt writes them portably, such as Ctrl+Z."""
    help: Callable[[], str] | None = None
    """Where the label does not say enough."""
    repeats: bool = False
    """A quick second press of its key is meant, and is no slip."""

    def offer(
        self,
        run: Callable[[], object],
        label: str | None = None,
        *,
        enabled: bool = True,
        is_main: bool = False,
    ) -> Offer:
        text = self.label() if label is None else label
        return Offer(self.id, text, run, self.keys, enabled, is_main, repeats=self.repeats)

    def by_key(self, run: Callable[[int], object]) -> list[Offer]:
        """For a command that has a key for each of several things, and no button."""
        return [
            Offer(f"{self.id}-{n}", "", partial(run, n), (key,), repeats=self.repeats)
            for n, key in enumerate(self.keys)
        ]


PLAY = Command(
    "play",
    lambda: tr("present", "Play"),
    ("Return",),
    lambda: tr("present", "Play the word that you have typed"),
)
BACK = Command(
    "back", lambda: tr("present", "Clear the word, pause, or close a panel"), ("Esc",), repeats=True
)
UNDO = Command("undo", lambda: tr("present", "Undo"), ("Ctrl+Z",), repeats=True)
RULES = Command("rules", lambda: tr("present", "Rules"), ("F1",))
HINT = Command("hint", lambda: tr("present", "Hint"), ("F2",), repeats=True)
WORDS = Command(
    "words", lambda: tr("present", "Words"), ("F3",), lambda: tr("present", "Words so far")
)
PAUSE = Command("pause", lambda: tr("present", "Pause"))
APPEAL = Command("appeal", lambda: tr("present", "Vote"))
SORT = Command("sort", lambda: tr("present", "Sort"))
CLOSE = Command("close", lambda: tr("present", "Close"))
CANCEL = Command("cancel", lambda: tr("present", "Cancel"))
# Digits, so that the tail of a typed word or a second Enter decides nothing.
ACCEPT = Command(
    "accept", lambda: tr("present", "It counts"), ("1",), lambda: tr("present", "Vote: it counts")
)
REMEMBER = Command(
    "remember",
    lambda: tr("present", "Count it and remember"),
    ("2",),
    lambda: tr("present", "Vote: count it and remember"),
)
REFUSE = Command(
    "refuse",
    lambda: tr("present", "It does not"),
    ("3",),
    lambda: tr("present", "Vote: it does not count"),
)

TABLE_COMMANDS = (PLAY, BACK, UNDO, ACCEPT, REMEMBER, REFUSE, RULES, HINT, WORDS)
