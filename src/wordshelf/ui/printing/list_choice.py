"""Which words of a list go to paper, and in which language pupils answer."""

import secrets
from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout

from wordshelf.classroom.lists.model import Entry, WordList
from wordshelf.present.language import reader_language, tr
from wordshelf.ui.kit.check_list import CheckList
from wordshelf.ui.kit.choices import Choice
from wordshelf.ui.kit.controls import Button, Emphasis
from wordshelf.ui.kit.layout import Part, column, heading, row
from wordshelf.ui.printing.flashcards import flashcards
from wordshelf.ui.printing.pages import Printout
from wordshelf.ui.printing.worksheets import homework, vocabulary_test
from wordshelf.words.spelling import Language

LIST_KINDS = ("flashcards", "test", "homework")
_TEST_LENGTHS = (10, 15, 20, 30, 40)
_SECTIONS_IN_A_TITLE = 3


class ListChoice:
    def __init__(self, word_list: WordList, changed: Callable[[], object]) -> None:
        self.word_list, self._changed = word_list, changed
        self._sections = word_list.sections()
        self._ticked = set(range(len(self._sections)))
        self._languages = word_list.languages() or [Language.EN]
        foreign = reader_language().other
        self._language = foreign if foreign in self._languages else self._languages[0]
        self._length, self._seed = len(word_list.entries), secrets.randbits(32)

    def controls(self, kind: str) -> list[Part]:
        names = {
            Language.EN: tr("printing", "Answers in English"),
            Language.DE: tr("printing", "Answers in German"),
        }
        languages = [(each, names[each]) for each in self._languages]
        about, changed = tr("printing", "Language of the answers"), partial(self._set, "_language")
        parts: list[Part] = [Choice("answers", about, languages, self._language, changed)]
        if kind == "test":
            parts.append(self._test_controls())
        return [*parts, self._section_controls() if len(self._sections) > 1 else None]

    def printer(self, kind: str) -> Callable[[], Printout]:
        """With the choices as they are now, to run off the GUI thread."""
        topics = [topic for at, topic in enumerate(self._sections) if at in self._ticked]
        title, language = self.word_list.name, self._language
        if (
            len(topics) < len(self._sections)
            and all(topics)
            and 0 < len(topics) <= _SECTIONS_IN_A_TITLE
        ):
            title += f": {', '.join(topics)}"
        entries = [entry for topic in topics for entry in self._sections[topic]]
        length, seed = self._length, self._seed

        def compose() -> Printout:
            fits = Entry.can_be_asked if kind == "test" else Entry.words
            used = [entry for entry in entries if fits(entry, language)]
            if kind == "test":
                printout = vocabulary_test(title, used, language, length, seed)
            else:
                printout = (flashcards if kind == "flashcards" else homework)(title, used, language)
            return printout._replace(left_out=len(entries) - len(used))

        return compose

    def _test_controls(self) -> QLayout:
        most = len(self.word_list.entries)
        lengths = [(most, tr("printing", "All words"))]
        lengths += [(n, tr("printing", "%n word(s)", None, n)) for n in _TEST_LENGTHS if n < most]
        about, changed = tr("printing", "Length of the test"), partial(self._set, "_length")
        return row(
            Choice("length", about, lengths, self._length, changed),
            Button(
                "shuffle", tr("printing", "Shuffle"), lambda: self._set("_seed", self._seed + 1)
            ),
        )

    def _section_controls(self) -> QLayout:
        about, nameless = tr("printing", "Sections"), tr("printing", "Without a topic")
        texts = [f"{topic or nameless} ({len(each)})" for topic, each in self._sections.items()]
        ticks = CheckList("sections", about, texts, self._ticked, self._changed)
        buttons = (
            Button(
                "all-sections", tr("printing", "All"), partial(ticks.tick_all, True), Emphasis.QUIET
            ),
            Button(
                "no-sections",
                tr("printing", "None"),
                partial(ticks.tick_all, False),
                Emphasis.QUIET,
            ),
        )
        return column(row(heading(about), None, *buttons), ticks, gap=0)

    def _set(self, attribute: str, value: object) -> None:
        setattr(self, attribute, value)
        self._changed()
