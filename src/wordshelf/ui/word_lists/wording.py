"""What an import has found, in the language of the window."""

from PySide6.QtCore import QLocale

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
    Skipped,
)
from wordshelf.classroom.lists.layout import Role
from wordshelf.ui.i18n import tr


def shortened(text: str, longest: int = 40) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


def entry_count(count: int) -> str:
    return tr("word_lists", "%Ln entry(s)", None, count)


def role_names() -> dict[Role, str]:
    return {
        Role.EN: tr("word_lists", "English"),
        Role.DE: tr("word_lists", "German"),
        Role.TOPIC: tr("word_lists", "Topic"),
        Role.UNUSED: tr("word_lists", "Do not use"),
    }


def refusal_text(refused: Refused) -> str:
    texts = {
        Refusal.UNREADABLE: tr("word_lists", "The file cannot be opened: {detail}"),
        Refusal.TOO_BIG: tr("word_lists", "The list is larger than the limit of {size} MB."),
        Refusal.TOO_BIG_UNPACKED: tr(
            "word_lists", "Unpacked, the file is larger than the limit of {size} MB."
        ),
        Refusal.TOO_MANY_ROWS: tr("word_lists", "The list has more than the limit of {rows} rows."),
        Refusal.TOO_MANY_COLUMNS: tr(
            "word_lists", "A sheet has filled cells past the limit of {columns} columns."
        ),
        Refusal.FAR_CELL: tr(
            "word_lists",
            "A sheet has filled cells as far as {detail}. The limit is {rows} rows and {cells}"
            " cells. Delete what lies far from the list.",
        ),
        Refusal.OLD_OR_LOCKED: tr(
            "word_lists",
            "The file is in an old Office format or has a password. Save it as XLSX or ODS"
            " without one.",
        ),
        Refusal.OTHER_FORMAT: tr(
            "word_lists",
            "The file is not CSV, TSV, plain text, XLSX or ODS. You can copy the words from it"
            " and paste them here.",
        ),
        Refusal.DAMAGED: tr(
            "word_lists", "The file is damaged. Open it in a spreadsheet program and save it again."
        ),
        Refusal.EMPTY: tr("word_lists", "There is no text in it."),
    }
    return texts[refused.why].format(
        detail=refused.detail,
        size=MOST_BYTES // 10**6,
        rows=QLocale().toString(MOST_ROWS),
        cells=QLocale().toString(MOST_CELLS),
        columns=MOST_COLUMNS,
    )


def reason_text(skipped: Skipped) -> str:
    texts = {
        Reason.TITLE: tr("word_lists", "A title"),
        Reason.HEADER: tr("word_lists", "A header"),
        Reason.COMMENT: tr("word_lists", "A comment"),
        Reason.TOPIC_HEADING: tr("word_lists", "Taken as a topic"),
        Reason.NO_PAIR: tr("word_lists", "Not a pair of words"),
        Reason.NO_ENGLISH: tr("word_lists", "No English word"),
        Reason.NO_GERMAN: tr("word_lists", "No German word"),
        Reason.DUPLICATE: tr("word_lists", "The same as row {detail}"),
        Reason.TOO_LONG: tr("word_lists", "Over {longest} characters in a cell"),
        Reason.BROKEN_LETTERS: tr("word_lists", "Letters were lost in saving"),
        Reason.UNCLEAR_CELLS: tr("word_lists", "A separator inside a cell"),
    }
    return texts[skipped.reason].format(detail=skipped.detail, longest=LONGEST_CELL)


def remark_text(remark: Remark) -> str:
    texts = {
        Doubt.WHICH_LANGUAGE: tr(
            "word_lists",
            "The words do not show which column is English and which German. Is this the right"
            " way round?",
        ),
        Doubt.HEADER_DISAGREES: tr(
            "word_lists",
            "The header and the words disagree about the languages. The preview goes by the"
            " words. Is this the right way round?",
        ),
        Doubt.COLUMN_UNUSED: tr("word_lists", "Columns not used: {detail}."),
        Doubt.COLUMN_AS_TOPIC: tr("word_lists", "Column {detail} is taken as the topic."),
        Doubt.TOPICS_GUESSED: tr(
            "word_lists", "Topics are taken from headings, sheet names or the row above."
        ),
        Doubt.ROWS_TURNED: tr(
            "word_lists", "The languages were swapped to fit the rest in these rows: {detail}"
        ),
    }
    text = texts[remark.doubt].format(detail=remark.detail)
    return f"{shortened(remark.sheet)}: {text}" if remark.sheet else text
