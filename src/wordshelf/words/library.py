"""Loads the bundled data on first use, once, from any thread."""

import lzma
import threading
import zlib
from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np

from wordshelf.bundled import DataError, resource
from wordshelf.words.index_cache import load_index, release_pages, store_index
from wordshelf.words.lexicon import Lexicon
from wordshelf.words.names import Names, index_names
from wordshelf.words.spelling import Language
from wordshelf.words.word_index import LAYOUT, Arrays, Progress, build_index

T = TypeVar("T")

_LIST_VERSION = b"version 1"


class Library:
    def __init__(self, cache: Path | None = None, resources: Path | None = None) -> None:
        self.cache = cache
        self.resources = resources or resource("")
        self._loaded: dict[Hashable, Any] = {}
        self._passing: dict[Hashable, Any] = {}
        self._locks: dict[Hashable, threading.RLock] = {}
        self._listeners: dict[Language, list[Progress]] = {language: [] for language in Language}
        self._indexes: list[Arrays] = []

    def once(self, key: Hashable, load: Callable[[], T]) -> T:
        """What `load` gives, worked out on the first call with this key."""
        if key not in self._loaded:
            with self._locks.setdefault(key, threading.RLock()):
                if key not in self._loaded:
                    self._loaded[key] = load()
        return cast(T, self._loaded[key])

    def for_now(self, key: Hashable, load: Callable[[], T]) -> T:
        """Like `once`, for what one game needs and the next may not."""
        kept = self._passing
        if key not in kept:
            kept[key] = load()
        return cast(T, kept[key])

    def tidy(self) -> None:
        """Between games, give back the memory that the last one and the loading have taken."""
        self._passing = {}
        self.release_pages()

    def release_pages(self) -> None:
        """A search leaves the parts of the index that it has read resident, 40 MB in German."""
        for arrays in self._indexes:
            release_pages(arrays)

    def text(self, name: str) -> str:
        """A bundled text file, for the layers that open no files themselves."""
        try:
            return self._read(name).decode("utf-8-sig")
        except UnicodeDecodeError as error:
            raise DataError(f"{name}: not UTF-8 text") from error

    def lexicon(self, language: Language, progress: Progress | None = None) -> Lexicon:
        """`progress` hears the share done, and only if the index has to be built."""
        key, listeners = ("lexicon", language), self._listeners[language]
        if progress and key not in self._loaded:
            # Another thread may be building it already.
            listeners.append(progress)
        lexicon = self.once(key, lambda: self._load_lexicon(language))
        listeners.clear()
        return lexicon

    def unpacked(self, name: str) -> memoryview:
        """A bundled xz file, mapped from the cache so that it costs neither time nor memory."""

        def unpack(packed: bytes) -> Arrays:
            return {"text": np.frombuffer(_decompress(name, packed), np.uint8)}

        file = name.removesuffix(".xz").replace("/", "-")
        return self._cached(name, f"{file}.text", unpack)["text"].data

    def names(self, language: Language) -> Names:
        def load() -> Names:
            name, index = f"lexicons/{language}.names.xz", partial(index_names, language=language)
            arrays = self._indexed(name, f"{language}.names", index, "spelling and kind")
            return Names(Lexicon(language, arrays))

        return self.once(("names", language), load)

    def _read(self, name: str) -> bytes:
        try:
            return (self.resources / name).read_bytes()
        except OSError as error:
            raise DataError(f"{name}: {error.strerror}") from error

    def _unpack(self, name: str, packed: bytes) -> bytes:
        version, _, text = _decompress(name, packed).partition(b"\n")
        if version != _LIST_VERSION:
            raise DataError(f"{name}: the first line must be '{_LIST_VERSION.decode()}'")
        return text

    def _load_lexicon(self, language: Language) -> Lexicon:
        def report(share: float) -> None:
            for listener in self._listeners[language]:
                listener(share)

        name, fields = f"lexicons/{language}.words.xz", "spelling, commonness and tier"
        index = partial(build_index, language=language, progress=report)
        return Lexicon(language, self._indexed(name, f"{language}.index", index, fields))

    def _indexed(
        self, name: str, file: str, index: Callable[[bytes], Arrays], fields: str
    ) -> Arrays:
        """A bundled list whose lines have these fields, as `index` arranges it."""

        def build(packed: bytes) -> Arrays:
            try:
                return index(self._unpack(name, packed))
            except ValueError as error:
                raise DataError(f"{name}: a line is not {fields}") from error

        return self._cached(name, file, build)

    def _cached(self, name: str, file: str, build: Callable[[bytes], Arrays]) -> Arrays:
        packed = self._read(name)
        if self.cache is None:
            return build(packed)
        path, stamp = self.cache / file, f"{LAYOUT}-{len(packed)}-{zlib.crc32(packed)}"
        arrays = load_index(path, stamp)
        if arrays is None:
            store_index(path, stamp, built := build(packed))
            arrays = load_index(path, stamp) or built
        self._indexes.append(arrays)
        return arrays


def _decompress(name: str, packed: bytes) -> bytes:
    try:
        return lzma.decompress(packed)
    except lzma.LZMAError as error:
        raise DataError(f"{name}: damaged ({error})") from error
