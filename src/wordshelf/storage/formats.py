"""Stored documents: JSON that names its format and version, with migrations from older ones."""

import contextlib
from collections.abc import Callable
from typing import Any, ClassVar, Generic, TypeVar

import msgspec

T = TypeVar("T")


class Damaged(ValueError):
    """The bytes are not a document of the expected format."""


class TooNew(ValueError):
    """A later release wrote the document."""


class _Envelope(msgspec.Struct):
    format: str
    version: int
    content: msgspec.Raw = msgspec.Raw(b"null")


class Label(msgspec.Struct):
    format: str
    version: int


_UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError, LookupError, TypeError)


def label_of(data: bytes) -> Label:
    """The format and version that a document claims to have."""
    try:
        data = _as_utf8(data)
        head = data.partition(b"\n")[0].rstrip()
        is_in_lines = head.startswith(b'{"format"') and head.endswith(b"}")
        return msgspec.json.decode(head if is_in_lines else data, type=Label)
    except _UNREADABLE as error:
        raise Damaged(str(error)) from error


def _as_utf8(data: bytes) -> bytes:
    """An editor may have saved the file with a byte-order mark, or as UTF-16."""
    if data.startswith(b'{"'):
        return data
    from json import detect_encoding

    return data.decode(detect_encoding(data)).encode()


class Format(msgspec.Struct, Generic[T], frozen=True):
    suffix: ClassVar[str] = ".json"

    name: str
    content_type: type[T]
    migrations: tuple[Callable[[Any], Any], ...] = ()
    """The first turns plain content of version 1 into version 2, and so on."""

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def encode(self, content: T) -> bytes:
        raw = msgspec.Raw(msgspec.json.encode(content))
        return msgspec.json.encode(_Envelope(self.name, self.version, raw))

    def decode(self, data: bytes) -> T:
        try:
            envelope = self._open(_as_utf8(data))
            if envelope.format != self.name or envelope.version < 1:
                raise Damaged(f"not a file of the format '{self.name}'")
            if envelope.version > self.version:
                raise TooNew(f"version {envelope.version} of the format '{self.name}'")
            if envelope.version == self.version:
                return msgspec.json.decode(envelope.content, type=self.content_type)
            content = msgspec.json.decode(envelope.content)
            for migrate in self.migrations[envelope.version - 1 :]:
                content = migrate(content)
            return msgspec.convert(content, self.content_type)
        except _UNREADABLE as error:
            raise Damaged(str(error)) from error

    def _open(self, data: bytes) -> _Envelope:
        return msgspec.json.decode(data, type=_Envelope)


class LineFormat(Format[list[T]], frozen=True):
    """A list that grows at its end: JSON Lines, with the format and version in the first."""

    suffix: ClassVar[str] = ".jsonl"

    def encode(self, content: list[T]) -> bytes:
        return msgspec.json.Encoder().encode_lines([Label(self.name, self.version), *content])

    def line(self, item: T) -> bytes:
        return msgspec.json.encode(item) + b"\n"

    def _open(self, data: bytes) -> _Envelope:
        head, *lines, last = data.split(b"\n") if b"\n" in data else (data, b"")
        envelope = msgspec.json.decode(head, type=_Envelope)
        # A loss of power may have cut the last line short.
        with contextlib.suppress(*_UNREADABLE):
            msgspec.json.decode(last)
            lines.append(last)
        envelope.content = msgspec.Raw(b"[%b]" % b",".join(each for each in lines if each.strip()))
        return envelope
