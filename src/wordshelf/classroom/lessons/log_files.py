"""Where the logs of unfinished live lessons lie. The home screen asks, so it reads none."""

import contextlib
import time
from pathlib import Path

from wordshelf.storage.store import Store

_NAME = "live-lesson.jsonl"


def log_path(store: Store, class_id: str | None) -> Path:
    """None is for the lessons without a class."""
    data = store.folders.data
    return (data if class_id is None else data / "classes" / Path(class_id).name) / _NAME


def is_unfinished(store: Store, class_id: str | None) -> bool:
    return store.documents.disk.has(log_path(store, class_id))


def recently_unfinished(store: Store, seconds: float) -> list[str | None]:
    """The ids of the classes, the latest first."""
    changed: dict[str | None, float] = {}
    for class_id in (None, *store.documents.disk.names(store.folders.data / "classes")):
        with contextlib.suppress(OSError):
            if is_unfinished(store, class_id):
                changed[class_id] = log_path(store, class_id).stat().st_mtime
    recent = (each for each, at in changed.items() if time.time() - at < seconds)
    return sorted(recent, key=lambda each: -changed[each])
