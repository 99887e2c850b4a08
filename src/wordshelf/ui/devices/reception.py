"""Opens the port when devices are invited, and closes it when they are not needed any more."""

import json
import sys
from collections.abc import Callable
from ipaddress import ip_address

from wordshelf.present.language import tr
from wordshelf.storage.invitation import InvitationFile
from wordshelf.ui.devices.addresses import Adapter, own_adapters
from wordshelf.ui.i18n import reader_of
from wordshelf.ui.kit.notices import Notice, Question
from wordshelf.ui.kit.shell import Shell
from wordshelf.web.lobby import Lobby

EVERY_ADDRESS = "0.0.0.0"


class Reception:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.lobby: Lobby | None = None
        """Only while the port is open."""
        self.address = ""
        """The one that the invitation shows. It is empty while there is no network."""
        shell.closed.connect(self.close)

    @property
    def join_url(self) -> str:
        return self.lobby.join_url(self.address) if self.lobby and self.address else ""

    def adapters(self) -> list[Adapter]:
        """It looks anew, since the laptop may have joined a network meanwhile."""
        host = self._shell.listen_at[0] if self._shell.listen_at else EVERY_ADDRESS
        adapters = own_adapters() if _is_every_address(host) else [Adapter(host, "", False)]
        if self.address not in [each.address for each in adapters]:
            self.address = adapters[0].address if adapters else ""
        return adapters

    def invite(self, then: Callable[[Lobby], object]) -> None:
        """Listen, unless the user declines or the port cannot be had."""
        store = self._shell.store
        file = InvitationFile(store.documents, store.folders.data)
        if self.lobby:
            then(self.lobby)
        elif sys.platform == "linux" or self._shell.listen_at or file.read():
            self._listen(file, then)
        else:
            heading = tr("devices", "Let phones reach this laptop")
            text = tr(
                "devices",
                "In a moment your system may ask whether Wordshelf may use the network. Choose "
                "“Allow”, or no phone can join. Wordshelf talks only to the devices at your table, "
                "never to the internet.",
            )
            verb = tr("devices", "Invite phones")
            self._shell.open_panel(
                Question(self._shell, heading, text, verb, lambda: self._listen(file, then))
            )

    def close(self) -> None:
        if lobby := self.lobby:
            self.lobby = None
            lobby.close()

    def _listen(self, file: InvitationFile, then: Callable[[Lobby], object]) -> None:
        shell, (host, port) = self._shell, self._shell.listen_at or (EVERY_ADDRESS, None)
        lobby = Lobby(
            shell.scheduler.post, reader_of, shell.store.documents.disk, file, shell.scheduler
        )
        try:
            lobby.listen(host, port)
        except OSError as error:
            cause = f"{host}:{port or ''}  {error.strerror or error}"
            if shell.prints_invitation:
                print(f"wordshelf: cannot listen on {cause}", file=sys.stderr)
            text = tr("devices", "This computer does not let Wordshelf listen for devices:")
            shell.open_panel(Notice(shell, tr("devices", "Phones cannot be invited"), text, cause))
            return
        self.lobby = lobby
        self.adapters()
        if shell.prints_invitation:
            print(json.dumps({"join": lobby.join_url(self.address or "127.0.0.1")}), flush=True)
        then(lobby)


def _is_every_address(host: str) -> bool:
    try:
        return ip_address(host).is_unspecified
    except ValueError:
        return False
