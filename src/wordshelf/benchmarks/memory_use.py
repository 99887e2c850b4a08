"""How much memory a Linux process holds."""

from pathlib import Path
from typing import NamedTuple


class MemoryUse(NamedTuple):
    """In MiB."""

    resident: float
    """RSS: its own pages, and all that it has touched of libraries and other mapped files."""
    own: float
    """The part of that which no file backs, so that the system cannot just drop it."""


def memory_use(process_id: int) -> MemoryUse:
    lines = Path(f"/proc/{process_id}/status").read_text().splitlines()
    sizes = dict(line.split()[:2] for line in lines if line.endswith("kB"))
    return MemoryUse(int(sizes["VmRSS:"]) / 1024, int(sizes["RssAnon:"]) / 1024)
