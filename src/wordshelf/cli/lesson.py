"""`wordshelf lesson`."""

import sys
from argparse import ArgumentParser, Namespace

from wordshelf.classroom.lists.model import Entry, WordList
from wordshelf.classroom.lists.pending_import import PendingImport
from wordshelf.classroom.lists.reading import bytes_of
from wordshelf.classroom.plans import Activity
from wordshelf.classroom.sharing import is_pack, read_pack
from wordshelf.cli import list_files
from wordshelf.cli.listening import add_listen_option
from wordshelf.cli.play import open_window
from wordshelf.cli.usage import UsageError, add_language
from wordshelf.host.live.starting import quick_plan
from wordshelf.storage.store import Store


def add_arguments(parser: ArgumentParser) -> None:
    list_files.add_file_options(parser)
    add_language(parser)
    activities = [each.value for each in Activity if each is not Activity.TEAM_GAME]
    parser.add_argument("--activity", choices=activities, default=Activity.WORDS.value)
    add_listen_option(parser)


def run(arguments: Namespace) -> int:
    with list_files.refusals_worded(arguments.file):
        entries = _read(arguments)
    activity, language = Activity(arguments.activity), arguments.lang
    if not any(entry.words(language) for entry in entries):
        raise UsageError(f"{arguments.file} has no word in the language {language}")
    if activity is Activity.WORDS and not any(each.can_be_asked(language) for each in entries):
        raise UsageError(f"{arguments.file} has no meanings to ask for its words with")
    plan = quick_plan(
        WordList("quick", list_files.name_of(arguments.file), entries), activity, language
    )
    return open_window(lambda dealer: dealer.run_plan(plan, None, ()), arguments.listen)


def _read(arguments: Namespace) -> tuple[Entry, ...]:
    if is_pack(data := bytes_of(arguments.file)):
        return tuple(entry for each in read_pack(data).lists for entry in each.entries)
    pending = list_files.as_told(
        PendingImport.of_bytes(data, Store(read_only=True).library), arguments
    )
    list_files.check(pending, arguments.file, may_be_unclear=False)
    sys.stderr.writelines(f"{line}\n" for line in list_files.findings(pending))
    return tuple(pending.understood.entries)
