"""A word list named on the command line: its options, and what was found, in words."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wordshelf.classroom.lists.findings import (
    LONGEST_CELL,
    MOST_BYTES,
    MOST_CELLS,
    MOST_COLUMNS,
    MOST_ROWS,
    Doubt,
    FileFault,
    ListRefused,
    Reason,
    Remark,
)
from wordshelf.classroom.lists.layout import ColumnLayout, Role
from wordshelf.classroom.lists.pending_import import PendingImport
from wordshelf.cli.usage import UsageError
from wordshelf.words.spelling import tidy

_MEGABYTES = f"{MOST_BYTES // 10**6} MB"
REFUSALS = {
    FileFault.UNREADABLE: "cannot be read: {}",
    FileFault.TOO_BIG: f"is larger than the limit of {_MEGABYTES}",
    FileFault.TOO_BIG_UNPACKED: f"is larger than the limit of {_MEGABYTES} when unpacked",
    FileFault.TOO_MANY_ROWS: f"has more than the limit of {MOST_ROWS:,} rows",
    FileFault.TOO_MANY_COLUMNS: f"has filled cells past the limit of {MOST_COLUMNS} columns",
    FileFault.FAR_CELL: f"has filled cells as far as {{}}: the limit is {MOST_ROWS:,} rows"
    f" and {MOST_CELLS:,} cells",
    FileFault.OLD_OR_LOCKED: "is an old XLS or DOC file, or has a password: open it and save it as"
    " XLSX or DOCX without one",
    FileFault.ANKI_PACKAGE: "is an Anki package: in Anki choose File, Export, Notes in Plain Text,"
    " and import that file",
    FileFault.PDF: "is a PDF: copy its words into a text file or a spreadsheet, or import the file"
    " that it was made from",
    FileFault.OTHER_FORMAT: "is not CSV, TSV, plain text, XLSX, ODS or DOCX: save it as one of"
    " these",
    FileFault.TOO_NEW: "was made by a later release of Wordshelf: install that",
    FileFault.DAMAGED_PACK: "is damaged: ask for the file again",
    FileFault.TOO_MANY_LISTS: "has more than the limit of {} lists and cards",
    FileFault.DAMAGED: "is damaged: open it in the program that made it and save it again",
    FileFault.EMPTY: "is empty",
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
    Reason.OTHER_LANGUAGE: "marked as another language",
}
DOUBTS = {
    Doubt.WHICH_LANGUAGE: "the words do not show which column is English and which German",
    Doubt.HEADER_DISAGREES: "the header names the languages one way round, and the words are the"
    " other",
    Doubt.SEVERAL_COLUMNS: "several columns could be the word: {}",
    Doubt.ONE_LANGUAGE: "this seems to be a list in one language",
    Doubt.OTHER_LANGUAGES: "some rows are marked as other languages, and are left out",
    Doubt.NEVER_VARIES: "column {} says the same in nearly every row",
    Doubt.NOT_TRANSLATIONS: "the words do not seem to be translations of each other",
    Doubt.MANY_SKIPPED: "many rows give no entry ({})",
    Doubt.MANY_ODD_ROWS: "many words are not in the language of their column, in rows {}",
    Doubt.ODD_ROWS: "a word may not be in the language of its column, in rows: {}",
    Doubt.ROWS_TURNED: "the languages were the other way round and are swapped in rows: {}",
    Doubt.PAIRS_UNKNOWN: "the words do not seem to be translations of each other",
    Doubt.COLUMN_UNUSED: "columns not used: {}",
    Doubt.COLUMN_AS_TOPIC: "column {} is taken as the topic; --columns can say otherwise",
    Doubt.TOPICS_GUESSED: "topics are taken from headings, sheet names or the row above;"
    " --no-topic-guess turns this off",
    Doubt.SHEET_UNUSED: "a sheet or table without pairs of words is left out",
    Doubt.SHEETS_HIDDEN: "hidden sheets are left out: {}",
}


def add_file_options(parser: ArgumentParser) -> None:
    kinds = "CSV, TSV, text, XLSX, ODS, DOCX, or a file shared from Wordshelf"
    parser.add_argument("file", type=Path, metavar="FILE", help=kinds)
    parser.add_argument(
        "--columns",
        type=_roles,
        action="append",
        default=[],
        metavar="[N:]ROLES",
        help=f"in order, such as skip,de,en; each of {', '.join(Role)}. With N, for that sheet or"
        " table alone",
    )
    parser.add_argument(
        "--no-topic-guess", action="store_true", help="take topics from a topic column only"
    )


@contextmanager
def refusals_worded(path: Path) -> Iterator[None]:
    try:
        yield
    except ListRefused as refused:
        raise UsageError(f"{path} {REFUSALS[refused.why].format(refused.detail)}") from refused


def name_of(path: Path, given: str | None = None) -> str:
    # A file's name can hold bytes that are no text.
    return tidy((given or path.stem).encode(errors="replace").decode()) or "List"


def as_told(pending: PendingImport, arguments: Namespace) -> PendingImport:
    told: dict[int, list[Role]] = dict(arguments.columns)
    if max(told, default=0) > len(pending.layouts):
        raise UsageError(f"--columns: the file has no sheet or table {max(told)}")
    if not (told or arguments.no_topic_guess):
        return pending
    layouts = [
        layout.chosen(roles) if (roles := told.get(number, told.get(0))) else layout
        for number, layout in enumerate(pending.layouts, 1)
    ]
    return pending.corrected(layouts, not arguments.no_topic_guess)


def check(pending: PendingImport, path: Path, *, may_be_unclear: bool) -> None:
    found = pending.understood
    if not found.entries:
        first = "".join(
            f" (row {row.row}: {REASONS[row.reason].format(row.detail)})"
            for row in found.skipped[:1]
        )
        raise UsageError(
            f"{path} has no row with English or German words{first}."
            " If it has, say where with --columns"
        )
    if found.questions and not may_be_unclear:
        raise UsageError(f"{path}: {_worded(found.questions[0], pending.layouts)}")


def findings(pending: PendingImport) -> Iterator[str]:
    for row in pending.understood.skipped:
        reason = REASONS[row.reason].format(row.detail)
        yield f"{_sheet(row.sheet)}row {row.row}: skipped, {reason}: {row.text}"
    yield from (_worded(remark, pending.layouts) for remark in pending.understood.remarks)


def _worded(remark: Remark, layouts: tuple[ColumnLayout, ...]) -> str:
    text = DOUBTS[remark.doubt].format(remark.detail)
    if not remark.doubt.needs_answer or remark.place is None:
        return _sheet(remark.sheet) + text
    table = f"{remark.place + 1}:" if layouts[1:] else ""
    guess = f"--columns {table}{','.join(layouts[remark.place].roles)}"
    return f"{_sheet(remark.sheet)}ambiguous: {text}. Confirm with {guess}, or name other roles"


def _sheet(name: str) -> str:
    return f"sheet {name!r}, " if name else ""


def _roles(text: str) -> tuple[int, list[Role]]:
    """The number of the sheet or table, 0 for all, and the roles of its columns."""
    table, _, listed = text.lower().rpartition(":")
    names = [name.strip() for name in listed.split(",")]
    if not set(names) <= set(Role) or (table and not table.isdecimal()):
        raise ArgumentTypeError(f"{text!r} may have only {', '.join(Role)}")
    if not table and {Role.EN, Role.DE}.isdisjoint(names):
        raise ArgumentTypeError(f"{text!r} must have en or de")
    return int(table or 0), [Role(name) for name in names]
