"""Asks for a list to import, and for the place of an export."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from wordshelf.classroom.lists.export import export_list
from wordshelf.classroom.lists.findings import ListRefused
from wordshelf.classroom.lists.model import WordList
from wordshelf.classroom.sheets import safe_file_name
from wordshelf.present.language import reader_language, tr
from wordshelf.ui.kit.file_dialogs import ask_to_open, ask_to_save
from wordshelf.ui.kit.notices import Notice, Waiting, breakable
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.word_lists.wording import refusal_text


def ask_for_list(shell: Shell, chosen: Callable[[Path], object]) -> None:
    lists, everything = tr("word_lists", "Word lists"), tr("word_lists", "All files")
    filters = [
        f"{lists} (*.csv *.tsv *.txt *.xlsx *.ods *.docx *.md *.wordshelf)",
        f"{everything} (*)",
    ]
    ask_to_open(shell, tr("word_lists", "Import a file"), filters, chosen)


def ask_where_to_export(shell: Shell, word_list: WordList, suffix: str) -> None:
    caption, success = tr("word_lists", "Export the list"), tr("word_lists", "The list is exported")
    write = partial(export_list, word_list, language=reader_language())
    ask_where_to_write(shell, caption, word_list.name, suffix, write, success)


def ask_where_to_write(
    shell: Shell,
    caption: str,
    name: str,
    suffix: str,
    write: Callable[[Path], None],
    success: str,
) -> None:
    """`write` runs off the GUI thread."""
    export = partial(_export, shell, caption, write, success)
    ask_to_save(shell, caption, f"{safe_file_name(name)}.{suffix}", export)


def _export(
    shell: Shell, caption: str, write: Callable[[Path], None], success: str, path: Path
) -> None:
    def done(_: None) -> None:
        shell.open_panel(Notice(shell, success, breakable(path)))

    def failed(error: Exception) -> None:
        heading = tr("word_lists", "The file could not be written")
        if isinstance(error, ListRefused):
            return shell.open_panel(Notice(shell, heading, refusal_text(error)))
        if not isinstance(error, OSError):
            raise error
        advice = tr(
            "word_lists",
            "If another program has the file open, close it there. Or pick another folder.",
        )
        shell.open_panel(Notice(shell, heading, f"{breakable(path)}: {error.strerror}", advice))

    shell.open_panel(Waiting(shell, caption, lambda _: write(path), done, failed))
