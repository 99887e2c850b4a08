"""Stored documents: JSON that names its format and version, with migrations from older ones."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

import msgspec

T = TypeVar("T")


class Damaged(ValueError):
    """The bytes are not a document of the expected format."""


class TooNew(ValueError):
    """A later release wrote the document."""


class _Envelope(msgspec.Struct):
    format: str
    version: int
    content: Any = None


class Label(msgspec.Struct):
    format: str
    version: int


_UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError, LookupError, TypeError)


def label_of(data: bytes) -> Label:
    """The format and version that a document claims to have."""
    try:
        return msgspec.json.decode(_as_utf8(data), type=Label)
    except _UNREADABLE as error:
        raise Damaged(str(error)) from error


def _as_utf8(data: bytes) -> bytes:
    """An editor may have saved the file with a byte-order mark, or as UTF-16."""
    if data.startswith(b'{"'):
        return data
    from json import detect_encoding

    return data.decode(detect_encoding(data)).encode()


class Format(msgspec.Struct, Generic[T], frozen=True):
    name: str
    content_type: type[T]
    migrations: tuple[Callable[[Any], Any], ...] = ()
    """The first turns plain content of version 1 into version 2, and so on."""

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def encode(self, content: T) -> bytes:
        return msgspec.json.encode(_Envelope(self.name, self.version, content))

    def decode(self, data: bytes) -> T:
        try:
            envelope = msgspec.json.decode(_as_utf8(data), type=_Envelope)
            if envelope.format != self.name or envelope.version < 1:
                raise Damaged(f"not a file of the format '{self.name}'")
            if envelope.version > self.version:
                raise TooNew(f"version {envelope.version} of the format '{self.name}'")
            content = envelope.content
            for migrate in self.migrations[envelope.version - 1 :]:
                content = migrate(content)
            return msgspec.convert(content, self.content_type)
        except _UNREADABLE as error:
            raise Damaged(str(error)) from error
