"""Sentences are made for a reader. Each screen has its own, so one process speaks to all."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property, lru_cache
from unicodedata import bidirectional

from wordshelf.words.spelling import Language

_RIGHT_TO_LEFT = ("R", "AL", "RLE", "RLO", "RLI")

Catalogue = Callable[[str, str, str | None, int], str]
"""From an area, an English text, a disambiguation and a number to the translation, or to ""."""


class Reader:
    def __init__(self, language: Language, catalogue: Catalogue) -> None:
        self.language, self._catalogue = language, catalogue
        self.translate = lru_cache(maxsize=1024)(self._translate)

    @cached_property
    def as_team(self) -> "Reader":
        """In a lesson a seat is a team, which German addresses otherwise, and a teacher decides."""

        def catalogue(area: str, text: str, disambiguation: str | None, n: int) -> str:
            found = self._catalogue("to_teams", text, disambiguation, n)
            return found or self._catalogue(area, text, disambiguation, n)

        return Reader(self.language, catalogue)

    def _translate(self, area: str, text: str, disambiguation: str | None, n: int) -> str:
        # A number from a damaged file may not fit into the catalogue’s.
        found = self._catalogue(area, text, disambiguation, min(max(n, -1), 2**31 - 1)) or text
        return found.replace("%n", str(n)) if n >= 0 else found


_usual = [Reader(Language.EN, lambda *_: "")]
_current: ContextVar[Reader | None] = ContextVar("reader", default=None)


def set_usual_reader(reader: Reader) -> None:
    """The one at the window, who reads all that is made for nobody else."""
    _usual[0] = reader


@contextmanager
def reading(reader: Reader | None) -> Iterator[None]:
    token = _current.set(reader)
    try:
        yield
    finally:
        _current.reset(token)


def tr(area: str, text: str, disambiguation: str | None = None, n: int = -1) -> str:
    """Translate a literal. `area` is the name of its file under `translations`."""
    return (_current.get() or _usual[0]).translate(area, text, disambiguation, n)


def usual_reader() -> Reader:
    return _usual[0]


def reader_language() -> Language:
    return (_current.get() or _usual[0]).language


def language_name(language: Language) -> str:
    """Each language in its own words, so that anyone can find theirs."""
    return "Deutsch" if language is Language.DE else "English"


def language_label(language: Language) -> str:
    """In the reader's words."""
    return tr("present", "German") if language is Language.DE else tr("present", "English")


def _has(directions: tuple[str, ...], text: str) -> bool:
    return any(bidirectional(sign) in directions for sign in text)


def isolated(name: str) -> str:
    """For use in a sentence: a right-to-left name turns neither it nor the number next to it."""
    return f"\u2068{name}\u2069" if _has(_RIGHT_TO_LEFT, name) else name


def left_to_right(text: str) -> str:
    """Qt takes a text’s direction from its first letter, which may be that of a name."""
    is_mixed = not text.isascii() and _has(_RIGHT_TO_LEFT, text) and _has(("L",), text)
    return f"\u200e{text}" if is_mixed else text


def listed(items: Sequence[str]) -> str:
    """A, B and C."""
    if len(items) < 2:
        return "".join(items)
    return tr("present", "{most} and {last}").format(most=", ".join(items[:-1]), last=items[-1])


def joined(*parts: str) -> str:
    """Those that are not empty, on one line."""
    return "  ·  ".join(filter(None, parts))


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"
