"""Unpacks an Office file within the limits, so that its reader gets only what was counted."""

import io
from collections.abc import Mapping
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from wordshelf.classroom.lists.findings import MOST_BYTES, FileFault, ListRefused

_CHUNK = 1 << 16
_MOST_MEMBERS = 10_000
_WITH_TEXT = (".xml", ".rels", "mimetype")


def unpacked(data: bytes) -> dict[str, bytes]:
    """By name. Pictures and all else that holds no text are left empty."""
    members, room = {}, MOST_BYTES
    with ZipFile(io.BytesIO(data)) as archive:
        if len(archive.infolist()) > _MOST_MEMBERS:
            raise ListRefused(FileFault.OTHER_FORMAT)
        for member in archive.infolist():
            content = bytearray()
            if member.filename.lower().endswith(_WITH_TEXT):
                if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                    raise ListRefused(FileFault.OTHER_FORMAT)
                with archive.open(member) as file:
                    while chunk := file.read(_CHUNK):
                        content += chunk
                        if len(content) > room:
                            raise ListRefused(FileFault.TOO_BIG_UNPACKED)
            members[member.filename] = bytes(content)
            room -= len(content)
    return members


def repacked(members: Mapping[str, bytes]) -> io.BytesIO:
    file = io.BytesIO()
    with ZipFile(file, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    file.seek(0)
    return file
