"""From the bytes of a text file to its text, whichever program saved it."""

import re

import chardet
import ftfy

from wordshelf.classroom.lists.findings import MOST_BYTES, FileFault, ListRefused

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_ENCODINGS = (*_UNICODE, "cp1252", "mac_roman", "cp850", "cp1251")
"""After Unicode, what Excel calls CSV, CSV (Macintosh) and CSV (MS-DOS), and Cyrillic CSV."""
_MARKUP = re.compile(r'\s*(\{\\rtf|<\?xml|<!doctype|<html|(\[\s*)?\{\s*"|\[\s*\[)', re.IGNORECASE)


def decode(data: bytes) -> str:
    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=MOST_BYTES)
    text = data.decode(found["encoding"], "replace") if found["encoding"] else None
    if text is None or _MARKUP.match(text):
        raise ListRefused(FileFault.OTHER_FORMAT)
    return text


def mended(line: str) -> str:
    """A line of UTF-8 that was read as Windows-1252, here or by an earlier program."""
    return line if line.isascii() else ftfy.fix_encoding(line)
