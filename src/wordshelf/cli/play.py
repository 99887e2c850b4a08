"""`wordshelf` and `wordshelf play`."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from wordshelf.cli.listening import add_listen_option
from wordshelf.cli.table_options import add_table_options, table_from
from wordshelf.engine.setup import fresh_seed
from wordshelf.storage.store import Store
from wordshelf.ui.dealing import Dealing
from wordshelf.ui.system import fonts_being_listed, missing_for_window, system_language


def add_arguments(parser: ArgumentParser) -> None:
    add_table_options(parser)
    add_listen_option(parser)


def run(arguments: Namespace) -> int:
    language = Store(read_only=True).settings.language or system_language()
    setup = table_from(arguments, "human,bot2", language, fresh_seed())
    return open_window(lambda dealer: dealer.deal(setup), arguments.listen)


def open_window(
    errand: Callable[[Dealing], None] | None, listen_at: tuple[str, int] | None = None
) -> int:
    # Qt would abort without a useful word, so look before it is loaded.
    if advice := missing_for_window():
        print(f"wordshelf: {advice}", file=sys.stderr)
        return 1
    with fonts_being_listed():
        from wordshelf.ui.application import run_application

    return run_application(errand, listen_at)
