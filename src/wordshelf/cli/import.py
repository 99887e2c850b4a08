"""`wordshelf import`."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from itertools import islice

from wordshelf.classroom.lists.model import Entry
from wordshelf.classroom.lists.pending_import import PendingImport
from wordshelf.classroom.lists.reading import bytes_of
from wordshelf.classroom.lists.shelf import ListShelf, free_name, new_list
from wordshelf.classroom.lists.suggestions import Suggester
from wordshelf.classroom.sharing import Pack, add_pack, is_pack, read_pack
from wordshelf.cli import list_files
from wordshelf.storage.documents import Trouble
from wordshelf.storage.store import Store
from wordshelf.words.spelling import Language

_SPELL_CHECKED, _MOST_DOUBTFUL = 2000, 30
"""The first entries, and of those with a word that no lexicon has. Enchant is slow."""
TROUBLES = {
    Trouble.DAMAGED: "is damaged and was left alone",
    Trouble.RECOVERED: "is damaged; the copy before it is used",
    Trouble.TOO_NEW: "is from a later release and was left alone",
    Trouble.UNREADABLE: "cannot be read and was left alone",
    Trouble.HALF_RESTORED: "holds a restore that could not be finished, so nothing can be stored",
}


def add_arguments(parser: ArgumentParser) -> None:
    list_files.add_file_options(parser)
    parser.add_argument("--preview", action="store_true", help="store nothing")
    parser.add_argument("--name", help="of the list; default: the file's")


def run(arguments: Namespace) -> int:
    # It writes only new files. Whoever opens the window next must hear of damaged ones too.
    store = Store(read_only=arguments.preview, sets_aside=False)
    try:
        with list_files.refusals_worded(arguments.file):
            if is_pack(data := bytes_of(arguments.file)):
                _import_pack(read_pack(data), store, arguments)
            else:
                pending = PendingImport.of_bytes(data, store.library)
                _import_list(list_files.as_told(pending, arguments), store, arguments)
    finally:
        for problem in store.documents.problems:
            print(f"{problem.path} {TROUBLES[problem.trouble]}", file=sys.stderr)
    return 0


def _import_list(pending: PendingImport, store: Store, arguments: Namespace) -> None:
    found = pending.understood
    list_files.check(pending, arguments.file, may_be_unclear=arguments.preview)
    if not arguments.preview:
        name, shelf = list_files.name_of(arguments.file, arguments.name), ListShelf(store)
        shelf.keep(new_list(free_name(name, shelf.all()), found.entries))
        _wait_for_the_disk(store)
    sys.stderr.writelines(f"{line}\n" for line in list_files.findings(pending))
    suggester = Suggester(store.judge())
    doubtful = (
        entry for entry in found.entries[:_SPELL_CHECKED] if any(suggester.unknown_words(entry))
    )
    for typo in (t for entry in islice(doubtful, _MOST_DOUBTFUL) for t in suggester.typos(entry)):
        print(f"{typo.misspelt!r} may be a typo for {typo.text!r}", file=sys.stderr)
    _print(found.entries)


def _import_pack(pack: Pack, store: Store, arguments: Namespace) -> None:
    if not arguments.preview:
        added = add_pack(pack, store)
        _wait_for_the_disk(store)
        counts = f"lists added: {len(added.lists)}, cards added: {added.cards}"
        print(f"{counts}, here already: {added.known}", file=sys.stderr)
    _print(entry for word_list in pack.lists for entry in word_list.entries)


def _wait_for_the_disk(store: Store) -> None:
    if any(problem.trouble is Trouble.HALF_RESTORED for problem in store.documents.problems):
        raise OSError("nothing was stored")
    disk = store.documents.disk
    disk.wait()
    if disk.error:
        raise disk.error


def _print(entries: Iterable[Entry]) -> None:
    for entry in entries:
        shown = {language: entry.shown(language) for language in Language}
        line = {"en": entry.en, "de": entry.de, "topic": entry.topic, "shown": shown}
        more: dict[str, object] = {"cue": entry.cue, "picture": entry.picture}
        for key in ("plural", "forms", "example"):
            more[key] = {
                side: text for side in Language if (text := getattr(entry.wording(side), key))
            }
        print(json.dumps(line | {k: v for k, v in more.items() if v}, ensure_ascii=False))
