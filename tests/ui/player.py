"""Uses the window as a person does: with mouse and key events, and nothing else."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QAccessible, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QScrollArea, QWidget

from tests.tables import setup_for as setup_for
from wordshelf.engine.match import Match
from wordshelf.games.catalogue import find_game
from wordshelf.host.household import GameMode
from wordshelf.host.openings import Opening
from wordshelf.host.requests import Cover
from wordshelf.ui.kit import painting
from wordshelf.ui.kit.notices import Waiting
from wordshelf.ui.table.view import TableView
from wordshelf.words.spelling import Language

LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier
CONTROL = Qt.KeyboardModifier.ControlModifier
PATIENCE_MS = 40_000


class Player:
    def __init__(self, qtbot, window):
        self.qtbot, self.window, self.store = qtbot, window, window.store
        self._key_time = 0

    @property
    def table(self):
        return self.window.current

    @property
    def match(self):
        return self.host.match

    @property
    def host(self):
        return self.window.dealer.host

    @property
    def seen(self):
        """The table as the window has it, once it has been told of the last change."""
        QApplication.processEvents()
        return self.table.client.table

    @property
    def composer(self):
        return self.table.client.composer

    @property
    def hint(self):
        return self.table.connection.hint(self.seen.viewer)

    def pass_time(self, seconds):
        self.window.scheduler.advance(seconds)
        self.settle()

    def hold(self, held):
        """Stop the computers and the clock, as a panel would, with the table still in reach."""
        self.table.connection.submit(Cover(held))

    def sprites(self):
        return [card.sprite for card in self.table.view.table_scene.cards.values()]

    def attempt(self, action):
        """A move that is not the point of the test."""
        refusal = self.table.connection.submit(action)
        self.settle()
        return refusal is None

    def open(self, match, mode=None):
        self.window.dealer.open(Opening(match, mode or GameMode(self.store)))
        self.settle()
        return self.table

    @property
    def panel(self):
        """The name of the topmost panel's class, or None."""
        return type(self.window.panels[-1]).__name__ if self.window.panels else None

    def wait(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)

    def wait_for_panel(self, name):
        self.wait(lambda: self.panel == name)

    def settle(self):
        """Let loading finish and pending events through."""
        QApplication.processEvents()
        if any(isinstance(panel, Waiting) for panel in self.window.panels):
            self.wait(lambda: not any(isinstance(p, Waiting) for p in self.window.panels))
        self.window.scheduler.advance(0)
        for view in self.window.findChildren(TableView):
            view.table_scene.catch_up()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        QApplication.processEvents()

    def sit_down(self, setup, deal=None):
        """Open a table: as `wordshelf play` does, or on a deal made by the test."""
        if deal is None:
            self.window.dealer.deal(setup)
        else:
            game = find_game(setup.game)
            game.prepare(setup, self.store.judge())
            self.open(Match(game, setup, deal))
        self.settle()
        return self.table

    def wait_for_turn(self):
        """Until a person can move, a panel is open or the game is over."""
        self.wait(lambda: self.window.panels or self.seen.can_move or self.match.outcome)

    def speak(self, language):
        self.window.change_settings(language=Language(language))
        self.settle()

    def resize(self, width, height):
        self.window.resize(width, height)
        self.settle()
        self.window.apply_settings()
        self.settle()

    def find(self, name):
        """The visible control of that name on the topmost page, or None."""
        found = [w for w in self.window.top.findChildren(QWidget, name) if w.isVisible()]
        return found[0] if found else None

    def click(self, name):
        widget = self.find(name)
        assert widget is not None, f"no {name!r} on {type(self.window.top).__name__}"
        assert widget.isEnabled(), f"{name!r} is disabled"
        for area in self.window.top.findChildren(QScrollArea):
            if area.isAncestorOf(widget):
                area.ensureWidgetVisible(widget)
        point = widget.mapTo(self.window, widget.rect().center())
        under = self.window.childAt(point)
        assert under is widget or widget.isAncestorOf(under), f"{under} covers {name!r}"
        QTest.mouseClick(under, LEFT, PLAIN, under.mapFrom(self.window, point))
        self.settle()

    def double_click(self, widget, point=None):
        """Through the system's window, so the second click meets what the first has left there."""
        point = widget.mapTo(self.window, point or widget.rect().center())
        QTest.mouseDClick(self.window.windowHandle(), LEFT, PLAIN, point)
        self.settle()

    def press_in_time(self, *keys, gap_ms=120, modifier=PLAIN):
        """Keys by their Qt names, through the system's window, a second after all earlier ones."""
        self._key_time += 1000
        for key in keys:
            self._key_time += gap_ms
            for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
                text = key.lower() if len(key) == 1 else ""
                event = QKeyEvent(kind, getattr(Qt.Key, f"Key_{key}"), modifier, text)
                event.setTimestamp(self._key_time)
                QApplication.sendEvent(self.window.windowHandle(), event)
            self.settle()

    def choose(self, name, value):
        """Pick a value from a Choice's list."""
        choice = self.find(name)
        choice.showPopup()
        choice.view().setCurrentIndex(choice.model().index(choice.values.index(value), 0))
        QTest.keyClick(choice.view(), Qt.Key.Key_Return)
        self.settle()

    def press(self, key, modifier=PLAIN):
        """A key by its Qt name, such as "Return", sent to whatever has the focus."""
        QTest.keyClick(self._focus(), getattr(Qt.Key, f"Key_{key}"), modifier)
        self.settle()

    def type(self, text):
        for character in text:
            code = ord(character.upper()) if len(character.upper()) == 1 else ord(character)
            for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
                QApplication.sendEvent(self._focus(), QKeyEvent(kind, code, PLAIN, character))
        self.settle()

    def enter(self, text):
        self.type(text)
        self.press("Return")

    def tab_to(self, name):
        for _ in range(200):
            if self._focus().objectName() == name:
                return
            self.press("Tab")
        raise AssertionError(f"Tab never reaches {name!r}")

    def use(self, name):
        """Press a button with keys alone."""
        self.tab_to(name)
        self.press("Space")

    def use_sprite(self, key):
        """Click a sprite with keys alone."""
        self.tab_to("cards")
        for _ in range(len(self.table.model.pieces()) + 1):
            if self.table.cards.current and self.table.cards.current.key == key:
                return self.press("Return")
            self.press("Right")
        raise AssertionError(f"the arrow keys never reach {key!r}")

    def sprite(self, key):
        self.table.view.table_scene.catch_up()
        card = self.table.view.table_scene.cards.get(key)
        return card and card.sprite

    def piece(self, key):
        return self.table.model.find(key)

    def click_sprite(self, key):
        viewport, point = self.table.view.viewport(), self._point(key)
        assert self.window.childAt(viewport.mapTo(self.window, point)) is viewport
        QTest.mouseClick(viewport, LEFT, PLAIN, point)
        self.settle()

    def drag(self, key, to):
        """Drag a sprite onto another, or to a QPointF in table units."""
        viewport, start, end = self.table.view.viewport(), self._point(key), self._point(to)
        QTest.mousePress(viewport, LEFT, PLAIN, start)
        for point in ((start + end) / 2, end):
            QTest.mouseMove(viewport, point)
        QTest.mouseRelease(viewport, LEFT, PLAIN, end)
        self.settle()

    def status(self):
        status = self.piece(("status",))
        return status.name if status else ""

    def texts(self):
        """All that the topmost page says in labels and on buttons."""
        widgets = [w for w in self.window.top.findChildren(QWidget) if w.isVisible()]
        labels = [w.text() for w in widgets if isinstance(w, QLabel)]
        return labels + [
            getattr(w, "label", w.text()) for w in widgets if isinstance(w, QAbstractButton)
        ]

    def shot(self, path):
        view = getattr(self.table, "view", None)
        self.wait(lambda: view is None or not view.table_scene.is_moving)
        self.settle()
        assert self.window.grab().save(str(path))

    def faults(self):
        """Texts that are cut off and controls without a name, on the topmost page."""
        self.settle()
        self.window.grab()
        found = [f"cut: {text}" for text in sorted(painting.cut_texts)]
        painting.cut_texts.clear()
        for widget in self.window.top.findChildren(QWidget):
            if widget.isVisible():
                found += self._faults_of(widget)
        return found

    def _faults_of(self, widget):
        what = widget.objectName() or (widget.text() if isinstance(widget, QLabel) else "")
        takes_focus = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
        unnamed = takes_focus and not widget.accessibleName()
        if unnamed and not QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name):
            yield f"unnamed: {what or widget}"
        if isinstance(widget, QLabel) and widget.text():
            if widget.wordWrap():
                longest = max(widget.text().replace("\u200b", " ").split() or [""], key=len)
                cut = widget.heightForWidth(widget.width()) > widget.height() + 1
                cut |= widget.fontMetrics().horizontalAdvance(longest) > widget.width() + 1
            else:
                cut = widget.sizeHint().width() > widget.width() + 1
            if cut:
                yield f"clipped: {what}"
        if isinstance(widget, QScrollArea) and widget.widget().width() > widget.viewport().width():
            yield f"too wide: {widget.accessibleName()}"
        scrolls = any(a.isAncestorOf(widget) for a in self.window.top.findChildren(QScrollArea))
        place = QRect(widget.mapTo(self.window, QPoint()), widget.size())
        if what and not scrolls and not self.window.rect().contains(place):
            yield f"outside the window: {what}"

    def _focus(self):
        return self.window.focusWidget() or self.window

    def _point(self, where):
        if not isinstance(where, QPointF):
            sprite = self.sprite(where)
            assert sprite is not None, f"no sprite {where!r}"
            where = sprite.rect.center()
        return self.table.view.to_widget(QRectF(where, where)).topLeft()
