"""Practise: the word round for one person at the window."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from wordshelf.classroom.activities.answers import LONGEST_ANSWER
from wordshelf.classroom.lists.model import WordList
from wordshelf.classroom.lists.shelf import ListShelf
from wordshelf.classroom.plans import Activity, Plan, Step
from wordshelf.host.live.lesson import LiveLesson
from wordshelf.host.live.own_pace import OwnPace
from wordshelf.host.live.practice import KEPT_WORDS, WORDS_AT_A_TIME, kept_words, practise
from wordshelf.host.live.starting import NothingToAsk
from wordshelf.present.display import Display, Key, ZoneRole
from wordshelf.present.effects import Announcement, Sound
from wordshelf.present.gestures import Gesture, Press, Tap, Type
from wordshelf.present.language import reader_language, tr
from wordshelf.present.live.pupil import PupilClient
from wordshelf.present.live.sentences import nothing_to_ask
from wordshelf.ui.kit.choices import Choice, Switch
from wordshelf.ui.kit.controls import Button, Emphasis
from wordshelf.ui.kit.keys import run_offer, with_keys
from wordshelf.ui.kit.layout import Part, column, field, heading, label, note, row
from wordshelf.ui.kit.look import px, widget_font
from wordshelf.ui.kit.notices import Notice
from wordshelf.ui.kit.pages import Panel, Screen
from wordshelf.ui.kit.painting import smooth
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.live.placed import Placed
from wordshelf.ui.live.zones import lay_out
from wordshelf.words.spelling import Language

_AREA = QRectF(0, 0, 1100, 600)


class PracticePanel(Panel):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._lists = ListShelf(self.store, reader_language()).all()
        self._profile = next((each.id for each in self.store.profiles.all()), "")
        self._list_id = self._section = ""
        self._language, self._with_article = reader_language().other, False

    def heading(self) -> str:
        return tr("live", "Practise")

    def body(self) -> list[Part]:
        people = [(each.id, each.name) for each in self.store.profiles.all()]
        lists = [(each.id, each.name) for each in self._lists]
        if self.store.progress.kept_words(self._profile):
            lists.insert(0, (KEPT_WORDS, tr("live", "My kept words")))
        if self._list_id not in dict(lists):
            self._list_id = lists[0][0]
        topics = next((each.topics() for each in self._lists if each.id == self._list_id), [])
        self._section = self._section if self._section in topics else ""
        sections = [("", tr("live", "The whole list")), *((each, each) for each in topics)]
        languages = [(Language.EN, tr("live", "English")), (Language.DE, tr("live", "German"))]
        parts = [
            self._choice("profile", tr("live", "Who"), [*people, ("", tr("live", "A guest"))]),
            self._choice("list_id", tr("live", "Words"), lists),
            self._choice("section", tr("live", "Section"), sections),
            self._choice("language", tr("live", "I answer in"), languages),
        ]
        article = tr("live", "Nouns with their article")
        change = partial(setattr, self, "_with_article")
        how = tr(
            "live", "You get {count} words at a time: first those that are due, then new ones."
        )
        return [
            *parts,
            *[Switch("article", article, self._with_article, change)]
            * (self._language is Language.DE),
            note(how.format(count=WORDS_AT_A_TIME)),
        ]

    def buttons(self) -> list[Part]:
        cancel = Button("cancel", tr("live", "Cancel"), self.dismiss)
        return [None, cancel, Button("start", tr("live", "Start"), self._start, Emphasis.MAIN)]

    def _choice(self, name: str, text: str, choices: Sequence[tuple[str, str]]) -> QLayout:
        def change(value: object) -> None:
            setattr(self, f"_{name}", value)
            self.rebuild()

        line = row(label(text), Choice(name, text, choices, getattr(self, f"_{name}"), change))
        line.setStretch(0, 1)
        line.setStretch(1, 2)
        return line

    def _start(self) -> None:
        word_list: WordList = next(
            (each for each in self._lists if each.id == self._list_id), None
        ) or kept_words(self.store, self._profile)
        step = Step(Activity.WORDS, self._language, with_article=self._with_article)
        plan = Plan(word_list, (self._section,) if self._section else (), (step,))
        begin = partial(practise, self.store, self._profile, plan, self.shell.scheduler)
        try:
            self.shell.show_screen(PracticeScreen(self.shell, begin(), begin))
        except NothingToAsk as empty:
            self.shell.open_panel(
                Notice(self.shell, self.heading(), nothing_to_ask(empty.language))
            )


class QuestionView(QWidget):
    def __init__(self, tap: Callable[[Key], object]) -> None:
        super().__init__()
        self.placed: list[Placed] = []
        self._tap = tap

    def show_display(self, display: Display) -> None:
        zones = [zone for zone in display.zones if zone.role is not ZoneRole.HEADING]
        self.placed = lay_out(zones, _AREA)
        self.setAccessibleName(" ".join(each.piece.name for each in self.placed))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            smooth(painter).translate(self._origin())
            painter.scale(self._scale(), self._scale())
            for _, face, rect in self.placed:
                face.paint(painter, rect)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        at = (event.position() - self._origin()) / self._scale()
        for each in [each for each in self.placed if each.rect.contains(at)][:1]:
            self._tap(each.piece.key)

    def _scale(self) -> float:
        return min(self.width() / _AREA.width(), self.height() / _AREA.height())

    def _origin(self) -> QPointF:
        return QRectF(self.rect()).center() - _AREA.center() * self._scale()


class PracticeScreen(Screen):
    def __init__(self, shell: Shell, lesson: LiveLesson, again: Callable[[], LiveLesson]) -> None:
        super().__init__(shell)
        self.lesson, self._again = lesson, again
        self.client = PupilClient(lesson, 0, self._follow)
        lesson.begin_step()
        self.client.refresh()

    def build(self) -> QLayout:
        self.setAccessibleName(tr("live", "Practise"))
        display = self.client.display()
        self._shape = self._shape_of(display)
        self.view = QuestionView(lambda key: self._act(Tap(key)))
        self._progress = heading("")
        self._progress.setWordWrap(False)
        self.entry = field("answer", tr("live", "Your answer"), "", self._type, LONGEST_ANSWER)
        self.entry.setFont(widget_font(24))
        self.entry.setInputMethodHints(Qt.InputMethodHint.ImhNoPredictiveText)
        self.entry.setMinimumWidth(px(380))
        self.entry.installEventFilter(self)
        buttons = [
            Button(
                o.id,
                with_keys(o),
                partial(self._act, Press(o.id)),
                Emphasis.MAIN if o.is_main else Emphasis.PLAIN,
            )
            for o in display.offers
            if o.label
        ]
        if self.lesson.ended:
            buttons = [Button("more", tr("live", "More words"), self._go_again, Emphasis.MAIN)]
        layout = column(self.top_bar(self.accessibleName(), self._progress), gap=12)
        layout.addWidget(self.view, 1)
        layout.addLayout(row(None, self.entry, *buttons, None))
        self._show(display)
        return layout

    def take_focus(self, name: str = "") -> None:
        if self.lesson.ended:
            super().take_focus(name)
        else:
            (self if self.entry.isHidden() else self.entry).setFocus()

    def leaving(self) -> None:
        if not self.lesson.is_closed:
            self.lesson.close()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_key = event.type() == QEvent.Type.KeyPress
        return is_key and isinstance(event, QKeyEvent) and self._run_key(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._run_key(event):
            super().keyPressEvent(event)

    def _run_key(self, event: QKeyEvent) -> bool:
        offers = self.client.display().offers
        return run_offer(event, (replace(o, run=partial(self._act, Press(o.id))) for o in offers))

    def _type(self, text: str) -> None:
        self._act(Type(text))

    def _act(self, gesture: Gesture) -> None:
        self.client.handle(gesture)
        self._follow()

    def _go_again(self) -> None:
        self.shell.show_screen(PracticeScreen(self.shell, self._again(), self._again))

    def _shape_of(self, display: Display) -> object:
        return [offer.id for offer in display.offers], bool(self.lesson.ended)

    def _follow(self) -> None:
        if not self.content:
            return
        display = self.client.display()
        if self._shape_of(display) != self._shape:
            self.rebuild()
            self.take_focus()
        self._show(display)
        for effect in self.client.take_effects():
            if isinstance(effect, Announcement):
                self.shell.announcer.say(effect.text)
            elif isinstance(effect, Sound):
                self.shell.audio.play(effect)
            else:
                self.shell.audio.speak(effect.text, effect.language)

    def _show(self, display: Display) -> None:
        self.view.show_display(display)
        if not display.field:
            self.entry.hide()
        elif self.entry.text() != display.field.text:
            self.entry.setText(display.field.text)
        self.entry.setReadOnly(not (display.field and display.field.is_open))
        if isinstance(run := self.lesson.runs[-1], OwnPace):
            queue, text = run.queue(0), tr("live", "{done} of {all} words")
            self._progress.setText(text.format(done=queue.settled, all=len(queue.order)))
