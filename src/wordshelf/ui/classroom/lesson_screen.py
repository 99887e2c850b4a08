"""The teacher's side of a lesson: the table, her keys, and what the projector shows."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QKeyEvent

from wordshelf.engine.actions import Action
from wordshelf.host.connection import Connection
from wordshelf.host.lesson import STAR_SIGN, AddMinutes, LessonDetails, NoteWord
from wordshelf.host.requests import MoreTime, Pause
from wordshelf.present.commands import BACK, PLAY, Command, Offer
from wordshelf.present.display import Dialog, Tone
from wordshelf.present.effects import Sound
from wordshelf.present.gestures import Back
from wordshelf.present.language import tr
from wordshelf.ui.classroom import commands as keys
from wordshelf.ui.classroom.controls import TeacherControls
from wordshelf.ui.classroom.panels import (
    EXTRA_MINUTES,
    BetweenGames,
    DisputePanel,
    LessonPause,
    PodiumPanel,
    ScoresPanel,
    SlidePanel,
    TeamsPanel,
)
from wordshelf.ui.classroom.projector import Projector, SlideView
from wordshelf.ui.classroom.reports.team_screen import TeamReportScreen
from wordshelf.ui.classroom.screen import return_to
from wordshelf.ui.classroom.staging import dispute_slide, notice_of, turn_slide
from wordshelf.ui.dealing import Dealing
from wordshelf.ui.kit.keys import run_offer
from wordshelf.ui.kit.look import px
from wordshelf.ui.kit.pages import Panel
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.table.screen import TableScreen

_EXTRA_SECONDS = 15
_LOOK_FOR_SCREENS_MS = 200


class LessonScreen(TableScreen):
    def __init__(self, shell: Shell, dealer: Dealing, connection: Connection) -> None:
        super().__init__(shell, dealer, connection)
        self.projector = Projector.borrow(shell, self)
        self.has_projector = self.shows_answers = self.projector.follow_screens()
        """With one screen the class sees what the teacher sees, so the list's words are hidden."""
        self.switched = False
        """With one screen the laptop shows the slide; with two the projector shows the table."""
        self.teacher_controls, self.board = TeacherControls(self, self.details), SlideView()
        self.board.setParent(self)
        for widget in (self.board, self.teacher_controls.note):
            widget.installEventFilter(self)
        screens = QTimer(self, interval=_LOOK_FOR_SCREENS_MS)
        screens.timeout.connect(self._follow_screens)
        screens.start()
        self._page = 0
        """Of the list's words, where the keys do not reach for all."""
        rounds = self.details.lesson.rounds
        if len(rounds) <= 1 and not any(any(each.turns) for each in rounds):
            shell.scheduler.later(0, self._introduce_teams)

    @property
    def details(self) -> LessonDetails:
        details = self.connection.snapshot.details
        assert isinstance(details, LessonDetails)
        return details

    @property
    def commands(self) -> tuple[Command, ...]:
        return *keys.TEACHER_COMMANDS, *self.client.table.presenter.commands

    def answers(self) -> list[Offer]:
        """First any word for each card, so that those keys never move; then the list's words."""
        details, any_word = self.details, tr("classroom", "A word with {card}")
        name = self.client.table.presenter.card_name
        moves = [
            (any_word.format(card=name(face)), action) for face, action in details.spoken_moves
        ]
        words = details.list_words or [] if self.shows_answers else []
        room, more = len(keys.ACCEPT_ANSWER.keys) - len(moves), []
        if len(words) > room > 1:
            pages = [words[start : start + room - 1] for start in range(0, len(words), room - 1)]
            page, key = self._page % len(pages), keys.ACCEPT_ANSWER.keys[-1]
            text = tr("classroom", "More ({page} of {pages})").format(
                page=page + 1, pages=len(pages)
            )
            words, more = pages[page], [Offer(f"answer-{key}", text, self._turn_page, (key,))]
        moves += [(f"{STAR_SIGN} {word.spelling}", word.action) for word in words]
        offers = (
            Offer(f"answer-{key}", text, partial(self._accept, action), (key,))
            for key, (text, action) in zip(keys.ACCEPT_ANSWER.keys, moves, strict=False)
        )
        return [*offers, *more]

    def offers(self) -> Iterable[Offer]:
        digits = [*self.answers(), self._beside()[0]]  # No card spells one, so none is ever typed.
        return [*digits, *self._tools(), keys.NOTE.offer(self._begin_note), *super().offers()]

    def panel_for(self, dialog: Dialog) -> Panel:
        if dialog.id == "pause":
            return LessonPause(self)
        if dialog.id == "result":
            return BetweenGames(self, partial(self.act, Back()))
        if dialog.id == "vote" and (vote := self.connection.snapshot.vote):
            return DisputePanel(self.sitting, dialog, dispute_slide(self.details, vote))
        return super().panel_for(dialog)

    def refresh(self) -> None:
        super().refresh()
        if self.shell.current is not self:
            return
        details, note = self.details, self.teacher_controls.note
        remark = ""
        if notice := notice_of(details):
            remark = notice
        elif not self.shows_answers:
            remark = tr("classroom", "List words are hidden, in case the class can see this.")
        elif details.list_words == []:
            remark = tr("classroom", "No word of the list can be played now.")
        self.teacher_controls.show_lesson(
            details, self.answers(), self._beside(), self._tools(), remark
        )
        covers = self.switched and not self.has_projector
        self.board.setVisible(covers)
        self.board.raise_()
        note.setVisible(not covers or note.hasFocus())
        note.raise_()
        # The podium waits for a vote.
        is_free = all(isinstance(panel, BetweenGames) for panel in self.shell.panels)
        if not details.lesson.seconds_left and is_free and not self.connection.snapshot.paused:
            self.finish()
        self._project()

    def tick(self) -> None:
        super().tick()
        self._project()

    def arrange(self) -> None:
        self.board.setGeometry(self.rect())
        self.setContentsMargins(self.teacher_controls.room_for_table())
        # The table is smaller than its field expects.
        self.entry.setStyleSheet(
            f"QLineEdit[pill] {{ border-radius: {px(16)}px; font-size: {px(18)}px; }}"
        )
        super().arrange()
        self.refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self.entry:
            return super().eventFilter(watched, event)
        if event.type() == QEvent.Type.MouseButtonRelease and watched is self.board:
            self._switch_view()
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        ends = [
            PLAY.offer(partial(self._end_note, keep=True)),
            BACK.offer(partial(self._end_note, keep=False)),
        ]
        return run_offer(event, ends)

    def correct_scores(self) -> None:
        self.shell.open_panel(ScoresPanel(self))

    def next_game(self) -> None:
        self.sitting.dealer.run_lesson(self.details.lesson)

    def finish(self) -> None:
        self.shell.audio.play(Sound.WIN)
        self.connection.submit(Pause())
        self.shell.open_panel(PodiumPanel(self))

    def show_report(self) -> None:
        lesson = self.details.lesson
        back = partial(return_to, self.shell, self.sitting.dealer, lesson.class_id)
        self.shell.show_screen(TeamReportScreen(self.shell, lesson, back))

    def resume_plan(self) -> None:
        self.sitting.dealer.resume_plan(self.details.lesson.class_id)

    def leave(self) -> None:
        self.leaving()
        return_to(self.shell, self.sitting.dealer, self.details.lesson.class_id)

    def _beside(self) -> list[Offer]:
        hide, show = tr("classroom", "Hide list words"), tr("classroom", "Show list words")
        reveal = Offer("show-answers", hide if self.shows_answers else show, self._toggle_answers)
        return [keys.REJECT.offer(self._reject), reveal]

    def _tools(self) -> list[Offer]:
        submit, view = self.connection.submit, keys.SWITCH_VIEW.offer(self._switch_view)
        if self.has_projector:
            large, table = tr("classroom", "Project large"), tr("classroom", "Project table")
            view = replace(view, label=large if self.switched else table)
        has_clock = self.connection.countdown() is not None
        return [
            keys.MORE_SECONDS.offer(partial(submit, MoreTime(_EXTRA_SECONDS)), enabled=has_clock),
            keys.MORE_MINUTES.offer(partial(submit, AddMinutes(EXTRA_MINUTES))),
            keys.CORRECT.offer(self.correct_scores),
            view,
        ]

    def _introduce_teams(self) -> None:
        if self.shell.top is self:
            self.shell.open_panel(TeamsPanel(self))

    def _turn_page(self) -> None:
        self._page += 1
        self.refresh()

    def _accept(self, action: Action) -> None:
        self._page = 0
        self.client.table.attempt(action)
        self.client.refresh()

    def _reject(self) -> None:
        self.shell.audio.play(Sound.REFUSED)
        self.client.table.say(tr("classroom", "Not quite. Try another word!"), Tone.BAD)
        self.client.refresh()

    def _toggle_answers(self) -> None:
        self.shows_answers = not self.shows_answers
        self.refresh()

    def _switch_view(self) -> None:
        self.switched = not self.switched
        self.refresh()

    def _begin_note(self) -> None:
        note = self.teacher_controls.note
        note.show()
        note.raise_()
        note.setFocus()

    def _end_note(self, *, keep: bool) -> None:
        note = self.teacher_controls.note
        self.connection.submit(NoteWord(note.text() if keep else ""))
        note.clear()
        self.take_focus()

    def _follow_screens(self) -> None:
        if self.shell.current is not self:
            return
        if (has_projector := self.projector.follow_screens()) != self.has_projector:
            self.has_projector = self.shows_answers = has_projector
            self.switched = False
            self.refresh()
        self._project()

    def _project(self) -> None:
        panels = [panel for panel in self.shell.panels if isinstance(panel, SlidePanel)]
        slide = panels[-1].slide() if panels else turn_slide(self.client.table, self.details)
        mirrors = self.has_projector and self.switched and not panels
        self.projector.mirror((self.model, self.table_layout) if mirrors else None)
        self.projector.show_slide(slide)
        self.board.show_slide(slide)
