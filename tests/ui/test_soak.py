"""Random clicks, double clicks, drags, keys, resizes and language switches in the real window.

In some runs phones are at the table or in a lesson, and do random things too.
"""

from collections import Counter
from functools import partial

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QFileDialog

from tests.live.classroom import CLASS, GROUPS, PAIRS, PETS
from tests.soak.length import soak
from tests.ui.devices.test_inviting import phone  # noqa: F401
from tests.ui.player import CONTROL, LEFT, PLAIN
from tests.web.laptop import ANNA, BEN, setup_of
from tests.web.test_fuzz import any_rate, gesture  # noqa: F401
from wordshelf.classroom.lessons.register import Register
from wordshelf.classroom.plans import Activity, Plan, Step
from wordshelf.engine.chance import Chance
from wordshelf.engine.setup import Seat
from wordshelf.games.catalogue import GAME_IDS
from wordshelf.ui.table.screen import TableScreen
from wordshelf.words.spelling import Language

ROUNDS, STEPS_IN_A_ROUND = soak(1, 10), soak(120, 250)
KEYS = ("Return", "Return", "Tab", "Backtab", "Space", "Escape", "Left", "Right", "Up", "Down")
KEYS += ("Backspace", "1", "2", "3", "F1", "F2", "F2", "F3", "F4", "PageDown", "Q", "P")
TEXTS = ("e", "an", "ä", "ß", "xq", "<b>&", "Berlin", "李", " ", "fuck", "{0}%n")
SIZES = ((960, 600), (1024, 720), (1280, 720), (1400, 1000))
LEAVING = ("home", "end", "guide-skip")


class Presses(QObject):
    """Counts the presses of the mouse that reach any button."""

    count = 0

    def __enter__(self):
        QApplication.instance().installEventFilter(self)
        return self

    def __exit__(self, *error):
        QApplication.instance().removeEventFilter(self)

    def eventFilter(self, watched, event):
        is_press = event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
        self.count += is_press and isinstance(watched, QAbstractButton)
        return False


class Monkey:
    def __init__(self, player, seed, join):
        self.player, self.window, self.chance = player, player.window, Chance("monkey", seed)
        self.join, self.phones, self.seen = join, [], Counter()

    @property
    def lobby(self):
        return self.window.dealer.reception.lobby

    def start_at_home(self):
        self.window.go_home()
        self.window.dealer.send_devices_away()
        store = self.player.store
        store.documents.delete(store.folders.data / "invitation.json")  # With the seats it keeps.
        self.player.settle()

    def start_at_a_table(self, game):
        """With several people, which a random walk would seldom reach."""
        self.start_at_home()
        self.player.sit_down(self.table_of(game, Seat("Cem"), Seat("Dana")))

    def start_with_phones(self, game):
        self.start_at_home()
        self.player.sit_down(self.table_of(game, ANNA, BEN, Seat("Cem")))
        self.seat_phones("Anna", "Ben")
        self.player.wait(lambda: hasattr(self.window.current, "client"))

    def start_a_lesson(self):
        self.start_at_home()
        steps = [
            Step(activity, Language.EN, teacher_paced=bool(self.chance.below(2)))
            for activity in self.chance.shuffled(list(Activity))
        ]
        if steps[0].activity is Activity.TEAM_GAME:  # It invites no phones.
            steps.reverse()
        Register(self.player.store).keep_class(CLASS)
        self.window.dealer.run_plan(Plan(PETS, (), tuple(steps), GROUPS), CLASS, CLASS.pupils)
        self.player.settle()
        self.seat_phones(*CLASS.pupils[:3])
        self.player.press("Return")

    def table_of(self, game, *people):
        language = self.chance.choice(list(Language))
        return setup_of(game, (*people, Seat(level=1)), language, self.chance.below(10**6))

    def seat_phones(self, *names):
        for each in self.phones:
            each.close()
        self.phones = [self.join().sit(name) for name in names]

    @property
    def table(self):
        return self.window.top if isinstance(self.window.top, TableScreen) else None

    def step(self):
        anywhere = [self.button] * 8 + [self.key] * 6 + [self.text, self.click, self.choice] * 2
        anywhere += [self.double_click] * 3 + [self.double_enter]
        at_table = [self.sprite] * 14 + [self.drag, self.hinted_word] * 5 + [self.wait] * 2
        rare = [self.resize, self.language] if self.chance.below(4) == 0 else []
        on_phones = [self.on_a_phone] * 30 + [self.reconnect, self.wait] if self.lobby else []
        self.chance.choice(anywhere + rare + (at_table if self.table else []) + on_phones)()
        self.player.settle()
        if popup := QApplication.activePopupWidget():
            popup.close()
        # The system's dialog is not ours to test, and would write into the real home folder.
        for dialog in self.window.findChildren(QFileDialog):
            dialog.reject()
        self.seen[type(self.window.top).__name__] += 1

    def usable(self, kind):
        return [w for w in self.window.top.findChildren(kind) if w.isVisible() and w.isEnabled()]

    def button(self):
        if buttons := self.usable(QAbstractButton):
            button = self.chance.choice(buttons)
            if button.objectName() not in LEAVING or self.chance.below(4) == 0:
                QTest.mouseClick(button, LEFT)

    def double_click(self):
        """No second button is pressed, unless it is made for that."""
        buttons = [b for b in self.usable(QAbstractButton) if b.objectName() not in LEAVING]
        if buttons := [b for b in buttons if b.visibleRegion().contains(b.rect().center())]:
            button = self.chance.choice(buttons)
            expected = 2 if getattr(button, "repeats", False) else 1
            with Presses() as presses:
                self.player.double_click(button)
            assert presses.count <= expected

    def double_enter(self):
        self.player.press_in_time("Return", "Return")

    def choice(self):
        if choices := [choice for choice in self.usable(QComboBox) if choice.count()]:
            key = self.chance.choice([Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Down])
            QTest.keyClick(self.chance.choice(choices), key)

    def key(self):
        if self.chance.below(15):
            self.player.press(self.chance.choice(KEYS))
        else:
            self.player.press(self.chance.choice("ZP"), CONTROL)

    def text(self):
        self.player.type(self.chance.choice(TEXTS))

    def click(self):
        point = QPoint(
            self.chance.below(self.window.width()), self.chance.below(self.window.height())
        )
        under = self.window.childAt(point) or self.window
        QTest.mouseClick(under, LEFT, PLAIN, under.mapFrom(self.window, point))

    def sprite(self):
        if pieces := [piece for piece in self.table.model.pieces() if piece.usable]:
            view, sprite = self.table.view, self.player.sprite(self.chance.choice(pieces).key)
            QTest.mouseClick(view.viewport(), LEFT, PLAIN, view.to_widget(sprite.rect).center())

    def drag(self):
        if pieces := [piece for piece in self.table.model.pieces() if piece.movable]:
            goal = QPointF(self.chance.below(1280), self.chance.below(720))
            self.player.drag(self.chance.choice(pieces).key, goal)

    def hinted_word(self):
        """So that games get on."""
        table, seen, match = self.table, self.table.client.table, self.player.match
        mind = seen.can_move and match.mind(seen.viewer, table.connection.judge)
        if mind and (words := match.game.suggest(seen.view, mind)):
            table.entry.setFocus()
            table.entry.selectAll()
            self.player.enter(self.chance.choice(words).spelling)

    def on_a_phone(self):
        there = [each for each in self.phones if each.is_connected]
        if not there:
            return self.reconnect()
        device = self.chance.choice(there)
        shown = device.shown
        if not (scene := shown.get("scene")):
            for seat in shown.get("free", ())[:1]:
                device.ask("sit", seat=seat["key"])
        elif scene["field"] and self.chance.below(3) == 0:
            device.do("type", shown["moment"], text=self.chance.choice([*PAIRS.values(), *TEXTS]))
            self.seen["from a phone"] += device.do("press", shown["moment"], offer="play") is None
        elif any(zone["pieces"] for zone in scene["zones"]):
            act = {"gesture": gesture(scene), "seen": shown["moment"], "stamp": None}
            # The second stands for a double tap that got through.
            for _ in range(self.chance.choice([1, 1, 2])):
                self.seen["from a phone"] += device.ask("act", **act) is None

    def reconnect(self):
        old = self.phones.pop(self.chance.below(len(self.phones))) if self.phones else None
        if old:
            old.close()
        self.phones.append(self.join(token=old.last("welcome").get("token", "") if old else ""))

    def wait(self):
        self.player.pass_time(self.chance.choice([1, 5, 70]))

    def resize(self):
        self.window.showNormal()  # Nobody can drag the edge of a full screen.
        self.player.resize(*self.chance.choice(SIZES))

    def language(self):
        self.player.press("L", CONTROL)

    def can_go_on(self):
        """No dead end: something can be pressed, and an open game waits for a person."""
        if self.table is None or self.player.match.outcome or self.player.host.mode.holds_play:
            return self.usable(QAbstractButton)
        match = self.player.match
        at_laptop = {seat for seat in match.people if not match.setup.seats[seat].device}
        return self.table.client.table.can_move or not set(match.actors) <= at_laptop


STARTS = {
    "home": Monkey.start_at_home,
    **{game: partial(Monkey.start_at_a_table, game=game) for game in GAME_IDS},
    **{f"{game}-phones": partial(Monkey.start_with_phones, game=game) for game in GAME_IDS},
    "lesson": Monkey.start_a_lesson,
}


@pytest.mark.parametrize("start", STARTS)
@pytest.mark.parametrize("seed", range(soak(1, 10)))
def test_nothing_breaks(player, phone, seed, start):  # noqa: F811
    monkey = Monkey(player, f"{start} {seed}", partial(phone, player))
    for _ in range(ROUNDS):
        STARTS[start](monkey)
        player.settle()
        for _ in range(STEPS_IN_A_ROUND):
            monkey.step()
            player.wait(monkey.can_go_on)
    print(dict(monkey.seen))
    assert len(monkey.seen) > 2
    assert monkey.seen["from a phone"] or not start.endswith(("phones", "lesson"))
