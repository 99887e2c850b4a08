"""`wordshelf import`."""

import json
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from wordshelf.classroom.lists.draft import Draft
from wordshelf.classroom.lists.findings import (
    LONGEST_CELL,
    MOST_BYTES,
    MOST_CELLS,
    MOST_COLUMNS,
    MOST_ROWS,
    Doubt,
    Reason,
    Refusal,
    Refused,
    Remark,
)
from wordshelf.classroom.lists.layout import Role
from wordshelf.classroom.lists.model import Entry
from wordshelf.classroom.lists.shelf import ListShelf, free_name, new_list
from wordshelf.cli.usage import UsageError
from wordshelf.storage.store import Store
from wordshelf.words.spelling import tidy

_MEGABYTES = f"{MOST_BYTES // 10**6} MB"
_ANSWER = "Say which is which with --columns en,de or --columns de,en"
REFUSALS = {
    Refusal.UNREADABLE: "cannot be read: {}",
    Refusal.TOO_BIG: f"is larger than the limit of {_MEGABYTES}",
    Refusal.TOO_BIG_UNPACKED: f"is larger than the limit of {_MEGABYTES} when unpacked",
    Refusal.TOO_MANY_ROWS: f"has more than the limit of {MOST_ROWS:,} rows",
    Refusal.TOO_MANY_COLUMNS: f"has filled cells past the limit of {MOST_COLUMNS} columns",
    Refusal.FAR_CELL: f"has filled cells as far as {{}}: the limit is {MOST_ROWS:,} rows"
    f" and {MOST_CELLS:,} cells",
    Refusal.OLD_OR_LOCKED: "is in an old Office format or has a password: save it as XLSX or ODS"
    " without one",
    Refusal.OTHER_FORMAT: "is not CSV, TSV, plain text, XLSX or ODS",
    Refusal.DAMAGED: "is damaged: open it in a spreadsheet program and save it again",
    Refusal.EMPTY: "is empty",
}
REASONS = {
    Reason.TITLE: "a title",
    Reason.HEADER: "a header",
    Reason.COMMENT: "a comment",
    Reason.TOPIC_HEADING: "a heading, taken as the topic of the rows below",
    Reason.NO_PAIR: "not a word with its translation",
    Reason.NO_ENGLISH: "no English word",
    Reason.NO_GERMAN: "no German word",
    Reason.DUPLICATE: "a duplicate of row {}",
    Reason.TOO_LONG: f"a cell has more than {LONGEST_CELL} characters",
    Reason.BROKEN_LETTERS: "letters were lost when the file was saved",
    Reason.UNCLEAR_CELLS: "a separator inside a cell has shifted the columns",
}
DOUBTS = {
    Doubt.WHICH_LANGUAGE: "ambiguous: the words do not show which column is English and which"
    f" German. {_ANSWER}",
    Doubt.HEADER_DISAGREES: "ambiguous: the header names the languages one way round, and the"
    f" words are the other. {_ANSWER}",
    Doubt.COLUMN_UNUSED: "columns not used: {}",
    Doubt.COLUMN_AS_TOPIC: "column {} is taken as the topic; --columns can say otherwise",
    Doubt.TOPICS_GUESSED: "topics are taken from headings, sheet names or the row above;"
    " --no-topic-guess turns this off",
    Doubt.ROWS_TURNED: "the languages were the other way round and are swapped in rows: {}",
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="CSV, TSV, text, XLSX or ODS")
    parser.add_argument("--preview", action="store_true", help="store nothing")
    parser.add_argument("--name", help="of the list; default: the file's")
    parser.add_argument(
        "--columns", type=_roles, metavar="ROLES", help="in order, such as skip,de,en,topic"
    )
    parser.add_argument(
        "--no-topic-guess", action="store_true", help="take topics from a topic column only"
    )


def run(arguments: Namespace) -> int:
    path: Path = arguments.file
    store = Store(read_only=arguments.preview)
    try:
        draft = Draft.of_file(path, store.library)
        if arguments.columns or arguments.no_topic_guess:
            roles = arguments.columns
            layouts = [layout.chosen(roles) if roles else layout for layout in draft.layouts]
            draft = draft.corrected(layouts, not arguments.no_topic_guess)
    except Refused as refused:
        raise UsageError(f"{path} {REFUSALS[refused.why].format(refused.detail)}") from refused
    found = draft.understood
    if not found.entries:
        first = "".join(
            f" (row {row.row}: {REASONS[row.reason].format(row.detail)})"
            for row in found.skipped[:1]
        )
        raise UsageError(f"{path} has no row with both an English and a German word{first}")
    if found.questions and not arguments.preview:
        raise UsageError(f"{path}: {_worded(found.questions[0])}")
    if not arguments.preview:
        _keep(store, arguments.name or path.stem, found.entries)
    for row in found.skipped:
        reason = REASONS[row.reason].format(row.detail)
        print(f"{_sheet(row.sheet)}row {row.row}: skipped, {reason}: {row.text}", file=sys.stderr)
    sys.stderr.writelines(f"{_worded(remark)}\n" for remark in found.remarks)
    for entry in found.entries:
        line = {"en": entry.en, "de": entry.de, "topic": entry.topic}
        print(json.dumps(line, ensure_ascii=False))
    return 0


def _keep(store: Store, name: str, entries: list[Entry]) -> None:
    shelf, disk = ListShelf(store), store.documents.disk
    # A file's name can hold bytes that are no text.
    name = tidy(name.encode(errors="replace").decode()) or "List"
    shelf.keep(new_list(free_name(name, shelf.all()), entries))
    disk.wait()
    if disk.error:
        raise disk.error


def _worded(remark: Remark) -> str:
    return _sheet(remark.sheet) + DOUBTS[remark.doubt].format(remark.detail)


def _sheet(name: str) -> str:
    return f"sheet {name!r}, " if name else ""


def _roles(text: str) -> list[Role]:
    names = [name.strip() for name in text.lower().split(",")]
    if not {Role.EN, Role.DE} <= set(names) <= set(Role):
        raise ArgumentTypeError(f"{text!r} must have en and de, and may have topic and skip")
    return [Role(name) for name in names]
