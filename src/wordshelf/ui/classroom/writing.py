"""The all-write round: every team translates on paper, and the teacher scores with digits."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import partial

from wordshelf.host.lesson import WRITING_SECONDS, PrepareWriting, ScoreWriting, TimeWriting
from wordshelf.host.requests import Pause
from wordshelf.present.commands import Offer
from wordshelf.present.effects import Sound
from wordshelf.present.language import language_label, tr
from wordshelf.ui.classroom.commands import MORE_SECONDS
from wordshelf.ui.classroom.panels import LessonPanel, Teacher
from wordshelf.ui.classroom.slides import WordsToWrite
from wordshelf.ui.classroom.staging import countdown, prompt
from wordshelf.ui.kit.choices import Choice
from wordshelf.ui.kit.controls import Button, Kind
from wordshelf.ui.kit.faces import Face
from wordshelf.ui.kit.keys import with_keys
from wordshelf.ui.kit.layout import Part, label, note, row
from wordshelf.ui.kit.look import BOLD, REGULAR, look
from wordshelf.ui.screens.options import labelled_choice
from wordshelf.words.spelling import Language

EXTRA_SECONDS = 15


class WritingStep(Enum):
    READY = auto()
    WRITING = auto()
    PENS_DOWN = auto()
    SCORING = auto()


class WritingPanel(LessonPanel):
    def __init__(self, teacher: Teacher) -> None:
        super().__init__(teacher)
        self._submit = teacher.connection.submit
        self._submit(PrepareWriting())
        self.step, self.asked = WritingStep.READY, teacher.details.to_write
        played = [language for team in self.lesson.teams for language in team.languages]
        # Where both are played as much, the rounds take turns.
        either = list(Language)[:: -1 if len(self.lesson.writings) % 2 else 1]
        self._language = max(either, key=played.count)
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
            WritingStep.READY: WordsToWrite(tr("classroom", "Pens ready!"), ("…",) * len(words)),
            WritingStep.WRITING: WordsToWrite(
                task, words, (), countdown(self._left, WRITING_SECONDS)
            ),
            WritingStep.PENS_DOWN: WordsToWrite(
                tr("classroom", "Pens down! Swap your sheets."), words
            ),
            WritingStep.SCORING: WordsToWrite(
                tr("classroom", "A point for each word"), words, answers
            ),
        }[self.step]

    def body(self) -> list[Part]:
        parts: list[Part] = []
        if self.step is WritingStep.READY:
            languages = [(language, language_label(language)) for language in Language]
            text = tr("classroom", "Write in")
            about = tr("classroom", "Every team translates the words on paper, in one minute.")
            choice = labelled_choice("language", text, languages, self._language, self._choose)
            parts = [label(about), choice]
        elif self.step is WritingStep.WRITING:
            pause = Button("hold", tr("classroom", "Pause"), self._hold)
            pause.setCheckable(True)
            pause.setChecked(self._is_held)
            parts = [Button("more", with_keys(MORE_SECONDS.offer(self._more)), self._more), pause]
        elif self.step is WritingStep.SCORING:
            parts = self._scoring()
        onward = {
            WritingStep.READY: tr("classroom", "Start"),
            WritingStep.WRITING: tr("classroom", "Stop"),
            WritingStep.PENS_DOWN: tr("classroom", "Show answers"),
            WritingStep.SCORING: tr("classroom", "Add points"),
        }[self.step]
        cancel = Button("cancel", tr("classroom", "Cancel"), self.dismiss)
        return [*parts, None, row(cancel, Button("onward", onward, self._onward, Kind.MAIN))]

    @property
    def _left(self) -> float:
        return self.teacher.details.writing_seconds

    @property
    def _is_held(self) -> bool:
        return self.teacher.connection.snapshot.paused

    def follow(self) -> None:
        if self.step is WritingStep.WRITING and self._left:
            self.board.show_slide(self.slide())
        elif self.step is WritingStep.WRITING:
            self.shell.audio.play(Sound.TIME_UP)
            self._onward()

    def leaving(self) -> None:
        self._submit(TimeWriting(0))
        self._submit(Pause(False))

    def go_back(self) -> None:
        """Once the class has begun, only the button throws its work away."""
        if self.step is WritingStep.READY:
            self.dismiss()
        elif self.step is WritingStep.WRITING:
            self._hold()

    def offers(self) -> Iterator[Offer]:
        yield Offer("onward", "", self._onward, ("Return",))
        yield MORE_SECONDS.offer(self._more, enabled=self.step is WritingStep.WRITING)
        if self.step is WritingStep.SCORING:
            yield Offer("team-before", "", self._team_before, ("Backspace",))
            for points in range(len(self.asked) + 1) if self._team < len(self._points) else ():
                yield Offer("score", "", partial(self._score, self._team, points), (str(points),))

    def _team_before(self) -> None:
        self._team = max(self._team - 1, 0)
        self.rebuild()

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
        self._submit(Pause(not self._is_held))
        self.rebuild()

    def _more(self) -> None:
        self._submit(TimeWriting(self._left + EXTRA_SECONDS))

    def _score(self, team: int, points: int) -> None:
        self._points[team], self._team = points, team + 1
        self.rebuild()
        self.take_focus()

    def _toggle(self, entry: int) -> None:
        self._known ^= {entry}

    def _onward(self) -> None:
        if self.step is WritingStep.SCORING:
            self._submit(
                ScoreWriting(self._language, tuple(sorted(self._known)), tuple(self._points))
            )
            return self.dismiss()
        self.step = WritingStep(self.step.value + 1)
        self._submit(TimeWriting(WRITING_SECONDS * (self.step is WritingStep.WRITING)))
        self._submit(Pause(False))
        self.rebuild()
        self.take_focus()
