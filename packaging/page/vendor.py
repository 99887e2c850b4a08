"""Fills the page's `vendor` folder: Preact as published, and the Latin part of both fonts.

    npm install --prefix packaging/page && pip install "fonttools[woff]"
    python packaging/page/vendor.py

Run it after changing the version of one of them.
"""

import shutil
from importlib.util import find_spec
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

PREACT = Path(__file__).resolve().parent / "node_modules/preact"
VENDOR = Path(__file__).resolve().parents[2] / "src/wordshelf/web/page/vendor"
_SIGNS = [*range(0x20, 0x180), *range(0x2010, 0x203B), 0x1E9E, 0x2212]


def cut_font(name: str, weight: int | tuple[int, int]) -> None:
    folder = Path(find_spec(f"fontpkg_{name.lower()}").origin).parent / "files"
    font = TTFont(folder / f"{name}[wght].ttf", recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(layout_features=["kern", "lnum"], name_IDs=["*"]))
    cutter.populate(unicodes=_SIGNS)
    cutter.subset(font)
    font = instantiateVariableFont(font, {"wght": weight})
    font.flavor = "woff2"
    font.save(VENDOR / f"{name.lower()}.woff2")


if __name__ == "__main__":
    shutil.copy(PREACT / "dist/preact.module.js", VENDOR / "preact.js")
    shutil.copy(PREACT / "LICENSE", VENDOR / "preact.LICENSE.txt")
    cut_font("Lexend", (400, 600))
    cut_font("Vollkorn", 700)
