"""An import before it is stored: what was read, how it is laid out, and what that gives."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from wordshelf.classroom.lists.decoding import decode
from wordshelf.classroom.lists.findings import MOST_BYTES, Refusal, Refused
from wordshelf.classroom.lists.grid import Progress, Sheet, part, unheard
from wordshelf.classroom.lists.languages import Recogniser
from wordshelf.classroom.lists.layout import Layout, guess_layout
from wordshelf.classroom.lists.text_lists import read_text
from wordshelf.classroom.lists.understanding import Understood, understand
from wordshelf.words.library import Library

_ZIP, _OLD_OFFICE = (b"PK\x03\x04", b"PK\x05\x06"), b"\xd0\xcf\x11\xe0"
_SHARE_OF_READING = 0.4


@dataclass(frozen=True)
class Draft:
    """Making one raises Refused, or changes nothing but the lexicons' cache."""

    sheets: tuple[Sheet, ...]
    layouts: tuple[Layout, ...]
    guess_topics: bool
    understood: Understood
    recogniser: Recogniser

    @classmethod
    def of_file(cls, path: Path, library: Library, progress: Progress = unheard) -> "Draft":
        try:
            with path.open("rb") as file:
                data = file.read(MOST_BYTES + 1)
        except OSError as error:
            raise Refused(Refusal.UNREADABLE, error.strerror or str(error)) from error
        return cls.of_bytes(data, library, progress)

    @classmethod
    def of_text(cls, text: str, library: Library, progress: Progress = unheard) -> "Draft":
        return cls.of_bytes(text[: MOST_BYTES + 1].encode(errors="replace"), library, progress)

    @classmethod
    def of_bytes(cls, data: bytes, library: Library, progress: Progress = unheard) -> "Draft":
        """The content tells the format, whatever the file is called."""
        recogniser = Recogniser(library, part(progress, 0, _SHARE_OF_READING))
        read = _read(data, recogniser, part(progress, 0, _SHARE_OF_READING))
        sheets = tuple(sheet for sheet in read if sheet.rows)
        if not sheets:
            raise Refused(Refusal.EMPTY)
        layouts = tuple(guess_layout(sheet, recogniser) for sheet in sheets)
        understood = understand(sheets, layouts, recogniser, part(progress, _SHARE_OF_READING, 1))
        return cls(sheets, layouts, True, understood, Recogniser(library))

    def corrected(
        self, layouts: Sequence[Layout], guess_topics: bool, progress: Progress = unheard
    ) -> "Draft":
        sheets, recogniser = self.sheets, self.recogniser
        understood = understand(sheets, layouts, recogniser, progress, guess_topics=guess_topics)
        return Draft(sheets, tuple(layouts), guess_topics, understood, recogniser)


def _read(data: bytes, recogniser: Recogniser, progress: Progress) -> list[Sheet]:
    if len(data) > MOST_BYTES:
        raise Refused(Refusal.TOO_BIG)
    if data.startswith(_OLD_OFFICE):
        raise Refused(Refusal.OLD_OR_LOCKED)
    if data.startswith(_ZIP):
        from wordshelf.classroom.lists.workbooks import read_workbook

        return read_workbook(data, recogniser, progress)
    return [read_text(decode(data), recogniser, progress)]
