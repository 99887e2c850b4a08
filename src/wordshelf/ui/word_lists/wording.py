"""What an import has found, in the language of the window."""

from PySide6.QtCore import QLocale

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
    Skipped,
)
from wordshelf.classroom.lists.layout import Role
from wordshelf.classroom.lists.own_cards import OwnCard
from wordshelf.present.language import reader_language, tr
from wordshelf.words.spelling import Language


def shortened(text: str, longest: int = 40) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


def entry_count(count: int) -> str:
    return tr("word_lists", "%Ln entry(s)", None, count)


def card_title(card: OwnCard) -> str:
    is_german = reader_language() is Language.DE
    return " · ".join(category.de if is_german else category.en for category in card.categories)


def role_names() -> dict[Role, str]:
    return {
        Role.EN: tr("word_lists", "English"),
        Role.DE: tr("word_lists", "German"),
        Role.TOPIC: tr("word_lists", "Topic"),
        Role.CUE: tr("word_lists", "Cue"),
        Role.EXAMPLE: tr("word_lists", "Example"),
        Role.ARTICLE: tr("word_lists", "Article"),
        Role.PLURAL: tr("word_lists", "Plural"),
        Role.FORMS: tr("word_lists", "Verb forms"),
        Role.PICTURE: tr("word_lists", "Picture"),
        Role.UNUSED: tr("word_lists", "Do not use"),
    }


def refusal_text(refused: ListRefused) -> str:
    texts = {
        FileFault.UNREADABLE: tr("word_lists", "The file cannot be opened: {detail}"),
        FileFault.TOO_BIG: tr("word_lists", "The list is larger than the limit of {size} MB."),
        FileFault.TOO_BIG_UNPACKED: tr(
            "word_lists", "Unpacked, the file is larger than the limit of {size} MB."
        ),
        FileFault.TOO_MANY_ROWS: tr(
            "word_lists", "The list has more than the limit of {rows} rows."
        ),
        FileFault.TOO_MANY_COLUMNS: tr(
            "word_lists", "A sheet has filled cells past the limit of {columns} columns."
        ),
        FileFault.FAR_CELL: tr(
            "word_lists",
            "A sheet has filled cells as far as {detail}. The limit is {rows} rows and {cells}"
            " cells. Delete what lies far from the list.",
        ),
        FileFault.OLD_OR_LOCKED: tr(
            "word_lists",
            "This is an old XLS or DOC file, or it has a password. Open it and save it as XLSX or"
            " DOCX without one.",
        ),
        FileFault.ANKI_PACKAGE: tr(
            "word_lists",
            "This is an Anki package. In Anki, choose File, Export, “Notes in Plain Text”, and"
            " import that file.",
        ),
        FileFault.PDF: tr(
            "word_lists",
            "This is a PDF. Open it, copy the words and paste them here, or import the file that it"
            " was made from.",
        ),
        FileFault.OTHER_FORMAT: tr(
            "word_lists",
            "The file is not CSV, TSV, plain text, XLSX, ODS or DOCX. You can copy the words from"
            " it and paste them here.",
        ),
        FileFault.TOO_NEW: tr(
            "word_lists",
            "The file was made by a later release of Wordshelf. Install that to open it.",
        ),
        FileFault.DAMAGED_PACK: tr("word_lists", "The file is damaged. Ask for it again."),
        FileFault.TOO_MANY_LISTS: tr(
            "word_lists", "One file can hold at most {detail} lists and cards."
        ),
        FileFault.DAMAGED: tr(
            "word_lists",
            "The file is damaged. Open it in the program that made it and save it again.",
        ),
        FileFault.EMPTY: tr("word_lists", "There is no text in it."),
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
        Reason.OTHER_LANGUAGE: tr("word_lists", "Marked as another language"),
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
        Doubt.SEVERAL_COLUMNS: tr(
            "word_lists", "Several columns could be the word: {detail}. Are the right ones chosen?"
        ),
        Doubt.ONE_LANGUAGE: tr("word_lists", "This looks like a list in one language. Is it?"),
        Doubt.OTHER_LANGUAGES: tr(
            "word_lists",
            "Some rows are marked as other languages and are left out. Is the rest right?",
        ),
        Doubt.NEVER_VARIES: tr(
            "word_lists",
            "Column {detail} says the same in nearly every row. Is it really the word?",
        ),
        Doubt.NOT_TRANSLATIONS: tr(
            "word_lists", "The words do not look like translations of each other. Are they?"
        ),
        Doubt.MANY_SKIPPED: tr(
            "word_lists", "Many rows give no entry ({detail}). Is the list right without them?"
        ),
        Doubt.MANY_ODD_ROWS: tr(
            "word_lists",
            "Many words are not in the language of their column, in rows {detail}. Are the columns"
            " right?",
        ),
        Doubt.ODD_ROWS: tr(
            "word_lists", "A word may not be in the language of its column in these rows: {detail}"
        ),
        Doubt.PAIRS_UNKNOWN: tr(
            "word_lists", "The words do not look like translations of each other."
        ),
        Doubt.SHEET_UNUSED: tr(
            "word_lists", "A sheet or table without pairs of words is left out."
        ),
        Doubt.SHEETS_HIDDEN: tr("word_lists", "Hidden sheets are left out: {detail}"),
        Doubt.COLUMN_UNUSED: tr("word_lists", "Columns not used: {detail}."),
        Doubt.COLUMN_AS_TOPIC: tr("word_lists", "Column {detail} is taken as the topic."),
        Doubt.TOPICS_GUESSED: tr(
            "word_lists", "Topics are taken from headings, sheet names or the row above."
        ),
        Doubt.ROWS_TURNED: tr(
            "word_lists", "The languages were swapped to fit the rest in these rows: {detail}"
        ),
    }
    text = texts[remark.doubt].format(detail=shortened(remark.detail, 80))
    return f"{shortened(remark.sheet)}: {text}" if remark.sheet else text
