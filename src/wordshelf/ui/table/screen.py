"""The window at a table. It passes gestures to its client, and draws what comes back."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from msgspec import structs
from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from wordshelf.host.connection import Connection
from wordshelf.host.journey import PuzzleDetails
from wordshelf.host.requests import Cover, Pause
from wordshelf.host.scheduler import Task
from wordshelf.host.tutorial import TutorialDetails
from wordshelf.present import gestures
from wordshelf.present.client import TableClient
from wordshelf.present.commands import Offer
from wordshelf.present.display import Dialog, Key, Piece, PieceKind, Zone, ZoneRole
from wordshelf.present.effects import Announcement, ReadAloud, Sound
from wordshelf.present.gestures import Gesture
from wordshelf.present.language import tr
from wordshelf.ui.dealing import Dealing
from wordshelf.ui.i18n import reader_of
from wordshelf.ui.kit.jobs import give_way
from wordshelf.ui.kit.keys import READ_OUT, run_offer, written
from wordshelf.ui.kit.pages import Panel, Screen
from wordshelf.ui.kit.shell import Shell
from wordshelf.ui.table.card_list import CardList
from wordshelf.ui.table.controls import TableControls
from wordshelf.ui.table.layout import RING_STEPS, find_layout
from wordshelf.ui.table.model import TableModel
from wordshelf.ui.table.panels import Curtain, DialogPanel, Sitting, VotePanel
from wordshelf.ui.table.pause import PausePanel
from wordshelf.ui.table.puzzle import PuzzleDone
from wordshelf.ui.table.result import ResultPanel, TutorialDone, leave_for_setup
from wordshelf.ui.table.view import TableView
from wordshelf.ui.table.words_panel import TableRules, WordsPanel

URGENT_SECONDS = 5
_TICK_SECONDS, _IDLE_TICK_SECONDS = 0.1, 10
_PREVIEW_SECONDS = 0.016
_PANELS: dict[str, type[DialogPanel]] = {
    "vote": VotePanel,
    "curtain": Curtain,
    "pause": PausePanel,
    "words": WordsPanel,
    "rules": TableRules,
    "result": ResultPanel,
    "puzzle done": PuzzleDone,
    "tutorial done": TutorialDone,
}


class TableScreen(Screen):
    """Unlike other pages it keeps its widgets, and `refresh` brings them up to date."""

    def __init__(self, shell: Shell, dealer: Dealing, connection: Connection) -> None:
        super().__init__(shell)
        self.connection, self.client = (
            connection,
            TableClient(connection, self.refresh, readers=reader_of),
        )
        self.sitting = Sitting(shell, dealer, self.client, self.act)
        self.table_layout = find_layout(connection.snapshot.setup.game)(self.client.display())
        self.model = TableModel(self)
        self.view = TableView(self.model, self.table_layout, self)
        self.view.viewport().setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.cards = CardList(self.model, self)
        self.controls = TableControls(self, self.view, self.table_layout, self.store)
        self.entry = self.controls.entry
        self._dialog: tuple[str, Panel] | None = None
        self._tick: Task | None = None
        self._seconds: int | None = None
        self._has_left = False
        self.setAccessibleName(self.client.table.presenter.title)
        pointer = self.view.table_scene.pointer
        pointer.clicked.connect(self._tap)
        pointer.held.connect(partial(self._drag, gestures.Hold))
        pointer.dropped.connect(partial(self._drag, gestures.Drop))
        pointer.pointed_at.connect(self._point_at)
        self.cards.used.connect(self._use)
        self.cards.moved.connect(self._follow_focus)
        self.entry.textEdited.connect(lambda text: self.act(gestures.Type(text)))
        self.entry.installEventFilter(self)
        if connection.snapshot.customs.live:
            shell.scheduler.later(0, self._welcome)

    def act(self, gesture: Gesture) -> None:
        if self._has_left:
            return
        give_way(_PREVIEW_SECONDS)
        self.client.handle(gesture)
        self.refresh()

    def refresh(self) -> None:
        if self._has_left:
            return
        display = self.table_layout.display = self.client.display()
        had_next = self.controls.button("guide-next")
        self.controls.show_field(display.field)
        self.controls.show_offers(list(self._table_offers()))
        self._show_zones()
        self.view.table_scene.point_at(self._pointed_out())
        self._play_effects()
        self._show_dialog(display.dialog)
        is_lost = self.shell.focusWidget() in (None, self)
        if self.shell.top is self and (is_lost or had_next != self.controls.button("guide-next")):
            self.take_focus()

    def panel_for(self, dialog: Dialog) -> Panel:
        own = self.table_layout.panel(self.sitting, dialog)
        return own or _PANELS.get(dialog.id, DialogPanel)(self.sitting, dialog)

    def offers(self) -> Iterable[Offer]:
        return [*self._table_offers(), READ_OUT.offer(self._read_out)]

    def rebuild(self) -> None:
        self.view.setAccessibleName(tr("table", "Picture of the table"))
        self.cards.setAccessibleName(tr("table", "Cards and table"))
        self.controls.retranslate()
        self.client.refresh()
        self.arrange()

    def arrange(self) -> None:
        self.view.setGeometry(self.contentsRect())
        self.view.fit()
        self.controls.fit()

    def take_focus(self, name: str = "") -> None:
        if self.shell.panels:
            return
        if onward := self.controls.button("guide-next"):
            onward.setFocus()
        elif self.entry.isVisibleTo(self):
            self.entry.setFocus()
        else:
            layout = self.table_layout
            (
                self.cards if layout.cards_take_focus and not layout.is_for_the_sofa else self
            ).setFocus()

    def covered(self, covered: bool) -> None:
        self.connection.submit(Cover(covered))

    def uncovered(self) -> None:
        self.client.refresh()
        self.take_focus()

    def lost_focus(self) -> None:
        snapshot = self.connection.snapshot
        if not (snapshot.outcome or snapshot.has_devices):
            self.connection.submit(Pause())

    def leaving(self) -> None:
        self._has_left = True
        if self._tick:
            self._tick.cancel()
        self.client.close()

    def go_back(self) -> None:
        self.act(gestures.Back()) if self.client.table.is_live else self.shell.go_home()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The table's keys come before the field, which would take them for text."""
        is_key = event.type() == QEvent.Type.KeyPress
        return is_key and isinstance(event, QKeyEvent) and run_offer(event, self.offers())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        # Unlike `hasFocus`, this holds in an inactive window too. A key that it ignores comes back.
        is_for_field = self.entry.isVisible() and self.shell.focusWidget() is not self.entry
        if not event.isAccepted() and event.text().isalpha() and is_for_field:
            self.entry.setFocus()
            if self.shell.focusWidget() is self.entry:
                QApplication.sendEvent(self.entry, event)

    def _table_offers(self) -> Iterator[Offer]:
        display = self.client.display()
        for offer in display.offers:
            yield replace(offer, run=partial(self.act, gestures.Press(offer.id)))
        yield from self.table_layout.offers(self.sitting)
        snapshot = self.client.table.snapshot
        if snapshot.has_devices and snapshot.customs.live:
            invite = self.sitting.dealer.show_invitation
            yield Offer("devices", tr("table", "Phones"), invite, is_main=bool(snapshot.away))
        if isinstance(details := self.connection.snapshot.details, PuzzleDetails):
            leave = partial(
                self.sitting.dealer.show_journey, details.stop.game, details.stop.language
            )
            yield Offer("journey", tr("table", "Library"), leave)
        elif display.zone("note"):
            yield Offer("guide-skip", tr("table", "Skip"), partial(leave_for_setup, self.sitting))

    def _show_zones(self) -> None:
        *zones, heading = self.client.display().zones
        title = structs.replace(heading.pieces[0], place=int(self.controls.bar_left))
        self.model.show([*zones, structs.replace(heading, pieces=(title,)), self._clock()])

    def _clock(self) -> Zone:
        countdown, before = self.connection.countdown(), self._seconds
        if self._tick:
            self._tick.cancel()
        if countdown and countdown.running:
            self._tick = self.shell.scheduler.later(_TICK_SECONDS, self.tick)
        else:
            # For a limit on the whole game, which the caption shows in minutes.
            self._tick = self.shell.scheduler.later(_IDLE_TICK_SECONDS, self.client.refresh)
        if countdown is None:
            self._seconds = None
            return Zone("clock", ZoneRole.ASIDE, ())
        seconds = self._seconds = math.ceil(countdown.left)
        if seconds <= URGENT_SECONDS and seconds != before:
            self.shell.audio.play(Sound.TICK)
            self.shell.announcer.say(str(seconds))
        name = tr("table", "%n second(s) left", None, seconds)
        share = round(min(countdown.left / countdown.whole, 1) * RING_STEPS)
        ring = Piece(
            ("countdown",),
            PieceKind.COIN,
            str(seconds),
            name,
            count=share,
            marked=seconds <= URGENT_SECONDS,
        )
        return Zone("clock", ZoneRole.ASIDE, (ring,))

    def tick(self) -> None:
        """The countdown has moved on."""
        self._show_zones()

    def _pointed_out(self) -> tuple[Key, ...]:
        details = self.client.table.snapshot.details
        step = details.step if isinstance(details, TutorialDetails) else None
        return step.points_at if step and not self.client.composer.has_begun else ()

    def _play_effects(self) -> None:
        for effect in self.client.take_effects():
            if isinstance(effect, Announcement):
                self.shell.announcer.say(effect.text)
            elif isinstance(effect, ReadAloud):
                self.shell.audio.speak(effect.text, effect.language, always=effect.for_child)
            else:
                self.shell.audio.play(effect)
            if effect is Sound.GREAT:
                self.view.table_scene.sparkle()

    def _show_dialog(self, dialog: Dialog | None) -> None:
        if self._dialog and (dialog is None or dialog.id != self._dialog[0]):
            (_, panel), self._dialog = self._dialog, None
            self.shell.close_panel(panel)  # Being uncovered, the table looks again.
        elif dialog and self._dialog:
            if isinstance(panel := self._dialog[1], DialogPanel):
                panel.follow(dialog)
        elif dialog and not self.shell.panels and self.isVisible():
            self._dialog = dialog.id, self.panel_for(dialog)
            self.shell.open_panel(self._dialog[1])

    def _welcome(self) -> None:
        if self._has_left:
            return
        self.refresh()
        self._read_prompt()
        if note := self.model.find(("note",)):
            self.shell.announcer.say(note.name)
        hint = tr("table", "{key} reads out the whole table.")
        self.shell.announcer.say(hint.format(key=written(READ_OUT.keys)))

    def _tap(self, key: Key) -> None:
        self.act(gestures.Tap(key))

    def _use(self, key: Key) -> None:
        self._tap(key)
        self._read_prompt()
        self._follow_focus()

    def _drag(
        self, gesture: type[gestures.Hold | gestures.Drop], piece: Piece, point: QPointF
    ) -> None:
        self.act(gesture(piece.key, self.table_layout.target_at(piece, point)))

    def _point_at(self, key: Key | None) -> None:
        self.act(gestures.Point(key))

    def _follow_focus(self) -> None:
        if self._has_left:
            return
        current = self.cards.current if self.cards.hasFocus() else None
        self.view.table_scene.show_focus(current.key if current else None)
        self.shell.scheduler.later(0, partial(self._point_at, current.key if current else None))

    def _read_prompt(self) -> None:
        """The status line, unless it holds what was announced already."""
        status = self.model.find(("status",))
        if status and not self.client.table.message and status.name != self.client.composer.news():
            self.shell.announcer.say(status.name)

    def _read_out(self) -> None:
        self.shell.announcer.say("\n".join(p.name for p in self.model.pieces() if p.name))
