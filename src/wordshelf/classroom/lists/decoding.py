"""From the bytes of a text file to its text, whichever program saved it."""

import codecs
import contextlib
import re

from wordshelf.classroom.lists.findings import Refusal, Refused

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OLD_ENCODINGS = ("cp1252", "mac_roman", "cp850")
"""What Excel calls CSV, CSV (Macintosh) and CSV (MS-DOS)."""
_LIKELY_IN_A_LIST = re.compile(r"[a-z][äöüßé]|[äöüÄÖÜ][a-z]|[a-z]’[st]\b| [–—] ")
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19]")
_MARKUP = re.compile(r"\s*(\{\\rtf|%PDF|<\?xml|<!doctype|<html)", re.IGNORECASE)
_UTF8_READ_AS_WINDOWS = re.compile("Ã[¤¶¼Ÿ„–œ©]|â€[“”™žœ]|ï»¿")
_LOOKED_AT = 100_000


def decode(data: bytes) -> str:
    text = _text(data)
    start = text[:_LOOKED_AT]
    if _MARKUP.match(start) or len(_BINARY.findall(start.rstrip("\0"))) > len(start) / 50:
        raise Refused(Refusal.OTHER_FORMAT)
    return _UTF8_READ_AS_WINDOWS.sub(lambda found: found[0].encode("cp1252").decode(), text)


def _text(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    start = data[:1000].rstrip(b"\0")
    for encoding, high_bytes in (("utf-16-le", start[1::2]), ("utf-16-be", start[::2])):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return data.decode(encoding, "replace")
    with contextlib.suppress(UnicodeDecodeError):
        return data.decode("utf-8-sig")
    # Lines from an older program may have been added to a UTF-8 file.
    text = data.decode("utf-8-sig", "surrogateescape")
    telling = b"\n".join(line for line in data[: 20 * _LOOKED_AT].split() if not line.isascii())
    encoding = max(_OLD_ENCODINGS, key=lambda each: _likeliness(telling[:_LOOKED_AT], each))
    if not re.search("[äöüÄÖÜß–]", text):
        return data.removeprefix(codecs.BOM_UTF8).decode(encoding, "replace")
    old = {0xDC00 + byte: bytes([byte]).decode(encoding, "replace") for byte in range(128, 256)}
    return text.translate(old)


def _likeliness(words: bytes, encoding: str) -> int:
    return len(
        _LIKELY_IN_A_LIST.findall(f" {words.decode(encoding, 'replace')} ".replace("\n", " "))
    )
