"""Commands on the keyboard: which offer a key means, and how keys are written for the user."""

import sys
from collections.abc import Iterable, Sequence
from functools import cache

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from wordshelf.present.commands import Command, Offer
from wordshelf.present.language import tr
from wordshelf.ui.kit.doubles import DoubleGuard

_HELD = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier

LANGUAGE = Command("language", lambda: tr("kit", "Switch between English and German"), ("Ctrl+L",))
FULL_SCREEN = Command("full-screen", lambda: tr("kit", "Full screen"), ("F11",))
QUIT = Command("quit", lambda: tr("kit", "Quit"), ("Ctrl+Q",))
NEXT_CONTROL = Command("tab", lambda: tr("kit", "Go to the cards and the buttons"), ("Tab",))
NEXT_CARD = Command("next-card", lambda: tr("kit", "Choose a card"), ("Left", "Right"))
USE_CARD = Command("use-card", lambda: tr("kit", "Use the chosen card"), ("Return", "Space"))
NEXT_PIECE = Command(
    "next-piece", lambda: tr("kit", "Go through everything on the table"), ("Up", "Down")
)
READ_OUT = Command("read", lambda: tr("kit", "Have a screen reader read the whole table"), ("F4",))

WINDOW_COMMANDS = (
    NEXT_CONTROL,
    NEXT_CARD,
    USE_CARD,
    NEXT_PIECE,
    READ_OUT,
    LANGUAGE,
    FULL_SCREEN,
    QUIT,
)


def run_offer(event: QKeyEvent, offers: Iterable[Offer], *, while_held: bool = False) -> bool:
    """Whether the key belongs to an offer. Held down or doubled it acts once, as a rule."""
    code = Qt.Key.Key_Return if event.key() == Qt.Key.Key_Enter else event.key()
    modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
    combination = int(code) | modifiers.value
    # A single sign is matched as typed, wherever the keyboard's layout has put it.
    sign = "" if modifiers & _HELD else event.text().upper()
    for offer in offers:
        if any(
            key == sign if len(key) == 1 else _combined(key) == combination for key in offer.keys
        ):
            is_doubled = event.timestamp() == DoubleGuard.doubled_key_time and not offer.repeats
            if offer.enabled and (while_held or not (event.isAutoRepeat() or is_doubled)):
                _run(offer)
            return True
    return False


def _run(offer: Offer) -> None:
    try:
        offer.run()
    except Exception:
        # As from a slot. PySide 6.12 can crash on an error that leaves an event filter.
        sys.excepthook(*sys.exc_info())


def written(keys: Sequence[str]) -> str:
    """As this platform and language write them, with a run of digits as a range."""
    names = [QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText) for key in keys]
    digits = [name for name in names if name[-1].isdigit()]
    if len(digits) > 3:
        names = [*names[: -len(digits)], f"{digits[0]}–{digits[-1][-1]}"]
    return ", ".join(names)


def with_keys(offer: Offer) -> str:
    return f"{offer.label} ({written(offer.keys)})" if offer.keys else offer.label


@cache
def _combined(key: str) -> int:
    combination: QKeyCombination = QKeySequence(key)[0]  # type: ignore[index]
    return combination.toCombined()
