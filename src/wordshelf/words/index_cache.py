"""Keeps a built index in one file that is mapped into memory. Any fault just means a rebuild."""

import contextlib
import json
import mmap
import os
import zlib
from pathlib import Path

import numpy as np

from wordshelf.memory import release_mapped
from wordshelf.words.word_index import Arrays

_HEADER_SIZE = 4096
_ALIGNMENT = 64
_CHUNK = 1 << 20
_PIECE = 1 << 15
"""Linux keeps a file in pieces as large as the writes, and maps a whole one for each word read."""


def load_index(path: Path, source_stamp: str) -> Arrays | None:
    """The cached arrays, unless they are missing, damaged or made from another source."""
    try:
        with path.open("rb") as file:
            if hasattr(os, "posix_fadvise"):
                # Reading ahead would make large pieces too.
                os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_RANDOM)
            header = json.loads(file.read(_HEADER_SIZE))
            if header["source"] != source_stamp:
                return None
            # Reading, unlike touching the map, leaves the pages out of our resident memory.
            checksum = zlib.crc32(json.dumps(header["arrays"]).encode())
            while chunk := file.read(_CHUNK):
                checksum = zlib.crc32(chunk, checksum)
            if checksum != header["checksum"]:
                return None
            mapped = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        return {
            name: np.frombuffer(mapped, kind, int(np.prod(shape)), start).reshape(shape)
            for name, (kind, shape, start) in header["arrays"].items()
        }
    except (OSError, ValueError, KeyError, TypeError):
        return None


def release_pages(arrays: Arrays) -> None:
    """An index that could not be cached is not mapped, and stays."""
    owner: object = next(iter(arrays.values()))
    while isinstance(owner, np.ndarray | memoryview):
        owner = owner.obj if isinstance(owner, memoryview) else owner.base
    if isinstance(owner, mmap.mmap):
        release_mapped(owner)


def store_index(path: Path, source_stamp: str, arrays: Arrays) -> None:
    """Cache the arrays if the disk allows it."""
    places, parts, start = {}, [], _HEADER_SIZE
    for name, array in arrays.items():
        places[name] = (array.dtype.name, array.shape, start)
        padding = -array.nbytes % _ALIGNMENT
        parts += [np.ascontiguousarray(array).ravel().data, memoryview(bytes(padding))]
        start += array.nbytes + padding
    checksum = zlib.crc32(json.dumps(places).encode())
    for part in parts:
        checksum = zlib.crc32(part, checksum)
    header = json.dumps({"source": source_stamp, "checksum": checksum, "arrays": places})
    unfinished = path.with_name(f"{path.name}.{os.getpid()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        for killed in path.parent.glob(f"{path.name}.*.part"):
            killed.unlink(missing_ok=True)
        with unfinished.open("wb") as file:
            file.write(header.encode().ljust(_HEADER_SIZE))
            for data in (part.cast("B") for part in parts if part.nbytes):
                file.writelines(data[at : at + _PIECE] for at in range(0, len(data), _PIECE))
        unfinished.replace(path)
    except OSError:
        with contextlib.suppress(OSError):
            unfinished.unlink()
