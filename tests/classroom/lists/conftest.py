import pytest

from wordshelf.classroom.lists.pending_import import PendingImport


@pytest.fixture(scope="session")
def read(library):
    """What an import understands of text or bytes."""

    def understood(content):
        data = content.encode() if isinstance(content, str) else content
        return PendingImport.of_bytes(data, library).understood

    return understood
