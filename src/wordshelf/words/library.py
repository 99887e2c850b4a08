"""Loads the bundled data on first use, once, from any thread."""

import mmap
import threading
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np

from wordshelf.bundled import DataError, resource
from wordshelf.words.lexicon import Lexicon
from wordshelf.words.names import Names
from wordshelf.words.spelling import Language

T = TypeVar("T")


class Library:
    def __init__(self, resources: Path | None = None) -> None:
        self.resources = resources or resource("")
        self._loaded: dict[Hashable, Any] = {}
        self._passing: dict[Hashable, Any] = {}
        self._locks: dict[Hashable, threading.RLock] = {}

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
        """Between games, give back the memory that the last one has taken."""
        self._passing = {}

    def text(self, name: str) -> str:
        """A bundled text file, for the layers that open no files themselves."""
        return self._read(name, lambda path: path.read_bytes().decode("utf-8-sig"))

    def mapped(self, name: str) -> memoryview:
        """A large bundled file. Only the parts that are looked at cost time or memory."""

        def map_file(path: Path) -> memoryview:
            with path.open("rb") as file:
                return memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))

        return self._read(name, map_file)

    def lexicon(self, language: Language) -> Lexicon:
        return self.once(("lexicon", language), lambda: self._lexicon(language, "words"))

    def names(self, language: Language) -> Names:
        return self.once(("names", language), lambda: Names(self._lexicon(language, "names")))

    def _lexicon(self, language: Language, kind: str) -> Lexicon:
        name = f"lexicons/{language}.{kind}.npy"

        def read(path: Path) -> Lexicon:
            # If `np.load` maps a file that was cut short, Windows says "Not enough memory".
            with path.open("rb") as file:
                np.lib.format.read_magic(file)
                shape, _, layout = np.lib.format.read_array_header_1_0(file)
                index = np.frombuffer(self.mapped(name), layout, count=1, offset=file.tell())
            return Lexicon(language, index.reshape(shape))

        return self._read(name, read)

    def _read(self, name: str, read: Callable[[Path], T]) -> T:
        try:
            return read(self.resources / name)
        except OSError as error:
            raise DataError(f"{name}: {error.strerror}") from error
        except UnicodeDecodeError as error:
            raise DataError(f"{name}: not UTF-8 text") from error
        except (EOFError, ValueError) as error:
            raise DataError(f"{name}: damaged") from error
