"""Linux and macOS use the system's Enchant. Windows gets what Hunspell needs of Enchant's wheel."""

import os
import sys
from pathlib import Path

from PyInstaller.utils.hooks import get_package_paths

_ROOT = Path("enchant/data/mingw64")
_LIBRARIES = (
    *("enchant-2", "glib-2.0-0", "gmodule-2.0-0", "iconv-2", "intl-8", "pcre2-8-0"),
    *("hunspell-1.7-0", "gcc_s_seh-1", "stdc++-6", "winpthread-1"),
)

excludedimports = ["enchant.checker"]

if sys.platform == "win32":
    wheel = Path(get_package_paths("enchant")[0], _ROOT)
    files = [*(f"bin/lib{name}.dll" for name in _LIBRARIES), "lib/enchant-2/enchant_hunspell.dll"]
    datas = [(str(wheel / file), str((_ROOT / file).parent)) for file in files]
    # The wheel has no German. Both come from one place, so Windows advises as Linux does.
    for name in ("de_DE.aff", "de_DE.dic", "en_US.aff", "en_US.dic"):
        dictionary = Path(os.environ.get("DICPATH", ""), name).absolute()
        if not dictionary.exists():
            sys.exit(f"{dictionary} is missing. Set DICPATH to a folder of Hunspell dictionaries.")
        datas.append((str(dictionary), str(_ROOT / "share/enchant/hunspell")))
