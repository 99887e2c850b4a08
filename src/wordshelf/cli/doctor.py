"""`wordshelf doctor`."""

import json
import os
import platform
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from importlib import metadata

from msgspec import structs

from wordshelf import __version__
from wordshelf.bundled import DataError
from wordshelf.cli.categories import report_damage
from wordshelf.storage.folders import Folders
from wordshelf.storage.store import Store
from wordshelf.stored import check_stored
from wordshelf.ui import system
from wordshelf.words import adviser
from wordshelf.words.categories.deck import load_deck
from wordshelf.words.spelling import Language

Finding = tuple[str, str]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--stored",
        action="store_true",
        help="open each stored document and replay each game, a line of JSON to each",
    )


def run(arguments: Namespace) -> int:
    if arguments.stored:
        for checked in check_stored(Folders.of_user()):
            print(json.dumps(structs.asdict(checked), ensure_ascii=False))
        return 0
    store = Store(read_only=True)
    for section in (_versions(), _folders(store), _words(store), _enchant(), _devices()):
        for name, finding in section:
            print(f"{name + ':':<18}{finding}")
    return 0


def _versions() -> Iterator[Finding]:
    yield "Wordshelf", __version__
    yield "Python", f"{platform.python_version()} on {platform.platform()}"
    for package in ("PySide6-Essentials", "numpy", "pyenchant"):
        name = package.removesuffix("-Essentials")
        try:
            yield name, metadata.version(package)
        except metadata.PackageNotFoundError:
            yield name, f"missing. Install with: pip install {package}"


def _folders(store: Store) -> Iterator[Finding]:
    for name, folder in structs.asdict(store.folders).items():
        nearest = next(path for path in (folder, *folder.parents) if os.access(path, os.F_OK))
        writable = nearest.is_dir() and os.access(nearest, os.W_OK)
        yield f"{name.capitalize()} folder", f"{folder}{'' if writable else ' (not writable)'}"
    store.saves.unfinished()
    for problem in store.documents.problems:
        yield "Stored file", f"{problem.path}: {problem.trouble.replace('_', ' ')}"


def _words(store: Store) -> Iterator[Finding]:
    for language in Language:
        try:
            finding = f"{len(store.library.lexicon(language)):,} words"
        except DataError as error:
            finding = f"{error}. Install Wordshelf again."
        yield f"Dictionary {language}", finding
    deck = load_deck(store.library)
    report_damage(deck)
    yield (
        "Category cards",
        f"{len(deck.cards)}{', without the damaged ones' if deck.problems else ''}",
    )


def _enchant() -> Iterator[Finding]:
    for language, tag in adviser.DICTIONARIES.items():
        if found := adviser.dictionary(language):
            yield f"Enchant {tag}", f"found ({found.provider.name})"
            continue
        packages = [system.ENCHANT, system.SPELLING_DICTIONARIES[language]]
        cure = {
            "linux": system.install_command(packages),
            "darwin": "brew install enchant",
        }.get(sys.platform, f"copy {tag}.dic and {tag}.aff into Enchant's hunspell folder")
        yield f"Enchant {tag}", f"missing, so votes get no second opinion. Install with: {cure}"


def _devices() -> Iterator[Finding]:
    lacking = [package for name, package in system.SOUND.items() if not system.can_load(name)]
    if sys.platform == "linux" and lacking:
        cure = system.install_command(lacking)
        yield "Sound", f"missing, so the game is silent. Install with: {cure}"
    else:
        yield "Sound", "libraries found"
    yield "Display", system.missing_for_window() or "found"
