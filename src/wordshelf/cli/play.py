"""`wordshelf` and `wordshelf play`."""

import sys
from argparse import ArgumentParser, Namespace

from wordshelf.cli.listening import add_listen_option
from wordshelf.cli.table_options import add_table_options, table_from
from wordshelf.engine.setup import Setup, fresh_seed
from wordshelf.storage.store import Store
from wordshelf.ui.system import fonts_being_listed, missing_for_window, system_language


def add_arguments(parser: ArgumentParser) -> None:
    add_table_options(parser)
    add_listen_option(parser)


def run(arguments: Namespace) -> int:
    language = Store(read_only=True).settings.language or system_language()
    return open_window(
        table_from(arguments, "human,bot2", language, fresh_seed()), arguments.listen
    )


def open_window(setup: Setup | None, listen_at: tuple[str, int] | None = None) -> int:
    # Qt would abort without a useful word, so look before it is loaded.
    if advice := missing_for_window():
        print(f"wordshelf: {advice}", file=sys.stderr)
        return 1
    with fonts_being_listed():
        from wordshelf.ui.application import run_application

    return run_application(setup, listen_at)
