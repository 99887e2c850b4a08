"""Loads the bundled data on first use, once, from any thread."""

import lzma
import sys
import threading
import zlib
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Any, TypeVar, cast

from wordshelf.bundled import DataError, resource
from wordshelf.words.index_cache import load_index, store_index
from wordshelf.words.lexicon import Lexicon
from wordshelf.words.spelling import Language, playing_form
from wordshelf.words.word_index import LAYOUT, Progress, build_index

T = TypeVar("T")

_LIST_VERSION = b"version 1"


class Library:
    def __init__(self, cache: Path | None = None, resources: Path | None = None) -> None:
        self.cache = cache
        self.resources = resources or resource("")
        self._loaded: dict[Hashable, Any] = {}
        self._lock = threading.RLock()

    def once(self, key: Hashable, load: Callable[[], T]) -> T:
        """What `load` gives, worked out on the first call with this key."""
        if key not in self._loaded:
            with self._lock:
                if key not in self._loaded:
                    self._loaded[key] = load()
        return cast(T, self._loaded[key])

    def text(self, name: str) -> str:
        """A bundled text file, for the layers that open no files themselves."""
        try:
            return self._read(name).decode("utf-8-sig")
        except UnicodeDecodeError as error:
            raise DataError(f"{name}: not UTF-8 text") from error

    def lexicon(self, language: Language, progress: Progress | None = None) -> Lexicon:
        """`progress` hears the share done, and only if the index has to be built."""
        return self.once(("lexicon", language), lambda: self._load_lexicon(language, progress))

    def names(self, language: Language) -> dict[str, str]:
        """Known names and abbreviations: "name" or "abbreviation" by playing form."""

        def load() -> dict[str, str]:
            name = f"lexicons/{language}.names.xz"
            lines = self._unpack(name, self._read(name)).decode().splitlines()
            rows = (line.partition("\t") for line in lines)
            return {playing_form(text, language): sys.intern(kind) for text, _, kind in rows}

        return self.once(("names", language), load)

    def _read(self, name: str) -> bytes:
        try:
            return (self.resources / name).read_bytes()
        except OSError as error:
            raise DataError(f"{name}: {error.strerror}") from error

    def _unpack(self, name: str, packed: bytes) -> bytes:
        try:
            version, _, text = lzma.decompress(packed).partition(b"\n")
        except lzma.LZMAError as error:
            raise DataError(f"{name}: damaged ({error})") from error
        if version != _LIST_VERSION:
            raise DataError(f"{name}: the first line must be '{_LIST_VERSION.decode()}'")
        return text

    def _load_lexicon(self, language: Language, progress: Progress | None) -> Lexicon:
        name = f"lexicons/{language}.words.xz"
        packed = self._read(name)
        stamp = f"{LAYOUT}-{len(packed)}-{zlib.crc32(packed)}"
        path = self.cache and self.cache / f"{language}.index"
        arrays = load_index(path, stamp) if path else None
        if arrays is None:
            try:
                arrays = build_index(
                    self._unpack(name, packed), language, progress or (lambda _: None)
                )
            except ValueError as error:
                raise DataError(f"{name}: a line is not spelling, commonness and tier") from error
            if path:
                store_index(path, stamp, arrays)
                arrays = load_index(path, stamp) or arrays
        return Lexicon(language, arrays)
