"""The all-write round: every team translates on paper, and the teacher scores with digits."""

from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from wordshelf.ui.classroom.panels import LessonPanel
from wordshelf.ui.classroom.slides import WordsToWrite
from wordshelf.ui.classroom.staging import countdown, prompt
from wordshelf.ui.classroom.wording import language_label
from wordshelf.ui.i18n import tr
from wordshelf.ui.kit.audio import Sound
from wordshelf.ui.kit.choices import Choice
from wordshelf.ui.kit.controls import Button, Kind
from wordshelf.ui.kit.faces import Face
from wordshelf.ui.kit.layout import Part, label, note, row
from wordshelf.ui.kit.look import BOLD, REGULAR, look
from wordshelf.ui.screens.options import labelled_choice
from wordshelf.words.spelling import Language

if TYPE_CHECKING:
    from wordshelf.ui.classroom.desk import Desk

SECONDS, _MORE_SECONDS = 60, 15
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class Stage(Enum):
    READY = auto()
    WRITING = auto()
    PENS_DOWN = auto()
    SCORING = auto()


class WritingPanel(LessonPanel):
    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk)
        self.stage, self.asked = Stage.READY, desk.conductor.words_to_write()
        played = [language for team in self.lesson.teams for language in team.languages]
        # Where both are played as much, the rounds take turns.
        either = list(Language)[:: -1 if len(self.lesson.writings) % 2 else 1]
        self._language = max(either, key=played.count)
        self._left: float = SECONDS
        self._points = [0] * len(self.lesson.teams)
        self._known = set(self.asked)
        self._team = 0

    def heading(self) -> str:
        return tr("classroom", "All write")

    def slide(self) -> Face:
        entries = [self.lesson.word_list.entries[entry] for entry in self.asked]
        words = tuple(entry.meaning(self._language) for entry in entries)
        answers = tuple(entry.shown(self._language) for entry in entries)
        task = tr("classroom", "Write in {language}").format(
            language=language_label(self._language)
        )
        return {
            Stage.READY: WordsToWrite(tr("classroom", "Pens ready!"), ("…",) * len(words)),
            Stage.WRITING: WordsToWrite(task, words, (), countdown(self._left, SECONDS)),
            Stage.PENS_DOWN: WordsToWrite(tr("classroom", "Pens down! Swap your sheets."), words),
            Stage.SCORING: WordsToWrite(tr("classroom", "A point for each word"), words, answers),
        }[self.stage]

    def body(self) -> list[Part]:
        parts: list[Part] = []
        if self.stage is Stage.READY:
            languages = [(language, language_label(language)) for language in Language]
            text = tr("classroom", "Write in")
            about = tr("classroom", "Every team translates the words on paper, in one minute.")
            choice = labelled_choice("language", text, languages, self._language, self._choose)
            parts = [label(about), choice]
        elif self.stage is Stage.WRITING:
            pause = Button("hold", tr("classroom", "Pause"), self._hold)
            pause.setCheckable(True)
            pause.setChecked(self.stops_clock)
            parts = [Button("more", tr("classroom", "15 seconds more (+)"), self._more), pause]
        elif self.stage is Stage.SCORING:
            parts = self._scoring()
        onward = {
            Stage.READY: tr("classroom", "Start"),
            Stage.WRITING: tr("classroom", "Stop"),
            Stage.PENS_DOWN: tr("classroom", "Show answers"),
            Stage.SCORING: tr("classroom", "Add points"),
        }[self.stage]
        cancel = Button("cancel", tr("classroom", "Cancel"), self.dismiss)
        return [*parts, None, row(cancel, Button("onward", onward, self._onward, Kind.MAIN))]

    def advance(self, seconds: float) -> None:
        if self.stage is not Stage.WRITING:
            return
        self._left = max(0.0, self._left - seconds)
        if self._left:
            self.board.show_slide(self.slide())
        else:
            self.shell.audio.play(Sound.TIME_UP)
            self._onward()

    def go_back(self) -> None:
        """Once the class has begun, only the button throws its work away."""
        if self.stage is Stage.READY:
            self.dismiss()
        elif self.stage is Stage.WRITING:
            self._hold()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        text, scoring = event.text(), self.stage is Stage.SCORING
        if scoring and text.isdecimal():
            if int(text) <= len(self.asked) and self._team < len(self._points):
                self._score(self._team, int(text))
        elif scoring and event.key() == Qt.Key.Key_Backspace:
            self._team = max(self._team - 1, 0)
            self.rebuild()
        elif text == "+":
            self._more()
        elif event.key() in _ENTER and not event.isAutoRepeat():
            self._onward()
        else:
            super().keyPressEvent(event)

    def _scoring(self) -> list[Part]:
        parts: list[Part] = [note(tr("classroom", "Type a digit for each team, then Enter."))]
        choices = [(points, str(points)) for points in range(len(self.asked) + 1)]
        for number, team in enumerate(self.lesson.teams):
            due, points = number == self._team, self._points[number]
            colour, weight = (look.colours.gold_text, BOLD) if due else (None, REGULAR)
            choice = Choice(
                f"points-{number}", team.name, choices, points, partial(self._score, number)
            )
            line = row(label("› " * due + team.name, 18, weight, colour), choice)
            line.setStretch(0, 1)
            parts.append(line)
        words = []
        for number, entry in enumerate(self.asked, 1):
            button = Button(f"known-{number}", str(number), partial(self._toggle, entry))
            button.setMinimumWidth(1)
            button.setCheckable(True)
            button.setChecked(entry in self._known)
            button.setAccessibleName(prompt(self.lesson, entry, self._language))
            words.append(button)
        nobody = tr("classroom", "Switch off a word that nobody had, and it will come back.")
        return [*parts, note(nobody), row(*words, gap=2)]

    def _choose(self, language: Language) -> None:
        self._language = language
        self.take_focus()

    def _hold(self) -> None:
        self.stops_clock = not self.stops_clock
        self.rebuild()

    def _more(self) -> None:
        self._left += _MORE_SECONDS

    def _score(self, team: int, points: int) -> None:
        self._points[team], self._team = points, team + 1
        self.rebuild()
        self.take_focus()

    def _toggle(self, entry: int) -> None:
        self._known ^= {entry}

    def _onward(self) -> None:
        if self.stage is Stage.SCORING:
            known = sorted(self._known)
            self.desk.conductor.score_writing(self._language, self.asked, known, self._points)
            self.desk.table.session.save()
            return self.dismiss()
        self.stage, self.stops_clock = Stage(self.stage.value + 1), False
        self.rebuild()
        self.take_focus()
