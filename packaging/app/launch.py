"""Where the frozen application starts."""

import os
import sys
from pathlib import Path

from wordshelf.cli.main import main

# A windowed program on Windows has no streams.
for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
    if getattr(sys, name) is None:
        setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115

# The loader has read the path to our libraries. A PDF viewer that we open must not inherit it.
if sys.platform == "linux":
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original

sys.exit(main())
