"""Brings the translation files in line with the source: python packaging/translations.py [AREA...]

An area is a folder under `ui`, `present` or `web`; folders of one name share it. Its texts
are in translations/AREA_de.ts, and the English forms of its plurals in AREA_en.ts. Edit those with
Qt Linguist and run this again to compile them. The area `to_teams` has no folder: it words
some texts of the others for a team in a lesson.
"""

import subprocess
import sys
from pathlib import Path

import PySide6

ROOT = Path(__file__).resolve().parents[1]
PACKAGE = ROOT / "src" / "wordshelf"
TRANSLATIONS = ROOT / "translations"
TO_TEAMS = "to_teams"
TOOLS = Path(PySide6.__file__).parent  # Under Wine, pip has made no launchers for them.


def areas() -> dict[str, list[Path]]:
    found: dict[str, list[Path]] = {}
    for source in sorted(
        s for top in ("ui", "present", "web") for s in (PACKAGE / top).rglob("*.py")
    ):
        area = "shell" if source.parent.name in ("ui", "games") else source.parent.name
        found.setdefault(area, []).append(source)
    return found


def extract(sources: list[Path], target: Path) -> None:
    language = target.stem.rpartition("_")[2]
    options = ["-silent", "-no-obsolete", "-locations", "none", "-sort-messages"]
    # Our `tr` takes the context first, as Qt's `translate` does.
    options += ["-tr-function-alias", "tr=qt_tr,translate=tr", "-extensions", "py"]
    options += ["-source-language", "en", "-target-language", language]
    options += ["-pluralonly"] if language == "en" else []
    command = [TOOLS / "lupdate", *options, *sources, "-ts", target]
    subprocess.run(list(map(str, command)), check=True)


def compile_to(source: Path, target: Path) -> None:
    command = [TOOLS / "lrelease", "-silent", source, "-qm", target]
    subprocess.run(list(map(str, command)), check=True)


def update(area: str) -> None:
    for language in ("de", "en"):
        texts = TRANSLATIONS / f"{area}_{language}.ts"
        if area != TO_TEAMS:
            extract(areas()[area], texts)
        if "<message" in texts.read_text(encoding="utf-8"):
            compile_to(texts, texts.with_suffix(".qm"))
        else:
            texts.unlink()
            texts.with_suffix(".qm").unlink(missing_ok=True)


if __name__ == "__main__":
    for name in sys.argv[1:] or (*areas(), TO_TEAMS):
        update(name)
