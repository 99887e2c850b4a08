"""Where the frozen application starts."""

import os
import sys
from importlib import import_module
from pathlib import Path

from wordshelf.cli.main import main

# The portable ZIP brings this folder, and nothing is then stored anywhere else.
if (portable := Path(sys.executable).with_name("user-data")).is_dir():
    os.environ.setdefault("WORDSHELF_HOME", str(portable))
    os.environ.setdefault("ENCHANT_CONFIG_DIR", str(portable / "enchant"))

# The loader has read the path to our libraries. A PDF viewer that we open must not inherit it.
if sys.platform == "linux":
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original

# For the build and the installer, which make sure that what is loaded later will load.
for module in os.environ.get("WORDSHELF_IMPORTS", "").split():
    import_module(module)

sys.exit(main())
