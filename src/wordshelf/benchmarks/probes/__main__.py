"""python -m wordshelf.benchmarks.probes PROBE [ARGUMENT ...], with WORDSHELF_HOME set."""

import json
import os
import sys
import traceback
from importlib import import_module
from typing import Any

from wordshelf.benchmarks.probes.driver import Driver
from wordshelf.storage.folders import HOME_VARIABLE
from wordshelf.ui.kit.jobs import stop_all_jobs


def _fail(*error: Any) -> None:
    """Qt would print an error in a slot and carry on, and the figures would mean nothing."""
    traceback.print_exception(*error)
    os._exit(1)


if HOME_VARIABLE not in os.environ:
    sys.exit(f"a probe plays and saves games, so it needs a {HOME_VARIABLE} of its own")
sys.excepthook = _fail
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the command line does.
driver = Driver()
print(json.dumps(import_module(f"{__package__}.{sys.argv[1]}").probe(driver, *sys.argv[2:])))
driver.window.close()
stop_all_jobs()
