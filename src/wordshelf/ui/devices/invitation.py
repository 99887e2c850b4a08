"""The invitation: the code to scan, who has come, and what to try when nobody gets through."""

import sys
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QTimer

from wordshelf.present.language import tr
from wordshelf.ui.devices.qr_code import QrCode
from wordshelf.ui.devices.reception import Reception
from wordshelf.ui.kit.choices import Choice, Switch
from wordshelf.ui.kit.controls import Button, Emphasis
from wordshelf.ui.kit.faces import Avatar, Picture
from wordshelf.ui.kit.layout import Part, column, heading, label, note, row
from wordshelf.ui.kit.look import BOLD, look
from wordshelf.ui.kit.pages import Panel
from wordshelf.ui.kit.shell import Shell
from wordshelf.web.guests import Device
from wordshelf.web.lobby import Lobby
from wordshelf.web.room import NEWCOMER, Room, SeatOnOffer

_LOOK_EVERY_MS = 2000
_PATIENT_LOOKS = 15


def how_to_join(reception: Reception, side: float = 340) -> Part:
    """The QR code, with the address and the table's code for those who type."""
    if not (reception.lobby and (url := reception.join_url)):
        return column(
            label(
                tr("devices", "This laptop is in no network. Connect it to your Wi-Fi."), 21, BOLD
            ),
            None,
        )
    code, picture = reception.lobby.code, Picture(QrCode(url), side, side)
    picture.setObjectName("qr-code")
    picture.setAccessibleName(tr("devices", "QR code for {address}").format(address=url))
    typed = tr("devices", "Code {code}").format(code=f"{code[:3]} {code[3:]}")
    return column(
        row(None, picture, None),
        label(url.partition("/?")[0], 22, BOLD, centre=True, wrap=False),
        label(typed, 28, BOLD, look.colours.gold_text, centre=True, wrap=False),
        None,
        gap=4,
    )


class InvitationPanel(Panel):
    """For a game or a lesson. `take_over` has the laptop play the seat of that key."""

    width_units = 1060
    veil = 215

    def __init__(
        self,
        shell: Shell,
        reception: Reception,
        lobby: Lobby,
        room: Room,
        take_over: Callable[[str], object] | None = None,
    ) -> None:
        super().__init__(shell)
        self._reception, self._lobby, self._room, self._take_over = (
            reception,
            lobby,
            room,
            take_over,
        )
        self._unsubscribe = lobby.subscribe(self.follow)
        self._adapters, self._looks = reception.adapters(), 0
        timer = QTimer(self, interval=_LOOK_EVERY_MS)
        timer.timeout.connect(self._look_again)
        timer.start()

    def heading(self) -> str:
        return tr("devices", "Play with phones")

    def body(self) -> list[Part]:
        how = tr(
            "devices", "Point the camera of your phone or tablet at the code, then tap your name."
        )
        lock = tr("devices", "Lock the table: no new device can join")
        named = (seat for seat in self._room.seats() if seat.key != NEWCOMER)
        seats = [self._seat(number, seat) for number, seat in enumerate(named)]
        guests = column(label(how, 19), *seats, *self._unseated(), None, gap=10)
        guests.addWidget(Switch("lock", lock, self._lobby.locked, self._lock))
        both = row(how_to_join(self._reception), guests, gap=32)
        both.setStretch(1, 1)
        return [both]

    def buttons(self) -> list[Part]:
        return [self.help_button(), *super().buttons()]

    def help_button(self) -> Button:
        is_due = self._looks >= _PATIENT_LOOKS and not self._lobby.has_been_reached
        text = (
            tr("devices", "Nobody has got through yet. What to try")
            if is_due
            else tr("devices", "It does not work")
        )
        return Button("help", text, self._help, Emphasis.MAIN if is_due else Emphasis.PLAIN)

    def take_focus(self, name: str = "") -> None:
        """No button, which the Enter that opened the panel could press again."""
        super().take_focus(name) if name else self.setFocus()

    def follow(self) -> None:
        if self.isVisible():
            self.rebuild()

    def leaving(self) -> None:
        self._unsubscribe()

    def _seat(self, number: int, seat: SeatOnOffer) -> Part:
        devices = [device for device in self._lobby.devices if device.seat == seat.key]
        if any(device.connected for device in devices):
            state = label(tr("devices", "Is here"), 16, BOLD, look.colours.gold_text)
        else:
            state = note(tr("devices", "Is away") if devices else tr("devices", "Not here yet"))
        here = Button(
            f"take-over-{number}", tr("devices", "Play here"), partial(self._play_here, seat.key)
        )
        here.setToolTip(tr("devices", "Play this seat at the laptop"))
        buttons = [here] if self._take_over else []
        if devices:
            remove = Button(
                f"remove-{number}",
                tr("devices", "Remove the device"),
                partial(self._remove, devices),
            )
            remove.setToolTip(tr("devices", "Another device can then take the seat"))
            buttons.insert(0, remove)
        for button in buttons:
            button.setAccessibleName(f"{seat.name}: {button.label}")
        line = row(
            Picture(Avatar(seat.portrait), 44, 44),
            column(label(seat.name, 20, BOLD), state, gap=0),
            *buttons,
        )
        line.setStretch(1, 1)
        return line

    def _unseated(self) -> list[Part]:
        if not (devices := [device for device in self._lobby.devices if not device.name]):
            return []
        text = tr("devices", "%n device(s) without a seat", None, len(devices))
        line = row(
            note(text),
            Button("remove-others", tr("devices", "Remove"), partial(self._remove, devices)),
        )
        line.setStretch(0, 1)
        return [line]

    def _play_here(self, key: str) -> None:
        if self._take_over:
            self._take_over(key)
        self.follow()

    def _remove(self, devices: Sequence[Device]) -> None:
        for device in devices:
            self._lobby.remove(device)

    def _lock(self, locked: bool) -> None:
        self._lobby.locked = locked

    def _help(self) -> None:
        self.shell.open_panel(ConnectionHelp(self.shell, self._reception))

    def _look_again(self) -> None:
        before, self._adapters, self._looks = (
            self._adapters,
            self._reception.adapters(),
            self._looks + 1,
        )
        if before != self._adapters or self._looks == _PATIENT_LOOKS:
            self.follow()


class ConnectionHelp(Panel):
    width_units = 980

    def __init__(self, shell: Shell, reception: Reception) -> None:
        super().__init__(shell)
        self._reception = reception

    def heading(self) -> str:
        return tr("devices", "Try these, in this order")

    def body(self) -> list[Part]:
        steps = (
            (
                tr("devices", "The same Wi-Fi"),
                tr(
                    "devices",
                    "Phone and laptop must be in the same network. A guest Wi-Fi is another one.",
                ),
            ),
            (
                tr("devices", "Mobile data off"),
                tr(
                    "devices",
                    "A phone may leave a Wi-Fi that has no internet. Choose “stay connected”, "
                    "or switch mobile data off.",
                ),
            ),
            (
                tr("devices", "The whole address"),
                tr("devices", "If you type it, begin with http:// and not with https://."),
            ),
            (tr("devices", "The firewall"), self._on_the_firewall()),
            (
                tr("devices", "No VPN"),
                tr("devices", "Switch a VPN off, on the laptop and on the phone."),
            ),
            (
                tr("devices", "Another network"),
                tr(
                    "devices",
                    "Schools and hotels often keep devices apart. Use a phone’s hotspot or a small "
                    "travel router; neither needs the internet. Or play at the laptop alone.",
                ),
            ),
        )
        parts: list[Part] = [
            column(heading(f"{number}. {name}"), label(text, 16), gap=0)
            for number, (name, text) in enumerate(steps, 1)
        ]
        if len(adapters := self._reception.adapters()) > 1:
            text = tr("devices", "This laptop has several addresses. Try another:")
            choices = [(each.address, f"{each.address} ({each.name})") for each in adapters]
            parts.insert(
                3,
                row(
                    label(text, 16),
                    Choice("address", text, choices, self._reception.address, self._choose),
                ),
            )
        return parts

    def _on_the_firewall(self) -> str:
        windows = tr(
            "devices",
            "If you chose “Cancel” when Windows asked: open Windows Security, “Firewall & network "
            "protection”, “Allow an app through firewall”, and tick Wordshelf for private and "
            "public networks.",
        )
        mac = tr(
            "devices", "In System Settings, open Network, Firewall, Options, and allow Wordshelf."
        )
        other = tr("devices", "If this laptop has a firewall, let it pass TCP port {port}.")
        port = self._reception.lobby.port if self._reception.lobby else ""
        return {"win32": windows, "darwin": mac}.get(sys.platform, other.format(port=port))

    def _choose(self, address: str) -> None:
        self._reception.address = address
