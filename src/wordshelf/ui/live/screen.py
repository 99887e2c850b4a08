"""The laptop during a live lesson: the pupils or the slide, and beside them the teacher's keys."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QSizePolicy

from wordshelf.classroom.plans import Step
from wordshelf.host.live.lesson import LiveLesson
from wordshelf.present.commands import Command, Offer
from wordshelf.present.effects import ReadAloud, Sound
from wordshelf.present.language import tr
from wordshelf.present.live.projector import slide_of
from wordshelf.present.live.teacher import CASES_SHOWN, NEXT, Errands, Overview, TeacherClient
from wordshelf.ui.classroom.projector import Projector, SlideView
from wordshelf.ui.kit.controls import Button, Emphasis
from wordshelf.ui.kit.keys import run_offer, with_keys
from wordshelf.ui.kit.layout import Part, column, field, heading, label, note, row, scrolling, title
from wordshelf.ui.kit.look import look, px
from wordshelf.ui.kit.notices import Question
from wordshelf.ui.kit.pages import Panel, Screen
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.live.slide import SlideFace, WayIn
from wordshelf.ui.live.tiles import TileButton, tile_grid

SWITCH_VIEW = Command("switch-view", lambda: tr("live", "Projector view"), ("Ctrl+B",))
DEVICES = Command("devices", lambda: tr("live", "Devices"), ("D",))
LEAVE = Command("leave", lambda: tr("live", "Leave"), ("Esc",))


@dataclass(frozen=True)
class Surroundings:
    """What lies outside the lesson."""

    door: Callable[[], WayIn | None]
    """None while no device can join."""
    show_devices: Callable[[], object]
    play_team_game: Callable[[Step], object]
    leave: Callable[[], object]
    finish: Callable[[], object]
    closed: Callable[[], object]


class LiveScreen(Screen):
    def __init__(self, shell: Shell, lesson: LiveLesson, around: Surroundings) -> None:
        super().__init__(shell)
        self.lesson, self._around = lesson, around
        errands = Errands(around.finish, around.play_team_game, self._ask_for_best_word)
        self.teacher = TeacherClient(lesson, errands)
        self.projector = Projector.borrow(shell, self)
        self._has_projector = self.shows_pupils = self.projector.follow_screens()
        """With one screen the class may see the laptop, so it shows the slide until asked."""
        self._is_glancing = False
        """The pupils are shown for one ruling or one question's marks."""
        self._shape: object = None
        self._ended = lesson.ended
        self._pronounced: ReadAloud | None = None
        lesson.subscribe(self.refresh)

    def margin(self) -> float:
        return 12

    def build(self) -> QLayout:
        overview = self.teacher.overview()
        offers, self._shape = self._offers(overview), self._shape_of(overview)
        self.setAccessibleName(overview.heading)
        self._heading, self._advice, self._solution = title("", 21), label("", 16), heading("")
        self._buttons = {
            offer.id: Button(offer.id, "", partial(self._press, offer.id)) for offer in offers
        }
        self._cases = [
            Button(f"case-{n}", "", partial(self._mark, n), Emphasis.QUIET)
            for n in range(CASES_SHOWN)
        ]
        self._tiles = [TileButton(tile, self._tap) for tile in overview.tiles if self.shows_pupils]
        self.board = SlideView()
        self.board.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        buttons = [self._buttons[each.id] for each in offers if each not in overview.rulings]
        rulings = [self._buttons[each.id] for each in offers if each in overview.rulings]
        own = len(self._own_offers())
        preview = self.board if self.shows_pupils else None
        parts = (self._heading, self._advice, *buttons[:-own], preview, *buttons[-own:])
        keys = column(*parts, gap=5)
        keys.setStretch(parts.index(preview), 1)
        side = scrolling(keys, overview.heading)
        side.setFixedWidth(px(400 if look.large_type else 330))
        layout = row(self._pupils(rulings) if self.shows_pupils else self.board, side, gap=12)
        layout.setStretch(0, 1)
        self._show(overview)
        return layout

    def refresh(self) -> None:
        if (has_projector := self.projector.follow_screens()) != self._has_projector:
            self._has_projector = self.shows_pupils = has_projector
        if self.lesson.is_closed or not self.content:
            return
        overview = self.teacher.overview()
        if self._is_glancing and not overview.needs_privacy and not overview.rulings:
            self._is_glancing = self.shows_pupils = False
        if self.lesson.ended and self.lesson.ended is not self._ended:
            self.shell.audio.play(Sound.WIN)
        self._ended = self.lesson.ended
        if self._shape_of(overview) != self._shape:
            self.rebuild()
        else:
            self._show(overview)

    def take_focus(self, name: str = "") -> None:
        """Enter and Space are the lesson's keys, until Tab has gone to a button."""
        if name in self._buttons:
            super().take_focus(name)
        else:
            self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if run_offer(event, self._offers(self.teacher.overview())):
            self.refresh()

    def leaving(self) -> None:
        if not self.lesson.is_closed:
            self._around.closed()
            self.lesson.close()

    def _pupils(self, rulings: Sequence[Button]) -> QLayout:
        warning = tr("live", "If the projector mirrors this screen, freeze or blank it.")
        layout = column(self._solution, *([] if self._has_projector else [note(warning)]), gap=4)
        layout.addWidget(scrolling(column(tile_grid(self._tiles), None), tr("live", "Pupils")), 1)
        layout.addLayout(row(self._cases[0], *rulings, None))
        layout.addLayout(row(*self._cases[1:], None))
        return layout

    def _own_offers(self) -> list[Offer]:
        view = SWITCH_VIEW.label() if self.shows_pupils else tr("live", "Pupils")
        return [
            SWITCH_VIEW.offer(self._switch_view, view),
            DEVICES.offer(self._around.show_devices),
            LEAVE.offer(self._leave),
        ]

    def _offers(self, overview: Overview) -> list[Offer]:
        """Nothing is ruled on or marked unseen."""
        offers = list(overview.offers)
        if overview.needs_privacy and not self.shows_pupils:
            task = (
                tr("live", "Check the words") if overview.cases else tr("live", "Mark who missed")
            )
            glance = NEXT.offer(self._glance, task, is_main=True)
            offers = [glance if each.id == NEXT.id else each for each in offers]
        return [*offers, *(overview.rulings if self.shows_pupils else ()), *self._own_offers()]

    def _shape_of(self, overview: Overview) -> object:
        tiles = len(overview.tiles) if self.shows_pupils else None
        return tiles, self._has_projector, [offer.id for offer in self._offers(overview)]

    def _show(self, overview: Overview) -> None:
        slide = SlideFace(slide_of(self.lesson), self._around.door())
        self.projector.show_slide(slide)
        if (word := slide.slide.pronounced) and word != self._pronounced:
            self.shell.audio.speak(word.text, word.language)
        self._pronounced = word
        self._heading.setText(overview.heading)
        self._advice.setText(overview.advice)
        for offer in self._offers(overview):
            button = self._buttons[offer.id]
            button.set_label(
                with_keys(offer),
                Emphasis.MAIN if offer.is_main and offer.enabled else Emphasis.PLAIN,
            )
            button.setEnabled(offer.enabled)
        self.board.show_slide(slide)
        if not self.shows_pupils:
            return
        self._solution.setText(overview.solution)
        for button, tile in zip(self._tiles, overview.tiles, strict=True):
            button.show_tile(tile)
        self._shown_cases = overview.cases
        for number, button in enumerate(self._cases):
            case = overview.cases[number] if number < len(overview.cases) else None
            button.set_label(
                case.label if case else "", Emphasis.QUIET if number else Emphasis.MAIN
            )
            # Shown before it has a parent, it would be a window of its own.
            if button.parentWidget() or not case:
                button.setVisible(bool(case))

    def _press(self, offer_id: str) -> None:
        for offer in self._offers(self.teacher.overview()):
            if offer.id == offer_id and offer.enabled:
                offer.run()
        self.refresh()

    def _mark(self, number: int) -> None:
        self._shown_cases[number].run()
        self.refresh()

    def _tap(self, pupil: int) -> None:
        self.teacher.tap(pupil)
        self.refresh()

    def _glance(self) -> None:
        self._is_glancing = self.shows_pupils = True

    def _switch_view(self) -> None:
        self._is_glancing, self.shows_pupils = False, not self.shows_pupils

    def _ask_for_best_word(self) -> None:
        self.shell.open_panel(BestWordPanel(self.shell, self.teacher.lay))

    def _leave(self) -> None:
        if not (self.lesson.run or self.lesson.next_step):
            self._around.finish()
            return
        asked = tr("live", "Leave the lesson?")
        text = tr("live", "All answers are kept, and you can resume it from the home screen.")
        self.shell.open_panel(Question(self.shell, asked, text, LEAVE.label(), self._around.leave))


class BestWordPanel(Panel):
    def __init__(self, shell: Shell, lay: Callable[[str], str]) -> None:
        super().__init__(shell)
        self._lay, self._text, self._fault = lay, "", ""

    def heading(self) -> str:
        return tr("live", "The best word")

    def body(self) -> list[Part]:
        entry = field("word", self.heading(), self._text, partial(setattr, self, "_text"))
        entry.returnPressed.connect(self._try)
        return [entry, label(self._fault)]

    def buttons(self) -> list[Part]:
        cancel = Button("cancel", tr("live", "Cancel"), self.dismiss)
        return [None, cancel, Button("lay", tr("live", "Lay it"), self._try, Emphasis.MAIN)]

    def take_focus(self, name: str = "") -> None:
        super().take_focus(name or "word")

    def _try(self) -> None:
        self._fault = self._lay(self._text)
        if self._fault:
            self.rebuild()
        else:
            self.dismiss()
