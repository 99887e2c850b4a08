"""What lets the same devices back in after a restart."""

from pathlib import Path

from msgspec import Struct

from wordshelf.storage.documents import Documents
from wordshelf.storage.formats import Format


class Guest(Struct, frozen=True):
    digest: str
    """SHA-256 of the device's token, so that a backup lets nobody in."""
    seat: str
    """The key by which each room knows the seat."""
    last_seen: int
    """In seconds since 1970."""


class Invitation(Struct, frozen=True):
    code: str
    port: int
    locked: bool = False
    guests: tuple[Guest, ...] = ()


INVITATION = Format("invitation", Invitation)


class InvitationFile:
    def __init__(self, documents: Documents, data_folder: Path) -> None:
        self._documents, self._path = documents, data_folder / "invitation.json"

    def read(self) -> Invitation | None:
        return self._documents.read(self._path, INVITATION)

    def write(self, invitation: Invitation) -> None:
        self._documents.write(self._path, INVITATION, invitation)
