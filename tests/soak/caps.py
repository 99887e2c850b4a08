"""Turns a reader that hangs or swells on some input into a failed test."""

import signal
import sys
from contextlib import contextmanager
from pathlib import Path

MORE_BYTES = 1 << 30
PROCESSOR_SECONDS = 30


@contextmanager
def capped():
    """Only Linux keeps to these limits; elsewhere the input runs without them."""
    if sys.platform != "linux":
        yield
        return
    import resource

    def hung(*_):
        raise TimeoutError(f"no result after {PROCESSOR_SECONDS} s")

    in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    limits = resource.getrlimit(resource.RLIMIT_AS)
    set_already = [limit for limit in limits if limit != resource.RLIM_INFINITY]
    resource.setrlimit(resource.RLIMIT_AS, (min([in_use + MORE_BYTES, *set_already]), limits[1]))
    handler = signal.signal(signal.SIGPROF, hung)
    signal.setitimer(signal.ITIMER_PROF, PROCESSOR_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, handler)
        resource.setrlimit(resource.RLIMIT_AS, limits)
