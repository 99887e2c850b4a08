"""The guided first game: a small fixed deal on the real table, explained step by step."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QRectF, QTimer

from wordshelf.engine.actions import Action, EndNow
from wordshelf.engine.match import Match
from wordshelf.engine.setup import Setup
from wordshelf.storage.store import Store
from wordshelf.ui.i18n import tr
from wordshelf.ui.kit.controls import Button, Kind
from wordshelf.ui.kit.faces import Box, Text
from wordshelf.ui.kit.layout import Part, label
from wordshelf.ui.kit.look import look
from wordshelf.ui.kit.pages import Panel
from wordshelf.ui.kit.painting import TOP_LEFT
from wordshelf.ui.screens.setup import SetupPanel
from wordshelf.ui.table.occasion import Occasion
from wordshelf.ui.table.sprites import Sprite
from wordshelf.words.judge import Judge

if TYPE_CHECKING:
    from wordshelf.ui.table.table import Table

_REPLY_MS = 1400


@dataclass(frozen=True)
class GuideStep:
    text: Callable[[], str]
    """Called when shown, so that it follows the language of the interface."""
    box: QRectF
    """Where the bubble lies, at least 260 by 150."""
    expects: Callable[[Action], bool] | None = None
    """The move that ends the step. Without one, the player presses Next."""
    replies: tuple[Callable[[Match], Action], ...] = ()
    """The computers' moves, made one by one before the next step."""


@dataclass(frozen=True)
class Script:
    setup: Setup
    deal: Any
    steps: tuple[GuideStep, ...]
    """They lead to the end of the game, or leave the player to finish it freely."""


class Guide(Occasion):
    allows_undo = False
    allows_hints = False
    """Until the last note has been followed: a hint would lead elsewhere."""

    def __init__(self, store: Store, script: Script) -> None:
        super().__init__(store)
        self._steps, self._number = script.steps, 0
        self._replies: list[Callable[[Match], Action]] = []
        self._seen = 0

    @property
    def step(self) -> GuideStep | None:
        return self._steps[self._number] if self._number < len(self._steps) else None

    def caption(self) -> str:
        return tr("table", "Your first game")

    def judge(self) -> Judge:
        return Judge(self.store.library)

    def keep(self, match: Match, save_id: str) -> None:
        """It is quickly repeated, and should not count as a game."""

    def objection(self, action: Action) -> str:
        step = self.step
        if step is None or action.minor or isinstance(action, EndNow):
            return ""
        if step.expects and not self._replies and step.expects(action):
            return ""
        return tr("table", "Follow the note for now. You can play freely afterwards.")

    def attach(self, table: "Table") -> None:
        self._table = table
        self._next = Button("guide-next", "", self._finish_step, Kind.MAIN)
        self._skip = Button("guide-skip", "", self._leave)
        self._reply_timer = QTimer(table, singleShot=True)
        self._reply_timer.timeout.connect(self._reply)
        table.extra_sprites = self._bubble
        table.session.changed.connect(self._changed)
        table.session.hold("guide", True)
        QTimer.singleShot(0, table, self._open_step)

    def result_panel(self, table: "Table") -> Panel:
        return GuideDone(table)

    def _bubble(self) -> list[Sprite]:
        table, step = self._table, self.step
        if step is None or self._replies or table.match.outcome:
            table.place(self._next, None)
            table.place(self._skip, None)
            return []
        box, c, text = step.box, look.colours, step.text()
        half = (box.width() - 20) / 2
        self._skip.set_label(tr("table", "Skip"))
        self._next.set_label(tr("table", "Next"))
        skip = QRectF(box.left() + 10, box.bottom() - 50, min(half, 150), 42)
        table.place(self._skip, skip)
        onward = skip.translated(box.width() - 20 - skip.width(), 0)
        table.place(self._next, None if step.expects else onward)
        words = Text(text, 19, c.ink, align=TOP_LEFT, wrap=True)
        return [
            Sprite(("guide", self._number), Box(c.paper, c.gold, 16, 4), box, z=350),
            Sprite(
                ("guide text", self._number), words, box.adjusted(16, 12, -14, -52), text, z=351
            ),
        ]

    def _changed(self) -> None:
        step, made = self.step, self._table.match.log[self._seen :]
        self._seen += len(made)
        moved = not self._table.match.position.ballot and not self._replies
        if step and step.expects and moved and any(step.expects(entry.action) for entry in made):
            self._finish_step()

    def _finish_step(self) -> None:
        if step := self.step:
            self._replies = list(step.replies)
            self._number += 1
            self._open_step()

    def _reply(self) -> None:
        if not self._table.match.outcome:
            self._table.session.submit(self._replies[0](self._table.match))
        del self._replies[0]
        self._open_step()

    def _open_step(self) -> None:
        table, step = self._table, self.step
        self.allows_hints = step is None
        table.refresh()
        if self._replies:
            self._reply_timer.start(round(_REPLY_MS * table.shell.pace))
        elif step is None:
            table.session.hold("guide", False)
        else:
            table.announce(step.text())
        if not table.shell.panels:
            self._next.setFocus() if self._next.isVisible() else table.take_focus()

    def _leave(self) -> None:
        _to_setup(self._table)


def _to_setup(table: "Table") -> None:
    shell, presenter = table.shell, table.presenter
    shell.go_home()
    shell.open_panel(SetupPanel(shell, presenter))


class GuideDone(Panel):
    def __init__(self, table: "Table") -> None:
        super().__init__(table.shell)
        self._table = table

    def heading(self) -> str:
        return tr("table", "That is how it goes!")

    def body(self) -> list[Part]:
        return [label(tr("table", "You know enough to play. The rules are always one click away."))]

    def buttons(self) -> list[Part]:
        return [
            Button("home", tr("table", "Home"), self.shell.go_home),
            None,
            Button(
                "again", tr("table", "Play a real game"), lambda: _to_setup(self._table), Kind.MAIN
            ),
        ]
